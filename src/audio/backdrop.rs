//! Music and ambience, sequenced from short clips.
//!
//! A mood only picks the song and how loud each part is. The parts drift there and their notes
//! ring on, and a new song waits for the bar line, so no change is abrupt.

use arrayvec::ArrayVec;

use super::clip::Clip;
use super::dice::Dice;
use super::recipes::{D, OCTAVE, backdrop as recipes};
use super::score::{self, BASS, DRUM, FILL, REST, SHAKER, STEPS_IN_BAR, Song};
use super::synth::Synth;
use super::voice::{Placement, Voice};
use super::{BLOCK, Stereo, lerp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Title,
    /// `progress` runs from 0 at dusk to 1 at dawn.
    Night {
        progress: f32,
    },
    /// The run home at dawn.
    Chase,
    Home,
    Fallen,
    /// Between nights.
    Day,
    /// A map's own tune, by its place among the files in `music`, or none at all.
    Own(Option<usize>),
    /// Paused.
    Still,
}

impl Mood {
    /// None if the song in hand goes on.
    fn song(self) -> Option<Song> {
        match self {
            Mood::Title | Mood::Night { .. } => Some(score::NIGHT),
            Mood::Chase => Some(score::CHASE),
            Mood::Home => Some(score::HOME),
            Mood::Fallen => Some(score::LAMENT),
            Mood::Day => Some(score::DAY),
            Mood::Still | Mood::Own(_) => None,
        }
    }
}

/// How long a horde stirs the music, and the share of the way to the chase's that it takes it.
const STIRRED_STEPS: usize = 8 * STEPS_IN_BAR;
const STIR: f32 = 0.6;

/// Where each cricket sits, and the steps between its chirps.
const CRICKETS: [(f32, usize); 3] = [(-0.9, 3), (0.8, 5), (0.2, 7)];
const GUSTS: usize = 2;
const STEPS_BETWEEN_GUSTS: usize = 10;

/// The share of the way to a new mood that is covered in a step.
const DRIFT: f32 = 0.25;
const VOICES: usize = 24;
const INAUDIBLE: f32 = 0.002;

/// The tempo, in beats a minute, and each part's peak, with full scale at 1.
#[derive(Clone, Copy)]
struct Arrangement {
    tempo: f32,
    parts: [f32; 8],
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Wind,
    Crickets,
    Drone,
    Tune,
    Drum,
    Bass,
    Shaker,
    Fill,
}

impl Arrangement {
    const SILENT: Self = Self { tempo: 72.0, parts: [0.0; 8] };

    #[rustfmt::skip]
    fn of(mood: Mood) -> Self {
        let of = |tempo, parts| Self { tempo, parts };
        //                       wind  crick. drone tune  drum  bass  shaker fill
        let title = of(72.0,    [0.07, 0.020, 0.07, 0.26, 0.00, 0.00, 0.000, 0.00]);
        let dusk = of(76.0,     [0.07, 0.028, 0.03, 0.11, 0.00, 0.00, 0.000, 0.00]);
        let midnight = of(92.0, [0.06, 0.012, 0.05, 0.13, 0.10, 0.04, 0.000, 0.00]);
        let late = of(112.0,    [0.06, 0.000, 0.05, 0.15, 0.13, 0.08, 0.045, 0.04]);
        let chase = of(144.0,   [0.04, 0.000, 0.03, 0.19, 0.18, 0.12, 0.070, 0.13]);
        let home = of(88.0,     [0.03, 0.000, 0.07, 0.26, 0.00, 0.05, 0.020, 0.00]);
        let day = of(100.0,     [0.04, 0.000, 0.04, 0.17, 0.00, 0.04, 0.018, 0.00]);
        let fallen = of(60.0,   [0.09, 0.000, 0.07, 0.16, 0.00, 0.00, 0.000, 0.00]);
        let still = of(72.0,    [0.05, 0.012, 0.00, 0.00, 0.00, 0.00, 0.000, 0.00]);
        match mood {
            Mood::Title => title,
            Mood::Night { progress: ..=0.0 } => dusk,
            Mood::Night { progress: share @ ..0.5 } => dusk.towards(midnight, 2.0 * share),
            Mood::Night { progress: share @ ..1.0 } => midnight.towards(late, 2.0 * share - 1.0),
            Mood::Night { .. } => late,
            Mood::Chase => chase,
            Mood::Home => home,
            Mood::Fallen => fallen,
            Mood::Day => day,
            Mood::Still | Mood::Own(_) => still,
        }
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            tempo: lerp(self.tempo, other.tempo, share),
            parts: std::array::from_fn(|part| lerp(self.parts[part], other.parts[part], share)),
        }
    }
}

pub struct Backdrop {
    clips: Vec<Clip>,
    /// The part that each clip belongs to, and which of its notes or takes it is.
    keys: Vec<(Part, i8)>,
    voices: ArrayVec<Voice, VOICES>,
    now: Arrangement,
    wanted: Arrangement,
    mood: Mood,
    song: Song,
    /// Since the song began.
    step: usize,
    stirred_steps: usize,
    seconds_to_step: f32,
    block_seconds: f32,
    dice: Dice,
    /// Whether it plays the music, and the ambience. A player's files may replace either.
    plays: [bool; 2],
}

