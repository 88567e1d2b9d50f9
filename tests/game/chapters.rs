//! A player's own chapter in the running game: its pages, its talks and its files changing.

use last_harvest::content::samples;
use last_harvest_platform::Button::*;
use last_harvest_platform::{ENTER, Event};

use crate::reader::Reader;
use crate::shell::Shell;

const TALE: &str = "data/chapters/tale";
const WORDS: &str = "[nan.greeting] Been *fishing*?\n[nan.name] Nan.\n[nan.job] Knitting.\n\
    [nan.bye] Hm.\n[nan.unknown] Eh?\n[nan.fishing] Only boots.\n[nan.xyzzy] Plugh.";

fn level(home: &Shell, id: &str, lines: &str) {
    home.write(&format!("{TALE}/maps/{id}.map.txt"), format!("{lines}\n{}", samples::map("")));
}

/// A day with Nan by the spawn, and then a night of two seconds.
fn tale() -> Shell {
    let home = Shell::new();
    home.write(&format!("{TALE}/info.txt"), "Name=Tall Tale\nLevel=yard\nLevel=vigil");
    home.write(&format!("{TALE}/tuning.patch.txt"), "[player]\nhp 77");
    home.write(&format!("{TALE}/text/english.txt"), WORDS);
    let nan = "name Nan\n[schedule]\nat 6:00 yard chair\n[xyzzy]\nsecret\nset magic";
    home.write(&format!("{TALE}/people/nan.person.txt"), nan);
    level(&home, "yard", "day\nplace chair 3 2\n[goal out]\nreach home\nsay Go home");
    level(&home, "vigil", "[goal last]\nsurvive 2\nsay Hold on");
    home
}

fn begin(home: Shell) -> Reader {
    let mut reader = Reader::at(home);
    reader.choose_each(&["Chapters", "Tall Tale", "Begin"]);
    reader
}

/// From the pause menu, past its warning.
fn retry(reader: &mut Reader) {
    reader.rig.press(Start);
    reader.choose("Retry");
    reader.rig.wait(45);
    reader.rig.press(A);
    reader.rig.wait(2);
}

/// Once the map's name has gone from the screen.
#[track_caller]
fn expect_goal(reader: &mut Reader, words: &str) {
    reader.rig.wait(200);
    reader.rig.expect(words);
}

#[test]
fn a_topic_is_asked_by_a_tap_by_the_letters_on_the_screen_and_by_a_keyboard() {
    let reader = &mut begin(tale());
    reader.greet("nan");
    let proof = reader.rig.app.proofs(reader.rig.size, 2).remove(0);
    let lit = proof.lines.iter().find(|(text, _)| text.contains("fishing")).unwrap().1.middle();
    reader.rig.tap(0, lit.x, lit.y);
    reader.rig.expect("boots.");

    reader.choose_each(&["Type", "E", "G", "Ask"]);
    reader.rig.expect("Eh?");
    for (word, answer) in [("FISHInet", "boots."), ("fishy", "Eh?"), ("xyzzy", "Plugh.")] {
        reader.choose("Type");
        let typed = Vec::from_iter(word.chars().chain([ENTER]).map(Event::Typed));
        reader.rig.app.update(&typed, <_>::default());
        reader.rig.expect(answer);
    }
    assert_eq!(reader.memory().flag("magic"), 1);
}

#[test]
fn the_journal_keeps_the_goals_and_what_was_said_with_the_save() {
    let reader = &mut begin(tale());
    reader.greet("nan");
    reader.ask("Job");
    reader.say_goodbye();
    reader.relaunch();
    reader.rig.press(Start);
    reader.choose("Journal");
    reader.rig.expect("Go home");
    reader.rig.press(Down);
    reader.rig.expect("Knitting.");
}

/// The tale, opening with these words from Nan.
fn opening_with(words: &str) -> Reader {
    let home = tale();
    home.write(&format!("{TALE}/text/english.txt"), format!("{WORDS}\n[nan.prologue]\n{words}"));
    level(
        &home,
        "yard",
        "day\nplace chair 3 2\n[goal out]\nreach home\n[trigger a]\ntalk nan prologue",
    );
    let mut reader = begin(home);
    reader.rig.wait(5);
    reader
}

