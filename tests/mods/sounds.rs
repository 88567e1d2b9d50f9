//! The player's sounds, as the mixer plays them.

use std::collections::BTreeSet;

use last_harvest::audio::{Mixer, Mood};
use last_harvest::content::card::Card;
use last_harvest::content::samples::{enemy, left_out};
use last_harvest::content::{Content, Role};

use crate::home::*;
use crate::tone::{self, RATE};

/// Half a second at 880 Hz.
const OGG: &[u8] = include_bytes!("../samples/tone.ogg");

fn mixer(content: &Content) -> Mixer {
    assert_eq!(left_out(content), "");
    let mut mixer = Mixer::new(RATE, &content.sounds);
    mixer.set_mood(Mood::Still);
    mixer.set_music_volume(0);
    mixer.wait_for_cues();
    mixer
}

fn pitch(mixer: &mut Mixer) -> u32 {
    tone::pitch(|frames| mixer.mix(frames))
}

fn pitch_of(mixer: &mut Mixer, cue: &str) -> u32 {
    mixer.play_named([cue, "thud"], <_>::default());
    let heard = pitch(mixer);
    mixer.mix(&mut vec![[0; 2]; RATE as usize]);
    heard
}

#[test]
fn a_file_of_any_rate_and_depth_replaces_a_cue_or_adds_one() {
    let mut mixer = mixer(&with(&[
        ("sounds/shot.ogg", OGG.into()),
        ("sounds/zap.wav", wav(1320.0, 0.5, 8000, 1, 8)),
        ("sounds/Moo.WAV", wav(1760.0, 0.5, 44_100, 2, 16)),
        ("sounds/baa.wav", wav(2200.0, 0.5, 96_000, 6, 24)),
    ]));
    let heard = ["shot", "zap", "moo", "baa"].map(|cue| pitch_of(&mut mixer, cue));
    assert_eq!(heard, [880, 1320, 1760, 2200]);
}

#[test]
fn every_variant_is_played() {
    let tone = |hertz| wav(hertz, 0.5, 22_050, 1, 16);
    let mut mixer = mixer(&with(&[
        ("sounds/shot.wav", tone(440.0)),
        ("sounds/shot-1.wav", tone(1320.0)),
        ("sounds/shot-2.wav", tone(2200.0)),
    ]));
    let heard = BTreeSet::from_iter((0..20).map(|_| pitch_of(&mut mixer, "shot")));
    assert_eq!(heard, [440, 1320, 2200].into());
}

#[test]
fn a_card_carries_its_death_sound_unless_a_file_has_it() {
    let card =
        Card { sound: Some(OGG.into()), ..Card::read(&enemy("[cow]"), Role::Enemy).unwrap() };
    let files = [
        ("enemies/cow.enemy.png", card.encode().unwrap()),
        ("sounds/kill-cow.wav", wav(1760.0, 0.5, 22_050, 1, 16)),
    ];
    let heard = [1, 2].map(|count| pitch_of(&mut mixer(&with(&files[..count])), "kill-cow"));
    assert_eq!(heard, [880, 1760]);
}

#[test]
fn a_packs_music_loops_in_place_of_ours() {
    let silence = wav(0.0, 1.0, 8000, 1, 16);
    let music = wav(1760.0, 1.0, 44_100, 2, 16);
    let mut mixer = mixer(&with(&[("sounds/music.wav", music), ("sounds/ambience.wav", silence)]));
    mixer.set_music_volume(10);
    mixer.set_mood(Mood::Night { progress: 0.5 });
    mixer.mix(&mut vec![[0; 2]; 5 * RATE as usize]);
    assert_eq!([(); 10].map(|()| pitch(&mut mixer)), [1760; 10]);
}

#[test]
fn a_damaged_sound_is_left_out() {
    let whole = wav(440.0, 1.0, 8000, 1, 16);
    let mut many_channels = whole.clone();
    many_channels[22..24].fill(0xFF);
    for (bytes, cause) in [
        (&whole[..4000], "part of it is missing"),
        (&OGG[..OGG.windows(4).rposition(|it| it == b"OggS").unwrap()], "shot.wav"),
        (&many_channels, "not a whole Ogg"),
        (b"ID3", "not a whole Ogg"),
    ] {
        assert_has(&left_out(&with(&[("sounds/shot.wav", bytes.into())])), cause);
    }
}

#[test]
fn a_sound_that_nothing_plays_is_pointed_out() {
    let data = folder(&[
        ("enemies/jack.enemy.png", enemy("[jack]")),
        ("sounds/kill-jack-2.ogg", OGG.into()),
        ("sounds/kill-jak.ogg", OGG.into()),
    ]);
    let warnings = |path| lines(&check_path(&data.path().join(path)).problems.warnings);
    assert_eq!(warnings("sounds/kill-jack-2.ogg"), "");
    for path in ["sounds/kill-jak.ogg", ""] {
        assert_has(&warnings(path), "unknown sound `kill-jak`; did you mean `kill-jack`?");
    }
}
