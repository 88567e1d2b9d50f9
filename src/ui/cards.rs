//! A level-up's three cards.

use glam::Vec2;

use super::changes;
use super::layout::{PAGE, Rect};
use super::menu::{Choice, Gesture, Menu};
use super::painter::{Align, Painter, Text};
use super::prompts::Prompts;
use super::theme::{AMBER, BONE, GOLD, LEAF, MIST, Panel, SKY, TextSize};
use crate::content::Content;
use crate::content::powerups::{Kind, Zone};
use crate::sim::{Build, Card, Hand, Night};

/// A press or a tap this soon after the cards come up was meant for the fight.
const DEAF_SECONDS: f32 = 0.35;
const ICON_WIDTH: f32 = 150.0;
/// Under its name, a card has room for this many lines, each of two changes.
const LINES: usize = 2;
const LINE_HEIGHT: f32 = 38.0;

pub struct Cards {
    hand: Hand,
    /// For each card, what it changes.
    changes: Vec<Vec<String>>,
    menu: Menu,
    age: f32,
}

impl Cards {
    pub fn new(content: &Content, build: &Build, hand: Hand) -> Self {
        let changes = |card: &Card| {
            changes::between(
                &content.powerups[card.powerup],
                build.level_of(card.powerup),
                card.level,
            )
        };
        let changes = hand.iter().map(changes).collect();
        Self {
            menu: Menu::new(Rect::centred(140.0, 920.0, 164.0), hand.len()),
            hand,
            changes,
            age: 0.0,
        }
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn take(&mut self, gesture: Gesture) -> Option<Choice> {
        if self.age < DEAF_SECONDS { None } else { self.menu.take(gesture, Choice::Card) }
    }

    pub fn paint(&self, painter: &mut Painter, night: &Night, prompts: &Prompts) {
        painter.opacity = (self.age / DEAF_SECONDS * 2.0).min(1.0);
        painter.dim(0.6);
        painter.text(
            "Level up!",
            Vec2::new(PAGE.x / 2.0, 76.0),
            Text::new(TextSize::Banner, GOLD, Align::Centre),
        );
        painter.text(
            prompts.take_card,
            Vec2::new(PAGE.x / 2.0, 712.0),
            Text::new(TextSize::Body, MIST, Align::Centre),
        );
        for (index, card) in self.hand.iter().enumerate() {
            // They are dealt from the right, one after another.
            let to_go =
                (1.0 - (self.age / DEAF_SECONDS * 1.6 - 0.3 * index as f32)).clamp(0.0, 1.0);
            let mut rect = self.menu.row(index);
            rect.corner.x += to_go * to_go * PAGE.x;
            paint_card(painter, night, card, &self.changes[index], rect, index == self.menu.focus);
        }
        painter.opacity = 1.0;
    }
}

fn paint_card(
    painter: &mut Painter,
    night: &Night,
    card: &Card,
    changes: &[String],
    rect: Rect,
    is_focused: bool,
) {
    let powerup = &painter.content.powerups[card.powerup];
    let panel = match (card.rare, is_focused) {
        (false, false) => Panel::Choice,
        (false, true) => Panel::Focused,
        (true, false) => Panel::Rare,
        (true, true) => Panel::RareFocused,
    };
    painter.panel(rect, panel);
    if let Some(icon) = powerup.icon {
        painter.sprite(
            icon,
            rect.corner + Vec2::new(ICON_WIDTH / 2.0 + 6.0, rect.size.y / 2.0),
            7.0,
        );
    }
    let (left, right, line) =
        (rect.corner.x + ICON_WIDTH + 10.0, rect.end().x - 28.0, rect.corner.y + 42.0);
    let name = Text::new(TextSize::Heading, if is_focused { GOLD } else { BONE }, Align::Left);
    let width = painter.text(&powerup.name, Vec2::new(left, line), name);
    if let Some(zone) = powerup.zone {
        let at = Vec2::new(left + width + 22.0, line + 4.0);
        painter.text(zone_name(zone), at, Text::new(TextSize::Body, SKY, Align::Left));
    }
    let (corner, tag) =
        (Vec2::new(right, line + 4.0), |colour| Text::new(TextSize::Body, colour, Align::Right));
    let is_new = night.build.level_of(card.powerup) == 0;
    match (&powerup.kind, card.rare, is_new) {
        (Kind::Filler(_), ..) => 0.0,
        (_, true, _) => painter.text(format_args!("Rare! Level {}", card.level), corner, tag(GOLD)),
        (_, false, true) => painter.text("New", corner, tag(LEAF)),
        (_, false, false) => painter.text(format_args!("Level {}", card.level), corner, tag(AMBER)),
    };
    let blurb = Text::new(TextSize::Body, BONE.lerp(MIST, 0.4), Align::Left);
    let (first_line, width) = (Vec2::new(left, line + 50.0), right - left);
    // Whoever has it knows what it does, and wants the numbers.
    let used = if is_new { painter.paragraph(&powerup.blurb, first_line, width, blurb) } else { 0 };
    for (change, place) in changes.iter().zip(2 * used..2 * LINES) {
        let offset = Vec2::new((place % 2) as f32 * width / 2.0, (place / 2) as f32 * LINE_HEIGHT);
        painter.text(change, first_line + offset, Text::new(TextSize::Body, LEAF, Align::Left));
    }
}

fn zone_name(zone: Zone) -> &'static str {
    match zone {
        Zone::Ahead => "ahead",
        Zone::Around => "around",
        Zone::Behind => "behind",
        Zone::Map => "map",
    }
}
