use std::collections::BTreeMap;

use crate::{Content, Enemies, EnemyId, Files};

const BIG_AND_KID: &str = "[big]\nlook BIG\nhp 90\nafter 2\nchance 0.06\nper_minute 0.01\n\
                           [kid]\nlook KID\nafter 1\nchance 0.35\n";
const EXTRAS: &str = "[spitter]\nlook KID\nhp 30\nafter 3\ninstead 0.2\n\
                      [mole]\nlook KID\nafter 5\ninstead 0.05\n";
const SKINNY: &str = "[skinny]\nlook SKINNY\nhp 20\n";

fn enemies(sections: &[&str]) -> Enemies {
    let mut files = Files::base();
    files.lay("enemies.txt", sections.concat().into_bytes());
    Content::load(&files).unwrap().enemies
}

fn all_but<'a>(enemies: &'a Enemies, off: &'a [&str]) -> impl Fn(EnemyId) -> bool {
    |id| !off.contains(&enemies[id].id.as_str())
}

/// Each kind's count in a thousand evenly spread rolls.
fn mix(enemies: &Enemies, minutes: f32, off: &[&str]) -> String {
    let mut counts = BTreeMap::new();
    for roll in (0..1000).map(|step| (step as f32 + 0.5) / 1000.0) {
        let kind = enemies.pick_among(roll, minutes, all_but(enemies, off));
        *counts.entry(&enemies[kind].id).or_insert(0) += 1;
    }
    counts.iter().map(|(id, count)| format!("{id} {count}")).collect::<Vec<_>>().join(", ")
}

#[test]
fn one_roll_picks_the_first_kind_whose_chance_is_above_it() {
    let enemies = enemies(&[BIG_AND_KID, SKINNY]);
    assert_eq!(mix(&enemies, 0.5, &[]), "skinny 1000");
    assert_eq!(mix(&enemies, 1.0, &[]), "kid 350, skinny 650");
    assert_eq!(mix(&enemies, 10.0, &[]), "big 160, kid 190, skinny 650");
}

#[test]
fn instead_kinds_take_only_from_the_last_kind_wherever_they_are_listed() {
    for order in [[EXTRAS, BIG_AND_KID, SKINNY], [BIG_AND_KID, SKINNY, EXTRAS]] {
        let enemies = enemies(&order);
        assert_eq!(enemies[enemies.last].id, "skinny");
        assert_eq!(mix(&enemies, 2.0, &[]), "big 80, kid 270, skinny 650");
        assert_eq!(mix(&enemies, 4.0, &[]), "big 100, kid 250, skinny 520, spitter 130");
    }
}

#[test]
fn the_shares_that_check_shows_are_those_of_the_rolls() {
    let crowded = "[a]\nlook KID\ninstead 0.9\n[b]\nlook KID\ninstead 0.6\nafter 3\n";
    let mixes: [&[&str]; 4] = [
        &[BIG_AND_KID, EXTRAS, SKINNY],
        &[crowded, BIG_AND_KID, SKINNY],
        &[EXTRAS],
        &[SKINNY, BIG_AND_KID],
    ];
    for (sections, minutes) in
        mixes.into_iter().flat_map(|it| [0.0, 2.0, 4.0, 200.0].map(|at| (it, at)))
    {
        let enemies = enemies(sections);
        let mut counts = vec![0.0; enemies.len()];
        (0..1000).for_each(|step| {
            counts[enemies.pick((step as f32 + 0.5) / 1000.0, minutes).index()] += 0.001
        });
        let shares = enemies.shares(minutes);
        let agree = shares.iter().zip(&counts).all(|(share, count)| (share - count).abs() < 0.002);
        assert!(agree, "{sections:?} at {minutes}: {shares:?}, {counts:?}");
    }
}

#[test]
fn shares_that_come_to_over_one_starve_no_instead_kind() {
    let enemies = enemies(&["[a]\nlook KID\ninstead 1\n[b]\nlook KID\ninstead 1\n", SKINNY]);
    assert_eq!(mix(&enemies, 0.0, &[]), "a 500, b 500");
}

#[test]
fn whatever_is_turned_off_only_the_rest_rise() {
    let enemies = enemies(&[BIG_AND_KID, EXTRAS, SKINNY]);
    assert_eq!(mix(&enemies, 4.0, &["kid"]), "big 100, skinny 720, spitter 180");
    assert_eq!(mix(&enemies, 4.0, &["skinny"]), "big 100, kid 770, spitter 130");
    assert_eq!(mix(&enemies, 0.0, &["skinny", "kid"]), "big 1000");
    let ordinary = ["big", "kid", "skinny"];
    assert_eq!(mix(&enemies, 0.0, &ordinary), "spitter 1000");
    assert_eq!(mix(&enemies, 6.0, &ordinary), "mole 200, spitter 800");
}

#[test]
fn a_role_whose_kind_is_off_goes_to_the_toughest_that_is_on() {
    let enemies = enemies(&[BIG_AND_KID, EXTRAS, SKINNY, "harvester"]);
    let roles = |off: &[&str]| {
        let on = all_but(&enemies, off);
        [enemies.leader_among(&on), enemies.harvester_among(&on)].map(|id| enemies[id].id.clone())
    };
    assert_eq!(roles(&[]), ["big", "skinny"]);
    assert_eq!(roles(&["big", "skinny"]), ["spitter", "spitter"]);
}

#[test]
fn ways_of_attacking_have_defaults_and_limits() {
    let wild = "[a]\nlook KID\ncharge 50\nranged 900\nburrow 900\n[b]\nlook KID\ncharge 0\n";
    let enemies = enemies(&[wild, SKINNY]);
    let read: Vec<_> = enemies.iter().map(|kind| [kind.charge, kind.ranged, kind.burrow]).collect();
    assert_eq!(read, [[10.0, 160.0, 60.0], [0.1, 0.0, 0.0], [1.0, 0.0, 0.0]]);
}
