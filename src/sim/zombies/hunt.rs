//! What a zombie does with a tick: rise, walk, chew, bite, charge, spit or burrow.

use glam::Vec2;

use super::{Activity, Rank, Zombie, half_size, ticks_in};
use crate::content::Content;
use crate::sim::decoys::Decoy;
use crate::sim::event::Event;
use crate::sim::night::Night;
use crate::sim::story::Lure;
use crate::sim::terrain::{Flow, Obstacles};
use crate::sim::{TICK, player, props, spits};

const CHURN_SECONDS: f32 = 0.6;
const DIG_SECONDS: f32 = 0.6;
/// Ticks between a zombie's looks at the way ahead, and between its bites at a prop.
const STEER_EVERY: u32 = 8;
const CHEW_EVERY: u32 = 20;
/// The share of a knock that is lost each second.
const KNOCK_DECAY: f32 = 8.0;
/// Pixels a second below which a knock is spent.
const SPENT_KNOCK: f32 = 1.0;
/// The speed at which a zombie walks at tuning's `walk_fps`.
const USUAL_SPEED: f32 = 20.0;
/// A biter stops at this share of its reach, rather than standing on the player.
const ARM_LENGTH: f32 = 0.85;
/// The dead draw back this far from a fallen player, who is now one of them.
const FOLLOWING_DISTANCE: f32 = 30.0;
/// A spitter stands for at least this many seconds first, as a warning.
const WIND_UP: f32 = 0.6;
/// Once it stands, it stays until the player is this many times its `ranged` away.
const STUBBORNNESS: f32 = 1.25;

struct Surroundings<'a> {
    content: &'a Content,
    obstacles: &'a Obstacles,
    flow: &'a Flow,
    decoys: &'a [Decoy],
    lures: &'a [Lure],
    player: Vec2,
    has_fallen: bool,
}

/// What a zombie did that reaches beyond itself.
enum Deed {
    Chew { prop: usize },
    Charge,
    Spit,
    BreakOut,
    DigIn,
}

pub fn tick(night: &mut Night, content: &Content) {
    let (player, has_fallen) = (night.player.at, night.fall().is_some());
    let (mut strongest, lures) = ((0.0, player), &night.lures());
    for index in 0..night.zombies.len() {
        let Night { state, obstacles, flow, .. } = night;
        let around = Surroundings {
            content,
            obstacles,
            flow,
            decoys: &state.decoys,
            lures,
            player,
            has_fallen,
        };
        let zombie = &mut state.zombies[index];
        let deed = zombie.act(&around);
        if zombie.activity == Activity::Biting && zombie.bite(content) > strongest.0 {
            strongest = (zombie.bite(content), zombie.at);
        }
        if let Some(deed) = deed {
            carry_out(night, content, index, deed);
        }
    }
    let (bite, from) = strongest;
    player::hurt(
        night,
        content,
        bite * night.fury() * content.tuning[night.difficulty].damage,
        from,
    );
}

fn carry_out(night: &mut Night, content: &Content, index: usize, deed: Deed) {
    let (at, bite) = (night.zombies[index].at, night.zombies[index].bite(content));
    match deed {
        Deed::Chew { prop } => {
            let bites = content.tuning.zombies.chew * CHEW_EVERY as f32 * TICK;
            night.events.push(Event::PropHit { prop, at, chewed: true });
            props::damage(night, prop, bite * bites * night.fury());
        }
        Deed::Charge => night.events.push(Event::Charged { at }),
        Deed::Spit => spits::launch(night, content, index),
        Deed::BreakOut => night.events.push(Event::BrokeOut { at }),
        Deed::DigIn => night.events.push(Event::DugIn { at }),
    }
}

/// Moves `progress` on by a tick's share of `seconds`, and says whether it is complete.
fn completes(progress: &mut f32, seconds: f32) -> bool {
    *progress += TICK / seconds.max(TICK);
    *progress >= 1.0
}

impl Zombie {
    fn act(&mut self, around: &Surroundings) -> Option<Deed> {
        self.ticks += 1;
        self.since_hit += TICK;
        match &mut self.activity {
            Activity::Churning { progress } => {
                if completes(progress, CHURN_SECONDS) {
                    let climbing = Activity::Climbing { progress: 0.0 };
                    self.activity = if self.burrows { Activity::Tunnelling } else { climbing };
                }
            }
            Activity::Climbing { progress } => {
                if completes(progress, around.content.tuning.zombies.rise) {
                    (self.activity, self.surfaced) = (Activity::Walking, self.ticks);
                }
            }
            Activity::Digging { progress } => {
                if completes(progress, DIG_SECONDS) {
                    (self.activity, self.burn) = (Activity::Tunnelling, None);
                }
            }
            Activity::Staggered { seconds_left } => {
                *seconds_left -= TICK;
                if *seconds_left <= 0.0 {
                    self.activity = Activity::Walking;
                }
                self.travel(around, Vec2::ZERO);
            }
            _ => return self.hunt(around),
        }
        None
    }

