//! Bots, which play through the same [`Input`] as people do.
//!
//! A bot looks at the screens ten times a second, and each look takes another fifth of a second to
//! reach its thumbs. It knows the farm's layout, as anyone can who holds up the whole map.

mod cards;
mod footwork;
mod sight;

use std::str::FromStr;

use glam::Vec2;

use super::TICK;
use super::dice::Dice;
use super::geometry::{forward, heading_of, wrapped};
use super::level_up::Pick;
use super::night::Night;
use super::phase::Phase;
use super::player::Input;
use super::terrain::{Flow, Obstacles};
use crate::content::value::keyword;
use crate::content::{Content, PowerupId};
use sight::Sight;

const LOOK_EVERY: u32 = 6;
/// Looks that are still on their way to the thumbs.
const LAG: usize = 2;
/// Ticks spent reading cards, so that a watcher can read them too.
const READING_TICKS: u32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BotKind {
    /// Stands still and takes the first card.
    Idle,
    Novice,
    #[default]
    Skilled,
}

impl FromStr for BotKind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        keyword(&[("idle", Self::Idle), ("novice", Self::Novice), ("skilled", Self::Skilled)])(text)
    }
}

/// What sets one bot apart from another.
#[derive(Clone, Copy, Debug)]
struct Skill {
    /// Seconds ahead that it imagines each move.
    foresight: f32,
    /// The share of its looks that it wastes.
    daydreams: f32,
    /// Seconds before dawn at which it starts for home.
    head_start: f32,
    /// The fewest zombies that it thinks worth a grenade.
    grenade_crowd: usize,
    weighs_cards: bool,
}

const NOVICE: Skill = Skill {
    foresight: 0.5,
    daydreams: 0.6,
    head_start: 0.0,
    grenade_crowd: 10,
    weighs_cards: false,
};
const SKILLED: Skill = Skill {
    foresight: 1.2,
    daydreams: 0.0,
    head_start: 20.0,
    grenade_crowd: 5,
    weighs_cards: true,
};

/// What a look led the bot to want.
#[derive(Clone, Copy, Debug, Default)]
struct Intent {
    /// A direction on the farm, or zero to stand.
    walk: Vec2,
    face: f32,
    grenade: Option<Vec2>,
}

#[derive(Debug)]
pub struct Bot {
    skill: Option<Skill>,
    /// The build that it steers its cards towards, if any.
    favoured: Vec<PowerupId>,
    dice: Dice,
    sight: Sight,
    /// The farm as it was when the bot first saw it.
    map: Obstacles,
    /// The way to wherever it is going.
    route: Flow,
    /// The one being acted on, then those on their way.
    intents: [Intent; LAG + 1],
    ticks: u32,
    ticks_reading: u32,
}

impl Bot {
    /// A bot for this night only.
    pub fn new(kind: BotKind, night: &Night) -> Self {
        Self {
            skill: match kind {
                BotKind::Idle => None,
                BotKind::Novice => Some(NOVICE),
                BotKind::Skilled => Some(SKILLED),
            },
            favoured: Vec::new(),
            dice: Dice::new(night.seed.rotate_left(32) ^ 0xB07),
            sight: Sight::new(),
            map: night.obstacles.without_teeth(),
            route: Flow::new(night.farm.size),
            intents: [Intent { face: night.player.heading, ..Intent::default() }; LAG + 1],
            ticks: 0,
            ticks_reading: 0,
        }
    }

    /// Has it take these powerups before others, and reroll and banish to get them.
    pub fn favouring(self, build: &[PowerupId]) -> Self {
        Self { favoured: build.to_vec(), ..self }
    }

    /// Call once before each tick.
    pub fn input(&mut self, content: &Content, night: &Night) -> Input {
        if let Phase::Choosing { cards } = &night.phase {
            self.ticks_reading += 1;
            let pick = self.ticks_reading.is_multiple_of(READING_TICKS).then(|| match self.skill {
                _ if !self.favoured.is_empty() => {
                    cards::weigh(content, night, cards, &self.favoured)
                }
                None => Pick::Take(0),
                Some(skill) if skill.weighs_cards => cards::weigh(content, night, cards, &[]),
                Some(_) => cards::glance(cards, &mut self.dice),
            });
            return Input { pick, ..Input::default() };
        }
        self.ticks_reading = 0;
        let Some(skill) = self.skill.filter(|_| night.phase.is_live()) else {
            return Input::default();
        };
        if self.ticks.is_multiple_of(LOOK_EVERY) {
            let latest = Intent { grenade: None, ..self.intents[LAG] };
            self.intents.rotate_left(1);
            self.intents[LAG] = latest;
            if !self.dice.chance(skill.daydreams) {
                self.intents[LAG] = self.look(content, night, skill);
            }
        }
        self.ticks += 1;
        self.work_thumbs(content, night)
    }

    fn look(&mut self, content: &Content, night: &Night, skill: Skill) -> Intent {
        self.sight.refresh(content, night);
        let committed = self.intents[..LAG].iter().map(|intent| intent.walk);
        let stance = footwork::Stance::after(content, night, committed, LOOK_EVERY as f32 * TICK);
        let goal = self.sight.goal(content, night, skill.head_start);
        let pull = stance.towards(goal, &self.map, &mut self.route);
        let is_throwing = self.intents.iter().any(|intent| intent.grenade.is_some());
        let Intent { walk: last_walk, face: last_face, .. } = self.intents[LAG];
        Intent {
            walk: stance.best_walk(&self.sight, pull, last_walk, skill.foresight),
            face: self.sight.thickest_side(night.player.at).map_or(last_face, heading_of),
            grenade: (night.player.grenades > 0 && !is_throwing)
                .then(|| self.sight.grenade_target(content, night, skill.grenade_crowd))
                .flatten(),
        }
    }

    fn work_thumbs(&mut self, content: &Content, night: &Night) -> Input {
        let intent = &mut self.intents[0];
        let ahead = forward(night.player.heading);
        let turn =
            wrapped(intent.face - night.player.heading) / (content.tuning.player.turn * TICK);
        Input {
            forward: intent.walk.dot(ahead),
            strafe: intent.walk.dot(ahead.perp()),
            turn: turn.clamp(-1.0, 1.0),
            grenade: intent.grenade.take(),
            ..Input::default()
        }
    }
}
