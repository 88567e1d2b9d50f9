use super::*;

fn spawning(tuning: &str, clock: f32) -> Scene {
    let mut scene = Scene::built(tuning, Setup { clock, immortal: true, ..kit(&[]) }, |_, _| {});
    scene.stage().set_spawning(true);
    scene
}

fn graves(scene: &Scene) -> Vec<f32> {
    let distance = |event: &Event| match event {
        Event::ZombieRising { at, .. } => Some(at.distance(scene.player.at)),
        _ => None,
    };
    scene.events.iter().filter_map(distance).collect()
}

#[test]
fn zombies_rise_faster_nearer_and_tougher_as_the_night_goes_on() {
    for (clock, count, ring, hp) in [(0.0, 7, 197.0..250.0, 20.0), (585.0, 90, 56.0..114.0, 35.6)] {
        let mut scene = spawning("", clock);
        scene.wait(10.05);
        assert_eq!(graves(&scene).len(), count);
        assert!(graves(&scene).iter().all(|distance| ring.contains(distance)));
        let skinny = scene.zombies.iter().find(|zombie| zombie.kind == scene.content.enemies.last);
        assert_near(skinny.unwrap().hp, hp, 0.1);
    }
}

#[test]
fn a_difficulty_sets_how_fast_the_dead_toughen() {
    let health = |difficulty| {
        let mut scene = Scene::built(
            "[hard]; toughening 5",
            Setup { difficulty, clock: 300.0, ..kit(&[]) },
            |_, _| {},
        );
        scene.raise("skinny", 100.0, 0.0);
        scene.zombies[0].hp.round()
    };
    assert_eq!([Difficulty::Normal, Difficulty::Hard].map(health), [28.0, 44.0]);
}

#[test]
fn a_horde_comes_with_one_leader_and_the_bell_still_rings() {
    let mut scene = spawning("[spawn]\ntop 0", 179.0);
    scene.wait(3.0);
    let leaders = scene.zombies.iter().filter(|zombie| zombie.rank == Rank::Leader).count();
    assert_eq!((scene.zombies.len(), leaders), (32, 1));
    assert_eq!(
        scene.count(|event| matches!(event, Event::Bell { minute: 3 } | Event::Horde { .. })),
        2
    );
}

#[test]
fn a_bell_rings_each_minute_and_hordes_keep_time_and_grow_even_after_dawn() {
    let mut scene = spawning("[spawn]; top 0; [zombies]; max 1000", 0.0);
    let (mut bells, mut hordes) = (Vec::new(), Vec::new());
    for second in 1..=632 {
        scene.events.clear();
        scene.wait(1.0);
        bells.extend(
            (scene.count(|event| matches!(event, Event::Bell { .. })) > 0).then_some(second),
        );
        if second % 90 == 2 {
            hordes
                .push(scene.zombies.iter().filter(|zombie| zombie.rank != Rank::Harvester).count());
        }
        if second % 90 > 1 {
            scene.night.state.zombies.clear();
        }
    }
    assert_eq!(bells, Vec::from_iter((1..10).map(|minute| minute * 60)));
    assert_eq!(hordes, [0, 26, 32, 38, 44, 50, 56, 62]);
}

#[test]
fn the_cap_holds_and_those_held_over_rise_a_few_at_a_time() {
    let mut scene = spawning("[zombies]\nmax 5", 560.0);
    scene.wait(10.0);
    assert_eq!(scene.zombies.len(), 5);
    scene.stage().set_cap(300);
    scene.wait(2.0);
    assert_near(scene.zombies.len() as f32, 5.0 + 2.0 * (9.0 + 3.0), 1.0);
}

#[test]
fn a_straggler_rises_again_nearer() {
    let mut scene = spawning("[spawn]\ntop 0.01", 0.0);
    scene.raise("big", 280.0, 280.0);
    scene.wait(5.0);
    assert_eq!((scene.zombies.len(), graves(&scene).len(), scene.stats.kills), (1, 1, 0));
}

#[test]
fn dawn_wakes_the_harvester_away_from_home_and_the_dead_grow_stronger() {
    let mut scene = Scene::new(Setup { clock: 599.0, immortal: true, ..kit(&[]) });
    scene.wait(0.9);
    assert!(!scene.has_dawned() && scene.zombies.is_empty());
    scene.wait(0.2);
    let harvester = &scene.zombies[0];
    assert_eq!((harvester.rank, harvester.hp), (Rank::Harvester, 2500.0));
    assert_eq!(harvester.at - scene.player.at, Vec2::Y * 90.0);
    scene.wait(10.5);
    assert_near(scene.zombies[0].hp, 2500.0 * 1.1046, 1.0);
    let last_bite = scene.events.iter().rev().find_map(|event| match event {
        Event::PlayerHurt { damage, .. } => Some(*damage),
        _ => None,
    });
    assert_near(last_bite.unwrap(), 64.0 * 1.1046, 0.1);
    assert_eq!(scene.count(|event| matches!(event, Event::Dawn | Event::Bell { .. })), 1);
}

#[test]
fn home_wins_only_after_dawn_and_then_the_dead_burn() {
    let mut scene = Scene::new(Setup { clock: 598.0, ..kit(&[]) });
    let home = scene.farm.home;
    scene.stage().place_player(home, 0.0);
    scene.wait(1.0);
    scene.stage().place_player(home + Vec2::Y * 13.0, 0.0);
    scene.wait(2.0);
    assert_eq!(scene.outcome(), None);
    scene.hold(0.1, Input { forward: 1.0, ..Input::default() });
    assert_eq!(scene.outcome(), Some(Outcome::Home));
    assert_eq!(scene.count(|event| matches!(event, Event::ZombieBurnt { .. })), 1);
}
