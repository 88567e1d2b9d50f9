//! The pool of voices for cues: which plays are let in, which take they use, and whom they evict.

use std::cmp::Reverse;

use super::bank::Bank;
use super::cue::{Rank, Spec, Takes};
use super::dice::Dice;
use super::voice::{Placement, Voice};
use super::{BLOCK, Stereo};
use crate::content::Sounds;

const VOICES: usize = 24;
/// The pause, in seconds, after which a ladder starts again from its foot.
const CHAIN_SECONDS: f32 = 0.7;

/// A cue's latest play.
#[derive(Clone, Default)]
struct Entry {
    take: usize,
    gain: f32,
    block: Option<u64>,
}

/// Each voice is with the index of its cue's shelf.
#[derive(Clone, Copy, Default)]
struct Slot {
    playing: Option<(usize, Voice)>,
    evicted: Option<(usize, Voice)>,
}

pub struct Effects {
    pub bank: Bank,
    /// By shelf.
    entries: Vec<Entry>,
    slots: [Slot; VOICES],
    dice: Dice,
    block: u64,
    block_seconds: f32,
}

impl Effects {
    pub fn new(rate: f32, sounds: &Sounds) -> Self {
        let bank = Bank::new(rate, sounds);
        let entries = vec![Entry::default(); bank.shelves.len()];
        let (slots, block_seconds) = ([Slot::default(); VOICES], BLOCK as f32 / rate);
        Self { bank, entries, slots, dice: Dice::new(0), block: 0, block_seconds }
    }

    /// The shelf of the cue with this name, which is in lower case.
    pub fn named(&self, name: &str) -> Option<usize> {
        self.bank.shelves.iter().position(|shelf| shelf.name == name)
    }

    pub fn play(&mut self, shelf: usize, placement: Placement) {
        let (spec, last) = (self.spec(shelf), &self.entries[shelf]);
        let seconds = |block| (self.block - block) as f32 * self.block_seconds;
        let pause = last.block.map_or(f32::INFINITY, seconds);
        // A far-off groan must not use up the turn of one at the player's shoulder.
        if pause < spec.gap && placement.gain < 2.0 * last.gain {
            return;
        }
        let Some(slot) = self.slot_for(shelf) else { return };

        let (entry, clips) = (&mut self.entries[shelf], &self.bank.shelves[shelf].clips);
        let count = clips.len();
        entry.take = match spec.takes {
            Takes::Ladder(_) if pause < CHAIN_SECONDS => (entry.take + 1).min(count - 1),
            Takes::Detuned(_) | Takes::InTune if count > 1 => {
                (entry.take + 1 + self.dice.below(count - 1)) % count
            }
            _ => 0,
        };
        (entry.gain, entry.block) = (placement.gain, Some(self.block));

        let slot = &mut self.slots[slot];
        let old = slot.playing.replace((shelf, Voice::new(clips.start + entry.take, placement)));
        slot.evicted = slot.evicted.or(old.filter(|(_, voice)| voice.blocks_played() > 0));
    }

    /// Adds a block of each voice to the bus for its rank. Until their clips are made, they are lost.
    pub fn mix(&mut self, warnings: &mut Stereo, rest: &mut Stereo) {
        self.block += 1;
        let Some(clips) = self.bank.clips() else {
            self.bank.start_rendering();
            return self.slots.fill(Slot::default());
        };
        let (buses, shelves) = ([rest, warnings], &self.bank.shelves);
        let bus = |shelf: usize| usize::from(shelves[shelf].like.spec().rank == Rank::Warning);
        for slot in &mut self.slots {
            if let Some((shelf, voice)) = slot.evicted.take() {
                voice.fade(clips, buses[bus(shelf)]);
            }
            slot.playing.take_if(|(shelf, voice)| !voice.play(clips, buses[bus(*shelf)]));
        }
    }

