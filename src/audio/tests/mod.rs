//! What a listener would notice, measured on the clips and on the mixer's output.

mod music;
mod spectra;
mod volumes;

use std::f32::consts::TAU;

use super::bank::render;
use super::clip::Clip;
use super::dice::Dice;
use super::{Cue, Mixer, Mood, Placement, peak};

const RATE: usize = 48_000;
const CLIP_RATE: f32 = RATE as f32 / 2.0;
const TICK: usize = RATE / 60;

fn mixer() -> Mixer {
    let mixer = Mixer::new(RATE as u32, &<_>::default());
    mixer.wait_for_cues();
    mixer
}

fn record(mixer: &mut Mixer, frames: usize) -> Vec<[i16; 2]> {
    let mut out = vec![[1; 2]; frames];
    mixer.mix(&mut out);
    out
}

fn channel(frames: &[[i16; 2]], side: usize) -> Vec<f32> {
    frames.iter().map(|frame| f32::from(frame[side]) / 32768.0).collect()
}

fn samples(clip: &Clip) -> Vec<f32> {
    clip.blocks().as_flattened().iter().map(|&sample| f32::from(sample) / 32768.0).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn rms(samples: &[f32]) -> f32 {
    (dot(samples, samples) / samples.len() as f32).sqrt()
}

/// 1 for the same waveform at any level, and near 0 for unrelated ones.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    dot(a, b) / (dot(a, a) * dot(b, b)).sqrt()
}

/// What is left of a clip by a speaker that falls away below 250 Hz.
fn through_small_speaker(samples: &[f32]) -> Vec<f32> {
    let mut lows = [0.0; 2];
    let cut = |sample: f32, low: &mut f32| {
        *low += (sample - *low) * TAU * 250.0 / CLIP_RATE;
        sample - *low
    };
    samples.iter().map(|&sample| lows.iter_mut().fold(sample, cut)).collect()
}

/// Asks for each of `cues` ten times a tick, at full gain and from all round.
fn flood(mixer: &mut Mixer, cues: &[Cue], ticks: usize) -> Vec<[i16; 2]> {
    let mut dice = Dice::new(7);
    let tick = |_| {
        for &cue in cues.iter().cycle().take(10 * cues.len()) {
            mixer.play(cue, Placement { gain: 1.0, pan: dice.signed() });
        }
        record(mixer, TICK)
    };
    (0..ticks).flat_map(tick).collect()
}

#[test]
fn cues_are_found_by_name_in_any_case() {
    for &cue in Cue::ALL {
        assert_eq!(Cue::named(cue.spec().name), Some(cue));
    }
    assert_eq!(Cue::named("Kill-Big"), Some(Cue::KillBig));
    assert_eq!(Cue::named("kill"), None);
}

#[test]
fn every_take_carries_on_a_small_speaker_and_starts_and_ends_near_zero() {
    for &cue in Cue::ALL {
        for take in render(cue, CLIP_RATE).iter().map(samples) {
            let heard = through_small_speaker(&take);
            let loudest = heard.chunks_exact(1200).map(rms).fold(0.0, f32::max);
            assert!(loudest > 0.01, "{cue:?} is too faint: {loudest}");
            assert!(rms(&heard) > 0.35 * rms(&take), "{cue:?} is mostly bass");
            let (first, last) = (take[0].abs(), peak(&take[take.len() - 8..]));
            assert!(first < 0.02 && last < 0.002, "{cue:?} runs from {first} to {last}");
        }
    }
}

