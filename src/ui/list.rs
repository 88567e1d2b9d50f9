//! Rows in lines, with one in focus, worked by buttons or by touch. Too many for the area scroll.

use std::ops::Range;

use glam::Vec2;

use super::layout::Rect;
use super::painter::Painter;
use super::row::Row;
use super::theme::{INK, STRAW};

const GAP: f32 = 10.0;

/// What the player did, in a menu's terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Up,
    Down,
    Left,
    Right,
    Accept,
    /// At a point on the page.
    Tap(Vec2),
    /// By so many lines towards the end.
    Scroll(isize),
}

/// What was done to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Accept,
    Less,
    More,
    /// A level's pip was tapped.
    To(u8),
}

impl Step {
    /// Where it takes a dial of `count` places, which goes round. All but `Less` go forwards.
    pub fn turned(self, place: usize, count: usize) -> usize {
        (place + if self == Self::Less { count - 1 } else { 1 }) % count
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Only the list itself changed.
    Moved,
    /// The row in focus wants a second press.
    Warned,
    Refused,
    /// To the row in focus.
    Did(Step),
}

/// It keeps no rows, since a page makes them afresh from whatever they show.
#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub focus: usize,
    /// A tap on another row only moves the focus there, as the page shows more of that row.
    pub looks_first: bool,
    first_line: usize,
    /// The row in focus has had the first of its two presses.
    warns: bool,
}

fn lines<A>(rows: &[Row<A>]) -> Vec<Range<usize>> {
    let mut end = 0;
    let range = |line: &[_]| {
        end += line.len();
        end - line.len()..end
    };
    rows.chunk_by(|_, next| next.is_beside).map(range).collect()
}

impl List {
    pub fn new(focus: usize, looks_first: bool) -> Self {
        Self { focus, looks_first, ..Self::default() }
    }

    /// The lines that fit in `area`.
    fn shown<A>(&self, rows: &[Row<A>], area: Rect) -> Range<usize> {
        let mut left = area.size.y + GAP;
        let fitting = lines(rows).into_iter().skip(self.first_line).take_while(|line| {
            left -= rows[line.start].height + GAP;
            left >= 0.0
        });
        self.first_line..self.first_line + fitting.count()
    }

    /// Each row on show, by its index.
    pub fn places<A>(&self, rows: &[Row<A>], mut area: Rect) -> Vec<(usize, Rect)> {
        let (lines, mut places) = (lines(rows), Vec::new());
        for number in self.shown(rows, area) {
            let line = &lines[number];
            let rect = area.cut_top(rows[line.start].height);
            area.cut_top(GAP);
            // The short last line of a grid keeps to the grid's columns.
            let above = lines[number.saturating_sub(1)].len();
            let columns = if number + 1 == lines.len() && above > 3 { above } else { line.len() };
            places
                .extend(line.clone().map(|row| (row, rect.column(row - line.start, columns, GAP))));
        }
        places
    }

    /// How many lines are hidden above and below, and how many are not.
    pub fn hidden<A>(&self, rows: &[Row<A>], area: Rect) -> ([usize; 2], usize) {
        let shown = self.shown(rows, area);
        ([shown.start, lines(rows).len().saturating_sub(shown.end)], shown.len())
    }

    pub fn take<A>(&mut self, gesture: Gesture, rows: &[Row<A>], area: Rect) -> Option<Reply> {
        let lines = lines(rows);
        let number = lines.iter().position(|line| line.contains(&self.focus))?;
        let (line, warned) =
            (&lines[number], std::mem::take(&mut self.warns).then_some(self.focus));
        let column = self.focus - line.start;
        let in_line = |number: usize| {
            let line = &lines[number % lines.len()];
            (line.start + column).min(line.end - 1)
        };
        let takes_steps = rows[self.focus].takes_steps();
        let (focus, step) = match gesture {
            Gesture::Up => (in_line(number + lines.len() - 1), None),
            Gesture::Down => (in_line(number + 1), None),
            Gesture::Left if takes_steps => (self.focus, Some(Step::Less)),
            Gesture::Right if takes_steps => (self.focus, Some(Step::More)),
            Gesture::Left | Gesture::Right if line.len() == 1 => return None,
            Gesture::Left => (line.start + (column + line.len() - 1) % line.len(), None),
            Gesture::Right => (line.start + (column + 1) % line.len(), None),
            Gesture::Accept => (self.focus, Some(Step::Accept)),
            Gesture::Tap(point) => {
                let mut places = self.places(rows, area).into_iter();
                let (row, rect) =
                    places.find(|(_, rect)| rect.inset(-GAP / 2.0).contains(point))?;
                let only_looks = self.looks_first && row != self.focus;
                (row, (!only_looks).then(|| rows[row].step_at(rect, point.x)))
            }
            Gesture::Scroll(by) => {
                let ([above, below], shown) = self.hidden(rows, area);
                let by = by.clamp(-(above as isize), below as isize);
                if by == 0 {
                    return None;
                }
                self.first_line = above.saturating_add_signed(by);
                (in_line(number.clamp(self.first_line, self.first_line + shown.max(1) - 1)), None)
            }
        };
        self.focus = focus;
        self.show_focus(rows, area);
        Some(match step {
            None => Reply::Moved,
            Some(_) if !rows[focus].is_enabled => Reply::Refused,
            Some(Step::Accept) if rows[focus].warning.is_some() && warned != Some(focus) => {
                self.warns = true;
                Reply::Warned
            }
            Some(step) => Reply::Did(step),
        })
    }

