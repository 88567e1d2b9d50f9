//! The pool of voices for cues: which plays are let in, which take they use, and whom they evict.

use std::cmp::Reverse;
use std::ops::Range;

use super::bank::Bank;
use super::cue::{Cue, Rank, Takes};
use super::dice::Dice;
use super::voice::{Placement, Voice};
use super::{BLOCK, Stereo};

const VOICES: usize = 24;
/// The pause, in seconds, after which a ladder starts again from its foot.
const CHAIN_SECONDS: f32 = 0.7;

/// A cue's takes, and its latest play.
struct Entry {
    clips: Range<usize>,
    take: usize,
    gain: f32,
    block: Option<u64>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    playing: Option<(Cue, Voice)>,
    evicted: Option<(Cue, Voice)>,
}

pub struct Effects {
    bank: Bank,
    entries: Vec<Entry>,
    slots: [Slot; VOICES],
    dice: Dice,
    block: u64,
    block_seconds: f32,
}

impl Effects {
    pub fn new(rate: f32) -> Self {
        let mut end = 0;
        let entry = |cue: &Cue| {
            let first = end;
            end += cue.spec().takes.count();
            Entry { clips: first..end, take: 0, gain: 0.0, block: None }
        };
        let entries = Cue::ALL.iter().map(entry).collect();
        let (slots, block_seconds) = ([Slot::default(); VOICES], BLOCK as f32 / rate);
        Self { bank: Bank::new(rate), entries, slots, dice: Dice::new(0), block: 0, block_seconds }
    }

    pub fn play(&mut self, cue: Cue, placement: Placement) {
        let (spec, last) = (cue.spec(), &self.entries[cue as usize]);
        let seconds = |block| (self.block - block) as f32 * self.block_seconds;
        let pause = last.block.map_or(f32::INFINITY, seconds);
        // A far-off groan must not use up the turn of one at the player's shoulder.
        if pause < spec.gap && placement.gain < 2.0 * last.gain {
            return;
        }
        let Some(slot) = self.slot_for(cue) else { return };

        let entry = &mut self.entries[cue as usize];
        let count = entry.clips.len();
        entry.take = match spec.takes {
            Takes::Detuned(_) => (entry.take + 1 + self.dice.below(count - 1)) % count,
            Takes::Ladder(_) if pause < CHAIN_SECONDS => (entry.take + 1).min(count - 1),
            Takes::Ladder(_) | Takes::InTune => 0,
        };
        (entry.gain, entry.block) = (placement.gain, Some(self.block));

        let slot = &mut self.slots[slot];
        let old =
            slot.playing.replace((cue, Voice::new(entry.clips.start + entry.take, placement)));
        slot.evicted = slot.evicted.or(old.filter(|(_, voice)| voice.blocks_played() > 0));
    }

    pub fn wait_for_cues(&self) {
        self.bank.finish_rendering();
    }

    /// Adds a block of each voice to the bus for its rank. Until their clips are made, they are lost.
    pub fn mix(&mut self, warnings: &mut Stereo, rest: &mut Stereo) {
        self.block += 1;
        let Some(clips) = self.bank.clips() else {
            self.bank.start_rendering();
            return self.slots.fill(Slot::default());
        };
        let buses = [rest, warnings];
        let bus = |cue: Cue| usize::from(cue.spec().rank == Rank::Warning);
        for slot in &mut self.slots {
            if let Some((cue, voice)) = slot.evicted.take() {
                voice.fade(clips, buses[bus(cue)]);
            }
            slot.playing.take_if(|(cue, voice)| !voice.play(clips, buses[bus(*cue)]));
        }
    }

