//! One row of a menu, and how it looks.

use std::f32::consts::FRAC_PI_2;

use super::layout::Rect;
use super::list::Step;
use super::painter::{Align, Painter, Text};
use super::theme::{AMBER, BONE, GOLD, LEAF, MIST, Panel, STONE, TextSize};

const HEIGHT: f32 = 86.0;
const PADDING: f32 = 24.0;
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
            value: Value::None,
            note: String::new(),
            warning: None,
            height: HEIGHT,
            is_beside: false,
            is_enabled: true,
            act,
        }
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
    pub(super) fn takes_steps(&self) -> bool {
        matches!(self.value, Value::Dial(_) | Value::Level(_) | Value::Switch(_))
    }

    /// Where its arrows are, with what is between them, if it has any.
    fn dial(&self, mut rect: Rect) -> Option<[Rect; 3]> {
        let mut dial = rect.cut_right(WIDEST_DIAL.min(rect.size.x * 0.7));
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
            painter.panel(rect, Panel::Warning);
            return painter.block(warning, inside, Text::new(TextSize::Body, BONE, Align::Centre));
        } else if self.value == Value::Own {
            return;
        }
        painter.panel(rect, if is_focused { Panel::Focused } else { Panel::Choice });
        let colour = match (self.is_enabled, is_focused) {
            (false, _) => MIST.lerp(STONE, 0.5),
            (true, true) => GOLD,
            (true, false) => BONE,
        };
        let mut on_right = |text: &str, colour| {
            let room = { inside }.cut_right(inside.size.x * 0.56);
            let width = painter.line(text, room, Text::new(TextSize::Body, colour, Align::Right));
            inside.cut_right(width + PADDING / 2.0);
        };
        match &self.value {
            Value::Text(text) => on_right(text, AMBER),
            Value::Switch(true) => on_right("On", LEAF),
            Value::Switch(false) => on_right("Off", MIST),
            Value::Chosen(true) => on_right("Chosen", LEAF),
            _ => {}
        }
        if let Some([less, between, more]) = self.dial(rect) {
            inside.cut_right(inside.end().x - less.corner.x);
            painter.prove(|proof| proof.targets.extend([less, more]));
            painter.arrow(less.middle(), -FRAC_PI_2);
            painter.arrow(more.middle(), FRAC_PI_2);
            self.paint_dial(painter, between);
        }
        let align = if self.value == Value::None { Align::Centre } else { Align::Left };
        // Neighbours keep to one size, whatever their words.
        let size = if rect.size.x < 300.0 { TextSize::Body } else { TextSize::Heading };
        painter.line(&self.label, inside, Text::new(size, colour, align));
    }

    fn paint_dial(&self, painter: &mut Painter, rect: Rect) {
        match self.value {
            Value::Dial(ref text) => {
                painter.line(text, rect, Text::new(TextSize::Heading, AMBER, Align::Centre));
            }
            Value::Level(level) => {
                let strip = Rect::new(rect.corner.x, rect.middle().y - 18.0, rect.size.x, 36.0);
                for pip in 0..10 {
                    let colour = if pip < level { AMBER } else { STONE };
                    painter.rectangle(strip.column(pip.into(), 10, 6.0), colour, 1.0);
                }
            }
            _ => {}
        }
    }
}
