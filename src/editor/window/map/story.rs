//! What makes a map more than a farm: its clock, its places, its goals and its triggers.

use egui::{Align2, FontId, Ui};

use crate::content::map::Area;
use crate::content::sounds::STOCK_MUSIC;
use crate::content::value::flag;
use crate::editor::plan::set_header;
use crate::editor::text::Text;
use crate::editor::window::Editor;
use crate::editor::window::kit::theme::{BLUE, CREAM, GOLD, RED};
use crate::editor::window::kit::viewport::Surface;
use crate::editor::window::kit::{self, row};

const USUAL: &str = "As usual";
/// What each adds: its kind of section, its id, and its lines. `{}` is the latest place.
const SECTIONS: [(&str, &str, &str, &[&str]); 6] = [
    ("Survive", "goal", "survive", &["survive"]),
    ("Reach an exit", "goal", "exit", &["reach {}"]),
    ("Fetch something", "goal", "fetch", &["fetch MEDICINE {}", "say Fetch the medicine"]),
    ("Guard a place", "goal", "guard", &["protect {}", "hp 200"]),
    ("Kill so many", "goal", "kill", &["kill 50"]),
    ("Show a line", "trigger", "line", &["at {}", "say Something moves in the corn.", "time 4"]),
];

impl Editor {
    pub(super) fn show_map_story(&mut self, ui: &mut Ui, text: &mut Text) {
        let is_day = text.get("", "day").is_some_and(|it| flag(it) == Ok(true));
        if kit::toggle(ui, "By day", is_day)
            .on_hover_text("Nothing rises, and survivors go about")
            .clicked()
        {
            set_header(text, "day", (!is_day).then_some(""));
        }
        for (key, name) in [("clock", "Starts at"), ("length", "Seconds")] {
            let now = text.get("", key).unwrap_or_default().to_owned();
            if let Some(typed) = row(ui, name, |ui| kit::field(ui, name, &now, 90.0)) {
                set_header(text, key, Some(&*typed).filter(|it| !it.trim().is_empty()));
            }
        }
        let content = &self.studio.content;
        let tunes = content.sounds.tunes().map(|tune| tune.stem.as_str());
        let music =
            Vec::from_iter([USUAL].into_iter().chain(tunes).chain(STOCK_MUSIC.map(|it| it.0)));
        let tables = Vec::from_iter([USUAL].into_iter().chain(content.story.lighting.keys()));
        for (key, name, choices) in [("music", "Music", music), ("lighting", "Lighting", tables)] {
            let now = text.get("", key).unwrap_or(USUAL).to_owned();
            if let Some(at) = row(ui, name, |ui| kit::chooser(ui, name, &choices, &now)) {
                set_header(text, key, (at > 0).then_some(choices[at]));
            }
        }
        let names = SECTIONS.map(|it| it.0);
        if let Some(at) =
            row(ui, "Add", |ui| kit::chooser(ui, "Add a goal", &names, "A goal or trigger"))
        {
            let (_, kind, id, lines) = SECTIONS[at];
            let place = text
                .get("", "place")
                .and_then(|it| it.split_whitespace().next())
                .unwrap_or("home")
                .to_owned();
            let mut names = (1..).map(|number| format!("{kind} {id}{number}"));
            let name = names.find(|name| text.span(name).is_none()).unwrap_or_default();
            lines.iter().for_each(|line| text.add(&name, &line.replace("{}", &place)));
        }
    }

    pub(super) fn paint_places(&self, surface: &Surface) {
        let Some(scenario) = self.studio.map.as_ref().map(|map| &map.scenario) else { return };
        let outline = |area: Area, name: &str, colour| {
            let rect = surface.rect_of(area.corner, area.size);
            surface.outline(rect, colour);
            surface.painter.text(
                rect.left_top(),
                Align2::LEFT_BOTTOM,
                name,
                FontId::monospace(11.0),
                colour,
            );
        };
        scenario
            .triggers
            .iter()
            .for_each(|it| it.areas.iter().for_each(|&area| outline(area, "", RED)));
        scenario.places.iter().for_each(|(name, area)| outline(*area, name, CREAM));
        scenario.beds.iter().for_each(|&bed| outline(bed, "bed", GOLD));
        scenario.doors.iter().for_each(|door| outline(door.area, &door.map, BLUE));
    }
}
