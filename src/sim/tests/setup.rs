use std::collections::BTreeSet;

use super::*;

fn held(night: &Night, content: &Content) -> Vec<String> {
    night.build.held.iter().map(|held| content.powerups[held.powerup].id.clone()).collect()
}

/// The kinds that rise, of each rank, in the half-minute round a horde at dawn.
fn risers(off: &[&str]) -> [Vec<String>; 3] {
    let enemies_off = off.iter().map(|&id| id.into()).collect();
    let setup = Setup { clock: 585.0, immortal: true, enemies_off, ..kit(&[]) };
    let mut scene = Scene::built("[spawn]; horde_every 590", setup, |_, _| {});
    scene.stage().set_spawning(true);
    scene.wait(16.0);
    [Rank::Common, Rank::Leader, Rank::Harvester].map(|rank| {
        let ranked = scene.zombies.iter().filter(|zombie| zombie.rank == rank);
        let kinds: BTreeSet<_> =
            ranked.map(|zombie| scene.content.enemies[zombie.kind].id.clone()).collect();
        Vec::from_iter(kinds)
    })
}

#[test]
fn a_bad_setup_is_refused_with_the_reason() {
    let content = content_with("");
    let refusal = |setup| Night::new(&content, &setup).unwrap_err().to_string();
    assert_eq!(refusal(kit(&[("pistl", 1)])), "unknown powerup `pistl`; did you mean `pistol`?");
    assert_eq!(refusal(kit(&[("knife", 9)])), "`knife` has levels 1 to 8, not 9");
    assert_eq!(refusal(kit(&[("knife", 0)])), "`knife` has levels 1 to 8, not 0");
    assert_eq!(refusal(kit(&[("knife", 1), ("KNIFE", 2)])), "`KNIFE` is in the kit twice");
    assert!(refusal(kit(&[("snack", 1)])).contains("filler"));
    assert!(refusal(Setup { clock: -1.0, ..kit(&[]) }).contains("clock"));
    let map = Some("crosroads".into());
    assert_eq!(
        refusal(Setup { map, ..kit(&[]) }),
        "unknown map `crosroads`; did you mean `crossroads`?"
    );
}

#[test]
fn a_night_is_played_on_the_map_that_was_picked() {
    let content = samples::content([("maps/plot.map.txt", samples::map("").into_bytes())]);
    let night =
        Night::new(&content, &Setup { map: Some("Plot".into()), ..Setup::default() }).unwrap();
    assert_eq!(
        (night.farm.size, night.player.at),
        (IVec2::new(20, 12), centre_of(IVec2::splat(2)))
    );
}

#[test]
fn each_difficulty_starts_with_its_own_weapons_and_grenades() {
    let powerups =
        "start easy knife gun gun; start hard; grenades 4; grenades normal 0; first_level 7
        [gun]; kind weapon; [knife]; kind weapon; [snack]; kind filler";
    let content = samples::content([("powerups.txt", lines(powerups))]);
    let starts = Difficulty::ALL.map(|difficulty| {
        let night = Night::new(&content, &Setup { difficulty, ..Setup::default() }).unwrap();
        (held(&night, &content).join(" "), night.player.grenades, night.build.next_cost)
    });
    assert_eq!(starts, [("knife gun".into(), 4, 7), ("gun".into(), 0, 7), (String::new(), 4, 7)]);
}

#[test]
fn a_player_card_changes_what_a_night_starts_with() {
    let card =
        samples::player("[imp]\nname Imp\nhp 60\nspeed 70\nmagnet 90\nstart normal crows flare");
    let content = samples::content([("players/imp.player.png", card)]);
    let start = |player: &str, difficulty| {
        let setup = Setup { player: player.into(), difficulty, ..Setup::default() };
        Scene::of(content.clone(), setup, |_, _| {})
    };
    let mut imp = start("imp", Difficulty::Normal);
    imp.hold(1.0, walking(1.0, 0.0));
    assert_near(imp.stats.distance_walked, 70.0, 0.01);
    assert_eq!((imp.player.hp, imp.magnet(&content)), (60.0, 90.0));
    assert_eq!(held(&imp, &content), ["crows", "flare"]);
    assert_eq!(
        held(&start("imp", Difficulty::Hard), &content),
        held(&start("", Difficulty::Hard), &content)
    );
    assert_eq!(start("gone", Difficulty::Normal).player_card(&content).id, "");
}

#[test]
fn kinds_that_are_off_neither_rise_nor_lead_but_one_always_stays_on() {
    assert_eq!(risers(&[]), [vec!["big", "kid", "skinny"], vec!["big"], vec!["big"]]);
    let tough = ["post", "walker", "charger", "spitter", "digger", "BIG", "no_such_kind"];
    assert_eq!(risers(&tough), [vec!["kid", "skinny"], vec!["skinny"], vec!["skinny"]]);
    assert_eq!(risers(&[&tough[..], &["skinny"]].concat()), [["kid"]; 3]);
    assert_eq!(risers(&[&tough[..], &["skinny", "kid"]].concat()), [["skinny"]; 3]);
}
