//! What `save.txt` means, and what is written back.

use last_harvest::app::save::{Grenades, Keeper, Save, Settings, TouchControls};
use last_harvest::content::Difficulty;
use last_harvest::sim::Progress;
use last_harvest_platform::Keys;

use crate::card::Card;
use crate::{SAMPLE, SAVE, SAVE_COPY, notices};

const ORIGINAL: &str = include_str!("../samples/save-original.txt");

fn ids(ids: &[&str]) -> Vec<String> {
    ids.iter().map(|&id| id.into()).collect()
}

fn original_values() -> (Settings, Progress) {
    let settings = Settings {
        volume: 3,
        brightness: [Some(7), Some(2)],
        rumble: false,
        fps: true,
        difficulty: Difficulty::Hard,
        player: "nurse".into(),
        map: Some("crossroads".into()),
        enemies_off: ids(&["kid", "big"]),
        ..Settings::default()
    };
    let found = ids(&["rifle", "scythe", "from_a_mod"]);
    (
        settings,
        Progress { kills: 12_345, nights: 17, dawns: 4, best_seconds: 612, best_level: 23, found },
    )
}

fn sample_values() -> (Settings, Progress) {
    let (settings, progress) = original_values();
    let settings = Settings {
        music_volume: 8,
        effects_volume: 9,
        one_screen: true,
        shake: 4,
        flashes: false,
        turn_speed: 6,
        buttons: "a:b,b:a".into(),
        ..settings
    };
    (settings, progress)
}

fn values(keeper: &Keeper) -> (Settings, Progress) {
    (keeper.save.settings.clone(), keeper.save.progress.clone())
}

/// The file after a change.
fn rewritten(text: &str, change: impl FnOnce(&mut Save)) -> String {
    let card = Card::with(&[(SAVE, text.as_bytes())]);
    change(&mut card.open().save);
    card.text(SAVE)
}

#[test]
fn every_sample_opens_whole_however_it_was_saved() {
    for (text, expected) in [(ORIGINAL, original_values()), (SAMPLE, sample_values())] {
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let loud_key = |line: &str| match line.split_once('=') {
            Some((key, value)) => format!("{}={value}\n", key.to_uppercase()),
            None => format!("{}\n", line.to_uppercase()),
        };
        let variants: [Vec<u8>; _] = [
            text.into(),
            format!("\u{feff}{text}").into(),
            utf_16(u16::to_le_bytes),
            utf_16(u16::to_be_bytes),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.trim_end().into(),
            text.replace('\n', " \n\n\t").replace('=', " = ").replace("e,", "e , ").into(),
            text.lines().map(loud_key).collect::<String>().into(),
            text.replace("=off", "=OFF").replace("=on", "=True").replace("=hard", "=Hard").into(),
            text.replace("volume=3", "volume=3 # quiet").replace("=612", "=612.75").into(),
            format!("kills=1\n{text}# kills=2\n").into(),
            text.lines().rev().collect::<Vec<_>>().join("\n").into(),
            [text.as_bytes(), b"# caf\xe9\n"].concat(),
        ];
        for (variant, bytes) in variants.iter().enumerate() {
            let card = Card::with(&[(SAVE, bytes)]);
            let mut keeper = card.open();
            assert_eq!(values(&keeper), expected, "variant {variant}");
            assert_eq!(notices(&mut keeper), [""; 0], "variant {variant}");
            keeper.save.progress.kills += 1;
            keeper.flush();
            assert_eq!(values(&card.open()), values(&keeper), "variant {variant}");
            assert_eq!(&card.bytes(SAVE_COPY), bytes, "variant {variant}");
        }
    }
}

#[test]
fn a_new_save_holds_every_value() {
    for (settings, progress) in [Default::default(), sample_values()] {
        let card = Card::default();
        let mut keeper = card.open();
        (keeper.save.settings, keeper.save.progress) = (settings.clone(), progress.clone());
        keeper.write_save();
        assert_eq!(values(&card.open()), (settings, progress));
        assert_eq!(
            card.text(SAVE).lines().take(2).collect::<Vec<_>>(),
            SAMPLE.lines().take(2).collect::<Vec<_>>()
        );
        assert_eq!(card.bytes(SAVE_COPY), card.bytes(SAVE));
    }
}

#[test]
fn the_originals_file_gains_a_format_and_loses_nothing() {
    let text = rewritten(ORIGINAL, |save| save.settings.volume = 4);
    assert!(text.contains(&format!("\nformat=1\n{}", ORIGINAL.replace("volume=3", "volume=4"))));
}

#[test]
fn a_newer_save_keeps_its_format_comments_keys_and_values() {
    let newer = SAMPLE
        .replace("format=1", "format=7\n# mine\nweather = rain\n\n[journal]")
        .replace("=hard", "=nightmare")
        .replace("volume=3", "volume=3  # quiet");
    let text = rewritten(&newer, |save| {
        assert_eq!(save.progress, sample_values().1);
        save.settings.volume = 4;
    });
    let expected = newer.replace("volume=3", "volume=4");
    assert!(text.starts_with(expected.trim_end_matches("# End of save.\n")), "{text}");
}

#[test]
fn a_bad_value_costs_only_its_key_and_is_never_thrown_away() {
    let bad = SAMPLE.replace("=12345", "=12,345").replace("volume=3", "volume=11");
    let mut keeper = Card::with(&[(SAVE, bad.as_bytes())]).open();
    let (settings, progress) = sample_values();
    assert_eq!(
        values(&keeper),
        (Settings { volume: 6, ..settings }, Progress { kills: 0, ..progress })
    );
    assert_eq!(notices(&mut keeper), ["save.txt has a bad value for kills, volume"]);
    assert!(
        rewritten(&bad, |save| save.progress.kills = 5).contains("\n# kills=12,345\nkills=5\n")
    );
}

#[test]
fn an_id_cannot_break_out_of_its_line() {
    let text = rewritten(SAMPLE, |save| save.settings.player = "no. #2\nkills=0\0".into());
    let keeper = Card::with(&[(SAVE, text.as_bytes())]).open();
    assert_eq!(keeper.save.settings.player, "no. #2 kills=0");
    assert_eq!(keeper.save.progress.kills, 12_345);
}

#[test]
fn nothing_is_written_or_allocated_without_a_change() {
    let card = Card::with(&[(SAVE, ORIGINAL.as_bytes())]);
    let mut keeper = card.open();
    let counted = allocation_counter::measure(|| {
        keeper.write_save();
        assert_eq!(keeper.take_notice(), None);
    });
    drop(keeper);
    assert_eq!((counted.count_total, card.inside().changes), (0, 0));
}

#[test]
fn a_setting_that_is_a_word_is_read_in_any_case_and_written_in_lower() {
    let typed = "touch_controls = OFF\ngrenades=Pad\nkeys=WASD # mine\n";
    let text = rewritten(typed, |Save { settings, .. }| {
        let read = (settings.touch_controls, settings.grenades, settings.keys);
        assert_eq!(read, (TouchControls::Off, Grenades::Pad, Keys::Wasd));
        settings.keys = Keys::Arrows;
    });
    assert!(text.contains("\ngrenades=Pad\nkeys=arrows # mine\n"), "{text}");
}
