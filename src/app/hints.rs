//! A line that teaches a control, early in a night and until it has been used.

use super::bindings::Verb;
use super::shell::Shell;
use crate::ui::{Painter, hud};

/// Seconds after dusk.
const TURNING_UNTIL: f32 = 12.0;
const THROWING_UNTIL: f32 = 30.0;

pub fn paint(shell: &Shell, painter: &mut Painter, is_on_map: bool) {
    let (night, is_one_screen) = (&shell.session.night, shell.is_one_screen());
    let [left, right, about, grenade, map] =
        [Verb::TurnLeft, Verb::TurnRight, Verb::AboutFace, Verb::Grenade, Verb::Map]
            .map(|verb| shell.prompt(verb));
    let must_turn = night.player.heading == 0.0 && night.clock() < TURNING_UNTIL;
    let must_throw = night.stats.grenades_thrown == 0 && night.clock() < THROWING_UNTIL;
    let mut say = |hint: std::fmt::Arguments| hud::paint_hint(painter, hint, is_on_map);
    if must_turn && !is_on_map {
        say(format_args!("{left} and {right} turn, {about} turns about"));
    } else if must_throw && is_one_screen && !is_on_map {
        say(format_args!("Hold {grenade} to aim a grenade, or {map} for the map"));
    } else if must_throw && !is_one_screen && is_on_map && !shell.has_touch {
        say(format_args!("Hold {grenade} to aim a grenade"));
    } else if must_throw && !is_one_screen && is_on_map {
        say(format_args!(
            "{} the map to throw a grenade, or hold {grenade}",
            shell.options.device.tap()
        ));
    }
}

pub fn paint_aiming(shell: &Shell, painter: &mut Painter) {
    let hint = format_args!("Let go to throw, {} cancels", shell.prompt(Verb::AboutFace));
    hud::paint_hint(painter, hint, true);
}
