//! Farms that are built from maps.

use super::*;
use crate::content::samples;

fn content_of(map: String) -> Content {
    let content = samples::content([("maps/test.map.txt", map.into())]);
    assert_eq!(content.ledger.left_out, []);
    content
}

fn build(content: &Content, seed: u64) -> Farm {
    Farm::from_map(content, &content.maps[content.maps.find("test").unwrap()], seed)
}

/// Inside the ring.
fn placed(farm: &Farm) -> &[Prop] {
    &farm.props[2 * (farm.size.element_sum() - 2) as usize..]
}

#[test]
fn a_lines_options_replace_the_sprites_own() {
    let lines = "SIGN 4 4\nSIGN 5 4 hp 0 cover yes frame 61\nBARREL 6 4 hp 0\nBARREL 7 4 hp 99\n\
                 RAIL_TOP 8 4 frame 1\nWINDMILL 9 4";
    let content = content_of(samples::map(lines));
    let farm = build(&content, 0);
    let (spawn, home) = (IVec2::new(2, 2), IVec2::new(17, 9));
    assert_eq!((farm.spawn, farm.home), (centre_of(spawn), centre_of(home)));
    let props: Vec<_> =
        placed(&farm).iter().map(|it| (it.hp, it.cover, it.explosive, it.frame)).collect();
    let expected = [
        (20.0, false, false, 0),
        (0.0, true, false, 1),
        (content.tuning.barrel.hp, true, true, 0),
        (99.0, true, true, 0),
        (40.0, false, false, 1),
    ];
    assert_eq!(props[..5], expected);
    let fan = &placed(&farm)[6];
    assert_eq!((fan.sprite, fan.fps), (content.fixtures.windmill_fan, 8.0));
    assert_eq!(fan.at.y - fan.lift, 4.0 * 16.0 - 6.0 + 1.0);
    assert_eq!(farm, build(&content, 1));
}

#[test]
fn a_picket_gate_has_posts_unless_they_would_be_corners() {
    let content = content_of(samples::map("fence picket 5 3 6 3 gate 1 hp 5 cover yes"));
    let farm = build(&content, 0);
    let columns = |name| tiles_of(&content, &farm, name).iter().map(|it| it.x).collect::<Vec<_>>();
    assert_eq!(columns("PICKET_TOP"), [5, 6, 7, 8, 9, 10]);
    assert_eq!(columns("PICKET_SIDE"), [5, 10]);
    assert_eq!((columns("PICKET_BOTTOM"), columns("SKULL_FENCE")), (vec![5, 9, 10], vec![8]));
    assert!(placed(&farm).iter().all(|prop| prop.hp == 5.0 && prop.cover));
}

#[test]
fn scatter_is_new_each_night_and_never_cuts_the_way_home() {
    let walls = (1..10).map(|y| format!("HAY 6 {y}\nHAY 13 {}\n", y + 1)).collect::<String>();
    let map = format!("scatter\n{}", samples::map(&walls))
        .replace("....................", "..........s.........");
    let plan = "[farm]\ntufts 1\ngrass 99\ncorpses 99\nfields 0\nmore_fields 0\n[scatter]\nLOG 1";
    let content = samples::content([("maps/test.map.txt", map.into()), ("farm.txt", plan.into())]);
    for seed in 0..100 {
        let farm = build(&content, seed);
        let logs = tiles_of(&content, &farm, "LOG");
        assert!(!logs.is_empty() && logs.iter().all(|tile| tile.x != 10), "seed {seed}");
        assert!(farm.ground.contains(&b'g') && !farm.ground.contains(&b','), "seed {seed}");
        assert_eq!((tiles_with(&farm, b's').len(), farm.decals.len()), (12, 2), "seed {seed}");
        assert_eq!(cut_off(&content, &farm), [], "seed {seed}");
        assert_ne!(farm, build(&content, seed + 1));
    }
}

#[test]
fn the_games_own_maps_have_room_to_start_and_no_pockets() {
    let content = content_with("");
    assert_eq!(content.maps.len(), 2);
    for map in content.maps.iter() {
        let farm = Farm::from_map(&content, map, 0);
        assert!(
            Obstacles::new(&content, &farm).has_room(farm.spawn, Vec2::splat(24.0)),
            "{}",
            map.id
        );
        assert_eq!(cut_off(&content, &farm), [], "{}", map.id);
    }
}
