//! A line that teaches a control, early in a night and until it has been used.

use last_harvest_platform::{Device, Keys};

use super::bindings::Verb;
use super::shell::Shell;
use crate::sim::TICK;
use crate::ui::{Painter, hud};

/// Seconds after dusk.
const TURNING_UNTIL: f32 = 12.0;
const THROWING_UNTIL: f32 = 30.0;

pub fn paint(shell: &Shell, painter: &mut Painter, is_on_map: bool) {
    let night = &shell.session.night;
    let say = |hint: std::fmt::Arguments| hud::paint_hint(painter, hint, is_on_map);
    // A map may start late, and a chapter teaches only in its first levels.
    let seconds = match &night.mission {
        Some(mission) if mission.memory.level > 2 => return,
        Some(mission) => mission.played as f32 * TICK,
        None => night.clock(),
    };
    if night.player.heading == 0.0 && seconds < TURNING_UNTIL && !is_on_map {
        teach_turning(shell, say);
    } else if night.stats.grenades_thrown == 0 && seconds < THROWING_UNTIL && !night.is_day() {
        teach_throwing(shell, is_on_map, say);
    }
}

fn teach_turning(shell: &Shell, say: impl FnOnce(std::fmt::Arguments)) {
    let [left, right, about] =
        [Verb::TurnLeft, Verb::TurnRight, Verb::AboutFace].map(|verb| shell.prompt(verb));
    match shell.device {
        _ if shell.is_by_touch() => {
            say(format_args!("Your left thumb walks, and your right turns"))
        }
        Device::Wasd => say(format_args!("The mouse turns, and its right button turns about")),
        Device::Keyboard if shell.settings().keys == Keys::Auto => say(format_args!(
            "{left} and {right} turn, {about} turns about. Press D for WASD and the mouse"
        )),
        _ => say(format_args!("{left} and {right} turn, {about} turns about")),
    }
}

fn teach_throwing(shell: &Shell, is_on_map: bool, say: impl FnOnce(std::fmt::Arguments)) {
    let [grenade, map] = [Verb::Grenade, Verb::Map].map(|verb| shell.prompt(verb));
    let tap = shell.tap();
    match (shell.is_one_screen(), is_on_map) {
        (true, true) if shell.throws_by_tap() => say(format_args!("{tap} where to throw")),
        (true, true) | (false, false) => {}
        (true, false) if shell.throws_by_tap() => {
            say(format_args!("Press Grenade, then tap the map"))
        }
        (true, false) if shell.is_by_touch() => {
            say(format_args!("Hold Grenade, aim with the stick, and let go"))
        }
        _ if shell.device == Device::Wasd => {
            say(format_args!("Hold the left button to aim a grenade"))
        }
        (true, false) => say(format_args!("Hold {grenade} to aim a grenade, or {map} for the map")),
        _ if shell.is_by_touch() => say(format_args!("Tap the map to throw a grenade")),
        _ if shell.has_touch => {
            say(format_args!("{tap} the map to throw a grenade, or hold {grenade}"))
        }
        _ => say(format_args!("Hold {grenade} to aim a grenade")),
    }
}

pub fn paint_aiming(shell: &Shell, painter: &mut Painter) {
    let mut say = |cancel: &dyn std::fmt::Display| {
        hud::paint_hint(painter, format_args!("Let go to throw, {cancel} cancels"), true)
    };
    if shell.is_by_touch() { say(&"Around") } else { say(&shell.prompt(Verb::AboutFace)) }
}
