//! The bot report, which fills in as its nights are played.

use egui::{Rect, Sense, Ui, pos2, vec2};
use web_time::{Duration, Instant};

use super::{Dialog, answer};
use crate::content::{Difficulty, Role};
use crate::editor::survey::{NIGHTS, Survey};
use crate::editor::text::name_for;
use crate::editor::window::Editor;
use crate::editor::window::kit::theme::{DIM, GREEN, INK, RED};
use crate::editor::window::kit::{self};
use crate::sim::Setup;

/// Of each frame.
const SLICE: Duration = Duration::from_millis(60);

pub struct Report {
    survey: Survey,
    difficulty: Difficulty,
    caption: String,
}

impl Editor {
    pub(in crate::editor::window) fn start_report(&mut self) {
        let entry = self.entry();
        let stem = |role| entry.filter(|it| it.role == role).map(|it| it.stem.clone());
        let setup = Setup {
            seed: 1,
            difficulty: Difficulty::Normal,
            map: stem(Role::Map),
            player: stem(Role::Player).unwrap_or_default(),
            ..Setup::default()
        };
        let place = if setup.map.is_some() { "on this map" } else { "on random farms" };
        let caption = format!(
            "The skilled bot plays {NIGHTS} nights {place}, from a new save, with all your work."
        );
        let start = |content| Survey::new(content, setup.clone()).map_err(|why| why.to_string());
        match self.load_with_open(&self.sources()).and_then(start) {
            Ok(survey) => self.dialogs.push_back(Dialog::Report(Box::new(Report {
                survey,
                difficulty: setup.difficulty,
                caption,
            }))),
            Err(why) => self.tell("The bot cannot play it yet", vec![why]),
        }
    }
}

impl Report {
    pub(super) fn show(&mut self, ui: &mut Ui) -> bool {
        let (survey, began) = (&mut self.survey, Instant::now());
        while !survey.is_done() && began.elapsed() < SLICE {
            survey.play_a_second();
            ui.ctx().request_repaint();
        }
        ui.heading("Bot report");
        kit::note(ui, &self.caption);
        ui.horizontal(|ui| {
            for difficulty in Difficulty::ALL {
                if kit::toggle(ui, &name_for(difficulty.id()), self.difficulty == difficulty)
                    .clicked()
                {
                    self.difficulty = difficulty;
                    survey.start_again(difficulty);
                }
            }
        });
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 110.0), Sense::hover());
        ui.painter().rect_filled(room, 2.0, INK);
        let played = survey
            .reports
            .iter()
            .map(|it| (it.seconds, if it.outcome == "home" { GREEN } else { RED }));
        for (night, (seconds, colour)) in
            played.chain([(survey.clock(), DIM)]).take(NIGHTS).enumerate()
        {
            let (width, share) =
                (room.width() / NIGHTS as f32, (seconds / survey.night_length()).min(1.0));
            let corner =
                pos2(room.left() + night as f32 * width, room.bottom() - share * room.height());
            ui.painter().rect_filled(
                Rect::from_min_max(corner, pos2(corner.x + width, room.bottom()))
                    .shrink2(vec2(2.0, 0.0)),
                1.0,
                colour,
            );
        }
        let (home, played) = (survey.times_home(), survey.reports.len());
        let so_far = if survey.is_done() { "" } else { " so far" };
        ui.label(format!("It got home on {home} of {played} nights{so_far}."));
        let stuck = survey.reports.iter().filter(|it| it.outcome == "stopped").count();
        kit::note(
            ui,
            match stuck {
                0 => "Each bar is how much of a night it lasted.".into(),
                _ => format!("On {stuck} it lived, but did not find the way home."),
            },
        );
        answer(ui, ["Close"], true).is_some()
    }
}
