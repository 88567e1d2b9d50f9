//! What each of the night's events looks like.

mod attacks;

use glam::{Vec2, Vec3};

use self::attacks::Swing;
use super::figure::USUAL_HEIGHT;
use super::figures::{coat_of, size_of};
use super::fleeting::{Corpse, Flash, Flipbook, Motion};
use super::numbers::Tally;
use super::particles::Matter;
use super::rig::Jolt;
use super::{Art, View, terrain};
use crate::content::{Content, Enemy, EnemyId};
use crate::raster::{Colour, colour};
use crate::sim::{Event, Harm, Loot, Night, Rank};

const CHEST_HEIGHT: f32 = 9.0;
const WOOD: Colour = colour(0xad7e4a);
const BILE: Colour = colour(0xa6cc58);
/// Crows leave at a noise this near.
const EARSHOT: f32 = 110.0;
/// The share of a blast's radius that each size of its 16 px picture covers.
const BLAST_PICTURE: f32 = 1.0 / 13.0;

fn blood_of(content: &Content, kind: &Enemy) -> Colour {
    kind.blood.map_or(content.effects.colours.blood.into(), colour)
}

impl View {
    pub fn react(&mut self, content: &Content, art: &Art, night: &Night, event: &Event) {
        let (colours, player) = (&content.effects.colours, night.player.at);
        self.count(content, art, event, player);
        let (cast, dressing) = (&art.cast, &mut self.fleeting.dressing);
        let mut burst = |matter, colour: Colour, count, place: Vec2, height| {
            self.particles.burst(matter, colour, count, place.extend(height), Vec2::ZERO);
        };
        match *event {
            Event::Fired { weapon, at, direction, reach } => {
                self.attack(content, art, night, weapon, Swing { at, direction, reach })
            }
            Event::Sparked { weapon, from, to } => self.spark(content, art, weapon, from, to),
            Event::Landed { weapon, at, radius, .. } => self.land(content, art, weapon, at, radius),
            Event::Explosion { at, radius } => self.explode(content, art, at, radius, player),
            Event::FireLit { at, radius } => {
                burst(Matter::SPARKS, colours.ember.into(), 14, at, 2.0);
                terrain::scorch(&mut self.ground, at, radius * 0.6);
            }
            Event::ZombieRising { at, rank, .. } => {
                burst(Matter::DIRT, colours.dirt.into(), 6, at, 1.0);
                if rank != Rank::Common {
                    dressing.add(Flipbook::puff(art, &cast.zombie_rises, at, size_of(rank)));
                }
            }
            Event::ZombieHit { at, harm: Harm::Fire, .. } => {
                burst(Matter::EMBERS, colours.ember.into(), 1, at, 14.0)
            }
            Event::ZombieHit { at, harm: Harm::Light, .. } => {
                burst(Matter::EMBERS, colours.spark.into(), 3, at, 12.0)
            }
            Event::ZombieHit { at, kind, harm: Harm::Tacks, .. } => {
                burst(Matter::DIRT, blood_of(content, &content.enemies[kind]), 1, at, 1.0)
            }
            Event::ZombieHit { at, kind, crit, push, .. } => {
                let blood = blood_of(content, &content.enemies[kind]);
                if crit {
                    burst(Matter::SPARKS, colours.spark.into(), 5, at, CHEST_HEIGHT);
                }
                self.particles.burst(Matter::BLOOD, blood, 2, at.extend(CHEST_HEIGHT), push * 30.0);
            }
            Event::ZombieKilled { at, serial, kind, rank, facing, push } => {
                let push = if push == Vec2::ZERO { -facing } else { push };
                self.kill(content, art, (kind, rank, serial), at, push);
            }
            Event::Charged { at } => burst(Matter::DIRT, colours.dirt.into(), 8, at, 1.0),
            Event::Spat { at } => burst(Matter::DRIPS, BILE, 4, at, 11.0),
            Event::Splashed { at } => burst(Matter::DRIPS, BILE, 12, at, 5.0),
            Event::BrokeOut { at } | Event::DugIn { at } => {
                burst(Matter::SPLINTERS, colours.dirt.into(), 14, at, 1.0);
                dressing.add(Flipbook::still(art, &cast.mound_breaks, at.extend(0.0), 0.9));
            }
            Event::ZombieBurnt { at, .. } => {
                burst(Matter::EMBERS, colours.ember.into(), 8, at, CHEST_HEIGHT);
                dressing.add(Flipbook::puff(art, &cast.dawn_burns, at, 1.0));
            }
            Event::PropHit { at, chewed: true, .. } => burst(Matter::DIRT, WOOD, 2, at, 6.0),
            Event::PropHit { at, .. } => burst(Matter::SPARKS, colours.spark.into(), 3, at, 7.0),
            Event::PropBroken { at, .. } => {
                burst(Matter::SPLINTERS, WOOD, 16, at, 5.0);
                dressing.add(Flipbook::puff(art, &cast.prop_crumbles, at, 1.0));
            }
            Event::BarrelReturned { at, .. } => {
                dressing.add(Flipbook::puff(art, &cast.drum_returns, at, 1.0))
            }
            Event::PlayerHurt { .. } => {
                burst(Matter::BLOOD, colours.blood.into(), 8, player, CHEST_HEIGHT);
                self.jolt.take(Jolt::shake(0.5));
                self.wounds.bite();
            }
            Event::PlayerHealed { .. } => {
                burst(Matter::GLITTER, colours.firefly.into(), 14, player, 6.0)
            }
            Event::PickedUp { loot: Loot::Money(_), at } => {
                burst(Matter::SPARKS, colours.gold.into(), 2, at, 6.0)
            }
            Event::WardHurt { at } => {
                burst(Matter::BLOOD, colours.blood.into(), 8, at, CHEST_HEIGHT)
            }
            Event::PickedUp { loot: Loot::Chest, at } | Event::Fetched { at } => {
                burst(Matter::GLITTER, colours.gold.into(), 30, at, 6.0)
            }
            Event::LevelUp { .. } | Event::Revived | Event::Home => {
                burst(Matter::BLAST, colours.gold.into(), 50, player, 4.0);
                let colour = colours.gold.into();
                self.fleeting.flashes.add(Flash {
                    place: player,
                    radius: 130.0,
                    colour,
                    seconds: 0.35,
                    blast: 0.0,
                });
            }
            Event::Fell => burst(Matter::DIRT, colours.dirt.into(), 24, player, 1.0),
            Event::PlayerRising => {
                burst(Matter::DIRT, colours.dirt.into(), 24, player, 1.0);
                dressing.add(Flipbook::puff(art, &cast.player_rises, player, 1.0));
            }
            Event::Horde { .. } => self.jolt.take(Jolt::shake(0.4)),
            Event::Dawn => self.jolt.take(Jolt::shake(1.2)),
            Event::Thrown { .. }
            | Event::NoGrenade
            | Event::GrenadeReady
            | Event::PickedUp { .. }
            | Event::GoalGiven
            | Event::GoalMet
            | Event::Gift
            | Event::LineShown
            | Event::WardLost
            | Event::CardsDealt
            | Event::Rerolled
            | Event::Banished
            | Event::Skipped
            | Event::CardPicked { .. }
            | Event::Bell { .. }
            | Event::Turned => {}
        }
    }

