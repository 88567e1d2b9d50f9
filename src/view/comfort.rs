//! What a player may turn down.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    /// From 0 to 1: scales the camera's kick, punch and shake.
    pub shake: f32,
    /// Without them there are no flashes of light, red pulses or white hit frames.
    pub flashes: bool,
    pub damage_numbers: bool,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { shake: 1.0, flashes: true, damage_numbers: true }
    }
}
