//! Where a bot wants to be.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::Look;
use super::arms::Cover;
use super::atlas::Atlas;
use super::sight::{HALF_VIEW, SOFTENING, is_on_screen};
use crate::sim::dice::Dice;
use crate::sim::pickups::Loot;
use crate::sim::story::{Mark, Ward};

/// Pickups in one square of this side are seen as one heap.
const HEAP: f32 = 32.0;
const HEAPS_ACROSS: usize = (2.0 * HALF_VIEW.x / HEAP) as usize + 2;
const HEAPS_DOWN: usize = (2.0 * HALF_VIEW.y / HEAP) as usize + 2;
/// In money: a chest, health to a dying player, and a zombie that has to be gone after.
const CHEST: f32 = 200.0;
const HEALTH: f32 = 200.0;
const QUARRY: f32 = 2.0;
/// Zombies this near a heap stand guard over it.
const GUARDED: f32 = 36.0;
/// How much more it likes the errand that it is already on.
const LOYALTY: f32 = 1.4;
/// Seconds without getting any nearer, after which it gives an errand up.
const PATIENCE: f32 = 6.0;
/// The way home may take this many times as long as a clear run, and this many seconds more.
const DELAYS: (f32, f32) = (2.0, 4.0);
/// Seconds that a novice takes to see that it is dawn.
const SLOW_TO_LEAVE: f32 = 3.0;
/// It goes no nearer to a zombie than it must: this share of its reach, and this far at most.
const STAND_OFF: (f32, f32) = (0.8, 60.0);
/// How far a stroll goes.
const STROLL: f32 = 120.0;
/// How far it strays from a charge, and how far it goes for money on the way to a goal.
const LEASH: f32 = 52.0;
const DETOUR: f32 = 48.0;
/// Seconds after a charge is bitten for which it hunts the biter.
const ALARM: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub at: Vec2,
    /// How much it is worth risking, against 1 for some money.
    pub urgency: f32,
}

#[derive(Debug, Default)]
pub struct Errands {
    at: Vec2,
    /// The nearest that it has been to `at`, and when on the night's clock.
    nearest: f32,
    nearest_when: f32,
    /// The latest places that it gave up on.
    shunned: ArrayVec<Vec2, 4>,
    stroll: Option<Vec2>,
}

impl Errands {
    /// Home when it is time, or else the best thing in view, or else a stroll.
    pub fn choose(&mut self, look: &Look, atlas: &Atlas, dice: &mut Dice) -> Goal {
        let duty = match look.night.has_goals(look.content) {
            true => rescue(look).or_else(|| duty(look)),
            false => homeward(look, atlas),
        };
        if let Some(goal) = duty.filter(|it| it.urgency > 1.0) {
            return goal;
        }
        let goal = match self.best_prize(look, atlas) {
            Some(at) if duty.is_none() || at.distance(look.night.player.at) < DETOUR => {
                Goal { at, urgency: 1.0 }
            }
            _ => duty.unwrap_or_else(|| Goal { at: self.stroll(look, atlas, dice), urgency: 0.4 }),
        };
        self.keep_track(look, goal.at);
        goal
    }

    fn best_prize(&self, look: &Look, atlas: &Atlas) -> Option<Vec2> {
        let Look { night, skill, sight, .. } = look;
        let quarry = sight.threats().iter().filter(|threat| threat.is_quarry && skill.is_practised);
        let prizes = heaps(look).chain(quarry.map(|threat| (stand_off(look, threat.at), QUARRY)));
        let appeals = prizes.filter_map(|(at, worth)| {
            let distance = at.distance(night.player.at);
            if distance > skill.greed || self.shunned.iter().any(|&place| is_same(place, at)) {
                return None;
            }
            let mut appeal = worth.sqrt() / (distance + SOFTENING);
            if skill.is_practised {
                let guards = sight.crowd_at(at, GUARDED) as f32;
                appeal *= (1.0 - atlas.closeness(at)) / (1.0 + guards / 2.0);
            }
            Some((at, if is_same(at, self.at) { appeal * LOYALTY } else { appeal }))
        });
        appeals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }

    /// With nothing to fetch, a practised player goes to meet the dead and a novice looks about.
    fn stroll(&mut self, look: &Look, atlas: &Atlas, dice: &mut Dice) -> Vec2 {
        let (player, farm) = (look.night.player.at, &look.night.farm);
        if look.skill.is_practised {
            return look
                .sight
                .threats()
                .first()
                .map_or(farm.spawn, |nearest| stand_off(look, nearest.at));
        }
        self.stroll.take_if(|&mut at| is_same(at, player));
        *self.stroll.get_or_insert_with(|| {
            let at = (player + dice.direction() * STROLL).clamp(Vec2::ZERO, farm.extent());
            if atlas.closeness(at) < 0.5 { at } else { farm.spawn }
        })
    }

