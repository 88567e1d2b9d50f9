//! Import and Export.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use egui::{Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable;
use last_harvest::app::save::encode_png;
use last_harvest::content::picture::Picture;
use last_harvest::editor::drawing::Part;

use crate::artist::Artist;
use crate::cards::files_in;
use crate::shell::Shell;

const PUMPKINS: &[u8] = include_bytes!("../../examples/pumpkin-patch.pak");

fn contents(pack: &[u8]) -> Vec<(String, bytes::Bytes)> {
    let mut files = Vec::from_iter(files_in(pack).into_iter().map(|file| (file.path, file.bytes)));
    files.sort();
    files
}

#[test]
fn a_pack_goes_in_and_comes_out_whole() {
    let shell = Shell::new();
    let artist = &mut Artist::at(&shell);
    artist
        .drop_in("pumpkin-patch (1).pak", PUMPKINS)
        .sees("Imported")
        .press("OK")
        .press("Export all");
    assert_eq!(artist.unsaved(), [""; 0]);
    assert!(
        contents(&std::fs::read(shell.path("exports/my-cards.pak")).unwrap()) == contents(PUMPKINS)
    );
}

#[test]
fn an_import_replaces_saved_work_only_once_it_is_saved() {
    let shell = Shell::new();
    shell.write("mod/tuning.txt", "[player]\nhp 50\n");
    let artist = &mut Artist::at(&shell);
    artist
        .drop_in("Tuning.TXT", b"[player]\nhp 9\n")
        .sees("takes the place of yours once you save it");
    assert_eq!(shell.read("mod/tuning.txt"), "[player]\nhp 50\n");
    assert_eq!(artist.press("OK").press("Undo").text("tuning.txt"), "[player]\nhp 50\n");
}

#[test]
fn a_plain_sheet_becomes_a_card_which_takes_a_death_sound() {
    let (shell, key) = (Shell::new(), "enemies/swamp_thing.enemy.png");
    let sheet = Picture::from_fn(64, 80, |x, y| 0xFF00_0000 | (x / 16 * 256 + y / 16) as u32);
    let artist = &mut Artist::at(&shell);
    artist
        .drop_in("Swamp thing.png", &encode_png(&sheet).unwrap())
        .sees("What is on this sheet?")
        .press("Make it");
    assert_eq!(artist.drawing(key).frames(Part::Back)[3].pixels(), [0xFF00_0302; 256]);
    artist
        .drop_in("groan.ogg", include_bytes!("../samples/tone.ogg"))
        .press("Stats")
        .sees("its own")
        .press("Export all");
    let pack = std::fs::read(shell.path("exports/my-cards.pak")).unwrap();
    assert!(
        zip::ZipArchive::new(std::io::Cursor::new(pack))
            .unwrap()
            .by_name("sounds/kill-swamp_thing.ogg")
            .is_ok()
    );
    assert_eq!(artist.press("OK").press("Drop own").drawing(key).sound, None);
}

#[test]
fn what_cannot_be_imported_is_named_and_changes_nothing() {
    let shell = Shell::new();
    let artist = &mut Artist::at(&shell);
    for (name, bytes) in [
        ("photo.jpg", &b"?"[..]),
        ("cut.png", b"\x89PNG"),
        ("cut.pak", &PUMPKINS[..999]),
        ("reds.hex", b"crimson"),
    ] {
        artist.drop_in(name, bytes).sees("Not imported").sees(name).press("OK");
    }
    artist.drop_in("game_data.pak", b"?").sees("That cannot be the game's data");
    assert!(artist.window.state().workspace().files().is_empty());
}

#[test]
fn a_shared_map_has_its_author_and_only_the_props_that_it_places() {
    let shell = Shell::new();
    let artist = &mut Artist::at(&shell);
    for id in ["rock", "unused"] {
        artist.make("Prop", id).draw(16, &[[3, 4]], Modifiers::NONE).press("Save");
    }
    let tile = artist.make("Map", "yard").press("Place PROP_ROCK").cell("Map canvas", 40, [5, 5]);
    artist
        .stroke(&[tile], Modifiers::NONE)
        .press("Export")
        .press("Author")
        .write("Sam")
        .press("As a link")
        .sees("needs the address");
    artist.press("Site").write("https://example.com/harvest/");
    artist.window.get_by_label("As a link").click();
    artist.window.step();
    let [OutputCommand::CopyText(link)] = &artist.window.output().platform_output.commands[..]
    else {
        panic!("nothing was copied")
    };
    let pack = BASE64_URL_SAFE_NO_PAD
        .decode(link.strip_prefix("https://example.com/harvest/#map=1.yard.").unwrap())
        .unwrap();
    let files = contents(&pack);
    assert_eq!(
        Vec::from_iter(files.iter().map(|it| &it.0)),
        ["maps/yard.map.txt", "props/rock.prop.png"]
    );
    assert!(String::from_utf8_lossy(&files[0].1).contains("#! author Sam\n"));
    artist.wait().press("OK").press("Export").press("As a file");
    assert_eq!(std::fs::read(shell.path("exports/yard.pak")).unwrap(), pack);
}

