//! What stands beyond the fog: far hills with farms on them, and woods before those.

use std::f32::consts::TAU;

use super::SUN_HEADING;
use crate::view::noise::{ease, noise};

/// All the way round. Heights come in steps of the same angle, so that the outlines look drawn.
const STEPS: usize = 1440;
const STEP: f32 = TAU / STEPS as f32;
const TREES: i32 = 330;

/// Heights in steps: a barn and its silo, a church, and a row of poles.
const LANDMARKS: [&[u8]; 3] = [
    &[3, 4, 5, 6, 6, 6, 5, 4, 3, 0, 8, 9, 9, 8],
    &[6, 8, 12, 8, 6, 4, 5, 5, 5, 5, 4, 3],
    &[5, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 4],
];

/// From 0 to 1, changing over so many steps, and with no seam.
fn rolling(step: usize, period: usize, voice: i32) -> f32 {
    let [from, to] =
        [0, 1].map(|next| noise(((step / period + next) % (STEPS / period)) as i32, voice));
    from + (to - from) * ease((step % period) as f32 / period as f32)
}

fn to_rises(heights: Vec<f32>) -> Vec<f32> {
    heights.into_iter().map(|height| height.round() * STEP).collect()
}

pub fn hills() -> Vec<f32> {
    let height = |step| 2.0 + 8.0 * rolling(step, 90, 1) + 2.0 * rolling(step, 24, 7);
    let mut heights: Vec<f32> = (0..STEPS).map(height).collect();
    for (landmark, first) in LANDMARKS.into_iter().cycle().zip((190..STEPS).step_by(190)) {
        let base = heights[first + landmark.len() / 2];
        for (height, &tall) in heights[first..].iter_mut().zip(landmark) {
            *height = base + f32::from(tall);
        }
    }
    to_rises(heights)
}

pub fn woods() -> Vec<f32> {
    let mut heights = vec![15.0_f32; STEPS];
    for tree in 0..TREES {
        let middle = (noise(tree, 8) * STEPS as f32) as usize;
        // They open where the sun comes up.
        let from_sun = (middle as f32 - SUN_HEADING / STEP).abs();
        let growth = (0.35 + 0.65 * rolling(middle, 60, 2)) * (0.3 + 0.7 * ease(from_sun / 60.0));
        let (top, is_fir) = (17.0 + 25.0 * growth * (0.5 + 0.5 * noise(tree, 9)), tree % 3 > 0);
        for aside in -8_i32..=8 {
            let out = aside.abs() as f32;
            let drop = match is_fir {
                // In tiers.
                true => 2.2 * out + if aside % 2 == 0 { 0.0 } else { 1.0 },
                false => 3.0 + 0.004 * out.powi(4) + 0.08 * out * out + noise(tree, aside / 2),
            };
            let height = &mut heights[(middle + STEPS).wrapping_add_signed(aside as isize) % STEPS];
            *height = height.max(top - drop);
        }
    }
    to_rises(heights)
}
