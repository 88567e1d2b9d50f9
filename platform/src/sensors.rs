//! The processor's clock, its temperature and the battery, from sysfs.

use std::path::{Path, PathBuf};

use crate::hardware::battery::Battery;
use crate::hardware::sysfs::{entries, number};
use crate::{Guess, Names, Profile, Readings};

#[derive(Clone, Debug)]
pub struct Sensors {
    sysfs: PathBuf,
    battery: Guess<Names>,
}

impl Default for Sensors {
    fn default() -> Self {
        Self::in_sysfs(Path::new("/sys"))
    }
}

impl Sensors {
    /// With the battery that the profile names.
    pub fn of(profile: &Profile) -> Self {
        Self { battery: profile.battery.clone(), ..Self::default() }
    }

    pub fn in_sysfs(sysfs: &Path) -> Self {
        Self { sysfs: sysfs.into(), battery: Guess::Auto }
    }

    /// A battery's driver may take milliseconds to answer.
    pub fn read(&self) -> Readings {
        let highest = |parent, file| {
            let folders = entries(&self.sysfs.join(parent));
            folders.iter().filter_map(|folder| number(&folder.join(file))).reduce(f64::max)
        };
        let battery = Battery::find(&self.sysfs, &self.battery);
        Readings {
            megahertz: highest("devices/system/cpu/cpufreq", "scaling_cur_freq").map(|it| it / 1e3),
            celsius: highest("class/thermal", "temp").map(|it| it / 1e3),
            battery_percent: battery.as_ref().and_then(Battery::percent).map(f64::from),
            watts: battery.as_ref().and_then(Battery::watts),
        }
    }
}

#[test]
fn it_reads_what_a_device_tells_and_no_more() {
    let sysfs = tempfile::tempdir().unwrap();
    let sensors = Sensors::in_sysfs(sysfs.path());
    assert_eq!(sensors.read(), Readings::default());
    let write = |name: &str, text: &str| {
        let path = sysfs.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, format!("{text}\n")).unwrap();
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
