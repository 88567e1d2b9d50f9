//! What differs between firmwares and cannot be asked of the kernel.

use std::{fs, path::Path};

#[derive(Debug, PartialEq, Eq)]
pub struct Profile {
    pub name: &'static str,
    /// The connector of the top panel. The others follow in the card's order.
    pub top_connector: Option<&'static str>,
    /// Part of the sysfs path of the bottom panel's touch controller, where both panels have one.
    pub touch_bus: Option<&'static str>,
    /// The names that the top panel's backlight may have, and the bottom's.
    pub backlights: Option<[&'static [&'static str]; 2]>,
    /// The sound card's buffer, in frames. It is kept only as full as it needs to be.
    pub sound_buffer: usize,
}

const RG_DS_BACKLIGHTS: [&[&str]; 2] = [&["backlight1"], &["backlight", "backlight0"]];

pub const GENERIC: Profile = Profile {
    name: "generic",
    top_connector: None,
    touch_bus: None,
    backlights: None,
    sound_buffer: 2048,
};

pub const STOCK: Profile = Profile {
    name: "RG DS, stock firmware",
    top_connector: Some("DSI-1"),
    touch_bus: Some("fe5e0000.i2c"),
    backlights: Some(RG_DS_BACKLIGHTS),
    // Smaller buffers underrun in this firmware's PulseAudio.
    sound_buffer: 4096,
};

pub const MAINLINE: Profile = Profile {
    name: "RG DS, mainline kernel",
    top_connector: Some("DSI-2"),
    touch_bus: Some("fe5e0000.i2c"),
    backlights: Some(RG_DS_BACKLIGHTS),
    ..GENERIC
};

impl Profile {
    pub fn detect() -> &'static Profile {
        let compatible = fs::read_to_string("/sys/firmware/devicetree/base/compatible");
        Self::choose(
            Path::new("/sys/class/anbernic_misc").exists(),
            &compatible.unwrap_or_default(),
        )
    }

    fn choose(has_vendor_driver: bool, compatible: &str) -> &'static Profile {
        if has_vendor_driver {
            &STOCK
        } else if compatible.contains("anbernic,rg-ds") {
            &MAINLINE
        } else {
            &GENERIC
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn firmwares_are_told_apart() {
        assert_eq!(Profile::choose(true, "rockchip,rk3568-deep-lp3-v10\0"), &STOCK);
        assert_eq!(Profile::choose(false, "anbernic,rg-ds-plus\0rockchip,rk3568\0"), &MAINLINE);
        assert_eq!(Profile::choose(false, "linux,dummy-virt\0"), &GENERIC);
    }
}
