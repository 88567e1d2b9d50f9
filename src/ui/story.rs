//! What a story shows over the farm: the time of day, the open goals, a trigger's line and notices.

use glam::Vec2;

use super::flow::Ruler;
use super::layout::{PAGE, Rect};
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::talk::paint_word;
use super::theme::{BONE, GOLD, GREENS, LEAF, REDS, SKY, STRAW, TextSize};
use super::words::Minutes;
use crate::content::story::clock::{Hours, Time};
use crate::content::story::passage::Paragraph;
use crate::content::story::person::PersonId;
use crate::sim::Night;
use crate::sim::story::Tally;

const MARGIN: f32 = 18.0;
const ROW: f32 = 38.0;
const MOST_GOALS: usize = 4;
const GOAL_WIDTH: f32 = 600.0;
const NOTICE_SECONDS: f32 = 6.0;
const LINE_WIDTH: f32 = 920.0;
/// Any more are only in the journal.
const MOST_LINES: usize = 5;

/// In place of the night's health, clock and level.
pub fn paint_day(painter: &mut Painter, night: &Night) {
    let (content, screen) = (painter.content, painter.fit.screen().inset(MARGIN));
    let (minute, right) =
        (night.minute(content), Vec2::new(screen.end().x, screen.corner.y + 22.0));
    let icon = if Hours::DARK.hold(minute) { "UI_MOON" } else { "UI_SUN" };
    painter.named_sprite(icon, right - Vec2::X * 24.0, 3.0, 16.0);
    painter.text(
        Time(minute),
        right - Vec2::X * 60.0,
        Text::new(TextSize::Heading, BONE, Align::Right),
    );
}

/// Under a survivor on the map, unless they are off it or under the goals.
pub fn paint_name(painter: &mut Painter, person: PersonId, feet: Vec2) {
    let (name, mut room) =
        (&painter.content.story.people[person].name, painter.fit.screen().inset(60.0));
    room.cut_top(50.0);
    if room.contains(feet) {
        let rect = Rect::new(feet.x - 60.0, feet.y + 18.0, 120.0, 24.0);
        painter.line(name, rect, Text::new(TextSize::Small, SKY, Align::Centre));
    }
}

/// Down from so far below the screen's top.
pub fn paint_goals(painter: &mut Painter, night: &Night, below: f32) {
    let corner = painter.fit.screen().corner + Vec2::new(MARGIN, below);
    let style = Text::new(TextSize::Body, BONE, Align::Left);
    for (index, (text, tally)) in night.tallies(painter.content).take(MOST_GOALS).enumerate() {
        let mut row = Rect { corner, size: Vec2::new(GOAL_WIDTH, ROW) }.row(index, 0.0);
        painter.tinted_arrow(row.cut_left(22.0).middle(), Way::Right, 2.6, GOLD);
        row.cut_left(6.0);
        row.cut_left(painter.line(text, row, style) + 14.0);
        let (start, figure) =
            (Vec2::new(row.corner.x, row.middle().y), Text { colour: GOLD, ..style });
        match tally {
            Tally::None => {}
            Tally::SecondsLeft(seconds) => _ = painter.text(Minutes(seconds.ceil()), start, figure),
            Tally::Count(done, of) => _ = painter.text(format_args!("{done}/{of}"), start, figure),
            Tally::Health(share) => {
                let bar = Rect::new(start.x, start.y - 11.0, 130.0, 22.0);
                painter.bar(bar, share, if share < 0.35 { REDS } else { GREENS });
            }
        }
    }
}

/// Up from the line that hints have: what a trigger has said, and over that the latest notices.
pub fn paint_news(painter: &mut Painter, night: &Night) {
    let Some(mission) = &night.mission else { return };
    let mut room = painter.fit.screen().inset(MARGIN);
    room.cut_bottom(56.0);
    if let Some((paragraphs, seconds_left)) = &mission.line {
        painter.faded((seconds_left * 4.0).min(1.0), |painter| {
            paint_line(painter, paragraphs, &mut room)
        });
    }
    for (notice, age) in mission.memory.notices.iter().rev().zip(mission.notice_ages.iter().rev()) {
        if *age < NOTICE_SECONDS {
            let row = room.cut_bottom(ROW);
            painter.faded((NOTICE_SECONDS - age).min(1.0), |painter| {
                painter.line(notice, row, Text::new(TextSize::Body, LEAF, Align::Left));
            });
        }
    }
}

fn paint_line(painter: &mut Painter, paragraphs: &[Paragraph], room: &mut Rect) {
    let fonts = painter.pieces.fonts.clone();
    let ruler = Ruler { fonts: &fonts, scale: painter.fit.scale, size: painter.reading_size() };
    let (mut lines, mut widest) = (0, 0.0_f32);
    for paragraph in paragraphs {
        lines += ruler
            .flow(&paragraph.text, LINE_WIDTH, 0, &mut |run| {
                widest = widest.max(run.left + run.width)
            })
            .1;
    }
    let height = ruler.line_height();
    let mut plate = room.cut_bottom(lines.min(MOST_LINES) as f32 * height + 32.0);
    (plate.corner.x, plate.size.x) = ((PAGE.x - widest) / 2.0 - 24.0, widest + 48.0);
    room.cut_bottom(6.0);
    painter.panel(plate, Panel::Plate);
    let (corner, mut first) = (plate.corner + Vec2::new(24.0, 15.0), 0);
    for (paragraph, colour) in paragraphs.iter().zip([BONE, STRAW].into_iter().cycle()) {
        first += ruler
            .flow(&paragraph.text, LINE_WIDTH, 0, &mut |run| {
                let rect = Rect::new(
                    corner.x + run.left,
                    corner.y + (first + run.line) as f32 * height,
                    run.width,
                    height,
                );
                if first + run.line < MOST_LINES {
                    paint_word(
                        painter,
                        run.text,
                        rect,
                        Text::new(ruler.size, colour, Align::Left),
                        run.highlight.is_some(),
                    );
                }
            })
            .1;
    }
}