    /// The Harvester only ever chases, whatever its kind does and whatever would lure it.
    fn hunt(&mut self, around: &Surroundings) -> Option<Deed> {
        let (kind, tuning) = (&around.content.enemies[self.kind], &around.content.tuning.zombies);
        let distance = self.at.distance(around.player);
        let is_tunnelling = self.activity == Activity::Tunnelling;
        if self.burrows {
            let is_near = distance <= tuning.burrow_reach || around.has_fallen;
            if is_tunnelling && is_near {
                self.activity = Activity::Climbing { progress: 0.0 };
                return Some(Deed::BreakOut);
            }
            let is_due = self.ticks.saturating_sub(self.surfaced) >= ticks_in(kind.burrow);
            if !is_tunnelling && !is_near && is_due {
                (self.activity, self.knock) = (Activity::Digging { progress: 0.0 }, Vec2::ZERO);
                return Some(Deed::DigIn);
            }
        }
        let is_wily = self.rank != Rank::Harvester && !is_tunnelling && !around.has_fallen;
        let lures = |decoy: &&Decoy| is_wily && self.at.distance(decoy.at) <= decoy.lure;
        let decoy = around.decoys.iter().find(lures).map(|decoy| decoy.at);
        let mut wards = around.lures.iter().filter(|_| is_wily);
        let decoy = decoy.or_else(|| wards.find_map(|lure| lure.draws(self.at, distance)));
        let is_wily = is_wily && decoy.is_none();
        if is_wily && kind.ranged > 0.0 && self.has_a_shot(around, distance, kind.ranged) {
            return self.stand_and_spit(around);
        }
        let charge = if is_wily && distance <= tuning.charge_reach { kind.charge } else { 1.0 };
        let chewing = self.walk_on(around, decoy, distance, charge);
        let was_charging = matches!(self.activity, Activity::Charging | Activity::Biting);
        self.activity = match chewing {
            _ if is_tunnelling => Activity::Tunnelling,
            _ if distance <= tuning.bite_reach => Activity::Biting,
            Some(_) => Activity::Chewing,
            None if charge > 1.0 => Activity::Charging,
            None => Activity::Walking,
        };
        match chewing {
            Some(prop) => self.takes_turn(CHEW_EVERY).then_some(Deed::Chew { prop }),
            None => (self.activity == Activity::Charging && !was_charging).then_some(Deed::Charge),
        }
    }

    /// Makes for the decoy, or else for the player, who is `distance` away. Returns the prop that
    /// it is chewing, if any.
    fn walk_on(
        &mut self,
        around: &Surroundings,
        decoy: Option<Vec2>,
        distance: f32,
        charge: f32,
    ) -> Option<usize> {
        let Surroundings { content, obstacles, flow, player, .. } = *around;
        let tuning = &content.tuning.zombies;
        if self.takes_turn(STEER_EVERY) {
            let waypoint = decoy
                .unwrap_or_else(|| flow.waypoint(self.at, player, obstacles, half_size(content)));
            self.facing = (waypoint - self.at).normalize_or(self.facing);
        }
        let speed =
            self.speed(content) * charge * if self.is_slowed() { 1.0 - self.slow } else { 1.0 };
        // Inside its station it gives ground, so the crowd behind cannot push it into the player.
        let station =
            if around.has_fallen { FOLLOWING_DISTANCE } else { tuning.bite_reach * ARM_LENGTH };
        let gap = decoy.map_or(distance, |decoy| self.at.distance(decoy)) - station;
        let pace = speed * gap.clamp(-3.0, 1.0);
        let in_the_way = self.travel(around, self.facing * pace);
        self.walk += tuning.walk_fps * speed / USUAL_SPEED * TICK;
        // Brushing along a fence is not being stopped by it.
        in_the_way.filter(|_| (self.at - self.previous).dot(self.facing) < pace * TICK / 2.0)
    }

    /// At arm's length it bites like any other.
    fn has_a_shot(&self, around: &Surroundings, distance: f32, ranged: f32) -> bool {
        let is_standing = matches!(self.activity, Activity::Spitting { .. });
        let reach = if is_standing { ranged * STUBBORNNESS } else { ranged };
        distance > around.content.tuning.zombies.bite_reach
            && distance <= reach
            && match self.takes_turn(STEER_EVERY) {
                true => around.obstacles.is_clear_shot(self.at, around.player),
                false => is_standing,
            }
    }

    fn stand_and_spit(&mut self, around: &Surroundings) -> Option<Deed> {
        let every = ticks_in(around.content.tuning.zombies.spit_every).max(1);
        if !matches!(self.activity, Activity::Spitting { .. }) {
            self.next_spit = self.next_spit.max(self.ticks + ticks_in(WIND_UP).min(every));
        }
        let is_due = self.ticks >= self.next_spit;
        if is_due {
            self.next_spit = self.ticks + every;
        }
        let progress = (1.0 - (self.next_spit - self.ticks) as f32 / every as f32).max(0.0);
        self.activity = Activity::Spitting { progress };
        self.facing = (around.player - self.at).normalize_or(self.facing);
        self.travel(around, Vec2::ZERO);
        is_due.then_some(Deed::Spit)
    }

    /// Returns any chewable prop that got in the way.
    fn travel(&mut self, around: &Surroundings, velocity: Vec2) -> Option<usize> {
        let step = (velocity + self.knock + self.jostle) * TICK;
        let is_spent = self.knock.length_squared() < SPENT_KNOCK * SPENT_KNOCK;
        self.knock = if is_spent { Vec2::ZERO } else { self.knock * (1.0 - KNOCK_DECAY * TICK) };
        let slid = around.obstacles.slide(self.at, half_size(around.content), step);
        self.at = slid.at;
        slid.chewable
    }
}
