//! Mapping the buttons.

use last_harvest_platform::Button;

use crate::app::bindings::{Bindings, Verb};
use crate::app::menu::{Item, Menu, Placed, button, link};
use crate::app::shell::Shell;
use crate::ui::{Painter, Rect, Value, sheet};

pub struct Buttons;

impl Menu for Buttons {
    fn name(&self) -> &'static str {
        "buttons"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Buttons")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let verbs = Verb::all().map(|verb| {
            link(verb.label(), Binding(verb))
                .value(Value::Text(shell.prompt(verb).to_string()))
                .note("Menus and photo mode keep their own buttons.")
        });
        let reset = button("Back to the usual buttons", |shell| bind(shell, Bindings::default()));
        verbs.chain([reset.enabled(shell.controls.bindings != Bindings::default())]).collect()
    }
}

fn bind(shell: &mut Shell, bindings: Bindings) {
    shell.change_settings(|settings| settings.buttons = bindings.write());
}

/// Waits for a verb's new button.
struct Binding(Verb);

impl Menu for Binding {
    fn name(&self) -> &'static str {
        "binding"
    }

    fn heading(&self) -> Option<&'static str> {
        Some(self.0.label())
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, _: &Placed) {
        let (start, now) = (shell.cap(Button::Start), shell.prompt(self.0));
        let text = format!(
            "Press the new button, or {start} to keep {now}. If it is in use, the two are swapped."
        );
        let inside = sheet::plate(painter, Rect::centred(280.0, 720.0, 200.0));
        sheet::note(painter, inside, &text);
    }

    /// The usual one would be bound.
    fn back_button(&self) -> Option<Button> {
        None
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        let mut bindings = shell.controls.bindings;
        let is_bound = bindings.bind(self.0, button);
        if is_bound {
            bind(shell, bindings);
            shell.go_back();
        }
        is_bound
    }
}
