//! Whatever is written is read back, and what was read means the same when it is written again.

use std::io::Cursor;

use last_harvest::app::save::Keeper;
use last_harvest::cli::device_file::DeviceFile;
use last_harvest::content::card::{Card, Holder};
use last_harvest::content::mods::source::Archive;
use last_harvest::content::mods::write;
use last_harvest::content::role::DATA_FILES;
use last_harvest::content::samples::card;
use last_harvest::content::sounds::Recording;
use last_harvest::content::{Difficulty, Role};
use last_harvest_platform::Profile;
use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;
use serde_json::Value;

use crate::home::{check, lines, seeded, wav};
use crate::random;
use crate::table::table;

#[track_caller]
fn understood(name: &str, bytes: impl Into<Vec<u8>>) -> Value {
    let verdict = check(name, bytes);
    assert_eq!(lines(&verdict.problems.errors), "");
    verdict.content
}

fn words(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Bool(is_so) => if *is_so { "yes" } else { "no" }.into(),
        Value::String(text) => text.clone(),
        Value::Array(all) => Vec::from_iter(all.iter().map(words)).join(" "),
        number => number.to_string(),
    }
}

/// The lines that `check` says it understood, for the keys that are wanted.
fn text_of(section: &Value, is_wanted: impl Fn(&str) -> bool) -> String {
    let mut text = String::new();
    for (key, value) in section.as_object().unwrap().iter().filter(|(key, _)| is_wanted(key)) {
        let is_many = key != "crop" && value[0].is_string();
        let key = if key == "lines" { "" } else { key };
        let each = if is_many { value.as_array().unwrap().clone() } else { vec![value.clone()] };
        text.extend(
            each.iter().map(words).filter(|it| !it.is_empty()).map(|it| format!("{key} {it}\n")),
        );
    }
    text
}

fn card_text_of(understood: &Value, heading: &str) -> String {
    let rows = table(heading).rows;
    format!("[own]\n{}", text_of(understood, |key| rows.iter().any(|row| row.key == key)))
}