#[test]
fn no_two_cues_or_takes_are_alike() {
    let takes_of = |&cue| render(cue, CLIP_RATE).into_iter().map(move |clip| (cue, samples(&clip)));
    let takes: Vec<_> = Cue::ALL.iter().flat_map(takes_of).collect();
    for (index, (cue, take)) in takes.iter().enumerate() {
        for (other, other_take) in &takes[..index] {
            let likeness = likeness(take, other_take);
            assert!(likeness < 0.9, "{cue:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn the_pickup_ladder_is_in_tune() {
    let strength = |take: &[f32], note: i32| {
        let step = TAU * 440.0 * libm::exp2f((note - 69) as f32 / 12.0) / CLIP_RATE;
        let wave = |wave: fn(f32) -> f32| {
            take.iter().enumerate().map(|(at, sample)| sample * wave(at as f32 * step)).sum()
        };
        libm::hypotf(wave(libm::sinf), wave(libm::cosf))
    };
    let note_of = |take: Vec<f32>| {
        (70..96).max_by(|&a, &b| strength(&take, a).total_cmp(&strength(&take, b))).unwrap()
    };
    let notes: Vec<_> = render(Cue::Pickup, CLIP_RATE).iter().map(samples).map(note_of).collect();
    assert_eq!(notes, [0, 2, 4, 7, 9, 12].map(|rung| 77 + rung));
}

#[test]
fn a_flood_is_loud_but_never_clips() {
    let mut mixer = mixer();
    mixer.set_mood(Mood::Chase);
    let frames = flood(&mut mixer, Cue::ALL, 600);
    for side in 0..2 {
        let peak = peak(&channel(&frames, side));
        assert!((0.9..=0.951).contains(&peak), "{peak}");
    }
}

#[test]
fn a_warning_comes_through_a_flood() {
    let warnings =
        [Cue::Hurt, Cue::Spit, Cue::Charge, Cue::Heartbeat, Cue::Bell, Cue::Horde, Cue::Harvester];
    let is_din = |cue: &Cue| cue.spec().rank < super::cue::Rank::Warning;
    let din: Vec<_> = Cue::ALL.iter().copied().filter(is_din).collect();
    for (warning, volume) in warnings.into_iter().flat_map(|cue| [(cue, 10), (cue, 4)]) {
        let mut mixer = mixer();
        mixer.set_effects_volume(volume);
        mixer.set_music_volume(volume);
        mixer.set_mood(Mood::Chase);
        flood(&mut mixer, &din, 60);
        mixer.play(warning, Placement::default());
        let heard = channel(&flood(&mut mixer, &din, 15), 0);

        // The best match with any take, whatever the mixer's delay.
        let heard: Vec<_> = heard.into_iter().step_by(2).collect();
        let best = |take: Vec<f32>| {
            let at = |delay| likeness(&take[..4000], &heard[delay..][..4000]);
            (0..256).map(at).fold(0.0, f32::max)
        };
        let best = render(warning, CLIP_RATE).iter().map(samples).map(best).fold(0.0, f32::max);
        let margin = 10.0 * libm::log10f(best * best / (1.0 - best * best));
        println!("{warning:?} at volume {volume}: {margin:.1} dB over all else");
        assert!(margin > 6.0);
    }
}

#[test]
fn weapons_that_never_rest_stay_well_under_a_pistol() {
    let sustained = |cue, ticks_apart: usize| {
        let mut mixer = mixer();
        let play = |_| {
            mixer.play(cue, Placement::default());
            record(&mut mixer, ticks_apart * TICK)
        };
        let heard = channel(&(0..20).flat_map(play).collect::<Vec<_>>(), 0);
        heard.chunks_exact(RATE / 20).map(rms).fold(0.0, f32::max)
    };
    let pistol = sustained(Cue::Shot, 30);
    for (cue, ticks_apart) in [(Cue::Beam, 30), (Cue::Burner, 12), (Cue::Pour, 12), (Cue::Peck, 12)]
    {
        let share = sustained(cue, ticks_apart) / pistol;
        assert!(share < 0.5, "{cue:?}: {share}");
    }
}

#[test]
fn buffer_cuts_do_not_change_the_stream() {
    let stream = |cuts: &[usize]| {
        let (mut mixer, mut cuts) = (mixer(), cuts.iter().cycle());
        let mut frames = vec![[0; 2]; Cue::ALL.len() * 3001];
        for (index, mut stretch) in frames.chunks_mut(3001).enumerate() {
            mixer.play(Cue::ALL[index], Placement::default());
            mixer.set_mood(Mood::Night { progress: index as f32 / 30.0 });
            mixer.set_volume(5 + index as u8 % 6);
            mixer.set_music_volume(index as u8 % 11);
            mixer.set_effects_volume(7 + index as u8 % 4);
            while !stretch.is_empty() {
                let count = stretch.len().min(*cuts.next().unwrap());
                mixer.mix(stretch.split_off_mut(..count).unwrap());
            }
        }
        frames
    };
    let whole = stream(&[usize::MAX]);
    assert!(peak(&channel(&whole, 0)) > 0.5);
    assert!(whole == stream(&[0, 1, 127, 128, 0, 129, 800, 7]));
}

#[test]
fn placement_sets_the_side_and_the_level() {
    let levels = |gain, pan| {
        let mut mixer = mixer();
        mixer.play(Cue::Shot, Placement { gain, pan });
        let frames = record(&mut mixer, 2 * TICK);
        [0, 1].map(|side| rms(&channel(&frames, side)))
    };
    let ([left, right], centre) = (levels(1.0, -1.0), levels(1.0, 0.0));
    assert!(left > 3.0 * right);
    assert_eq!(levels(9.0, 9.0), [right, left]);
    assert!((levels(0.5, 0.0)[0] / centre[0] - 0.5).abs() < 0.01);
    assert_eq!(levels(1.0, f32::NAN), centre);
    assert_eq!(levels(f32::NAN, 0.0), [0.0; 2]);
}

#[test]
fn the_music_builds_through_the_night_and_stays_under_the_cues() {
    let nights = [0.0, 0.5, 1.0].map(|progress| Mood::Night { progress });
    let levels = [Mood::Still, nights[0], nights[1], nights[2], Mood::Chase].map(|mood| {
        let mut mixer = mixer();
        mixer.set_mood(mood);
        rms(&channel(&record(&mut mixer, 30 * RATE), 0))
    });
    assert!(levels.is_sorted() && levels[0] > 0.003 && levels[4] < 0.1, "{levels:?}");
}

#[test]
fn other_sample_rates_play() {
    for rate in [8_000, 44_100, 96_000] {
        let mut mixer = Mixer::new(rate, &<_>::default());
        mixer.wait_for_cues();
        let peak = peak(&channel(&flood(&mut mixer, Cue::ALL, 30), 0));
        assert!((0.5..=0.951).contains(&peak), "{rate}: {peak}");
    }
}
