//! Mods and stored nights with numbers that nobody would choose.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::{Value, json};

use super::*;
use crate::view::{Art, Framing, View};

const BEHAVIOURS: &str = "pistol shotgun rifle lantern burner pitchfork knife scythe crows zapper dog \
    tacks gas holster scarecrow molotov flare gun blade lob";
const WEAPON_STATS: &str = "damage count range area pierce speed duration spread knockback slow";
const PASSIVE_STATS: &str = "damage cooldown area knockback reach speed magnet greed view recharge \
    blast max_hp armor regen crit luck pierce revive grenades cluster drums";

fn all_at(stats: &str, value: &str) -> String {
    stats.split_whitespace().map(|stat| format!("{stat} {value};")).collect()
}

/// Plays on, with the view following, as far as a picture's list of things to draw.
fn watch(night: &mut Night, content: &Content, art: &Art, ticks: u32) {
    let mut view = View::new(content, art, night);
    for _ in 0..ticks {
        let grenade = Some(night.player.at);
        night.tick(
            content,
            &Input { turn: 0.3, grenade, pick: Some(Pick::Take(0)), ..walking(1.0, 0.0) },
        );
        night.events().iter().for_each(|event| view.react(content, art, night, event));
        view.advance(content, art, night, TICK);
    }
    view.compose(content, art, night, 0.5, (64, 48), Framing::WholeFarm);
}

#[test]
fn a_stat_past_its_limit_is_quoted_as_it_was_typed() {
    let warnings = scene_content("", &["cooldown -200%"]).ledger.problems.warnings;
    assert!(warnings[0].to_string().ends_with("`cooldown`: -200% counts as -100%, its limit"));
}

#[test]
fn no_stat_however_wild_breaks_a_night() {
    let mut art = None;
    for (weapon, passive) in [("1e30", "1"), ("1e30", "1e30"), ("-1e30", "1e30"), ("1", "-1e30")] {
        let stats = all_at(WEAPON_STATS, weapon);
        let gear =
            BEHAVIOURS.split_whitespace().map(|does| format!("does {does}; cooldown 0; {stats}"));
        let gear = Vec::from_iter(gear.chain([all_at(PASSIVE_STATS, passive)]));
        let mut scene = Scene::armed_among(
            "[zombies]; growth 100; leader_hp 1000",
            &Vec::from_iter(gear.iter().map(String::as_str)),
            &[],
        );
        assert!(
            scene
                .content
                .ledger
                .problems
                .warnings
                .iter()
                .any(|warning| warning.to_string().contains("its limit"))
        );
        scene.night.state.immortal = true;
        for (kind, step) in ["walker", "spitter", "digger", "kid"].repeat(8).into_iter().zip(0_u8..)
        {
            scene.raise(kind, f32::from(step % 3), -40.0);
            scene.night.state.zombies.last_mut().unwrap().hp = 1e20;
        }
        let art = art.get_or_insert_with(|| Art::new(&scene.content).unwrap());
        watch(&mut scene.night, &scene.content, art, 50);
        assert_nobody_in_a_wall(&scene, &scene.content);
        Night::try_resume(&scene.content, scene.state().clone()).unwrap();
    }
}

/// The paths of a document's numbers and lists, looking only at the first item of a long list.
fn leaves(json: &Value, path: String, found: &mut Vec<String>) {
    match json {
        Value::Number(_) => found.push(path),
        Value::Array(items) => {
            let looked_at = if items.len() == 2 && items[0].is_number() { 2 } else { 1 };
            for (index, item) in items.iter().enumerate().take(looked_at) {
                leaves(item, format!("{path}/{index}"), found);
            }
            found.push(path);
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| leaves(value, format!("{path}/{key}"), found))
        }
        _ => {}
    }
}

#[test]
fn a_stored_night_with_any_one_value_spoilt_is_refused_or_plays_on() {
    let gear = [
        "gun; speed 20; pierce 9",
        "lob; cooldown 0.3",
        "gas; duration 9",
        "tacks; duration 9",
        "flare; duration 9",
        "scarecrow; duration 9; range 15",
        "dog",
    ];
    let gear = gear.map(|lines| format!("does {lines}; damage 1"));
    let held = (0..gear.len()).map(|number| (format!("gear{number}"), 1)).collect();
    let content = scene_content("", &gear.each_ref().map(String::as_str));
    let mut scene = Scene::of(content, Setup { kit: Some(held), ..kit(&[]) }, |farm, content| {
        *farm = Farm::bare(content, IVec2::new(16, 12));
    });
    scene.raise("spitter", 55.0, 0.0);
    scene.raise("kid", -80.0, 60.0);
    scene.raise("post", -12.0, 0.0);
    let at = scene.zombies[1].at;
    scene.stage().explode(at);
    scene.hold(1.0, walking(0.1, 0.0));
    let (content, art) = (&scene.content, Art::new(&scene.content).unwrap());
    let (sound, mut paths) = (serde_json::to_value(scene.state()).unwrap(), Vec::new());
    leaves(&sound, String::new(), &mut paths);
    for list in "zombies bullets thrown fires flares tacks decoys animals spits pickups".split(' ')
    {
        assert!(sound[list][0].is_object(), "there should be some {list}");
    }
    let (mut refused, mut panicked) = (0, Vec::new());
    for path in &paths {
        for wild in [
            json!(0),
            json!(65_535),
            json!(u32::MAX),
            json!(-1e20),
            json!(1e20),
            json!(1e300),
            json!([]),
        ] {
            let mut spoilt = sound.clone();
            *spoilt.pointer_mut(path).unwrap() = wild.clone();
            let Ok(state) = serde_json::from_value(spoilt) else { continue };
            let play_on = || {
                Night::try_resume(content, state)
                    .map(|mut night| watch(&mut night, content, &art, 45))
            };
            match catch_unwind(AssertUnwindSafe(play_on)) {
                Ok(resumed) => refused += usize::from(resumed.is_err()),
                Err(_) => panicked.push(format!("{path} = {wild}")),
            }
        }
    }
    assert!(panicked.is_empty(), "{panicked:#?}");
    assert!(refused > paths.len());
}
