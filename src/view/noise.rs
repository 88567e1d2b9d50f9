//! Variation that is the same every time, for looks.

/// From 0 to 1, and always the same for the same two numbers.
pub fn noise(a: i32, b: i32) -> f32 {
    let mixed =
        a.cast_unsigned().wrapping_mul(0x9e37_79b1) ^ b.cast_unsigned().wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 8) as f32 / (1 << 24) as f32
}

/// From -1 to 1, drifting to a new value for each 1 that `time` grows.
pub fn waver(time: f32, voice: i32) -> f32 {
    let step = time.floor();
    let [from, to] = [0, 1].map(|next| noise(step as i32 + next, voice));
    (from + (to - from) * ease(time - step)) * 2.0 - 1.0
}

/// From 0 to 1 as `share` goes from 0 to 1, gently at both ends.
pub fn ease(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
