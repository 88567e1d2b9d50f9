//! The rows of one screen column that nothing has covered yet.
//!
//! Drawing front to back against this list means that no pixel is drawn twice, with no depth buffer.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: i32,
    pub end: i32,
}

/// Spans from top to bottom. Nearly all the work is on the lowest, which is kept apart.
pub struct Free<'a> {
    lowest: Span,
    higher: &'a mut Vec<Span>,
}

/// Above every row, so that nothing is drawn once no span is left.
const NONE_LEFT: Span = Span { start: i32::MIN, end: i32::MIN };

impl<'a> Free<'a> {
    #[inline(always)]
    pub fn new(height: usize, memory: &'a mut Vec<Span>) -> Self {
        memory.clear();
        Self { lowest: Span { start: 0, end: height as i32 }, higher: memory }
    }

    /// One past the lowest free row.
    #[inline(always)]
    pub fn end(&self) -> i32 {
        self.lowest.end
    }

    /// Takes the free rows from `start` to `end`, and gives each stretch of them to `paint`.
    #[inline(always)]
    pub fn cover(&mut self, start: i32, end: i32, mut paint: impl FnMut(Span)) {
        let mut end = end.min(self.lowest.end);
        while start < end {
            let taken = if end > self.lowest.start {
                self.take_from_lowest(start, end)
            } else if self.higher.last().is_some_and(|span| span.end > start)
                && let Some(taken) = take_from_higher(self.higher, start, end)
            {
                taken
            } else {
                return;
            };
            paint(taken);
            end = taken.start.min(self.lowest.end);
        }
    }

    #[inline(always)]
    fn take_from_lowest(&mut self, start: i32, end: i32) -> Span {
        let span = self.lowest;
        let above = Span { start: span.start, end: start };
        if end < span.end {
            if start > span.start {
                self.higher.push(above);
            }
            self.lowest.start = end;
        } else if start > span.start {
            self.lowest = above;
        } else {
            self.lowest = self.higher.pop().unwrap_or(NONE_LEFT);
        }
        Span { start: start.max(span.start), end }
    }
}

/// Takes the lowest stretch between `start` and `end`.
fn take_from_higher(spans: &mut Vec<Span>, start: i32, end: i32) -> Option<Span> {
    let index = spans.iter().rposition(|span| span.start < end)?;
    let span = spans[index];
    if span.end <= start {
        return None;
    }
    let (above, below) = (Span { end: start, ..span }, Span { start: end, ..span });
    match (start > span.start, end < span.end) {
        (true, true) => {
            spans[index] = below;
            spans.insert(index, above);
        }
        (true, false) => spans[index] = above,
        (false, true) => spans[index] = below,
        (false, false) => _ = spans.remove(index),
    }
    Some(Span { start: start.max(span.start), end: end.min(span.end) })
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoshiro256PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn each_row_goes_to_the_first_that_covers_it() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        let mut memory = Vec::new();
        for _ in 0..2000 {
            let mut free = Free::new(40, &mut memory);
            let (mut painted, mut expected) = ([None; 40], [None; 40]);
            for turn in 0..20 {
                let start = (random.next_u32() % 50) as i32 - 5;
                let end = start + (random.next_u32() % 12) as i32 - 1;
                free.cover(start, end, |span| {
                    assert!(span.start < span.end);
                    painted[span.start as usize..span.end as usize].fill(Some(turn));
                });
                for row in start.max(0)..end.min(40) {
                    expected[row as usize].get_or_insert(turn);
                }
                assert_eq!(painted, expected);
                let end = expected.iter().rposition(Option::is_none).map(|row| row as i32 + 1);
                assert_eq!(free.end(), end.unwrap_or(i32::MIN));
            }
        }
    }
}
