//! The machine's own battery.

use std::path::{Path, PathBuf};

use super::sysfs::{entries, number, says};
use crate::{Event, Guess, Names};

pub struct Battery {
    pub folder: PathBuf,
}

impl Battery {
    /// The first of `names` that tells its charge, or else any battery that does.
    pub fn find(sysfs: &Path, names: &Guess<Names>) -> Option<Self> {
        if *names == Guess::None {
            return None;
        }
        let class = sysfs.join("class/power_supply");
        let named = names.given().into_iter().flat_map(|names| &names.0).map(|it| class.join(it));
        // A pad's or a mouse's battery has the scope of a device.
        let others = entries(&class).into_iter().rev().filter(|supply| {
            says(&supply.join("type"), "Battery") && !says(&supply.join("scope"), "Device")
        });
        named.chain(others).map(|folder| Self { folder }).find(|it| it.percent().is_some())
    }

    pub fn percent(&self) -> Option<u8> {
        let percent: u32 = number(&self.folder.join("capacity"))?;
        (!says(&self.folder.join("present"), "0")).then_some(percent.min(100) as u8)
    }

    pub fn event(&self) -> Option<Event> {
        let is_charging = self.status_is("Charging") || self.status_is("Full");
        Some(Event::Battery { percent: self.percent()?, is_charging })
    }

    /// Drivers disagree on the sign of a current, and some give 0 for one that they cannot measure.
    pub fn watts(&self) -> Option<f64> {
        let millionths = |file| Some(number::<f64>(&self.folder.join(file))?.abs() / 1e6);
        let watts = millionths("power_now")
            .or_else(|| Some(millionths("current_now")? * millionths("voltage_now")?));
        watts.filter(|&watts| watts > 0.0 && self.status_is("Discharging"))
    }

    fn status_is(&self, word: &str) -> bool {
        says(&self.folder.join("status"), word)
    }
}

#[cfg(test)]
mod tests {
    use super::super::stand_in::Tree;
    use super::*;

    #[test]
    fn the_named_battery_comes_first_and_a_pads_never() {
        let tree = Tree::with(&[]);
        let put = |name: &str, text| tree.put(&format!("class/power_supply/{name}"), text);
        let percent = |names| Battery::find(tree.root(), &names)?.percent();
        let named = |name: &str| Guess::Is(Names(vec!["missing".into(), name.into()]));
        for (name, capacity) in [("axp", "101"), ("battery", "20"), ("pad", "30")] {
            put(&format!("{name}/type"), "Battery");
            put(&format!("{name}/capacity"), capacity);
        }
        put("pad/scope", "Device");
        assert_eq!(
            [named("axp"), named("gone"), Guess::Auto].map(percent),
            [100, 20, 20].map(Some)
        );
        assert_eq!(percent(Guess::None), None);
        put("battery/present", "0");
        assert_eq!(percent(named("battery")), Some(100));
        put("axp/capacity", "-1");
        assert_eq!(percent(Guess::Auto), None);
    }
}
