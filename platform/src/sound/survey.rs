//! What `doctor` says of sound. No device is opened.

use std::path::Path;

use super::jack::Jack;
use super::libasound;
use super::routes::{Route, listener};
use crate::Profile;
use crate::hardware::sysfs::text;

pub fn survey(profile: &Profile) -> Vec<String> {
    let library = libasound::load().map_or_else(ToString::to_string, |_| "loaded".into());
    [vec![format!("libasound: {library}")], survey_under(Path::new("/"), profile)].concat()
}

fn survey_under(root: &Path, profile: &Profile) -> Vec<String> {
    // Each card has two lines, of which the first is like ` 0 [id     ]: driver - name`.
    let cards = text(&root.join("proc/asound/cards")).unwrap_or_default();
    let cards = cards.lines().filter_map(|line| {
        let (number, rest) = line.split_once('[')?;
        let (id, name) = rest.split_once("]:")?;
        Some(format!("card {}: {} ({})", number.trim(), id.trim(), name.trim()))
    });
    let mut lines = Vec::from_iter(cards);
    if lines.is_empty() {
        lines.push("cards: none".into());
    }
    let jack = Jack::find(&root.join("sys"), profile);
    lines.push(jack.as_ref().map_or("jack: none".into(), |jack| {
        let state = jack.is_plugged().map_or("unreadable", listener);
        format!("jack: {state}, by {}", jack.file.display())
    }));
    for is_plugged in [false].into_iter().chain(jack.map(|_| true)) {
        let routes = Vec::from_iter(Route::all(profile, is_plugged).iter().map(Route::to_string));
        let routes = if routes.is_empty() { "none".into() } else { routes.join(", then ") };
        lines.push(format!("{}: {routes}", listener(is_plugged)));
    }
    lines
}

#[test]
fn it_tells_the_cards_the_jack_and_what_would_be_tried() {
    let tree = crate::hardware::stand_in::Tree::with(&[]);
    let survey = |profile| survey_under(tree.root(), &profile);
    assert_eq!(survey(Profile::default()), ["cards: none", "jack: none", "speakers: default"]);
    tree.put("proc/asound/cards", " 0 [rk817    ]: simple - RK817\n                RK817 codec");
    tree.put("sys/class/anbernic_misc/spk_state", "1");
    let expected = [
        "card 0: rk817 (simple - RK817)",
        &format!(
            "jack: headphones, by {}/sys/class/anbernic_misc/spk_state",
            tree.root().display()
        ),
        "speakers: pulse:alsa_output.1.stereo-fallback, then default, \
         then plughw:1,0 (quietly), then plughw:0,0 (quietly)",
        "headphones: pulse:alsa_output.0.HiFi__Speaker__sink, then default, \
         then plughw:0,0 (quietly)",
    ];
    assert_eq!(survey(tree.stock_profile()), expected);
}
