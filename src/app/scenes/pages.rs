//! Getting to each scene, by the buttons that a player would press wherever there are some.

use glam::Vec2;
use last_harvest_platform::{Button, Event, Stick, TouchPhase};

use super::crowd::{CORN, CRUSH, Crowd, HORDE, QUIET, SWARM};
use super::{FRAME, Scene};
use crate::app::power::Battery;
use crate::app::save::Display;
use crate::app::session::Pilot;
use crate::app::shell::Page;
use crate::app::speed_test::{self, Report};
use crate::app::{App, DisplayChoice};
use crate::sim::{Bot, BotKind, Phase, Progress, Rank, Stage};
use crate::ui::Banner;

/// Frames that a scene runs before it is shown, so that its fires are lit and its blood has flown.
const WARM_UP: u32 = 130;

impl App {
    /// Leaves the game in a scene, on the farm of its first seed. Its save must be a throwaway.
    pub fn stage(&mut self, scene: Scene) {
        use Button::*;
        let length = self.content().tuning.night.length;
        match scene {
            Scene::Quiet => self.stage_crowd(QUIET),
            Scene::Horde => self.stage_crowd(HORDE),
            Scene::Crush => self.stage_crowd(CRUSH),
            Scene::Corn => self.stage_crowd(CORN),
            Scene::Swarm => self.stage_crowd(SWARM),
            Scene::Gallery => self.stage_gallery(0.0),
            Scene::GalleryEast => self.stage_gallery(1.0),
            Scene::GalleryNorth => self.stage_gallery(2.0),
            Scene::GalleryWest => self.stage_gallery(3.0),
            Scene::Chapters
            | Scene::Chapter
            | Scene::SingleMap
            | Scene::Farmstead
            | Scene::Talk
            | Scene::Typing
            | Scene::Journal
            | Scene::Bed
            | Scene::Goals
            | Scene::Finale
            | Scene::Playground => self.stage_story(scene),
            Scene::Title => {}
            Scene::Continue => {
                self.stage_night_so_far();
                self.shell.show_title();
            }
            Scene::Map => self.press_each(&[Down, A, Down]),
            Scene::Settings => self.press_each(&[Down, Down, A]),
            Scene::SettingsDevice => self.stage_then(Scene::Settings, &[Up, Up]),
            Scene::SettingsDisplay => {
                self.shell.options.display_choice = DisplayChoice::Open;
                self.shell.keeper.save.settings.display = Display::Firmware;
                self.update(&[Event::Battery { percent: 57, is_charging: true }], FRAME);
                self.stage_then(Scene::Settings, &[Up; 5]);
            }
            Scene::InputTest => self.stage_input_test(),
            Scene::DisplayCheck => {
                self.start_display_check();
                self.run_frames(WARM_UP);
            }
            Scene::TouchCheck => self.stage_then(Scene::DisplayCheck, &[L1]),
            Scene::SpeedTest => {
                self.shell.test_progress = Some(speed_test::Progress { done: 12, of: 40 });
                self.stage(Scene::Horde);
            }
            Scene::SpeedResult => {
                self.stage_then(Scene::Settings, &[Up, Up, A]);
                self.show_speed_report(Report::sample());
            }
            Scene::Reset => self.stage_then(Scene::Settings, &[Up, A]),
            Scene::Buttons => self.stage_then(Scene::Settings, &[Left, A]),
            Scene::Binding => self.stage_then(Scene::Buttons, &[A]),
            Scene::Player => self.stage_then(Scene::Settings, &[A, Down]),
            Scene::Enemies => self.stage_then(Scene::Settings, &[Right, A]),
            Scene::Stats => self.stage_then(Scene::Continue, &[Up, Up, A]),
            Scene::Unlocks => {
                self.stage_then(Scene::Continue, &[Up, Up, Up, Right, A, Down, Right])
            }
            Scene::HowToPlay => self.press_each(&[Up, Up, Right, A]),
            Scene::Controls => self.stage_then(Scene::HowToPlay, &[Right]),
            Scene::CardsHelp => self.stage_then(Scene::HowToPlay, &[Left]),
            Scene::Credits => self.press_each(&[Up, A]),
            Scene::Mods => {
                self.stage_mods();
                self.press_each(&[Up, Up]);
            }
            Scene::Problems => {
                self.stage_mods();
                self.press_each(&[Down, Down, A]);
            }
            Scene::Trial => self.press_each(&[Up, Right, A, A, Down, Right, Down, Down, Left]),
            Scene::TrialZombie => self.stage_then(Scene::Trial, &[Up, A, Down]),
            Scene::Loading => self.stage_loading(),
            Scene::LevelUp => {
                self.shell.new_night();
                let cost = self.shell.session.night.build.next_cost;
                self.set_stage().give_money(cost as f32);
                self.run_frames(WARM_UP);
            }
            Scene::Chest => {
                self.shell.keeper.save.progress = some_progress();
                self.shell.new_night();
                self.drop_chest();
                self.run_frames(WARM_UP);
            }
            Scene::Banish => self.stage_then(Scene::LevelUp, &[Up, Right, X]),
            Scene::Aim => self.stage_holding(L2),
            Scene::WholeMap => self.stage_holding(R2),
            Scene::FrameRate => self.stage_then(Scene::Quiet, &[Select]),
            Scene::Pause => self.stage_night_so_far(),
            Scene::PauseSettings => self.stage_then(Scene::Pause, &[Down, A]),
            Scene::Photo => self.stage_then(Scene::Quiet, &[Start, Down, Down, A]),
            Scene::PhotoPose => self.stage_then(Scene::Photo, &[L2, L2, L2, R2]),
            Scene::PhotoProps => self.stage_then(Scene::Photo, &[L2, L2, L2, L2, R2, Right, R2]),
            Scene::PhotoPlace => self.stage_then(Scene::PhotoProps, &[L2]),
            Scene::LowHealth => {
                self.stage_then(Scene::Pause, &[B]);
                let health = self.shell.session.night.player.hp;
                self.set_stage().hurt_player(health - 22.0);
                self.run_frames(WARM_UP / 2);
            }
            Scene::LowBattery => {
                self.stage_then(Scene::Pause, &[B]);
                self.shell.power.battery = Some(Battery { percent: 8, is_charging: false });
            }
            Scene::Dawn => self.stage_crowd(Crowd { clock: length - 0.5, zombies: 60, ..HORDE }),
            Scene::Home => {
                self.stage(Scene::Dawn);
                let home = self.shell.session.night.farm.home;
                self.set_stage().place_player(home + Vec2::Y * 8.0, 0.0);
                self.play_out();
            }
            Scene::Fell => {
                self.stage_then(Scene::Pause, &[B]);
                let health = self.shell.session.night.player.hp;
                self.set_stage().hurt_player(health);
                self.play_out();
            }
        }
    }

