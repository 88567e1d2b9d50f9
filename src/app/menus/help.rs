//! How to play, on three short sheets.

use last_harvest_platform::{Button, Device};

use crate::app::bindings::Verb;
use crate::app::menu::{Item, Layout, Manner, Menu, Placed, Room, button};
use crate::app::save::Grenades;
use crate::app::shell::Shell;
use crate::ui::sheet::{self, Figure};
use crate::ui::{Painter, Rect};

const NIGHT: [(&str, &str); 6] = [
    ("ICON_PISTOL", "Your weapons fire on their own. You walk, turn and keep out of reach."),
    ("ICON_COIN", "Kills drop money. Pick it up to gain levels."),
    ("ICON_GRENADE", "Grenades recharge, so use them on crowds."),
    ("BARREL", "Red barrels explode. Any blast close by hurts you too."),
    ("ICON_CHEST", "A horde's gold leader drops a chest: a free level."),
    ("ICON_HOME", "At dawn the Harvester wakes. Run to the farmhouse step to win."),
];

const CARDS: [(&str, &str); 6] = [
    (
        "ICON_SHOTGUN",
        "Each level deals three cards. A weapon covers a zone: ahead, around, behind or the map.",
    ),
    ("ICON_LUCKY_PENNY", "A rare card counts as two levels."),
    (
        "ICON_LOCK",
        "Play to make more powerups findable. Take one's green FOUND card, and it is yours for good.",
    ),
    ("ICON_REROLL", "Reroll deals a new hand, a few times a night."),
    ("ICON_BANISH", "Banish drops a card for the rest of the night."),
    ("ICON_SKIP", "Skip takes some money instead of a card."),
];

pub struct Help;

impl Menu for Help {
    fn name(&self) -> &'static str {
        "how-to-play"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("How to play")
    }

    fn rows(&self, _: &Shell) -> Vec<Item> {
        ["The night", "Controls", "Cards"].map(|tab| button(tab, |_| {}).beside(true)).into()
    }

    fn manner(&self) -> Manner {
        Manner::OnlyShows
    }

    fn layout(&self, _: Room) -> Layout {
        Layout { list: Rect::centred(630.0, 944.0, 80.0), ..Layout::WIDE }
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, placed: &Placed) {
        let inside = sheet::plate(painter, Rect::centred(104.0, 944.0, 514.0));
        match placed.focus {
            0 => sheet::illustrated(painter, inside, &NIGHT),
            1 if shell.is_by_touch() => sheet::figures(painter, inside, &touch_controls(shell), 1),
            1 => sheet::figures(painter, inside, &controls(shell), 1),
            _ => sheet::illustrated(painter, inside, &CARDS),
        }
    }
}

fn touch_controls(shell: &Shell) -> [Figure; 7] {
    let throwing = match (shell.settings().one_screen, shell.settings().grenades) {
        (false, _) => "Tap the map",
        (true, Grenades::Touch) => "Grenade, then tap the map",
        (true, Grenades::Pad) => "Hold Grenade, steer, let go",
    };
    [
        ("Walk and sidestep", "Drag anywhere under Map"),
        ("Turn", "Hold either side of the strip"),
        ("About-face", "Around"),
        ("Throw a grenade", throwing),
        ("See the whole farm", "Hold Map"),
        ("Take a card", "Tap it"),
        ("Pause", "Pause"),
    ]
    .map(|(what, how)| (what, how.into()))
}

fn controls(shell: &Shell) -> [Figure; 11] {
    let each = |verbs: &[Verb]| {
        String::from_iter(verbs.iter().map(|&verb| shell.prompt(verb).to_string()))
    };
    let hold = |verb| format!("Hold {}", shell.prompt(verb));
    let (tap, map) = (shell.tap(), shell.prompt(Verb::Map));
    let is_one_screen = shell.sizes.len() == 1 || shell.settings().one_screen;
    // With Screens set to One, the touchscreen is the one that is dark.
    let can_tap = shell.has_touch && (shell.sizes.len() == 1 || !is_one_screen);
    let take = shell.cap(Button::X);
    let has_mouse = shell.device == Device::Wasd;
    let or_mouse =
        |keys: String, mouse| if has_mouse { format!("{mouse}, or {keys}") } else { keys };
    [
        (
            "Walk and sidestep",
            each(&[Verb::Forward, Verb::Backward, Verb::StepLeft, Verb::StepRight]),
        ),
        ("Turn", or_mouse(each(&[Verb::TurnLeft, Verb::TurnRight]), "The mouse")),
        ("About-face", or_mouse(each(&[Verb::AboutFace]), "Right button")),
        if is_one_screen {
            ("See the map", hold(Verb::Map))
        } else if has_mouse {
            ("Throw a grenade", "Left button".into())
        } else if can_tap {
            ("Throw a grenade", format!("{tap} the map"))
        } else {
            ("Throw a grenade", each(&[Verb::Grenade]))
        },
        ("Aim a grenade", format!("{}, steer, let go", hold(Verb::Grenade))),
        ("Shoot barrels", hold(Verb::Barrels)),
        (
            "See the whole farm",
            hold(Verb::WholeMap)
                + &if is_one_screen { String::new() } else { format!(" or {map}") },
        ),
        ("Take a card", if can_tap { format!("{tap} it, or {take}") } else { take.to_string() }),
        ("Pause", shell.cap(Button::Start).to_string()),
        ("Screenshot", each(&[Verb::Screenshot])),
        (
            "Save and quit",
            format!("Hold {}{}", shell.cap(Button::Select), shell.cap(Button::Start)),
        ),
    ]
}
