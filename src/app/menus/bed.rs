//! Sleeping, to skip ahead through the day.

use crate::app::menu::{Item, Menu, button};
use crate::app::shell::Shell;
use crate::content::story::clock::{DAWN, DUSK, Time};
use crate::ui::Value;

const WAKINGS: [(&str, f32); 4] = [
    ("Until dawn", DAWN),
    ("Until noon", 12.0 * 60.0),
    ("Until dusk", DUSK),
    ("Until midnight", 0.0),
];

pub struct Bed;

impl Menu for Bed {
    fn name(&self) -> &'static str {
        "bed"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Sleep")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let now = shell.session.night.minute(&shell.assets.content);
        let row = |(label, minute): (&str, f32)| {
            let value = Value::Text(Time(minute).to_string());
            button(label, move |shell| shell.sleep_until(minute))
                .value(value)
                .note(format!("It is {} now.", Time(now)))
        };
        // The next to come is first.
        let mut wakings = WAKINGS;
        wakings.rotate_left(if now < DAWN {
            0
        } else {
            WAKINGS[..3].iter().take_while(|it| it.1 <= now).count()
        });
        wakings.into_iter().chain([("For an hour", now + 60.0)]).map(row).collect()
    }
}
