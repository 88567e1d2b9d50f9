use super::*;

fn take(scene: &mut Scene, id: &str, level: u32) {
    let card =
        Card { powerup: scene.content.powerups.find(id).unwrap(), level, rare: false, find: false };
    scene.night.state.phase = Phase::Choosing { cards: Hand::from_iter([card]) };
    scene.reply(Pick::Take(0));
}

#[test]
fn a_percentage_scales_that_stat_of_every_weapon_and_passives_add() {
    let gun = "does gun; cooldown 1; damage 10; range 100; area 20; knockback 30; pierce 1";
    let boost =
        "damage +50%; cooldown -25%; reach +25%; area +50%; knockback +100%; pierce 2; speed +50%";
    let scene = Scene::armed(&[gun, boost, "damage +50%; cooldown -25%"]);
    let stats = scene.weapon_stats(&scene.content, scene.build.held[0].powerup).unwrap();
    assert_eq!(
        [
            stats.damage,
            stats.cooldown,
            stats.range,
            stats.area,
            stats.knockback,
            stats.pierce,
            stats.speed
        ],
        [20.0, 0.5, 125.0, 30.0, 60.0, 3.0, 200.0]
    );
    let scene = scene.posts(&[-110, -120].map(|south| (0, south))).after(0.7);
    assert_eq!((scene.wounds(), scene.attacks()), (vec![20.0, 20.0], 2));
}

#[test]
fn blast_adds_to_damage_and_area_for_every_explosion() {
    let boosts = ["blast +50%", "damage +10%; area +50%"];
    let mut scene = Scene::armed(&boosts).posts(&[(200, 0)]);
    let at = scene.zombies[0].at;
    scene.stage().explode(at);
    assert_eq!(scene.wounds(), [80.0]);
    assert!(scene.night.events().contains(&Event::Explosion { at, radius: 72.0 }));

    let lob = "does lob; cooldown 9; range 300; damage 50; area 36";
    let scene = Scene::armed(&[lob, boosts[0], boosts[1]]).posts(&[(200, 0)]).after(1.0);
    assert_eq!(scene.wounds(), [80.0]);
    assert!(scene.events.contains(&Event::Explosion { at, radius: 72.0 }));
}

#[test]
fn speed_health_and_mending_change_the_player() {
    let mut scene = Scene::armed(&["speed +50%; max_hp 40; regen 1"]);
    scene.stage().hurt_player(3.0);
    scene.hold(2.0, walking(1.0, 0.0));
    assert_near(scene.stats.distance_walked, 144.0, 0.1);
    assert_near(scene.player.hp, 139.0, 0.1);
    assert_eq!(scene.after(2.0).player.hp, 140.0);
}

#[test]
fn a_passive_heals_for_each_level_taken() {
    let mut scene = Scene::armed(&["max 3; max_hp 20 40 60; heal 20"]);
    scene.stage().hurt_player(100.0);
    take(&mut scene, "gear0", 3);
    assert_eq!((scene.player.hp, scene.player.max_hp), (60.0, 160.0));
}

#[test]
fn armour_comes_off_each_bite_but_leaves_one() {
    for (armour, lost) in [("armor 4", 11.0), ("armor 40", 1.0)] {
        let mut scene = Scene::armed(&[armour]);
        scene.raise("skinny", 5.0, 0.0);
        assert_eq!(scene.after(TICK).player.hp, 100.0 - lost);
    }
}

#[test]
fn crit_adds_to_the_chance_of_a_double_hit() {
    let scene =
        Scene::armed_among("crit 0.1", &["does knife; cooldown 0; damage 1", "crit 0.2"], &[]);
    assert_near(scene.posts(&[(10, 0)]).after(20.0).wounds()[0] / 1200.0, 1.3, 0.04);
}

#[test]
fn view_widens_the_cone_ahead() {
    let shots =
        |view| Scene::armed(&["does shotgun", view]).posts(&[(50, -50)]).after(TICK).attacks();
    assert_eq!(["view +10%", "view +50%"].map(shots), [0, 1]);
}

#[test]
fn magnet_draws_money_from_further_and_greed_makes_it_worth_more() {
    let money = |passive| {
        let mut scene = Scene::armed_among("[normal]; health_drop 0", &[passive], &[]);
        scene.raise("kid", 50.0, 0.0);
        let at = scene.zombies[0].at;
        scene.stage().explode(at);
        scene.after(1.0).build.money
    };
    assert_eq!(
        ["magnet +70%", "magnet +90%", "magnet +90%; greed +50%"].map(money),
        [0.0, 1.0, 1.5]
    );
}

#[test]
fn a_revive_gives_half_health_a_shove_and_two_safe_seconds_once() {
    let mut scene = Scene::armed(&["revive 1"]);
    scene.raise("walker", 10.0, 0.0);
    scene.stage().hurt_player(500.0);
    assert_eq!((scene.player.hp, &scene.phase), (50.0, &Phase::Fighting));
    scene.wait(0.5);
    assert!(scene.offset(scene.zombies[0].at).0 > 55);
    scene.raise("walker", -5.0, 0.0);
    assert_near(scene.wait_for(2.0, |scene| scene.player.hp < 50.0), 1.5, 0.05);
    scene.stage().hurt_player(500.0);
    assert!(scene.fall().is_some());
}

#[test]
fn a_belt_holds_more_grenades_that_recharge_sooner_and_scatter_bomblets() {
    let mut scene = Scene::armed(&["grenades 2; recharge -50%; cluster 3"]);
    assert_eq!(scene.player.grenades, 3);
    let target = Vec2::splat(100.0);
    scene.tick(Input { grenade: Some(target), ..Input::default() });
    assert_near(scene.wait_for(7.0, |scene| scene.player.grenades == 3), 6.0, 0.05);
    let radius = scene.content.tuning.grenade.bomblet_radius;
    let bomblets = scene.count(|event| {
        matches!(*event, Event::Explosion { at, radius: own } if own == radius && (16.0..=34.0).contains(&at.distance(target)))
    });
    assert_eq!((bomblets, scene.explosions()), (3, 4));
}

#[test]
fn drums_bring_a_spent_barrel_back() {
    let mut scene = Scene::armed_among("", &["drums 12"], &[("BARREL", 0, -8)]);
    let at = centre_of(MIDDLE - IVec2::Y * 8);
    scene.stage().explode(at);
    scene.wait(1.0);
    assert_near(scene.wait_for(12.0, |scene| !scene.player_fits(&scene.content, at)), 11.0, 0.05);
}

#[test]
fn the_fillers_heal_restock_and_pay() {
    let mut scene = Scene::armed(&[]);
    let gift = |scene: &Scene, id| match scene.content.powerups
        [scene.content.powerups.find(id).unwrap()]
    .kind
    {
        crate::content::powerups::Kind::Filler(gift) => gift,
        _ => panic!("{id} is no filler"),
    };
    scene.stage().hurt_player(90.0);
    scene.tick(Input { grenade: Some(Vec2::ZERO), ..Input::default() });
    let has = |scene: &Scene| (scene.player.hp, scene.player.grenades, scene.build.money);
    let (heal, money) = (gift(&scene, "snack").heal, gift(&scene, "pocket_change").money);
    assert!(heal > 0.0 && money > 0.0);
    for (id, expected) in [
        ("snack", (10.0 + heal, 0, 0.0)),
        ("ammo_crate", (10.0 + heal, 1, 0.0)),
        ("pocket_change", (10.0 + heal, 1, money)),
    ] {
        take(&mut scene, id, 1);
        assert_eq!((has(&scene), scene.build.held.len()), (expected, 0), "{id}");
    }
}
