//! The map tools.

use egui::{Key, Modifiers};
use glam::IVec2;
use last_harvest::content::files::{File, Origin};
use last_harvest::content::{Content, Difficulty};
use last_harvest::editor::plan::{self, Drafter, MapTool, Plan};
use last_harvest::editor::survey::{NIGHTS, Survey};
use last_harvest::editor::text::Text;
use last_harvest::sim::{self, BotKind, Setup};

use crate::artist::Artist;
use crate::shell::Shell;

const KEY: &str = "maps/yard.map.txt";

fn mistakes(text: &Text, content: &Content) -> String {
    let (_, problems) = content.clone().sketch_map(&File::new(Origin::Loose, KEY, text.0.clone()));
    String::from_iter(problems.errors.iter().map(ToString::to_string))
}

#[test]
fn each_tool_writes_its_own_line_of_a_map_that_loads() {
    let content = &Content::base().unwrap();
    let (mut text, mut drafter) = (plan::blank("Yard", content), Drafter::default());
    drafter.sprite = "TALL_TREE".into();
    for (tool, [from, to]) in [
        (MapTool::Prop, [[5, 5], [5, 5]]),
        (MapTool::Prop, [[9, 9], [9, 9]]),
        (MapTool::Move, [[5, 5], [-9, 7]]),
        (MapTool::Erase, [[9, 9], [9, 9]]),
        (MapTool::Fence, [[30, 9], [23, 4]]),
        (MapTool::Spawn, [[12, 20], [13, 20]]),
        (MapTool::Home, [[0, 0], [39, 27]]),
        (MapTool::Fill, [[2, 2], [2, 2]]),
    ] {
        drafter.tool = tool;
        drafter.press(&mut text, content, from.into(), false);
        drafter.drag(&mut text, content, to.into());
        drafter.release();
    }
    let ground = ("g".repeat(40) + "\n").repeat(28);
    let props = "TALL_TREE 1 6\nfence rail 23 4 8 6 gate 3\n";
    assert_eq!(
        text.0,
        format!(
            "name Yard\nsize 40 28\nspawn 13 20\nhome 38 26\n\nground\n{ground}\nprops\n{props}"
        )
    );
    assert_eq!(mistakes(&text, content), "");
    assert_eq!(plan::resize(&mut text, content, IVec2::new(24, 32)), 1, "the fence is outside");
    assert_eq!(
        (mistakes(&text, content), Plan::read(&text, content).unwrap().home),
        ("".into(), IVec2::new(22, 26))
    );
}

#[test]
fn a_random_farm_is_a_map_that_loads() {
    let content = &Content::base().unwrap();
    for seed in 0..30 {
        let mut text = plan::blank("Yard", content);
        plan::random(&mut text, content, seed);
        assert_eq!(mistakes(&text, content), "", "seed {seed}");
        assert!(Plan::read(&text, content).unwrap().pieces.len() > 50);
    }
}

#[test]
fn the_canvas_and_the_text_each_follow_the_other_and_the_bin_takes_a_piece() {
    let shell = Shell::new();
    let artist = &mut Artist::at(&shell);
    let below_the_text = artist.make("Map", "yard").find("Source").center_bottom();
    artist.stroke(&[below_the_text - egui::vec2(0.0, 9.0)], Modifiers::NONE).write("HOUS 4 4");
    artist.sees("The game would not load this map: line");
    for _ in 0..4 {
        artist.key(Key::ArrowLeft);
    }
    artist.write("E").sees("The game would load this map.");
    let [here, there] = [[5, 5], [8, 6]].map(|tile| artist.cell("Map canvas", 40, tile));
    artist.press("Move").stroke(&[here, there], Modifiers::NONE).press("More HP").press("Cover");
    assert!(artist.text(KEY).ends_with("props\nHOUSE 7 5 hp 5 cover no"), "{}", artist.text(KEY));
    assert!(artist.press("Defaults").text(KEY).ends_with("props\nHOUSE 7 5"));
    artist.stroke(&[there, here, artist.find("Bin").center()], Modifiers::NONE);
    assert!(artist.text(KEY).ends_with("props\n"));
    artist.press("Source").write(" oops").sees("The tools wait").sees("Map canvas");
}

#[test]
fn the_bot_report_is_of_the_nights_that_sim_plays() {
    let mut content = Content::base().unwrap();
    content.tuning.night.length = 5.0;
    let setup = Setup { seed: 1, difficulty: Difficulty::Normal, ..Setup::default() };
    let mut survey = Survey::new(content.clone(), setup.clone()).unwrap();
    while !survey.is_done() {
        survey.play_a_second();
    }
    let night = |seed| {
        sim::play(&content, &Setup { seed, ..setup.clone() }, BotKind::Skilled, None).unwrap()
    };
    assert_eq!(survey.reports, Vec::from_iter((1..=NIGHTS as u64).map(night)));
    assert!(survey.times_home() > 0);
}
