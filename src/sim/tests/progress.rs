use super::*;

const CONDITIONS: &str = "[snack]; kind filler
    [kills]; unlock kills 100; [night]; unlock night 120; [level]; unlock level 5
    [nights]; unlock nights 2; [dawns]; unlock dawns 1";

fn conditions() -> Content {
    samples::content([("powerups.txt", lines(CONDITIONS))])
}

fn totals(progress: &Progress) -> [u32; 5] {
    [progress.kills, progress.best_seconds, progress.best_level, progress.nights, progress.dawns]
}

fn with_totals([kills, best_seconds, best_level, nights, dawns]: [u32; 5]) -> Progress {
    Progress { kills, best_seconds, best_level, nights, dawns, found: Vec::new() }
}

/// A night at a second of its clock, with one kill made.
fn night_at(clock: f32) -> Scene {
    let mut scene = Scene::new(Setup { clock, ..kit(&[]) });
    scene.raise("kid", 100.0, 0.0);
    let at = scene.zombies[0].at;
    scene.stage().explode(at);
    scene
}

#[test]
fn each_condition_makes_only_its_own_powerup_findable() {
    let (content, needed) = (conditions(), [100, 120, 5, 2, 1]);
    for met in 0..5 {
        let progress =
            with_totals(std::array::from_fn(|index| needed[index] - u32::from(index != met)));
        let standings: Vec<_> =
            content.powerups.iter().skip(1).map(|powerup| progress.standing(powerup)).collect();
        let expected =
            (0..5).map(|index| if index == met { Standing::Findable } else { Standing::Locked });
        assert_eq!(standings, Vec::from_iter(expected));
    }
}

#[test]
fn kills_and_nights_add_up_while_length_and_level_count_the_best() {
    let mut progress = Progress::default();
    for (clock, level) in [(200.0, 3), (90.0, 7), (100.0, 2)] {
        let mut scene = night_at(clock);
        scene.night.state.build.level = level;
        let mut counted = Counted::default();
        (0..2).for_each(|_| progress.take_in(&scene.content, &scene, &mut counted));
    }
    assert_eq!(totals(&progress), [3, 200, 7, 3, 0]);
}

#[test]
fn a_night_given_up_at_once_is_not_a_night_and_only_getting_home_is_a_dawn() {
    let nights_and_dawns = |scene: &Scene| {
        let mut progress = Progress::default();
        progress.take_in(&scene.content, scene, &mut Counted::default());
        (progress.nights, progress.dawns)
    };
    let mut brief = night_at(10.0);
    assert_eq!(nights_and_dawns(&brief), (0, 0));
    brief.stage().hurt_player(100.0);
    assert_eq!(nights_and_dawns(&brief), (1, 0));
    let mut long = night_at(600.0).after(0.1);
    assert_eq!(nights_and_dawns(&long), (1, 0));
    let home = long.farm.home;
    long.stage().place_player(home, 0.0);
    assert_eq!(nights_and_dawns(&long.after(0.1)), (1, 1));
}

#[test]
fn the_closest_condition_is_the_most_nearly_met_or_else_the_quickest() {
    let content = conditions();
    let closest =
        |totals| with_totals(totals).closest(&content).map(|id| content.powerups[id].id.as_str());
    assert_eq!(closest([0; 5]), Some("kills"));
    assert_eq!(closest([100, 60, 4, 1, 0]), Some("level"));
    assert_eq!(closest([100, 120, 5, 2, 1]), None);
}
