//! The line under a menu, which says what the buttons do on the row in focus.

use last_harvest_platform::Button;

use super::menu::{Item, Manner};
use super::shell::Shell;
use crate::ui::{Cap, Painter, Value, header};

pub fn paint(shell: &Shell, painter: &mut Painter, rows: &[Item], focus: usize, manner: Manner) {
    let Some(row) = rows.get(focus).filter(|_| !shell.is_by_touch()) else { return };
    if shell.is_typing_by_keys() {
        return header::paint_legend(painter, &format!("Type a word     {} Ask", Cap("Enter")));
    }
    let [up, down, left, right, accept] =
        [Button::Up, Button::Down, Button::Left, Button::Right, Button::A].map(|it| shell.cap(it));
    let has_lines = rows.iter().skip(1).any(|row| !row.is_beside);
    let has_neighbour = rows.iter().skip(focus).take(2).any(|row| row.is_beside);
    let moves = match (has_lines, has_neighbour) {
        (true, true) => Some(format!("{up}{down}{left}{right} Move")),
        (true, false) => Some(format!("{up}{down} Move")),
        (false, true) => Some(format!("{left}{right} Move")),
        (false, false) => None,
    };
    let changes = row.takes_steps().then(|| format!("{left}{right} Change"));
    let can_choose = manner != Manner::OnlyShows && !matches!(row.value, Value::Level(_));
    let chooses = can_choose.then(|| format!("{accept} Choose"));
    let parts = Vec::from_iter([moves, changes, chooses].into_iter().flatten());
    header::paint_legend(painter, &parts.join("     "));
}
