//! A panel's backlight, through sysfs.

use std::fmt;
use std::path::{Path, PathBuf};

use super::sysfs::{self, entries, number};
use crate::{BRIGHTEST, Guess, Names, Profile};

/// Level 1's share of full brightness. Any dimmer, and the menu that undoes it might not be seen.
const DIMMEST: f32 = 0.04;
/// Values of `bl_power`.
const LIT: u32 = 0;
const UNLIT: u32 = 4;

/// The top panel's and the bottom's. A wrong guess could unlight the panel in use, so without
/// names from the profile only a lone panel's lone backlight is taken.
pub fn find(class: &Path, profile: &Profile, panels: usize) -> [Option<Backlight>; 2] {
    let lone = || match &entries(class)[..] {
        [only] => Backlight::open(only),
        _ => None,
    };
    let open = |names: &Guess<Names>| {
        names.given()?.0.iter().find_map(|name| Backlight::open(&class.join(name)))
    };
    match (&profile.top_backlight, panels) {
        (Guess::None, _) => [None, None],
        (Guess::Auto, 1) => [lone(), None],
        (top, 1) => [open(top), None],
        (top, _) => [open(top), open(&profile.bottom_backlight)],
    }
}

pub struct Backlight {
    pub folder: PathBuf,
    max: u32,
    brightness: Setting,
    power: Option<Setting>,
}

impl Backlight {
    fn open(folder: &Path) -> Option<Self> {
        Some(Self {
            folder: folder.into(),
            max: number(&folder.join("max_brightness")).filter(|&max| max > 0)?,
            brightness: Setting::open(folder.join("brightness"))?,
            power: Setting::open(folder.join("bl_power")),
        })
    }

    /// What the device had, unless it was left black.
    fn usual(&self) -> u32 {
        if self.brightness.found > 0 { self.brightness.found } else { self.value_of(BRIGHTEST / 2) }
    }

    /// The level nearest to the brightness that the device had.
    pub fn level_found(&self) -> u8 {
        let distance = |&level: &u8| self.value_of(level).abs_diff(self.usual());
        (1..=BRIGHTEST).min_by_key(distance).unwrap_or(BRIGHTEST)
    }

    pub fn set(&mut self, level: Option<u8>, is_lit: bool) {
        let value = level.map_or(self.usual(), |level| self.value_of(level));
        self.brightness.set(if is_lit || self.power.is_some() { value } else { 0 });
        if let Some(power) = &mut self.power {
            power.set(if is_lit { LIT } else { UNLIT });
        }
    }

    /// For after a sleep. A level that the game never chose is left to the firmware, unless black.
    pub fn set_again(&mut self, level: Option<u8>, is_lit: bool) {
        if level.is_some() || !is_lit || number(&self.brightness.path) == Some(0) {
            self.brightness.present = None;
        }
        if let Some(power) = &mut self.power {
            power.present = None;
        }
        self.set(level, is_lit);
    }

    /// A square law, so that the steps look about even.
    fn value_of(&self, level: u8) -> u32 {
        let along = f32::from(level.clamp(1, BRIGHTEST) - 1) / f32::from(BRIGHTEST - 1);
        let share = DIMMEST + (1.0 - DIMMEST) * along * along;
        ((share * self.max as f32).round() as u32).clamp(1, self.max)
    }
}

impl fmt::Display for Backlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} of {}", self.folder.display(), self.brightness.found, self.max)
    }
}

/// A number in sysfs, which is put back when this is dropped.
struct Setting {
    path: PathBuf,
    found: u32,
    /// `None` when it must be written again, whatever its value.
    present: Option<u32>,
}

impl Setting {
    /// `None` unless it can be both read and written.
    fn open(path: PathBuf) -> Option<Self> {
        let found = number(&path).filter(|_| sysfs::is_writable(&path))?;
        Some(Self { path, found, present: Some(found) })
    }

    fn set(&mut self, value: u32) {
        if self.present.replace(value) != Some(value)
            && let Err(error) = sysfs::write(&self.path, &value.to_string())
        {
            log::warn!("cannot write {value} to {}: {error}", self.path.display());
        }
    }
}

