//! The touch controls, on two grips: Map and the stick on the left, and the rest on the right.

use glam::Vec2;
use last_harvest_platform::Side;

use super::layout::{Fit, Rect};
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::theme::{AMBER, BLUES, BONE, GOLD, INK, IRON, MIST, PINE, SLATE, STONE, TextSize};
use crate::raster::Colour;

/// The room that a grip's controls need, and the most that they spread over.
const LEAST: Vec2 = Vec2::new(300.0, 560.0);
const MOST: Vec2 = Vec2::new(400.0, 680.0);
const GAP: f32 = 14.0;
/// How far the stick's knob travels.
pub const STICK_REACH: f32 = 76.0;
const STICK_DOT: f32 = 4.0;
const KNOB_WIDTH: f32 = 56.0;
const ASLEEP: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Map,
    Stick,
    Pause,
    Grenade,
    Around,
    Strip,
}

impl Control {
    pub const ALL: [Self; 6] =
        [Self::Map, Self::Stick, Self::Pause, Self::Grenade, Self::Around, Self::Strip];

    pub fn side(self) -> Side {
        if matches!(self, Self::Map | Self::Stick) { Side::Left } else { Side::Right }
    }

    /// They keep to the bottom of a tall grip, where a thumb reaches.
    pub fn place(self, fit: Fit) -> Rect {
        let room = fit.screen();
        let size = room.size.min(MOST);
        let corner = Vec2::new(room.middle().x - size.x / 2.0, room.end().y - size.y);
        let room = Rect { corner, size }.inset(GAP / 2.0);
        // The top left is left clear, for a browser's full-screen button.
        let (top, bottom) = match self {
            Self::Pause => (0.0, 0.18),
            Self::Map => (0.18, 0.4),
            Self::Stick => (0.4, 1.0),
            Self::Grenade => (0.18, 0.46),
            Self::Around => (0.46, 0.68),
            Self::Strip => (0.68, 0.97),
        };
        let (top, height) = (room.corner.y + top * room.size.y, (bottom - top) * room.size.y);
        let mut row = Rect::new(room.corner.x, top, room.size.x, height);
        if self == Self::Pause { row.cut_right(180.0) } else { row }.inset(GAP / 2.0)
    }

    /// The gaps belong to the controls beside them.
    pub fn at(point: Vec2, side: Side, fit: Fit) -> Option<Self> {
        let distance = |control: &Self| {
            let place = control.place(fit);
            point.distance(point.clamp(place.corner, place.end()))
        };
        // A thumb must find these two without looking.
        let slack =
            |it: &Self| if matches!(it, Self::Stick | Self::Strip) { f32::MAX } else { GAP };
        let near = Self::ALL.into_iter().filter(|it| it.side() == side);
        let nearest = near.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|it| distance(it) <= slack(it))
    }
}

/// How the page sits on a grip of this size.
pub fn fit((width, height): (usize, usize)) -> Fit {
    let screen = Vec2::new(width as f32, height as f32);
    Fit::scaled(screen, (screen / LEAST).min_element())
}

/// From the strip's middle to where it turns the fastest.
pub fn strip_reach(fit: Fit) -> f32 {
    (Control::Strip.place(fit).size.x - KNOB_WIDTH) / 2.0 - GAP
}

/// How a control looks just now.
#[derive(Clone, Copy, Default)]
pub struct Face {
    pub label: &'static str,
    pub icon: Option<&'static str>,
    pub is_lit: bool,
    pub is_asleep: bool,
    /// How far it has recharged, while it has nothing to give.
    pub charge: Option<f32>,
    /// The stick's middle, while it is held.
    pub middle: Option<Vec2>,
    /// Of the stick or the strip, as a share of its reach.
    pub push: Vec2,
}

/// Draws the pieces that only a press or a recharge shows, so that no frame of play has to.
pub fn prepare(painter: &mut Painter) {
    let busy = Face { is_lit: true, charge: Some(0.0), ..Face::default() };
    painter.prepare(|painter| paint(painter, Side::Right, |_| busy));
}

pub fn paint(painter: &mut Painter, side: Side, face_of: impl Fn(Control) -> Face) {
    painter.rectangle(painter.fit.screen().inset(-GAP), INK, 1.0);
    for control in Control::ALL.into_iter().filter(|it| it.side() == side) {
        let (place, face) = (control.place(painter.fit), face_of(control));
        painter.faded(if face.is_asleep { ASLEEP } else { 1.0 }, |painter| match control {
            Control::Stick => paint_stick(painter, place, face),
            Control::Strip => paint_strip(painter, place, face),
            _ => paint_key(painter, place, face),
        });
        painter.prove(|proof| proof.targets.push(place));
    }
}

fn label(colour: Colour) -> Text {
    Text::new(TextSize::Body, colour, Align::Centre)
}

fn paint_key(painter: &mut Painter, place: Rect, face: Face) {
    painter.panel(place, if face.is_lit { Panel::LitBoard } else { Panel::Board });
    let mut inside = place.narrowed(24.0);
    if let Some(share) = face.charge {
        painter.bar(
            Rect::new(inside.corner.x, place.end().y - 36.0, inside.size.x, 16.0),
            share,
            BLUES,
        );
    }
    painter.faded(if face.charge.is_some() { 0.5 } else { 1.0 }, |painter| {
        if let Some(icon) = face.icon {
            painter.named_icon(icon, inside.cut_left(64.0).middle(), 56.0);
        }
        painter.line(face.label, inside, label(if face.is_lit { GOLD } else { BONE }));
    });
}

fn paint_stick(painter: &mut Painter, mut place: Rect, face: Face) {
    let under = place.cut_bottom(44.0);
    if !face.is_lit {
        painter.line(face.label, under, label(IRON));
    }
    let middle = face.middle.unwrap_or(place.middle());
    painter.disc(middle, 57, STICK_DOT, if face.is_lit { STONE } else { SLATE });
    for (way, ahead) in [Way::Up, Way::Right, Way::Down, Way::Left].map(|way| (way, way.ahead())) {
        painter.tinted_arrow(middle + ahead * 86.0, way, 3.0, IRON);
    }
    let colour = if face.is_lit { AMBER } else { PINE };
    painter.disc(middle + face.push * STICK_REACH, 27, STICK_DOT, colour);
}

fn paint_strip(painter: &mut Painter, mut place: Rect, face: Face) {
    let reach = strip_reach(painter.fit);
    painter.line(face.label, place.cut_bottom(44.0), label(IRON));
    painter.panel(place, Panel::Plate);
    for way in [Way::Left, Way::Right] {
        painter.tinted_arrow(place.middle() + way.ahead() * reach, way, 4.0, MIST);
    }
    let left = place.middle().x + face.push.x * reach - KNOB_WIDTH / 2.0;
    let knob = Rect::new(left, place.corner.y + GAP, KNOB_WIDTH, place.size.y - 2.0 * GAP);
    painter.panel(knob, if face.is_lit { Panel::LitBoard } else { Panel::Board });
}
