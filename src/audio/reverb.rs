//! The open air: four echoes that feed one another, giving every sound the same dark tail.

use super::{BLOCK, Stereo};

const DELAY_SECONDS: [f32; 4] = [0.0431, 0.0593, 0.0797, 0.1069];
const SEND: f32 = 0.1;
/// What survives each trip. Sharing four lines out again doubles their level, hence the half.
const FEEDBACK: f32 = 0.66 / 2.0;
/// Keeps a dying tail out of the subnormal numbers, which are slow on x86.
const FLOOR: f32 = 1e-12;

pub struct Reverb {
    lines: [Line; 4],
}

impl Reverb {
    pub fn new(rate: f32) -> Self {
        let line = |seconds: f32| {
            let samples = vec![0.0; ((seconds * rate) as usize).max(BLOCK)];
            Line { samples, position: 0, last: 0.0 }
        };
        Self { lines: DELAY_SECONDS.map(line) }
    }

    pub fn apply(&mut self, [left, right]: &mut Stereo) {
        let mut echoes = self.lines.each_mut().map(Line::read);
        let [first, second, third, fourth] = &mut echoes;
        for frame in 0..BLOCK {
            let (a, b, c, d) = (first[frame], second[frame], third[frame], fourth[frame]);
            let (from_left, from_right) = (SEND * left[frame] + FLOOR, SEND * right[frame] + FLOOR);
            first[frame] = FEEDBACK * ((a + b) + (c + d)) + from_left;
            second[frame] = FEEDBACK * ((a - b) + (c - d)) + from_right;
            third[frame] = FEEDBACK * ((a + b) - (c + d)) + from_right;
            fourth[frame] = FEEDBACK * ((a - b) - (c - d)) + from_left;
            left[frame] += a - c;
            right[frame] += b - d;
        }
        for (line, echo) in self.lines.iter_mut().zip(&echoes) {
            line.write(echo);
        }
    }
}

/// A ring of samples at least a block long.
struct Line {
    samples: Vec<f32>,
    position: usize,
    last: f32,
}

impl Line {
    /// The oldest block, dulled by averaging neighbours.
    fn read(&mut self) -> [f32; BLOCK] {
        let mut window = [self.last; BLOCK + 1];
        let (before, after) = window[1..].split_at_mut(self.room());
        before.copy_from_slice(&self.samples[self.position..][..before.len()]);
        after.copy_from_slice(&self.samples[..after.len()]);
        self.last = window[BLOCK];
        std::array::from_fn(|frame| 0.5 * (window[frame] + window[frame + 1]))
    }

    /// Replaces the oldest block.
    fn write(&mut self, block: &[f32; BLOCK]) {
        let (before, after) = block.split_at(self.room());
        self.samples[self.position..][..before.len()].copy_from_slice(before);
        self.samples[..after.len()].copy_from_slice(after);
        self.position = (self.position + BLOCK) % self.samples.len();
    }

    /// How much of a block fits before the ring wraps.
    fn room(&self) -> usize {
        (self.samples.len() - self.position).min(BLOCK)
    }
}
