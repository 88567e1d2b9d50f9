//! Each key of `farm.txt` shapes the farm.

use super::*;
use crate::content::samples;

const AREA: usize = 72 * 54;

/// Farms from a plan that has nothing but these lines, which start in its `[farm]` section.
fn farms(lines: &str) -> (Content, Vec<Farm>) {
    let plan = format!("[farm]\ntufts 0\ngrass 0\ncorpses 0\nfields 0\nmore_fields 0\n{lines}");
    let content = samples::content([("farm.txt", plan.into())]);
    let farms = (0..40).map(|seed| Farm::generate(&content, seed)).collect();
    (content, farms)
}

#[test]
fn the_ground_takes_the_plans_codes_and_densities() {
    let count = |farm: &Farm, code| tiles_with(farm, code).len();
    for farm in farms("ground g").1 {
        assert_eq!((b".,spc".map(|code| count(&farm, code)), farm.decals.len()), ([0; 5], 0));
    }
    for farm in farms("tufts 4\ntufted s\ngrass 1000\npatch p\ncorpses 100").1 {
        let share = count(&farm, b's') as f32 / (count(&farm, b's') + count(&farm, b'.')) as f32;
        assert!((0.22..0.28).contains(&share), "{share}");
        assert!((9..3 * 111).contains(&count(&farm, b'p')));
        assert_eq!(farm.decals.len(), AREA / 100);
    }
}

#[test]
fn scatter_is_strewn_by_density_in_any_frame_and_only_on_open_ground() {
    let (content, farms) = farms("fields 4\n[scatter]\nLOG 100\nSTUMP 2000");
    for farm in farms {
        let [logs, stumps] = ["LOG", "STUMP"].map(|name| tiles_of(&content, &farm, name));
        assert_eq!((logs.len(), stumps.len()), (AREA / 100, 1));
        assert!(
            logs.iter().all(|&tile| farm.ground_at(&content, tile).unwrap().cell == Cell::Open)
        );
        let log = content.sprites.find("LOG").unwrap();
        assert!(farm.props.iter().any(|prop| prop.sprite == log && prop.frame > 0));
    }
}

#[test]
fn the_first_building_that_stands_is_home_with_its_neighbours_in_reach() {
    let (content, farms) = farms(
        "[gone]\nsprites PROP_GONE\nwithin 9\n\
         [hall]\nsprites BARN_RED\nsprites BARN_GREEN\nwithin 3\ndoor 4\nnear LOG 6\nnear STUMP 2 door",
    );
    for farm in &farms {
        let [hall, log, stump] =
            ["BARN_", "LOG", "STUMP"].map(|it| tiles_of(&content, farm, it)[0]);
        let within = |a: IVec2, b: IVec2, tiles| (a - b).abs().max_element() <= tiles;
        assert_eq!(tile_of(farm.home), hall + IVec2::new(4, 6));
        assert!(within(hall, farm.size / 2, 3));
        assert!(within(log, hall + IVec2::new(2, 3), 6) && within(stump, tile_of(farm.home), 2));
        assert_eq!(["WINDMILL", "TOMBSTONE"].map(|it| tiles_of(&content, farm, it).len()), [0, 0]);
    }
    for name in ["BARN_RED", "BARN_GREEN"] {
        assert!(farms.iter().any(|farm| !tiles_of(&content, farm, name).is_empty()));
    }
}

#[test]
fn a_margin_is_kept_clear_of_scatter_and_of_other_buildings() {
    let (content, farms) = farms(
        "[house]\nsprites HOUSE\nwithin 14\nmargin 5\n\
         [shed]\nsprites HAY\nwithin 9\n[scatter]\nLOG 20",
    );
    for farm in farms {
        let house = tiles_of(&content, &farm, "HOUSE")[0];
        let margin: Vec<_> = tiles_between(house - 5, house + IVec2::new(5, 4) + 5).collect();
        for others in ["HAY", "LOG"].map(|name| tiles_of(&content, &farm, name)) {
            assert!(!others.is_empty() && !others.iter().any(|tile| margin.contains(tile)));
        }
    }
}