#[test]
fn a_long_speech_is_broken_between_its_sentences() {
    let reader = &mut opening_with(&"First come nine more words that go to its last. ".repeat(12));
    for _ in 0..2 {
        let lines = reader.rig.app.proofs(reader.rig.size, 2).remove(0).lines;
        let count = |word| lines.iter().filter(|(text, _)| text == word).count();
        assert!(count("First") > 0 && count("First") == count("last."), "{lines:?}");
        reader.rig.press(A);
    }
}

#[test]
fn the_journal_says_who_spoke_and_keeps_a_scenes_topic_to_itself() {
    let reader = &mut opening_with("Sit.\n\n$3 Why?\n\nBecause.");
    reader.say_goodbye();
    reader.rig.press(Start);
    reader.choose("Journal");
    reader.rig.press(Down);
    let lines = reader.rig.app.proofs(reader.rig.size, 2).remove(0).lines;
    let words = Vec::from_iter(lines.iter().map(|(text, _)| text.as_str())).join(" ");
    assert!(words.contains("Nan Sit. You: Why? Nan: Because."), "{words}");
}

#[test]
fn a_door_says_where_it_leads_and_who_is_there() {
    let home = tale();
    level(&home, "yard", "day\ndoor 1 1 1 1 shed spawn\n[goal out]\nreach home");
    level(&home, "shed", "name Potting Shed\nday\nplace chair 3 2");
    home.write(
        &format!("{TALE}/people/nan.person.txt"),
        "name Nan\n[schedule]\nat 6:00 shed chair",
    );
    let reader = &mut begin(home);
    reader.rig.wait(5);
    reader.rig.expect("Potting Shed");
    reader.rig.expect("Nan");
}

#[test]
fn a_fall_names_the_goal_that_was_left_undone() {
    let home = tale();
    home.write(&format!("{TALE}/tuning.patch.txt"), "[player]\nhp 1\nspeed 10");
    level(&home, "yard", "[goal last]\nsurvive\nsay Hold on\n[trigger a]\nraise 100");
    let reader = &mut begin(home);
    reader.rig.wait(3000);
    reader.rig.expect("Not done: Hold on");
}

#[test]
fn its_files_are_gone_once_it_is_left() {
    let reader = &mut begin(tale());
    assert_eq!(reader.rig.night().player.hp, 77.0);
    reader.rig.press_each(&[Back, Back]);
    reader.choose("Play");
    assert_eq!(reader.rig.night().player.hp, 100.0);
}

