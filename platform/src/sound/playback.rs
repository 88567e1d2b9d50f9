//! The sound thread: from the ring to ALSA.

use std::{thread, time::Duration};

use alsa::pcm::{Access, Format, Frames, HwParams, PCM};
use alsa::{Direction, ValueOr};
use rtrb::Consumer;

use super::{Stereo, libasound};
use crate::SAMPLE_RATE;

const PERIOD: usize = 512;
/// Well under a period, so that the card cannot run dry unnoticed.
const NAP: Duration = Duration::from_millis(3);

/// Plays until the game lets go of the ring, or the card fails.
pub fn run(ring: Consumer<Stereo>, buffer: usize) {
    if let Err(error) = libasound::load() {
        return log::warn!("playing without sound: {error}");
    }
    // Otherwise libasound prints a page of its own about a missing card.
    let complaints = alsa::Output::local_error_handler();
    if let Err(error) = open(buffer).and_then(|pcm| play(&pcm, ring)) {
        log::warn!("playing without sound: no working sound card ({error})");
        if let Ok(complaints) = complaints {
            log::debug!("libasound said: {}", complaints.borrow());
        }
    }
}

fn open(buffer: usize) -> alsa::Result<PCM> {
    let pcm = PCM::new("default", Direction::Playback, false)?;
    {
        let params = HwParams::any(&pcm)?;
        params.set_access(Access::RWInterleaved)?;
        params.set_format(Format::s16())?;
        params.set_channels(2)?;
        params.set_rate(SAMPLE_RATE, ValueOr::Nearest)?;
        params.set_period_size_near(PERIOD as Frames, ValueOr::Nearest)?;
        params.set_buffer_size_near(buffer as Frames)?;
        pcm.hw_params(&params)?;
    }
    Ok(pcm)
}

fn play(pcm: &PCM, mut ring: Consumer<Stereo>) -> alsa::Result<()> {
    let (buffer, period) = pcm.get_params()?;
    log::info!("sound: {SAMPLE_RATE} Hz, a buffer of {buffer} frames");
    let io = pcm.io_bytes();
    let write = |mut frames: &[Stereo]| {
        while !frames.is_empty() {
            match io.writei(bytemuck::cast_slice(frames)) {
                Ok(written) => frames = &frames[written..],
                Err(underrun) => pcm.try_recover(underrun, true)?,
            }
        }
        Ok(())
    };
    let mut scratch = [[0; 2]; PERIOD];
    while !ring.is_abandoned() {
        let (frames, _) = ring.pop_partial_slice(&mut scratch);
        if !frames.is_empty() {
            write(frames)?;
            continue;
        }
        // The game is late. Silence goes in only when the card is about to run dry, because an
        // amplifier that has stopped loses the start of the next sound.
        if !pcm.avail().is_ok_and(|room| room as u64 + period < buffer) {
            write(&[[0; 2]; PERIOD])?;
        }
        thread::sleep(NAP);
    }
    Ok(())
}
