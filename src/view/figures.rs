//! The dead, in all that they do.

use glam::{Vec2, Vec3};

use super::figure::{Figure, HURT_UNTIL, NO_HAND, Stance, draw_mound};
use super::noise::{ease, noise, waver};
use super::stage::Stage;
use super::throng::Throng;
use crate::raster::{Colour, Glow, colour, with_opacity};
use crate::sim::{Activity, Night, Rank, Zombie};

/// However dark it is, the dead are lit this much, so that they can be seen coming.
const LEAST_LIGHT: f32 = 0.62;
/// What is left of a zombie that stands between the camera and the player.
const GHOST: f32 = 0.36;
/// One that stoops out of the way keeps this much of its height, and leaves the player in view
/// from this high up.
const STOOPED: f32 = 0.6;
const WAIST: f32 = 6.0;
/// The light that those nearer than the player lose, which frames the player in a crush.
const BACKLIT: f32 = 0.15;
/// In the tightest crowd: how high one may climb, and how much lower one stoops.
const CLIMB: f32 = 9.0;
const TRODDEN: f32 = 5.0;
/// When more than this are hit at once, their flash and hurt frames would merge into one blot that
/// hides the player, so they are only tinted.
const FEW: usize = 5;
/// A figure cannot tilt, so a charger leans by crouching and a spitter swells.
const CROUCH: Vec2 = Vec2::new(1.1, 0.84);
const SWELL: Vec2 = Vec2::new(0.24, 0.12);
const THREAT: Colour = colour(0xff2e3c);
const BILE: Colour = colour(0xa6f040);

pub fn size_of(rank: Rank) -> f32 {
    match rank {
        Rank::Common => 1.0,
        Rank::Leader => 1.25,
        Rank::Harvester => 2.0,
    }
}

/// Neighbours in a horde have neighbouring serials, and should not dress in turn.
pub fn coat_of(serial: u32) -> usize {
    (noise(serial.cast_signed(), 0) * 840.0) as usize
}

/// Gives how many are in the main view.
pub fn draw_zombies(stage: &mut Stage, night: &Night) -> usize {
    let hides = |zombie: &Zombie| way_past(stage, zombie, zombie.at).faded;
    let ghost = ghost_opacity(night.zombies.iter().map(hides).sum());
    let throng = Throng::of(night);
    let is_massacre = night.zombies.iter().filter(|it| it.since_hit < HURT_UNTIL).count() > FEW;
    let draw = |zombie: &&Zombie| {
        let Some(mut figure) = act(stage, zombie) else { return false };
        if is_massacre && zombie.since_hit < HURT_UNTIL {
            let is_white = figure.stance == Stance::Flash;
            figure.tint *= if is_white { Colour::splat(1.6) } else { Colour::new(1.5, 0.7, 0.65) };
            figure.stance = Stance::walking(stage.art, figure.look, zombie.walk);
        }
        make_way(stage, zombie, &mut figure, ghost, throng.at(zombie.at));
        figure.draw(stage)
    };
    night.zombies.iter().filter(draw).count()
}

/// For each of so many zombies before the player, who must show through all of them together.
fn ghost_opacity(in_the_way: f32) -> f32 {
    GHOST / in_the_way.max(1.0)
}

/// Standing still, in its own coat, size and tint.
pub fn figure_of<'a>(stage: &Stage<'a>, zombie: &Zombie) -> Figure<'a> {
    let (least_light, tint) = match zombie.rank {
        _ if zombie.burn.is_some() => (0.8, Colour::new(1.4, 0.95, 0.6)),
        Rank::Common if zombie.is_slowed() => (0.7, Colour::new(0.75, 0.95, 1.35)),
        Rank::Common => (LEAST_LIGHT, Colour::splat(1.15)),
        Rank::Leader => (0.8, Colour::new(1.6, 1.3, 0.6)),
        Rank::Harvester => (0.9, Colour::new(1.4, 0.5, 0.45)),
    };
    let (look, place) =
        (&stage.content.enemies[zombie.kind].look, stage.moving(zombie.previous, zombie.at));
    Figure {
        coat: coat_of(zombie.serial),
        scale: Vec2::splat(size_of(zombie.rank)),
        least_light,
        tint,
        ..Figure::new(look, place, zombie.facing)
    }
}

