//! The real binary, from its arguments to its output and exit status.

use std::path::Path;

use serde_json::json;

use crate::shell::{Shell, size_of_png};

#[test]
fn every_scene_has_a_picture_of_its_own() {
    let shell = Shell::new();
    let mut pictures = Vec::new();
    for scene in shell.json("shot --list") {
        let picture =
            shell.shot(&format!("--scene {} --size 320x240", scene["scene"].as_str().unwrap()));
        assert_eq!(size_of_png(&picture), (320, 480));
        assert!(!pictures.contains(&picture), "{scene} looks like another");
        pictures.push(picture);
    }
    assert!(pictures.len() >= 30);
    assert_eq!(size_of_png(&shell.shot("--scene title --size 641x479 --screens 1")), (641, 479));
}

#[test]
fn a_shot_depends_on_its_seed_and_not_on_how_it_is_drawn() {
    let shell = Shell::new();
    let twin = shell.shot("--scene horde --simd scalar --threads 1");
    assert_eq!(size_of_png(&twin), (1024, 1536));
    assert!(shell.shot("--scene horde --threads 3") == twin);
    assert!(shell.shot("--scene horde --seed 2") != twin);
}

#[test]
fn the_bench_scenes_keep_their_crowds() {
    let shell = Shell::new();
    for (scene, alive, least_drawn) in [("quiet", 20, 5), ("horde", 300, 150)] {
        let line = format!("bench --scene {scene} --frames 600 --threads 1 --size 128x96");
        let [result] = &shell.json(&line)[..] else { panic!("not one line") };
        assert_eq!(
            [&result["scene"], &result["frames"], &result["zombies_alive"]],
            [&json!(scene), &json!(600), &json!(alive)]
        );
        assert!(result["zombies_drawn"].as_u64().unwrap() >= least_drawn, "{result}");
        let [p50, p99, max] =
            ["p50", "p99", "max"].map(|key| result["frame_ms"][key].as_f64().unwrap());
        assert!(p50 <= p99 && p99 <= max && result["stages"]["top"].is_number(), "{result}");
    }
}

#[test]
fn a_bench_scene_takes_another_crowd_and_a_later_start() {
    let shell = Shell::new();
    let bench = |skip| {
        let line = "bench --scene crush --zombies 2000 --frames 1 --size 128x96 --out last.png";
        assert_eq!(shell.json(&format!("{line} --skip {skip}"))[0]["zombies_alive"], 2000);
        std::fs::read(shell.path("last.png")).unwrap()
    };
    assert!(bench(0) != bench(30));
}

#[test]
fn moments_are_the_same_in_frames_that_are_skipped() {
    let shell = Shell::new();
    let moments = |step: &str| {
        let script = format!("{step} 3\ntap 512 200\n{step} 100\npress start\n{step} 5");
        std::fs::write(shell.path("throw.txt"), script).unwrap();
        shell.json("--backend headless --seed 1 --clock 1 --script throw.txt")[0]["moments"].clone()
    };
    let drawn = moments("wait");
    assert_eq!([&drawn["night"], &drawn["pause"]], [&json!([0, 0]), &json!([105, 105])]);
    let explosion = &drawn["explosion"];
    assert!(explosion[0].as_u64() > Some(5) && explosion[0] == explosion[1], "{drawn}");
    assert_eq!(moments("skip"), drawn);
}

#[test]
fn sim_reports_each_seed_the_same_every_time() {
    let shell = Shell::new();
    let line = "sim --seeds 3..5 --seconds 40 --kit Pistol:8,knife --immortal";
    let nights = shell.json(line);
    assert_eq!(nights, shell.json(line));
    assert_ne!(nights[0]["hash"], nights[1]["hash"]);
    for (night, seed) in nights.iter().zip(3..5) {
        assert_eq!(
            [&night["seed"], &night["outcome"], &night["seconds"]],
            [&json!(seed), &json!("stopped"), &json!(40.0)]
        );
        assert_eq!(night["kills"], night["kills_by_kind"]["skinny"]);
        assert!(night["damage_by_powerup"]["pistol"].as_f64().unwrap() > 0.0);
    }
}

