//! Live scenes: a crowd that is kept full round a player who walks, turns and never falls.

use std::f32::consts::PI;

use glam::Vec2;

use super::still_night;
use crate::app::Assets;
use crate::app::session::{Pilot, Session};
use crate::content::Content;
use crate::sim::{Dice, Input, Night, Rank, Setup, forward};

/// How a live scene is filled, and kept full.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub clock: f32,
    pub zombies: usize,
    /// Whether it has six top-level weapons and explosions, or the weapons that a night starts with.
    pub is_battle: bool,
}

pub const QUIET: Crowd = Crowd { clock: 12.0, zombies: 20, is_battle: false };
pub const HORDE: Crowd = Crowd { clock: 305.0, zombies: 300, is_battle: true };
const BATTLE_KIT: [&str; 6] = ["pistol", "shotgun", "rifle", "knife", "scythe", "molotov"];
const BLAST_EVERY: u32 = 40;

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

impl Crowd {
    /// On the farm of `setup`.
    pub fn session(self, assets: &Assets, setup: Setup) -> Session {
        let content = &assets.content;
        let start = &content.powerups.start(setup.difficulty).weapons;
        let kit = content.powerups.entries().filter_map(|(id, powerup)| match self.is_battle {
            true => {
                BATTLE_KIT.contains(&powerup.id.as_str()).then(|| (powerup.id.clone(), powerup.max))
            }
            false => start.contains(&id).then(|| (powerup.id.clone(), 1)),
        });
        let setup = Setup { kit: Some(kit.collect()), clock: self.clock, ..setup };
        let mut night = still_night(content, &setup);
        if self.is_battle {
            // Far enough from the house that it hides few of the dead.
            let open_ground = night.farm.home + Vec2::new(0.0, 170.0);
            night.stage(content).place_player(open_ground, 0.1);
        }
        // The killed still take up room until the next tick.
        night.stage(content).set_cap(2 * self.zombies as u32);
        let director = Director { crowd: self, ticks: 0, dice: Dice::new(setup.seed) };
        Session::new(assets, night, Pilot::Director(director))
    }
}
