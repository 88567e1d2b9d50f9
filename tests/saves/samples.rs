//! Nights that releases have stored. If one stops opening, see "Changing a format" in the docs.

use flate2::read::GzDecoder;
use last_harvest::app::save::{Import, Keeper, export};
use last_harvest_platform::Mirror;
use serde_json::Value;

use crate::card::Card;
use crate::{NIGHT, SAMPLE, SAVE, content, notices, play};

const NIGHTS: [&[u8]; 3] = [
    include_bytes!("../samples/night-1-fighting.json.gz"),
    include_bytes!("../samples/night-1-levelling-up.json.gz"),
    include_bytes!("../samples/night-1-choosing.json.gz"),
];

/// Keys that hold an index into a list of `names`, which changes with the content.
const INDICES: [(&str, &str); 8] = [
    ("sprite", "sprites"),
    ("kind", "enemies"),
    ("enemies_off", "enemies"),
    ("weapon", "powerups"),
    ("powerup", "powerups"),
    ("found", "powerups"),
    ("banished", "powerups"),
    ("card", "players"),
];
/// Keys that hold a list in the order of a list of `names`.
const TABLES: [(&str, &str); 3] =
    [("kills_by_kind", "enemies"), ("damage_by_powerup", "powerups"), ("standings", "powerups")];

/// A state with names in place of indices.
fn by_name(mut state: Value) -> Value {
    fn rename(value: &mut Value, key: &str, names: &Value) {
        let list = |keys: &[(&str, &str)]| {
            keys.iter().find(|(name, _)| *name == key).and_then(|(_, list)| names[list].as_array())
        };
        match (&mut *value, list(&INDICES), list(&TABLES)) {
            (Value::Number(index), Some(names), _) => {
                *value = names[index.as_u64().unwrap() as usize].clone();
            }
            (Value::Array(items), _, Some(names)) => {
                *value =
                    names.iter().map(|name| name.as_str().unwrap()).zip(items.clone()).collect();
            }
            (Value::Array(items), ..) => items.iter_mut().for_each(|item| rename(item, key, names)),
            (Value::Object(fields), ..) => {
                fields.iter_mut().for_each(|(key, field)| rename(field, key, names));
            }
            _ => {}
        }
    }
    let names = state.as_object_mut().unwrap().remove("names").unwrap();
    rename(&mut state, "", &names);
    state
}

/// `now` may have gained fields.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields
                .iter()
                .for_each(|(key, then)| assert_holds(&now[key], then, &format!("{path}.{key}")));
        }
        (Value::Array(now), Value::Array(then)) => {
            assert_eq!(now.len(), then.len(), "{path}");
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn each_sample_of_chapters_opens_whole_and_goes_through_an_export() {
    assert_exports_whole(
        include_bytes!("../samples/chapters-1.json.gz"),
        &["chapter-1", "chapter-2"],
    );
    assert_exports_whole(include_bytes!("../samples/chapters-1-maps.json.gz"), &["bell"]);
}

fn assert_exports_whole(file: &[u8], chapters: &[&str]) {
    let mut storage = Mirror::default();
    let files = [(SAVE, SAMPLE.as_bytes()), ("chapters.json.gz", file)];
    let import = Import::read(files.map(|(name, bytes)| (name.into(), bytes.into())).into());
    import.unwrap().install(&mut storage).unwrap();
    let (exported, mut storage) = (export(&storage).unwrap().unwrap(), Mirror::default());
    Import::read(vec![("a.zip".into(), exported)]).unwrap().install(&mut storage).unwrap();

    let mut keeper = Keeper::without_threads(Box::new(storage));
    assert_eq!(notices(&mut keeper), [""; 0]);
    let then: Value = serde_json::from_reader(GzDecoder::new(file)).unwrap();
    let now = Vec::from_iter(chapters.iter().map(|id| keeper.bookmark(id).unwrap()));
    let now = serde_json::from_slice(&serde_json::to_vec(&now).unwrap()).unwrap();
    assert_holds(&now, &then["chapters"], "chapters");
}

#[test]
fn every_sample_night_opens_whole_and_plays_on() {
    let content = content();
    for file in NIGHTS {
        let mut keeper = Card::with(&[(SAVE, SAMPLE.as_bytes()), (NIGHT, file)]).open();
        assert_eq!(notices(&mut keeper), [""; 0]);
        let mut night = keeper.resume(&content).unwrap();
        let mut then: Value = serde_json::from_reader(GzDecoder::new(file)).unwrap();
        // Through text, since a value would widen each float.
        let now = serde_json::from_slice(&serde_json::to_vec(night.state()).unwrap()).unwrap();
        assert_holds(&by_name(now), &by_name(then["state"].take()), "state");

        let kills = night.stats.kills;
        play(&content, &mut night, 600);
        assert!(night.stats.kills > kills);
        keeper.keep_night(&content, &night);
        // The sample save had counted 250 of them.
        assert_eq!(keeper.save.progress.kills, 12_345 + night.stats.kills - 250);
        assert_eq!(keeper.save.progress.nights, 17);
    }
}