/// Draws the dust and earth of what it is doing, and gives its figure unless it is under the ground.
pub fn act<'a>(stage: &mut Stage<'a>, zombie: &Zombie) -> Option<Figure<'a>> {
    let (art, mut figure) = (stage.art, figure_of(stage, zombie));
    let place = figure.position.truncate();
    let beat = |rate: f32| (stage.time * rate + noise(zombie.serial.cast_signed(), 1)).fract();
    match zombie.activity {
        Activity::Churning { progress } => {
            draw_mound(stage, place, progress, figure.size(art).x);
            return None;
        }
        Activity::Tunnelling => {
            draw_mound(stage, place, NO_HAND * beat(4.0), figure.size(art).x);
            draw_dust(stage, zombie, place);
            // Tells it from the harmless hole of one that is rising.
            stage.halo(place.extend(3.0), 9.0, THREAT * 0.45);
            stage.ring(place, 9.0, with_opacity(THREAT, 0.9));
            return None;
        }
        Activity::Climbing { progress } => {
            draw_mound(stage, place, NO_HAND * (1.0 - progress.powi(3)), figure.size(art).x);
            figure.sink(art, 1.0 - ease(progress));
        }
        Activity::Digging { progress } => {
            draw_mound(stage, place, NO_HAND * (progress * 2.0).min(1.0), figure.size(art).x);
            figure.sink(art, ease(progress));
        }
        Activity::Charging => {
            figure.scale *= CROUCH;
            figure.position += (zombie.facing * 2.0).extend(1.5 * beat(6.0));
            draw_dust(stage, zombie, place);
        }
        Activity::Spitting { progress } => wind_up(stage, &mut figure, progress),
        // Lunging at its meal.
        Activity::Biting | Activity::Chewing => figure.position.z = 2.0 * beat(3.0).min(0.6),
        Activity::Walking | Activity::Staggered { .. } => {}
    }
    figure.stance =
        Stance::walking(art, figure.look, zombie.walk).unless_hit(zombie.since_hit, stage.flashes);
    Some(figure)
}

/// `ghost` is its opacity if it hides the player, and `packed` is as `Throng::at`.
fn make_way(stage: &Stage, zombie: &Zombie, figure: &mut Figure, ghost: f32, packed: f32) {
    let WayPast { stoop, faded, backlit } = way_past(stage, zombie, figure.position.truncate());
    figure.turns = false;
    figure.scale.y *= stoop;
    figure.opacity = 1.0 - (1.0 - ghost) * faded;
    figure.tint *= 1.0 - BACKLIT * backlit;
    if packed > 0.0 && figure.position.z >= 0.0 {
        let voice = zombie.serial.cast_signed();
        let urge = waver(stage.time * 0.7 + noise(voice, 2), voice).max(0.0);
        let trodden = TRODDEN * (1.0 - stoop) / (1.0 - STOOPED);
        figure.position.z += packed * (CLIMB * urge * urge * (1.0 - backlit) - trodden);
    }
}

/// How a zombie that is nearer the camera than the player lets them be seen.
struct WayPast {
    /// The share of its height that it keeps.
    stoop: f32,
    /// Each from 0 to 1. Only one that is too tall to stoop fades.
    faded: f32,
    backlit: f32,
}

