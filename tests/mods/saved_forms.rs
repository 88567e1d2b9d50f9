//! Files as people really save them mean the same as clean ones, or say why they cannot.

use last_harvest::content::picture::Picture;
use last_harvest::content::role::DATA_FILES;
use last_harvest::content::samples::{GREEN, card, enemy, map};
use last_harvest::content::{Files, Role};
use png::text_metadata::{ITXtChunk, TEXtChunk, ZTXtChunk};
use png::{BitDepth, ColorType, Encoder};
use serde_json::Value;
use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

use crate::home::*;

const KEYWORD: &str = "last-harvest-prop";
const TEXT: &str = "[post]\nhp 7";

#[track_caller]
fn understood(name: &str, bytes: impl Into<Vec<u8>>) -> Value {
    let verdict = check(name, bytes);
    assert_eq!(verdict.problems, <_>::default());
    assert!(verdict.content.is_object());
    verdict.content
}

/// Changes each `key value` line but those whose letter case matters.
fn respelt(text: &str, spell: fn(&str, &str) -> String) -> String {
    let keeps_case = ["name", "about", "blurb", "ground", "tufted", "patch"];
    let line = |line: &str| match line.split_once(' ') {
        Some((key, value)) if !key.starts_with(['#', '[']) && !keeps_case.contains(&key) => {
            spell(key, value) + "\n"
        }
        _ => format!("{line}\n"),
    };
    text.lines().map(line).collect()
}

#[test]
fn text_means_the_same_however_it_is_saved() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(bytes))
    };
    let (base, names) = (Files::base(), DATA_FILES.map(|name| Role::Data.path_of(name)));
    for path in names.iter().map(String::as_str).chain(["maps/crossroads.map.txt"]) {
        let text = str::from_utf8(base.get(path).unwrap()).unwrap();
        let clean = understood(path, text);
        let forms = [
            text.replace('\n', "\r\n").into_bytes(),
            format!("\u{feff}{}", text.trim_end().replace('\n', "\r")).into(),
            utf16(text, u16::to_le_bytes),
            utf16(&text.replace('\n', " \t\r\n\r\n  "), u16::to_be_bytes),
            text.replace(' ', "\t\u{a0}").into(),
            respelt(text, |key, value| format!("{key} = {value}").to_uppercase()).into(),
            respelt(text, |key, value| format!("{key}={value}").to_lowercase()).into(),
        ];
        for (index, form) in forms.into_iter().enumerate() {
            assert!(understood(path, form) == clean, "{path} in form {index}");
        }
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let bare_utf16 = Vec::from_iter("[player]\nhp 5".encode_utf16().flat_map(u16::to_le_bytes));
    for (name, bytes, cause) in [
        ("tuning.txt", "[player]\nspeed 62,5".into(), "tuning.txt:2: `speed`: `62,5` has a comma"),
        ("tuning.txt", bare_utf16, "not UTF-8"),
        ("tuning.txt", "{\\rtf1\\ansi".into(), "rich text"),
        ("a.map.txt", [b"name Caf\xe9\n", map("").as_bytes()].concat(), "txt:1: this is not UTF-8"),
        ("a.prop.png", chequers(ColorType::Rgb, BitDepth::Eight, |_| {}), "image editors strip it"),
    ] {
        assert_has(&lines(&check(name, bytes).problems.errors), cause);
    }
}

type Writer<'a, 'b> = png::Writer<&'a mut Vec<u8>>;

/// Black and white, 8 pixels a side. `after` writes what follows the pixels.
fn chequers(colour: ColorType, depth: BitDepth, after: impl Fn(&mut Writer)) -> Vec<u8> {
    let has_alpha = matches!(colour, ColorType::GrayscaleAlpha | ColorType::Rgba);
    let mut bits = Vec::new();
    for is_white in (0..64).map(|index| (index + index / 8) % 2 == 1) {
        for sample in 1..=colour.samples() {
            let is_full = is_white || has_alpha && sample == colour.samples();
            bits.extend(std::iter::repeat_n(u8::from(is_full), depth as usize));
        }
    }
    let data =
        Vec::from_iter(bits.chunks(8).map(|it| it.iter().fold(0, |byte, bit| byte << 1 | bit)));
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 8, 8);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette([vec![0; 3 * ((1 << depth as u8) - 1)], vec![255; 3]].concat());
    }
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&data).unwrap();
    after(&mut writer);
    writer.finish().unwrap();
    file
}

