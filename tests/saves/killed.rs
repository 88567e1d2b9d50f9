//! `kill -9` at random moments.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use last_harvest::app::save::Keeper;
use last_harvest::content::Content;
use last_harvest::sim::{Dice, Input, Night, Setup};

use crate::{NIGHT, SAVE, content, new_night, notices, play};

const HOME: &str = "LAST_HARVEST_TEST_HOME";
const WRITTEN: &str = "written ";

/// Plays one night on from where it was stored, and says each time that it is safe.
#[test]
#[ignore = "the child process of another test"]
fn write_until_killed() {
    let Some(home) = env::var_os(HOME) else { return };
    let (content, mut keeper) = (content(), Keeper::open(Path::new(&home)));
    let mut night = keeper.resume(&content).unwrap();
    loop {
        play(&content, &mut night, 60);
        keeper.keep_night(&content, &night);
        keeper.flush();
        println!("\n{WRITTEN}{}", night.ticks);
    }
}

#[test]
fn a_writer_killed_at_random_leaves_both_files_whole_and_in_step() {
    let (content, home, mut dice) = (content(), tempfile::tempdir().unwrap(), Dice::new(1));
    for round in 0..40 {
        fs::write(home.path().join(SAVE), "kills=1000").unwrap();
        let (mut keeper, mut night) = (Keeper::open(home.path()), new_night(&content, round));
        keeper.begin_night();
        play(&content, &mut night, 900);
        keeper.keep_night(&content, &night);
        drop(keeper);

        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", "killed::write_until_killed", "--ignored", "--nocapture"])
            .env(HOME, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut promises = lines.filter_map(|line| line.strip_prefix(WRITTEN)?.parse::<u32>().ok());
        let first = promises.next().unwrap();
        thread::sleep(Duration::from_micros(dice.below(40_000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut keeper = Keeper::open(home.path());
        assert_eq!(notices(&mut keeper), [""; 0]);
        let mut night = keeper.resume(&content).unwrap();
        assert!(night.ticks >= promises.last().unwrap_or(first));
        assert!(keeper.save.progress.kills >= 1000 + night.stats.kills);
        // The save is at most one step ahead.
        play(&content, &mut night, 60);
        keeper.keep_night(&content, &night);
        assert_eq!(keeper.save.progress.kills, 1000 + night.stats.kills);
    }
}

/// Kills come quickly, and no cards hold it up.
fn busy_night(content: &Content) -> Night {
    let kit = Some(["scythe", "lantern", "shotgun"].map(|id| (id.into(), 3)).into());
    let setup = Setup { kit, clock: 200.0, immortal: true, ..Setup::default() };
    let mut night = Night::new(content, &setup).unwrap();
    (0..900).for_each(|_| night.tick(content, &Input::default()));
    night
}

/// Continues the night and walks in circles, pausing so often that it is always writing.
fn script() -> String {
    let round = "press start\nwait 2\npress start\nwait 6\n";
    format!("wait 2\npress a\nwait 2\nhold up\nhold right\n{}", round.repeat(20_000))
}

#[test]
fn the_game_killed_at_random_continues_with_every_kill_counted_once() {
    let (content, home, mut dice) = (content(), tempfile::tempdir().unwrap(), Dice::new(2));
    let (home, script_path) = (home.path(), home.path().join("script.txt"));
    fs::write(&script_path, script()).unwrap();
    fs::write(home.join(SAVE), "kills=1000\nmine=kept").unwrap();
    let (mut keeper, mut night) = (Keeper::open(home), busy_night(&content));
    keeper.begin_night();
    keeper.keep_night(&content, &night);
    drop(keeper);

    for _ in 0..10 {
        let stored = fs::read(home.join(NIGHT)).unwrap();
        let mut game = Command::new(env!("CARGO_BIN_EXE_last-harvest"))
            .args(["play", "--backend", "headless", "--size", "640x480", "--threads", "1"])
            .args([Path::new("--home"), home, Path::new("--script"), &script_path])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while fs::read(home.join(NIGHT)).unwrap() == stored {
            assert_eq!(game.try_wait().unwrap(), None, "the game left without storing a night");
            thread::sleep(Duration::from_millis(5));
        }
        thread::sleep(Duration::from_millis(dice.below(500) as u64));
        game.kill().unwrap();
        game.wait().unwrap();

        let mut keeper = Keeper::open(home);
        assert_eq!(notices(&mut keeper), [""; 0]);
        let before = std::mem::replace(&mut night, keeper.resume(&content).unwrap());
        assert!(night.ticks > before.ticks);
        assert!(fs::read_to_string(home.join(SAVE)).unwrap().contains("\nmine=kept\n"));
        assert!(keeper.save.progress.kills >= 1000 + night.stats.kills);
    }
    // Long enough to pass whatever the save was ahead by.
    (0..3600).for_each(|_| night.tick(&content, &Input::default()));
    let mut keeper = Keeper::open(home);
    keeper.keep_night(&content, &night);
    assert_eq!(keeper.save.progress.kills, 1000 + night.stats.kills);
}
