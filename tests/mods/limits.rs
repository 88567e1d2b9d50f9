//! Files past a limit, and paths that lead out of a pack.

use last_harvest::content::picture::Picture;
use last_harvest::content::samples::{GREEN, card, enemy, left_out, map, prop};
use last_harvest::content::{Content, Role};

use crate::home::*;

const MEBIBYTE: usize = 1 << 20;

/// The largest map, with fences of about 260 pieces each.
fn fenced(count: usize) -> String {
    let ground = format!("{}\n", ".".repeat(160)).repeat(120);
    let fence = |at: usize| format!("fence rail {} {} 76 56\n", 3 + at, 3 + at % 60);
    let fences = String::from_iter((0..count).map(fence));
    format!("size 160 120\nspawn 1 1\nhome 1 9\nground\n{ground}props\n{fences}")
}

#[test]
fn each_limit_is_named() {
    let sheet = |width, height| card("enemy", "[a]", &[], &Picture::filled(width, height, GREEN));
    let sections = |count| String::from_iter((0..count).map(|it| format!("[s{it}]\nlook KID\n")));
    for (name, bytes, limit) in [
        ("tuning.txt", vec![b'\n'; MEBIBYTE + 1], "over 1 MiB"),
        ("tuning.txt", "#\n".repeat(25_001).into(), "at most 25000 lines"),
        ("enemies.txt", sections(1025).into(), "at most 1024 sections"),
        ("powerups.txt", sections(257).into(), "at most 256 powerups"),
        ("a.enemy.png", sheet(1025, 5), "the most is 1024 x 768"),
        ("a.enemy.png", sheet(195, 5), "the most is 64 a side"),
        ("a.enemy.png", enemy(&"#".repeat(65_537)), "over 64 KiB"),
        ("a.prop.png", prop("[a]", 257, 1), "the most is 256 a side"),
        ("a.map.txt", map(&"HOUSE 7 3\n".repeat(9)).into(), "over 8 pieces cover the tile 7 3"),
        ("a.map.txt", fenced(78).into(), "at most 20000 pieces"),
        ("a.map.txt", map("").replace("size 20", "size 161").into(), "to 160 x 120"),
        ("shot.wav", wav(9.0, 31.0, 1000, 1, 8), "over 30 s long"),
        ("music.wav", wav(9.0, 601.0, 1000, 1, 8), "over 600 s long"),
    ] {
        assert_has(&lines(&check(name, bytes).problems.errors), limit);
    }
}

#[test]
fn a_pack_is_refused_by_the_sizes_that_it_lists() {
    let names = Vec::from_iter((0..5).map(|number| format!("enemies/{number}.enemy.png")));
    let pack = zip(&Vec::from_iter(names.iter().map(|name| (name.as_str(), vec![0; 9]))));
    for (size, expected) in [
        (30 * MEBIBYTE, "the mods come to over 128 MiB"),
        (33 * MEBIBYTE, "it is over 32 MiB"),
        (3, "it cannot be read"),
    ] {
        let mut lying = pack.clone();
        let listings = (0..pack.len()).filter(|&at| pack[at..].starts_with(b"PK\x01\x02"));
        listings.for_each(|at| lying[at + 24..][..4].copy_from_slice(&(size as u32).to_le_bytes()));
        assert_has(&left_out(&with(&[("mods/a.pak", lying)])), expected);
    }
}

#[test]
fn art_stops_at_the_memory_that_a_handheld_can_spare() {
    let coats = "coat ff0000\n".repeat(8);
    let big = |id| prop(&format!("[{id}]\nframes 16\npaint 20a040\n{coats}"), 4096, 256);
    let content = with(&[
        ("props/a.prop.png", big("a")),
        ("props/b.prop.png", big("b")),
        ("props/c.prop.png", prop("[c]", 8, 8)),
    ]);
    assert!(left_out(&content).starts_with("props/b.prop.png: there is no room"));
    assert_eq!(content.ledger.count(Role::Prop), 2);
}

#[test]
fn five_hundred_cards_load() {
    let names = Vec::from_iter((0..500).map(|number| format!("{number}.enemy.png")));
    let card = |name: &String| enemy(&format!("[z{}]", name.trim_end_matches(".enemy.png")));
    let pack = zip(&Vec::from_iter(names.iter().map(|name| (name.as_str(), card(name)))));
    assert_eq!(with(&[("mods/a.pak", pack)]).enemies.len(), 506);
}

#[test]
fn no_path_leads_out_of_a_pack() {
    for path in ["../b.enemy.png", "/b.enemy.png", "enemies\\..\\..\\b.enemy.png", "C:/b.enemy.png"]
    {
        let pack = zip(&[("a.enemy.png", enemy("[a]")), (path, enemy("[b]"))]);
        let content = with(&[("mods/a.pak", pack)]);
        assert_eq!(content.ledger.count(Role::Enemy), 1);
        assert_has(&warnings(&content), "its path leads out of the pack");
    }
    let data = folder(&[("mods/a/a.enemy.png", enemy("[a]")), ("away/b", enemy("[b]"))]);
    let path = |name| data.path().join(name);
    std::os::unix::fs::symlink(path("away/b"), path("mods/a/b.enemy.png")).unwrap();
    let content = Content::with_player_files(data.path()).unwrap();
    assert_eq!(left_out(&content), "a: b.enemy.png: it is a link, not a file");
}

#[test]
fn a_message_holds_no_control_character() {
    let verdict = check("tuning.txt", "[player]\nhp \x1b[2J\x07");
    let problem = &verdict.problems.errors[0];
    assert_eq!(problem.text.as_deref(), Some("hp \u{fffd}[2J\u{fffd}"));
    assert!(!problem.message.contains(char::is_control));
}

#[test]
fn a_pack_that_would_be_slow_to_read_is_refused_unread() {
    let blank = card("enemy", "[a]", &[], &Picture::filled(1024, 768, 0));
    for (ending, bytes, count) in [("map.txt", vec![b'x'], 2049), ("enemy.png", blank, 43)] {
        let names = Vec::from_iter((0..count).map(|number| format!("{number}.{ending}")));
        let pack = zip(&Vec::from_iter(names.iter().map(|name| (name.as_str(), bytes.clone()))));
        let content = with(&[("mods/a.pak", pack)]);
        assert_eq!(content.ledger.left_out.len(), 1);
        assert_has(&left_out(&content), "the mods come to over 128 MiB");
    }
}

#[test]
fn maps_share_a_total_of_pieces() {
    let names = Vec::from_iter((10..24).map(|number| format!("maps/{number}.map.txt")));
    let content = with(&Vec::from_iter(names.iter().map(|it| (it.as_str(), fenced(76).into()))));
    assert_has(&left_out(&content), "maps/22.map.txt: the game holds at most");
    assert_eq!(content.ledger.count(Role::Map), 12);
}
