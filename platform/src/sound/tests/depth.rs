//! Both ends of the ring, on a simulated sound clock. Times are in frames of sound.

use std::collections::VecDeque;
use std::convert::Infallible;

use crate::SAMPLE_RATE;
use crate::sound::feeder::{Card, Feeder, NAP, PERIOD};
use crate::sound::{Sound, Stereo};

const SECOND: usize = SAMPLE_RATE as usize;
const MS: usize = SECOND / 1000;
const REFRESH: usize = SECOND / 60;
const CAPACITY: usize = 2048;

impl Card for VecDeque<Stereo> {
    type Error = Infallible;

    fn capacity(&self) -> usize {
        CAPACITY
    }

    fn queued(&mut self) -> Result<usize, Infallible> {
        Ok(self.len())
    }

    fn write(&mut self, frames: &[Stereo]) -> Result<(), Infallible> {
        self.extend(frames);
        assert!(self.len() <= CAPACITY, "the thread would block");
        Ok(())
    }
}

struct Speaker {
    feeder: Feeder,
    card: VecDeque<Stereo>,
    now: usize,
    /// The game's sound counts upwards on the left, and has a 1 on the right.
    expected: i16,
    last_gap: usize,
}

impl Speaker {
    fn play_until(&mut self, end: usize) {
        while self.now < end {
            if self.now.is_multiple_of(NAP.as_millis() as usize * MS) {
                self.feeder.feed(&mut self.card).unwrap();
            }
            match self.card.pop_front().expect("the card is kept running") {
                [_, 0] => self.last_gap = self.now,
                [count, _] => {
                    assert_eq!(count, self.expected, "sound is lost or repeated");
                    self.expected = count.wrapping_add(1);
                }
            }
            self.now += 1;
        }
    }
}

/// Plays a minute of steps that each take `cost`. Gives the time of the last gap, and the depth.
fn play(is_half_rate: bool, cost: impl Fn(usize) -> usize) -> [usize; 2] {
    let (mut sound, feeder) = Sound::new();
    let mut speaker = Speaker { feeder, card: VecDeque::new(), now: 0, expected: 0, last_gap: 0 };
    let (mut count, mut step) = (0_i16, 0);
    while speaker.now < 60 * SECOND {
        let next = speaker.now + if is_half_rate { 2 * REFRESH } else { REFRESH };
        sound.top_up(is_half_rate, |frames| {
            for frame in frames {
                (*frame, count) = ([count, 1], count.wrapping_add(1));
            }
            speaker.play_until(speaker.now + cost(step));
        });
        speaker.play_until(next);
        step += 1;
    }
    [speaker.last_gap, sound.depth.frames(is_half_rate)]
}

/// Costs that are scattered from `least` to `most` milliseconds.
fn jittery(least: usize, most: usize) -> impl Fn(usize) -> usize {
    move |step| least * MS + step * step * 7919 % 1009 * (most - least) * MS / 1008
}

#[test]
fn gaps_end_soon_and_the_depth_is_little_more_than_the_frames_need() {
    for (is_half_rate, least, most) in
        [(false, 1, 1), (false, 2, 8), (false, 3, 24), (true, 17, 32)]
    {
        let [last_gap, depth] = play(is_half_rate, jittery(least, most));
        // Sound asked for as one step starts must last until the next one ends.
        let between = if is_half_rate { 2 * REFRESH } else { REFRESH };
        let needed = between.max(most * MS) + most * MS;
        println!("frames of {least} to {most} ms: {} ms deep, for {}", depth / MS, needed / MS);
        assert!(last_gap < 10 * SECOND, "a gap at {} s with {most} ms", last_gap / SECOND);
        assert!(depth <= needed + 3 * PERIOD, "{depth} for {needed}");
    }
}

#[test]
fn stalls_and_lone_hiccups_do_not_deepen_it() {
    let depth = |every: usize, late: usize| {
        let cost = |step| if step % every == every - 1 { late * MS } else { MS };
        play(false, cost)[1]
    };
    assert_eq!([depth(200, 300), depth(900, 16)], [depth(1, 1); 2]);
    assert!(depth(200, 16) > depth(1, 1));
}

#[test]
fn the_game_is_asked_for_nothing_once_the_card_has_gone() {
    let (mut sound, _) = Sound::new();
    assert_eq!(sound.top_up(false, |frames| frames.len()), 0);
}
