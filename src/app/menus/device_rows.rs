//! The rows of Settings that depend on the device.

use super::settings::{choice, level, switch};
use crate::app::DisplayChoice;
use crate::app::menu::{Item, button};
use crate::app::save::{Display, TouchControls};
use crate::app::shell::Shell;
use crate::ui::Value;

const NOT_HERE: &str = "The game cannot reach this on your device.";
/// Shown for a backlight whose level is not known.
const MIDDLING: u8 = 4;

pub fn rows(shell: &Shell) -> Vec<Item> {
    let now = shell.settings();
    let has_two = shell.sizes.len() == 2 || shell.options.is_in_window();
    let mut rows = if shell.options.is_in_browser { Vec::new() } else { hardware(shell, has_two) };
    if has_two {
        let toggle = |shell: &mut Shell| shell.change_settings(|it| it.one_screen = !it.one_screen);
        rows.push(
            button("Screens", toggle)
                .value(Value::Dial(if now.one_screen { "One" } else { "Two" }.into()))
                .note("With one, the map shows only when you ask for it."),
        );
    }
    if shell.can_swap_screens() {
        rows.push(
            switch("Swap screens", now.swap_screens, |it, on| it.swap_screens = on)
                .note("For when this menu is on the top screen."),
        );
    }
    if shell.options.is_in_window() {
        let touch_note = match now.touch_controls {
            TouchControls::Auto => "They show from a touch until you use a key or a gamepad.",
            TouchControls::On => "They always show.",
            TouchControls::Off => "Until you press a button, a touch brings them back.",
        };
        rows.extend([
            choice("Touch controls", now.touch_controls, |it, to| it.touch_controls = to)
                .note(touch_note),
            choice("Grenades", now.grenades, |it, to| it.grenades = to)
                .note("Touch: tap the map. Pad: hold Grenade, aim and let go."),
            choice("Keys", now.keys, |it, to| it.keys = to)
                .note("Which keys walk. With WASD, the mouse turns."),
        ]);
    }
    rows.extend(display(shell));
    rows
}

fn hardware(shell: &Shell, has_two: bool) -> Vec<Item> {
    let (now, abilities) = (shell.settings(), &shell.options.abilities);
    let labels: &[&str] =
        if has_two { &["Top brightness", "Bottom brightness"] } else { &["Brightness"] };
    let mut rows = Vec::from_iter(labels.iter().enumerate().map(|(screen, label)| {
        let found = abilities.backlights[screen];
        let shown = now.brightness[screen].or(found).unwrap_or(MIDDLING);
        level(label, shown, 1..=10, move |it, level| it.brightness[screen] = Some(level))
            .note(if found.is_some() { "" } else { NOT_HERE })
    }));
    let note = if abilities.rumble { "For bites and blasts." } else { NOT_HERE };
    rows.push(switch("Rumble", now.rumble, |it, on| it.rumble = on).note(note));
    rows
}

fn display(shell: &Shell) -> Option<Item> {
    let (choice, is_direct) =
        (shell.options.display_choice, shell.settings().display != Display::Firmware);
    let note = match choice {
        DisplayChoice::None => return None,
        DisplayChoice::Overruled => "The backend line of device.txt decides this.",
        DisplayChoice::Open if is_direct => "From the next launch. Direct is the quicker way.",
        DisplayChoice::Open => "From the next launch. Slower, but it cures black screens.",
    };
    let other = if is_direct { Display::Firmware } else { Display::Direct };
    let toggle = move |shell: &mut Shell| {
        shell.change_settings(|it| (it.display, it.display_checked) = (other, false));
    };
    let value = Value::Text(if is_direct { "Direct" } else { "Through the firmware" }.into());
    Some(button("Display", toggle).value(value).enabled(choice == DisplayChoice::Open).note(note))
}
