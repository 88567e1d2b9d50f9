//! What tells a player where they are: the focus, the prompts, and the way that pages come on.

use clap::ValueEnum;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::Scene;
use last_harvest::app::{Device, Options};
use last_harvest::content::picture::Picture;
use last_harvest_platform::Button::{A, B, Back, Down, Start};

use crate::rig::{HANDHELD, Rig, usual};

/// A quarter of a second, and a frame.
const TRANSITION: u32 = 16;

fn picture(rig: &mut Rig) -> Picture {
    rig.app.picture((320, 240), 2)
}

#[test]
fn every_menu_has_brackets_round_one_thing() {
    for (&scene, screens) in Scene::value_variants().iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let mut rig = Rig { screens, ..Rig::on_title(usual(), None) };
        rig.wait(1);
        rig.app.stage(scene);
        let is_bare = rig.app.view().gallery.is_some();
        let others = ["night", "aim", "whole-map", "photo", "input-test", "loading"];
        let is_menu = !is_bare && !rig.app.is_in_display_check() && !others.contains(&rig.page());
        let proof = rig.app.proofs(HANDHELD, screens).pop().unwrap();
        let has_one = is_menu || scene == Scene::Playground;
        assert_eq!(proof.focused.len(), usize::from(has_one), "{scene} on {screens}");
    }
}

#[test]
fn a_menus_prompts_name_the_devices_buttons_and_follow_the_focus() {
    for (device, choose, back) in [(Device::Pad, "A", "B"), (Device::Keyboard, "X", "Z")] {
        let options = Options { setup: usual(), device, ..Options::default() };
        let mut rig = Rig::with(options, Keeper::in_memory());
        rig.app.stage(Scene::Settings);
        rig.expect(&format!("{choose} Choose"));
        rig.expect(&format!("{back} Back"));
        assert!(!rig.text().contains("Change"));
        rig.press(Down);
        rig.expect("LeftRight Change");
        assert!(!rig.text().contains("Choose"));
    }
}

#[test]
fn a_page_slides_in_and_is_then_still() {
    let mut rig = Rig::in_scene(Scene::Quiet);
    for buttons in [&[Start][..], &[Down, A], &[B]] {
        rig.press_each(buttons);
        let first = picture(&mut rig);
        rig.wait(TRANSITION);
        let settled = picture(&mut rig);
        rig.wait(37);
        assert!(first != settled && settled == picture(&mut rig), "{}", rig.page());
    }
}

#[test]
fn a_night_and_the_title_fade_in_from_black() {
    let is_blank = |it: Picture| it.pixels().iter().all(|&pixel| pixel == it.pixels()[0]);
    let mut rig = Rig::on_title(usual(), None);
    for (button, page) in [(A, "night"), (Back, "title")] {
        rig.press(button);
        assert!(rig.page() == page && is_blank(picture(&mut rig)));
        rig.wait(TRANSITION);
        assert!(!is_blank(picture(&mut rig)));
    }
}
