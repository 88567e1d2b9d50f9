//! No screen, no input and no clock: every step is the same length, and follows the last at once.

use std::time::Duration;

use crate::host::Driver;
use crate::signals::StopSignal;
use crate::{Flow, Frame, Game, MemoryScreens, Options, SAMPLE_RATE};

/// A sixtieth of a second, rounded up so that every step holds a whole 60 Hz tick.
const STEP: Duration = Duration::from_nanos(16_666_667);
const SOUND_A_STEP: usize = SAMPLE_RATE as usize / 60;
const LONGEST_SIDE: usize = 16_384;

pub struct Headless(MemoryScreens);

impl Headless {
    pub fn open(options: &Options) -> Result<Self, String> {
        let ((width, height), count) = (options.headless_size, options.headless_screens);
        if !(1..=MemoryScreens::MAX_COUNT).contains(&count) {
            return Err(format!("there can be 1 or 2 screens, not {count}"));
        }
        if [width, height].iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
            return Err(format!("a side must be 1 to {LONGEST_SIDE} pixels, not {width}x{height}"));
        }
        Ok(Self(MemoryScreens::new(width, height, count)))
    }
}

impl Driver for Headless {
    fn run(mut self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String> {
        let sound = &mut [[0; 2]; SOUND_A_STEP];
        while !stop.raised() {
            let screens = &mut self.0.surfaces();
            if game.step(Frame { events: &[], elapsed: STEP, screens, sound }) == Flow::Quit {
                break;
            }
            // There is nothing to grant them with, but a game may count on being asked.
            game.wishes();
        }
        Ok(())
    }
}
