//! How things come on. Each is a function of an age in seconds, and comes exactly to rest.

/// From 0 to 1 in `seconds`, slowing as it arrives.
pub fn arrival(age: f32, seconds: f32) -> f32 {
    1.0 - (1.0 - (age / seconds).clamp(0.0, 1.0)).powi(3)
}

/// The same, but it goes a little too far and comes back.
pub fn pop(age: f32, seconds: f32) -> f32 {
    const OVERSHOOT: f32 = 2.0;
    let left = 1.0 - (age / seconds).clamp(0.0, 1.0);
    1.0 + left * left * (OVERSHOOT - (OVERSHOOT + 1.0) * left)
}
