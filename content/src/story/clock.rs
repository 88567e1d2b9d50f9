//! Times of day, as minutes since midnight.

use std::fmt;

use crate::value::array;

pub const DAY: f32 = 24.0 * 60.0;
/// A night runs from one to the other, however many seconds it lasts.
pub const DUSK: f32 = 20.0 * 60.0;
pub const DAWN: f32 = 6.0 * 60.0;
pub const NIGHT: f32 = DAY - DUSK + DAWN;

/// `18:30`, or `18`.
pub fn time(text: &str) -> Result<f32, String> {
    let (hours, minutes) = text.split_once(':').unwrap_or((text, "00"));
    let is_whole = minutes.len() == 2;
    match (hours.parse::<u16>(), minutes.parse::<u16>()) {
        (Ok(hours @ ..24), Ok(minutes @ ..60)) if is_whole => Ok(f32::from(hours * 60 + minutes)),
        (Ok(24), Ok(0)) => Ok(0.0),
        _ => Err(format!("`{text}` is not a time of day: write one from 0:00 to 23:59")),
    }
}

/// Minutes from one time until the other next comes.
pub fn until(from: f32, to: f32) -> f32 {
    (to - from).rem_euclid(DAY)
}

/// It may run through midnight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hours {
    pub from: f32,
    pub to: f32,
}

impl Hours {
    pub const DARK: Self = Self { from: DUSK, to: DAWN };

    pub fn read(text: &str) -> Result<Self, String> {
        array(time)(text).map(|[from, to]| Self { from, to })
    }

    /// Hours that end as they begin are the whole day.
    pub fn hold(self, minute: f32) -> bool {
        self.from == self.to || until(self.from, minute) < until(self.from, self.to)
    }
}

/// Shows as `18:30`.
#[derive(Clone, Copy)]
pub struct Time(pub f32);

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let minutes = self.0.rem_euclid(DAY) as u32;
        write!(out, "{}:{:02}", minutes / 60, minutes % 60)
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", Time(self.from), Time(self.to))
    }
}
