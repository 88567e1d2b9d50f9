//! What each weapon's attack looks like.

use std::f32::consts::PI;

use glam::Vec2;

use super::CHEST_HEIGHT;
use crate::content::powerups::{Behaviour, Weapon};
use crate::content::sprite::TILE;
use crate::content::{Content, Effect, PowerupId};
use crate::raster::Colour;
use crate::sim::{Night, heading_of, thrusts};
use crate::view::fleeting::{Flash, Flipbook, Motion, Trace};
use crate::view::particles::Matter;
use crate::view::rig::Jolt;
use crate::view::{Art, View};

/// One burst of the burner is this many flames, one after another over so many seconds.
const FLAMES: u8 = 8;
const BURST_SECONDS: f32 = 0.2;

/// As in [`crate::sim::Event::Fired`].
#[derive(Clone, Copy)]
pub struct Swing {
    pub at: Vec2,
    pub direction: Vec2,
    pub reach: f32,
}

fn effect_of(content: &Content, weapon: PowerupId) -> Option<&Effect> {
    Some(&content.effects[content.powerups[weapon].weapon()?.effect?])
}

impl View {
    pub(super) fn attack(
        &mut self,
        content: &Content,
        art: &Art,
        night: &Night,
        id: PowerupId,
        swing: Swing,
    ) {
        let Some(weapon) = content.powerups[id].weapon() else { return };
        let Some(stats) = night.weapon_stats(content, id) else { return };
        self.feel(weapon, swing);
        let (Swing { at, direction, reach }, effect) = (swing, effect_of(content, id));
        let half_spread = stats.spread.to_radians() / 2.0;
        let (attacks, traces) = (&mut self.fleeting.attacks, &mut self.fleeting.traces);
        let mut play = |flipbook: &dyn Fn(&Effect) -> Flipbook| {
            if let Some(effect) = effect {
                attacks.add(flipbook(effect));
            }
        };
        use Behaviour::*;
        match weapon.does {
            Pistol | Shotgun | Rifle | Holster | Gun => {
                play(&|effect| {
                    Flipbook::new(art, effect, Motion::outwards(direction, 10.0, 10.0, 3.0), 0.9)
                });
            }
            Knife | Scythe | Blade => {
                let half_angle = if weapon.does == Blade { half_spread } else { PI };
                play(&|effect| {
                    let stand = content.sprites[effect.art].stand;
                    Flipbook::swing(stand, art, effect, direction, half_angle, reach)
                });
                traces.add(Trace::Cut { direction, half_angle, radius: reach });
            }
            Pitchfork => {
                for direction in thrusts(&stats, direction) {
                    play(&|effect| Flipbook::thrust(art, effect, direction, reach));
                    traces.add(Trace::Stab { direction, range: reach });
                }
            }
            Lantern => {
                play(&|effect| {
                    Flipbook::new(art, effect, Motion::outwards(direction, 8.0, reach, 3.0), 1.0)
                });
                traces.add(Trace::Pulse {
                    direction,
                    half_angle: night.half_view(content),
                    range: reach,
                });
            }
            Burner => {
                let Some(effect) = effect else { return };
                for flame in 0..FLAMES {
                    let turn = self.dice.between(-half_spread, half_spread) * 0.8;
                    let (from, to) =
                        (direction * 7.0, Vec2::from_angle(turn).rotate(direction) * reach);
                    let motion = Motion::Held {
                        from: from.extend(3.0),
                        to: to.extend(self.dice.between(1.0, 7.0)),
                        heading: heading_of(to),
                        sweep: 0.0,
                    };
                    let delay = BURST_SECONDS * f32::from(flame) / f32::from(FLAMES);
                    attacks.add_after(
                        delay,
                        Flipbook::new(art, effect, motion, self.dice.between(0.8, 1.3)).fading(),
                    );
                }
            }
            Crows => self.particles.burst(
                Matter::FEATHERS,
                Colour::splat(0.25),
                2,
                at.extend(CHEST_HEIGHT),
                Vec2::ZERO,
            ),
            Dog | Scarecrow => {
                let (dirt, place) = (content.effects.colours.dirt.into(), at + direction * reach);
                self.particles.burst(Matter::DIRT, dirt, 5, place.extend(1.0), Vec2::ZERO);
            }
            Tacks => self.particles.burst(
                Matter::DIRT,
                Colour::splat(1.3),
                6,
                at.extend(5.0),
                direction * 30.0,
            ),
            // What these throw or leave is in the night's state, or has events of its own.
            Zapper | Gas | Molotov | Flare | Lob => {}
        }
    }

    fn feel(&mut self, weapon: &Weapon, Swing { at, direction, .. }: Swing) {
        self.jolt.take(Jolt { kick: weapon.kick, punch: weapon.punch, shake: weapon.shake });
        if let Some(flash) = weapon.flash {
            self.fleeting.flashes.add(Flash {
                place: at + direction * 20.0,
                radius: flash.reach * TILE as f32,
                colour: Colour::from(flash.colour) * 0.4,
                seconds: flash.seconds.max(0.01),
                blast: 0.0,
            });
            self.startle_crows(at);
        }
    }

    pub(super) fn spark(
        &mut self,
        content: &Content,
        art: &Art,
        weapon: PowerupId,
        from: Vec2,
        to: Vec2,
    ) {
        self.fleeting.traces.add(Trace::Spark { from, to });
        if let Some(effect) = effect_of(content, weapon) {
            self.fleeting.attacks.add(Flipbook::still(art, effect, to.extend(CHEST_HEIGHT), 1.0));
        }
    }

    pub(super) fn land(
        &mut self,
        content: &Content,
        art: &Art,
        weapon: PowerupId,
        at: Vec2,
        radius: f32,
    ) {
        let is_lob =
            content.powerups[weapon].weapon().is_some_and(|lob| lob.does == Behaviour::Lob);
        if let Some(effect) = effect_of(content, weapon).filter(|_| is_lob) {
            let size = (radius / TILE as f32).max(1.0);
            self.fleeting.attacks.add(Flipbook::still(art, effect, at.extend(0.0), size));
        }
    }
}
