//! A chapter's cover: its icon, what it is about, how far the player is, and what is wrong with it.

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::sheet::{self, Figure};
use super::theme::{BLUES, BONE, CLAY, GOLDS, GREYS, REDS, STRAW, TextSize};
use super::words::quoted;
use crate::content::Problem;
use crate::content::chapter::Summary;
use crate::content::story::info::Info;

/// Any more levels share a bar.
const MOST_PIPS: usize = 30;

/// Gives the room under the icon.
fn paint_top(painter: &mut Painter, rect: Rect, info: &Info, share: f32) -> Rect {
    let mut inside = sheet::headed(painter, rect, &info.name);
    if let Some(icon) = &info.icon {
        let height = (inside.size.y * share).min(inside.size.x * 0.62);
        painter.picture(icon, inside.cut_top(height).inset(4.0));
    }
    inside
}

/// It gives the reason for the `fault` that is wanted, or else for the first.
pub fn paint(
    painter: &mut Painter,
    rect: Rect,
    summary: &Summary,
    won: usize,
    fault: Option<&Problem>,
) {
    let (info, errors) = (&summary.info, &summary.problems.errors);
    let fault =
        fault.or(info.levels.iter().find_map(|level| level.fault.as_ref())).or(errors.first());
    let mut inside = paint_top(painter, rect, info, if fault.is_some() { 0.35 } else { 0.66 });
    let (strip, count) = (inside.cut_bottom(30.0), info.levels.len());
    if count <= MOST_PIPS {
        painter.pips(strip, count as u32, |number| match &info.levels[number as usize - 1] {
            level if level.fault.is_some() => REDS,
            _ if number as usize > won => GREYS,
            level => {
                if level.is_day {
                    GOLDS
                } else {
                    BLUES
                }
            }
        });
    } else {
        painter.bar(strip, won as f32 / count as f32, GOLDS);
    }
    let progress = format!("{won} of {count} levels done");
    painter.line(
        progress,
        inside.cut_bottom(44.0),
        Text::new(TextSize::Body, STRAW, Align::Centre),
    );
    let Some(fault) = fault else {
        return painter.block(&info.about, inside, Text::new(TextSize::Body, BONE, Align::Centre));
    };
    let more = if errors.len() > 1 {
        format!(" (One of {} errors.)", errors.len())
    } else {
        String::new()
    };
    let reason = quoted(&Problem { pack: None, ..fault.clone() }) + &more;
    painter.block(&reason, inside, Text::new(TextSize::Body, CLAY, Align::Left));
}

pub fn paint_finished(painter: &mut Painter, rect: Rect, info: &Info, figures: &[Figure]) {
    let inside = paint_top(painter, rect, info, 0.66);
    sheet::figures(painter, inside.narrowed(inside.size.x * 0.15), figures, 1);
}
