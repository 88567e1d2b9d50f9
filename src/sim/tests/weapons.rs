use super::*;

fn shots(scene: &Scene) -> usize {
    scene.count(|event| matches!(event, Event::Fired { .. }))
}

fn explosions(scene: &Scene) -> usize {
    scene.count(|event| matches!(event, Event::Explosion { .. }))
}

#[test]
fn the_pistol_covers_the_view_and_point_blank_all_round() {
    for (east, south, wound) in
        [(0.0, -140.0, 12.0), (0.0, 60.0, 12.0), (0.0, 100.0, 0.0), (0.0, -170.0, 0.0)]
    {
        let mut scene = Scene::new(kit(&[("pistol", 1)]));
        scene.raise("big", east, south);
        scene.wait(0.65);
        assert_eq!(scene.wounds(), [wound], "at {east}, {south}");
    }
}

#[test]
fn a_weapon_waits_ready_and_then_keeps_to_its_cooldown() {
    let mut scene = Scene::new(kit(&[("pistol", 1), ("quick_hands", 5)]));
    scene.wait(0.1);
    scene.raise("big", 0.0, -100.0);
    scene.wait(TICK);
    assert_eq!(shots(&scene), 1);
    assert_near(scene.wait_for(1.0, |scene| shots(scene) == 2), 0.42, 0.02);
}

#[test]
fn shots_pass_a_bush_stop_at_a_tank_and_break_a_barrier() {
    let wound_behind = |prop, seconds| {
        let mut scene = Scene::with_props(kit(&[("pistol", 1)]), &[(prop, 0, -2)]);
        scene.raise("big", 0.0, -140.0);
        scene.wait(seconds);
        (scene.wounds()[0], scene.farm.props.last().unwrap().broken)
    };
    assert_eq!(wound_behind("BUSH", 0.7), (12.0, false));
    assert_eq!(wound_behind("TANK", 0.7), (0.0, false));
    assert_eq!(wound_behind("BARRIER", 2.9), (0.0, true));
    assert_eq!(wound_behind("BARRIER", 3.6), (12.0, true));
}

#[test]
fn the_rifle_pierces_a_line_once_each_and_ignores_the_rest() {
    let mut scene = Scene::new(kit(&[("rifle", 1)]));
    scene.raise("big", 40.0, -100.0);
    scene.wait(0.2);
    assert_eq!(shots(&scene), 0);
    (0..5).for_each(|place| scene.raise("big", 0.0, -60.0 - 20.0 * place as f32));
    scene.wait(0.6);
    assert_eq!(scene.wounds(), [0.0, 40.0, 40.0, 40.0, 40.0, 0.0]);
}

#[test]
fn the_shotgun_fans_its_pellets_over_its_spread() {
    let mut scene = Scene::new(kit(&[("shotgun", 1)]));
    scene.raise("big", 0.0, -90.0);
    scene.wait(TICK);
    let degrees = |bullet: &Bullet| heading_of(bullet.direction).to_degrees().round();
    assert_eq!(
        scene.bullets.iter().map(degrees).collect::<Vec<_>>(),
        [-20.0, -10.0, 0.0, 10.0, 20.0]
    );
}

#[test]
fn blades_cut_all_round_within_their_area_and_push_back() {
    for (blade, wound) in [("knife", 15.0), ("scythe", 20.0)] {
        let mut scene = Scene::new(kit(&[(blade, 1)]));
        for south in [20.0, -20.0, 45.0] {
            scene.raise("big", 0.0, south);
        }
        scene.wait(2.0 * TICK);
        assert_eq!(scene.wounds(), [wound, wound, 0.0]);
        assert!(scene.zombies[0].at.y > scene.zombies[0].previous.y);
    }
}

#[test]
fn a_molotov_burns_a_far_crowd_and_its_fires_do_not_stack() {
    let mut scene = Scene::built("[zombies]\nleader_hp 100", kit(&[("molotov", 1)]), |_, _| {});
    scene.raise_ranked("big", Rank::Leader, Vec2::splat(250.0));
    scene.wait_for(1.5, |scene| scene.zombies[0].burn.is_some());
    scene.wait(1.5);
    assert!(scene.fires.len() > 1);
    assert_eq!(scene.wounds(), [18.0]);
    assert!(scene.zombies[0].since_hit > 1.0, "fire should not make it flash");
    scene.wait(1.6);
    assert_eq!(scene.fires, []);
}

#[test]
fn a_crit_doubles_damage_and_overkill_is_not_counted() {
    let mut scene = Scene::built("crit 1", kit(&[("knife", 1), ("hollow_points", 2)]), |_, _| {});
    scene.raise("big", 15.0, 0.0);
    scene.raise("kid", -15.0, 0.0);
    scene.wait(TICK);
    assert_eq!(scene.wounds(), [36.0]);
    let report = Report::of(&scene.content, &scene);
    assert_eq!((report.damage_by_powerup["knife"], report.kills_by_kind["kid"]), (46.0, 1));
}

#[test]
fn different_passives_add_rather_than_multiply() {
    let mut scene =
        Scene::new(kit(&[("fuel_drums", 5), ("hollow_points", 1), ("bigger_blast", 5)]));
    scene.raise("big", 200.0, 0.0);
    let at = scene.zombies[0].at;
    scene.stage().explode(at);
    assert_eq!(scene.wounds(), [80.0]);
    assert!(scene.night.events().contains(&Event::Explosion { at, radius: 72.0 }));
}

#[test]
fn guns_go_for_barrels_only_when_asked_and_barrels_chain() {
    let barrels = [("BARREL", 0, -5), ("BARREL", 2, -5), ("BARREL", 4, -5), ("BARREL", 9, -5)];
    let mut scene = Scene::with_props(kit(&[("pistol", 1)]), &barrels);
    scene.wait(2.0);
    assert_eq!(shots(&scene), 0);
    scene.hold(2.0, Input { aim_barrels: true, ..Input::default() });
    assert_eq!((explosions(&scene), scene.player.hp), (3, 100.0));
    assert!(scene.obstacles.has_room(centre_of(MIDDLE + IVec2::new(2, -5)), Vec2::splat(7.0)));
}

#[test]
fn fuel_drums_bring_a_spent_barrel_back() {
    let mut scene = Scene::with_props(kit(&[("fuel_drums", 5)]), &[("BARREL", 0, -8)]);
    let at = centre_of(MIDDLE - IVec2::Y * 8);
    scene.stage().explode(at);
    scene.wait(1.0);
    assert!(scene.obstacles.has_room(at, Vec2::splat(7.0)));
    assert_near(
        scene.wait_for(12.0, |scene| !scene.obstacles.has_room(at, Vec2::splat(7.0))),
        11.0,
        0.05,
    );
}

#[test]
fn a_bad_kit_is_refused_with_the_reason() {
    let content = content_with("");
    let refusal = |setup| Night::new(&content, &setup).unwrap_err().to_string();
    assert_eq!(refusal(kit(&[("pistl", 1)])), "unknown powerup `pistl`; did you mean `pistol`?");
    assert_eq!(refusal(kit(&[("knife", 9)])), "`knife` has levels 1 to 8, not 9");
    assert_eq!(refusal(kit(&[("knife", 0)])), "`knife` has levels 1 to 8, not 0");
    assert_eq!(refusal(kit(&[("knife", 1), ("KNIFE", 2)])), "`KNIFE` is in the kit twice");
    assert!(refusal(kit(&[("snack", 1)])).contains("filler"));
    assert!(refusal(Setup { clock: -1.0, ..kit(&[]) }).contains("clock"));
}
