use super::*;
use crate::content::ground::Cell;
use crate::sim::geometry::{tile_of, tiles_between};
use crate::sim::terrain::{Flow, Obstacles};

mod layout;
mod maps;
mod plan;

const SEEDS: u64 = 1000;

/// The open tiles from which the player could not walk home.
fn cut_off(content: &Content, farm: &Farm) -> Vec<IVec2> {
    let obstacles = Obstacles::new(content, farm).without_teeth();
    let mut flow = Flow::new(farm.size);
    flow.lead_to(farm.home, &obstacles, crate::sim::player::half_size(content));
    let tiles = tiles_between(IVec2::ONE, farm.size - 2);
    tiles.filter(|&tile| obstacles.cost(tile) == 1 && flow.steps(tile).is_none()).collect()
}

/// The top-left tile of each prop whose sprite's name starts so.
fn tiles_of(content: &Content, farm: &Farm, name: &str) -> Vec<IVec2> {
    let props =
        farm.props.iter().filter(|prop| content.sprites[prop.sprite].name.starts_with(name));
    props.map(|prop| tile_of(prop.at)).collect()
}

fn tiles_with(farm: &Farm, code: u8) -> Vec<IVec2> {
    let tiles = tiles_between(IVec2::ZERO, farm.size - 1).zip(&farm.ground);
    tiles.filter(|&(_, &ground)| ground == code).map(|(tile, _)| tile).collect()
}

#[test]
fn every_farm_has_every_feature() {
    let content = content_with("");
    let features = [
        "HOUSE",
        "BARN_",
        "GAS_STATION",
        "GAS_PUMP",
        "TRUCK",
        "CAR_",
        "WINDMILL_FAN",
        "TOMBSTONE",
        "PICKET_TOP",
        "RAIL_TOP",
        "MAILBOX",
        "TALL_TREE",
        "WRECK_",
        "BARREL",
        "BARRIER",
    ];
    for seed in 0..SEEDS {
        let farm = Farm::generate(&content, seed);
        for feature in features {
            let is_one = |prop: &Prop| content.sprites[prop.sprite].name.starts_with(feature);
            assert!(farm.props.iter().any(is_one), "seed {seed} has no {feature}");
        }
        assert!(b"v=cg,".iter().all(|code| farm.ground.contains(code)), "seed {seed}");
        assert!(b"sp".iter().any(|code| farm.ground.contains(code)), "seed {seed}");
    }
}

#[test]
fn home_is_in_view_and_all_open_ground_can_be_walked_to() {
    let content = content_with("");
    for seed in 0..SEEDS {
        let farm = Farm::generate(&content, seed);
        let obstacles = Obstacles::new(&content, &farm).without_teeth();
        let half = crate::sim::player::half_size(&content);
        assert!(obstacles.has_room(farm.spawn, Vec2::splat(24.0)), "seed {seed}");
        assert!(obstacles.is_passable(farm.spawn, farm.home, half), "seed {seed}");
        assert!(heading_of(farm.home - farm.spawn).abs() < 0.6, "seed {seed}");
        assert_eq!(cut_off(&content, &farm), [], "seed {seed}");
    }
}

#[test]
fn paths_join_the_doors_of_the_house_and_the_barn_to_the_road() {
    let content = content_with("");
    for seed in 0..SEEDS {
        let farm = Farm::generate(&content, seed);
        let cell = |tile| farm.ground_at(&content, tile).map(|ground| ground.cell);
        let all = || tiles_between(IVec2::ZERO, farm.size - 1);
        let mut frontier: Vec<_> = all().filter(|&tile| cell(tile) == Some(Cell::Road)).collect();
        let mut unjoined: Vec<_> = all().filter(|&tile| cell(tile) == Some(Cell::Path)).collect();
        let [house, barn] = ["HOUSE", "BARN_"].map(|name| tiles_of(&content, &farm, name)[0]);
        let steps = [house + IVec2::new(2, 5), barn + IVec2::new(2, 6)];
        assert_eq!(tile_of(farm.home), steps[0], "seed {seed}");
        assert!(steps.iter().all(|step| unjoined.contains(step)), "seed {seed}");
        while let Some(tile) = frontier.pop() {
            frontier.extend(unjoined.extract_if(.., |path| path.distance_squared(tile) == 1));
        }
        assert_eq!(unjoined, [], "seed {seed}");
    }
}

#[test]
fn roads_paths_and_corn_take_their_frames_from_their_neighbours() {
    let content = content_with("");
    let mut farm = Farm::bare(&content, IVec2::new(6, 3));
    farm.ground = b"c=.vvvc==vvvc..vvv".to_vec();
    let tiles = farm.tiles(&content);
    let frames = [1, 7, 8, 9, 10, 11].map(|index| tiles[index].frame);
    assert_eq!(frames, [4, 1 + 2, 2 + 8, 0, 1, 2]);
    let crops = [0, 6, 12].map(|index| content.sprites[tiles[index].crop.unwrap().0].name.as_str());
    farm.ground = b"h.....h.....h.....".to_vec();
    assert_eq!([0, 6, 12].map(|index| farm.tiles(&content)[index].frame), [0, 1, 2]);
    assert_eq!(crops, ["CORN_TOP", "CORN", "CORN_BOTTOM"]);
}

#[test]
fn a_plan_with_nothing_in_it_still_makes_a_farm_to_play_on() {
    let mut files = Files::base();
    files.lay("ground.txt", b"[x]".to_vec());
    files.lay("farm.txt", b"[farm]\ntufts 0\ngrass 0\ncorpses 0\nfields 2\nmore_fields 0".to_vec());
    let content = Content::load(&files).unwrap();
    let report = play(&content, &Setup::default(), BotKind::Skilled, Some(30.0)).unwrap();
    assert!(report.kills > 0);
}
