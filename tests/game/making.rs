//! `check`, `card`, `pack` and `unpack`.

use std::fs;
use std::process::Output;

use last_harvest::content::card::Card;
use last_harvest::content::picture::Picture;
use last_harvest::content::samples::{GREEN, enemy};
use serde_json::{Value, json};

use crate::shell::Shell;

fn sheet(width: usize, height: usize) -> Vec<u8> {
    Card { sheet: Picture::filled(width, height, GREEN), ..Card::default() }.encode().unwrap()
}

#[track_caller]
fn assert_ends(output: &Output, status: i32, words: &str) {
    let text = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
    assert!(
        output.status.code() == Some(status) && text.contains(words),
        "{}: {text}",
        output.status
    );
}

#[test]
fn check_gives_every_problem_with_its_line_and_fix() {
    let shell = Shell::new();
    shell.write("a.enemy.png", enemy("[a]\nhp 2,5\nsped 3\nblood red"));
    shell.write("b.enemy.png", enemy("[b]\ninstead 0.5"));
    let output = shell.run("check a.enemy.png b.enemy.png");
    for words in [
        "error: a.enemy.png:2: `hp`: `2,5` has a comma; write decimals with a point",
        "      2 | hp 2,5",
        "error: a.enemy.png:4: `blood`: `red` is not a colour",
        "warning: a.enemy.png:3: unknown key `sped`; did you mean `speed`?",
        "frame_size    16 x 16",
        "b's share of spawns: 50.0% at minute 0",
    ] {
        assert_ends(&output, 1, words);
    }
    let verdict: Value =
        serde_json::from_slice(&shell.run("check a.enemy.png --json").stdout).unwrap();
    let fields = ["path", "ok", "kind", "id"].map(|key| verdict[key].clone());
    assert_eq!(json!(fields), json!(["a.enemy.png", false, "enemy", "a"]));
    assert_eq!([&verdict["errors"][1]["line"], &verdict["warnings"][0]["line"]], [4, 3]);
    assert_ends(&shell.run("check gone.pak"), 1, "it cannot be read");
}

#[test]
fn check_says_when_the_original_game_would_not_take_a_file() {
    let shell = Shell::new();
    let map = include_str!("yard.map.txt");
    shell.write("plain.map.txt", map.replacen("...", ".=.", 1));
    shell.write("loose.map.txt", map.replace("size", "Size ="));
    let needs = |name| shell.json(&format!("check {name}.map.txt"))[0]["needs_this_game"].clone();
    assert_eq!(needs("plain"), json!([]));
    assert_eq!(needs("loose"), json!(["loose.map.txt: a key with capitals or `=`"]));
}

#[test]
fn card_writes_only_what_the_game_takes() {
    let shell = Shell::new();
    shell.write("six.png", sheet(96, 192));
    shell.write("cow.txt", "\u{feff}[Cow]\r\nHP = 7\r\n");
    shell.write("bad.txt", "[cow]\nhp x");
    shell.write("moo.ogg", include_bytes!("../samples/tone.ogg"));
    shell.json("card six.png cow.txt --detail 2 --sound moo.ogg --out cow.enemy.png");
    let verdict = shell.json("check cow.enemy.png").remove(0);
    let fields = ["hp", "frame_size", "detail", "dead_row"].map(|key| &verdict["content"][key]);
    assert_eq!(json!(fields), json!([7, [32, 32], 2, true]));
    assert!(
        verdict["content"]["sound_seconds"].is_number() && verdict["needs_this_game"] == json!([])
    );

    let before = fs::read(shell.path("cow.enemy.png")).unwrap();
    assert_ends(&shell.run("card six.png bad.txt --out cow.enemy.png"), 1, "bad.txt:2: `hp`");
    assert_ends(&shell.run("card six.png cow.txt --out cow.png"), 2, "must end in .enemy.png");
    shell.json("card six.png cow.enemy.png --out cow.enemy.png");
    assert_eq!(fs::read(shell.path("cow.enemy.png")).unwrap(), before);
}

#[test]
fn the_games_own_files_survive_unpacking_and_packing() {
    let shell = Shell::new();
    let count = shell.json("unpack --out base")[0]["files"].clone();
    assert_eq!(shell.json("pack base --out base.pak")[0]["files"], count);
    let night = || shell.json("sim --seeds 3..4 --seconds 30")[0]["hash"].clone();
    let plain = night();
    shell.json("unpack base.pak --out data/mods/again");
    assert_eq!(shell.json("check data/mods/again")[0]["warnings"], json!([]));
    assert_eq!(night(), plain);
}

#[test]
fn neither_pack_nor_unpack_loses_work() {
    let shell = Shell::new();
    shell.write("mine/tuning.txt", "[player]\nhp x");
    assert_ends(&shell.run("pack mine --out mine.pak"), 1, "nothing was written");
    assert_ends(&shell.run("unpack --out mine"), 1, "tuning.txt is there already, and differs");
    assert!(!shell.path("mine.pak").exists() && !shell.path("mine/farm.txt").exists());
    shell.json("unpack --out mine --force");
    assert!(shell.read("mine/tuning.txt").contains("[night]"));
}
