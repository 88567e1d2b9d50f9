//! Every cue's clips. They take too long to render before the title shows, so a thread does it after.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, OnceLock};

use super::clip::Clip;
use super::cue::{Cue, Takes};
use super::lerp;
use super::synth::{Synth, semitones};

/// How far the outermost takes are from true pitch.
const DETUNE: f32 = 0.04;

pub struct Bank {
    starter: SyncSender<()>,
    clips: Arc<OnceLock<Vec<Clip>>>,
}

impl Bank {
    /// The thread is made now and started later, so that no frame allocates.
    pub fn new(rate: f32) -> Self {
        let (starter, start) = sync_channel(1);
        let clips = Arc::new(OnceLock::new());
        let shared = Arc::clone(&clips);
        std::thread::spawn(move || {
            if start.recv().is_ok() {
                shared.get_or_init(|| Cue::ALL.iter().flat_map(|&cue| render(cue, rate)).collect());
            }
        });
        Self { starter, clips }
    }

    /// Does nothing after the first time.
    pub fn start_rendering(&self) {
        self.starter.try_send(()).ok();
    }

    pub fn finish_rendering(&self) {
        self.start_rendering();
        self.clips.wait();
    }

    /// The takes of each cue in turn, once all are rendered.
    pub fn clips(&self) -> Option<&[Clip]> {
        self.clips.get().map(Vec::as_slice)
    }
}

/// Renders every take of `cue`.
pub fn render(cue: Cue, rate: f32) -> Vec<Clip> {
    let spec = cue.spec();
    let take = |index: usize, speed: f32| {
        let name =
            spec.name.bytes().fold(0, |hash: u32, byte| hash.rotate_left(5) ^ u32::from(byte));
        let mut synth = Synth::new(rate, speed, name.wrapping_add(index as u32));
        (spec.recipe)(&mut synth);
        Clip::new(synth, spec.level)
    };
    match spec.takes {
        Takes::Detuned(count) => (0..count)
            .map(|index| {
                take(index, 1.0 + lerp(-DETUNE, DETUNE, index as f32 / (count - 1) as f32))
            })
            .collect(),
        Takes::InTune => vec![take(0, 1.0)],
        Takes::Ladder(rungs) => rungs.iter().map(|&rung| take(0, semitones(rung))).collect(),
    }
}
