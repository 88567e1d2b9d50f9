use super::*;

fn is_staggered(scene: &Scene) -> bool {
    matches!(scene.zombies[0].activity, Activity::Staggered { .. })
}

fn knifed(tuning: &str, knockback: u32, kind: &str, rank: Rank) -> Scene {
    let mut scene =
        Scene::armed_among(tuning, &[&format!("{KNIFE}; damage 1; knockback {knockback}")], &[]);
    scene.raise_ranked(kind, rank, Vec2::X * 20.0);
    scene.after(TICK)
}

#[test]
fn a_crit_doubles_damage_and_overkill_is_not_counted() {
    let mut scene = Scene::armed_among("crit 1", &[KNIFE], &[]);
    scene.raise("big", 15.0, 0.0);
    scene.raise("kid", -15.0, 0.0);
    scene.wait(TICK);
    assert_eq!(scene.wounds(), [30.0]);
    let report = Report::of(&scene.content, &scene);
    assert_eq!((report.damage_by_powerup["gear0"], report.kills_by_kind["kid"]), (40.0, 1));
}

#[test]
fn fire_and_tacks_never_crit() {
    for (weapon, south) in [("does burner; duration 3", -10), ("does tacks; duration 3", 10)] {
        let scene =
            Scene::armed_among("crit 1", &[&format!("{weapon}; cooldown 9; damage 10")], &[]);
        assert_eq!(scene.posts(&[(0, south)]).after(4.0).wounds(), [30.0], "{weapon}");
    }
}

#[test]
fn of_two_burns_the_hotter_and_the_longer_win() {
    let burners = ["damage 20; duration 0.5", "damage 10; duration 3"]
        .map(|lines| format!("does burner; cooldown 9; {lines}"));
    let scene = Scene::armed(&[&burners[0], &burners[1]]).posts(&[(0, -20)]).after(4.0);
    assert_eq!((scene.wounds(), scene.credit()), (vec![60.0], 60.0));
}

#[test]
fn a_knock_is_force_over_mass_and_dies_away() {
    let speeds = |kind, rank, own_speed: f32| {
        let scene = knifed("", 84, kind, rank).after(TICK);
        let velocity = |scene: &Scene| {
            ((scene.zombies[0].at.x - scene.zombies[0].previous.x) / TICK + own_speed).round()
        };
        (velocity(&scene), velocity(&scene.after(5.0 * TICK)))
    };
    assert_eq!(speeds("walker", Rank::Common, 20.0), (84.0, 41.0));
    assert_eq!(speeds("big", Rank::Common, 12.0).0, 24.0);
    assert_eq!(speeds("big", Rank::Harvester, 40.0).0, 4.0);
}

#[test]
fn a_crit_or_a_hard_hit_roots_a_heavy_kind_but_never_the_harvester() {
    assert!(!is_staggered(&knifed("", 100, "big", Rank::Common)));
    assert!(is_staggered(&knifed("crit 1", 0, "big", Rank::Leader)));
    assert!(!is_staggered(&knifed("crit 1", 101, "walker", Rank::Common)));
    assert!(!is_staggered(&knifed("crit 1", 101, "big", Rank::Harvester)));
    let mut scene = knifed("", 101, "big", Rank::Common);
    assert_near(
        scene.wait_for(1.0, |scene| !is_staggered(scene)),
        scene.content.tuning.zombies.stagger,
        0.03,
    );
    assert!(scene.zombies[0].at.x > scene.player.at.x + 20.0, "it should not have walked");
}

#[test]
fn the_crowd_grid_finds_what_a_plain_search_does() {
    let mut scene = Scene::armed(&[]);
    let mut dice = Dice::new(1);
    for _ in 0..250 {
        scene.raise("post", dice.between(-305.0, 290.0), dice.between(-305.0, 290.0));
    }
    scene.wait(TICK);
    for radius in [0.0, 7.0, 30.0, 200.0, 1e6] {
        for _ in 0..50 {
            let at = Vec2::new(dice.between(-50.0, 700.0), dice.between(-50.0, 700.0));
            let is_near =
                |&index: &usize| scene.zombies[index].at.distance_squared(at) <= radius * radius;
            let (expected, mut found): (Vec<_>, _) =
                ((0..250).filter(is_near).collect(), Vec::new());
            crate::sim::zombies::each_near(&mut scene.night, at, radius, |_, index| {
                found.push(index)
            });
            found.sort();
            assert_eq!((scene.crowd.count_near(at, radius), found), (expected.len(), expected));
        }
    }
}
