//! The player, as their card draws them.

use glam::Vec2;

use super::figure::{Figure, NO_HAND, Stance, draw_mound};
use super::noise::ease;
use super::stage::Stage;
use crate::raster::direction;
use crate::sim::{Night, Outcome};

/// Brighter than the lantern makes anyone else.
const LIGHT: f32 = 1.12;
/// The opacity of a player who is too tall for the camera to see over.
const SEEN_THROUGH: f32 = 0.6;
/// They are that when they reach this share of the eye's height.
const TOO_TALL: f32 = 0.55;

/// `is_steering` if someone needs to see past them.
pub fn draw(stage: &mut Stage, night: &Night, heading: f32, is_steering: bool) {
    let (player, content, art) = (&night.player, stage.content, stage.art);
    let (card, ahead, velocity) =
        (night.player_card(content), direction(heading), player.velocity());
    let sidestep = ahead.perp() * velocity.dot(ahead.perp()).clamp(-40.0, 40.0) / 50.0;
    let mut figure = Figure::new(&card.look, stage.player, (ahead + sidestep).normalize());
    figure.least_light = LIGHT;
    let (is_home, fall) = (night.outcome() == Some(Outcome::Home), night.fall());
    if fall.is_some_and(|fall| fall.risen > 0.0) {
        figure.look = &content.enemies[content.enemies.last].look;
    }
    if is_home {
        figure.heading = Vec2::Y;
    } else if velocity != Vec2::ZERO {
        figure.stance = Stance::walking(art, figure.look, player.walk);
    }
    let size = figure.size(art);
    match fall {
        Some(fall) if fall.risen > 0.0 => {
            figure.sink(art, 1.0 - ease(fall.risen));
            if fall.risen < 1.0 {
                draw_mound(stage, stage.player, NO_HAND, size.x);
            }
        }
        Some(fall) => {
            figure.stance = Stance::Hurt;
            figure.sink(art, 0.2 * fall.toppled + 0.85 * ease(fall.sunk));
            draw_mound(stage, stage.player, NO_HAND * fall.sunk, size.x);
        }
        None => {
            figure.stance = figure.stance.unless_hit(player.since_hurt, stage.flashes);
            figure.belt = (player.grenades > 0 && !night.is_day()).then_some(&card.belt);
            if is_steering && size.y > stage.view.eye.z * TOO_TALL {
                figure.opacity = SEEN_THROUGH;
            }
        }
    }
    figure.draw(stage);
}
