//! Every powerup as a tile, and what it takes to unlock the one in focus.

use glam::Vec2;

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::theme::{AMBER, BONE, GOLD, GOLDS, LEAF, SKY, STONE, TextSize};
use super::{sheet, words};
use crate::content::Powerup;
use crate::content::powerups::Unlock;
use crate::raster::Colour;
use crate::sim::{Progress, Standing};

pub fn paint_tile(
    painter: &mut Painter,
    mut rect: Rect,
    powerup: &Powerup,
    progress: &Progress,
    is_focused: bool,
) {
    let standing = progress.standing(powerup);
    let panel = if standing == Standing::Findable { Panel::Found } else { Panel::Board };
    painter.choice(rect, panel, is_focused);
    let is_locked = standing == Standing::Locked;
    if is_locked {
        let (had, needed) = progress.towards(powerup.unlock);
        painter.bar(
            rect.cut_bottom(24.0).cut_top(14.0).narrowed(20.0),
            had as f32 / needed as f32,
            GOLDS,
        );
    }
    let (tint, down) = if is_locked { (STONE * 2.2, 6.0) } else { (Colour::ONE, 0.0) };
    painter.icon(powerup.icon, rect.middle() + Vec2::Y * down, 52.0, tint);
}

pub fn paint_detail(painter: &mut Painter, rect: Rect, powerup: &Powerup, progress: &Progress) {
    let mut inside = sheet::plate(painter, rect);
    let icon = inside.cut_left(130.0).middle();
    painter.slot(icon, 128.0);
    painter.icon(powerup.icon, icon, 96.0, Colour::ONE);
    inside.cut_left(16.0);
    let mut top = inside.cut_top(50.0);
    let kind = match (powerup.weapon().is_some(), powerup.zone) {
        (true, Some(zone)) => format!("weapon, {}", words::zone(zone)),
        (true, None) => "weapon".into(),
        (false, _) => "passive".into(),
    };
    top.cut_right(painter.line(kind, top, Text::new(TextSize::Body, SKY, Align::Right)) + 12.0);
    painter.line(&powerup.name, top, Text::new(TextSize::Heading, GOLD, Align::Left));
    let (status, colour) = status(powerup, progress);
    painter.block(&status, inside.cut_bottom(76.0), Text::new(TextSize::Body, colour, Align::Left));
    painter.block(&powerup.blurb, inside, Text::new(TextSize::Body, BONE, Align::Left));
}

fn status(powerup: &Powerup, progress: &Progress) -> (String, Colour) {
    let place = if powerup.find.chest_only { "in a leader's chest" } else { "on a green card" };
    let minute = match powerup.find.after {
        0.0 => String::new(),
        after => format!(", from minute {after}"),
    };
    match progress.standing(powerup) {
        Standing::Unlocked if powerup.unlock == Unlock::Start => {
            ("Yours from the start.".into(), LEAF)
        }
        Standing::Unlocked => ("Found, and yours for good.".into(), LEAF),
        Standing::Findable => (format!("Waiting {place}{minute}. Keep a slot free."), LEAF),
        Standing::Locked => {
            let condition = words::condition(progress, powerup.unlock);
            (format!("Locked: {condition}. Then find it {place}{minute}."), AMBER)
        }
    }
}
