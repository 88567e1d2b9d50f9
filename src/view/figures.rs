//! The farmer and the dead.

use glam::{Vec2, Vec3};

use super::art::{Art, Cel};
use super::noise::{ease, noise};
use super::stage::Stage;
use crate::content::Look;
use crate::raster::{Colour, direction, with_opacity};
use crate::sim::{Activity, Night, Outcome, Rank, Zombie};

/// Seconds after a hit for which the flash frame shows, and then the hurt frame.
const FLASH_UNTIL: f32 = 0.08;
const HURT_UNTIL: f32 = 0.18;
const FIGURE_HEIGHT: f32 = 16.0;
/// However dark it is, the dead are lit this much, so that they can be seen coming.
const LEAST_LIGHT: f32 = 0.5;
/// What is left of a zombie that stands between the camera and the player.
const GHOST: f32 = 0.36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Facing {
    Front,
    Side,
    Back,
}

/// Which way a figure shows to someone looking along `line_of_sight`, and whether it is mirrored.
fn facing(heading: Vec2, line_of_sight: Vec2) -> (Facing, bool) {
    match heading.dot(line_of_sight) {
        ..-0.45 => (Facing::Front, false),
        0.6.. => (Facing::Back, false),
        _ => (Facing::Side, heading.dot(line_of_sight.perp()) < 0.0),
    }
}

struct Figure<'a> {
    look: &'a Look,
    coat: usize,
    position: Vec3,
    heading: Vec2,
    /// Frames walked, or `None` when standing still.
    walk: Option<f32>,
    since_hit: f32,
}

impl Figure<'_> {
    fn cel(&self, art: &Art, facing: Facing) -> Cel {
        let (sprite, frame) = match self.since_hit {
            ..FLASH_UNTIL => (self.look.flash, facing as usize),
            FLASH_UNTIL..HURT_UNTIL => (self.look.hurt, facing as usize),
            _ => {
                let (sprite, step) =
                    (self.look.walk[facing as usize], self.walk.unwrap_or(0.0) as usize);
                // Of three frames, the first is the stance that comes between the two strides.
                (sprite, if art.frame_count(sprite) == 3 { [0, 1, 0, 2][step % 4] } else { step })
            }
        };
        art.cel_in_coat(sprite, frame, self.coat)
    }

    /// Gives the way that it shows in the main view, if it is there.
    fn draw(
        &self,
        stage: &mut Stage,
        size: f32,
        least_light: f32,
        tint: Colour,
        opacity: f32,
    ) -> Option<Facing> {
        let place = self.position.truncate();
        let (from_above, mirrored) = facing(self.heading, Vec2::NEG_Y);
        if let Some(blit) = stage.mark(self.cel(stage.art, from_above), self.position, mirrored) {
            blit.size.y += self.position.z.min(0.0) as i32;
            blit.tint = with_opacity(tint / tint.max_element(), 1.0);
        }
        if !stage.view.may_see(place, 10.0 * size) {
            return None;
        }
        let line_of_sight = (place - stage.view.eye.truncate()).normalize_or(stage.view.forward);
        let (facing, mirrored) = facing(self.heading, line_of_sight);
        // Turning part of the way to its true heading shows that it is a solid.
        let across = self.heading.dot(stage.view.right);
        let turn = [-0.4 * across, 0.0, 0.4 * across][facing as usize];
        stage.shadow(place, 6.0 * size);
        let instance = stage.stand(self.cel(stage.art, facing), self.position, least_light)?;
        instance.scale = Vec3::new(if mirrored { -size } else { size }, size, size);
        (instance.yaw, instance.tint, instance.opacity) = (instance.yaw + turn, tint, opacity);
        Some(facing)
    }
}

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
    let hides = |zombie: &Zombie| hides_player(stage, zombie.at, size_of(zombie.rank));
    let ghost = ghost_opacity(night.zombies.iter().map(hides).sum());
    night.zombies.iter().filter(|zombie| draw_zombie(stage, zombie, ghost)).count()
}

/// For each of so many zombies before the player, who must show through all of them together.
fn ghost_opacity(in_the_way: f32) -> f32 {
    GHOST / in_the_way.max(1.0)
}