fn way_past(stage: &Stage, zombie: &Zombie, place: Vec2) -> WayPast {
    let player = stage.view.to_view(stage.player);
    let offset = player - stage.view.to_view(place);
    if offset.y <= 0.0
        || matches!(zombie.activity, Activity::Churning { .. } | Activity::Tunnelling)
    {
        return WayPast { stoop: 1.0, faded: 0.0, backlit: 0.0 };
    }
    let size = stage.art.extent(&stage.content.enemies[zombie.kind].look) * size_of(zombie.rank);
    let in_line = ((size.x / 2.0 + 7.0 - offset.x.abs()).min(offset.y) / 4.0).clamp(0.0, 1.0);
    let line_of_sight = WAIST + (stage.view.eye.z - WAIST) * offset.y / player.y.max(1.0);
    let stoop = (line_of_sight / size.y).clamp(STOOPED, 1.0);
    let too_tall = ((size.y * stoop - line_of_sight - 3.5) / 2.0).clamp(0.0, 1.0);
    WayPast {
        stoop: 1.0 - (1.0 - stoop) * in_line,
        faded: too_tall * in_line,
        backlit: (offset.y / 4.0).min(1.0),
    }
}

/// Swells, turns green and gathers a light at its mouth, while a ring closes on it on the map.
fn wind_up(stage: &mut Stage, figure: &mut Figure, progress: f32) {
    let (strain, place) = (progress * progress, figure.position.truncate());
    figure.scale *= 1.0 + SWELL * strain;
    figure.tint *= Colour::ONE.lerp(BILE * 1.5, 0.6 * strain);
    figure.least_light = figure.least_light.max(progress);
    let mouth = (place + figure.heading * 4.0).extend(figure.size(stage.art).y * 0.6);
    stage.halo(mouth, 2.0 + 7.0 * strain, BILE * 0.55 * strain);
    stage.ring(place - Vec2::Y * 5.0, 18.0 - 9.0 * progress, with_opacity(BILE, strain));
}

/// Puffs that rise and thin behind it.
fn draw_dust(stage: &mut Stage, zombie: &Zombie, place: Vec2) {
    const PUFFS: i32 = 5;
    const DUST: Colour = colour(0xc8a878);
    for puff in 0..PUFFS {
        let age = (stage.time * 2.2 + puff as f32 / PUFFS as f32).fract();
        let aside = (noise(zombie.serial.cast_signed(), puff) - 0.5) * 10.0;
        let at = place - zombie.facing * (4.0 + 16.0 * age) + zombie.facing.perp() * aside;
        let opacity = 0.8 * (1.0 - age);
        stage.dot(at - Vec2::Y * 3.0 * age, 2, with_opacity(DUST, opacity));
        if stage.view.may_see(at, 0.0) && stage.view.to_view(at).y > 30.0 {
            stage.scene.glows.push(Glow {
                position: Vec3::new(at.x, at.y, 1.5 + 5.0 * age),
                half_size: Vec2::splat(0.9 + 1.3 * age),
                pixel: with_opacity(DUST * 0.8, opacity * stage.scene.clearness_at(at)),
                soft: false,
            });
        }
    }
}

/// Lights the ground, and rings the map, round whoever leads a horde, and round the Harvester.
pub fn mark_champions(stage: &mut Stage, night: &Night) {
    for zombie in &night.zombies {
        let mut mark = |radius: f32, colour| {
            stage.light(zombie.at, radius, colour);
            stage.ring(zombie.at - Vec2::Y * 5.0, radius / 4.0, with_opacity(colour, 1.0));
        };
        match zombie.rank {
            Rank::Common => {}
            Rank::Leader => mark(44.0, Colour::new(0.9, 0.65, 0.15)),
            Rank::Harvester => {
                mark(80.0, Colour::new(1.0, 0.1, 0.12));
                stage.pin_to_map(stage.art.marks.skull, zombie.at - Vec2::Y * 26.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_player_shows_through_any_number_of_ghosts() {
        for count in [1, 2, 5, 40] {
            let let_through = (1.0 - ghost_opacity(count as f32)).powi(count);
            assert!((0.6..0.75).contains(&let_through), "{let_through} through {count}");
        }
    }
}