    fn count(&mut self, content: &Content, art: &Art, event: &Event, player: Vec2) {
        let overhead = player.extend(USUAL_HEIGHT + 1.0);
        match *event {
            Event::ZombieHit { at, serial, kind, damage, crit, .. } => {
                let head = at.extend(art.extent(&content.enemies[kind].look).y);
                let tally = if crit { Tally::Crit } else { Tally::Hit };
                self.numbers.add(Some(serial), head, damage, tally);
            }
            Event::PlayerHurt { damage, .. } => {
                self.numbers.add(None, overhead, damage, Tally::Hurt)
            }
            Event::PlayerHealed { amount } if amount >= 1.0 => {
                self.numbers.add(None, overhead, amount, Tally::Healed)
            }
            _ => {}
        }
    }

    fn explode(&mut self, content: &Content, art: &Art, at: Vec2, radius: f32, player: Vec2) {
        let (colours, size) = (&content.effects.colours, radius * BLAST_PICTURE);
        let still = Motion::Drifting { position: at.extend(-size), velocity: Vec3::Z * 12.0 };
        self.fleeting.attacks.add(Flipbook::new(art, &art.cast.explosion, still, size));
        self.fleeting.dressing.add(Flipbook::puff(art, &art.cast.explosion_smoke, at, size * 0.8));
        let colour = Colour::new(2.2, 1.2, 0.4);
        self.fleeting.flashes.add(Flash {
            place: at,
            radius: radius * 3.2,
            colour,
            seconds: 0.45,
            blast: radius,
        });
        self.particles.burst(Matter::BLAST, colours.ember.into(), 26, at.extend(4.0), Vec2::ZERO);
        self.particles.burst(
            Matter::SPLINTERS,
            colours.dirt.into(),
            16,
            at.extend(2.0),
            Vec2::ZERO,
        );
        self.jolt.take(Jolt::shake((1.1 - at.distance(player) / 220.0).max(0.1)));
        terrain::scorch(&mut self.ground, at, radius * 0.5);
        self.startle_crows(at);
    }

    fn kill(
        &mut self,
        content: &Content,
        art: &Art,
        (id, rank, serial): (EnemyId, Rank, u32),
        at: Vec2,
        push: Vec2,
    ) {
        let (kind, coat, size) = (&content.enemies[id], coat_of(serial), size_of(rank));
        let (body, push) = (art.corpse(id.index(), coat), push.normalize_or(Vec2::NEG_Y));
        self.fleeting.fell(art, &mut self.ground, Corpse { body, place: at, push, size });
        let chest = at.extend(CHEST_HEIGHT * size);
        self.particles.burst(Matter::BLOOD, blood_of(content, kind), kind.gibs, chest, push * 26.0);
        let splat =
            Motion::Drifting { position: at.extend(4.0), velocity: (push * 16.0).extend(0.0) };
        self.fleeting.dressing.add(Flipbook::new(art, &art.cast.blood, splat, 0.7 * size));
        if let Some(stain) = art.cast.stain {
            let picture = &art.pictures[art
                .cel(stain, self.dice.below(art.frame_count(stain)))
                .picture(self.dice.chance(0.5))];
            self.fleeting.remains.stain(&mut self.ground, picture, at + push * 3.0);
        }
        if kind.heavy {
            self.jolt.take(Jolt::shake(0.25 * size));
        }
    }

    fn startle_crows(&mut self, noise: Vec2) {
        self.caw = self.caw.or(self.crows.startle(noise, EARSHOT));
    }
}
