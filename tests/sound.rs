//! What `record` writes, read back from the file.

use std::process::Command;

use last_harvest::audio::Cue;
use serde_json::Value;

const RATE: usize = 48_000;
const BUFFER: usize = RATE / 60;

/// The lines printed, and the samples of the left and right channels in turn.
fn record(options: &[&str]) -> (Vec<Value>, Vec<i16>) {
    let home = tempfile::tempdir().unwrap();
    let out = home.path().join("sound.wav");
    let mut command = Command::new(env!("CARGO_BIN_EXE_last-harvest"));
    command.args(["record", "--json", "--home"]).arg(home.path()).arg("--out").arg(&out);
    let output = command.args(options).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let samples = hound::WavReader::open(out).unwrap().into_samples();
    (lines.map(Result::unwrap).collect(), samples.map(Result::unwrap).collect())
}

fn peak(samples: &[i16]) -> f64 {
    f64::from(samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()) / 32768.0
}

/// Returns the length in seconds.
fn check_night(options: &[&str]) -> usize {
    let (lines, samples) = record(options);
    assert!((0.3..0.951).contains(&peak(&samples)), "{}", peak(&samples));
    assert_eq!(lines[0]["peak"], peak(&samples));

    let mut steps = [0.0; BUFFER];
    for (frame, four) in samples.windows(4).step_by(2).enumerate() {
        steps[(frame + 1) % BUFFER] += (f64::from(four[2]) - f64::from(four[0])).abs();
    }
    let usual = steps.iter().sum::<f64>() / BUFFER as f64;
    assert!(steps[0] < 1.25 * usual, "steps are {} at edges and {usual} elsewhere", steps[0]);
    samples.len() / 2 / RATE
}

#[test]
fn dusk_neither_clips_nor_clicks() {
    assert_eq!(check_night(&["--seconds", "30"]), 30);
}

#[test]
#[ignore = "records a whole night"]
fn a_whole_night_neither_clips_nor_clicks() {
    assert!(check_night(&[]) > 600);
}

#[test]
fn each_cue_starts_when_it_is_said_to() {
    let (lines, samples) = record(&["--cues"]);
    assert_eq!(lines.len(), Cue::ALL.len() + 1);
    for (line, cue) in lines.iter().zip(Cue::ALL) {
        assert_eq!(line["cue"], cue.name());
        let start = 2 * (line["start"].as_f64().unwrap() * RATE as f64) as usize;
        assert!(peak(&samples[start..][..64]) < 0.001, "{cue:?} starts early");
        assert!(peak(&samples[start..][..RATE]) > 0.03, "{cue:?} starts late");
    }
}
