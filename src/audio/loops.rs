//! A player's music and ambience, each of which plays in place of the game's own.

use super::backdrop::Mood;
use super::{BLOCK, Stereo, ramp};

/// The share of the way to a new gain that is covered in a block.
const GLIDE: f32 = 0.01;
const INAUDIBLE: f32 = 0.001;

/// Each variant's frames, left then right.
pub type Tracks = Vec<Vec<[i16; 2]>>;

/// Plays its tracks in turn, for ever.
#[derive(Default)]
pub struct Loop {
    track: usize,
    frame: usize,
    gain: f32,
}

/// With full scale at 1: of the music, the ambience, or one of the tunes that follow those. They
/// leave room for the fight.
pub fn gain(mood: Mood, index: usize) -> f32 {
    let usual = match mood {
        Mood::Title | Mood::Home => [0.5, 0.3],
        Mood::Night { .. } | Mood::Chase | Mood::Day => [0.35, 0.3],
        Mood::Fallen => [0.2, 0.3],
        Mood::Still | Mood::Own(_) => [0.0, 0.2],
    };
    match index.checked_sub(usual.len()) {
        None => usual[index],
        tune => {
            if mood == Mood::Own(tune) {
                0.4
            } else {
                0.0
            }
        }
    }
}

impl Loop {
    /// While it is silent, it keeps its place.
    pub fn mix(&mut self, tracks: &Tracks, wanted: f32, bus: &mut Stereo) {
        let gain = self.gain + (wanted - self.gain) * GLIDE;
        let gains = ramp::<BLOCK>(std::mem::replace(&mut self.gain, gain), gain);
        if gain < INAUDIBLE || tracks.iter().all(Vec::is_empty) {
            return;
        }
        for (index, gain) in gains.into_iter().enumerate() {
            while self.frame == tracks[self.track].len() {
                (self.track, self.frame) = ((self.track + 1) % tracks.len(), 0);
            }
            for (side, sample) in tracks[self.track][self.frame].into_iter().enumerate() {
                bus[side][index] += f32::from(sample) * gain / f32::from(i16::MAX);
            }
            self.frame += 1;
        }
    }
}
