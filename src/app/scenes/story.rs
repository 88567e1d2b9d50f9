//! Getting to the pages of the game's own chapter, and to the playground.

use std::rc::Rc;

use glam::Vec2;
use last_harvest_platform::{Button, Event, TouchPhase};

use super::{FRAME, Scene};
use crate::app::App;
use crate::app::chapters::Reading;
use crate::app::menus::Typing;
use crate::app::shell::Page;
use crate::sim::story::Memory;

const CHAPTER: &str = "bell";

/// A tool, one of its choices, and two ends in pixels from the player.
type Stroke = (usize, usize, [(f32, f32); 2]);
const STROKES: [Stroke; 6] = [
    (0, 5, [(-120.0, -50.0), (-120.0, 40.0)]),
    (0, 5, [(-104.0, -50.0), (-104.0, 40.0)]),
    (0, 8, [(-60.0, 40.0), (110.0, 40.0)]),
    (1, 2, [(40.0, -30.0), (104.0, -30.0)]),
    (2, 0, [(-70.0, -70.0), (60.0, -80.0)]),
    (2, 1, [(110.0, -10.0), (130.0, 20.0)]),
];

impl App {
    pub(super) fn stage_story(&mut self, scene: Scene) {
        use Button::*;
        match scene {
            Scene::Chapters => {
                for _ in 0..3 {
                    self.shell.continue_chapter(CHAPTER);
                    self.set_stage().win();
                    self.shell.store_night();
                }
                self.shell.open_chapters();
            }
            Scene::Chapter => self.stage_then(Scene::Chapters, &[A]),
            Scene::SingleMap => self.stage_then(Scene::Chapters, &[Up, A]),
            Scene::Farmstead => {
                self.stage_level(1);
                self.shell.converse(|night, _| night.end_talk());
                self.run_frames(400);
            }
            Scene::Talk => {
                self.stage_level(1);
                self.shell.converse(|night, content| {
                    night.greet(content, "maud");
                    night.ask(content, "Bell");
                });
                self.run_frames(30);
            }
            Scene::Typing => {
                self.stage(Scene::Talk);
                self.shell.open_menu(Rc::new(Typing::default()));
                self.update(&['b', 'e'].map(Event::Typed), FRAME);
            }
            Scene::Journal => {
                self.stage(Scene::Talk);
                self.shell.converse(|night, content| {
                    ["name", "job", "dusk", "bell"]
                        .into_iter()
                        .for_each(|topic| night.ask(content, topic));
                    night.greet(content, "wren");
                    night.end_talk();
                });
                self.press_each(&[Start, Down, A, Down]);
            }
            Scene::Bed => {
                self.stage(Scene::Farmstead);
                let scenario = self.shell.session.night.scenario(self.content());
                let bed = scenario.and_then(|it| it.beds.first()).map(|bed| bed.middle());
                bed.into_iter()
                    .for_each(|bed| self.set_stage().place_player(bed + Vec2::Y * 16.0, 0.0));
                self.press_each(&[X]);
            }
            Scene::Goals => {
                self.stage_level(6);
                self.run_frames(230);
            }
            Scene::Finale => {
                self.stage_level(11);
                self.set_stage().win();
                self.shell.show(Page::Night);
                self.run_frames(30);
            }
            _ => self.stage_playground(),
        }
    }

    fn stage_level(&mut self, level: u32) {
        let start = Memory { level, ..Memory::default() };
        self.shell.start_level(Reading { id: CHAPTER.into(), start, is_kept: true });
        self.run_frames(2);
    }

    fn stage_playground(&mut self) {
        self.shell.start_playground(self.shell.map());
        let open_ground = self.shell.session.night.farm.home + Vec2::Y * 170.0;
        self.set_stage().place_player(open_ground, 0.0);
        let (screen, mut in_hand) = (self.shell.screens().len() - 1, (2, [0; 3]));
        for (tool, choice, ends) in STROKES {
            self.press_each(&vec![Button::X; (tool + 4 - in_hand.0) % 4]);
            self.press_each(&vec![Button::R2; choice - in_hand.1[tool]]);
            (in_hand.0, in_hand.1[tool]) = (tool, choice);
            let (view, player) = (self.view(), self.shell.session.night.player.at);
            let touch = |(phase, end): (TouchPhase, (f32, f32))| {
                let Vec2 { x, y } = view.on_map(player + Vec2::from(end));
                Event::Touch { finger: 0, phase, screen, x, y }
            };
            let events = [(TouchPhase::Down, ends[0]), (TouchPhase::Up, ends[1])].map(touch);
            self.update(&events, FRAME);
        }
        self.run_frames(50);
    }
}