    /// Scrolls as little as shows the row in focus.
    pub fn show_focus<A>(&mut self, rows: &[Row<A>], area: Rect) {
        let number = lines(rows).iter().position(|line| line.contains(&self.focus)).unwrap_or(0);
        self.first_line = self.first_line.min(number);
        while self.first_line < number && !self.shown(rows, area).contains(&number) {
            self.first_line += 1;
        }
    }

    pub fn paint<A>(&self, painter: &mut Painter, rows: &[Row<A>], area: Rect) {
        for (row, rect) in self.places(rows, area) {
            rows[row].paint(painter, rect, row == self.focus, row == self.focus && self.warns);
        }
        let ([above, below], shown) = self.hidden(rows, area);
        if above + below > 0 {
            let mut track = Rect::new(area.end().x + 11.0, area.corner.y, 8.0, area.size.y);
            painter.rectangle(track, INK, 0.8);
            let line = track.size.y / (above + shown + below) as f32;
            track.cut_top(line * above as f32);
            painter.rectangle(track.cut_top(line * shown as f32), STRAW, 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Value;

    const AREA: Rect = Rect::new(0.0, 0.0, 900.0, 290.0);

    /// Five lines, of which three fit.
    fn rows() -> Vec<Row<()>> {
        let row = || Row::new("", ());
        vec![
            row().value(Value::Level(3)),
            row(),
            row().beside(true),
            row().warning(Some("Sure?")),
            row().beside(true).enabled(false),
            row(),
            row(),
        ]
    }

    fn after(gestures: &[Gesture]) -> (usize, Option<Reply>) {
        let mut list = List::default();
        let replies = Vec::from_iter(gestures.iter().map(|&it| list.take(it, &rows(), AREA)));
        (list.focus, replies[replies.len() - 1])
    }

    fn tap(x: f32, y: f32) -> Gesture {
        Gesture::Tap(Vec2::new(x, y))
    }

    #[test]
    fn the_focus_keeps_its_column_and_wraps() {
        use Gesture::*;
        assert_eq!(after(&[Down, Right, Down]).0, 4);
        assert_eq!(after(&[Down, Left, Up]).0, 0);
        assert_eq!(after(&[Up]).0, 6);
        assert_eq!(after(&[Left]), (0, Some(Reply::Did(Step::Less))));
    }

    #[test]
    fn a_tap_finds_the_row_that_has_scrolled_under_it() {
        assert_eq!(after(&[Gesture::Up, tap(10.0, 10.0)]).0, 3);
        assert_eq!(after(&[Gesture::Scroll(9), tap(10.0, 250.0)]).0, 6);
        assert_eq!(after(&[Gesture::Scroll(-1)]), (0, None));
        assert_eq!(after(&[tap(10.0, 330.0)]), (0, None));
    }

    #[test]
    fn a_level_is_tapped_at_its_arrows_or_its_pips() {
        let steps = [500.0, 560.0, 810.0, 860.0].map(|x| after(&[tap(x, 40.0)]).1);
        let expected = [Step::Less, Step::To(1), Step::To(10), Step::More];
        assert_eq!(steps, expected.map(|step| Some(Reply::Did(step))));
    }

    #[test]
    fn a_warning_takes_two_presses_running_and_a_disabled_row_none() {
        use Gesture::*;
        assert_eq!(after(&[Down, Down, Accept]).1, Some(Reply::Warned));
        assert_eq!(after(&[Down, Down, Accept, Up, Down, Accept]).1, Some(Reply::Warned));
        assert_eq!(after(&[Down, Down, Accept, Accept]).1, Some(Reply::Did(Step::Accept)));
        assert_eq!(after(&[tap(800.0, 250.0)]), (4, Some(Reply::Refused)));
    }
}
