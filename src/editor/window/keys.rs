//! The keys that work on every page. Each page reads its own.

use egui::{Context, Event, Key, Modifiers};

use super::layout::Page;
use super::{Command, Editor};
use crate::content::Role;
use crate::editor::fresh::Kind;

/// Shift may be down too.
pub fn pressed(context: &Context, key: Key) -> bool {
    context.input_mut(|it| it.consume_key(Modifiers::NONE, key))
}

pub fn commanded(context: &Context, key: Key) -> bool {
    context.input_mut(|it| it.consume_key(Modifiers::COMMAND, key))
}

impl Editor {
    /// Whether a key is a shortcut now, and is not for a field, a menu or a dialog.
    pub(super) fn has_keyboard(&self, context: &Context) -> bool {
        let is_typing = self.focus.is_some() || context.text_edit_focused();
        !is_typing && self.dialogs.is_empty() && !egui::Popup::is_any_open(context)
    }

    pub(super) fn read_keys(&mut self, context: &Context) {
        self.commands.extend(pressed(context, Key::F12).then_some(Command::Screenshot));
        if !self.dialogs.is_empty() {
            return;
        }
        let anywhere = [
            (commanded(context, Key::S), Command::Save),
            (pressed(context, Key::F5), Command::Play),
            (pressed(context, Key::F1), Command::Help),
        ];
        for (_, command) in anywhere.into_iter().filter(|it| it.0) {
            // A field gives up its value as it is left.
            context.memory_mut(|it| it.stop_text_input());
            self.commands.push(command);
        }
        if !self.has_keyboard(context) || self.history.is_some() {
            return;
        }
        let is_redo =
            context.input_mut(|it| it.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z));
        let kind = self.entry().and_then(|it| Kind::of(it.role)).unwrap_or(Kind::File(Role::Enemy));
        let is_slash = context.input(|it| it.events.contains(&Event::Text("/".into())));
        let all = [
            (is_redo || commanded(context, Key::Y), Command::Redo),
            (commanded(context, Key::Z), Command::Undo),
            (pressed(context, Key::N), Command::New(kind)),
            (pressed(context, Key::R), Command::History),
            (pressed(context, Key::J), Command::Step(1)),
            (pressed(context, Key::K), Command::Step(-1)),
            (is_slash, Command::Browse),
        ];
        self.commands.extend(all.into_iter().filter(|it| it.0).map(|it| it.1));
        if pressed(context, Key::T) {
            self.page = if self.page == Page::Stats { Page::Draw } else { Page::Stats };
        }
    }
}
