//! Quitting, sleeping and running flat, none of which may cost the night.

use std::io;
use std::sync::{Arc, Mutex};

use clap::ValueEnum;
use last_harvest::app::Options;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest_platform::Button::{A, Home, Select, Start};
use last_harvest_platform::{Event, Flow, Folder, Game, Storage};
use tempfile::TempDir;

use crate::rig::{Rig, usual};
use crate::shell::Shell;

#[test]
fn either_hold_quits_from_every_page_and_changes_no_setting() {
    for &scene in Scene::value_variants() {
        for buttons in [&[Home][..], &[Select, Start], &[Start, Select]] {
            let mut rig = Rig::in_scene(scene);
            let settings = rig.app.save().settings.clone();
            for &button in buttons {
                rig.set(button, true);
            }
            let frames = (0..70).position(|_| rig.app.update(&[], FRAME) == Flow::Quit);
            assert_eq!(frames, Some(58), "{scene}, {buttons:?}");
            assert_eq!(rig.app.save().settings, settings, "{scene}, {buttons:?}");
        }
    }
}

#[test]
fn a_hold_stores_the_night_before_the_game_ends() {
    let shell = Shell::new();
    shell.write("steps.txt", "press a\nskip 200\nhold select\nhold start\nskip 600");
    let left = &shell.json("--backend headless --size 64x48 --script steps.txt")[0];
    assert_eq!([&left["frames"], &left["ticks"]], [262, 202]);
    let mut rig = Rig::at_home(&shell.path("."));
    rig.press(A);
    assert_eq!((rig.page(), rig.night().ticks), ("pause", 202));
}

/// A card whose writes wait for as long as its lock is held.
struct SlowCard(Folder, Arc<Mutex<()>>);

impl Storage for SlowCard {
    fn claim(&mut self) -> bool {
        true
    }

    fn exists(&self, name: &str) -> bool {
        self.0.exists(name)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let _turn = self.1.lock();
        self.0.write(name, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }
}

#[test]
fn the_game_is_ready_to_sleep_only_once_the_night_is_on_the_card() {
    let (home, lock) = (TempDir::new().unwrap(), Arc::new(Mutex::new(())));
    let keeper = Keeper::with_a_thread(Box::new(SlowCard(Folder::new(home.path()), lock.clone())));
    let mut rig = Rig::with(Options { setup: usual(), ..Options::default() }, keeper);
    let stall = lock.lock();
    rig.press(A);
    rig.wait(100);
    rig.frame(&[Event::GoingToSleep], FRAME);
    for _ in 0..100 {
        rig.wait(1);
        assert!(rig.page() == "pause" && !rig.app.wishes().ready_to_sleep);
    }
    drop(stall);
    while !rig.app.wishes().ready_to_sleep {
        std::thread::yield_now();
    }
    let stored = Keeper::open(home.path()).resume(rig.app.content()).unwrap();
    assert_eq!(stored.hash(), rig.night().hash());

    // A button may be pressed before the machine has stopped.
    rig.press(Start);
    rig.frame(&[Event::Woke], FRAME);
    assert!(rig.page() == "pause" && !rig.app.wishes().ready_to_sleep);
}

#[test]
fn a_low_battery_warns_and_stores_once_at_each_level() {
    let shell = Shell::new();
    let charges = "50, 11, 10, 11, 10, 9, 4 charging, 4, 3, 5, 4, 30 charging, 2";
    let steps = charges.split(", ").map(|charge| format!("battery {charge}\n"));
    shell.write("steps.txt", String::from_iter(steps));
    shell.json("--backend headless --size 64x48 --script steps.txt");
    let log = shell.read("log.txt");
    let warnings = Vec::from_iter(log.lines().filter_map(|it| it.strip_prefix("The battery is ")));
    assert_eq!(warnings, ["low: 10%", "nearly empty: 4%", "nearly empty: 2%"]);

    let mut rig = Rig::in_night(usual());
    rig.frame(&[Event::Battery { percent: 9, is_charging: false }], FRAME);
    rig.expect("The battery is low. Your night is stored");
    assert_eq!(rig.page(), "night");
}

#[test]
fn the_sign_is_on_menus_and_over_a_night_only_when_low() {
    let mut rig = Rig::on_title(usual(), None);
    let charge = |rig: &mut Rig, percent, is_charging| {
        rig.frame(&[Event::Battery { percent, is_charging }], FRAME);
        rig.text().contains(&format!("{percent}%"))
    };
    assert!(!rig.text().contains('%'));
    assert!(charge(&mut rig, 57, false));
    rig.press(A);
    let shown = [(57, false), (7, true), (7, false)].map(|it| charge(&mut rig, it.0, it.1));
    assert_eq!(shown, [false, false, true]);
}