#[test]
fn a_faulty_level_gives_its_reason_and_each_try_rereads_it() {
    let home = tale();
    level(&home, "vigil", "[goal last]\nsurvive soon");
    let reader = &mut Reader::at(home);
    reader.choose_each(&["Chapters", "Tall Tale"]);
    reader.rig.expect(r#"vigil.map.txt:2: "survive""#);
    reader.choose("Begin");
    level(&reader.home, "vigil", "[goal last]\nsurvive 99\nsay Hold on");
    reader.go_to("home");
    expect_goal(reader, "Hold on");
    level(&reader.home, "vigil", "[goal last]\nsurvive 99\nsay Hold on tighter");
    retry(reader);
    expect_goal(reader, "Hold on tighter");
}

#[test]
fn a_faulty_level_can_be_passed_over() {
    let home = tale();
    level(&home, "yard", "length soon");
    let reader = &mut Reader::at(home);
    reader.choose_each(&["Chapters", "Tall Tale", "2. vigil"]);
    assert_eq!(reader.memory().level, 2);
}

#[test]
fn a_translation_is_chosen_on_the_chapters_page() {
    let home = tale();
    home.write(
        &format!("{TALE}/text/español.txt"),
        "[topic.fishing] pesca\n[nan.greeting] ¿De *pesca*?",
    );
    let reader = &mut Reader::at(home);
    reader.choose_each(&["Chapters", "Tall Tale", "Words", "Begin"]);
    assert!(reader.greet("nan").contains("¿De"));
    assert!(reader.ask("Pesca").contains("boots."), "what it lacks stays in English");
}

#[test]
fn a_stored_level_whose_map_has_gone_starts_again() {
    let mut reader = begin(tale());
    reader.rig.hold(Down, 30);
    reader.home.write(&format!("{TALE}/info.txt"), "Name=Tall Tale\nLevel=vigil");
    let reader = &mut reader.twin();
    reader.choose_each(&["Chapters", "Tall Tale", "Continue"]);
    reader.rig.wait(2);
    expect_goal(reader, "Hold on");
}

#[test]
fn a_packed_chapter_is_played_as_a_mod_or_from_the_chapters_folder() {
    for place in ["data/mods/tale.pak", "data/chapters/tale.zip"] {
        let (maker, player) = (tale(), Shell::new());
        maker.json(&format!("pack {TALE} --out tale.zip"));
        player.write(place, std::fs::read(maker.path("tale.zip")).unwrap());
        let night = player.json("sim --chapter tale --level 2 --seeds 0..1").remove(0);
        assert_eq!(night["outcome"], "home", "{place}");
    }
}

/// Into the second level, with a flag from the first.
fn begin_the_vigil() -> Reader {
    let home = tale();
    level(&home, "yard", "day\nplace chair 3 2\n[goal out]\nreach home\nset fed");
    level(&home, "vigil", "[goal last]\nsurvive 99\nsay Hold on");
    level(&home, "prelude", "[goal first]\nsurvive 99\nsay Begin here");
    let mut reader = begin(home);
    reader.go_to("home");
    reader.rig.hold(Down, 30);
    reader
}

fn list_levels(reader: &Reader, maps: &str) {
    let levels = String::from_iter(maps.split(' ').map(|map| format!("\nLevel={map}")));
    reader.home.write(&format!("{TALE}/info.txt"), format!("Name=Tall Tale{levels}"));
}

#[test]
fn a_place_follows_its_level_when_others_are_added_or_removed() {
    let reader = &mut begin_the_vigil();
    let ticks = reader.rig.night().ticks;
    for (maps, level, progress) in [("prelude yard vigil", 3, "2 of 3"), ("vigil", 1, "0 of 1")] {
        list_levels(reader, maps);
        let reader = &mut reader.twin();
        reader.choose("Chapters");
        reader.rig.expect(progress);
        reader.choose_each(&["Tall Tale", "Continue"]);
        let memory = reader.memory();
        assert_eq!((memory.level, memory.flag("fed"), reader.rig.night().ticks), (level, 1, ticks));
    }
}

#[test]
fn a_retry_follows_its_level_too() {
    let reader = &mut begin_the_vigil();
    list_levels(reader, "prelude yard vigil");
    retry(reader);
    expect_goal(reader, "Hold on");
    assert_eq!((reader.memory().level, reader.memory().flag("fed")), (3, 1));
    reader.relaunch();
}

#[test]
fn a_place_outlasts_levels_that_go_and_come_back() {
    let mut reader = begin_the_vigil();
    list_levels(&reader, "prelude");
    let mut reader = reader.twin();
    reader.choose_each(&["Chapters", "Tall Tale"]);
    list_levels(&reader, "yard vigil");
    let reader = &mut reader.twin();
    reader.choose_each(&["Chapters", "Tall Tale", "Continue"]);
    assert_eq!((reader.memory().level, reader.memory().flag("fed")), (2, 1));
}

#[test]
fn a_flag_that_the_chapter_lacks_cannot_be_set() {
    let output = tale().run("sim --chapter tale --level 2 --seeds 0..1 --set magik");
    assert!(String::from_utf8_lossy(&output.stderr).contains("did you mean `magic`?"));
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(
        tale().json("sim --chapter tale --level 2 --seeds 0..1 --set magic=2")[0]["seed"],
        0
    );
}