#[test]
fn importing_what_is_saved_leaves_unsaved_work_alone() {
    let shell = Shell::new();
    shell.write("mod/tuning.txt", "[player]\nhp 50\n");
    let artist = &mut Artist::at(&shell);
    artist
        .open("player tuning")
        .press("More hp")
        .drop_in("tuning.txt", b"[player]\nhp 50\n")
        .sees("keeps your unsaved changes");
    assert_eq!(artist.text("tuning.txt"), "[player]\nhp 51\n");
}

#[test]
fn a_card_that_another_program_has_retouched_keeps_its_text() {
    let (shell, key) = (Shell::new(), "enemies/tom.enemy.png");
    let [red, blue] =
        [0xFFFF_0000, 0xFF00_00FF].map(|it| encode_png(&Picture::filled(48, 80, it)).unwrap());
    let artist = &mut Artist::at(&shell);
    let text = artist
        .make("Zombie", "tom")
        .press("Stats")
        .press("More Health")
        .press("Save")
        .text(key)
        .to_owned();
    let corner = |artist: &mut Artist| {
        (artist.drawing(key).frames(Part::Side)[0].pixels()[0], artist.text(key).to_owned())
    };
    artist.drop_in("tom.enemy.png", &red).press("Give it these pixels").press("Save");
    assert_eq!(corner(artist), (0xFFFF_0000, text.clone()));
    shell.write(&format!("mod/{key}"), blue);
    artist.window.event(egui::Event::WindowFocused(true));
    assert_eq!(
        corner(artist.wait().sees("Save puts the text back").press("Save")),
        (0xFF00_00FF, text)
    );
    assert_eq!(artist.unsaved(), [""; 0]);
}

#[test]
fn every_new_zombie_comes_however_it_was_made() {
    let shell = Shell::new();
    let artist = &mut Artist::at(&shell);
    artist
        .make("Zombie", "tom")
        .press("Save")
        .press("Copy")
        .write("abe")
        .press("Make it")
        .press("Save");
    let walks_alone = encode_png(&Picture::filled(48, 48, u32::MAX)).unwrap();
    artist
        .drop_in("zed.png", &walks_alone)
        .press("Zombie")
        .press("Make it")
        .press("Save")
        .press("Stats");
    assert!(
        !artist.sees("Zed 1").words().contains("never comes")
            && !artist.words().contains("stops coming")
    );
    artist.fill("Share", "0").sees("but it never comes").press("Export").sees("Zed never comes.");
}

#[test]
fn two_peoples_weapons_go_together_in_the_game_and_in_the_editor() {
    let home = Shell::new();
    let artist = &mut Artist::at(&home);
    for id in ["nailer", "stapler"] {
        let studio = Shell::new();
        Artist::at(&studio).make("Weapon", id).press("Export");
        let pack = std::fs::read(studio.path(&format!("exports/{id}.pak"))).unwrap();
        home.write(&format!("data/mods/{id}.pak"), &pack);
        artist.drop_in("gun.pak", &pack).press("OK");
    }
    assert_eq!(
        artist.document("powerups.patch.txt").text().unwrap().sections(),
        ["nailer", "stapler"]
    );
    let night = &home.json("sim --seeds 1..2 --kit nailer,stapler --seconds 1")[0];
    assert_eq!(night["build"], serde_json::json!({ "nailer": 1, "stapler": 1 }));
}

#[test]
fn game_data_is_kept_for_play_and_is_no_part_of_the_work() {
    let shell = Shell::new();
    let tuning = ("tuning.txt".into(), b"[player]\nhp 77\n".to_vec());
    let pack = last_harvest::content::mods::write::archive("game", vec![tuning]).unwrap();
    Artist::at(&shell).drop_in("game_data.pak", &pack).sees("now use your game data");
    let artist = &mut Artist::at(&shell);
    let health = |artist: &mut Artist| {
        let hp = artist
            .press("Play")
            .window
            .state()
            .playing()
            .and_then(|it| it.night())
            .map(|it| it.player.hp);
        artist.press("Back to the editor");
        hp
    };
    assert_eq!(health(artist), Some(77.0));
    artist
        .press("Export all")
        .sees("nothing of yours")
        .press("OK")
        .press("Game data")
        .press("Stop using mine");
    assert_eq!(health(artist), Some(100.0));
}