impl Backdrop {
    pub fn new(rate: f32, plays: [bool; 2]) -> Self {
        let (mut clips, mut keys) = (Vec::new(), Vec::new());
        let mut add = |part, key, recipe: &dyn Fn(&mut Synth)| {
            if !keys.contains(&(part, key)) {
                let mut synth = Synth::new(rate, 1.0, keys.len() as u32);
                recipe(&mut synth);
                clips.push(Clip::new(synth, 1.0));
                keys.push((part, key));
            }
        };
        (0..GUSTS).for_each(|take| add(Part::Wind, take as i8, &recipes::wind));
        (0..CRICKETS.len()).for_each(|take| add(Part::Crickets, take as i8, &recipes::cricket));
        add(Part::Drum, 0, &recipes::drum);
        add(Part::Fill, 0, &recipes::drum);
        add(Part::Shaker, 0, &recipes::shaker);
        for (root, tune) in [score::VERSE, score::REFRAIN, score::MORNING, score::CHORES].concat() {
            add(Part::Drone, root, &|s| recipes::drone(s, D - OCTAVE + root));
            add(Part::Bass, root, &|s| recipes::bass(s, D - OCTAVE + root));
            for note in tune.into_iter().filter(|&note| note != REST) {
                add(Part::Tune, note, &|s| recipes::pluck(s, D + note));
            }
        }
        Self {
            clips,
            keys,
            voices: ArrayVec::new(),
            now: Arrangement::SILENT,
            wanted: Arrangement::SILENT,
            mood: Mood::Still,
            song: score::NIGHT,
            step: 0,
            stirred_steps: 0,
            seconds_to_step: 0.0,
            block_seconds: BLOCK as f32 / rate,
            dice: Dice::new(1),
            plays,
        }
    }

    pub fn set_mood(&mut self, mood: Mood) {
        (self.mood, self.wanted) = (mood, Arrangement::of(mood));
    }

    /// Quickens a night's music and brings in the drums, for a few bars.
    pub fn stir(&mut self) {
        self.stirred_steps = STIRRED_STEPS;
    }

    pub fn mix(&mut self, bus: &mut Stereo) {
        if self.seconds_to_step <= 0.0 {
            self.follow_mood();
            self.play_music();
            self.play_ambience();
            self.step += 1;
            self.seconds_to_step += 60.0 / (4.0 * self.now.tempo);
        }
        self.seconds_to_step -= self.block_seconds;
        self.voices.retain(|voice| voice.play(&self.clips, bus));
    }

    fn follow_mood(&mut self) {
        let is_stirred = self.stirred_steps > 0 && matches!(self.mood, Mood::Night { .. });
        self.stirred_steps = self.stirred_steps.saturating_sub(1);
        let stir = if is_stirred { STIR } else { 0.0 };
        self.now = self.now.towards(self.wanted.towards(Arrangement::of(Mood::Chase), stir), DRIFT);
        if self.step.is_multiple_of(STEPS_IN_BAR)
            && let Some(song) = self.mood.song().filter(|&song| song != self.song)
        {
            (self.song, self.step) = (song, 0);
        }
    }

    fn play_music(&mut self) {
        let (bar, step) = (self.step / STEPS_IN_BAR, self.step % STEPS_IN_BAR);
        let bars = score::VERSE.len();
        let (strain, spacing) = self.song[bar / bars % self.song.len()];
        let (root, tune) = strain[bar % bars];
        if step == 0 {
            self.start(Part::Drone, root, 1.0, 0.0);
        }
        let note = tune[step / 2];
        if step.is_multiple_of(spacing) && note != REST {
            let touch = self.dice.between(0.7, 1.0);
            self.start(Part::Tune, note, touch, f32::from(note - 3) / 24.0);
        }
        let force = |pattern: [u8; STEPS_IN_BAR]| f32::from(pattern[step]) / 9.0;
        self.start(Part::Bass, root, force(BASS), 0.0);
        self.start(Part::Drum, 0, force(DRUM), 0.0);
        self.start(Part::Fill, 0, force(FILL), -0.4);
        self.start(Part::Shaker, 0, force(SHAKER), 0.5);
    }

    fn play_ambience(&mut self) {
        if self.step.is_multiple_of(STEPS_BETWEEN_GUSTS) {
            let (take, force, pan) =
                (self.dice.below(GUSTS), self.dice.between(0.5, 1.0), self.dice.signed());
            self.start(Part::Wind, take as i8, force, pan);
        }
        for (take, (pan, steps)) in CRICKETS.into_iter().enumerate() {
            if self.step.is_multiple_of(steps) {
                let force = self.dice.between(-0.4, 1.0);
                self.start(Part::Crickets, take as i8, force, pan);
            }
        }
    }

    fn start(&mut self, part: Part, key: i8, force: f32, pan: f32) {
        let gain = force * self.now.parts[part as usize];
        let is_ambience = matches!(part, Part::Wind | Part::Crickets);
        if gain > INAUDIBLE && self.plays[usize::from(is_ambience)] && !self.voices.is_full() {
            let clip = self.keys.iter().position(|&other| other == (part, key));
            self.voices
                .push(Voice::new(clip.expect("every note is rendered"), Placement { gain, pan }));
        }
    }
}
