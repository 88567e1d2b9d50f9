//! The hardware thread, against a stand-in for the stock firmware's files.

use super::stand_in::{Tree, wait_until};
use super::*;
use crate::{Event, Rotation, Wishes};

const TOP: &str = "sys/class/backlight/backlight1";
const BOTTOM: &str = "sys/class/backlight/backlight";
const BATTERY: &str = "sys/class/power_supply/cw2015-battery";
const LID: &str = "sys/class/anbernic_misc/hallkey";
const MOTOR: &str = "sys/class/anbernic_misc/moto";
const AS_FOUND: [&str; 4] = ["255", "0", "40", "0"];
const DIM_AND_ALONE: Wishes = Wishes {
    thumbs: crate::Thumbs::Unused,
    keys: crate::Keys::Auto,
    is_steering: false,
    is_typing: false,
    brightness: [Some(1), None],
    one_screen: true,
    rumble: 0.0,
    every_refresh: false,
    ready_to_sleep: false,
};

fn stock() -> Tree {
    let tree = Tree::with(&[(LID, "3"), (MOTOR, "0")]);
    for (light, brightness) in [(TOP, "255"), (BOTTOM, "40")] {
        tree.put(&format!("{light}/brightness"), brightness);
        tree.put(&format!("{light}/max_brightness"), "255");
        tree.put(&format!("{light}/bl_power"), "0");
    }
    tree.put(&format!("{BATTERY}/capacity"), "87");
    tree.put(&format!("{BATTERY}/status"), "Discharging");
    tree
}

fn find(tree: &Tree, are_exchanged: bool) -> Hardware {
    let panels =
        Panels { count: 2, touched_size: (1024, 768), rotation: Rotation::Upright, are_exchanged };
    Hardware::find(tree.root(), &tree.stock_profile(), panels)
}

/// The top's `brightness` and `bl_power`, and then the bottom's.
fn lights(tree: &Tree) -> Vec<String> {
    let values =
        |light| ["brightness", "bl_power"].map(|file| tree.get(&format!("{light}/{file}")));
    [TOP, BOTTOM].map(values).concat()
}

#[test]
fn backlights_follow_their_pictures_until_the_game_leaves() {
    for (are_exchanged, levels, granted) in
        [(false, [10, 4], ["10", "0", "40", "4"]), (true, [4, 10], ["255", "4", "10", "0"])]
    {
        let tree = stock();
        let hardware = find(&tree, are_exchanged);
        let abilities =
            Abilities { backlights: levels.map(Some), rumble: true, ..Abilities::default() };
        assert_eq!(hardware.abilities(), abilities);
        let mut granter = Granter::start(hardware);
        granter.grant(DIM_AND_ALONE);
        wait_until(|| lights(&tree) == granted);
        drop(granter);
        assert_eq!(lights(&tree), AS_FOUND);
    }
}

#[test]
fn a_panic_puts_everything_back() {
    let tree = stock();
    let hardware = find(&tree, false);
    let game = std::thread::spawn(|| {
        let mut granter = Granter::start(hardware);
        granter.grant(Wishes { rumble: 1.0, ..DIM_AND_ALONE });
        panic!("in the middle of a pulse");
    });
    assert!(game.join().is_err());
    assert_eq!(lights(&tree), AS_FOUND);
    // Without its line break, the file has been written.
    assert_eq!(std::fs::read(tree.root().join(MOTOR)).unwrap(), b"0");
}

#[test]
fn backlights_are_set_again_after_waking() {
    let (tree, granted) = (stock(), ["10", "0", "40", "4"]);
    let mut granter = Granter::start(find(&tree, false));
    granter.grant(DIM_AND_ALONE);
    wait_until(|| lights(&tree) == granted);
    tree.put(&format!("{TOP}/brightness"), "200");
    tree.put(&format!("{TOP}/bl_power"), "4");
    tree.put(&format!("{BOTTOM}/brightness"), "0");
    tree.put(&format!("{BOTTOM}/bl_power"), "0");
    granter.wake();
    granter.grant(DIM_AND_ALONE);
    wait_until(|| lights(&tree) == granted);
}

#[test]
fn the_battery_is_told_at_the_start_and_at_each_change_and_the_lid_is_followed() {
    let (tree, mut events) = (stock(), Vec::new());
    let mut granter = Granter::start(find(&tree, false));
    assert_eq!(granter.is_lid_closed(), Some(false));
    let mut wait_for = |count, is_closed| {
        wait_until(|| {
            granter.read(&mut events);
            events.len() == count && granter.is_lid_closed() == Some(is_closed)
        });
    };
    wait_for(1, false);
    tree.put(LID, "2");
    wait_for(1, true);
    tree.put(&format!("{BATTERY}/status"), "Charging");
    wait_for(2, true);
    assert_eq!(
        events,
        [false, true].map(|is_charging| Event::Battery { percent: 87, is_charging })
    );
}

#[test]
fn the_survey_tells_what_there_is_and_changes_nothing() {
    let tree = stock();
    tree.put(MOTOR, "1");
    tree.put(&format!("{BOTTOM}/bl_power"), "4");
    tree.put("sys/devices/system/cpu/cpufreq/policy0/scaling_governor", "ondemand");
    let survey = |profile| {
        let lines = survey::survey_under(tree.root(), &profile).join("\n");
        lines.replace(&tree.root().display().to_string(), "")
    };
    let expected = "backlight: /sys/class/backlight/backlight, 40 of 255, unlit: the bottom's\n\
        backlight: /sys/class/backlight/backlight1, 255 of 255: the top's\n\
        rumble: /sys/class/anbernic_misc/moto\n\
        battery: /sys/class/power_supply/cw2015-battery, 87%, Discharging\n\
        lid: open, by /sys/class/anbernic_misc/hallkey\n\
        governor: ondemand\n\
        sleep: through /mnt/vendor/ctrl/pwr_new.sh, which is missing";
    assert_eq!(survey(tree.stock_profile()), expected);
    assert_eq!((lights(&tree)[3].as_str(), tree.get(MOTOR).as_str()), ("4", "1"));
    let generic = survey(Profile::default());
    assert!(generic.contains("255 of 255: left alone\nrumble: none\n"), "{generic}");
    assert!(generic.ends_with("sleep: left to the firmware"), "{generic}");
}
