//! Bullets, throws and spit.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3};

use super::{flies_as, looping};
use crate::content::powerups::Landing;
use crate::content::sprite::Stand;
use crate::raster::{colour, with_opacity};
use crate::sim::{Missile, Night, heading_of};
use crate::view::stage::Stage;

/// A throw rises by this share of its length, and a little more.
const ARC: f32 = 0.14;
const SPIT_HEIGHT: f32 = 7.0;

pub fn draw(stage: &mut Stage, night: &Night) {
    draw_bullets(stage, night);
    draw_throws(stage, night);
    draw_spits(stage, night);
}

fn draw_bullets(stage: &mut Stage, night: &Night) {
    let cast = &stage.art.cast;
    for bullet in &night.bullets {
        let place = stage.moving(bullet.previous, bullet.at);
        let own = flies_as(stage, bullet.weapon);
        let on_map = looping(stage, own.unwrap_or(&cast.bullet), 0);
        stage.mark(on_map, place.extend(4.0), bullet.direction.x < 0.0);
        let effect = own.unwrap_or(&cast.bullet_3d);
        let lies_flat = matches!(stage.content.sprites[effect.art].stand, Stand::Slab { .. });
        let position = place.extend(if lies_flat { 2.0 } else { 5.0 });
        let Some(instance) =
            stage.stand_model(looping(stage, effect, 0).model(), position, 6.0, 1.0)
        else {
            continue;
        };
        instance.scale = Vec3::splat(0.8);
        if lies_flat {
            instance.yaw = heading_of(bullet.direction) - FRAC_PI_2;
        }
        if own.is_none() {
            instance.scale.y = 0.45;
        }
    }
}

fn draw_throws(stage: &mut Stage, night: &Night) {
    let grenade = &stage.art.cast.grenade;
    for thrown in &night.thrown {
        let share =
            thrown.previous_progress + (thrown.progress - thrown.previous_progress) * stage.between;
        let place = thrown.from.lerp(thrown.to, share);
        let peak = 8.0 + thrown.from.distance(thrown.to) * ARC;
        let position = place.extend(8.0 * (1.0 - share) + 4.0 * peak * share * (1.0 - share));
        let (effect, size, danger) = match thrown.missile {
            Missile::Grenade => (grenade, 0.8, Some(night.grenade_radius(stage.content))),
            Missile::Bomblet => (grenade, 0.5, None),
            Missile::Lobbed(landing, load) => {
                let danger = (landing == Landing::Blast).then(|| night.blast_radius(load.radius));
                (flies_as(stage, load.weapon).unwrap_or(grenade), 0.8, danger)
            }
        };
        if let Some(radius) = danger {
            stage.ring(thrown.to, radius, with_opacity(colour(0xff2e3c), 1.0));
        }
        if let Missile::Lobbed(Landing::Flare, _) = thrown.missile {
            stage.halo(position + Vec3::Z * 7.0, 10.0, colour(0xc04030));
        }
        let cel = looping(stage, effect, 0);
        stage.mark(cel, position, false);
        stage.shadow(place, 3.5);
        if let Some(instance) = stage.stand(cel, position, 1.0) {
            (instance.yaw, instance.scale) = (share * 14.0, Vec3::splat(size));
            instance.is_billboard = false;
        }
    }
}

/// Its shadow says where it is, and its tail which way it is going.
fn draw_spits(stage: &mut Stage, night: &Night) {
    let bile = colour(0xa6cc58);
    for (spit, phase) in night.spits.iter().zip(0..) {
        let place = stage.moving(spit.previous, spit.at);
        let position = place.extend(SPIT_HEIGHT.min(spit.range_left / 2.0));
        let cel = looping(stage, &stage.art.cast.spit, phase);
        for back in [4.0, 8.0, 12.0] {
            let (behind, strength) =
                (position - (spit.direction * back).extend(0.0), 1.0 - back / 16.0);
            stage.dot(behind.truncate() - Vec2::Y * position.z, 2, with_opacity(bile, strength));
            stage.halo(behind + Vec3::Z * 3.0, 3.5 * strength, bile * strength);
        }
        stage.mark(cel, position, false);
        stage.shadow(place, 3.5);
        stage.halo(position + Vec3::Z * 3.0, 7.0, bile * 0.45);
        if let Some(instance) = stage.stand(cel, position, 1.0) {
            instance.scale = Vec3::splat(0.85);
        }
    }
}
