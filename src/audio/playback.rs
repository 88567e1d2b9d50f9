//! A player's recording, brought to the mixer's rate.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Indexing, Resampler, WindowFunction};
use rubato::{SincInterpolationParameters, SincInterpolationType};

use super::quantise;
use crate::content::sounds::Sound;

const CHUNK: usize = 1024;
const TAPS: usize = 32;

/// Its frames at `rate`, each left then right. A sound that fails is cut short there.
pub fn render(sound: &Sound, rate: f32) -> Vec<[i16; 2]> {
    let mut frames = Vec::new();
    if let Err(why) =
        resample(sound, f64::from(rate) / f64::from(sound.recording.rate), &mut frames)
    {
        log::warn!("the sound {}: {why}", sound.stem);
    }
    frames
}

fn resample(sound: &Sound, ratio: f64, frames: &mut Vec<[i16; 2]>) -> anyhow::Result<()> {
    let filter = SincInterpolationParameters::new(TAPS, WindowFunction::Hann2)
        .interpolation(SincInterpolationType::Linear);
    let mut resampler = Async::<f32>::new_sinc(ratio, 1.0, &filter, CHUNK, 2, FixedAsync::Input)?;
    let length = (sound.recording.frames as f64 * ratio).round() as usize;
    let (mut delay, mut output) =
        (resampler.output_delay(), vec![[0.0; 2]; resampler.output_frames_max()]);
    frames.reserve_exact(length);
    // Gives whether it has made them all.
    let mut take = |chunk: &[[f32; 2]]| -> anyhow::Result<bool> {
        let (room, indexing) = (output.len(), Indexing::new().partial_len(chunk.len()));
        let from = InterleavedSlice::new(chunk.as_flattened(), 2, chunk.len())?;
        let mut to = InterleavedSlice::new_mut(output.as_flattened_mut(), 2, room)?;
        let (_, made) = resampler.process_into_buffer(&from, &mut to, Some(&indexing))?;
        let sample = |sample: f32| quantise(sample.clamp(-1.0, 1.0) * f32::from(i16::MAX));
        let wanted = output[..made].iter().skip(delay).take(length - frames.len());
        frames.extend(wanted.map(|frame| frame.map(sample)));
        delay = delay.saturating_sub(made);
        Ok(frames.len() == length)
    };
    let (mut waiting, mut outcome) = (Vec::new(), Ok(false));
    let decoded = sound.recording.decode(|more| {
        waiting.extend_from_slice(more);
        while waiting.len() >= CHUNK && outcome.is_ok() {
            outcome = take(&waiting[..CHUNK]);
            waiting.drain(..CHUNK);
        }
    });
    outcome.and(decoded.map_err(anyhow::Error::msg))?;
    // Silence pushes out what the filter still holds.
    while !take(&std::mem::take(&mut waiting))? {}
    Ok(())
}