#[test]
fn a_script_plays_and_saves_pictures() {
    let shell = Shell::new();
    let script = "press a\npress up 30\ntap 512 200\nshot pictures/night.png\nquit\nwait 100";
    std::fs::write(shell.path("walk.txt"), script).unwrap();
    let left = &shell.json("--backend headless --seed 1 --script walk.txt")[0];
    assert_eq!([&left["frames"], &left["ticks"], &left["grenades_thrown"]], [35, 35, 1]);
    assert!((left["walked"].as_f64().unwrap() - 24.0).abs() < 0.1, "{left}");
    assert_eq!(
        size_of_png(&std::fs::read(shell.path("pictures/night.png")).unwrap()),
        (1024, 1536)
    );
    assert!(std::fs::read_to_string(shell.path("log.txt")).unwrap().contains("night started"));
}

#[test]
fn a_trial_night_starts_at_its_clock_with_its_kit() {
    let left =
        &Shell::new().json("play --backend headless --frames 6 --clock 120 --kit scythe:4")[0];
    assert_eq!([&left["frames"], &left["ticks"]], [6, 6]);
    assert_eq!(
        [&left["night"]["seconds"], &left["night"]["build"]],
        [&json!(120.1), &json!({ "scythe": 4 })]
    );
}

#[test]
fn with_no_screen_a_desktop_build_lets_the_bot_play_and_a_device_build_fails() {
    // A real card might be free, and a test must not take over its screen.
    if Path::new("/dev/dri").exists() {
        return eprintln!("skipped: this machine has a display");
    }
    let shell = Shell::new();
    let output = shell.run("--seed 1 --frames 1300");
    assert!(String::from_utf8_lossy(&output.stderr).contains("no screen was found"));
    assert_eq!(output.status.success(), cfg!(feature = "window"));
    assert_eq!(shell.path("screenshots/shot-0001.png").exists(), cfg!(feature = "window"));
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).contains("shot-0001.png"),
        cfg!(feature = "window")
    );
    assert_eq!(shell.run("play --backend kms").status.code(), Some(1));
}

#[test]
fn mistakes_are_named_with_the_right_exit_status() {
    let shell = Shell::new();
    std::fs::write(shell.path("bad.txt"), "wait 1\npres a").unwrap();
    for (line, status, cause) in [
        ("play --backend window", 1, "window"),
        ("play --backend headless --script bad.txt", 1, "line 2"),
        ("play --backend headless --script missing.txt", 1, "missing.txt"),
        ("shot --scene title --out bad.txt/shot.png", 1, "cannot save"),
        ("paly", 2, "play"),
        ("shot --scene hord --out shot.png", 2, "horde"),
        ("shot --scene title --out shot.png --size 0x0", 2, "640x480"),
        ("play --backend headless --map nowhere", 2, "nowhere"),
        ("shot --scene quiet --out shot.png --map nowhere", 2, "nowhere"),
        ("bench --scene crush --zombies 2001", 2, "2000"),
        ("bench --backend headless --zombies 10", 2, "--scene"),
        ("bench --scene title --zombies 10", 2, "no crowd"),
        ("shot --scene pause --out shot.png --zombies 10", 2, "no crowd"),
        ("sim --seeds 5..5", 2, "0..20"),
        ("sim --seeds 0..1 --kit pistl:1", 2, "pistol"),
        ("sim --seeds 0..1 --kit pistol:9", 2, "1 to 8"),
        ("sim --seeds 0..1 --map nowhere", 2, "nowhere"),
    ] {
        let output = shell.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{line}: {message}");
        assert!(message.contains(cause) && output.stdout.is_empty(), "{line}: {message}");
    }
}

#[test]
fn a_tap_in_the_first_frame_lands_true_on_a_small_screen() {
    let shell = Shell::new();
    std::fs::write(shell.path("tap.txt"), "tap 160 190").unwrap();
    assert_eq!(
        shell.json("--backend headless --size 640x480 --script tap.txt")[0]["page"],
        "settings"
    );
}