    fn spec(&self, shelf: usize) -> &'static Spec {
        self.bank.shelves[shelf].like.spec()
    }

    /// The cue's own oldest voice if it has its share, else a free one, else the oldest of the
    /// lowest rank that is not above its own.
    fn slot_for(&self, shelf: usize) -> Option<usize> {
        let (spec, rank) = (self.spec(shelf), |other| self.spec(other).rank);
        let busy = self.slots.iter().enumerate().filter_map(|(index, slot)| {
            slot.playing.map(|(shelf, voice)| (index, shelf, voice.blocks_played()))
        });
        let has_share = busy.clone().filter(|&(_, other, _)| other == shelf).count() >= spec.voices;
        if !has_share && let Some(free) = self.slots.iter().position(|slot| slot.playing.is_none())
        {
            return Some(free);
        }
        busy.filter(
            |&(_, other, _)| if has_share { other == shelf } else { rank(other) <= spec.rank },
        )
        .min_by_key(|&(_, other, age)| (rank(other), Reverse(age)))
        .map(|(index, ..)| index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::{Cue, peak};

    const RATE: f32 = 24_000.0;

    fn wait(effects: &mut Effects, seconds: f32) {
        effects.bank.finish_rendering();
        for _ in 0..(seconds / effects.block_seconds) as usize {
            effects.mix(&mut [[0.0; BLOCK]; 2], &mut [[0.0; BLOCK]; 2]);
        }
    }

    fn sounding(effects: &Effects, cue: Cue) -> usize {
        effects
            .slots
            .iter()
            .filter_map(|slot| slot.playing)
            .filter(|&(other, _)| other == cue as usize)
            .count()
    }

    fn take_after(effects: &mut Effects, seconds: f32, cue: Cue) -> usize {
        wait(effects, seconds);
        effects.play(cue as usize, Placement::default());
        effects.entries[cue as usize].take
    }

    #[test]
    fn a_cue_that_is_not_yet_made_is_lost_rather_than_waited_for() {
        let mut effects = Effects::new(RATE, &Sounds::default());
        let first_block = |effects: &mut Effects, cue: Cue| {
            let mut rest = [[0.0; BLOCK]; 2];
            effects.play(cue as usize, Placement::default());
            effects.mix(&mut [[0.0; BLOCK]; 2], &mut rest);
            (peak(&rest[0]) > 0.0, sounding(effects, cue))
        };
        assert_eq!(first_block(&mut effects, Cue::Shot), (false, 0));
        wait(&mut effects, 1.0);
        assert_eq!(first_block(&mut effects, Cue::Shot), (true, 1));
    }

    #[test]
    fn pickups_climb_in_a_chain_and_start_again_after_a_pause() {
        let mut effects = Effects::new(RATE, &Sounds::default());
        let pauses = [0.0, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1, 1.0, 0.1];
        let takes = pauses.map(|pause| take_after(&mut effects, pause, Cue::Pickup));
        assert_eq!(takes, [0, 1, 2, 3, 4, 5, 5, 0, 1]);
    }

    #[test]
    fn a_take_is_never_heard_twice_running() {
        let mut effects = Effects::new(RATE, &Sounds::default());
        let takes = [0.1; 50].map(|pause| take_after(&mut effects, pause, Cue::Shot));
        assert!(takes.windows(2).all(|pair| pair[0] != pair[1]), "{takes:?}");
    }

    #[test]
    fn a_burst_plays_once_unless_a_much_nearer_one_comes() {
        let mut effects = Effects::new(RATE, &Sounds::default());
        for (gain, expected) in [(0.2, 1), (0.2, 1), (0.3, 1), (0.9, 2), (1.0, 2)] {
            effects.play(Cue::Groan as usize, Placement { gain, pan: 0.0 });
            assert_eq!(sounding(&effects, Cue::Groan), expected);
        }
    }

    #[test]
    fn a_full_pool_gives_way_by_rank() {
        let mut effects = Effects::new(RATE, &Sounds::default());
        let voice = Voice::new(0, Placement::default());
        effects.slots.fill(Slot { playing: Some((Cue::Shot as usize, voice)), evicted: None });
        for cue in [Cue::Hurt, Cue::Groan, Cue::Blast] {
            effects.play(cue as usize, Placement::default());
        }
        let counts = [Cue::Hurt, Cue::Groan, Cue::Blast].map(|cue| sounding(&effects, cue));
        assert_eq!(counts, [1, 0, 1]);
    }

    #[test]
    fn an_evicted_voice_fades_out() {
        let next_block = |evict: bool| {
            let mut effects = Effects::new(RATE, &Sounds::default());
            effects.play(Cue::Harvester as usize, Placement::default());
            wait(&mut effects, 1.1);
            if evict {
                effects.play(Cue::Harvester as usize, Placement { gain: 1e-6, pan: 0.0 });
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