fn draw_zombie(stage: &mut Stage, zombie: &Zombie, ghost: f32) -> bool {
    let (place, size) = (stage.moving(zombie.previous, zombie.at), size_of(zombie.rank));
    let height = match zombie.activity {
        Activity::Churning { progress } => {
            draw_mound(stage, place, progress, size);
            return false;
        }
        Activity::Climbing { progress } => {
            draw_mound(stage, place, 1.0 - progress * progress * progress, size);
            (ease(progress) - 1.0) * FIGURE_HEIGHT * size
        }
        // Lunging at its meal.
        Activity::Biting | Activity::Chewing => {
            2.0 * (stage.time * 3.0 + noise(zombie.serial.cast_signed(), 1)).fract().min(0.6)
        }
        _ => 0.0,
    };
    let (least_light, tint) = match zombie.rank {
        _ if zombie.burn.is_some() => (0.8, Colour::new(1.4, 0.95, 0.6)),
        Rank::Common => (LEAST_LIGHT, Colour::ONE),
        Rank::Leader => (0.8, Colour::new(1.6, 1.3, 0.6)),
        Rank::Harvester => (0.9, Colour::new(1.4, 0.5, 0.45)),
    };
    let figure = Figure {
        look: &stage.content.enemies[zombie.kind].look,
        coat: coat_of(zombie.serial),
        position: place.extend(height),
        heading: zombie.facing,
        walk: Some(zombie.walk),
        since_hit: zombie.since_hit,
    };
    let opacity = 1.0 - (1.0 - ghost) * hides_player(stage, place, size);
    figure.draw(stage, size, least_light, tint, opacity).is_some()
        && stage.view.sees(place, FIGURE_HEIGHT * size)
}

/// From 0 to 1, as a figure comes between the camera and the player.
fn hides_player(stage: &Stage, place: Vec2, size: f32) -> f32 {
    let offset = stage.view.to_view(stage.player) - stage.view.to_view(place);
    let inside =
        (8.0 * size + 3.0 - offset.x.abs()).min(offset.y).min(22.0 * size * size - offset.y);
    (inside / 3.0).clamp(0.0, 1.0)
}

fn draw_mound(stage: &mut Stage, place: Vec2, grown: f32, size: f32) {
    let frames = stage.art.frame_count(stage.art.cast.mound.art);
    let cel =
        stage.art.cel(stage.art.cast.mound.art, ((grown * frames as f32) as usize).min(frames - 1));
    stage.mark(cel, (place + Vec2::Y * 3.0).extend(0.0), false);
    if let Some(instance) = stage.stand(cel, place.extend(0.0), 0.0) {
        (instance.yaw, instance.scale) = (0.0, Vec3::splat(size));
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
            Rank::Harvester => mark(80.0, Colour::new(1.0, 0.1, 0.12)),
        }
    }
}

pub fn draw_player(stage: &mut Stage, night: &Night, heading: f32) {
    let (player, content) = (&night.player, stage.content);
    let (ahead, velocity) = (direction(heading), player.velocity());
    let mut figure = Figure {
        look: &content.farmer,
        coat: 0,
        position: stage.player.extend(0.0),
        // Leaning into a sidestep.
        heading: (ahead + ahead.perp() * velocity.dot(ahead.perp()).clamp(-40.0, 40.0) / 50.0)
            .normalize(),
        walk: (velocity != Vec2::ZERO).then_some(player.walk),
        since_hit: player.since_hurt,
    };
    if night.outcome() == Some(Outcome::Home) {
        (figure.heading, figure.walk) = (Vec2::Y, None);
    }
    let fall = night.fall();
    match fall {
        Some(fall) if fall.risen > 0.0 => {
            figure.look = &content.enemies[content.enemies.last].look;
            figure.position.z = (ease(fall.risen) - 1.0) * FIGURE_HEIGHT;
            if fall.risen < 1.0 {
                draw_mound(stage, stage.player, 1.0, 1.0);
            }
        }
        Some(fall) => {
            figure.since_hit = FLASH_UNTIL;
            figure.position.z = -(0.2 * fall.toppled + 0.85 * ease(fall.sunk)) * FIGURE_HEIGHT;
            draw_mound(stage, stage.player, fall.sunk, 1.0);
        }
        None => {}
    }
    let shown = figure.draw(stage, 1.0, 1.0, Colour::ONE, 1.0);
    if let (Some(Facing::Back), None, Some(grenade)) = (shown, fall, stage.art.cast.worn_grenade) {
        for slot in 0..player.grenades.min(3) {
            let belt = stage.player + stage.view.right * (3.0 - 2.2 * slot as f32)
                - stage.view.forward * 2.2;
            if let Some(instance) = stage.stand(stage.art.cel(grenade, 0), belt.extend(3.2), 0.9) {
                instance.scale = Vec3::new(0.6, 0.3, 0.6);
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

    #[test]
    fn a_figure_shows_the_side_that_faces_the_eye() {
        let looking_north = |heading| facing(heading, Vec2::NEG_Y);
        assert_eq!(looking_north(Vec2::Y), (Facing::Front, false));
        assert_eq!(looking_north(Vec2::NEG_Y), (Facing::Back, false));
        assert_eq!(looking_north(Vec2::X), (Facing::Side, false));
        assert_eq!(looking_north(Vec2::NEG_X), (Facing::Side, true));
    }
}
