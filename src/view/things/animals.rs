//! The player's crows and dogs.

use glam::Vec3;

use super::{looping, stays_as};
use crate::content::powerups::Behaviour;
use crate::sim::Night;
use crate::view::stage::Stage;

const CROW_HEIGHT: f32 = 5.0;

pub fn draw(stage: &mut Stage, night: &Night) {
    for (animal, phase) in night.animals.iter().zip(0..) {
        let Some(effect) = stays_as(stage, animal.weapon) else { continue };
        let does = stage.content.powerups[animal.weapon].weapon().map(|weapon| weapon.does);
        let flies = does == Some(Behaviour::Crows);
        let is_moving = flies || animal.at != animal.previous;
        let cel =
            if is_moving { looping(stage, effect, phase) } else { stage.art.cel(effect.art, 0) };
        let wave = |speed: f32| (stage.time * speed + 2.0 * phase as f32).sin();
        let height = match (flies, is_moving && animal.is_hunting) {
            (true, _) => CROW_HEIGHT + 1.5 * wave(5.0),
            (false, true) => 1.8 * wave(11.0).abs(),
            (false, false) => 0.0,
        };
        let place = stage.moving(animal.previous, animal.at);
        stage.mark(cel, place.extend(height), animal.facing.x < 0.0);
        stage.shadow(place, if flies { 3.0 } else { 5.0 });
        // The art is a side view that faces right.
        let across = animal.facing.dot(stage.view.right);
        let clear_of_player = (place.distance(stage.player) / 8.0).min(1.0);
        if let Some(instance) = stage.stand(cel, place.extend(height), 0.8) {
            instance.scale = Vec3::new(across.signum(), 0.6, 1.0) * 0.8;
            instance.opacity = clear_of_player;
        }
    }
}
