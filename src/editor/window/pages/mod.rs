//! The pages that change text: a card's numbers, a weapon, any section's lines, and the text itself.

mod chart;
mod lines;
mod player;
mod source;
mod weapon;
mod weapon_looks;
mod zombie;

use egui::Ui;

use super::kit;
use crate::editor::text::Text;

/// A line of words, which is left out when there are none.
fn show_words(ui: &mut Ui, text: &mut Text, section: &str, key: &str, name: &str) {
    let words = text.get(section, key).unwrap_or_default().to_owned();
    let field = |ui: &mut Ui| {
        kit::field(ui, name, &words, (ui.available_size_before_wrap().x - 12.0).min(480.0))
    };
    if let Some(typed) = kit::row(ui, name, field) {
        text.set_or_unset(section, key, Some(&*typed).filter(|it| !it.trim().is_empty()));
    }
}
