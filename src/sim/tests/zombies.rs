use super::*;
use crate::sim::geometry::{tile_of, tiles_between};
use crate::sim::terrain::Flow;

fn fenced(gate: Option<i32>, half_width: i32) -> Scene {
    Scene::built("", kit(&[]), |farm, content| {
        let corner = IVec2::new(half_width, 2);
        farm.fence(content, &content.fixtures.rail, MIDDLE - corner, MIDDLE + corner, gate);
    })
}

fn broken_props(scene: &Scene) -> usize {
    scene.farm.props.iter().filter(|prop| prop.broken).count()
}

#[test]
fn a_zombie_churns_and_climbs_before_it_can_bite() {
    let mut scene = Scene::new(kit(&[]));
    let (kind, at) = (scene.content.enemies.last, scene.player.at + 3.0);
    crate::sim::zombies::raise(&mut scene.night, &scene.content, kind, Rank::Common, at);
    scene.wait(0.5);
    scene.stage().explode(at + Vec2::X * 30.0);
    assert_eq!((scene.zombies[0].emerged(), scene.wounds()), (0.0, vec![0.0]));
    assert_near(scene.wait_for(2.0, Scene::is_bitten), 1.0, 0.06);
}

#[test]
fn only_the_strongest_bites_by_difficulty_and_a_hit_gives_respite() {
    for (difficulty, bite, respite) in [
        (Difficulty::Easy, 17.6, 0.7),
        (Difficulty::Normal, 32.0, 0.5),
        (Difficulty::Hard, 44.8, 0.4),
    ] {
        let mut scene = Scene::new(Setup { difficulty, ..kit(&[]) });
        scene.raise("skinny", 5.0, 0.0);
        scene.raise("big", -5.0, 0.0);
        scene.wait(TICK);
        assert_near(scene.player.hp, 100.0 - bite, 0.01);
        assert_near(scene.wait_for(1.0, |scene| scene.player.hp < 99.0 - bite), respite, 0.02);
    }
}

#[test]
fn zombies_find_their_way_round_a_building() {
    for east in [-30.0, 0.0, 30.0] {
        let mut scene = Scene::with_props(kit(&[]), &[("HOUSE", -3, -6)]);
        scene.raise("skinny", east, -130.0);
        scene.wait_for(12.0, Scene::is_bitten);
    }
}

#[test]
fn a_zombie_chews_through_a_fence_when_that_is_quicker() {
    for (east, south) in [(0.0, -70.0), (0.0, 70.0), (-200.0, 0.0)] {
        let mut scene = fenced(Some(MIDDLE.x + 8), 10);
        scene.raise("skinny", east, south);
        scene.wait_for(5.0, |scene| scene.zombies[0].activity == Activity::Chewing);
        assert_near(scene.wait_for(7.0, |scene| broken_props(scene) == 1), 40.0 / 7.5, 0.5);
        scene.wait_for(10.0, Scene::is_bitten);
    }
}

#[test]
fn a_zombie_takes_the_gate_when_that_is_quicker() {
    let mut scene = fenced(Some(MIDDLE.x + 2), 10);
    scene.raise("skinny", 0.0, 70.0);
    scene.wait_for(8.0, Scene::is_bitten);
    assert_eq!(broken_props(&scene), 0);
}

#[test]
fn no_nook_beside_any_prop_is_out_of_reach() {
    let content = scene_content("", &[]);
    let setup = Setup { immortal: true, ..kit(&[]) };
    let half = crate::sim::player::half_size(&content);
    let props = [
        "HOUSE",
        "BARN_RED",
        "GAS_STATION",
        "GAS_PUMP",
        "TRUCK",
        "BUSHES",
        "HAY_STACK",
        "TALL_TREE",
        "TOMBSTONE",
        "LOG",
    ];
    for name in props {
        let mut farm = Farm::bare(&content, IVec2::splat(20));
        farm.place(&content, content.sprites.find(name).unwrap(), IVec2::splat(7), 0);
        let start = || Night::on_farm(&content, &setup, farm.clone()).unwrap();
        let obstacles = start().obstacles;
        let middle = obstacles.base(farm.props.len() - 1).centre();
        for side in (0..12).map(|hour| forward(hour as f32 * std::f32::consts::TAU / 12.0)) {
            // Pressed against the prop, with the zombie on its far side.
            let nook = obstacles.slide(middle + side * 80.0, half, -side * 80.0).at;
            let mut night = start();
            night.stage(&content).place_player(nook, 0.0);
            let kid = content.enemies.find("kid").unwrap();
            night.stage(&content).raise(kid, Rank::Common, middle - side * 80.0).unwrap();
            let is_bitten = (0..12 * TICKS_A_SECOND).any(|_| {
                night.tick(&content, &Input::default());
                night.player.hp < 100.0
            });
            assert!(is_bitten, "{name}: safe at {nook} from {}", night.zombies[0].at);
        }
    }
}

#[test]
fn every_zombie_on_a_generated_farm_gets_to_the_player() {
    let content = scene_content("", &[KNIFE]);
    let kid = content.enemies.find("kid").unwrap();
    for seed in 0..6 {
        // The blade clears each arrival, and is too short to reach one that is stuck.
        let setup = Setup { seed, immortal: true, ..kit(&[("gear0", 1)]) };
        let mut night = Night::new(&content, &setup).unwrap();
        night.stage(&content).set_spawning(false);
        for tile in tiles_between(IVec2::ZERO, night.farm.size / 4) {
            night.stage(&content).raise(kid, Rank::Common, centre_of(tile * 4 + 2));
        }
        assert!(night.zombies.len() > 150);
        (0..60 * TICKS_A_SECOND).for_each(|_| night.tick(&content, &Input::default()));
        let left: Vec<_> = night.zombies.iter().map(|zombie| zombie.at).collect();
        assert_eq!(left, [], "seed {seed}");
    }
}

#[test]
fn the_way_costs_a_step_a_tile_and_more_through_a_fence() {
    let scene = fenced(None, 2);
    let mut flow = Flow::new(scene.farm.size);
    flow.lead_to(scene.player.at, &scene.obstacles, Vec2::ONE);
    let steps = |north: i32| flow.steps(tile_of(scene.player.at) - IVec2::Y * north);
    assert_eq!([0, 1, 2, 3, 20].map(steps), [Some(0), Some(1), Some(7), Some(8), None]);
}

#[test]
fn a_heap_of_zombies_spreads_into_a_crowd() {
    let mut scene = Scene::new(kit(&[]));
    (0..30).for_each(|_| scene.raise("skinny", 200.0, 0.0));
    scene.wait(3.0);
    for (index, zombie) in scene.zombies.iter().enumerate() {
        assert!(scene.zombies[..index].iter().all(|other| other.at.distance(zombie.at) > 6.0));
    }
}

#[test]
fn a_thousand_shoved_about_never_end_up_in_a_wall() {
    let content = content_with("[spawn]\nrate 400\ntop 400\n[zombies]\nmax 1000");
    let setup = Setup { seed: 3, clock: 500.0, immortal: true, ..kit(&[]) };
    let mut night = Night::new(&content, &setup).unwrap();
    for tick in 0..900 {
        night.tick(&content, &Input { forward: 1.0, turn: 0.1, ..Input::default() });
        if tick % 60 == 0 {
            crate::sim::combat::shove_away(&mut night, &content, 600.0);
        }
        assert_nobody_in_a_wall(&night, &content);
    }
    assert_eq!(night.zombies.len(), 1000);
}
