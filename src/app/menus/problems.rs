//! Each problem in the player's files, in full.

use crate::app::menu::{Item, Layout, Manner, Menu, Room, button};
use crate::app::shell::Shell;
use crate::content::problem::printable;
use crate::content::{Content, Problem};
use crate::ui::theme::{AMBER, BONE, CLAY, STRAW, TextSize};
use crate::ui::words::quoted;
use crate::ui::{Align, Painter, Rect, Text, Value, sheet};

/// `last-harvest check` gives any more.
const MOST_ROWS: usize = 500;
/// In characters, of a path or a quoted line, so that the message has room.
const LONGEST_LINE: usize = 70;

pub struct Problems;

/// Each with whether it is an error, and those first.
pub fn all(content: &Content) -> impl Iterator<Item = (&Problem, bool)> {
    let problems = &content.ledger.problems;
    problems
        .errors
        .iter()
        .map(|it| (it, true))
        .chain(problems.warnings.iter().map(|it| (it, false)))
}

impl Menu for Problems {
    fn name(&self) -> &'static str {
        "problems"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Problems")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let row = |(problem, is_error): (&Problem, bool)| {
            let name = problem.file.rsplit('/').next().unwrap_or_default();
            let verdict = if is_error { "Error" } else { "Warning" };
            button(name, |_| {}).value(Value::Text(verdict.into()))
        };
        all(&shell.assets.content).take(MOST_ROWS).map(row).collect()
    }

    fn manner(&self) -> Manner {
        Manner::OnlyShows
    }

    fn layout(&self, room: Room) -> Layout {
        Layout { dim: Layout::WIDE.dim, ..room.split() }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        let Some((problem, is_error)) = all(&shell.assets.content).nth(focus) else { return };
        if !shell.is_one_screen() {
            painter.backdrop(Layout::WIDE.dim);
        }
        let heading = problem.pack.as_deref().unwrap_or("Loose files");
        let mut inside = sheet::headed(painter, rect, heading);
        let style = |colour| Text::new(TextSize::Body, colour, Align::Left);
        let line = problem.line.map_or(String::new(), |line| format!(", line {line}"));
        let place = printable(&format!("{}{line}", problem.file), LONGEST_LINE);
        painter.paragraph(&place, &mut inside, style(STRAW));
        if let Some(text) = &problem.text {
            painter.paragraph(&printable(text, LONGEST_LINE), &mut inside, style(BONE));
        }
        let colour = if is_error { CLAY } else { AMBER };
        painter.paragraph(&quoted(&problem.message), &mut inside, style(colour));
    }
}
