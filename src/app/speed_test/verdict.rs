//! Choosing a way of drawing from the trials.

use std::time::Duration;

use super::{Trial, Tuning};

/// A trial has room to spare if 99 frames in 100 take no more than this share of a refresh,
const ROOMY: f64 = 0.75;
/// and it misses no more than one vblank in so many frames.
const FRAMES_A_MISS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub tuning: Tuning,
    /// In every scene.
    pub has_room: bool,
}

impl Verdict {
    /// The quicker way among the fewest threads that have room to spare, or else the quickest of all.
    pub fn of(trials: &[Trial], refresh: Duration) -> Self {
        let has_room = |trial: &Trial| {
            trial.timings.frame_ms.p99 <= refresh.as_secs_f64() * 1000.0 * ROOMY
                && trial.missed_vblanks.unwrap_or(0) as usize
                    <= trial.timings.frames / FRAMES_A_MISS
        };
        let drawn_with = |tuning| trials.iter().filter(move |trial| trial.tuning() == tuning);
        let rank = |&Self { tuning, has_room }: &Self| {
            let ms: f64 = drawn_with(tuning).map(|trial| trial.timings.frame_ms.p50).sum();
            (if has_room { tuning.threads } else { usize::MAX }, (ms * 1000.0) as u64)
        };
        let judge = |tuning| Self { tuning, has_room: drawn_with(tuning).all(has_room) };
        trials.iter().map(Trial::tuning).map(judge).min_by_key(rank).expect("there are trials")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::scanout::Scanout::{self, Rows, Strips};
    use crate::app::stopwatch::{Percentiles, Timings};

    /// Each way has a light scene, and a heavy one that takes so many milliseconds.
    fn choice(ways: &[(usize, Scanout, f64, u32)]) -> (usize, Scanout, bool) {
        let trial = |threads, scanout, ms, missed| {
            let frame_ms = Percentiles { p50: ms - 1.0, p99: ms, max: 99.0 };
            let timings = Timings { threads, frames: 120, frame_ms, ..Timings::default() };
            Trial { timings, scanout, missed_vblanks: Some(missed), ..Trial::default() }
        };
        let trials = Vec::from_iter(ways.iter().flat_map(|&(threads, scanout, ms, missed)| {
            [trial(threads, scanout, 2.0, 0), trial(threads, scanout, ms, missed)]
        }));
        let Verdict { tuning, has_room } = Verdict::of(&trials, Duration::from_secs(1) / 60);
        (tuning.threads, tuning.scanout, has_room)
    }

    #[test]
    fn it_takes_the_quicker_way_with_the_fewest_threads_that_have_room() {
        let ways =
            [(1, Strips, 15.0, 0), (2, Strips, 12.0, 0), (2, Rows, 9.0, 2), (4, Strips, 5.0, 0)];
        assert_eq!(choice(&ways), (2, Rows, true));
    }

    #[test]
    fn quick_frames_that_miss_vblanks_have_no_room() {
        assert_eq!(choice(&[(1, Rows, 9.0, 3), (3, Strips, 10.0, 0)]), (3, Strips, true));
    }

    #[test]
    fn with_no_room_it_takes_the_quickest() {
        let ways = [(1, Rows, 40.0, 99), (3, Rows, 18.0, 9), (4, Rows, 19.0, 9)];
        assert_eq!(choice(&ways), (3, Rows, false));
    }
}
