//! Every cue's clips. They take too long to render before the title shows, so a thread does it after.

use std::ops::Range;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, OnceLock};

use super::clip::Clip;
use super::cue::{Cue, Takes};
use super::loops::Tracks;
use super::synth::{Synth, semitones};
use super::{lerp, playback};
use crate::HAS_THREADS;
use crate::content::Sounds;
use crate::content::sounds::{AMBIENCE, MUSIC, Sound, is_loop};

/// How far the outermost takes are from true pitch.
const DETUNE: f32 = 0.04;
const DETUNED_RECORDINGS: usize = 3;
/// A recording of more seconds than this is not worth the memory of several takes.
const LONGEST_DETUNED: f32 = 3.0;
/// How a cue behaves that only a player's files have. Most are death sounds.
const MODEL_FOR_NEW_CUES: Cue = Cue::KillBig;

/// A cue, which may be one that only a player's files have.
pub struct Shelf {
    pub name: String,
    /// Whose rank, gap and share of the voices it has.
    pub like: Cue,
    pub clips: Range<usize>,
    /// Each clip's recording, and the speed at which it is played. None if it is synthesised.
    recordings: Vec<(Sound, f32)>,
}

#[derive(Default)]
struct Rendered {
    clips: OnceLock<Vec<Clip>>,
    /// The music, the ambience, and each tune. They come last, as they may take many seconds.
    loops: OnceLock<Vec<Tracks>>,
}

pub struct Bank {
    /// The game's own cues come first, in their order.
    pub shelves: Arc<[Shelf]>,
    starter: SyncSender<()>,
    rendered: Arc<Rendered>,
}

impl Bank {
    /// The thread is made now and started later, so that no frame allocates. With no
    /// threads, all is rendered now.
    pub fn new(rate: f32, sounds: &Sounds) -> Self {
        let (starter, start) = sync_channel(1);
        let bank = Self { shelves: shelves(sounds).into(), starter, rendered: Arc::default() };
        let (shelves, rendered) = (bank.shelves.clone(), bank.rendered.clone());
        let mut loops = Vec::from([MUSIC, AMBIENCE].map(|cue| sounds.variants(cue).to_vec()));
        loops.extend(sounds.tunes().map(|tune| vec![tune.clone()]));
        let render = move || {
            rendered.clips.get_or_init(|| shelves.iter().flat_map(|it| it.render(rate)).collect());
            let tracks = |all: Vec<_>| all.iter().map(|it| playback::render(it, rate)).collect();
            rendered.loops.get_or_init(|| loops.into_iter().map(tracks).collect());
        };
        if HAS_THREADS {
            std::thread::spawn(move || start.recv().map(|()| render()));
        } else {
            render();
        }
        bank
    }

    /// Does nothing after the first time.
    pub fn start_rendering(&self) {
        self.starter.try_send(()).ok();
    }

    pub fn finish_rendering(&self) {
        self.start_rendering();
        self.rendered.loops.wait();
    }

    /// The takes of each cue in turn, once all are rendered.
    pub fn clips(&self) -> Option<&[Clip]> {
        self.rendered.clips.get().map(Vec::as_slice)
    }

    pub fn loops(&self) -> Option<&[Tracks]> {
        self.rendered.loops.get().map(Vec::as_slice)
    }
}

fn shelves(sounds: &Sounds) -> Vec<Shelf> {
    let new = sounds.all().chunk_by(|a, b| a.cue == b.cue).map(|variants| &*variants[0].cue);
    let new = new.filter(|cue| !is_loop(cue) && Cue::named(cue).is_none());
    let stock = Cue::ALL.iter().map(|&cue| (cue.name(), cue));
    let mut end = 0;
    let shelf = |(name, like): (&str, Cue)| {
        let (takes, first) = (like.spec().takes, end);
        let recordings = recorded_takes(sounds.variants(name), takes);
        end += if recordings.is_empty() { takes.count() } else { recordings.len() };
        Shelf { name: name.into(), like, clips: first..end, recordings }
    };
    stock.chain(new.map(|name| (name, MODEL_FOR_NEW_CUES))).map(shelf).collect()
}

fn recorded_takes(variants: &[Sound], takes: Takes) -> Vec<(Sound, f32)> {
    let is_short = |sound: &Sound| sound.recording.seconds() <= LONGEST_DETUNED;
    if let Takes::Ladder(rungs) = takes
        && variants.iter().all(is_short)
    {
        let rungs = rungs.iter().map(|&rung| semitones(rung));
        return variants.iter().cloned().cycle().zip(rungs).collect();
    }
    let takes_of = |sound: &Sound| {
        let count = if matches!(takes, Takes::Detuned(_)) && is_short(sound) {
            DETUNED_RECORDINGS
        } else {
            1
        };
        Vec::from_iter((0..count).map(|index| (sound.clone(), detuned(index, count))))
    };
    variants.iter().flat_map(takes_of).collect()
}

fn detuned(index: usize, count: usize) -> f32 {
    if count == 1 { 1.0 } else { 1.0 + lerp(-DETUNE, DETUNE, index as f32 / (count - 1) as f32) }
}

impl Shelf {
    fn render(&self, rate: f32) -> Vec<Clip> {
        if self.recordings.is_empty() {
            return render(self.like, rate);
        }
        let clip = |(sound, speed): &(Sound, f32)| {
            Clip::recorded(&playback::render(sound, rate / speed), self.like.spec().level)
        };
        self.recordings.iter().map(clip).collect()
    }
}

/// Synthesises every take of `cue`.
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
        Takes::Detuned(count) => {
            (0..count).map(|index| take(index, detuned(index, count))).collect()
        }
        Takes::InTune => vec![take(0, 1.0)],
        Takes::Ladder(rungs) => rungs.iter().map(|&rung| take(0, semitones(rung))).collect(),
    }
}
