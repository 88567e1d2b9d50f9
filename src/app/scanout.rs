//! The ways of getting the main view into a screen's memory. Which is quicker depends on the device.

use last_harvest_platform::{MemoryScreens, Surface};
use serde::Serialize;

use crate::raster::Target;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scanout {
    /// Each strip goes straight there, a cache line to a row.
    #[default]
    Strips,
    /// The picture is drawn in ordinary memory, and then copied in whole rows.
    Rows,
}

impl Scanout {
    pub const ALL: [Self; 2] = [Self::Strips, Self::Rows];

    pub fn name(self) -> &'static str {
        match self {
            Self::Strips => "strips",
            Self::Rows => "rows",
        }
    }
}

#[derive(Default)]
pub struct ScanoutWriter {
    way: Scanout,
    cached: Option<MemoryScreens>,
}

impl ScanoutWriter {
    pub fn new(way: Scanout) -> Self {
        Self { way, cached: None }
    }

    pub fn write(&mut self, surface: &mut Surface, draw: impl FnOnce(Target)) {
        if self.way == Scanout::Strips {
            return draw(target(surface));
        }
        let Surface { width, height, pitch, .. } = *surface;
        self.cached.take_if(|cached| (cached.width(), cached.height()) != (width, height));
        let cached = self.cached.get_or_insert_with(|| MemoryScreens::new(width, height, 1));
        draw(target(&mut cached.surfaces()[0]));
        for (row, drawn) in surface.pixels.chunks_mut(pitch).zip(cached.rows(0)) {
            row[..width].copy_from_slice(drawn);
        }
    }
}

pub fn target<'a>(surface: &'a mut Surface) -> Target<'a> {
    Target::new(surface.pixels, surface.width, surface.height, surface.pitch)
}
