//! The sound thread: from the ring to ALSA.

use std::thread;

use alsa::pcm::{Access, Format, Frames, HwParams, PCM};
use alsa::{Direction, ValueOr};

use super::feeder::{Card, Feeder, NAP, PERIOD};
use super::{Stereo, libasound};
use crate::SAMPLE_RATE;

/// Plays until the game lets go of the ring, or the card fails.
pub fn run(feeder: Feeder, buffer: usize) {
    if let Err(error) = libasound::load() {
        return log::warn!("playing without sound: {error}");
    }
    // Otherwise libasound prints a page of its own about a missing card.
    let complaints = alsa::Output::local_error_handler();
    if let Err(error) = open(buffer).and_then(|pcm| play(pcm, feeder)) {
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

fn play(pcm: PCM, mut feeder: Feeder) -> alsa::Result<()> {
    let buffer = pcm.get_params()?.0 as usize;
    log::info!("sound: {SAMPLE_RATE} Hz, a buffer of {buffer} frames");
    let mut card = Alsa { pcm, buffer };
    while feeder.is_wanted() {
        feeder.feed(&mut card)?;
        thread::sleep(NAP);
    }
    Ok(())
}

struct Alsa {
    pcm: PCM,
    buffer: usize,
}

impl Card for Alsa {
    type Error = alsa::Error;

    fn capacity(&self) -> usize {
        self.buffer
    }

    fn queued(&mut self) -> alsa::Result<usize> {
        match self.pcm.avail() {
            Ok(room) => Ok(self.buffer.saturating_sub(room as usize)),
            Err(underrun) => self.pcm.try_recover(underrun, true).map(|()| 0),
        }
    }

    fn write(&mut self, mut frames: &[Stereo]) -> alsa::Result<()> {
        while !frames.is_empty() {
            match self.pcm.io_bytes().writei(bytemuck::cast_slice(frames)) {
                Ok(written) => frames = &frames[written..],
                Err(underrun) => self.pcm.try_recover(underrun, true)?,
            }
        }
        Ok(())
    }
}
