//! A sign over the main view that announces the bell, a horde or dawn.

use std::fmt::Write;

use arrayvec::ArrayString;
use glam::Vec2;

use super::layout::Rect;
use super::motion;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::theme::{BONE, GOLD, TextSize};
use crate::sim::{Event, Night};

const TOP: f32 = 100.0;
const HEIGHT: f32 = 58.0;
/// At each end of the words.
const PADDING: f32 = 28.0;
const SECONDS: f32 = 3.0;
const POP_SECONDS: f32 = 0.22;
const FADE_SECONDS: f32 = 0.25;

#[derive(Clone, Copy)]
enum News {
    Dusk,
    /// The map's.
    Name,
    Bell {
        minute: u32,
    },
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

    pub fn of_name() -> Self {
        Self { news: News::Name, age: 0.0 }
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

    pub fn is_up(&self) -> bool {
        self.age < SECONDS
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn paint(&self, painter: &mut Painter, night: &Night) {
        if !self.is_up() {
            return;
        }
        let content = painter.content;
        let minutes = (night.length(content) / 60.0).ceil() as u32;
        let mut countdown = ArrayString::<32>::new();
        let (words, colour, panel) = match self.news {
            News::Dusk => ("The dead are rising. Last until dawn.", BONE, Panel::Board),
            News::Name => {
                let Some(map) = night.map(content) else { return };
                (map.name.as_str(), GOLD, Panel::Sign)
            }
            News::Bell { minute } if minute + 1 == minutes && night.has_goals(content) => {
                ("One minute to dawn", GOLD, Panel::Board)
            }
            News::Bell { minute } if minute + 1 == minutes => {
                ("One minute to dawn. Head for home.", GOLD, Panel::Board)
            }
            News::Bell { minute } => {
                write!(countdown, "{} minutes to dawn", minutes.saturating_sub(minute))
                    .expect("any number fits");
                (countdown.as_str(), BONE, Panel::Board)
            }
            News::Horde => ("A horde is coming!", BONE, Panel::Warning),
            // It may have won the level.
            News::Dawn if !night.phase.is_live() => return,
            News::Dawn => ("Dawn. The Harvester wakes!", BONE, Panel::Warning),
        };
        let sign =
            Rect::centred(TOP, painter.width(words, TextSize::Heading) + 2.0 * PADDING, HEIGHT);
        let drop = Vec2::NEG_Y * HEIGHT * (1.0 - motion::pop(self.age, POP_SECONDS));
        let opacity = motion::arrival(self.age.min(SECONDS - self.age), FADE_SECONDS);
        painter.entering(drop, opacity, |painter| {
            painter.panel(sign, panel);
            painter.text(
                words,
                sign.middle() - Vec2::Y * 2.0,
                Text::new(TextSize::Heading, colour, Align::Centre),
            );
        });
    }
}
