//! What `doctor` says of the backlights, the motor, the battery and sleep. Nothing is written.

use std::path::Path;

use super::battery::Battery;
use super::sysfs::{entries, is_writable, text};
use crate::Profile;

#[allow(dead_code)]
pub fn survey(profile: &Profile) -> Vec<String> {
    let sysfs = Path::new("/sys");
    let value = |folder: &Path, file| text(&folder.join(file)).unwrap_or("unknown".into());
    let lights = entries(&sysfs.join("class/backlight")).into_iter().map(|light| {
        let [now, max] = ["brightness", "max_brightness"].map(|file| value(&light, file));
        let access = if is_writable(&light.join("brightness")) { "" } else { ", read-only" };
        format!("backlight: {}, {now} of {max}{access}", light.display())
    });
    let battery = Battery::find(sysfs, &profile.battery).map_or("none".into(), |it| {
        format!("{}, {}%", it.folder.display(), value(&it.folder, "capacity"))
    });
    lights.chain([format!("battery: {battery}")]).collect()
}
