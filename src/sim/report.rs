//! A whole night played by a bot, and how it went.

use std::collections::BTreeMap;

use serde::Serialize;

use super::TICKS_A_SECOND;
use super::bot::{Bot, BotKind};
use super::night::Night;
use super::phase::Outcome;
use super::setup::{Setup, SetupError};
use crate::content::Content;

/// Seconds after dawn at which to give up on a bot that neither falls nor goes home.
const OVERTIME: f32 = 300.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub seed: u64,
    /// `home`, `fell` or `stopped`.
    pub outcome: &'static str,
    /// On the night's clock.
    pub seconds: f32,
    pub level: u32,
    pub kills: u32,
    pub kills_by_kind: BTreeMap<String, u32>,
    /// For each weapon held, without overkill.
    pub damage_by_powerup: BTreeMap<String, f32>,
    /// From grenades and barrels, without overkill.
    pub blast_damage: f32,
    pub damage_taken: f32,
    /// The level of each powerup held.
    pub build: BTreeMap<String, u32>,
    /// Of the final state, in hexadecimal.
    pub hash: String,
}

/// Plays until the night is over, or until `seconds` of it have been played.
pub fn play(
    content: &Content,
    setup: &Setup,
    bot: BotKind,
    seconds: Option<f32>,
) -> Result<Report, SetupError> {
    let mut night = Night::new(content, setup)?;
    let mut bot = Bot::new(bot, &night);
    let until_dawn = (content.tuning.night.length - setup.clock).max(0.0);
    let ticks = seconds.unwrap_or(until_dawn + OVERTIME) * TICKS_A_SECOND as f32;
    let last_tick = night.ticks.saturating_add(ticks as u32);
    while night.outcome().is_none() && (night.ticks < last_tick || night.fall().is_some()) {
        let input = bot.input(content, &night);
        night.tick(content, &input);
    }
    Ok(Report::of(content, &night))
}

impl Report {
    pub fn of(content: &Content, night: &Night) -> Self {
        let stats = &night.stats;
        let held = night.build.held.iter().map(|held| (held, &content.powerups[held.powerup]));
        let weapons = held.clone().filter(|(_, powerup)| powerup.weapon().is_some());
        let kinds = content.enemies.keys().map(String::from);
        Self {
            seed: night.seed,
            outcome: match night.outcome() {
                Some(Outcome::Home) => "home",
                Some(Outcome::Fell) => "fell",
                None => "stopped",
            },
            seconds: night.clock(),
            level: night.build.level,
            kills: stats.kills,
            kills_by_kind: kinds.zip(stats.kills_by_kind.iter().copied()).collect(),
            damage_by_powerup: weapons
                .map(|(held, weapon)| {
                    (weapon.id.clone(), stats.damage_by_powerup[held.powerup.index()])
                })
                .collect(),
            blast_damage: stats.blast_damage,
            damage_taken: stats.damage_taken,
            build: held.map(|(held, powerup)| (powerup.id.clone(), held.level)).collect(),
            hash: format!("{:016x}", night.hash()),
        }
    }
}
