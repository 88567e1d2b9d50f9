//! Cues told apart by their spectrograms.

use super::*;

const WINDOW: usize = 240;
const WINDOWS_IN_COLUMN: usize = 4;
const COLUMNS: usize = 25;
const BANDS: i32 = 20;
/// Anything this far under the loudest cell counts as silence.
const DEPTH_DB: f32 = 30.0;

/// The first second, from 300 Hz to 8 kHz, in decibels above silence. Loudness is left out.
fn spectrogram(cue: Cue) -> Vec<f32> {
    let mut take = samples(&render(cue, CLIP_RATE)[0]);
    take.resize(COLUMNS * WINDOWS_IN_COLUMN * WINDOW, 0.0);
    let mut powers = Vec::new();
    for band in 0..BANDS {
        let step = TAU * 300.0 * libm::exp2f(band as f32 / 4.0) / CLIP_RATE;
        let hann = |at: f32| 1.0 - libm::cosf(TAU * at / WINDOW as f32);
        let waves: [[f32; WINDOW]; 2] = [libm::sinf, libm::cosf]
            .map(|wave| std::array::from_fn(|at| hann(at as f32) * wave(at as f32 * step)));
        let power = |window| waves.iter().map(|wave| dot(wave, window).powi(2)).sum::<f32>();
        let columns = take.chunks(WINDOWS_IN_COLUMN * WINDOW);
        powers.extend(columns.map(|column| column.chunks(WINDOW).map(power).sum::<f32>()));
    }
    let loudest = peak(&powers);
    powers.iter().map(|power| (10.0 * libm::log10f(power / loudest) + DEPTH_DB).max(0.0)).collect()
}

/// The root mean square of the difference, over the cells where either sounds.
fn distance(a: &[f32], b: &[f32]) -> f32 {
    let sounding = a.iter().zip(b).filter(|&(a, b)| a + b > 0.0);
    rms(&sounding.map(|(a, b)| a - b).collect::<Vec<_>>())
}

#[test]
fn every_two_cues_differ_by_five_decibels() {
    let pictures: Vec<_> = Cue::ALL.iter().map(|&cue| (cue, spectrogram(cue))).collect();
    let mut pairs = Vec::new();
    for (index, (cue, picture)) in pictures.iter().enumerate() {
        let earlier = pictures[..index].iter();
        pairs.extend(earlier.map(|(other, its)| (distance(picture, its), cue, other)));
    }
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!("the closest: {:?}", &pairs[..5]);
    assert!(pairs[0].0 > 5.0);
}
