//! What is up while the player's files load.

use last_harvest_platform::Button;

use crate::app::menu::{Menu, Placed};
use crate::app::shell::Shell;
use crate::content::gauge::Reading;
use crate::ui::theme::{GOLD, GOLDS, TextSize};
use crate::ui::{Align, Painter, Rect, Text, sheet};

pub struct Loading;

impl Loading {
    pub const NAME: &str = "loading";
}

impl Menu for Loading {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, _: &Placed) {
        let Some(library) = &shell.options.library else { return };
        let Reading { stage, done, total } = library.gauge.read();
        let mut inside = sheet::plate(painter, Rect::centred(310.0, 720.0, 140.0));
        let words = format_args!("{}: {done} of {total}", stage.words());
        painter.line(words, inside.cut_top(56.0), Text::new(TextSize::Body, GOLD, Align::Centre));
        painter.bar(inside.cut_bottom(28.0), done as f32 / total.max(1) as f32, GOLDS);
    }

    fn takes(&self, _: &mut Shell, _: Button) -> bool {
        true
    }
}