    /// The cue's own oldest voice if it has its share, else a free one, else the oldest of the
    /// lowest rank that is not above its own.
    fn slot_for(&self, cue: Cue) -> Option<usize> {
        let spec = cue.spec();
        let busy = self.slots.iter().enumerate().filter_map(|(index, slot)| {
            slot.playing.map(|(cue, voice)| (index, cue, voice.blocks_played()))
        });
        let has_share = busy.clone().filter(|&(_, other, _)| other == cue).count() >= spec.voices;
        if !has_share && let Some(free) = self.slots.iter().position(|slot| slot.playing.is_none())
        {
            return Some(free);
        }
        busy.filter(
            |&(_, other, _)| if has_share { other == cue } else { other.spec().rank <= spec.rank },
        )
        .min_by_key(|&(_, other, age)| (other.spec().rank, Reverse(age)))
        .map(|(index, ..)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::peak;

    const RATE: f32 = 24_000.0;

    fn wait(effects: &mut Effects, seconds: f32) {
        effects.wait_for_cues();
        for _ in 0..(seconds / effects.block_seconds) as usize {
            effects.mix(&mut [[0.0; BLOCK]; 2], &mut [[0.0; BLOCK]; 2]);
        }
    }

    fn sounding(effects: &Effects, cue: Cue) -> usize {
        effects
            .slots
            .iter()
            .filter_map(|slot| slot.playing)
            .filter(|&(other, _)| other == cue)
            .count()
    }

    fn take_after(effects: &mut Effects, seconds: f32, cue: Cue) -> usize {
        wait(effects, seconds);
        effects.play(cue, Placement::default());
        effects.entries[cue as usize].take
    }

    #[test]
    fn a_cue_that_is_not_yet_made_is_lost_rather_than_waited_for() {
        let mut effects = Effects::new(RATE);
        let first_block = |effects: &mut Effects, cue| {
            let mut rest = [[0.0; BLOCK]; 2];
            effects.play(cue, Placement::default());
            effects.mix(&mut [[0.0; BLOCK]; 2], &mut rest);
            (peak(&rest[0]) > 0.0, sounding(effects, cue))
        };
        assert_eq!(first_block(&mut effects, Cue::Shot), (false, 0));
        wait(&mut effects, 1.0);
        assert_eq!(first_block(&mut effects, Cue::Shot), (true, 1));
    }

    #[test]
    fn pickups_climb_in_a_chain_and_start_again_after_a_pause() {
        let mut effects = Effects::new(RATE);
        let pauses = [0.0, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 1.0, 0.1];
        let takes = pauses.map(|pause| take_after(&mut effects, pause, Cue::Pickup));
        assert_eq!(takes, [0, 1, 2, 3, 4, 5, 5, 0, 1]);
    }

    #[test]
    fn a_take_is_never_heard_twice_running() {
        let mut effects = Effects::new(RATE);
        let takes = [0.1; 50].map(|pause| take_after(&mut effects, pause, Cue::Shot));
        assert!(takes.windows(2).all(|pair| pair[0] != pair[1]), "{takes:?}");
    }

    #[test]
    fn a_burst_plays_once_unless_a_much_nearer_one_comes() {
        let mut effects = Effects::new(RATE);
        for (gain, expected) in [(0.2, 1), (0.2, 1), (0.3, 1), (0.9, 2), (1.0, 2)] {
            effects.play(Cue::Groan, Placement { gain, pan: 0.0 });
            assert_eq!(sounding(&effects, Cue::Groan), expected);
        }
    }

    #[test]
    fn a_full_pool_gives_way_by_rank() {
        let mut effects = Effects::new(RATE);
        let voice = Voice::new(0, Placement::default());
        effects.slots.fill(Slot { playing: Some((Cue::Shot, voice)), evicted: None });
        for cue in [Cue::Hurt, Cue::Groan, Cue::Blast] {
            effects.play(cue, Placement::default());
        }
        let counts = [Cue::Hurt, Cue::Groan, Cue::Blast].map(|cue| sounding(&effects, cue));
        assert_eq!(counts, [1, 0, 1]);
    }

    #[test]
    fn an_evicted_voice_fades_out() {
        let next_block = |evict: bool| {
            let mut effects = Effects::new(RATE);
            effects.play(Cue::Harvester, Placement::default());
            wait(&mut effects, 1.1);
            if evict {
                effects.play(Cue::Harvester, Placement { gain: 1e-6, pan: 0.0 });
            }
            let mut warnings = [[0.0; BLOCK]; 2];
            effects.mix(&mut warnings, &mut [[0.0; BLOCK]; 2]);
            warnings[0]
        };
        let (whole, faded) = (next_block(false), next_block(true));
        assert!(peak(&whole) > 0.3);
        for (frame, share) in crate::audio::ramp::<BLOCK>(1.0, 0.0).into_iter().enumerate() {
            assert!((faded[frame] - whole[frame] * share).abs() < 1e-4);
        }
    }
}
