//! Staged scenes: the title's backdrop, the benchmarks, and a picture of every page.

use std::f32::consts::PI;
use std::time::Duration;

use glam::Vec2;
use last_harvest_platform::{Button, Event};

use super::session::{Pilot, Session};
use super::{App, Assets, Page};
use crate::content::Content;
use crate::sim::{Dice, Input, Night, Rank, Setup, forward};
use crate::view::Mount;

/// A sixtieth of a second, rounded up so that every frame holds a tick.
pub const FRAME: Duration = Duration::from_nanos(16_666_667);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Scene {
    Quiet,
    Horde,
    Title,
    LevelUp,
    Pause,
    WholeMap,
    Dawn,
    Home,
    Fell,
}

impl std::fmt::Display for Scene {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = clap::ValueEnum::to_possible_value(self).ok_or(std::fmt::Error)?;
        out.write_str(name.get_name())
    }
}

/// How a live scene is filled, and kept full.
#[derive(Clone, Copy)]
struct Crowd {
    clock: f32,
    zombies: usize,
    /// Whether it has six top-level weapons and explosions, or the weapons that a night starts with.
    is_battle: bool,
}

const QUIET: Crowd = Crowd { clock: 12.0, zombies: 20, is_battle: false };
const HORDE: Crowd = Crowd { clock: 305.0, zombies: 300, is_battle: true };
const BATTLE_KIT: [&str; 6] = ["pistol", "shotgun", "rifle", "knife", "scythe", "molotov"];
const BLAST_EVERY: u32 = 40;
/// Frames that a scene runs before it is shown, so that its fires are lit and its blood has flown.
const WARM_UP: u32 = 130;

/// Keeps a scene live: walks and turns the player, and replaces each kill.
pub struct Director {
    crowd: Crowd,
    ticks: u32,
    dice: Dice,
}

impl Director {
    pub fn input(&self) -> Input {
        let sway = |period: f32| libm::cosf(self.ticks as f32 / period);
        Input { turn: 0.1 * sway(50.0), strafe: 0.3 * sway(35.0), ..Input::default() }
    }

    pub fn restage(&mut self, content: &Content, night: &mut Night) {
        self.ticks += 1;
        night.stage(content).heal_player(f32::MAX);
        if self.crowd.is_battle && self.ticks.is_multiple_of(BLAST_EVERY) {
            let place = self.ahead(night, 0.55, 70.0..130.0);
            night.stage(content).explode(place);
        }
        // Spots that are taken are tried again, but a farm with no room must not hang the game.
        for _ in 0..20 * self.crowd.zombies {
            if night.zombies.iter().filter(|zombie| zombie.hp > 0.0).count() >= self.crowd.zombies {
                break;
            }
            let spread = if self.dice.chance(0.85) { 0.7 } else { PI };
            let place = self.ahead(night, spread, 70.0..220.0);
            let kind = content.enemies.pick(self.dice.roll(), night.minutes());
            night.stage(content).raise(kind, Rank::Common, place);
        }
    }

    /// Somewhere within `spread` radians of the player's heading.
    fn ahead(&mut self, night: &Night, spread: f32, distance: std::ops::Range<f32>) -> Vec2 {
        let heading = night.player.heading + self.dice.between(-spread, spread);
        night.player.at + forward(heading) * self.dice.between(distance.start, distance.end)
    }
}

/// A night in which nothing rises unless it is raised.
fn still_night(content: &Content, setup: &Setup) -> Night {
    let mut night = Night::new(content, setup).expect("a scene's kit is made from the content");
    night.stage(content).set_spawning(false);
    night
}

/// The farmer before his house, with company.
pub fn title(assets: &Assets, seed: u64) -> Session {
    let content = &assets.content;
    let mut night = still_night(content, &Setup { seed, clock: 40.0, ..Setup::default() });
    let door = night.farm.home;
    let mut stage = night.stage(content);
    stage.place_player(door + Vec2::new(4.0, 44.0), PI);
    let places =
        [(-34.0, 36.0), (44.0, 34.0), (-62.0, 12.0), (74.0, 8.0), (-22.0, 12.0), (30.0, 10.0)];
    for (place, (kind, _)) in places.into_iter().zip(content.enemies.entries().cycle()) {
        stage.raise(kind, Rank::Common, door + Vec2::from(place));
    }
    let mut session = Session::new(assets, night, Pilot::Person);
    session.view.mount = Mount::PORTRAIT;
    session
}

impl App {
    /// Leaves the game in a scene, on the farm of its first seed.
    pub fn stage(&mut self, scene: Scene) {
        let length = self.assets.content.tuning.night.length;
        match scene {
            Scene::Title => {}
            Scene::Quiet => self.stage_crowd(QUIET),
            Scene::Horde => self.stage_crowd(HORDE),
            Scene::Pause => {
                self.stage_crowd(QUIET);
                self.open_pause();
            }
            Scene::WholeMap => {
                self.stage_crowd(QUIET);
                self.update(&[Event::Button { button: Button::R2, down: true }], FRAME);
            }
            Scene::LevelUp => {
                self.start_night();
                let cost = self.session.night.build.next_cost;
                self.session.night.stage(&self.assets.content).give_money(cost as f32);
                self.run_frames(WARM_UP);
            }
            Scene::Dawn => self.stage_crowd(Crowd { clock: length - 0.5, zombies: 60, ..HORDE }),
            Scene::Home => {
                self.stage(Scene::Dawn);
                let home = self.session.night.farm.home;
                self.session
                    .night
                    .stage(&self.assets.content)
                    .place_player(home + Vec2::Y * 8.0, 0.0);
                self.play_out();
            }
            Scene::Fell => {
                self.stage_crowd(Crowd { clock: 200.0, ..QUIET });
                self.session.night.stage(&self.assets.content).hurt_player(f32::MAX);
                self.play_out();
            }
        }
    }

    fn stage_crowd(&mut self, crowd: Crowd) {
        let (content, seed) = (&self.assets.content, self.options.setup.seed);
        let start = &content.powerups.start(self.options.setup.difficulty).weapons;
        let kit = content.powerups.entries().filter_map(|(id, powerup)| match crowd.is_battle {
            true => {
                BATTLE_KIT.contains(&powerup.id.as_str()).then(|| (powerup.id.clone(), powerup.max))
            }
            false => start.contains(&id).then(|| (powerup.id.clone(), 1)),
        });
        let setup =
            Setup { seed, kit: Some(kit.collect()), clock: crowd.clock, ..Setup::default() };
        let mut night = still_night(content, &setup);
        if crowd.is_battle {
            // Far enough from the house that it hides few of the dead.
            let open_ground = night.farm.home + Vec2::new(0.0, 170.0);
            night.stage(content).place_player(open_ground, 0.1);
        }
        // The killed still take up room until the next tick.
        night.stage(content).set_cap(2 * crowd.zombies as u32);
        let director = Director { crowd, ticks: 0, dice: Dice::new(seed) };
        self.open(Session::new(&self.assets, night, Pilot::Director(director)), Page::Night);
        self.run_frames(WARM_UP);
    }

    fn play_out(&mut self) {
        self.session.pilot = Pilot::Person;
        self.run_frames(2 * WARM_UP);
    }

    fn run_frames(&mut self, frames: u32) {
        for _ in 0..frames {
            self.update(&[], FRAME);
        }
    }
}
