//! `device.txt`, and `doctor`, which shows what came of it.

use last_harvest::cli::device_file::DeviceFile;
use last_harvest_platform::{
    Backend, Button, ButtonCodes, Guess, Names, Profile, Rotation, Size, Suspend,
};
use serde_json::json;

use crate::shell::Shell;

const SAMPLE: &str = include_str!("../samples/device-1.txt");

fn parse(bytes: impl AsRef<[u8]>) -> (Profile, Vec<String>) {
    let file = DeviceFile::parse(bytes.as_ref(), Profile::default());
    (file.profile, file.problems.iter().map(ToString::to_string).collect())
}

#[test]
fn the_sample_is_laid_over_the_profile_that_it_names() {
    let (profile, problems) = parse(SAMPLE);
    let expected = Profile {
        backend: Backend::Kms,
        top_connector: Guess::Is("DSI-2".into()),
        bottom_connector: Guess::Is("DSI-1".into()),
        mode: Guess::Is(Size(1024, 768)),
        rotate: Guess::Is(Rotation::Half),
        buttons: Guess::Is(ButtonCodes(vec![(Button::A, 305), (Button::B, 304)])),
        dead_zone: profile.dead_zone.clone(),
        touch_gate: Guess::None,
        sound_devices: Guess::Is(Names(vec!["plughw:1,0".into(), "default".into()])),
        suspend: Suspend::Run("/mnt/mmc/My Scripts/sleep.sh".into()),
        ..Profile::named("stock").unwrap()
    };
    assert_eq!((&profile, problems), (&expected, vec![]));
    assert_eq!(profile.dead_zone.given().map(|zone| zone.0), Some(20));
}

#[test]
fn it_means_the_same_as_people_save_and_type_it() {
    let each_line = |change: fn(&str, &str) -> String| {
        let lines = SAMPLE.lines().skip(1).filter_map(|line| line.split_once(' '));
        String::from_iter(lines.map(|(key, value)| change(key, value))).into_bytes()
    };
    let variants: [Vec<u8>; _] = [
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', "\r").into(),
        format!("\u{feff}{}", SAMPLE.trim_end()).into(),
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"# caf\xe9\n", SAMPLE.as_bytes()].concat(),
        (SAMPLE.replace("profile stock", "").replace("format 1", "") + "PROFILE Stock").into(),
        each_line(|key, value| format!("  {}\t{value} # why\n", key.to_uppercase())),
        each_line(|key, value| format!("{key} = {value}\n")),
        each_line(|key, value| format!("{key}=\"{value}\"\n")),
    ];
    for variant in variants {
        assert_eq!(parse(&variant), parse(SAMPLE), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn a_bad_line_costs_only_itself_and_is_named() {
    let lines: [(&[u8], &str); _] = [
        (b"rotat 90", "unknown key `rotat`; did you mean `rotate`?"),
        (b"rotate: 90", "did you mean `rotate`?"),
        (b"rotate 45", "`rotate`: `45` is not one of: 0, 90, 180, 270"),
        (b"touch_device =", "`touch_device`: it needs a value"),
        (b"jack", "`jack`: it needs a value"),
        (b"[display]", "unknown key `[display]`"),
        (b"profile stok", "`stok` is not one of: stock"),
        (b"format 2", "newer release"),
        (b"format one", "should be 1"),
        (b"touch_device \xe9cran", "not UTF-8"),
    ];
    for (line, cause) in lines {
        let (profile, problems) = parse([b"rotate 270\n", line, b"\nmode 640x480"].concat());
        assert_eq!(profile, parse("rotate 270\nmode 640x480").0);
        let [problem] = &problems[..] else { panic!("{cause}: {problems:?}") };
        assert!(problem.starts_with("device.txt:2: ") && problem.contains(cause), "{problem}");
    }
}

#[test]
fn the_manual_has_a_row_for_every_key_and_no_other() {
    let manual = include_str!("../../docs/device.md");
    let (_, keys) = manual.split_once("## Keys").unwrap();
    let rows = keys.lines().filter_map(|line| line.strip_prefix("| `")?.split_once('`'));
    let (mut documented, mut known) =
        (Vec::from_iter(rows.map(|row| row.0)), Profile::KEYS.to_vec());
    documented.sort();
    known.sort();
    assert_eq!(documented, known);
}

#[test]
fn play_and_bench_name_a_bad_line_and_go_on() {
    let shell = Shell::new();
    shell.write("device.txt", "profile muos\nrotat 90\ndead_zone 30%");
    for command in ["play --backend headless", "bench --scene title"] {
        let output = shell.run(&format!("{command} --frames 1 --size 64x48"));
        assert!(output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains("ignored: device.txt:2: unknown"));
    }
    assert!(shell.read("log.txt").contains("profile: muos\ndevice.txt sets dead_zone 30\nignored"));
}

#[test]
fn doctor_tells_what_it_found_and_changes_nothing() {
    let shell = Shell::new();
    let nowhere = shell.path("nowhere").display().to_string();
    let files = [
        ("device.txt", format!("backend kms\ncard {nowhere}\nsound_devices none\nrotat 90")),
        ("log.txt", "the last run\n".into()),
        ("save.txt", "\0 torn".into()),
    ];
    files.iter().for_each(|(name, text)| shell.write(name, text));
    let found = &shell.json("doctor")[0];
    assert_eq!(found["values"].as_object().unwrap().len(), Profile::KEYS.len());
    assert_eq!([&found["values"]["card"], &found["wanted"]], [&json!(nowhere), &json!("kms")]);
    assert_eq!([&found["problems"][0]["line"], &found["pick"]], [&json!(4), &json!(null)]);
    assert!(found["no_pick"].is_string() && found["found"]["displays"].is_array(), "{found}");
    let words = String::from_utf8(shell.run("doctor").stdout).unwrap();
    for part in ["backend kms  # from device.txt", "device.txt:4: unknown", "would pick nothing"] {
        assert!(words.contains(part), "no `{part}` in {words}");
    }
    assert_eq!(std::fs::read_dir(shell.path(".")).unwrap().count(), files.len());
    assert!(files.iter().all(|(name, text)| shell.read(name) == *text));
}

#[test]
fn what_is_wanted_is_the_files_choice_then_the_saves() {
    let shell = Shell::new();
    assert_eq!(shell.wanted(), "auto");
    for (name, text, wanted) in [
        ("save.txt.bak", "display=firmware", "wayland"),
        ("save.txt", "display=direct", "kms"),
        ("device.txt", "backend auto\nbackend fbdv", "kms"),
        ("device.txt", "Backend = FBDEV", "fbdev"),
    ] {
        shell.write(name, text);
        assert_eq!(shell.wanted(), wanted);
    }
}

#[test]
fn common_slips_are_understood_or_named() {
    let (profile, problems) = parse(
        "sound_devices default,plughw:1,0,hw:CARD=a,DEV=0\ntouch_device My\u{a0}Panel\npad_layout stok",
    );
    let names = ["default", "plughw:1,0", "hw:CARD=a,DEV=0"].map(String::from);
    assert_eq!(profile.sound_devices, Guess::Is(Names(names.into())));
    assert_eq!(profile.touch_device, Guess::Is("My Panel".into()));
    assert!(problems[0].starts_with("device.txt:3: `pad_layout`: `stok` is not one of: stock"));
    let shell = Shell::new();
    shell.write("device.txt.txt", "rotate 180");
    let message = &shell.json("doctor")[0]["problems"][0]["message"];
    assert_eq!(message, "there is only a device.txt.txt; rename it");
}
