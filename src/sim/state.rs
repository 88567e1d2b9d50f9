//! Everything that a night is, as plain data.

use serde::{Deserialize, Serialize};

use super::TICKS_A_SECOND;
use super::build::Build;
use super::bullets::Bullet;
use super::deck::Deck;
use super::decoys::Decoy;
use super::dice::Dice;
use super::farm::Farm;
use super::pacing::Pacing;
use super::patches::Patch;
use super::phase::Phase;
use super::pickups::Pickup;
use super::player::Player;
use super::resume::Names;
use super::spits::Spit;
use super::story::Mission;
use super::thrown::Thrown;
use super::weapons::animals::Animal;
use super::zombies::Zombie;
use crate::content::{Content, Difficulty, EnemyId, PlayerCard, PlayerId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub card: PlayerId,
    /// The kinds that do not rise, which is never all of them.
    pub enemies_off: Vec<EnemyId>,
    pub deck: Deck,
    pub immortal: bool,
    /// Since dusk. They stop while cards are up, and once the player falls or gets home.
    pub ticks: u32,
    pub phase: Phase,
    pub farm: Farm,
    pub player: Player,
    pub build: Build,
    pub zombies: Vec<Zombie>,
    pub bullets: Vec<Bullet>,
    pub thrown: Vec<Thrown>,
    pub fires: Vec<Patch>,
    pub flares: Vec<Patch>,
    pub tacks: Vec<Patch>,
    pub decoys: Vec<Decoy>,
    pub animals: Vec<Animal>,
    pub spits: Vec<Spit>,
    pub pickups: Vec<Pickup>,
    pub stats: Stats,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<Box<Mission>>,
    pub(super) pacing: Pacing,
    pub(super) dice: Dice,
    pub(super) names: Names,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub kills: u32,
    /// By the kind's index.
    pub kills_by_kind: Vec<u32>,
    /// By the powerup's index, without overkill.
    pub damage_by_powerup: Vec<f32>,
    /// From grenades and barrels, without overkill.
    pub blast_damage: f32,
    pub damage_taken: f32,
    pub distance_walked: f32,
    pub grenades_thrown: u32,
}

impl State {
    pub fn player_card<'a>(&self, content: &'a Content) -> &'a PlayerCard {
        &content.players[self.card]
    }

    pub(super) fn rises(&self, kind: EnemyId) -> bool {
        !self.enemies_off.contains(&kind)
    }

    /// Seconds since dusk.
    pub fn clock(&self) -> f32 {
        self.ticks as f32 / TICKS_A_SECOND as f32
    }

    pub fn minutes(&self) -> f32 {
        self.clock() / 60.0
    }

    /// From 0 at dusk to 1 at dawn.
    pub(super) fn lateness(&self, content: &Content) -> f32 {
        (self.clock() / self.length(content)).min(1.0)
    }

    pub fn has_dawned(&self) -> bool {
        self.pacing.dawned
    }

    /// How many times stronger the dead have grown since dawn.
    pub fn fury(&self) -> f32 {
        self.pacing.fury
    }

    /// FNV-1a over the state's JSON, which is the same on every machine.
    pub fn hash(&self) -> u64 {
        let json = serde_json::to_vec(self).expect("a state has no maps, so it always serialises");
        json.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
        })
    }
}
