//! One scripted run of the real binary, through all that a player can see.

use std::io::Write;

use zip::write::SimpleFileOptions;

use crate::menus::YARD;
use crate::shell::Shell;

/// A short night on which Easy is as usual, Normal is harmless and Hard is deadly.
/// Only Easy is armed, so that no level-up holds up the other two.
fn install_files(shell: &Shell) {
    let tuning = "[night]\nlength 40\ndusk_near 50\ndusk_far 70\n[player]\nmagnet 300\n[normal]\ndamage 0\n[hard]\ndamage 100";
    let powerups = include_str!("../../data/powerups.txt")
        .replace("start normal pistol knife", "start normal")
        .replace("start hard pistol knife", "start hard");
    for folder in ["data/mods", "data/maps"] {
        std::fs::create_dir_all(shell.path(folder)).unwrap();
    }
    std::fs::write(shell.path("data/maps/yard.map.txt"), YARD).unwrap();
    let mut pack =
        zip::ZipWriter::new(std::fs::File::create(shell.path("data/mods/tour.pak")).unwrap());
    for (name, text) in [("tuning.txt", tuning), ("powerups.txt", &powerups)] {
        pack.start_file(name, SimpleFileOptions::default()).unwrap();
        pack.write_all(text.as_bytes()).unwrap();
    }
    pack.finish().unwrap();
}

/// Each leg's steps, where a bare word is a button to press, and the pages that it passes.
const TOUR: [(&str, &str); 15] = [
    ("down a up a b", "map title"),
    (
        "down a a b right a b right a a start b b",
        "settings player settings enemies settings buttons binding buttons settings title",
    ),
    ("right a b", "unlocks title"),
    ("down a right right b", "how-to-play title"),
    ("left a b", "stats title"),
    ("down a b", "credits title"),
    ("down a wait:1500", "night level-up"),
    ("up right x wait:30 x wait:30 x", "banish level-up night"),
    ("l2 r2", "aim night whole-map night"),
    ("start down a b down a l2 r2 r1 b", "pause settings pause photo pause"),
    ("up up up a", "title"),
    ("a up a", "pause title"),
    ("down left a wait:1200", "night ending"),
    ("b left a wait:2420", "title night"),
    ("hold:up wait:200", "ending"),
];

#[test]
fn a_script_goes_through_every_page_a_level_up_photo_mode_a_death_and_a_win() {
    let shell = Shell::new();
    install_files(&shell);
    let step = |word: &str| {
        word.split_once(':')
            .map_or(format!("press {word}\n"), |(verb, rest)| format!("{verb} {rest}\n"))
    };
    let script: String = TOUR.iter().flat_map(|(steps, _)| steps.split(' ')).map(step).collect();
    std::fs::write(shell.path("tour.txt"), script).unwrap();
    let left = &shell
        .json("play --backend headless --size 96x72 --threads 1 --seed 1 --script tour.txt")[0];

    let log = std::fs::read_to_string(shell.path("log.txt")).unwrap();
    let pages = Vec::from_iter(log.lines().filter_map(|line| line.strip_prefix("page: ")));
    assert_eq!(pages.join(" "), TOUR.map(|(_, pages)| pages).join(" "));
    assert_eq!(left["night"]["outcome"], "home");
    let save = std::fs::read_to_string(shell.path("save.txt")).unwrap();
    for line in ["nights=2", "dawns=1", "map=yard", "difficulty=normal"] {
        assert!(save.lines().any(|saved| saved == line), "no {line} in {save}");
    }
    assert!(shell.path("screenshots/photo-0001-square.png").exists());
}
