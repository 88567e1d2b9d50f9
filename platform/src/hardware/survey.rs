//! What `doctor` says of the backlights, the motor, the battery and sleep. Nothing is written.

use std::path::Path;

use rustix::fs::{Access, access};

use super::sleep::suspender::{Means, deepest_state};
use super::sysfs::{entries, is_writable, says, text};
use super::{Hardware, backlight};
use crate::{Profile, Rotation, device::Panels};

pub fn survey(profile: &Profile) -> Vec<String> {
    survey_under(Path::new("/"), profile)
}

pub(super) fn survey_under(root: &Path, profile: &Profile) -> Vec<String> {
    let panels = Panels {
        count: 1,
        touched_size: (0, 0),
        rotation: Rotation::Upright,
        are_exchanged: false,
    };
    let hardware = Hardware::find(root, profile, panels);
    let battery = hardware.battery.iter().map(|battery| {
        let [percent, status] = ["capacity", "status"].map(|file| value(&battery.folder, file));
        format!("{}, {percent}%, {status}", battery.folder.display())
    });
    let lid = hardware.lid_flag.as_ref().zip(hardware.is_lid_closed()).map(|(file, is_closed)| {
        format!("{}, by {}", if is_closed { "closed" } else { "open" }, file.display())
    });
    let policies = entries(&root.join("sys/devices/system/cpu/cpufreq"));
    let mut governors =
        Vec::from_iter(policies.iter().filter_map(|it| text(&it.join("scaling_governor"))));
    governors.dedup();
    let topics = [
        ("backlight", backlights(&root.join("sys/class/backlight"), profile)),
        ("rumble", hardware.motors.names()),
        ("battery", battery.collect()),
        ("lid", vec![lid.unwrap_or("no flag".into())]),
        ("governor", governors),
        ("sleep", vec![sleep(&hardware.means)]),
    ];
    let lines = topics.into_iter().flat_map(|(topic, found)| {
        let found = if found.is_empty() { vec!["none".into()] } else { found };
        found.into_iter().map(move |it| format!("{topic}: {it}"))
    });
    lines.collect()
}

fn value(folder: &Path, file: &str) -> String {
    text(&folder.join(file)).unwrap_or("unknown".into())
}

fn backlights(class: &Path, profile: &Profile) -> Vec<String> {
    let folders = |panels| backlight::find(class, profile, panels).map(|it| Some(it?.folder));
    let ([lone, _], [top, bottom]) = (folders(1), folders(2));
    let uses = [(top, "the top's"), (bottom, "the bottom's"), (lone, "a lone panel's")];
    let describe = |folder: &Path| {
        let [now, max] = ["brightness", "max_brightness"].map(|file| value(folder, file));
        let unlit = if says(&folder.join("bl_power"), "4") { ", unlit" } else { "" };
        let unused =
            if is_writable(&folder.join("brightness")) { "left alone" } else { "read-only" };
        let used = uses.iter().find(|it| it.0.as_deref() == Some(folder)).map_or(unused, |it| it.1);
        format!("{}, {now} of {max}{unlit}: {used}", folder.display())
    };
    entries(class).iter().map(|folder| describe(folder)).collect()
}

fn sleep(means: &Means) -> String {
    let remark = match means {
        Means::Firmware => return "left to the firmware".into(),
        Means::Kernel(file) => match deepest_state(file) {
            Ok(state) if access(file, Access::WRITE_OK).is_ok() => format!(", as `{state}`"),
            Ok(_) => ", which is read-only".into(),
            Err(error) => format!(", but {error}"),
        },
        Means::Program(file) if !file.is_file() => ", which is missing".into(),
        Means::Program(file) if access(file, Access::EXEC_OK).is_ok() => String::new(),
        Means::Program(_) => ", which is not executable".into(),
    };
    format!("through {means}{remark}")
}