/// Some keys drop a fraction, and some take 0 as 1.
#[track_caller]
fn assert_numbers_kept(text: &str, sections: &[Value]) {
    let mut section = &sections[0];
    for line in text.lines() {
        if let Some(id) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            section = sections.iter().find(|section| section["id"] == id).unwrap();
        }
        let Some((key, Ok(written))) = line.split_once(' ').map(|(k, v)| (k, v.parse::<f32>()))
        else {
            continue;
        };
        let read: f32 = words(&section[key]).rsplit(' ').next().unwrap().parse().unwrap();
        let counted = match key {
            "xp" | "gibs" | "open" => written.trunc(),
            "max" | "first_level" if section["id"] != "zombies" => written.max(1.0),
            _ => written,
        };
        assert_eq!(read, counted, "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn data_files(patches in random::patches()) {
        for (name, patch) in DATA_FILES.into_iter().zip(patches) {
            let first = understood(&Role::Patch.path_of(name), patch.clone());
            let sections = first["sections"].as_array().unwrap();
            assert_numbers_kept(&patch, sections);
            let whole = sections.iter().map(|section| match words(&section["id"]).as_str() {
                "" => text_of(section, |key| key != "id"),
                id => format!("[{id}]\n{}", text_of(section, |key| key != "id")),
            });
            assert_eq!(understood(&Role::Data.path_of(name), String::from_iter(whole)), first);
        }
    }

    #[test]
    fn figure_cards(
        enemy in random::figure("enemy", "Zombie"),
        player in random::figure("player", "Player"),
    ) {
        for (bytes, keyword, heading) in [(enemy, "enemy", "Zombie"), (player, "player", "Player")] {
            let name = format!("own.{keyword}.png");
            let mut card = Card::read(&bytes, Role::Enemy).unwrap();
            let first = understood(&name, bytes);
            assert_numbers_kept(card.note(keyword).unwrap(), std::slice::from_ref(&first));
            card.set(keyword, Some(card_text_of(&first, heading)), Holder::Unicode);
            assert_eq!(understood(&name, card.encode().unwrap()), first);
        }
    }

    #[test]
    fn prop_cards(prop in random::prop()) {
        let first = understood("own.prop.png", random::prop_card("own", &prop));
        assert_numbers_kept(&prop.1, std::slice::from_ref(&first));
        let again = card("prop", &card_text_of(&first, "Prop"), &[("detail", prop.2)], &prop.0);
        assert_eq!(understood("own.prop.png", again), first);
    }

    #[test]
    fn maps(map in random::map()) {
        let first = understood("own.map.txt", map.clone());
        let header = text_of(&first, |key| !["id", "author", "ground", "props"].contains(&key));
        let ground = words(&first["ground"]).replace(' ', "\n");
        assert!(map.contains(&ground));
        let props = first["props"].as_array().unwrap().iter().map(|piece| words(piece) + "\n");
        let again = format!("{header}ground\n{ground}\nprops\n{}", String::from_iter(props));
        assert_eq!(understood("own.map.txt", again), first);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_cards_pixels_text_and_sound(
        sheet in (1..40_usize, 1..40_usize).prop_flat_map(|(x, y)| random::picture(x, y)),
        text in "[^\0]*",
        sound in any::<Option<Vec<u8>>>(),
    ) {
        let mut card = Card { sheet, sound, ..Card::default() };
        card.set("enemy", Some(text), Holder::Unicode);
        let read = Card::read(&card.encode().unwrap(), Role::Enemy).unwrap();
        assert_eq!((read.sheet, read.chunks, read.sound), (card.sheet, card.chunks, card.sound));
    }

    #[test]
    fn packs(files in btree_map("maps/[a-z]{1,9}\\.map\\.txt|notes/[é字a-z]{1,9}", any::<Vec<u8>>(), 0..9)) {
        let files = Vec::from_iter(files);
        let pack = write::archive("own", files.clone()).unwrap();
        let (read, _) = write::entries(&mut Archive::open(Cursor::new(&pack)).unwrap()).unwrap();
        assert_eq!((&*read[0].0, &read[1..]), ("manifest.toml", &files[..]));
        assert_eq!(write::archive("other", read).unwrap(), pack);
    }

    #[test]
    fn sounds(rate in 4000..96_000_u32, channels in 1..=8_u16, bytes in 1..=4_u16) {
        let file = wav(100.0, 0.05, rate, channels, 8 * bytes);
        let mut frames = Vec::new();
        Recording::open(file.into(), 1.0).unwrap().decode(|it| frames.extend_from_slice(it)).unwrap();
        assert_eq!(frames.len(), (0.05 * rate as f32) as usize);
        for (index, [left, right]) in frames.into_iter().enumerate() {
            let wave = (std::f32::consts::TAU * 100.0 * index as f32 / rate as f32).sin();
            assert!(left == right && (left - wave / 2.0).abs() < 0.01);
        }
    }

    #[test]
    fn saves(
        packs_off in vec("[a-zé字#=,][a-z #=,.]{0,9}\\.pak", 0..4),
        enemies_off in btree_set("[a-z0-9_]{1,24}", 0..4),
        difficulty in 0..3_usize,
    ) {
        let home = tempfile::tempdir().unwrap();
        let mut keeper = Keeper::open(home.path());
        let settings = &mut keeper.save.settings;
        (settings.packs_off, settings.enemies_off) = (packs_off, Vec::from_iter(enemies_off));
        settings.difficulty = Difficulty::ALL[difficulty];
        keeper.write_save();
        keeper.flush();
        assert_eq!(Keeper::open(home.path()).save.settings, keeper.save.settings);
    }

    #[test]
    fn device_files(changes in vec((0..99_usize, "yes|no|auto|[0-9]{1,4}|[a-z]{1,6}"), 0..30)) {
        let mut profile = Profile::default();
        let keys = profile.lines();
        for (key, value) in changes {
            profile.set(keys[key % keys.len()].0, &value).ok();
        }
        let text = String::from_iter(profile.lines().iter().map(|(key, it)| format!("{key} {it}\n")));
        assert_eq!(DeviceFile::parse(text.as_bytes(), Profile::default()).profile, profile);
    }
}
