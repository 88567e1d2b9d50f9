//! A whole night played by a bot, and how it went.

use std::collections::BTreeMap;

use serde::Serialize;

use super::TICKS_A_SECOND;
use super::bot::{Bot, BotKind};
use super::night::Night;
use super::phase::Outcome;
use super::progress::Standing;
use super::setup::{Setup, SetupError};
use crate::content::Content;

/// Seconds after dawn at which to give up on a bot that neither falls nor goes home.
pub const OVERTIME: f32 = 300.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub seed: u64,
    /// `home`, `fell`, `failed` or `stopped`.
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
    /// What FOUND cards unlocked, in the order taken.
    pub found: Vec<String>,
    /// How many weapons and passives are unlocked, counting those.
    pub unlocked: usize,
    /// Of the final state, in hexadecimal.
    pub hash: String,
}

/// Begins a night and has a bot [`play`](Bot::play) it.
pub fn play(
    content: &Content,
    setup: &Setup,
    bot: BotKind,
    seconds: Option<f32>,
) -> Result<Report, SetupError> {
    let mut night = Night::new(content, setup)?;
    Bot::new(bot, &night).play(content, &mut night, seconds);
    Ok(Report::of(content, &night))
}

impl Bot {
    /// Plays until the night is over, or until `seconds` of it have been played.
    pub fn play(&mut self, content: &Content, night: &mut Night, seconds: Option<f32>) {
        let until_dawn = (night.length(content) - night.clock()).max(0.0);
        let ticks = seconds.unwrap_or(until_dawn + OVERTIME) * TICKS_A_SECOND as f32;
        let last_tick = night.ticks.saturating_add(ticks as u32);
        while night.outcome().is_none() && (night.ticks < last_tick || night.fall().is_some()) {
            // A bot has nothing to ask, and a ring of `talk` lines must not hold it for ever.
            night.end_talk();
            let input = self.input(content, night);
            night.tick(content, &input);
        }
    }
}

impl Report {
    pub fn of(content: &Content, night: &Night) -> Self {
        let stats = &night.stats;
        let held = night.build.held.iter().map(|held| (held, &content.powerups[held.powerup]));
        let weapons = held.clone().filter(|(_, powerup)| powerup.weapon().is_some());
        let kinds = content.enemies.keys().map(String::from);
        let unlocked_at_dusk = content.powerups.entries().filter(|&(id, powerup)| {
            !powerup.is_filler() && night.deck.standing(id) == Standing::Unlocked
        });
        Self {
            seed: night.seed,
            outcome: match night.outcome() {
                Some(Outcome::Home) => "home",
                Some(Outcome::Fell) => "fell",
                Some(Outcome::Failed) => "failed",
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
            found: night.deck.found.iter().map(|&id| content.powerups[id].id.clone()).collect(),
            unlocked: unlocked_at_dusk.count() + night.deck.found.len(),
            hash: format!("{:016x}", night.hash()),
        }
    }
}
