//! The speed test, from its row in Settings and from a shell.

use std::fs;
use std::path::Path;
use std::time::Duration;

use last_harvest::app::Options;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::Scene;
use last_harvest::app::speed_test::Plan;
use last_harvest_platform::{Abilities, Button, Event, Sensors, SimulatedPanels};
use tempfile::TempDir;

use crate::rig::Rig;
use crate::shell::Shell;

const REPORT: &str = "bench-report.txt";

/// Just after choosing the test, in a home with some progress and a stored night.
fn start(home: &Path, frames: usize) -> Rig {
    let sensors = Sensors::in_sysfs(&home.join("sys"));
    let speed_test = Plan {
        threads: vec![2],
        frames,
        folder: Some(home.into()),
        read_sensors: std::rc::Rc::new(move || sensors.read()),
        ..Plan::default()
    };
    let abilities = Abilities { refresh: Some(SimulatedPanels::PERIOD), ..Abilities::default() };
    let mut rig =
        Rig::with(Options { speed_test, abilities, ..Options::default() }, Keeper::open(home));
    rig.press(Button::A);
    rig.wait(600);
    rig.press(Button::Back);
    rig.app.close();
    rig.tap_each(&["Settings", "Speed test"]);
    assert_eq!(rig.page(), "speed-test");
    rig
}

/// Every frame takes so many milliseconds.
fn run(rig: &mut Rig, seconds: u64, cost: u64, events: Vec<(Duration, Event)>) {
    let panels = SimulatedPanels { events, ..SimulatedPanels::handheld(Duration::from_millis(8)) };
    panels.run(&mut rig.app, Duration::from_secs(seconds), &|_| Duration::from_millis(cost));
    rig.app.close();
}

fn files(home: &Path) -> (String, Vec<u8>) {
    (
        fs::read_to_string(home.join("save.txt")).unwrap(),
        fs::read(home.join("night.json.gz")).unwrap(),
    )
}

#[test]
fn it_reports_every_trial_saves_its_choice_and_changes_nothing_else() {
    let folder = TempDir::new().unwrap();
    let (home, zone) = (folder.path(), folder.path().join("sys/class/thermal/thermal_zone0"));
    fs::create_dir_all(&zone).unwrap();
    fs::write(zone.join("temp"), "61500\n").unwrap();
    let mut rig = start(home, 6);
    let (save, night) = files(home);
    run(&mut rig, 5, 33, Vec::new());

    assert_eq!(rig.page(), "speed-result");
    assert!(rig.text().replace(' ', "").contains(REPORT));
    let report = fs::read_to_string(home.join(REPORT)).unwrap();
    let table = report.lines().skip_while(|line| !line.contains("p99")).skip(1);
    let rows = Vec::from_iter(table.map(|line| Vec::from_iter(line.split_whitespace())));
    let scenes = ["quiet", "horde", "crush", "corn", "swarm"];
    let expected = scenes.map(|scene| ["strips", "rows"].map(|way| [scene, way, "2", "6"]));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row[..4])), expected.as_flattened());
    for row in rows {
        assert!((4..=6).contains(&row[12].parse().unwrap()), "missed vblanks in {row:?}");
        assert_eq!(row[13..], ["unknown", "61.5", "unknown"]);
    }

    let way = rig.app.speed_report().unwrap().verdict.tuning.scanout.name();
    let tuned = save
        .replace("threads=auto", "threads=2")
        .replace("scanout=strips", &format!("scanout={way}"));
    assert_eq!(files(home), (tuned, night));
    assert_eq!(rig.app.renderer().threads(), 2);
    rig.press(Button::B);
    assert_eq!(rig.page(), "settings");
}

#[test]
fn a_slow_device_is_done_in_two_minutes() {
    let home = TempDir::new().unwrap();
    let mut rig = start(home.path(), 120);
    run(&mut rig, 120, 700, Vec::new());
    rig.expect("may not hold");
}

#[test]
fn a_button_cancels_it_and_nothing_is_kept() {
    let home = TempDir::new().unwrap();
    let mut rig = start(home.path(), 120);
    let before = files(home.path());
    let press = (Duration::from_secs(1), Event::Button { button: Button::B, down: true });
    run(&mut rig, 2, 5, vec![press]);
    assert_eq!((rig.page(), files(home.path())), ("settings", before));
    assert!(!home.path().join(REPORT).exists());
}

#[test]
fn it_shows_its_progress_and_is_not_offered_in_a_night() {
    Rig::in_scene(Scene::SpeedTest).expect("Speed test 13 of 40");
    let rig = &mut Rig::in_scene(Scene::PauseSettings);
    rig.press(Button::Up);
    assert!(rig.text().contains("Frame rate") && !rig.text().contains("Speed test"));
}

#[test]
fn play_draws_as_the_save_says_unless_told_and_the_picture_is_the_same() {
    let shell = Shell::new();
    fs::write(shell.path("shot.txt"), "press a\nwait 30\nshot shot.png").unwrap();
    let play = |save: &str, flags: &str, threads: u32| {
        fs::write(shell.path("save.txt"), save).unwrap();
        shell.json(&format!(
            "play --backend headless --size 100x70 --seed 1 --script shot.txt {flags}"
        ));
        let log = fs::read_to_string(shell.path("log.txt")).unwrap();
        assert!(log.contains(&format!("threads: {threads}\n")), "{log}");
        fs::read(shell.path("shot.png")).unwrap()
    };
    assert!(play("threads=7\nscanout=rows", "", 7) == play("threads=7", "--threads 3", 3));
}

#[test]
fn bench_with_no_scene_needs_a_screen_or_keeps_nothing() {
    let shell = Shell::new();
    let lines = shell.json("bench --backend headless --size 64x48 --frames 2 --threads 1");
    let scenes = Vec::from_iter(lines.iter().map(|line| line["scene"].as_str().unwrap()));
    assert_eq!(scenes, ["quiet", "horde", "crush", "corn", "swarm"]);
    assert!(lines[0]["frames"] == 2 && lines[0]["missed_vblanks"].is_null());
    let report = fs::read_to_string(lines[0]["report"].as_str().unwrap()).unwrap();
    assert!(report.contains("is not saved"), "{report}");
    assert!(fs::read_to_string(shell.path("save.txt")).unwrap().contains("threads=auto"));
}
