//! Breaking a paragraph into lines word by word, which can be done with no painter at hand.

use super::fonts::Fonts;
use super::theme::TextSize;
use crate::content::story::passage::HIGHLIGHT;

/// As a share of the font's size.
pub const LINE_HEIGHT: f32 = 0.95;

/// Measures words at one size, as one screen would show them.
#[derive(Clone, Copy)]
pub struct Ruler<'a> {
    pub fonts: &'a Fonts,
    pub scale: f32,
    pub size: TextSize,
}

/// A word, or as much of one as is alike.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub text: &'a str,
    /// Of the word, counted through the paragraph.
    pub word: usize,
    pub line: usize,
    pub left: f32,
    pub width: f32,
    /// Which of the paragraph's highlights it is in.
    pub highlight: Option<usize>,
}

/// A word too long for a line is cut into several, as is a script that has no spaces.
fn words<'a>(text: &'a str, ruler: Ruler, width: f32) -> impl Iterator<Item = &'a str> {
    text.split(' ').flat_map(move |mut rest| {
        std::iter::from_fn(move || {
            let mut so_far = 0.0;
            let is_over = |&(index, letter): &(usize, char)| {
                so_far += ruler.width(letter.encode_utf8(&mut [0; 4]));
                so_far > width && index > 0
            };
            let (word, after) =
                rest.split_at(rest.char_indices().find(is_over).map_or(rest.len(), |it| it.0));
            rest = after;
            (!word.is_empty()).then_some(word)
        })
    })
}

impl Ruler<'_> {
    pub fn width(self, text: &str) -> f32 {
        let size = (self.size.units() * self.scale).round().max(1.0) as u32;
        let letters = text.split(HIGHLIGHT).flat_map(|run| self.fonts.spell(run));
        letters.map(|letter| self.fonts.advance(letter, size)).sum::<i32>() as f32 / self.scale
    }

    pub fn line_height(self) -> f32 {
        self.size.units() * LINE_HEIGHT
    }

    /// Visits each run of a paragraph but those of its first words. Gives its words and its lines.
    pub fn flow<'t>(
        self,
        text: &'t str,
        width: f32,
        skipped: usize,
        visit: &mut dyn FnMut(Run<'t>),
    ) -> (usize, usize) {
        let (mut count, mut line, mut left, mut marks) = (0, 0, 0.0, 0);
        for word in words(text, self, width) {
            count += 1;
            if count <= skipped {
                marks += word.matches(HIGHLIGHT).count();
                continue;
            } else if left > 0.0 && left + self.width(word) > width {
                (line, left) = (line + 1, 0.0);
            }
            for (index, text) in word.split(HIGHLIGHT).enumerate() {
                marks += usize::from(index > 0);
                let (width, highlight) = (self.width(text), (marks % 2 == 1).then_some(marks / 2));
                if !text.is_empty() {
                    visit(Run { text, word: count - 1, line, left, width, highlight });
                }
                left += width;
            }
            left += self.width(" ");
        }
        (count, line + usize::from(left > 0.0))
    }
}
