//! A line across the main view that announces the bell, a horde or dawn.

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::theme::{BONE, DANGER, GOLD, Panel, TextSize};
use crate::sim::Event;

pub(super) const PLATE: Rect = Rect::centred(76.0, 860.0, 56.0);
const SECONDS: f32 = 3.0;
const FADE_SECONDS: f32 = 0.4;

#[derive(Clone, Copy)]
enum News {
    Dusk,
    Bell { minute: u32 },
    Horde,
    Dawn,
}

pub struct Banner {
    news: News,
    age: f32,
}

impl Banner {
    /// For a night that starts `clock` seconds in.
    pub fn new(clock: f32) -> Self {
        Self { news: News::Dusk, age: clock }
    }

    pub fn react(&mut self, event: &Event) {
        let news = match *event {
            // A horde or dawn on the same stroke matters more.
            Event::Bell { minute } if self.age > 0.0 => News::Bell { minute },
            Event::Horde { .. } if self.age > 0.0 || !matches!(self.news, News::Dawn) => {
                News::Horde
            }
            Event::Dawn => News::Dawn,
            _ => return,
        };
        *self = Self { news, age: 0.0 };
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn paint(&self, painter: &mut Painter) {
        if self.age >= SECONDS {
            return;
        }
        let at = PLATE.middle();
        let style = |colour| Text::new(TextSize::Heading, colour, Align::Centre);
        let minutes_left = |minute| {
            ((painter.content.tuning.night.length / 60.0).ceil() as u32).saturating_sub(minute)
        };
        let left = if let News::Bell { minute } = self.news { minutes_left(minute) } else { 0 };
        painter.opacity = (self.age.min(SECONDS - self.age) / FADE_SECONDS).min(1.0);
        painter.panel(PLATE, Panel::Plate);
        match self.news {
            News::Dusk => painter.text("The dead are rising. Last until dawn.", at, style(BONE)),
            News::Bell { .. } if left == 1 => {
                painter.text("One minute to dawn. Head for home.", at, style(GOLD))
            }
            News::Bell { .. } => {
                painter.text(format_args!("{left} minutes to dawn"), at, style(BONE))
            }
            News::Horde => painter.text("A horde is coming!", at, style(DANGER)),
            News::Dawn => painter.text("Dawn. The Harvester wakes!", at, style(DANGER)),
        };
        painter.opacity = 1.0;
    }
}
