//! Finds llvmpipe's fastest way to draw a scene, by changing one thing at a time.

use anyhow::Result;
use last_harvest::app::scenes::Scene;
use serde::Serialize;

use crate::live::Live;
use crate::peer::Llvmpipe;
use crate::timing::{cpu_ms, median};
use crate::way::{Change, Way};

/// Two ways are timed on this many frames, spread over those that the race will draw.
const TRIAL_FRAMES: usize = 11;

#[derive(Serialize)]
pub struct Trial {
    way: Way,
    ms: f64,
    /// What the fastest way until then took, on the same frames.
    against_ms: f64,
}

pub struct Search<'a> {
    pub scene: Scene,
    pub peer: &'a mut Llvmpipe,
    pub frames: usize,
    pub tried: Vec<Trial>,
}

impl Search<'_> {
    /// Keeps each change that makes it faster.
    pub fn improve(&mut self, mut fastest: Way, changes: &[Change]) -> Result<Way> {
        for change in changes {
            let mut way = fastest;
            change(&mut way);
            if way != fastest {
                let [ms, against_ms] = self.time([way, fastest])?;
                self.tried.push(Trial { way, ms, against_ms });
                fastest = if ms < against_ms { way } else { fastest };
            }
        }
        Ok(fastest)
    }

    fn time(&mut self, ways: [Way; 2]) -> Result<[f64; 2]> {
        let (mut live, mut times) = (Live::new(self.scene)?, [vec![], vec![]]);
        for frame in 0..TRIAL_FRAMES {
            live.step(self.frames.div_ceil(TRIAL_FRAMES));
            self.peer.prepare(live.world())?;
            // The second finds the caches warm, so they take turns.
            for turn in [frame % 2, 1 - frame % 2] {
                times[turn].push(cpu_ms(|| self.peer.draw(live.world(), ways[turn])));
            }
        }
        Ok(times.map(median))
    }
}
