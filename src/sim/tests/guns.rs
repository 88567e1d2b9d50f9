use super::*;

const SHOTGUN: &str = "does shotgun; damage 8; count 5; range 110; spread 40";
const RIFLE: &str = "does rifle; cooldown 2; damage 40; pierce 3; range 260; speed 420; spread 10";

/// The headings of the bullets that a gun fires at once at a post, in degrees.
fn volley(gun: &str, post: (i32, i32)) -> Vec<i32> {
    let scene = Scene::armed(&[gun]).posts(&[post]).after(TICK);
    let degrees = |bullet: &Bullet| heading_of(bullet.direction).to_degrees().round() as i32;
    scene.bullets.iter().map(degrees).collect()
}

#[test]
fn the_pistol_covers_the_view_and_point_blank_all_round() {
    for (post, wound) in [
        ((0, -140), 12.0),
        ((0, 68), 12.0),
        ((0, 72), 0.0),
        ((0, -155), 0.0),
        ((70, -110), 12.0),
        ((80, -110), 0.0),
    ] {
        assert_eq!(
            Scene::armed(&[PISTOL]).posts(&[post]).after(0.65).wounds(),
            [wound],
            "at {post:?}"
        );
    }
}

#[test]
fn the_pistol_takes_the_nearest_and_fires_its_bullets_its_spread_apart() {
    assert_eq!(
        Scene::armed(&[PISTOL]).posts(&[(0, -65), (50, 0)]).after(0.5).wounds(),
        [0.0, 12.0]
    );
    assert_eq!(volley(&format!("{PISTOL}; count 3"), (0, -90)), [-8, 0, 8]);
}

#[test]
fn a_weapon_waits_ready_and_then_keeps_to_its_cooldown() {
    let mut scene = Scene::armed(&[PISTOL]).after(0.1).posts(&[(0, -100)]).after(TICK);
    assert_eq!(scene.attacks(), 1);
    assert_near(scene.wait_for(1.0, |scene| scene.attacks() == 2), 0.6, 0.02);
}

#[test]
fn a_bullet_flies_at_its_speed_for_its_range_and_hits_within_seven_pixels() {
    let gun = "does gun; aim around; cooldown 9; damage 5; pierce 9; range 100; speed 200";
    let mut scene = Scene::armed(&[gun]).posts(&[(6, -30), (-8, -50), (0, -110)]).after(TICK);
    assert_near(scene.wait_for(1.0, |scene| scene.bullets.is_empty()), 0.5, 0.03);
    assert_eq!(scene.wounds(), [5.0, 0.0, 0.0]);
}

#[test]
fn shots_pass_bushes_fences_and_signs_but_not_buildings_vehicles_or_trees() {
    let wound_behind = |prop, x, y| {
        let scene = Scene::armed_among("", &[PISTOL], &[(prop, x, y)]);
        scene.posts(&[(0, -140)]).after(0.7).wounds()[0]
    };
    assert_eq!(
        ["BUSH", "RAIL_BOTTOM", "PICKET_BOTTOM", "SIGN"].map(|prop| wound_behind(prop, 0, -3)),
        [12.0; 4]
    );
    for (prop, x) in [("HOUSE", -2), ("TRUCK", -1), ("TALL_TREE", 0), ("TANK", 0)] {
        assert_eq!(wound_behind(prop, x, -7), 0.0, "{prop}");
    }
}

#[test]
fn shots_and_blasts_break_cover_which_then_stops_nothing() {
    let barrier =
        || Scene::armed_among("", &[PISTOL], &[("BARRIER", 0, -2), ("RAIL_BOTTOM", 1, -2)]);
    let are_broken =
        |scene: &Scene| [2, 1].map(|back| scene.farm.props[scene.farm.props.len() - back].broken);
    let mut scene = barrier().posts(&[(0, -140)]);
    scene.wait_for(9.0, |scene| are_broken(scene)[0]);
    assert_eq!(scene.wounds(), [0.0]);
    assert_eq!(scene.after(1.3).wounds(), [12.0]);

    let mut scene = barrier();
    let at = scene.player.at - Vec2::Y * 40.0;
    (0..3).for_each(|_| scene.stage().explode(at));
    assert_eq!(are_broken(&scene), [true, false]);
    assert!(scene.player_fits(&scene.content, centre_of(MIDDLE - IVec2::Y * 2)));
}

