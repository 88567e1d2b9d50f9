//! What a bot can see on the map.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::skill::Skill;
use crate::content::Content;
use crate::content::powerups::Landing;
use crate::sim::dice::Dice;
use crate::sim::night::Night;
use crate::sim::thrown::Missile;
use crate::sim::zombies::{self, Activity, Rank, Zombie};

/// Half of what the map shows.
pub const HALF_VIEW: Vec2 = Vec2::new(256.0, 192.0);
/// Stops the nearest thing from outweighing all the rest.
pub const SOFTENING: f32 = 30.0;
/// A stray shot may set a barrel off: the bot allows for that chance, that many seconds on.
const STRAY_SHOT: (f32, f32) = (0.1, 0.8);
/// It expects a charge from this many pixels before one starts.
const WARINESS: f32 = 10.0;
/// How near spit must pass to hit, judged by eye.
const SPIT_RADIUS: f32 = 6.0;
/// Nothing further off than this can hurt before the bot has looked again.
const HAZARD_RANGE: f32 = 120.0;

#[derive(Clone, Copy, Debug)]
pub struct Threat {
    pub at: Vec2,
    pub speed: f32,
    pub bite: f32,
    /// Seconds until it is out of the ground, judged by eye.
    pub delay: f32,
    /// Whether weapons can touch it.
    pub is_exposed: bool,
    /// It carries a chest, or will not come to be killed.
    pub is_quarry: bool,
    pub distance: f32,
    serial: u32,
}

/// A disc that will hurt for a while.
#[derive(Clone, Copy, Debug)]
pub struct Hazard {
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// Seconds from now.
    pub from: f32,
    pub until: f32,
    pub harm: f32,
}

#[derive(Debug)]
pub struct Sight {
    /// Every zombie on the screen, the nearest first.
    seen: Vec<Threat>,
    minded: usize,
    pub hazards: ArrayVec<Hazard, 16>,
}

pub fn is_on_screen(night: &Night, at: Vec2) -> bool {
    (at - night.player.at).abs().cmple(HALF_VIEW).all()
}

/// Where each whole barrel on the screen stands.
pub fn barrels(night: &Night) -> impl Iterator<Item = Vec2> {
    let whole = night.barrels.iter().filter(|&&prop| !night.farm.props[prop].broken);
    whole.map(|&prop| night.obstacles.base(prop).centre()).filter(|&at| is_on_screen(night, at))
}

impl Threat {
    fn new(content: &Content, night: &Night, zombie: &Zombie) -> Self {
        let (kind, tuning) = (&content.enemies[zombie.kind], &content.tuning.zombies);
        let distance = zombie.at.distance(night.player.at);
        let pace = match zombie.activity {
            Activity::Spitting { .. } => 0.0,
            _ if distance <= tuning.charge_reach + WARINESS => kind.charge.max(1.0),
            _ => 1.0,
        };
        Self {
            at: zombie.at,
            speed: zombie.speed(content) * pace,
            bite: zombie.bite(content),
            delay: tuning.rise * (1.0 - zombie.emerged()),
            is_exposed: zombie.can_be_hit(),
            is_quarry: zombie.rank == Rank::Leader || kind.ranged > 0.0,
            distance,
            serial: zombie.serial,
        }
    }

    /// Where it will be in so many seconds, if it makes straight for `prey`.
    pub fn after(&self, seconds: f32, prey: Vec2) -> Vec2 {
        self.at.move_towards(prey, self.speed * (seconds - self.delay).max(0.0))
    }
}

impl Sight {
    pub fn new() -> Self {
        Self { seen: Vec::with_capacity(zombies::MOST), minded: 0, hazards: ArrayVec::new() }
    }

    pub fn refresh(&mut self, content: &Content, night: &Night, skill: &Skill, dice: &mut Dice) {
        let seen = night.zombies.iter().filter(|zombie| is_on_screen(night, zombie.at));
        self.seen.clear();
        self.seen.extend(seen.map(|zombie| Threat::new(content, night, zombie)));
        // No two keys are equal, so the order does not depend on how the library sorts.
        self.seen.sort_unstable_by_key(|threat| (threat.distance.to_bits(), threat.serial));
        self.minded = skill.minded.min(self.seen.len());
        for threat in &mut self.seen[..self.minded] {
            threat.at += dice.direction() * dice.between(0.0, skill.eye_slip);
        }

        let is_near = |hazard: &Hazard| hazard.at.distance(night.player.at) < HAZARD_RANGE;
        let hazards =
            blasts(content, night).filter(|_| skill.is_practised).chain(spit(content, night));
        self.hazards = hazards.filter(is_near).take(self.hazards.capacity()).collect();
    }

    /// The zombies that it keeps in mind, the nearest first.
    pub fn threats(&self) -> &[Threat] {
        &self.seen[..self.minded]
    }

    /// Those of them that weapons can touch.
    pub fn targets(&self) -> impl Iterator<Item = &Threat> + Clone {
        self.threats().iter().filter(|threat| threat.is_exposed)
    }

    /// How many zombies stand round a point. A crowd is seen at a glance, minded or not.
    pub fn crowd_at(&self, at: Vec2, radius: f32) -> usize {
        self.seen.iter().filter(|threat| threat.at.distance_squared(at) < radius * radius).count()
    }
}

fn spit(content: &Content, night: &Night) -> impl Iterator<Item = Hazard> {
    night.spits.iter().map(|spit| Hazard {
        at: spit.at,
        velocity: spit.direction * content.tuning.zombies.spit_speed,
        radius: SPIT_RADIUS,
        from: 0.0,
        until: f32::INFINITY,
        harm: spit.damage,
    })
}

/// The explosions that are coming, and those that might.
fn blasts(content: &Content, night: &Night) -> impl Iterator<Item = Hazard> {
    let tuning = &content.tuning;
    let blast = |at, radius, chance: f32, seconds| Hazard {
        at,
        velocity: Vec2::ZERO,
        radius: night.blast_radius(radius) * tuning.blast.near,
        from: seconds,
        until: seconds,
        harm: tuning.blast.hurt * chance,
    };
    let in_the_air = night.thrown.iter().filter_map(move |thrown| {
        let radius = match thrown.missile {
            Missile::Grenade => tuning.grenade.radius,
            Missile::Bomblet => tuning.grenade.bomblet_radius,
            Missile::Lobbed(Landing::Blast, load) => load.radius,
            Missile::Lobbed(..) => return None,
        };
        Some(blast(thrown.to, radius, 1.0, (1.0 - thrown.progress) * tuning.grenade.flight))
    });
    let decoys =
        night.decoys.iter().map(move |decoy| blast(decoy.at, decoy.load.radius, 1.0, decoy.fuse));
    let (chance, seconds) = STRAY_SHOT;
    in_the_air
        .chain(decoys)
        .chain(barrels(night).map(move |at| blast(at, tuning.barrel.radius, chance, seconds)))
}
