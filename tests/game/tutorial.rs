//! `docs/modding.md`, followed from the top, and the pack that it makes.

use std::path::Path;
use std::process::Command;

use crate::shell::Shell;

const PAGE: &str = include_str!("../../docs/modding.md");
const EXAMPLE: &[u8] = include_bytes!("../../examples/pumpkin-patch.pak");

#[test]
fn its_commands_make_the_example_pack() {
    let shell = Shell::new();
    let blocks = PAGE.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    std::os::unix::fs::symlink(examples, shell.path("examples")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_last-harvest")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-ec", &String::from_iter(blocks)])
        .current_dir(shell.path(""))
        .env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()))
        .env("XDG_DATA_HOME", shell.path("nothing"))
        .output()
        .unwrap();
    assert_eq!((&*String::from_utf8_lossy(&output.stderr), output.status.code()), ("", Some(0)));
    let [made, kept] = ["workshop", "examples"]
        .map(|folder| shell.json(&format!("check {folder}/pumpkin-patch.pak")).remove(0));
    assert!(made["content"] == kept["content"], "make examples/pumpkin-patch.pak again");
    assert_eq!(made["warnings"], serde_json::json!([]));
}

#[test]
fn the_example_pack_plays() {
    let shell = Shell::new();
    let record = || {
        shell.json("record --seconds 20 --out night.wav");
        std::fs::read(shell.path("night.wav")).unwrap()
    };
    let title = shell.shot("--scene title --size 320x240");
    shell.write("data/mods/pumpkin-patch.pak", EXAMPLE);
    assert!(shell.shot("--scene title --size 320x240") != title, "the house is as it was");
    let night =
        shell.json("sim --seeds 0..1 --map pumpkin_patch --player hazel --seconds 90").remove(0);
    assert!(night["kills_by_kind"]["jack"].as_u64().unwrap() > 5, "{night}");
    assert!(night["damage_by_powerup"]["gourd"].as_f64().unwrap() > 100.0, "{night}");
    let played = shell
        .json("--backend headless --bot skilled --map pumpkin_patch --size 160x120 --frames 300");
    assert_eq!(played[0]["page"], "night");

    let with_splats = record();
    shell.json("unpack data/mods/pumpkin-patch.pak --out data/mods/quiet");
    for path in ["data/mods/pumpkin-patch.pak", "data/mods/quiet/sounds/kill-jack.wav"] {
        std::fs::remove_file(shell.path(path)).unwrap();
    }
    assert!(record() != with_splats, "Jack's own sound is not heard");
}
