//! Bots, which play through the same [`Input`] as people do.
//!
//! A bot looks at the screens ten times a second, and each look takes another fifth of a second to
//! reach its thumbs. It knows the farm's layout, as anyone can who holds up the whole map.

mod aim;
mod arms;
mod atlas;
mod cards;
mod errands;
mod footwork;
mod sight;
mod skill;

use std::str::FromStr;

use glam::Vec2;

use super::TICK;
use super::deck::Hand;
use super::dice::Dice;
use super::geometry::{forward, heading_of, turned, wrapped};
use super::level_up::Pick;
use super::night::Night;
use super::phase::Phase;
use super::player::Input;
use crate::content::value::keyword;
use crate::content::{Content, PowerupId};
use arms::Arm;
use atlas::Atlas;
use errands::Errands;
use footwork::Stance;
use sight::Sight;
use skill::Skill;

const LOOK_EVERY: u32 = 6;
const LOOK_SECONDS: f32 = LOOK_EVERY as f32 * TICK;
/// Looks that are still on their way to the thumbs.
const LAG: usize = 2;
const REACTION: f32 = LAG as f32 * LOOK_SECONDS;
/// The most looks that one distraction costs.
const LONGEST_LAPSE: usize = 8;
/// Ticks spent reading a hand, so that a watcher can read it too.
const READING_TICKS: u32 = 60;
/// Ticks for which a thumb that has gone to the map cannot turn.
const THROWING_TICKS: u32 = 24;
/// Radians beyond which an about-face is quicker than turning.
const ABOUT_FACE: f32 = 2.2;
/// Pixels within which a goal is reached.
const ARRIVED: f32 = 4.0;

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

/// One look at the screens.
#[derive(Clone, Copy)]
struct Look<'a> {
    content: &'a Content,
    night: &'a Night,
    skill: &'a Skill,
    sight: &'a Sight,
    arms: &'a [Arm],
}

/// What a look led the bot to want.
#[derive(Clone, Copy, Debug, Default)]
struct Intent {
    /// A direction on the farm, or zero to stand.
    walk: Vec2,
    face: f32,
    barrel: Option<Vec2>,
    grenade: Option<Vec2>,
}

#[derive(Debug)]
pub struct Bot {
    skill: Option<&'static Skill>,
    /// The build that it steers its cards towards, if any.
    favoured: Vec<PowerupId>,
    dice: Dice,
    sight: Sight,
    arms: Vec<Arm>,
    atlas: Atlas,
    errands: Errands,
    /// The one being acted on, then those on their way.
    intents: [Intent; LAG + 1],
    /// Looks that it will miss before its eyes come back.
    looks_away: usize,
    ticks: u32,
    ticks_reading: u32,
    ticks_throwing: u32,
}

impl Bot {
    /// A bot for this night only.
    pub fn new(kind: BotKind, night: &Night) -> Self {
        Self {
            skill: match kind {
                BotKind::Idle => None,
                BotKind::Novice => Some(&skill::NOVICE),
                BotKind::Skilled => Some(&skill::SKILLED),
            },
            favoured: Vec::new(),
            dice: Dice::new(night.seed.rotate_left(32) ^ 0xB07),
            sight: Sight::new(),
            arms: Vec::with_capacity(night.build.held.capacity()),
            atlas: Atlas::new(night),
            errands: Errands::default(),
            intents: [Intent { face: night.player.heading, ..Intent::default() }; LAG + 1],
            looks_away: 0,
            ticks: 0,
            ticks_reading: 0,
            ticks_throwing: 0,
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
            let has_read = self.ticks_reading.is_multiple_of(READING_TICKS);
            return Input {
                pick: has_read.then(|| self.pick(content, night, cards)),
                ..Input::default()
            };
        }
        self.ticks_reading = 0;
        let Some(skill) = self.skill.filter(|_| night.phase.is_live()) else {
            return Input::default();
        };
        if self.ticks.is_multiple_of(LOOK_EVERY) {
            let latest = Intent { grenade: None, ..self.intents[LAG] };
            self.intents.rotate_left(1);
            self.intents[LAG] = latest;
            if self.looks_away > 0 {
                self.looks_away -= 1;
            } else {
                self.intents[LAG] = self.look(content, night, skill);
                if self.dice.chance(skill.distraction) {
                    self.looks_away = 1 + self.dice.below(LONGEST_LAPSE);
                }
            }
        }
        self.ticks += 1;
        self.work_thumbs(content, night, skill)
    }

    fn pick(&mut self, content: &Content, night: &Night, cards: &Hand) -> Pick {
        match self.skill {
            None if self.favoured.is_empty() => Pick::Take(0),
            Some(skill) if !skill.is_practised && self.favoured.is_empty() => {
                cards::glance(cards, &mut self.dice)
            }
            _ => cards::Appraiser { content, night, favoured: &self.favoured }
                .answer(cards, &mut self.dice),
        }
    }

    fn look(&mut self, content: &Content, night: &Night, skill: &Skill) -> Intent {
        let Self { dice, sight, arms, atlas, errands, intents, .. } = self;
        sight.refresh(content, night, skill, dice);
        atlas.refresh(content, night);
        arms::take_stock(arms, content, night);
        let look = &Look { content, night, skill, sight, arms };
        let stance = Stance::after(look, intents[..LAG].iter().map(|intent| intent.walk));

        let goal = errands.choose(look, atlas, dice);
        let mut pull = Vec2::ZERO;
        if stance.at.distance(goal.at) > ARRIVED {
            let next = atlas.waypoint(content, stance.at, goal.at);
            pull = (next - stance.at).normalize_or_zero() * goal.urgency;
        }
        let walk = stance.best_walk(atlas, pull, intents[LAG].walk);

        let barrel = aim::barrel(look);
        let face = (barrel.map(|at| heading_of(at - stance.at)))
            .or_else(|| aim::best_heading(look, stance.at, intents[LAG].face))
            .or_else(|| walk.try_normalize().map(heading_of));

        let can_throw =
            night.player.grenades > 0 && intents.iter().all(|intent| intent.grenade.is_none());
        let grenade = (can_throw && dice.chance(skill.grenade_habit)).then(|| aim::grenade(look));

        let mut slip = |most: f32| dice.between(-most, most);
        Intent {
            walk: turned(walk, slip(skill.walk_slip)),
            face: face.map_or(intents[LAG].face, |face| face + slip(skill.turn_slip)),
            barrel,
            grenade: grenade
                .flatten()
                .map(|at| at + Vec2::new(slip(1.0), slip(1.0)) * skill.grenade_slip),
        }
    }

    fn work_thumbs(&mut self, content: &Content, night: &Night, skill: &Skill) -> Input {
        let (intent, player) = (&mut self.intents[0], &night.player);
        self.ticks_throwing = match intent.grenade {
            Some(_) => THROWING_TICKS,
            None => self.ticks_throwing.saturating_sub(1),
        };
        let off = if self.ticks_throwing > 0 { 0.0 } else { wrapped(intent.face - player.heading) };
        let turn = off / (content.tuning.player.turn * TICK).max(f32::EPSILON);
        let ahead = forward(player.heading);
        Input {
            swing: 0.0,
            forward: intent.walk.dot(ahead),
            strafe: intent.walk.dot(ahead.perp()),
            turn: turn.clamp(-skill.turning, skill.turning),
            about_face: skill.is_practised && off.abs() > ABOUT_FACE,
            // Held any sooner, it would send the guns after some other barrel.
            aim_barrels: intent.barrel.is_some() && off.abs() < content.tuning.weapons.view_half,
            grenade: intent.grenade.take(),
            pick: None,
        }
    }
}
