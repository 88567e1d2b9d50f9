use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::sim::geometry::wrapped;

#[test]
fn walking_follows_the_heading_and_a_diagonal_is_no_faster() {
    let mut scene = Scene::new(kit(&[]));
    let start = scene.player.at;
    scene.hold(1.0, walking(1.0, 0.0));
    scene.hold(1.0, walking(0.0, 1.0));
    assert_near(scene.player.at.distance(start + Vec2::new(48.0, -48.0)), 0.0, 0.01);
    scene.stage().place_player(start, FRAC_PI_2);
    scene.hold(1.0, walking(1.0, 1.0));
    assert_near(scene.player.at.distance(start + Vec2::ONE.normalize() * 48.0), 0.0, 0.01);
    assert_near(scene.stats.distance_walked, 144.0, 0.01);
}

#[test]
fn turning_is_clockwise_and_an_about_face_takes_a_fifth_of_a_second() {
    let mut scene = Scene::new(kit(&[]));
    scene.hold(0.5, Input { turn: 1.0, ..Input::default() });
    assert_near(scene.player.heading, 1.3, 0.001);
    scene.tick(Input { about_face: true, ..Input::default() });
    for _ in 1..12 {
        scene.tick(Input::default());
        assert_near(scene.player.heading - scene.player.previous_heading, PI / 12.0, 0.001);
    }
    scene.wait(1.0);
    assert_near(scene.player.heading, wrapped(1.3 + PI), 0.001);
}

#[test]
fn the_player_stops_at_a_props_outline_and_slides_along_it() {
    let mut scene = Scene::with_props(kit(&[]), &[("GAS_STATION", -2, -5)]);
    let wall = scene.obstacles.base(scene.farm.props.len() - 1).max.y;
    assert_ne!(wall % 16.0, 0.0, "the wall should end partway through a tile");
    scene.hold(2.0, walking(1.0, 0.0));
    assert_near(scene.player.at.y, wall + 3.4, 0.4);
    let before = scene.player.at;
    scene.hold(0.5, walking(1.0, 1.0));
    assert_near(scene.player.at.x - before.x, 17.0, 0.1);
    assert_near(scene.player.at.y, before.y, 0.6);
}

#[test]
fn a_fence_has_no_gaps_at_its_corners_or_sides() {
    for picket in [false, true] {
        let mut scene = Scene::built("", kit(&[]), |farm, content| {
            let fence = if picket { &content.fixtures.picket } else { &content.fixtures.rail };
            farm.fence(content, fence, MIDDLE - 2, MIDDLE + 2, None);
        });
        // Pressing outwards while turning slowly drags the player along every yard of it.
        for turn in [0.05, -0.05] {
            scene.hold(50.0, Input { turn, ..walking(1.0, 0.0) });
            assert!((scene.player.at - scene.farm.spawn).abs().max_element() < 40.0);
        }
    }
}

#[test]
fn nobody_walks_off_the_farm_or_is_upset_by_a_broken_stick() {
    let mut scene = Scene::new(kit(&[]));
    scene.hold(15.0, walking(9.0, -9.0));
    scene.tick(Input { turn: f32::NAN, grenade: Some(Vec2::NAN), ..walking(f32::NAN, 0.0) });
    assert!((16.0..32.0).contains(&scene.player.at.min_element()));
    assert_eq!((scene.player.heading, scene.player.grenades), (0.0, 1));
}

#[test]
fn a_grenade_lands_where_it_was_aimed_and_recharges() {
    let mut scene = Scene::new(kit(&[]));
    scene.raise("big", 200.0, 0.0);
    scene.raise("big", 200.0, 60.0);
    let throw = Input { grenade: Some(scene.zombies[0].at), ..Input::default() };
    scene.hold(2.0 * TICK, throw);
    assert_eq!(
        (scene.stats.grenades_thrown, scene.count(|event| *event == Event::NoGrenade)),
        (1, 1)
    );
    assert_near(scene.wait_for(1.0, |scene| scene.thrown.is_empty()), 0.7, 0.05);
    assert_eq!(scene.wounds(), [50.0, 0.0]);
    assert!(matches!(scene.zombies[0].activity, Activity::Staggered { .. }));
    assert_near(scene.wait_for(13.0, |scene| scene.player.grenades == 1), 11.3, 0.05);
}

#[test]
fn only_a_close_blast_hurts_the_player_and_armour_softens_it() {
    let mut scene = Scene::armed(&["armor 2"]);
    let at = scene.player.at;
    scene.stage().explode(at + Vec2::X * 26.0);
    assert_eq!(scene.player.hp, 100.0);
    scene.stage().explode(at + Vec2::X * 24.0);
    assert_eq!(scene.player.hp, 87.0);
}

#[test]
fn the_fallen_sink_rise_and_turn_while_the_clock_stands() {
    let mut scene = Scene::new(kit(&[]));
    scene.stage().hurt_player(100.0);
    scene.wait(1.4);
    let fall = scene.fall().unwrap();
    assert_eq!((fall.toppled, fall.sunk, fall.risen), (1.0, 1.0, 0.0));
    assert_near(scene.wait_for(2.0, |scene| scene.outcome() == Some(Outcome::Fell)), 1.2, 0.05);
    assert_eq!(scene.events, [Event::PlayerRising, Event::Turned]);
    assert_eq!(scene.clock(), 0.0);
}

#[test]
fn the_player_steps_round_anything_one_tile_wide() {
    for name in ["BUSH", "BARREL", "TOMBSTONE", "STUMP", "HAY", "TALL_TREE"] {
        let mut scene = Scene::with_props(kit(&[]), &[(name, 0, -3)]);
        let start = scene.player.at;
        scene.hold(2.0, walking(1.0, 0.0));
        assert!(start.y - scene.player.at.y > 75.0, "stopped by {name}");
    }
}

#[test]
fn the_dead_draw_back_from_the_fallen() {
    let mut scene = Scene::new(kit(&[]));
    scene.raise("skinny", 8.0, 0.0);
    scene.stage().hurt_player(100.0);
    scene.wait(2.5);
    assert_near(scene.zombies[0].at.distance(scene.player.at), 30.0, 1.0);
}

#[test]
fn the_turned_player_leads_the_dead_away_and_nothing_more_counts() {
    let mut scene = Scene::armed(&[PISTOL]);
    scene.raise("skinny", 0.0, 30.0);
    scene.stage().hurt_player(100.0);
    let start = scene.player.at;
    scene.wait_for(3.0, |scene| scene.outcome().is_some());
    scene.hold(4.0, walking(-1.0, 0.0));
    assert_near(start.y - scene.player.at.y, 80.0, 0.5);
    assert_near(scene.zombies[0].at.distance(scene.player.at), 31.0, 2.0);
    assert_eq!(scene.attacks(), 0);
}

#[test]
fn a_turn_can_be_up_to_twice_the_usual_speed() {
    let mut scene = Scene::armed(&[]);
    scene.hold(0.5, Input { turn: -9.0, ..Input::default() });
    assert_near(scene.player.heading, -scene.content.tuning.player.turn, 0.001);
}
