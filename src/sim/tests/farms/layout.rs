//! Where the game's own plan puts things.

use super::*;

const FARMS: u64 = 300;

fn each_farm(mut check: impl FnMut(&Farm, &dyn Fn(&str) -> Vec<IVec2>, u64)) {
    let content = content_with("");
    for seed in 0..FARMS {
        let farm = Farm::generate(&content, seed);
        check(&farm, &|name| tiles_of(&content, &farm, name), seed);
    }
}

/// The column of the road's middle lane.
fn road_x(farm: &Farm) -> i32 {
    tiles_with(farm, b'v')[1].x
}

#[test]
fn each_seed_gives_its_own_farm() {
    let content = content_with("");
    assert_eq!(Farm::generate(&content, 1), Farm::generate(&content, 1));
    assert_ne!(Farm::generate(&content, 1).ground, Farm::generate(&content, 2).ground);
}

#[test]
fn a_ring_closes_the_edge_and_the_night_starts_in_the_middle() {
    each_farm(|farm, find, seed| {
        assert_eq!((farm.size, tile_of(farm.spawn)), (IVec2::new(72, 54), IVec2::new(36, 27)));
        let on_edge = |tile: &&IVec2| tile.min_element() == 0 || tile.cmpeq(farm.size - 1).any();
        let [bushes, trees] =
            ["BUSH", "DEAD_TREE"].map(|it| find(it).iter().filter(on_edge).count());
        assert_eq!(bushes + trees, 2 * (71 + 53), "seed {seed}");
        assert!(bushes.abs_diff(2 * trees) < 5, "seed {seed}");
    });
}

#[test]
fn a_road_three_wide_runs_down_the_middle_half_with_its_litter() {
    let mut signs = 0;
    each_farm(|farm, find, seed| {
        let x = road_x(farm);
        let lanes: Vec<_> = tiles_between(IVec2::new(x - 1, 0), IVec2::new(x + 1, 53)).collect();
        assert!((19..53).contains(&x) && tiles_with(farm, b'v') == lanes, "seed {seed}");
        let on_road = |name| find(name).into_iter().filter(|tile| lanes.contains(tile));
        assert_eq!(on_road("BARRIER").map(|tile| tile.y).collect::<Vec<_>>(), [3, 3, 50, 50]);
        assert!(on_road("WRECK_V").count() <= 5, "seed {seed}");
        signs += find("SIGN").iter().filter(|tile| (tile.x - x).abs() == 2).count();
    });
    assert!((2 * FARMS..=4 * FARMS).contains(&(signs as u64)), "{signs}");
}

#[test]
fn the_gas_station_stands_on_either_side_with_two_pumps_a_truck_and_a_car() {
    let mut sides = [0; 2];
    each_farm(|farm, find, seed| {
        let station = find("GAS_STATION")[0] + IVec2::new(3, 2);
        assert!((station.x - road_x(farm)).abs() <= 6, "seed {seed}");
        sides[usize::from(station.x > road_x(farm))] += 1;
        let near = |name| find(name).iter().filter(|it| it.distance_squared(station) < 100).count();
        assert_eq!(["GAS_PUMP", "TRUCK", "CAR_"].map(near), [2, 1, 1], "seed {seed}");
    });
    assert!(sides.iter().all(|&count| count > 100), "{sides:?}");
}

#[test]
fn the_graveyard_is_a_seven_by_five_picket_fence_round_up_to_five_stones() {
    each_farm(|_, find, seed| {
        let (pickets, stones) = (find("PICKET_"), find("TOMBSTONE"));
        let (first, last) = (pickets[0], pickets[pickets.len() - 1]);
        assert_eq!(last - first + 1, IVec2::new(7, 5), "seed {seed}");
        assert!((1..=5).contains(&stones.len()), "seed {seed}");
        assert!(stones.iter().all(|it| it.cmpgt(first).all() && it.cmplt(last).all()));
    });
}

#[test]
fn fields_keep_their_number_sizes_and_shares() {
    let (mut crops, mut fenced, mut scarecrows) = ([0; 3], 0, 0);
    let mut counts = std::collections::BTreeSet::new();
    each_farm(|farm, find, seed| {
        let before: usize = crops.iter().sum();
        for (count, code) in crops.iter_mut().zip(*b"cps") {
            let tiles = tiles_with(farm, code);
            let has = |tile| tiles.contains(&tile);
            for &corner in tiles.iter().filter(|&&it| !has(it - IVec2::X) && !has(it - IVec2::Y)) {
                let run = |along: IVec2| (0..).take_while(|&at| has(corner + along * at)).count();
                let is_sized =
                    (5..=11).contains(&run(IVec2::X)) && (4..=8).contains(&run(IVec2::Y));
                assert!(is_sized, "seed {seed}");
                fenced += usize::from(find("RAIL_TOP").contains(&(corner - 1)));
                *count += 1;
            }
        }
        counts.insert(crops.iter().sum::<usize>() - before);
        scarecrows += find("SCARECROW").len();
    });
    assert_eq!(Vec::from_iter(counts), [4, 5, 6, 7]);
    let [corn, sprouts, soil] = crops;
    // As shares of all fields; half of those without corn have a scarecrow.
    for (count, wanted) in
        [(corn, 0.5), (sprouts, 0.25), (soil, 0.25), (fenced, 0.5), (scarecrows, 0.25)]
    {
        let share = count as f32 / (corn + sprouts + soil) as f32;
        assert!((share - wanted).abs() < 0.04, "{share} should be {wanted}");
    }
}