#[test]
fn a_card_means_the_same_in_any_form_of_png() {
    use {BitDepth::*, ColorType::*};
    // Interlaced, with its text before its pixels.
    let expected = understood("a.prop.png", *include_bytes!("../samples/interlaced.prop.png"));
    let texts: [fn(&mut Writer); 3] = [
        |it| it.write_text_chunk(&TEXtChunk::new(KEYWORD, TEXT)).unwrap(),
        |it| it.write_text_chunk(&ZTXtChunk::new(KEYWORD, TEXT)).unwrap(),
        |it| it.write_text_chunk(&ITXtChunk::new(KEYWORD, TEXT)).unwrap(),
    ];
    let forms: [(_, &[_]); 5] = [
        (Grayscale, &[One, Two, Four, Eight, Sixteen]),
        (Indexed, &[One, Two, Four, Eight]),
        (GrayscaleAlpha, &[Eight, Sixteen]),
        (Rgb, &[Eight, Sixteen]),
        (Rgba, &[Eight, Sixteen]),
    ];
    let forms = forms.iter().flat_map(|&(colour, all)| all.iter().map(move |&it| (colour, it)));
    for ((colour, depth), text) in forms.zip(texts.iter().cycle()) {
        let found = understood("a.prop.png", chequers(colour, depth, text));
        assert_eq!(found, expected, "{colour:?} {depth:?}");
    }
}

#[test]
fn text_after_the_pixels_is_judged_for_the_original_game() {
    let file = chequers(ColorType::Rgba, BitDepth::Eight, |it| {
        it.write_text_chunk(&ZTXtChunk::new(KEYWORD, TEXT)).unwrap();
    });
    let needs = check("a.prop.png", file).needs_this_game;
    assert_eq!(needs, ["a.prop.png: its text is not stored as `last-harvest card` would"]);
}

#[test]
fn a_pack_means_the_same_however_it_is_zipped() {
    let (card, tuning) = (enemy("[ghoul]"), b"[player]\nhp 5".to_vec());
    let pack = |options, top: &str, slash: &str, litter: &[&str]| {
        let paths = [format!("{top}Enemies{slash}g.enemy.png"), format!("{top}TUNING.TXT")];
        let own = paths.iter().map(String::as_str).zip([card.clone(), tuning.clone()]);
        zip_as(options, &Vec::from_iter(own.chain(litter.iter().map(|&it| (it, vec![0, 5])))))
    };
    let usual = SimpleFileOptions::default();
    let clean = understood("a.pak", pack(usual, "", "/", &[]));
    for form in [
        pack(usual, "My Mod/", "/", &["__MACOSX/My Mod/._TUNING.TXT", "My Mod/.DS_Store"]),
        pack(usual, "Mod\\", "\\", &["Mod\\Enemies\\Thumbs.db", "Mod\\desktop.ini"]),
        pack(usual.large_file(true), "./Downloads/mod (1)/data/", "/", &["readme.txt"]),
        pack(usual.compression_method(CompressionMethod::Stored), "été/", "/", &[]),
    ] {
        assert_eq!(understood("a.zip", form), clean);
    }
}

#[test]
fn a_long_walk_without_its_line_is_pointed_out() {
    let sheet =
        Picture::from_fn(96, 80, |x, _| if (3..13).contains(&(x % 16)) { GREEN } else { 0 });
    let warnings =
        |text| lines(&check("a.enemy.png", card("enemy", text, &[], &sheet)).problems.warnings);
    assert_has(&warnings("[a]"), "each 32 x 16 frame seems to hold two figures");
    assert_eq!(warnings("[a]\nwalk 6"), "");
}

#[test]
fn a_zip_of_another_method_says_which_to_use() {
    let mut pack = zip(&[("tuning.txt", "[player]".into())]);
    let listing = pack.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    const LZMA: u8 = 14;
    (pack[8], pack[listing + 10]) = (LZMA, LZMA);
    assert_has(&lines(&check("a.zip", pack).problems.errors), "with Deflate, the usual method");
}