    /// Whether the scene is keeping a crowd at its size.
    pub fn has_staged_crowd(&self) -> bool {
        !self.shell.is_at_title && matches!(self.shell.session.pilot, Pilot::Director(_))
    }

    pub(super) fn set_stage(&mut self) -> Stage<'_> {
        self.shell.session.night.stage(&self.shell.assets.content)
    }

    pub(super) fn stage_then(&mut self, scene: Scene, buttons: &[Button]) {
        self.stage(scene);
        self.press_each(buttons);
    }

    fn stage_crowd(&mut self, crowd: Crowd) {
        let crowd = Crowd { zombies: self.shell.options.zombies.unwrap_or(crowd.zombies), ..crowd };
        self.shell.enter(crowd.session(&self.shell.assets, self.shell.next_setup()));
        self.run_frames(WARM_UP);
    }

    /// A little past so many quarter turns, so that each solid shows two sides.
    fn stage_gallery(&mut self, quarters: f32) {
        self.shell.session.view.gallery = Some(quarters * std::f32::consts::FRAC_PI_2 + 0.3);
    }

    fn stage_input_test(&mut self) {
        use Button::*;
        self.stage_then(Scene::Settings, &[Up, Up, Up, A, Up, L1, Start]);
        let screen = self.shell.sizes.len() - 1;
        let (width, height) = self.shell.sizes[screen];
        let (x, y) = (width as f32 * 0.85, height as f32 * 0.7);
        let events = [
            Event::Button { button: X, down: true },
            Event::Stick { stick: Stick::Left, x: 0.6, y: -0.8 },
            Event::Touch { finger: 0, phase: TouchPhase::Down, screen, x, y },
        ];
        self.update(&events, FRAME);
    }

    fn stage_holding(&mut self, button: Button) {
        self.stage_crowd(QUIET);
        self.compose(self.shell.sizes.clone());
        self.update(&[Event::Button { button, down: true }], FRAME);
        self.run_frames(20);
    }

    /// Four minutes of a bot's night on a save with some history, paused.
    fn stage_night_so_far(&mut self) {
        self.shell.keeper.save.progress = some_progress();
        self.shell.new_night();
        let (content, night) = (&self.shell.assets.content, &mut self.shell.session.night);
        let mut bot = Bot::new(BotKind::Skilled, night);
        while night.outcome().is_none() && (night.minutes() < 4.2 || night.phase != Phase::Fighting)
        {
            let input = bot.input(content, night);
            night.tick(content, &input);
        }
        self.shell.session.banner = Banner::new(night.clock());
        self.shell.open_pause();
    }

    /// Blows up a leader where the player stands, while they stand clear.
    fn drop_chest(&mut self) {
        let (at, kind) = (self.shell.session.night.player.at, self.content().enemies.last);
        let mut stage = self.set_stage();
        stage.place_player(at + 80.0, 0.0);
        stage.raise(kind, Rank::Leader, at);
        self.run_frames(1);
        (0..4).for_each(|_| self.set_stage().explode(at));
        self.set_stage().place_player(at, 0.0);
    }

    fn play_out(&mut self) {
        self.shell.session.pilot = Pilot::Person;
        self.shell.show(Page::Night);
        self.run_frames(3 * WARM_UP);
    }

    /// What some buttons do depends on what is shown, so each has a frame composed before it.
    pub(super) fn press_each(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.compose(self.shell.sizes.clone());
            self.update(&[true, false].map(|down| Event::Button { button, down }), FRAME);
        }
        self.run_frames(WARM_UP / 4);
    }

    pub(super) fn run_frames(&mut self, frames: u32) {
        // Damage numbers are chosen by where they were last shown.
        self.compose(self.shell.sizes.clone());
        for _ in 0..frames {
            self.update(&[], FRAME);
        }
    }
}

fn some_progress() -> Progress {
    let found = ["scythe", "lantern", "work_jacket"].map(String::from).into();
    Progress { kills: 740, nights: 2, dawns: 0, best_seconds: 251, best_level: 9, found }
}
