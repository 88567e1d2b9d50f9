//! The game's own chapter, from its first word to both of its endings.

use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::FRAME;
use last_harvest::sim::Outcome;
use last_harvest_platform::Button::{A, B};

use crate::reader::Reader;
use crate::shell::Shell;

fn plan(reader: &mut Reader, person: &str) {
    reader.greet(person);
    reader.ask("Tonight");
    reader.say_goodbye();
}

fn set_out_at_dusk(reader: &mut Reader) {
    reader.sleep("Until dusk");
    reader.go_to("gate");
}

/// With one quit in the thick of it, and then on to the next day's first words.
fn win_the_night(reader: &mut Reader, level: u32) {
    assert_eq!((reader.memory().level, reader.rig.night().is_day()), (level, false));
    for frame in 1..60_000 {
        reader.rig.app.update(&[], FRAME);
        if reader.rig.page() == "ending" {
            break;
        } else if frame == 900 {
            reader.relaunch();
        } else if frame % 997 == 0 && reader.rig.night().outcome().is_none() {
            reader.check_bookmark();
        }
    }
    assert_eq!(reader.rig.night().outcome(), Some(Outcome::Home), "level {level}");
    reader.rig.wait(200);
    reader.choose("Go on");
    reader.rig.wait(5);
    assert_eq!((reader.memory().level, reader.rig.page()), (level + 1, "talk"));
}

fn play_until_the_mystery(reader: &mut Reader) {
    reader.choose("Chapters");
    reader.choose("Who Rings the Bell");
    reader.choose("Begin");
    reader.rig.wait(5);
    reader.rig.press(A);
    reader.relaunch();
    reader.say_goodbye();
    for person in ["amos", "juno", "wren"] {
        reader.greet(person);
        reader.say_goodbye();
    }
    for (level, person) in [(2, "maud"), (4, "juno"), (6, "juno"), (8, "amos")] {
        plan(reader, person);
        set_out_at_dusk(reader);
        win_the_night(reader, level);
        reader.say_goodbye();
    }
}

fn prove_it(reader: &mut Reader) {
    for (person, clue) in [("juno", "Wire"), ("amos", "Register"), ("wren", "Mitten")] {
        reader.greet("maud");
        reader.ask("Accuse");
        assert_eq!(reader.memory().flag("way_proof"), 0, "it is too soon");
        reader.say_goodbye();
        reader.greet(person);
        reader.ask(clue);
        reader.say_goodbye();
    }
    reader.greet("maud");
    reader.ask("Accuse");
}

fn follow_her(reader: &mut Reader) {
    reader.sleep("Until midnight");
    reader.take_the_door();
    reader.relaunch();
    reader.go_to("stone");
    reader.greet("maud");
    reader.ask("Daniel");
    reader.rig.expect("Wait for dusk");
    reader.take_the_door();
}

#[test]
fn it_is_solved_in_two_ways_and_resumes_wherever_it_is_quit() {
    let first = Shell::new();
    first.write("save.txt", "difficulty=easy\n");
    let mut reader = Reader::at(first);
    play_until_the_mystery(&mut reader);

    let ways = [("way_proof", prove_it as fn(&mut Reader)), ("way_heart", follow_her)];
    for (flag, solve) in ways {
        let reader = &mut reader.twin();
        reader.choose_each(&["Chapters", "Who Rings the Bell", "Continue"]);
        solve(reader);
        assert_eq!(
            ways.map(|it| reader.memory().flag(it.0)),
            ways.map(|it| u32::from(it.0 == flag))
        );
        reader.say_goodbye();
        set_out_at_dusk(reader);
        win_the_night(reader, 10);
        reader.say_goodbye();
        assert!(reader.memory().has_heard("maud", &flag.replace("way_", "maud.parting.")));
        for person in ["maud", "juno"] {
            reader.greet(person);
            reader.ask("Mitten");
            reader.say_goodbye();
            assert!(reader.memory().has_heard(person, &format!("{person}.mitten.known")));
        }
        reader.go_to("gate");
        assert_eq!(reader.rig.page(), "finale");
        reader.choose("Chapters");
        reader.rig.expect("Finished");
        reader.rig.press_each(&[B]);
        assert!(reader.rig.page() == "title" && !reader.rig.text().contains("Resume story"));
        reader.rig.app.close();
        let keeper = Keeper::open(&reader.home.path(""));
        assert_eq!((keeper.bookmark("bell").unwrap().won(), keeper.save.progress.nights), (11, 0));
    }
}

#[test]
fn the_pump_is_kept_by_standing_guard_and_lost_by_standing_still() {
    let wins = |player: &str| {
        let nights =
            Shell::new().json(&format!("sim --chapter bell --level 6 --seeds 0..10 {player}"));
        nights.iter().filter(|night| night["outcome"] == "home").count()
    };
    assert_eq!(wins("--bot idle --difficulty easy"), 0);
    assert!(wins("--bot skilled --difficulty hard") >= 3);
}
