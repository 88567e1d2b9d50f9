//! Chapters and themes, from New to the real game.

use egui::Key;

use crate::artist::Artist;
use crate::shell::Shell;

fn export_to(artist: &mut Artist, studio: &Shell, place: &str) -> Shell {
    artist.press("Export");
    let exported = std::fs::read_dir(studio.path("exports")).unwrap().next().unwrap().unwrap();
    let home = Shell::new();
    home.write(place, std::fs::read(exported.path()).unwrap());
    home
}

#[test]
fn a_chapter_with_a_goal_and_a_survivor_is_made_exported_and_played() {
    let studio = Shell::new();
    let artist = &mut Artist::at(&studio);
    artist.make("Chapter", "tale").sees("The game would load").press("Save");
    artist.make("Survivor", "nan").sees("The game would load this survivor").press("Play");
    assert_eq!(artist.window.state().playing().unwrap().page_name(), "talk");
    artist.press("Back to the editor").press("Save").open("tale maps");
    let corners = [[20, 18], [21, 19]].map(|tile| artist.cell("Map canvas", 40, tile));
    artist.press("Place").stroke(&corners, <_>::default());
    assert!(artist.text("maps/tale.map.txt").contains(" 20 18 2 2\n"));
    artist
        .press("Story")
        .press("Add a goal")
        .press("Reach an exit")
        .sees("The game would load this map");
    artist.press("Play").sees("Level 1").key(Key::Escape).press("Save").open("info");

    let home = export_to(artist, &studio, "data/chapters/tale.zip");
    let night = &home.json("sim --chapter tale --level 1 --seeds 0..1")[0];
    assert_eq!(night["outcome"], "home", "{night}");
}

#[test]
fn the_games_own_chapter_is_copied_whole() {
    let studio = Shell::new();
    let artist = &mut Artist::at(&studio);
    artist
        .press("New")
        .press("Chapter")
        .press("Start from")
        .press("bell")
        .press("Id")
        .write("mine")
        .press("Make it");
    assert_eq!(artist.press("Save").unsaved(), [""; 0]);
    let home = export_to(artist, &studio, "data/chapters/mine.zip");
    let verdict = &home.json("check data/chapters/mine.zip")[0];
    assert_eq!(verdict["warnings"], serde_json::json!([]));
    assert!(home.shot("--chapter mine --scene title --size 160x120").len() > 1000);
}

#[test]
fn a_theme_is_made_exported_and_picked() {
    let studio = Shell::new();
    let artist = &mut Artist::at(&studio);
    artist.make("Theme", "dusk").sees("The game would load this theme").press("Play");
    assert!(artist.window.state().playing().unwrap().save().settings.theme == "Dusk");
    assert_eq!(artist.press("Back to the editor").press("Save").unsaved(), [""; 0]);
    let home = export_to(artist, &studio, "data/mods/dusk.pak");
    assert!(home.run("shot --scene settings --theme dusk --out a.png").status.success());
}
