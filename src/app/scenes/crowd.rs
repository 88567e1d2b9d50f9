//! Live scenes: a crowd that is kept full round a player who walks, turns and never falls.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{IVec2, Vec2};

use super::still_night;
use crate::app::Assets;
use crate::app::session::{Pilot, Session};
use crate::content::Content;
use crate::content::sprite::TILE;
use crate::sim::{Dice, Input, Night, Rank, Setup, forward};

/// How a live scene is filled, and kept full.
#[derive(Clone, Copy)]
pub struct Crowd {
    pub clock: f32,
    pub zombies: usize,
    /// Whether it has six top-level weapons and explosions, or the weapons that a night starts with.
    pub is_battle: bool,
    pub spot: Spot,
    /// How far from the player the dead are raised: the least and the most.
    pub raised_at: [f32; 2],
}

/// Where the player stands.
#[derive(Clone, Copy)]
pub enum Spot {
    Start,
    /// Far enough from the house that it hides few of the dead.
    OpenGround,
    InTheCorn,
}

pub const QUIET: Crowd =
    Crowd { clock: 12.0, zombies: 20, is_battle: false, spot: Spot::Start, ..HORDE };
pub const HORDE: Crowd = Crowd {
    clock: 305.0,
    zombies: 300,
    is_battle: true,
    spot: Spot::OpenGround,
    raised_at: [70.0, 220.0],
};
pub const CRUSH: Crowd = Crowd { zombies: 340, is_battle: false, raised_at: [8.0, 130.0], ..HORDE };
pub const CORN: Crowd = Crowd { zombies: 80, is_battle: false, spot: Spot::InTheCorn, ..HORDE };
pub const SWARM: Crowd = Crowd { zombies: 1000, ..HORDE };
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
        night.stage(content).restore_player();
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
            let [near, far] = self.crowd.raised_at;
            let place = self.ahead(night, spread, near..far);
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
        let open_ground = (night.farm.home + Vec2::new(0.0, 170.0), 0.1);
        let spot = match self.spot {
            Spot::Start => None,
            Spot::OpenGround => Some(open_ground),
            Spot::InTheCorn => Some(deepest_corn(&night).unwrap_or(open_ground)),
        };
        if let Some((place, heading)) = spot {
            night.stage(content).place_player(place, heading);
        }
        // The killed still take up room until the next tick.
        night.stage(content).set_cap(2 * self.zombies as u32);
        let director = Director { crowd: self, ticks: 0, dice: Dice::new(setup.seed) };
        Session::new(assets, night, Pilot::Director(director))
    }
}

/// The place and heading with the most crops before the camera, unless the farm has none.
fn deepest_corn(night: &Night) -> Option<(Vec2, f32)> {
    let (farm, side) = (&night.farm, TILE as f32);
    let has_crop = |place: Vec2| {
        let index = farm.index_of((place / side).as_ivec2());
        index.is_some_and(|index| night.tiles()[index].crop.is_some())
    };
    let in_view = |&(place, heading): &(Vec2, f32)| {
        let offsets = (-3..8).flat_map(|ahead| (-2..=2).map(move |right| IVec2::new(ahead, right)));
        let to_place = |offset: IVec2| place + forward(heading).rotate(offset.as_vec2()) * side;
        offsets.filter(|&offset| has_crop(to_place(offset))).count()
    };
    let tiles = (0..farm.size.y).flat_map(|y| (0..farm.size.x).map(move |x| IVec2::new(x, y)));
    let places = tiles.map(|tile| (tile.as_vec2() + 0.5) * side).filter(|&place| has_crop(place));
    let headings = [0.0, FRAC_PI_2, PI, -FRAC_PI_2];
    places.flat_map(|place| headings.map(|heading| (place, heading))).max_by_key(in_view)
}
