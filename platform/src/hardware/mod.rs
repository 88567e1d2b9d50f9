//! A handheld's backlights, motor, battery, lid and sleep.

mod backlight;
pub mod battery;
mod rumble;
mod server;
pub mod sleep;
#[cfg(test)]
pub mod stand_in;
mod survey;
pub mod sysfs;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use crate::{Abilities, Profile, device::Panels};
use backlight::Backlight;
use battery::Battery;
use rumble::Motors;
pub use server::Granter;
use sleep::{Moment, Sleep, suspender::Means};
pub use survey::survey;

/// Finding it changes nothing, and dropping it puts back whatever was changed.
pub struct Hardware {
    /// In the order of the game's screens.
    backlights: [Option<Backlight>; 2],
    motors: Motors,
    battery: Option<Battery>,
    lid_flag: Option<PathBuf>,
    means: Means,
}

impl Hardware {
    pub fn find(root: &Path, profile: &Profile, panels: Panels) -> Self {
        let sysfs = root.join("sys");
        let mut backlights = backlight::find(&sysfs.join("class/backlight"), profile, panels.count);
        if panels.are_exchanged && panels.count > 1 {
            backlights.reverse();
        }
        Self {
            backlights,
            motors: Motors::find(root, profile),
            battery: Battery::find(&sysfs, &profile.battery),
            lid_flag: profile.lid_flag.given().filter(|file| file.exists()).cloned(),
            means: Means::new(&sysfs, &profile.suspend),
        }
    }

    pub fn abilities(&self) -> Abilities {
        let level = |light: &Option<Backlight>| light.as_ref().map(Backlight::level_found);
        Abilities {
            backlights: self.backlights.each_ref().map(level),
            rumble: !self.motors.names().is_empty(),
            ..Abilities::default()
        }
    }

    pub fn start(self, now: Moment) -> (Granter, Sleep) {
        self.backlights.iter().flatten().for_each(|light| log::info!("backlight: {light}"));
        let sleep = Sleep::new(self.means.clone(), now);
        (Granter::start(self), sleep)
    }

    fn is_lid_closed(&self) -> Option<bool> {
        Some(sysfs::text(self.lid_flag.as_ref()?)? == "2")
    }
}
