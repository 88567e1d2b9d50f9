//! The files by which a firmware says what it has done with the panels.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Profile;

fn read(flag: &Path) -> Option<u32> {
    fs::read_to_string(flag).ok()?.trim().parse().ok()
}

fn write(flag: &Path, value: u32) {
    if let Err(error) = fs::write(flag, value.to_string()) {
        log::warn!("cannot write {value} to {}: {error}", flag.display());
    }
}

pub fn wants_screens_exchanged(profile: &Profile) -> bool {
    profile.swap_flag.given().is_some_and(|flag| read(flag) == Some(1))
}

pub fn survey(profile: &Profile) -> impl Iterator<Item = String> {
    let flags = [("swap_flag", &profile.swap_flag), ("panels_off_flag", &profile.panels_off_flag)];
    flags.into_iter().filter_map(|(key, flag)| {
        let flag = flag.given()?;
        let state = read(flag).map_or("cannot be read".into(), |value| format!("is {value}"));
        Some(format!("{key}: {} {state}", flag.display()))
    })
}

/// Holds the profile's `panels_off_flag` at 0. Dropping it puts back what was first there.
pub struct PanelsOn(Option<(PathBuf, u32)>);

impl PanelsOn {
    pub fn switch(profile: &Profile) -> Self {
        let flag = profile.panels_off_flag.given();
        let panels_on = Self(flag.and_then(|flag| Some((flag.clone(), read(flag)?))));
        panels_on.renew();
        panels_on
    }

    /// A sleep may have set it again.
    pub fn renew(&self) {
        if let Some((flag, _)) = &self.0
            && read(flag) != Some(0)
        {
            write(flag, 0);
        }
    }
}

impl Drop for PanelsOn {
    fn drop(&mut self) {
        if let Some((flag, before @ 1..)) = &self.0 {
            write(flag, *before);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Guess;

    #[test]
    fn dark_panels_are_switched_on_again_after_a_sleep_and_put_back() {
        let folder = tempfile::tempdir().unwrap();
        let flag = folder.path().join("lcdoff");
        let profile = Profile { panels_off_flag: Guess::Is(flag.clone()), ..Profile::default() };
        drop(PanelsOn::switch(&profile));
        assert!(!flag.exists());
        for before in [0, 2] {
            fs::write(&flag, format!("{before}\n")).unwrap();
            let panels_on = PanelsOn::switch(&profile);
            assert_eq!(read(&flag), Some(0));
            write(&flag, 1);
            panels_on.renew();
            assert_eq!(read(&flag), Some(0));
            drop(panels_on);
            assert_eq!(read(&flag), Some(before));
        }
    }
}