    fn keep_track(&mut self, look: &Look, at: Vec2) {
        let (distance, now) = (at.distance(look.night.player.at), look.night.clock());
        if !is_same(std::mem::replace(&mut self.at, at), at) || distance < self.nearest {
            (self.nearest, self.nearest_when) = (distance - 1.0, now);
        } else if now - self.nearest_when > PATIENCE {
            if self.shunned.is_full() {
                self.shunned.remove(0);
            }
            self.shunned.push(at);
            (self.stroll, self.nearest_when) = (None, now);
        }
    }
}

/// The nearest place from which its best weapon can hit a zombie.
fn stand_off(look: &Look, zombie: Vec2) -> Vec2 {
    let best = look.arms.iter().max_by(|a, b| a.output.total_cmp(&b.output));
    let reach =
        best.filter(|arm| arm.cover != Cover::Ground).map_or(f32::INFINITY, |arm| arm.reach);
    zombie.move_towards(look.night.player.at, (reach * STAND_OFF.0).min(STAND_OFF.1))
}

fn is_same(place: Vec2, other: Vec2) -> bool {
    place.distance_squared(other) < HEAP * HEAP / 2.0
}

/// A practised player goes after whatever is biting a charge.
fn rescue(look: &Look) -> Option<Goal> {
    let is_bitten = |ward: &&Ward| look.skill.is_practised && ward.since_hurt < ALARM;
    let ward = look.night.wards().iter().find(is_bitten)?.at;
    let threats = look.sight.threats().iter().map(|threat| threat.at);
    let biter = threats.min_by(|a, b| a.distance(ward).total_cmp(&b.distance(ward)))?;
    Some(Goal { at: stand_off(look, biter), urgency: 3.0 })
}

/// Back to a charge that is too far off, or else on to the nearest thing or exit that is pointed out.
fn duty(look: &Look) -> Option<Goal> {
    let (night, mut nearest) = (look.night, None::<(f32, Goal)>);
    let urgency: f32 = if night.has_dawned() { 4.0 } else { 1.0 };
    night.each_mark(look.content, |mark, is_needed| {
        let (at, urgency, order) = match mark {
            Mark::Ward(at) if at.distance(night.player.at) > LEASH => (at, 2.0, 0.0),
            Mark::Thing(at, _) if is_needed || !night.has_dawned() => (at, urgency, 1.0),
            Mark::Exit(at) if is_needed => (at, urgency.max(1.5), 1e3),
            _ => return,
        };
        let order = order * at.distance(night.player.at);
        if nearest.is_none_or(|(least, _)| order < least) {
            nearest = Some((order, Goal { at, urgency }));
        }
    });
    nearest.map(|(_, goal)| goal)
}

/// A practised player keeps near enough to be on the step at dawn.
fn homeward(look: &Look, atlas: &Atlas) -> Option<Goal> {
    let to_dawn = look.night.length(look.content) - look.night.clock();
    let head_start = match look.skill.is_practised {
        true => atlas.way_home(look.night) / look.speed() * DELAYS.0 + DELAYS.1,
        false => -SLOW_TO_LEAVE,
    };
    let urgency = if to_dawn > 1.0 { 2.0 } else { 6.0 * look.night.fury() };
    (to_dawn <= head_start).then_some(Goal { at: look.night.farm.home, urgency })
}

/// The middle of each heap of pickups on the screen, and its worth in money.
fn heaps(look: &Look) -> impl Iterator<Item = (Vec2, f32)> {
    let (night, player) = (look.night, &look.night.player);
    let corner = ((player.at - HALF_VIEW) / HEAP).floor();
    let mut heaps = [(Vec2::ZERO, 0.0); HEAPS_ACROSS * HEAPS_DOWN];
    let lying = night.pickups.iter().filter(|pickup| pickup.speed == 0.0);
    for pickup in lying.filter(|pickup| is_on_screen(night, pickup.at)) {
        let wounds = 1.0 - player.hp / player.max_hp;
        let worth = match pickup.loot {
            Loot::Money(money) => money as f32,
            Loot::Health => HEALTH * wounds * wounds,
            Loot::Chest => CHEST,
        };
        let square = (pickup.at / HEAP - corner).as_uvec2();
        let (moment, total) = &mut heaps[square.y as usize * HEAPS_ACROSS + square.x as usize];
        *moment += pickup.at * worth;
        *total += worth;
    }
    let filled = heaps.into_iter().filter(|&(_, worth)| worth > 0.0);
    filled.map(|(moment, worth)| (moment / worth, worth))
}
