//! Whether headphones are plugged in.

use std::path::{Path, PathBuf};

use crate::hardware::sysfs::{entries, says, text};
use crate::{Guess, Profile};

pub struct Jack {
    pub file: PathBuf,
    /// The file has this line while they are in.
    plugged: &'static str,
}

impl Jack {
    pub fn find(sysfs: &Path, profile: &Profile) -> Option<Self> {
        let is_wanted = |entry: &PathBuf| match &profile.jack {
            Guess::Auto => true,
            Guess::None => false,
            Guess::Is(name) => entry.ends_with(name) || says(&entry.join("name"), name),
        };
        let entries = entries(&sysfs.join("class/extcon")).into_iter().filter(is_wanted);
        let extcon = entries
            .map(|entry| Self { file: entry.join("state"), plugged: "HEADPHONE=1" })
            .find(|jack| text(&jack.file).is_some_and(|state| state.contains("HEADPHONE=")));
        let flag = profile.jack_flag.given().filter(|file| file.exists());
        extcon.or(flag.map(|file| Self { file: file.clone(), plugged: "1" }))
    }

    /// `None` if the driver does not answer.
    pub fn is_plugged(&self) -> Option<bool> {
        Some(text(&self.file)?.lines().any(|line| line == self.plugged))
    }
}

#[test]
fn the_named_extcon_entry_is_believed_before_the_flag() {
    let tree = crate::hardware::stand_in::Tree::with(&[
        ("sys/class/extcon/extcon0/name", "usb2-phy"),
        ("sys/class/extcon/extcon0/state", "USB=1"),
    ]);
    let mut profile = tree.stock_profile();
    let is_plugged = |profile: &_| Jack::find(&tree.root().join("sys"), profile)?.is_plugged();
    assert_eq!(is_plugged(&profile), None);
    tree.put("sys/class/anbernic_misc/spk_state", "1");
    assert_eq!(is_plugged(&profile), Some(true));
    tree.put("sys/class/extcon/extcon3/name", "rk817-sound");
    tree.put("sys/class/extcon/extcon3/state", "MICROPHONE=1\nHEADPHONE=0");
    for (jack, expected) in
        [("rk817-sound", false), ("extcon3", false), ("auto", false), ("none", true), ("x", true)]
    {
        profile.set("jack", jack).unwrap();
        assert_eq!(is_plugged(&profile), Some(expected), "{jack}");
    }
}
