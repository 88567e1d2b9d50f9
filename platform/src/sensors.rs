//! The processor's clock, its temperature and the battery, from sysfs.

use std::fs;
use std::path::{Path, PathBuf};

/// Each is `None` where the device does not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Readings {
    pub megahertz: Option<f64>,
    /// The hottest sensor's.
    pub celsius: Option<f64>,
    pub battery_percent: Option<f64>,
    /// What the battery is giving. While it is charged, that is unknown.
    pub watts: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Sensors {
    sysfs: PathBuf,
}

impl Default for Sensors {
    fn default() -> Self {
        Self::in_sysfs(Path::new("/sys"))
    }
}

impl Sensors {
    pub fn in_sysfs(sysfs: &Path) -> Self {
        Self { sysfs: sysfs.into() }
    }

    /// A battery's driver may take milliseconds to answer.
    pub fn read(&self) -> Readings {
        let highest =
            |folder, file| self.folders(folder).filter_map(|it| number(&it, file)).reduce(f64::max);
        // A mouse's battery has the scope of a device.
        let is_own_battery =
            |supply: &PathBuf| says(supply, "type", "Battery") && !says(supply, "scope", "Device");
        let battery = self.folders("class/power_supply").filter(is_own_battery).max();
        Readings {
            megahertz: highest("devices/system/cpu/cpufreq", "scaling_cur_freq").map(|it| it / 1e3),
            celsius: highest("class/thermal", "temp").map(|it| it / 1e3),
            battery_percent: battery.as_deref().and_then(|it| number(it, "capacity")),
            watts: battery.as_deref().and_then(watts),
        }
    }

    fn folders(&self, parent: &str) -> impl Iterator<Item = PathBuf> + use<> {
        fs::read_dir(self.sysfs.join(parent)).into_iter().flatten().flatten().map(|it| it.path())
    }
}

/// Drivers disagree on the sign of a current, and some give 0 for one that they cannot measure.
fn watts(battery: &Path) -> Option<f64> {
    let millionths = |file| Some(number(battery, file)?.abs() / 1e6);
    let watts = millionths("power_now")
        .or_else(|| Some(millionths("current_now")? * millionths("voltage_now")?));
    watts.filter(|&watts| watts > 0.0 && says(battery, "status", "Discharging"))
}

fn number(folder: &Path, file: &str) -> Option<f64> {
    fs::read_to_string(folder.join(file)).ok()?.trim().parse().ok()
}

fn says(folder: &Path, file: &str, word: &str) -> bool {
    fs::read_to_string(folder.join(file)).is_ok_and(|text| text.trim() == word)
}

#[test]
fn it_reads_what_a_device_tells_and_no_more() {
    let sysfs = tempfile::tempdir().unwrap();
    let sensors = Sensors::in_sysfs(sysfs.path());
    assert_eq!(sensors.read(), Readings::default());
    let write = |name: &str, text: &str| {
        let path = sysfs.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("{text}\n")).unwrap();
    };
    write("devices/system/cpu/cpufreq/policy0/scaling_cur_freq", "1992000");
    write("class/thermal/thermal_zone0/temp", "61500");
    write("class/thermal/thermal_zone1/temp", "58000");
    let supply = |name: &str, text| write(&format!("class/power_supply/{name}"), text);
    supply("usb/type", "USB");
    supply("mouse/type", "Battery");
    supply("mouse/scope", "Device");
    supply("cw2015-battery/type", "Battery");
    supply("cw2015-battery/capacity", "87");
    supply("cw2015-battery/status", "Discharging");
    supply("cw2015-battery/current_now", "-750000");
    supply("cw2015-battery/voltage_now", "4000000");
    let [megahertz, celsius, battery_percent, watts] = [1992.0, 61.5, 87.0, 3.0].map(Some);
    let expected = Readings { megahertz, celsius, battery_percent, watts };
    assert_eq!(sensors.read(), expected);
    supply("cw2015-battery/status", "Charging");
    assert_eq!(sensors.read(), Readings { watts: None, ..expected });
}