#[test]
fn the_rifle_pierces_a_line_once_each_and_ignores_the_rest() {
    let scene = Scene::armed(&[RIFLE]).posts(&[(12, -100)]).after(0.2);
    assert_eq!(scene.attacks(), 0);
    let scene = scene.posts(&[-60, -80, -100, -120, -140].map(|south| (0, south))).after(0.6);
    assert_eq!(scene.wounds(), [0.0, 40.0, 40.0, 40.0, 40.0, 0.0]);
}

#[test]
fn the_shotgun_fans_at_least_two_pellets_over_its_spread_and_only_ahead() {
    assert_eq!(volley(SHOTGUN, (0, -90)), [-20, -10, 0, 10, 20]);
    assert_eq!(volley(&format!("{SHOTGUN}; count 1"), (0, -90)).len(), 2);
    assert!(volley(SHOTGUN, (30, 0)).is_empty());
}

#[test]
fn the_holster_fans_its_pellets_into_the_cone_behind() {
    let holster = "does holster; count 3; range 80; spread 40";
    assert_eq!(volley(holster, (40, 40)), [115, 135, 155]);
    for post in [(50, 35), (0, -40), (0, 85)] {
        assert!(volley(holster, post).is_empty(), "{post:?}");
    }
}

#[test]
fn a_gun_fires_where_its_aim_says() {
    let (east, north, south_east) = ((50, 0), (20, -50), (30, 30));
    for (aim, expected) in [
        ("", [Some(90), Some(22), Some(135)]),
        ("aim ahead", [None, Some(22), None]),
        ("aim behind", [None, None, Some(135)]),
        ("aim around", [Some(0); 3]),
    ] {
        let heading = |post| volley(&format!("does gun; range 60; {aim}"), post).first().copied();
        assert_eq!([east, north, south_east].map(heading), expected, "{aim}");
        assert_eq!([(0, -65), (0, 65)].map(heading), [None; 2], "{aim}");
    }
}

#[test]
fn an_even_fan_puts_one_bullet_on_its_target_and_leans_either_way() {
    for does in ["pistol", "shotgun", "gun"] {
        let gun = format!(
            "does {does}; count 2; spread 20; cooldown 0.5; damage 1; range 150; speed 900"
        );
        let mut scene = Scene::armed(&[&gun]).posts(&[(0, -120)]);
        let mut headings = std::collections::BTreeSet::new();
        for _ in 0..580 {
            scene.wait(TICK);
            headings.extend(
                scene
                    .bullets
                    .iter()
                    .map(|bullet| heading_of(bullet.direction).to_degrees().round() as i32),
            );
        }
        assert_eq!((headings, scene.wounds()), ([-20, 0, 20].into(), vec![scene.attacks() as f32]));
    }
}

#[test]
fn a_gun_fans_rings_or_sprays() {
    let shots = |lines: &str| volley(&format!("does gun; spread 60; {lines}"), (0, -50));
    assert_eq!(shots("count 5"), [-30, -15, 0, 15, 30]);
    assert_eq!(shots("count 3; pattern ring"), [0, 120, -120]);
    let mut sprayed = shots("count 100; pattern spray");
    assert!(!sprayed.is_sorted());
    sprayed.sort();
    assert!((-30..-25).contains(&sprayed[0]) && (26..=30).contains(&sprayed[99]));
}

#[test]
fn guns_go_for_barrels_in_view_only_when_asked_and_barrels_chain() {
    let barrels = [0, 2, 4, 9].map(|x| ("BARREL", x, -5));
    for gun in [PISTOL, SHOTGUN, RIFLE, "does gun; damage 20"] {
        let props = [&barrels[..], &[("BARREL", 0, 3)]].concat();
        let mut scene = Scene::armed_among("", &[gun], &props).after(2.0);
        assert_eq!(scene.attacks(), 0);
        scene.hold(4.0, Input { aim_barrels: true, ..Input::default() });
        assert_eq!((scene.explosions(), scene.player.hp), (3, 100.0), "{gun}");
        assert!(scene.player_fits(&scene.content, centre_of(MIDDLE + IVec2::new(2, -5))));
    }
}

#[test]
fn a_barrel_is_shot_before_a_nearer_zombie_and_its_blast_hurts_both_sides() {
    let scene = Scene::armed_among("", &[PISTOL], &[("BARREL", 0, -1)]);
    let mut scene = scene.posts(&[(12, 0), (0, 60)]);
    scene.hold(1.0, Input { aim_barrels: true, ..Input::default() });
    let tuning = &scene.content.tuning;
    assert_eq!(scene.wounds(), [tuning.barrel.damage, 0.0]);
    assert_eq!(
        (scene.stats.blast_damage, scene.player.hp),
        (tuning.barrel.damage, 100.0 - tuning.blast.hurt)
    );
}
