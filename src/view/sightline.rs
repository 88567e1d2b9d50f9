//! Whether a prop is in the camera's way, and how much of it to show if so.

use glam::{Vec2, Vec3};

use crate::content::sprite::TILE;
use crate::raster::{Model, Projection};

/// What is left of something that hides the player.
const GHOST: f32 = 0.28;
/// The same for what is so tall that a ghost of it would smear the picture from top to bottom.
const FAINT: f32 = 0.08;
/// Something that rises to within this of the eye's height can fill the view.
const LOOMS_WITHIN: f32 = 16.0;
/// Nearer the eye than the first of these it goes altogether; than the second, it is a ghost.
const TOO_NEAR: [f32; 2] = [3.0, 12.0];
/// Even as a ghost, something wider than this and nearer than this would grey the whole picture.
const WALL: f32 = 48.0;
/// Lines of sight end on the player's knees, left, middle and right. Those are inside the box that
/// the player walks in, so a wall that they brush along never hides them.
const KNEES: [f32; 3] = [-3.0, 0.0, 3.0];
const KNEE_HEIGHT: f32 = 4.0;
const STEPS: u8 = 32;

/// For a model that stands, unturned, at `position`.
pub fn opacity(model: &Model, position: Vec3, view: &Projection, player: Vec2) -> f32 {
    let (eye, player) = (view.eye - position, player - position.truncate());
    let (least, most) = model.bounds();
    let gap = |point: Vec2| point.distance(point.clamp(least.truncate(), most.truncate()));
    if gap(eye.truncate().midpoint(player)) > eye.truncate().distance(player) / 2.0 + TOO_NEAR[1] {
        return 1.0;
    }
    let looms = most.z > eye.z - LOOMS_WITHIN;
    if looms && gap(eye.truncate()) < TOO_NEAR[0] {
        return 0.0;
    }
    // Lines slip in and out between stalks and rails, so anything small counts as its whole box.
    let is_small = (most - least).truncate().max_element() <= TILE as f32;
    let height_at = |point| {
        if is_small { (gap(point) == 0.0).then_some(most.z) } else { model.height_at(point) }
    };
    let is_blocked = |knee: f32| {
        let knee = (player + view.right * knee).extend(KNEE_HEIGHT - position.z);
        let mut line = (0..STEPS).map(|step| eye.lerp(knee, f32::from(step) / f32::from(STEPS)));
        line.any(|point| height_at(point.truncate()).is_some_and(|height| height > point.z))
    };
    let fills_view = looms && (most - least).x > WALL && gap(eye.truncate()) < WALL;
    match KNEES.into_iter().any(is_blocked) {
        true if fills_view => 0.0,
        true if looms => FAINT,
        true => GHOST,
        false if looms && gap(eye.truncate()) < TOO_NEAR[1] => FAINT,
        false => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Content;
    use crate::view::Art;
    use crate::view::rig::{self, Jolt, Mount};

    #[test]
    fn only_what_is_in_the_way_fades() {
        let content = Content::base().unwrap();
        let art = Art::new(&content).unwrap();
        let camera = rig::camera(Mount::PLAY, Vec2::ZERO, 0.0, Jolt::default(), 0.0);
        let view = Projection::new(&camera, (1024, 768));
        // The player is at the origin, facing north. Each place is of the box's north-west corner.
        for (name, west, north, expected, why) in [
            ("HOUSE", -48.0, 20.0, 0.0, "round the camera"),
            ("HOUSE", -60.0, 4.0, 0.0, "between the two"),
            ("HOUSE", -48.0, -51.0, 1.0, "ahead"),
            ("HOUSE", 4.0, -30.0, 1.0, "alongside the player"),
            ("HOUSE", 6.0, 30.0, FAINT, "alongside the camera"),
            ("BUSHES", -1.0, -42.0, 1.0, "ahead, with the player in a corner of its box"),
            ("TALL_TREE", -8.0, 20.0, FAINT, "between the two"),
            ("TALL_TREE", -8.0, -19.0, 1.0, "ahead"),
            ("BARREL", -6.0, 4.0, GHOST, "at the player's heels"),
            ("BARREL", -6.0, 36.0, 1.0, "below the line of sight"),
        ] {
            let model = &art.models[art.cel(content.sprites.find(name).unwrap(), 0).model()];
            let position = (Vec2::new(west, north) - model.bounds().0.truncate()).extend(0.0);
            assert_eq!(opacity(model, position, &view, Vec2::ZERO), expected, "{name} {why}");
        }
    }
}
