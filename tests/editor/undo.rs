//! Undoing any run of edits restores the document, and redoing them brings each state back.

use std::sync::LazyLock;

use glam::IVec2;
use last_harvest::content::{Content, Role};
use last_harvest::editor::document::Document;
use last_harvest::editor::drawing::{Drawing, Part, STANDS};
use last_harvest::editor::easel::pictures::upside_down;
use last_harvest::editor::easel::{Easel, Tool};
use last_harvest::editor::palette::Palette;
use last_harvest::editor::plan::{self, Drafter, MapTool};
use last_harvest::editor::text::Text;
use last_harvest::editor::workspace::Workspace;
use proptest::prelude::*;

static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::base().unwrap());
const KEYS: [&str; 6] = [
    "enemies/new.enemy.png",
    "players/granny.player.png",
    "sprites/truck.prop.png",
    "sprites/car_h.prop.png",
    "maps/crossroads.map.txt",
    "powerups.txt",
];

/// What to do, which of its kind, and where from and to.
type Edit = (usize, usize, [i32; 2], [i32; 2]);

fn edit_drawing(drawing: &mut Drawing, easel: &mut Easel, (what, which, from, to): Edit) {
    let (parts, palette) = (Vec::from_iter(drawing.parts()), Palette::pico_8());
    let part = parts[which % parts.len()];
    let (frame, colour) = (which % drawing.frames(part).len(), palette.colours[which % 32]);
    let tools =
        [Tool::Pencil, Tool::Eraser, Tool::Fill, Tool::Line, Tool::Box, Tool::Oval, Tool::Select];
    easel.let_go();
    match what {
        0..10 => {
            let picture = drawing.picture_mut(part, frame).unwrap();
            easel.choose_colour(colour);
            easel.take_up(tools[what.min(6)]);
            easel.press(picture, from.into(), which % 2 == 0);
            easel.drag(picture, to.into());
            easel.release();
            match what {
                6 => easel.nudge(picture, from.into()),
                7 => easel.cut(picture),
                8 => easel.paste(picture),
                9 => easel.flip(picture, upside_down),
                _ => {}
            }
        }
        10 => drawing.resize(to[0], to[1]),
        11 => drawing.refine(),
        12 => drawing.coarsen(),
        13 => drawing.add_frame(part, frame),
        14 => drawing.remove_frame(part, frame),
        15 => drawing.generate(part),
        16 => drawing.clear(part),
        17 if drawing.role == Role::Player => {
            drawing.place_grenade(which % 3, Some(frame), Some(to.into()))
        }
        _ if drawing.is_figure() => drawing.toggle_glow(colour),
        17 => drawing.set_stand(STANDS[which % STANDS.len()].0),
        18 => drawing.add_part(Part::OPTIONAL[which % 4].0),
        19 => drawing.remove_part(part),
        20 => drawing.set_view_height(to[0]),
        21 => drawing.toggle_paint(colour, &palette),
        22 => drawing.add_coat(colour, &palette),
        _ => drawing.remove_views(),
    }
}

fn edit_text(text: &mut Text, (what, which, from, to): Edit) {
    use MapTool::*;
    let sections = Vec::from_iter(text.sections().into_iter().map(String::from));
    let section = sections.get(which % sections.len().max(1)).map_or("", String::as_str);
    match what {
        0..16 if text.get("", "size").is_some() => {
            let mut drafter = Drafter::default();
            drafter.tool = [Ground, Fill, Prop, Move, Erase, Fence, Spawn, Home][what % 8];
            drafter.press(text, &CONTENT, from.into(), false);
            drafter.drag(text, &CONTENT, to.into());
        }
        16 => drop(plan::resize(text, &CONTENT, IVec2::from(to) * 2)),
        17 => text.remove(which),
        18 => text.remove_section(section),
        19 => text.copy_section(section, "copy"),
        _ => text.set_or_unset(section, "damage", (from[0] > 0).then_some("7")),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undoing_any_run_of_edits_restores_the_document(
        key in prop::sample::select(&KEYS[..]),
        edits in prop::collection::vec((0..24_usize, 0..96_usize, [-4..36, -4..36], [-4..36, -4..36]), 1..30),
    ) {
        let (mut workspace, mut easel) = (Workspace::default(), Easel::default());
        workspace.put(KEYS[0], Drawing::plain(Role::Enemy, "new").write(&[]).into());
        let now = |workspace: &mut Workspace| workspace.change(key, |it| it.now().clone()).unwrap();
        let (mut states, first) = (vec![now(&mut workspace)], workspace.get(key).unwrap().file());
        for edit in edits {
            workspace.change(key, |journal| {
                match journal.now_mut() {
                    Document::Card(drawing) => edit_drawing(drawing, &mut easel, edit),
                    other => edit_text(other.text_mut().unwrap(), edit),
                }
                journal.seal();
            });
            states.push(now(&mut workspace));
        }
        states.dedup();
        let last = workspace.get(key).unwrap().file();
        prop_assert_eq!(Some(&Document::read(last.role.unwrap(), &last.bytes)), states.last(), "it is saved whole");

        for state in states.iter().rev().skip(1) {
            workspace.change(key, |journal| journal.undo());
            prop_assert_eq!(&now(&mut workspace), state);
        }
        prop_assert_eq!(workspace.get(key).unwrap().file().bytes, first.bytes);
        for state in &states[1..] {
            workspace.change(key, |journal| journal.redo());
            prop_assert_eq!(&now(&mut workspace), state);
        }
    }
}
