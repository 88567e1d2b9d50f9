//! `kill -9` at random moments.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use last_harvest::app::save::Keeper;
use last_harvest::sim::Dice;

use crate::{SAVE, content, new_night, notices, play};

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
