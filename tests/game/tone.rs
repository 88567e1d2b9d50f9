//! Pure tones, by which a test can tell what is being played.

use std::io::Cursor;

pub const RATE: u32 = last_harvest_platform::SAMPLE_RATE;

/// A tone at half of full scale.
pub fn wav(hertz: f32, seconds: f32, rate: u32, channels: u16, bits: u16) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    for frame in 0..(seconds * rate as f32) as u32 {
        let wave = (std::f32::consts::TAU * hertz * frame as f32 / rate as f32).sin();
        let sample = (wave * 2_f32.powi(i32::from(bits) - 2)) as i32;
        (0..channels).for_each(|_| writer.write_sample(sample).unwrap());
    }
    writer.finalize().unwrap();
    file.into_inner()
}

/// Of the fifth of a second that `mix` gives next, to the nearest 440 Hz.
pub fn pitch(mix: impl FnOnce(&mut [[i16; 2]])) -> u32 {
    let mut frames = vec![[0; 2]; RATE as usize / 5];
    mix(&mut frames);
    let rises = frames.windows(2).filter(|pair| pair[0][0] < 0 && pair[1][0] >= 0).count();
    (rises as f32 * 5.0 / 440.0).round() as u32 * 440
}
