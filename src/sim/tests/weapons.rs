use super::*;

const BURNING: &str = "cooldown 99; damage 10; area 20; duration 3";

#[test]
fn the_knife_and_scythe_cut_all_round_within_their_area_and_push_back() {
    for does in ["knife", "scythe"] {
        let mut scene = Scene::armed(&[&format!("does {does}; damage 15; area 30; knockback 90")]);
        for south in [20.0, -28.0, 33.0] {
            scene.raise("big", 0.0, south);
        }
        scene.wait(2.0 * TICK);
        assert_eq!(scene.wounds(), [15.0, 15.0, 0.0]);
        assert!(scene.zombies[0].at.y > scene.zombies[0].previous.y);
    }
}

#[test]
fn the_scythe_lets_the_first_come_nearer_than_the_knife_does() {
    let swings = |does| {
        Scene::armed(&[&format!("does {does}; area 30")]).posts(&[(28, 0)]).after(0.1).attacks()
    };
    assert_eq!(["knife", "scythe"].map(swings), [1, 0]);
}

#[test]
fn a_blade_cuts_across_its_spread_towards_its_aim() {
    let wounds = |lines: &str| {
        let scene = Scene::armed(&[&format!("does blade; damage 1; area 40; {lines}")]);
        scene.posts(&[(20, 0), (25, 20), (0, -30), (0, 30), (45, 0)]).after(TICK).wounds()
    };
    assert_eq!(wounds("spread 90"), [1.0, 1.0, 0.0, 0.0, 0.0]);
    assert_eq!(wounds("spread 60"), [1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(wounds("spread 60; aim ahead"), [0.0, 0.0, 1.0, 0.0, 0.0]);
    assert_eq!(wounds("spread 60; aim behind"), [0.0, 0.0, 0.0, 1.0, 0.0]);
    assert_eq!(wounds("spread 360"), [1.0, 1.0, 1.0, 1.0, 0.0]);
}

#[test]
fn the_lantern_sears_and_slows_all_in_view_without_pushing() {
    let mut scene = Scene::armed(&[
        "does lantern; cooldown 9; damage 4; range 60; slow 0.75; duration 0.6; knockback 900",
    ]);
    scene.raise("walker", 0.0, -55.0);
    let scene = scene.posts(&[(20, -40), (35, -40), (0, -70), (0, 20)]).after(0.5);
    assert_eq!((scene.wounds(), scene.pace()), (vec![4.0, 4.0, 0.0, 0.0, 0.0], 5.0));
    assert_eq!(scene.after(0.2).pace(), 20.0);
}

#[test]
fn the_burner_sets_its_cone_alight_for_its_duration() {
    let scene = Scene::armed(&[
        "does burner; cooldown 99; damage 10; range 40; spread 50; duration 3; slow 0.5",
    ]);
    let scene = scene.posts(&[(0, -20), (12, -30), (-20, -30), (0, -45)]).after(2.9);
    assert!(scene.zombies[0].is_slowed());
    let scene = scene.after(1.0);
    assert_eq!((scene.wounds(), scene.credit()), (vec![30.0, 30.0, 0.0, 0.0], 60.0));
}

#[test]
fn the_pitchfork_hits_each_zombie_on_its_lines_once() {
    let wounds = |count| {
        let fork = format!("does pitchfork; damage 25; range 48; area 8; spread 60; count {count}");
        Scene::armed(&[&fork])
            .posts(&[(0, -10), (6, -44), (-9, -44), (20, -35), (-20, -35), (0, -54), (0, 10)])
            .after(TICK)
            .wounds()
    };
    assert_eq!(wounds(1), [25.0, 25.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(wounds(2), [25.0, 25.0, 0.0, 0.0, 25.0, 0.0, 0.0]);
    assert_eq!(wounds(3), [25.0, 25.0, 0.0, 25.0, 25.0, 0.0, 0.0]);
}

#[test]
fn crows_circle_the_player_evenly_at_their_speed() {
    let mut scene = Scene::armed(&["does crows; count 2; area 30; speed 90"]);
    scene.hold(1.0, walking(1.0, 0.0));
    let places =
        |scene: &Scene| Vec::from_iter(scene.animals.iter().map(|crow| scene.offset(crow.at)));
    assert_eq!(places(&scene), [(30, 0), (-30, 0)]);
    assert_eq!(places(&scene.after(1.0)), [(0, 30), (0, -30)]);
}

#[test]
fn a_flock_pecks_a_zombie_in_its_path_once_a_cooldown() {
    let scene = Scene::armed(&["does crows; cooldown 0.5; damage 6; count 20; area 30"]).after(1.0);
    let scene = scene.posts(&[(35, 0), (-39, 0), (0, 20)]).after(1.9);
    assert_eq!((scene.wounds(), scene.credit()), (vec![24.0, 0.0, 0.0], 24.0));
}

#[test]
fn the_zapper_hops_from_the_nearest_to_each_next_nearest() {
    let wounds = |lines: &str| {
        let scene = Scene::armed(&[&format!("does zapper; damage 14; range 70; {lines}")]);
        scene.posts(&[(0, 140), (0, 100), (0, 60), (0, -65), (0, 185)]).after(TICK).wounds()
    };
    assert_eq!(wounds("count 2; area 50"), [0.0, 14.0, 14.0, 0.0, 0.0]);
    assert_eq!(wounds("count 9; area 42"), [14.0, 14.0, 14.0, 0.0, 0.0]);
    assert_eq!(wounds("count 9; area 500; range 55"), [0.0; 5]);
}

#[test]
fn dogs_run_through_walls_to_bite_different_zombies_in_range() {
    let dogs = "does dog; cooldown 1; damage 15; count 2; range 90; speed 100";
    let scene = Scene::armed_among("", &[dogs], &[-1, 0, 1].map(|x| ("TANK", x, -3)));
    let scene = scene.posts(&[(-15, -80), (15, -80), (0, 100)]).after(2.5);
    assert_eq!((scene.wounds(), scene.attacks()), (vec![30.0, 30.0, 0.0], 4));
}

#[test]
fn an_idle_dog_wanders_at_a_trot_and_keeps_up() {
    let mut scene = Scene::armed(&["does dog; speed 100"]).after(TICK);
    let tuning = scene.content.tuning.weapons;
    let mut fastest = 0.0_f32;
    for _ in 0..600 {
        scene.wait(TICK);
        fastest = fastest.max(scene.animals[0].at.distance(scene.animals[0].previous) / TICK);
    }
    assert_near(fastest, 100.0 * tuning.dog_trot, 0.1);
    scene.hold(5.0, walking(1.0, 0.0));
    assert!(scene.animals[0].at.distance(scene.player.at) < tuning.dog_stray + 10.0);
}

#[test]
fn tacks_are_strewn_behind_with_no_target_and_hurt_and_slow_until_they_go() {
    let tacks = "does tacks; cooldown 99; damage 8; area 10; duration 3; slow 0.5";
    let row = Scene::armed(&[&format!("{tacks}; count 3")]).after(TICK);
    assert_eq!(
        Vec::from_iter(row.tacks.iter().map(|patch| row.offset(patch.at))),
        [(15, 10), (0, 10), (-15, 10)]
    );
    let mut scene = Scene::armed(&[tacks]);
    scene.raise("walker", 0.0, 19.0);
    let scene = scene.posts(&[(-9, 10), (12, 10)]).after(TICK);
    assert_eq!(scene.wounds(), [2.0, 2.0, 0.0]);
    let mut scene = Scene::armed(&[tacks]);
    scene.raise("walker", 0.0, 19.0);
    let scene = scene.after(0.5);
    assert_eq!(scene.pace(), 10.0);
    let scene = scene.after(3.5);
    assert_eq!((scene.credit(), scene.tacks.len()), (24.0, 0));
}

#[test]
fn the_gas_trail_is_lit_only_by_walking() {
    let mut scene =
        Scene::armed(&["does gas; cooldown 0.5; damage 10; area 7; duration 3"]).after(1.0);
    assert_eq!(scene.fires, []);
    scene.tick(walking(1.0, 0.0));
    assert_eq!(scene.offset(scene.fires[0].at), (0, 4));
    scene.hold(1.2, walking(1.0, 0.0));
    assert_eq!(scene.fires.len(), 3);
}

#[test]
fn a_scarecrow_lures_those_in_range_and_then_explodes() {
    let scene =
        Scene::armed(&["does scarecrow; cooldown 99; damage 60; range 70; area 30; duration 4"]);
    let mut scene = scene.after(0.5);
    assert_eq!(scene.decoys, []);
    scene.raise("walker", 0.0, 65.0);
    scene.wait(TICK);
    let decoy = scene.decoys[0].at;
    assert_eq!(scene.offset(decoy), (0, 12));
    scene.raise("walker", 0.0, -100.0);
    scene.raise_ranked("walker", Rank::Harvester, Vec2::new(-60.0, 20.0));
    scene.stage().place_player(decoy + Vec2::new(-200.0, 0.0), 0.0);
    assert_near(scene.wait_for(5.0, |scene| scene.explosions() == 1), 4.0, 0.05);
    assert_eq!(
        (scene.wounds(), scene.credit(), scene.stats.blast_damage),
        (vec![60.0, 0.0, 0.0], 60.0, 0.0)
    );
}

#[test]
fn map_weapons_land_on_the_thickest_crowd_in_range_or_else_anywhere_on_the_farm() {
    for (does, range) in [("molotov", 10), ("flare", 10), ("molotov", 40), ("flare", 40)] {
        let scene = Scene::armed(&[&format!("does {does}; range {range}; {BURNING}")]);
        let crowd = [(250, 250), (258, 250), (250, 258), (258, 258), (242, 250), (250, 242)];
        let scene = scene.posts(&[(30, 0)]).posts(&crowd).after(1.2);
        let are_hurt = [0, 1].map(|post| scene.wounds()[post] > 0.0);
        assert_eq!(are_hurt, [range > 30, range < 30], "{does}");
    }
}

#[test]
fn a_molotov_leaves_a_fire_ringed_by_smaller_ones_which_do_not_stack() {
    let mut scene =
        Scene::armed(&[&format!("does molotov; count 2; {BURNING}")]).posts(&[(100, 0)]);
    assert_near(
        scene.wait_for(1.0, |scene| !scene.fires.is_empty()),
        scene.content.tuning.grenade.flight,
        0.04,
    );
    let [middles, rings] = [12.0, 8.0]
        .map(|radius| scene.fires.iter().filter(|fire| fire.load.radius == radius).count());
    assert_eq!((middles, rings), (2, 10));
    let scene = scene.after(1.5);
    assert_eq!(scene.wounds(), [15.0]);
    assert!(scene.zombies[0].since_hit > 1.0, "fire should not make it flash");
    let mut scene = scene.after(1.6);
    assert_eq!(scene.fires, []);
    let afterburn = scene.wait_for(3.0, |scene| scene.zombies[0].burn.is_none());
    assert_near(afterburn, scene.content.tuning.weapons.fire_burn, 0.4);
}

#[test]
fn a_flare_is_one_wide_patch() {
    let scene = Scene::armed(&[&format!("does flare; {BURNING}")]).posts(&[(100, 0)]).after(1.0);
    assert_eq!((scene.flares.len(), scene.fires.len()), (1, 0));
    let wounds = scene.posts(&[(119, 0), (100, 21)]).after(1.0).wounds();
    assert!(wounds[1] > 0.0 && wounds[2] == 0.0, "{wounds:?}");
}

#[test]
fn a_lob_keeps_to_its_range_and_lands_as_it_is_told() {
    let lobbed = |lands: &str, east| {
        let lob = format!("does lob; range 100; slow 0.5; {BURNING}; {lands}");
        Scene::armed(&[&lob]).posts(&[(east, 0)]).after(1.2)
    };
    assert_eq!(lobbed("", 105).attacks(), 0);
    for (lands, left) in [
        ("", [1, 0, 0, 0]),
        ("lands fire", [0, 6, 0, 0]),
        ("lands flare", [0, 0, 1, 0]),
        ("lands tacks", [0, 0, 0, 1]),
    ] {
        let scene = lobbed(lands, 95);
        assert_eq!(
            [scene.explosions(), scene.fires.len(), scene.flares.len(), scene.tacks.len()],
            left
        );
        assert!(scene.credit() > 0.0 && scene.zombies[0].is_slowed(), "{lands}");
        assert_eq!(scene.wounds(), [scene.credit()]);
    }
}

#[test]
fn a_lob_throws_no_blast_that_would_hurt_its_owner() {
    let throws = |lands: &str, east| {
        Scene::armed(&[&format!("does lob; area 40; {lands}")])
            .posts(&[(east, 0)])
            .after(TICK)
            .attacks()
    };
    assert_eq!([throws("", 35), throws("", 45), throws("lands fire", 10)], [0, 1, 1]);
}

#[test]
fn any_hit_can_slow_and_a_blast_can_knock_harder_than_usual() {
    for does in ["gun", "blade", "zapper", "dog"] {
        let scene = Scene::armed(&[&format!("does {does}; slow 0.5")]).posts(&[(15, 0)]);
        assert!(scene.after(0.5).zombies[0].is_slowed(), "{does}");
    }
    for (knockback, force) in [(30, 120.0), (500, 500.0)] {
        let mut scene = Scene::armed(&[&format!("does lob; area 30; knockback {knockback}")]);
        scene.raise("walker", 90.0, 0.0);
        scene.wait_for(1.0, |scene| scene.explosions() == 1);
        assert_near(scene.zombies[0].knock.length(), force, 0.1);
    }
}

#[test]
fn the_oldest_patch_makes_room() {
    let scene = Scene::armed(&["does tacks; cooldown 0; duration 99"]).after(2.0);
    assert_eq!((scene.tacks.len(), scene.tacks[0].ticks), (80, 80));
}
