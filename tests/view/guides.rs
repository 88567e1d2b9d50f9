//! The camera, the comfort settings, the grenade's cursor and the arrows.

use glam::Vec2;
use last_harvest::content::Files;
use last_harvest::sim::{Event, Loot, Pickup, Setup};
use last_harvest::view::{Comfort, Mount};

use crate::studio::{Studio, assert_near};

#[test]
fn a_wide_screen_shows_more_to_the_sides_and_as_much_above_and_below() {
    let mut studio = Studio::new();
    let [narrow, wide] = [(1024, 768), (1920, 1080)].map(|size| {
        studio.size = size;
        studio.compose();
        let view = studio.projection();
        (view.edge_slope(), view.height as f32 / view.focal)
    });
    assert_near(wide.0 / narrow.0, 4.0 / 3.0, 0.001);
    assert_near(wide.1, narrow.1, 0.001);
}

#[test]
fn a_mount_can_stand_the_player_to_one_side() {
    let mut studio = Studio::new();
    studio.view.mount = Mount { aside: 0.5, ..Mount::PORTRAIT };
    studio.compose();
    let (pixel, _) = studio.projection().to_screen(studio.spot(0.0, 0.0).extend(0.0)).unwrap();
    assert_near(pixel.x, 480.0, 0.5);
}

/// Just after a bite and a blast.
fn shaken(comfort: Comfort) -> Studio {
    let mut studio = Studio::new();
    let blast = studio.spot(0.0, 100.0);
    let mut stage = studio.night.stage(&studio.assets.content);
    stage.hurt_player(1.0);
    stage.explode(blast);
    studio.view.comfort = comfort;
    studio.react();
    studio.compose();
    studio
}

#[test]
fn the_shake_setting_scales_the_jolt() {
    let [none, half, full] = [0.0, 0.5, 1.0]
        .map(|shake| shaken(Comfort { shake, ..Comfort::default() }).view.scene.camera.eye.z);
    assert_eq!(none, Mount::PLAY.height);
    assert!((full - none).abs() > 0.1);
    assert_near(half, none.midpoint(full), 0.001);
}

#[test]
fn without_flashes_nothing_blinks_white_or_red() {
    let mut calm = Studio::new();
    calm.compose();
    let [on, off] = [true, false].map(|flashes| shaken(Comfort { flashes, ..Comfort::default() }));
    let player = calm.spot(0.0, 0.0);
    assert!(on.names_at(player).contains(&"PLAYER_FLASH"));
    assert!(off.names_at(player).contains(&"PLAYER_HURT"));
    let light = |studio: &Studio| (studio.view.scene.air.ambient, studio.view.scene.lights.len());
    assert!(light(&on).0 != light(&calm).0 && light(&on).1 > light(&calm).1);
    assert_eq!(light(&off), light(&calm));
}

#[test]
fn the_cursors_ring_is_as_wide_as_the_blast_on_both_screens() {
    let setup = Setup { kit: Some(vec![("bigger_blast".into(), 2)]), ..Setup::default() };
    let mut studio = Studio::with(&Files::base(), &setup);
    let place = studio.spot(0.0, 40.0);
    studio.night.stage(&studio.assets.content).explode(place + 300.0);
    let blast = studio.night.events().iter().find_map(|event| match *event {
        Event::Explosion { radius, .. } => Some(radius),
        _ => None,
    });
    let radius = blast.unwrap();
    assert!(radius > studio.assets.content.tuning.grenade.radius + 4.0);

    let [_, on_map] = studio.altered_by(|studio| studio.view.aim = Some(place));
    let [least, most] = on_map.unwrap().map(|pixel| studio.view.on_farm(pixel) - place);
    assert!(least.abs_diff_eq(Vec2::splat(-radius), 3.0), "{least}");
    assert!(most.abs_diff_eq(Vec2::splat(radius), 3.0), "{most}");
    let places = studio.view.scene.instances.iter().map(|bar| bar.position.truncate());
    assert!(places.filter(|bar| (bar.distance(place) - radius).abs() < 0.1).count() >= 16);
}

#[test]
fn a_point_is_kept_on_the_map_that_is_shown() {
    let mut studio = Studio::new();
    studio.compose();
    let (view, near) = (&studio.view, studio.spot(30.0, 30.0));
    assert_eq!(view.clamp_to_map(near), near);
    assert_eq!(view.on_map(view.clamp_to_map(Vec2::new(-1e4, 1e4))), Vec2::new(20.0, 460.0));
}

/// The middle of what a chest adds to each screen, as shares of it.
fn chest_shows_at(right: f32, ahead: f32) -> [Vec2; 2] {
    let mut studio = Studio::new();
    let at = studio.spot(right, ahead);
    let chest = Pickup { loot: Loot::Chest, at, previous: at, dropped: 0, speed: 0.0 };
    let altered = studio.altered_by(|studio| studio.change(|state| state.pickups.push(chest)));
    altered.map(|corners| corners.map(|[a, b]| a.midpoint(b)).unwrap() / Vec2::new(640.0, 480.0))
}

#[test]
fn a_chest_out_of_sight_is_pointed_to_from_the_edge_of_both_screens() {
    for (right, ahead, side) in [
        (0.0, 350.0, Vec2::NEG_Y),
        (0.0, -350.0, Vec2::Y),
        (350.0, 0.0, Vec2::X),
        (-350.0, 0.0, Vec2::NEG_X),
    ] {
        for place in chest_shows_at(right, ahead) {
            assert!((place - 0.5).dot(side) > 0.22, "{place} for {side}");
            assert_near((place - 0.5).dot(side.perp()), 0.0, 0.02);
        }
    }
}

#[test]
fn home_is_pointed_to_from_thirty_seconds_before_dawn() {
    let length = Studio::new().assets.content.tuning.night.length;
    for (seconds_left, is_shown) in [(31.0, false), (29.0, true)] {
        let setup = Setup { clock: length - seconds_left, ..Setup::default() };
        let mut studio = Studio::with(&Files::base(), &setup);
        let behind = studio.spot(0.0, -350.0);
        let altered = studio.altered_by(|studio| studio.change(|state| state.farm.home = behind));
        assert_eq!(altered.map(|corners| corners.is_some()), [is_shown; 2]);
    }
}
