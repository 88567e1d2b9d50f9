use glam::Vec2;
use last_harvest::sim::Activity;
use last_harvest_platform::{Button, Stick};

use super::Shoot;
use crate::studio::{Studio, assert_near};

/// With one zombie picked, which faces the camera.
fn posing() -> (Shoot, Vec2) {
    let mut studio = Studio::new();
    let place = studio.raise("skinny", 0.0, 40.0);
    studio.change(|state| (state.zombies[0].facing, state.zombies[0].walk) = (Vec2::Y, 0.0));
    let mut shoot = Shoot::on("Pose", studio);
    shoot.press(Button::R2);
    (shoot, place)
}

fn marks(shoot: &Shoot, place: Vec2) -> bool {
    let (head, _) = shoot.studio.projection().to_screen(place.extend(16.0)).unwrap();
    shoot.photo.guides().marker.is_some_and(|marker| marker.distance(head) < 8.0)
}

#[test]
fn r2_goes_round_the_eight_nearest_where_the_camera_looks() {
    let mut studio = Studio::new();
    let mut places: Vec<_> = (0..10_u8)
        .rev()
        .map(|step| studio.raise("skinny", f32::from(step) * [7.0, -7.0][step as usize % 2], 40.0))
        .collect();
    places.reverse();
    studio.raise("gravedigger", 0.0, 20.0);
    studio.change(|state| state.zombies[10].activity = Activity::Tunnelling);
    let mut shoot = Shoot::on("Pose", studio);
    assert_eq!(shoot.photo.guides().marker, None);
    for index in [0, 1, 2, 3, 4, 5, 6, 7, 0] {
        shoot.press(Button::R2);
        assert!(marks(&shoot, places[index]), "{index}");
    }
}

#[test]
fn nobody_outside_the_picture_is_picked_and_the_camera_keeps_the_pad() {
    let mut studio = Studio::new();
    studio.raise("skinny", 0.0, -80.0);
    studio.raise("skinny", 120.0, 30.0);
    let mut shoot = Shoot::on("Pose", studio);
    assert_eq!((shoot.press(Button::R2), shoot.value().as_str()), (None, "Nobody"));
    shoot.hold(&[Button::Right], 1.0);
    assert_near(shoot.camera().heading, 1.5, 0.001);
}

#[test]
fn left_and_right_turn_it_instead_of_the_camera() {
    let (mut shoot, place) = posing();
    shoot.hold(&[Button::Right], 0.6);
    let (name, _, figure) = shoot.studio.shown_at(place)[0];
    assert_eq!((name, figure.scale.x, shoot.camera().heading), ("SKINNY_SIDE", 1.0, 0.0));
    shoot.hold(&[Button::Left], 1.8);
    assert_eq!(shoot.studio.names_at(place), ["SKINNY_BACK"]);
    shoot.push(Stick::Right, 1.0, 0.0, 0.1);
    assert_near(shoot.camera().heading, 0.15, 0.001);
}

#[test]
fn up_and_down_step_through_walk_hurt_flash_and_dead() {
    let (mut shoot, place) = posing();
    let widest = shoot.camera().field_of_view;
    for (button, value, sprite, frame) in [
        (Button::Up, "Walk 2", "SKINNY_FRONT", 1),
        (Button::Up, "Walk 3", "SKINNY_FRONT", 2),
        (Button::Up, "Hurt", "SKINNY_HURT", 0),
        (Button::Up, "Flash", "SKINNY_FLASH", 0),
        (Button::Up, "Dead", "", 0),
        (Button::Up, "Walk 1", "SKINNY_FRONT", 0),
        (Button::Down, "Dead", "", 0),
    ] {
        shoot.hold(&[button], 0.1);
        let (name, shown_frame, _) = shoot.studio.shown_at(place)[0];
        assert_eq!((shoot.value().as_str(), name, shown_frame), (value, sprite, frame));
    }
    assert_eq!(shoot.camera().field_of_view, widest);
}

#[test]
fn dead_it_lies_as_a_corpse_and_turns_where_it_lies() {
    let (mut shoot, place) = posing();
    shoot.press(Button::Down);
    let before = shoot.studio.shown_at(place)[0].2;
    let (art, kind) = (&shoot.studio.assets.art, shoot.studio.night.zombies[0].kind);
    assert!((0..8).any(|coat| art.corpse(kind.index(), coat).lying == before.model));
    shoot.hold(&[Button::Left], 0.4);
    let after = shoot.studio.shown_at(place)[0].2;
    assert_eq!((after.position, after.model), (place.extend(0.0), before.model));
    assert_near(after.yaw - before.yaw, 1.0, 0.001);
}

#[test]
fn a_picked_zombie_starts_standing_in_its_walk_and_keeps_its_pose() {
    let mut studio = Studio::new();
    let place = studio.raise("skinny", 0.0, 40.0);
    studio.raise("skinny", 30.0, 40.0);
    studio.change(|state| {
        let zombie = &mut state.zombies[0];
        (zombie.facing, zombie.since_hit) = (Vec2::Y, 0.0);
        zombie.activity = Activity::Climbing { progress: 0.5 };
    });
    let mut shoot = Shoot::on("Pose", studio);
    shoot.press(Button::R2);
    let (name, _, figure) = shoot.studio.shown_at(place)[0];
    assert_eq!((name, figure.position.z), ("SKINNY_FRONT", 0.0));
    for button in [Button::Down, Button::R2, Button::R2] {
        shoot.press(button);
    }
    assert_eq!(shoot.value(), "Dead");
    shoot.press(Button::L2);
    assert_eq!((shoot.studio.names_at(place), shoot.photo.guides().marker), (vec![""], None));
}
