use super::*;

fn alone(kind: &str, south: f32) -> Scene {
    let mut scene = Scene::armed(&[]);
    scene.raise(kind, 0.0, south);
    scene
}

fn distance(scene: &Scene) -> f32 {
    scene.zombies[0].at.distance(scene.player.at)
}

fn spat(scene: &Scene) -> usize {
    scene.count(|event| matches!(event, Event::Spat { .. }))
}

fn is_under(scene: &Scene) -> bool {
    scene.zombies[0].activity == Activity::Tunnelling
}

fn can_be_blasted(scene: &mut Scene) -> bool {
    let (hp, at) = (scene.zombies[0].hp, scene.zombies[0].at);
    let away = (at - scene.player.at).normalize() * 30.0;
    scene.stage().explode(at + away);
    scene.zombies[0].hp < hp
}

/// A burrower that has just begun to break the ground.
fn digger(south: f32) -> Scene {
    let mut scene = Scene::armed(&[]);
    let (kind, at) =
        (scene.content.enemies.find("digger").unwrap(), scene.player.at + Vec2::Y * south);
    crate::sim::zombies::raise(&mut scene.night, &scene.content, kind, Rank::Common, at);
    scene
}

#[test]
fn a_charger_speeds_up_within_reach_and_says_so_once() {
    let mut scene = alone("charger", -55.0).after(0.5);
    assert_eq!((scene.pace(), scene.zombies[0].activity), (10.0, Activity::Walking));
    scene.wait_for(1.0, |scene| scene.zombies[0].activity == Activity::Charging);
    assert_near(distance(&scene), 47.5, 0.5);
    assert_eq!(scene.pace(), 30.0);
    scene.wait_for(2.0, Scene::is_bitten);
    assert_eq!(scene.after(1.0).count(|event| matches!(event, Event::Charged { .. })), 1);
}

#[test]
fn a_spitter_walks_into_range_then_stands_warns_and_spits_steadily() {
    let mut scene = alone("spitter", -80.0);
    scene.wait_for(2.0, |scene| matches!(scene.zombies[0].activity, Activity::Spitting { .. }));
    let stood = distance(&scene);
    assert_near(stood, 58.5, 1.5);
    assert_near(scene.wait_for(1.0, |scene| spat(scene) == 1), 0.6, 0.02);
    assert_near(scene.wait_for(3.0, |scene| spat(scene) == 2), 2.5, 0.02);
    assert_eq!(distance(&scene), stood);
}

#[test]
fn a_spit_flies_at_its_speed_and_does_its_spitters_damage_by_difficulty() {
    let mut scene = Scene::new(Setup { difficulty: Difficulty::Hard, ..kit(&[]) });
    scene.raise("spitter", 0.0, -50.0);
    scene.wait_for(1.0, |scene| spat(scene) == 1);
    let seconds = (distance(&scene) - 6.0) / scene.content.tuning.zombies.spit_speed;
    assert_near(scene.wait_for(2.0, Scene::is_bitten), seconds, 0.04);
    assert_near(scene.player.hp, 100.0 - 12.0 * 1.4, 0.01);
    assert_eq!(scene.spits, []);
}

#[test]
fn a_step_aside_dodges_a_spit_which_comes_down_at_half_as_far_again_as_its_range() {
    let mut scene = alone("spitter", -50.0);
    scene.wait_for(1.0, |scene| spat(scene) == 1);
    let from = scene.zombies[0].at;
    scene.hold(0.15, walking(0.0, 1.0));
    scene.wait_for(3.0, |scene| scene.count(|event| matches!(event, Event::Splashed { .. })) == 1);
    let Some(Event::Splashed { at }) =
        scene.events.iter().find(|event| matches!(event, Event::Splashed { .. }))
    else {
        unreachable!()
    };
    assert_near(at.distance(from), 90.0, 1.0);
    assert!(!scene.is_bitten());
}

#[test]
fn a_spitter_needs_a_clear_shot() {
    let spits_from = |prop| {
        let mut scene = Scene::with_props(kit(&[]), &[(prop, 0, -2)]);
        scene.raise("spitter", 0.0, -55.0);
        scene.wait_for(6.0, |scene| spat(scene) == 1);
        scene.offset(scene.zombies[0].at).0
    };
    assert!(spits_from("BUSH").abs() < 3 && spits_from("TANK").abs() > 6);
}

#[test]
fn a_spit_splashes_on_cover_and_wears_it_down() {
    let mut scene = Scene::with_props(kit(&[]), &[("BARRIER", 0, 2)]);
    scene.raise("spitter", 0.0, -30.0);
    scene.wait_for(1.0, |scene| spat(scene) == 1);
    let behind_it = centre_of(MIDDLE + IVec2::Y * 3);
    scene.stage().place_player(behind_it, 0.0);
    scene.wait_for(2.0, |scene| scene.spits.is_empty());
    let barrier = scene.farm.props.last().unwrap();
    assert_eq!((barrier.max_hp - barrier.hp, scene.is_bitten()), (12.0, false));
}

#[test]
fn a_burrower_tunnels_up_unhurt_and_is_safe_until_it_has_climbed_out() {
    let mut scene = digger(-100.0).after(1.0);
    assert!(is_under(&scene) && !can_be_blasted(&mut scene));
    assert_eq!((scene.pace(), scene.zombies[0].emerged()), (30.0, 0.0));
    scene.wait_for(3.0, |scene| !is_under(scene));
    let tuning = scene.content.tuning.zombies;
    assert_near(distance(&scene), tuning.burrow_reach, 0.6);
    assert_eq!(scene.count(|event| matches!(event, Event::BrokeOut { .. })), 1);
    scene.wait(tuning.rise - 0.05);
    assert!(!can_be_blasted(&mut scene) && !scene.is_bitten());
    scene.wait(0.1);
    assert!(can_be_blasted(&mut scene));
}

#[test]
fn no_weapon_aims_at_a_mound() {
    let mut scene = Scene::armed(&[PISTOL]);
    scene.raise("digger", 0.0, -60.0);
    scene.night.state.zombies[0].activity = Activity::Tunnelling;
    assert_eq!(scene.after(1.0).attacks(), 0);
}

#[test]
fn a_burrower_digs_again_after_its_time_up_unless_it_is_near() {
    let is_digging = |scene: &Scene| matches!(scene.zombies[0].activity, Activity::Digging { .. });
    let surfaced = || {
        let mut scene = digger(25.0);
        scene.wait_for(3.0, |scene| scene.zombies[0].activity == Activity::Walking);
        scene
    };
    assert_eq!(surfaced().after(3.0).zombies[0].activity, Activity::Biting);
    let mut scene = surfaced();
    scene.hold(1.5, walking(1.0, 0.0));
    assert_near(scene.wait_for(1.0, is_digging), 0.5, 0.03);
    scene.wait_for(1.0, is_under);
}

#[test]
fn the_harvester_only_chases_whatever_its_kind() {
    for kind in ["charger", "spitter", "digger"] {
        let mut scene = Scene::armed(&[]);
        scene.raise_ranked(kind, Rank::Harvester, Vec2::Y * 169.0);
        assert_near(scene.wait_for(5.0, Scene::is_bitten), 4.0, 0.05);
    }
}
