//! What can be set, and the values of the time, the fog and the lantern.

use crate::view::{FOG_END, FOG_START};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Time,
    Fog,
    Lantern,
    Pose,
    Props,
    Place,
}

impl Setting {
    pub const ALL: [Self; 6] =
        [Self::Time, Self::Fog, Self::Lantern, Self::Pose, Self::Props, Self::Place];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// How far from night to dawn.
const TIMES: [(&str, Option<f32>); 6] = [
    ("Now", None),
    ("Midnight", Some(0.0)),
    ("Small hours", Some(0.3)),
    ("First light", Some(0.55)),
    ("Daybreak", Some(0.8)),
    ("Dawn", Some(1.0)),
];
/// Where it starts and where it is solid, on a scale where the night's own is `USUAL_FOG`.
const FOGS: [(&str, [f32; 2]); 5] = [
    ("Clear", [1.28, 1.6]),
    ("Thin", [0.55, 1.0]),
    ("Usual", USUAL_FOG),
    ("Thick", [0.2, 0.7]),
    ("Pea soup", [0.03, 0.4]),
];
const USUAL_FOG: [f32; 2] = [0.375, 1.0];
/// Each multiplies its radius.
const LANTERNS: [(&str, f32); 5] =
    [("Out", 0.0), ("Dim", 0.5), ("Usual", 1.0), ("Bright", 1.6), ("Blazing", 2.5)];

/// Indices into the tables.
pub struct Weather {
    time: usize,
    fog: usize,
    lantern: usize,
}

impl Default for Weather {
    fn default() -> Self {
        Self { time: 0, fog: 2, lantern: 2 }
    }
}

impl Weather {
    pub fn next_time(&mut self) {
        self.time = (self.time + 1) % TIMES.len();
    }

    pub fn next_fog(&mut self) {
        self.fog = (self.fog + 1) % FOGS.len();
    }

    pub fn next_lantern(&mut self) {
        self.lantern = (self.lantern + 1) % LANTERNS.len();
    }

    pub fn dawn(&self) -> Option<f32> {
        TIMES[self.time].1
    }

    /// From the eye to where it starts, and to where it is solid.
    pub fn fog(&self) -> [f32; 2] {
        let [start, end] = USUAL_FOG;
        let distance = |share| FOG_START + (share - start) / (end - start) * (FOG_END - FOG_START);
        FOGS[self.fog].1.map(distance)
    }

    pub fn lantern(&self) -> f32 {
        LANTERNS[self.lantern].1
    }

    /// Of the time, the fog and the lantern.
    pub fn names(&self) -> [&'static str; 3] {
        [TIMES[self.time].0, FOGS[self.fog].0, LANTERNS[self.lantern].0]
    }
}
