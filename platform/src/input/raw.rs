//! What a device says, before it has a meaning.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Raw {
    Key(u16, bool),
    Axis(u16, i32),
    /// The lid's switch, which is on when it is closed.
    Lid(bool),
    /// The changes since the last report belong together.
    Report,
    /// The kernel's queue overflowed.
    Dropped,
}

/// An axis's limits, as the driver gives them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Range {
    pub min: i32,
    pub max: i32,
    /// How far from the centre still counts as at rest.
    pub flat: i32,
}

impl Range {
    /// From 0 to 1. An axis that is advertised but has no travel rests in the middle.
    pub fn fraction(self, value: i32) -> f32 {
        if self.min == self.max {
            return 0.5;
        }
        ((value as f32 - self.min as f32) / self.span()).clamp(0.0, 1.0)
    }

    /// From -1 to 1.
    pub fn centred(self, value: i32) -> f32 {
        self.fraction(value) * 2.0 - 1.0
    }

    /// The flat part, as a share of the way from the centre to an end.
    pub fn dead_zone(self) -> f32 {
        2.0 * self.flat as f32 / self.span().abs().max(1.0)
    }

    fn span(self) -> f32 {
        self.max as f32 - self.min as f32
    }
}

pub trait Source: Send {
    /// Passes on all that has happened, without blocking.
    fn drain(&mut self, hear: &mut dyn FnMut(Raw)) -> io::Result<()>;

    /// Passes on the present state of every control, as one report.
    fn describe(&self, hear: &mut dyn FnMut(Raw)) -> io::Result<()>;
}
