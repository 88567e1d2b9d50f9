//! An open device, kept playing through underruns. Any other trouble ends it, to be opened again.

use std::io::{self, ErrorKind};

use super::Stereo;
use super::feeder::{Card, PERIOD};

/// About two seconds. Counted in feeds, which a sleep or a stop does not add to.
const MOST_IDLE_FEEDS: u32 = 500;
/// 12 dB down.
const QUIET_DIVISOR: i16 = 4;

/// An underrun is a `BrokenPipe`, as in ALSA.
pub trait Pcm {
    fn capacity(&self) -> usize;

    fn room(&mut self) -> io::Result<usize>;

    /// Gives the number of frames taken.
    fn write(&mut self, frames: &[Stereo]) -> io::Result<usize>;

    fn restart(&mut self) -> io::Result<()>;
}

pub struct Stream<P> {
    pcm: P,
    is_quiet: bool,
    /// What would be queued now, had nothing been played since the last feed.
    unplayed: usize,
    idle_feeds: u32,
}

impl<P: Pcm> Stream<P> {
    pub fn new(pcm: P, is_quiet: bool) -> Self {
        Self { pcm, is_quiet, unplayed: 0, idle_feeds: 0 }
    }

    fn recover(&mut self, error: io::Error) -> io::Result<()> {
        match error.kind() {
            ErrorKind::BrokenPipe => self.pcm.restart().map(|()| self.unplayed = 0),
            ErrorKind::WouldBlock | ErrorKind::Interrupted => Ok(()),
            _ => Err(error),
        }
    }

    /// What a device will not take at the second try is dropped.
    fn write_all(&mut self, mut frames: &[Stereo]) -> io::Result<()> {
        for _ in 0..2 {
            match self.pcm.write(frames) {
                Ok(taken) => (frames, self.unplayed) = (&frames[taken..], self.unplayed + taken),
                Err(error) => self.recover(error)?,
            }
            if frames.is_empty() {
                break;
            }
        }
        Ok(())
    }
}

impl<P: Pcm> Card for Stream<P> {
    type Error = io::Error;

    fn capacity(&self) -> usize {
        self.pcm.capacity()
    }

    fn queued(&mut self) -> io::Result<usize> {
        let queued = match self.pcm.room() {
            Ok(room) => self.capacity().saturating_sub(room),
            Err(error) => self.recover(error).map(|()| self.unplayed.min(self.capacity()))?,
        };
        self.idle_feeds = if queued < self.unplayed { 0 } else { self.idle_feeds + 1 };
        self.unplayed = queued;
        if self.idle_feeds > MOST_IDLE_FEEDS {
            return Err(io::Error::other("it has stopped playing"));
        }
        Ok(queued)
    }

    fn write(&mut self, frames: &[Stereo]) -> io::Result<()> {
        if !self.is_quiet {
            return if frames.is_empty() { Ok(()) } else { self.write_all(frames) };
        }
        let mut quiet = [[0; 2]; PERIOD];
        frames.chunks(PERIOD).try_for_each(|frames| {
            for (quiet, frame) in quiet.iter_mut().zip(frames) {
                *quiet = frame.map(|sample| sample / QUIET_DIVISOR);
            }
            self.write_all(&quiet[..frames.len()])
        })
    }
}
