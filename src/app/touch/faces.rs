//! What each touch control says, and how it looks, on the page that is up.

use crate::app::shell::{Page, Shell};
use crate::ui::grips::{Control, Face};

/// A grip is drawn again only when it changes, so a recharge shows in so many steps.
const CHARGE_STEPS: f32 = 24.0;

pub fn face(shell: &Shell, control: Control) -> Face {
    let (is_photo, player) = (matches!(shell.page, Page::Photo(_)), &shell.session.night.player);
    let is_playground = shell.session.playground.is_some() && !is_photo;
    let (label, icon) = match control {
        Control::Map if is_playground => ("Next", Some("ICON_SKIP")),
        Control::Grenade if is_playground => ("Paint", Some("ICON_SCARECROW")),
        Control::Grenade if shell.session.night.is_day() && !is_photo => ("Use", Some("UI_BOOK")),
        Control::Map => ("Map", Some("UI_MAP")),
        Control::Stick => (if is_photo { "Directions" } else { "Walk" }, None),
        Control::Pause => ("Pause", None),
        Control::Grenade => ("Grenade", Some("ICON_GRENADE")),
        Control::Around => ("Around", Some("ICON_REROLL")),
        Control::Strip => (if is_photo { "Orbit" } else { "Turn" }, None),
    };
    let (hold, is_grenade) = (shell.touch.hold(control), control == Control::Grenade && !is_photo);
    Face {
        label,
        icon,
        is_lit: hold.is_some() || (is_grenade && shell.touch.is_map_up),
        is_asleep: matches!(shell.page, Page::Menu(_)) && control != Control::Pause,
        charge: (is_grenade && player.grenades == 0)
            .then(|| (player.recharge * CHARGE_STEPS).floor() / CHARGE_STEPS),
        middle: hold.map(|hold| hold.middle),
        push: hold.map(|hold| hold.push).unwrap_or_default(),
    }
}
