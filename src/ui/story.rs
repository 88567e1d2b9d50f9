//! What a story shows over the farm: the time of day, the open goals, a trigger's line and notices.

use glam::Vec2;

use super::flow::{LINE_HEIGHT, Ruler};
use super::layout::{PAGE, Rect};
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::talk::paint_word;
use super::theme::{BONE, GOLD, GREENS, LEAF, REDS, SKY, STRAW, TextSize};
use super::words::Minutes;
use crate::content::map::Door;
use crate::content::story::clock::{Hours, Time};
use crate::content::story::passage::Paragraph;
use crate::content::story::person::PersonId;
use crate::sim::Night;
use crate::sim::story::Tally;

const MARGIN: f32 = 18.0;
const MOST_GOALS: usize = 4;
const COLUMN_WIDTH: f32 = 820.0;
const TALLY_WIDTH: f32 = 100.0;
/// One of its lines.
const SIGNPOST: Vec2 = Vec2::new(180.0, 26.0);
const MOST_BEYOND: usize = 4;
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

/// The part of the map where a label is clear of the goals and the edges.
fn room_for_labels(painter: &Painter) -> Rect {
    let mut room = painter.fit.screen().inset(60.0);
    room.cut_top(50.0);
    room
}

/// Under a survivor on the map.
pub fn paint_name(painter: &mut Painter, person: PersonId, feet: Vec2) {
    if room_for_labels(painter).contains(feet) {
        let name = &painter.content.story.people[person].name;
        let rect = Rect::new(feet.x - 60.0, feet.y + 18.0, 120.0, 24.0);
        painter.line(name, rect, Text::new(TextSize::Small, SKY, Align::Centre));
    }
}

/// Where a door leads, and who is there. While anybody is, it keeps to the edge of the map.
pub fn paint_signpost(painter: &mut Painter, night: &Night, door: &Door, at: Vec2) {
    let (content, room) = (painter.content, room_for_labels(painter));
    let Some(map) = content.maps.id(&door.map) else { return };
    let mut people = night.walkers_on(content, &door.map).peekable();
    if people.peek().is_none() && !painter.fit.screen().contains(at) {
        return;
    }
    let margin = Vec2::new(SIGNPOST.x / 2.0 - 50.0, SIGNPOST.y * MOST_BEYOND as f32);
    let middle = at.clamp(room.corner + margin.with_y(0.0), room.end() - margin);
    let rect = Rect { corner: middle - SIGNPOST / 2.0, size: SIGNPOST };
    let style = |colour| Text::new(TextSize::Small, colour, Align::Centre);
    painter.line(&content.maps[map].name, rect, style(BONE));
    for (walker, row) in people.zip(1..=MOST_BEYOND) {
        painter.line(&content.story.people[walker.person].name, rect.row(row, 0.0), style(SKY));
    }
}

/// The lines that goals and notices take, down from so far below the screen's top.
pub fn column(painter: &Painter, below: f32) -> Rect {
    let corner = painter.fit.screen().corner + Vec2::new(MARGIN, below);
    Rect { corner, size: Vec2::new(COLUMN_WIDTH, PAGE.y) }
}

fn next_row(painter: &Painter, column: &mut Rect) -> Rect {
    column.cut_top(painter.reading_size().units() * LINE_HEIGHT)
}

pub fn paint_goals(painter: &mut Painter, night: &Night, column: &mut Rect) {
    let style = Text::new(TextSize::Body, BONE, Align::Left);
    for (text, tally) in night.tallies(painter.content).take(MOST_GOALS) {
        let mut row = next_row(painter, column);
        row.cut_right(TALLY_WIDTH);
        painter.tinted_arrow(row.cut_left(22.0).middle(), Way::Right, 2.6, GOLD);
        row.cut_left(6.0);
        let is_new = fresh_notices(night).any(|(notice, _)| notice.ends_with(text));
        let colour = if is_new { LEAF } else { BONE };
        row.cut_left(painter.line(text, row, Text { colour, ..style }) + 14.0);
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

/// With their ages, the latest last.
fn fresh_notices(night: &Night) -> impl Iterator<Item = (&String, &f32)> {
    let aged = night.mission.iter().flat_map(|mission| {
        mission.memory.notices.iter().rev().zip(mission.notice_ages.iter().rev()).rev()
    });
    aged.filter(|(_, age)| **age < NOTICE_SECONDS)
}

/// High up, where they hide none of the fight. A goal that is listed above them is not told twice.
pub fn paint_notices(painter: &mut Painter, night: &Night, column: &mut Rect, has_goals: bool) {
    let content = painter.content;
    let goals = || night.tallies(content).take(if has_goals { MOST_GOALS } else { 0 });
    let is_news = |(notice, _): &(&String, _)| !goals().any(|(goal, _)| notice.ends_with(goal));
    for (notice, age) in fresh_notices(night).filter(is_news) {
        let row = next_row(painter, column);
        painter.faded((NOTICE_SECONDS - age).min(1.0), |painter| {
            painter.line(notice, row, Text::new(TextSize::Body, LEAF, Align::Left));
        });
    }
}

/// What a trigger has said, up from the line that hints have.
pub fn paint_saying(painter: &mut Painter, night: &Night) {
    let mut room = painter.fit.screen().inset(MARGIN);
    room.cut_bottom(56.0);
    if let Some((paragraphs, seconds_left)) = night.mission.as_ref().and_then(|it| it.line.as_ref())
    {
        painter
            .faded((seconds_left * 4.0).min(1.0), |painter| paint_line(painter, paragraphs, room));
    }
}

fn paint_line(painter: &mut Painter, paragraphs: &[Paragraph], mut room: Rect) {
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