impl Drop for Setting {
    fn drop(&mut self) {
        self.set(self.found);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    struct Sysfs(tempfile::TempDir);

    impl Sysfs {
        /// Each backlight's name, brightness and greatest brightness.
        fn with(lights: &[(&str, u32, u32)]) -> Self {
            let sysfs = Self(tempfile::tempdir().unwrap());
            for &(name, brightness, max) in lights {
                fs::create_dir(sysfs.path().join(name)).unwrap();
                sysfs.put(name, "brightness", brightness);
                sysfs.put(name, "max_brightness", max);
                sysfs.put(name, "bl_power", LIT);
            }
            sysfs
        }

        fn put(&self, name: &str, file: &str, value: u32) {
            fs::write(self.path().join(name).join(file), format!("{value}\n")).unwrap();
        }

        fn path(&self) -> &Path {
            self.0.path()
        }

        /// Its `brightness` and `bl_power`.
        fn values(&self, name: &str) -> [String; 2] {
            let read = |file| fs::read_to_string(self.path().join(name).join(file));
            ["brightness", "bl_power"].map(|file| read(file).unwrap_or_default().trim().into())
        }

        fn bottom(&self) -> Backlight {
            let [_, bottom] = find(self.path(), &Profile::named("stock").unwrap(), 2);
            bottom.unwrap()
        }
    }

    fn stock() -> Sysfs {
        Sysfs::with(&[("backlight", 40, 255), ("backlight1", 255, 255)])
    }

    #[test]
    fn each_panel_gets_its_own_backlight_or_none() {
        let found = |sysfs: &Sysfs, profile, panels| {
            find(sysfs.path(), &Profile::named(profile).unwrap(), panels)
                .map(|light| Some(light?.brightness.found))
        };
        let mainline = Sysfs::with(&[("backlight0", 7, 4095), ("backlight1", 9, 4095)]);
        let lone = Sysfs::with(&[("pwm", 3, 7)]);
        assert_eq!(found(&stock(), "stock", 2), [Some(255), Some(40)]);
        assert_eq!(found(&mainline, "mainline", 2), [Some(9), Some(7)]);
        assert_eq!(found(&lone, "generic", 1), [Some(3), None]);
        assert_eq!(found(&lone, "generic", 2), [None, None]);
        assert_eq!(found(&stock(), "generic", 1), [None, None]);
        assert_eq!(found(&Sysfs::with(&[("backlight", 0, 0)]), "stock", 2), [None, None]);
    }

    #[test]
    fn without_a_top_backlight_both_are_left_alone() {
        let profile = Profile { top_backlight: Guess::None, ..Profile::named("stock").unwrap() };
        assert!(find(stock().path(), &profile, 2).iter().all(Option::is_none));
    }

    #[test]
    fn levels_rise_to_full_and_none_is_black() {
        let values = |max| {
            let light = Sysfs::with(&[("backlight", 1, max)]).bottom();
            Vec::from_iter((0..=11).map(|level| light.value_of(level)))
        };
        assert_eq!(values(255), [10, 10, 13, 22, 37, 59, 86, 119, 158, 204, 255, 255]);
        assert_eq!(values(3), [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3]);
    }

    #[test]
    fn nothing_is_written_unless_the_wish_changes() {
        let sysfs = stock();
        let mut light = sysfs.bottom();
        // As the firmware's own brightness keys would.
        sysfs.put("backlight", "brightness", 77);
        light.set(None, true);
        light.set_again(None, true);
        assert_eq!(sysfs.values("backlight"), ["77", "0"]);
        light.set(Some(10), true);
        assert_eq!(sysfs.values("backlight"), ["255", "0"]);
        sysfs.put("backlight", "brightness", 88);
        light.set(Some(10), true);
        assert_eq!(sysfs.values("backlight"), ["88", "0"]);
        light.set(None, true);
        assert_eq!(sysfs.values("backlight"), ["40", "0"]);
    }

    #[test]
    fn a_panel_left_unlit_by_a_crash_is_lit() {
        let sysfs = stock();
        sysfs.put("backlight", "bl_power", UNLIT);
        let mut light = sysfs.bottom();
        light.set(None, true);
        assert_eq!(sysfs.values("backlight"), ["40", "0"]);
    }

    #[test]
    fn a_panel_left_at_no_brightness_is_lit() {
        let sysfs = Sysfs::with(&[("backlight", 0, 255)]);
        let mut light = sysfs.bottom();
        light.set(None, true);
        assert_eq!(
            (light.level_found(), sysfs.values("backlight")),
            (5, ["59".into(), "0".into()])
        );
    }

    #[test]
    fn without_a_power_switch_brightness_goes_to_nothing() {
        let sysfs = stock();
        fs::remove_file(sysfs.path().join("backlight/bl_power")).unwrap();
        let mut light = sysfs.bottom();
        light.set(Some(5), false);
        assert_eq!(sysfs.values("backlight"), ["0", ""]);
        drop(light);
        assert_eq!(sysfs.values("backlight"), ["40", ""]);
    }
}
