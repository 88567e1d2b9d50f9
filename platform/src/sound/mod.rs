//! Sound through ALSA. The frame loop tops up a lock-free ring, and a thread of its own empties it.

mod depth;
mod feeder;
mod jack;
mod libasound;
mod playback;
mod routes;
mod stream;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::{thread, time::Duration};

use rtrb::{Producer, RingBuffer};

use crate::profile::Profile;
use depth::{DEEPEST, Depth};
use feeder::{Feeder, Gauges};
pub use survey::survey;

type Stereo = [i16; 2];

/// A hung sound server must not stop the game from leaving.
const CLOSING_PATIENCE: Duration = Duration::from_millis(500);

pub struct Sound {
    ring: Producer<Stereo>,
    gauges: Arc<Gauges>,
    depth: Depth,
    /// All the frames that the game has given.
    supplied: i64,
    scratch: Vec<Stereo>,
    /// After `ring`, whose dropping tells the thread to end.
    thread: Option<ThreadEnd>,
}

impl Sound {
    /// Never fails or waits: with no sound card, the game is simply asked for no sound.
    pub fn start(profile: &Profile) -> Self {
        let ((mut sound, feeder), profile) = (Self::new(), profile.clone());
        let (alive, ended) = mpsc::channel();
        let spawned = thread::Builder::new().name("sound".into()).spawn(move || {
            playback::run(feeder, &profile);
            drop(alive);
        });
        if let Err(error) = spawned {
            log::warn!("playing without sound: {error}");
        }
        sound.thread = Some(ThreadEnd(ended));
        sound
    }

    /// The two ends of the ring, with no card and no thread.
    pub fn new() -> (Self, Feeder) {
        let ((ring, consumer), gauges) = (RingBuffer::new(DEEPEST), Arc::default());
        let feeder = Feeder::new(consumer, Arc::clone(&gauges));
        let (depth, scratch) = (Depth::default(), vec![[0; 2]; DEEPEST]);
        (Self { ring, gauges, depth, supplied: 0, scratch, thread: None }, feeder)
    }

    /// Lends `fill` enough silence to bring all that is unheard up to the depth, and queues what
    /// it leaves there.
    pub fn top_up<T>(&mut self, is_half_rate: bool, fill: impl FnOnce(&mut [Stereo]) -> T) -> T {
        self.depth.follow(self.gauges.gaps.swap(0, Relaxed));
        let unheard = (self.supplied - self.gauges.heard.load(Relaxed)) as usize;
        let room = if self.ring.is_abandoned() { 0 } else { self.ring.slots() };
        let wanted = self.depth.frames(is_half_rate).saturating_sub(unheard).min(room);
        let frames = &mut self.scratch[..wanted];
        frames.fill([0; 2]);
        let result = fill(frames);
        self.ring.push_entire_slice(frames).expect("only this thread takes room in the ring");
        self.supplied += wanted as i64;
        result
    }
}

struct ThreadEnd(Receiver<()>);

impl Drop for ThreadEnd {
    fn drop(&mut self) {
        self.0.recv_timeout(CLOSING_PATIENCE).ok();
    }
}
