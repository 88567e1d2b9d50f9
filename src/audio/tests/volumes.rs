//! The master, music and effects volumes.

use super::*;

/// Two seconds at these volumes, under `mood` if there is one, with `cues` flooding in.
fn heard([music, effects]: [u8; 2], mood: Option<Mood>, cues: &[Cue]) -> Vec<f32> {
    let mut mixer = mixer();
    mixer.set_music_volume(music);
    mixer.set_effects_volume(effects);
    if let Some(mood) = mood {
        mixer.set_mood(mood);
    }
    channel(&flood(&mut mixer, cues, 120), 0)
}

#[test]
fn volume_zero_is_silent() {
    let mut mixer = mixer();
    mixer.set_volume(0);
    mixer.set_mood(Mood::Chase);
    assert!(flood(&mut mixer, Cue::ALL, 30).iter().all(|&frame| frame == [0, 0]));
    mixer.set_volume(1);
    assert!(flood(&mut mixer, Cue::ALL, 30).iter().any(|&frame| frame != [0, 0]));
}

#[test]
fn both_volumes_start_full_and_go_no_higher() {
    let mut untouched = mixer();
    untouched.set_mood(Mood::Chase);
    let untouched = channel(&flood(&mut untouched, &[Cue::Shot], 120), 0);
    for volume in [10, u8::MAX] {
        assert!(untouched == heard([volume; 2], Some(Mood::Chase), &[Cue::Shot]));
    }
}

#[test]
fn music_off_leaves_the_cues_alone_and_takes_the_ambience_too() {
    let cues = [Cue::Shot, Cue::Hurt];
    let alone = heard([10, 10], None, &cues);
    for mood in [Mood::Chase, Mood::Still] {
        assert!(alone != heard([10, 10], Some(mood), &cues));
        assert!(alone == heard([0, 10], Some(mood), &cues));
    }
}

#[test]
fn effects_off_leaves_the_music_alone_even_under_warnings() {
    let music = heard([10, 10], Some(Mood::Chase), &[]);
    assert!(peak(&music) > 0.1);
    assert!(music == heard([10, 0], Some(Mood::Chase), Cue::ALL));
}

#[test]
fn both_off_is_silent() {
    assert_eq!(peak(&heard([0, 0], Some(Mood::Chase), Cue::ALL)), 0.0);
}

#[test]
fn half_way_is_a_quarter_of_the_level() {
    let music = |volume| rms(&heard([volume, 10], Some(Mood::Title), &[]));
    let effects = |volume| rms(&heard([10, volume], None, &[Cue::Blast, Cue::Boom]));
    for share in [music(5) / music(10), effects(5) / effects(10)] {
        assert!((share - 0.25).abs() < 0.01, "{share}");
    }
}
