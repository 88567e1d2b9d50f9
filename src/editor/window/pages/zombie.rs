//! A zombie's Stats page, for a card or a section of `enemies.txt`.

use bytes::Bytes;
use egui::{Ui, Vec2};

use super::show_words;
use crate::content::value::{colour, finite, flag};
use crate::editor::palette::code;
use crate::editor::spawning::{USUAL_CHANCE, USUAL_SHARE};
use crate::editor::text::{Text, plain};
use crate::editor::window::kit::{self, Icon, row, stepper};
use crate::editor::window::{Command, Editor};

/// Its key, its name, its value when left out, its step, its limits, and what it means.
type Stat = (&'static str, &'static str, f32, f32, [f32; 2], &'static str);

const BODY: [Stat; 9] = [
    ("hp", "Health", 10.0, 5.0, [1.0, 1e7], "at dusk"),
    ("speed", "Speed", 20.0, 1.0, [0.0, 1000.0], "pixels a second"),
    ("damage", "Bite", 10.0, 1.0, [0.0, 1e6], ""),
    ("xp", "Money", 1.0, 1.0, [0.0, 1e6], "that it drops"),
    ("mass", "Weight", 1.0, 0.1, [0.1, 1e6], "divides knockback"),
    ("gibs", "Gibs", 9.0, 1.0, [0.0, 1000.0], "drops of blood at its death"),
    ("charge", "Charge", 1.0, 0.1, [0.1, 10.0], "multiplies its speed near you"),
    ("ranged", "Spits from", 0.0, 8.0, [0.0, 160.0], "pixels off; 0 is never"),
    ("burrow", "Burrows after", 0.0, 0.5, [0.0, 60.0], "seconds up; 0 is never"),
];
const ARRIVAL: [Stat; 3] = [
    ("after", "Arrives after", 0.0, 0.5, [0.0, 1440.0], "minutes"),
    ("chance", "Chance", 1.0, 0.01, [0.0, 1.0], "less what the kinds under it in the chart take"),
    ("per_minute", "Chance per minute", 0.0, 0.005, [0.0, 1000.0], "added as the night goes on"),
];
const INSTEAD: Stat = ("instead", "Share", 0.0, 0.05, [0.0, 1.0], "of the commonest kind's spawns");
const FLAGS: [(&str, &str, &str); 3] = [
    ("heavy", "Heavy", "A critical or hard hit staggers it"),
    ("leader", "Leads hordes", "Each horde has one at its head"),
    ("harvester", "Harvester", "Dawn's Harvester is one of these"),
];

impl Editor {
    /// Only a card has a `sound` to carry.
    pub(in crate::editor::window) fn show_zombie_stats(
        &mut self,
        ui: &mut Ui,
        text: &mut Text,
        id: &str,
        sound: Option<&mut Option<Bytes>>,
    ) {
        show_words(ui, text, id, "name", "Name");
        show_words(ui, text, id, "about", "About");
        self.show_arrival(ui, text, id);
        kit::title(ui, "Body");
        self.show_stats(ui, text, id, &BODY);
        row(ui, "", |ui| {
            for (key, name, meaning) in FLAGS {
                let is_on = text.get(id, key).is_some_and(|it| flag(it) == Ok(true));
                if kit::toggle(ui, name, is_on).on_hover_text(meaning).clicked() {
                    text.set_or_unset(id, key, (!is_on).then_some(""));
                }
            }
        });
        row(ui, "Blood", |ui| self.show_blood(ui, text, id));
        row(ui, "Death sound", |ui| self.show_death_sound(ui, id, sound));
    }

    fn show_arrival(&self, ui: &mut Ui, text: &mut Text, id: &str) {
        kit::title(ui, "When it comes");
        let has_share = text.get(id, INSTEAD.0).is_some();
        row(ui, "It has", |ui| {
            let chance =
                kit::toggle(ui, "A chance", !has_share).on_hover_text("As in the original game");
            let share = kit::toggle(ui, "A share", has_share)
                .on_hover_text("It hides no other kind, but the original game cannot read it");
            if has_share && chance.clicked() || !has_share && share.clicked() {
                text.set_or_unset(id, "per_minute", None);
                text.set_or_unset(id, "chance", has_share.then_some(USUAL_CHANCE));
                text.set_or_unset(id, INSTEAD.0, (!has_share).then_some(USUAL_SHARE));
            }
        });
        self.show_stats(ui, text, id, if has_share { &[ARRIVAL[0], INSTEAD] } else { &ARRIVAL });
        super::chart::show(ui, &self.studio.content, id);
    }

    fn show_stats(&self, ui: &mut Ui, text: &mut Text, id: &str, stats: &[Stat]) {
        for &(key, name, usual, step, [least, most], meaning) in stats {
            let value = text.get(id, key).and_then(|it| finite(it).ok()).unwrap_or(usual);
            row(ui, name, |ui| {
                let new = stepper(ui, name, value, step * self.shift.times(10.0), least..=most);
                new.into_iter().for_each(|new| text.set(id, key, &plain(new)));
                kit::note(ui, meaning);
            });
        }
    }

    fn show_blood(&self, ui: &mut Ui, text: &mut Text, id: &str) {
        let (own, colours) =
            (text.get(id, "blood").and_then(|it| colour(it).ok()), &self.game_palette.colours);
        let at = colours.iter().position(|&it| Some(it) == own);
        let [red, green, blue] =
            self.studio.content.effects.colours.blood.map(|it| (it * 255.0) as u8);
        let back = Icon::new("left", "Previous Blood").enabled(own.is_some()).clicked(ui);
        let size = Vec2::new(48.0, ui.spacing().interact_size.y);
        kit::swatch(
            ui,
            "Blood",
            own.unwrap_or(u32::from_be_bytes([255, red, green, blue])),
            size,
            false,
        );
        let next = at.map_or(0, |at| at + 1);
        let on = Icon::new("right", "Next Blood").enabled(next < colours.len()).clicked(ui);
        kit::note(ui, own.map_or("the game's".into(), code));
        if back || on {
            let index = if on { Some(next) } else { at.and_then(|at| at.checked_sub(1)) };
            text.set_or_unset(id, "blood", index.map(|index| code(colours[index])).as_deref());
        }
    }

    fn show_death_sound(&mut self, ui: &mut Ui, id: &str, sound: Option<&mut Option<Bytes>>) {
        let enemies = &self.studio.content.enemies;
        let cue = enemies.id(id).map(|kind| enemies[kind].sound.clone()).unwrap_or_default();
        if Icon::new("sound", "Listen").clicked(ui) {
            self.previews.sound(&self.studio, [&cue, "kill-skinny"]);
        }
        let Some(sound) = sound else { return kit::note(ui, cue) };
        self.commands.extend(
            ui.button("Sound")
                .on_hover_text("An Ogg or WAV file of up to 512 KB")
                .clicked()
                .then_some(Command::Import),
        );
        sound.take_if(|_| ui.button("Drop own").clicked());
        kit::note(
            ui,
            sound.as_ref().map_or("the game's".into(), |it| {
                format!("its own, {} KB", it.len().div_ceil(1000))
            }),
        );
    }
}
