//! Sound through ALSA. The frame loop tops up a lock-free ring, and a thread of its own empties it.

mod libasound;
mod playback;

use std::sync::mpsc::{self, Receiver};
use std::{thread, time::Duration};

use rtrb::{Producer, RingBuffer};

use crate::profile::Profile;

type Stereo = [i16; 2];

/// 43 ms: enough for a game that has slowed to 25 frames a second.
const RING: usize = 2048;
/// A hung sound server must not stop the game from leaving.
const CLOSING_PATIENCE: Duration = Duration::from_millis(500);

pub struct Sound {
    ring: Producer<Stereo>,
    scratch: Vec<Stereo>,
    /// After `ring`, whose dropping tells the thread to end.
    _thread: ThreadEnd,
}

impl Sound {
    /// Never fails or waits: with no sound card, the game is simply asked for no sound.
    pub fn start(profile: &Profile) -> Self {
        let buffer = profile.sound_buffer;
        Self::with_player(move |ring| playback::run(ring, buffer))
    }

    fn with_player(play: impl FnOnce(rtrb::Consumer<Stereo>) + Send + 'static) -> Self {
        let (ring, consumer) = RingBuffer::new(RING);
        let (alive, ended) = mpsc::channel();
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            play(consumer);
            drop(alive);
        });
        if let Err(error) = spawned {
            log::warn!("playing without sound: {error}");
        }
        Self { ring, scratch: vec![[0; 2]; RING], _thread: ThreadEnd(ended) }
    }

    /// Lends `fill` as much silence as the ring has room for, and queues what it leaves there.
    pub fn top_up<T>(&mut self, fill: impl FnOnce(&mut [Stereo]) -> T) -> T {
        let room = if self.ring.is_abandoned() { 0 } else { self.ring.slots() };
        let frames = &mut self.scratch[..room];
        frames.fill([0; 2]);
        let result = fill(frames);
        self.ring.push_entire_slice(frames).expect("only this thread takes room in the ring");
        result
    }
}

struct ThreadEnd(Receiver<()>);

impl Drop for ThreadEnd {
    fn drop(&mut self) {
        self.0.recv_timeout(CLOSING_PATIENCE).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_is_asked_for_what_was_played_and_nothing_once_the_card_has_gone() {
        let (hand_over, handed) = mpsc::channel();
        let mut sound = Sound::with_player(move |ring| hand_over.send(ring).unwrap());
        let mut card = handed.recv().unwrap();
        let mut top_up = |level| {
            sound.top_up(|frames| {
                frames.fill([level, -level]);
                frames.len()
            })
        };

        assert_eq!([top_up(1), top_up(2)], [RING, 0]);
        card.read_chunk(800).unwrap().commit_all();
        assert_eq!(top_up(3), 800);
        let played: Vec<_> = card.read_chunk(RING).unwrap().into_iter().collect();
        assert_eq!(played, [vec![[1, -1]; RING - 800], vec![[3, -3]; 800]].concat());
        drop(card);
        assert_eq!(top_up(4), 0);
    }
}
