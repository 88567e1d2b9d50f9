//! One row of a menu, and how it looks.

use std::sync::Arc;

use glam::Vec2;

use super::layout::Rect;
use super::list::Step;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::theme::{BONE, FAINT, GOLD, GOLDS, GREENS, GREYS, LEAF, MIST, STRAW, TextSize};
use crate::content::picture::Picture;

const HEIGHT: f32 = 80.0;
const PADDING: f32 = 26.0;
const ICON: f32 = 48.0;
/// A row under this width has its icon above its label.
const NARROW: f32 = 260.0;
const ARROW_WIDTH: f32 = 84.0;
const WIDEST_DIAL: f32 = 430.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// The label stands in the middle.
    None,
    Text(String),
    Switch(bool),
    /// Whether this is the one of its list in use.
    Chosen(bool),
    /// Changed by its arrows, as is a level.
    Dial(String),
    /// Out of ten.
    Level(u8),
    /// The page paints the whole row.
    Own,
}

/// `act` is whatever the page wants back when the row is worked.
pub struct Row<A> {
    pub label: String,
    /// A built-in sprite's name.
    pub icon: Option<&'static str>,
    /// In place of the icon.
    pub picture: Option<Arc<Picture>>,
    pub value: Value,
    /// A line about it, shown while it has the focus.
    pub note: String,
    /// What it says after the first press, if it takes two.
    pub warning: Option<&'static str>,
    pub height: f32,
    /// It shares the line of the row before.
    pub is_beside: bool,
    pub is_enabled: bool,
    pub act: A,
}

impl<A> Row<A> {
    pub fn new(label: impl Into<String>, act: A) -> Self {
        Self {
            label: label.into(),
            icon: None,
            picture: None,
            value: Value::None,
            note: String::new(),
            warning: None,
            height: HEIGHT,
            is_beside: false,
            is_enabled: true,
            act,
        }
    }

    pub fn icon(self, sprite: &'static str) -> Self {
        Self { icon: Some(sprite), ..self }
    }

    pub fn picture(self, picture: Option<Arc<Picture>>) -> Self {
        Self { picture, ..self }
    }

    pub fn value(self, value: Value) -> Self {
        Self { value, ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn warning(self, warning: Option<&'static str>) -> Self {
        Self { warning, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn beside(self, is_beside: bool) -> Self {
        Self { is_beside, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Whether Left and Right change it, rather than leave it.
    pub fn takes_steps(&self) -> bool {
        matches!(self.value, Value::Dial(_) | Value::Level(_) | Value::Switch(_))
    }

    /// Where its arrows are, with what is between them, if it has any.
    fn dial(&self, mut rect: Rect) -> Option<[Rect; 3]> {
        let mut dial = rect.cut_right(WIDEST_DIAL.min(rect.size.x * 0.64));
        let (less, more) = (dial.cut_left(ARROW_WIDTH), dial.cut_right(ARROW_WIDTH));
        matches!(self.value, Value::Dial(_) | Value::Level(_)).then_some([less, dial, more])
    }

    /// What a tap so far across the page means.
    pub(super) fn step_at(&self, rect: Rect, x: f32) -> Step {
        match self.dial(rect) {
            Some([less, ..]) if (less.corner.x..less.end().x).contains(&x) => Step::Less,
            Some([.., more]) if x >= more.corner.x => Step::More,
            Some([_, pips, _]) if x >= pips.corner.x && matches!(self.value, Value::Level(_)) => {
                Step::To(((x - pips.corner.x) / pips.size.x * 10.0) as u8 + 1)
            }
            _ => Step::Accept,
        }
    }

    pub(super) fn paint(&self, painter: &mut Painter, rect: Rect, is_focused: bool, warns: bool) {
        painter.prove(|proof| proof.targets.push(rect));
        let mut inside = rect.narrowed(PADDING);
        if let Some(warning) = self.warning.filter(|_| warns) {
            painter.choice(rect, Panel::Warning, true);
            return painter.block(warning, inside, Text::new(TextSize::Body, BONE, Align::Centre));
        } else if self.value == Value::Own {
            return;
        }
        painter.choice(rect, Panel::Board, is_focused);
        self.paint_value(painter, rect, &mut inside);
        let colour = match (self.is_enabled, is_focused) {
            (false, _) => FAINT,
            (true, true) => GOLD,
            (true, false) => BONE,
        };
        let mut align = if self.value == Value::None { Align::Centre } else { Align::Left };
        if let Some(picture) = &self.picture {
            let height = rect.size.y - 26.0;
            painter.picture(
                picture,
                inside.cut_left((height * 5.0 / 3.0).min(inside.size.x / 3.0)).band(height),
            );
            inside.cut_left(14.0);
        } else if let Some(sprite) = self.icon {
            let place = if rect.size.x < NARROW {
                let mut stack = inside.band(76.0);
                inside = stack.cut_bottom(34.0);
                stack.middle() + Vec2::Y * 3.0
            } else {
                align = Align::Left;
                inside.cut_left(ICON + 12.0).middle() - Vec2::X * 6.0
            };
            let opacity = if self.is_enabled { 1.0 } else { 0.4 };
            painter.faded(opacity, |painter| painter.named_icon(sprite, place, ICON));
        }
        // Neighbours keep to one size, whatever their words.
        let roomy = if self.icon.is_some() { 380.0 } else { 320.0 };
        let size = if rect.size.x < roomy { TextSize::Body } else { TextSize::Heading };
        painter.line(&self.label, inside, Text::new(size, colour, align));
    }

    /// On the right of `inside`, which gives up the room.
    fn paint_value(&self, painter: &mut Painter, rect: Rect, inside: &mut Rect) {
        if let Value::Switch(is_on) = self.value {
            paint_switch(painter, inside.cut_right(72.0).band(34.0), is_on);
            inside.cut_right(12.0);
        }
        let mut on_right = |text: &str, colour| {
            let room = { *inside }.cut_right(inside.size.x * 0.56);
            let width = painter.line(text, room, Text::new(TextSize::Body, colour, Align::Right));
            inside.cut_right(width + PADDING / 2.0);
        };
        match &self.value {
            Value::Text(text) => on_right(text, STRAW),
            Value::Switch(true) => on_right("On", LEAF),
            Value::Switch(false) => on_right("Off", MIST),
            Value::Chosen(true) => on_right("Chosen", LEAF),
            _ => {}
        }
        let Some([less, between, more]) = self.dial(rect) else { return };
        inside.cut_right(inside.end().x - less.corner.x);
        painter.prove(|proof| proof.targets.extend([less, more]));
        painter.arrow(less.middle(), Way::Left);
        painter.arrow(more.middle(), Way::Right);
        match self.value {
            Value::Dial(ref text) => {
                painter.line(text, between, Text::new(TextSize::Heading, BONE, Align::Centre));
            }
            Value::Level(level) => {
                let ramp = |pip| if pip <= level.into() { GOLDS } else { GREYS };
                painter.pips(between.band(38.0), 10, ramp);
            }
            _ => {}
        }
    }
}

/// A knob that is on the right when it is on.
fn paint_switch(painter: &mut Painter, rect: Rect, is_on: bool) {
    painter.bar(rect.band(24.0), f32::from(is_on), GREENS);
    let knob = rect.column(is_on.into(), 2, 4.0);
    painter.panel(knob, Panel::Key);
}
