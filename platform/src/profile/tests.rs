use super::*;
use crate::Button;

fn detected_with(path: &str, text: &str) -> &'static str {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    Profile::detect_under(root.path()).name
}

#[test]
fn firmwares_are_told_apart() {
    let compatible = "sys/firmware/devicetree/base/compatible";
    assert_eq!(detected_with("sys/class/anbernic_misc/tpctrl", "1"), "stock");
    assert_eq!(detected_with("opt/muos/device/config/board/name", "rg35xx-h"), "muos");
    assert_eq!(detected_with(compatible, "anbernic,rg-ds-plus\0rockchip,rk3568\0"), "mainline");
    assert_eq!(detected_with(compatible, "linux,dummy-virt\0"), "generic");
}

#[test]
fn every_profile_can_be_written_out_and_typed_back() {
    for (name, _) in PROFILES {
        let profile = Profile::named(name).unwrap();
        let mut typed = Profile { name, ..Profile::named("stock").unwrap() };
        profile.lines().iter().for_each(|(key, value)| typed.set(key, value).unwrap());
        assert_eq!(typed, profile);
    }
}

#[test]
fn values_are_taken_as_people_type_them() {
    let mut profile = Profile::default();
    for (key, value) in [
        ("mode", "640 X 480"),
        ("buttons", "A=305,b 304"),
        ("dead_zone", "20%"),
        ("touch_gate", "NONE"),
        ("sound_devices", "plughw:1,0,  default"),
    ] {
        profile.set(key, value).unwrap();
    }
    assert_eq!(profile.mode, Guess::Is(Size(640, 480)));
    assert_eq!(profile.buttons, Guess::Is(ButtonCodes(vec![(Button::A, 305), (Button::B, 304)])));
    assert_eq!(profile.dead_zone, Guess::Is(DeadZone(20)));
    assert_eq!(profile.touch_gate, Guess::None);
    assert_eq!(profile.sound_devices.show(), "plughw:1,0, default");
}

#[test]
fn a_bad_value_says_what_is_wanted_and_changes_nothing() {
    let mut profile = Profile::default();
    for (key, value, wanted) in [
        ("rotate", "45", "0, 90, 180, 270"),
        ("mode", "640", "such as 640x480"),
        ("buttons", "a", "`a 305, b 304`"),
        ("card", "card1", "must start with /"),
        ("sound_buffer", "7", "from 1024 to 16384"),
        ("jack", "", "needs a value"),
    ] {
        assert!(profile.set(key, value).unwrap_err().contains(wanted), "{key}");
    }
    assert_eq!(profile, Profile::default());
}
