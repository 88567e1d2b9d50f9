//! A page of a conversation. The speaker, a second speaker, the player and the narration each have
//! a place of their own, from the top down.

use std::sync::Arc;

use glam::Vec2;

use super::flow::{Ruler, Run};
use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::theme::{ASH, BONE, GOLD, SKY, STRAW, TextSize};
use crate::content::SpriteId;
use crate::content::picture::Picture;
use crate::content::story::passage::{Paragraph, Voice};

const VOICES: [Voice; 4] = [Voice::Speaker, Voice::Second, Voice::Player, Voice::Narration];
/// Each place's share of the height.
const SHARES: [f32; 4] = [0.325, 0.325, 0.19, 0.16];
const GAP: f32 = 6.0;
const PADDING: f32 = 18.0;
const NAME: f32 = 42.0;
/// The most of a place's width that a portrait takes.
const PORTRAIT_SHARE: f32 = 0.25;

/// Whoever has a place.
#[derive(Clone, Copy, Default)]
pub struct Speaker<'a> {
    pub name: &'a str,
    pub portrait: Option<&'a Arc<Picture>>,
    /// Shown for lack of a portrait.
    pub figure: Option<SpriteId>,
}

pub struct Word<'a> {
    pub voice: Voice,
    pub text: &'a str,
    pub rect: Rect,
    /// All of the highlight that it is in.
    pub highlight: Option<&'a str>,
}

pub struct Page<'a> {
    area: Rect,
    size: TextSize,
    /// The speaker has the second's place too.
    is_tall: bool,
    pub words: Vec<Word<'a>>,
    /// How many words will have been read once it is turned, unless it is the last.
    pub next: Option<u32>,
}

struct Place {
    panel: Rect,
    portrait: Rect,
    name: Rect,
    words: Rect,
}

impl Place {
    fn of(voice: Voice, mut area: Rect, is_tall: bool) -> Self {
        let height = area.size.y + GAP;
        area.cut_top(SHARES[..voice as usize].iter().sum::<f32>() * height);
        let mut panel = area.cut_top(SHARES[voice as usize] * height - GAP);
        let mut words = panel.inset(PADDING);
        let side = words.size.y.min(words.size.x * PORTRAIT_SHARE);
        let portrait = match voice {
            Voice::Speaker | Voice::Player => words.cut_left(side),
            Voice::Second => words.cut_right(side),
            Voice::Narration => Rect::default(),
        };
        words = words.narrowed(PADDING / 1.5);
        let name = words.cut_top(if voice <= Voice::Second { NAME } else { 0.0 });
        if is_tall && voice == Voice::Speaker {
            [&mut panel, &mut words].into_iter().for_each(|it| it.size.y += SHARES[1] * height);
        }
        Self { panel, portrait: portrait.band(side), name, words }
    }
}

impl<'a> Page<'a> {
    /// The one that starts after so many words. It ends where a place is full, or where the talk goes
    /// back to a higher one, so that it always reads from the top down.
    pub fn of(paragraphs: &'a [Paragraph], words_read: u32, area: Rect, ruler: Ruler) -> Self {
        let usual = Self::laid_out(paragraphs, words_read, area, ruler, false);
        let tall = Self::laid_out(paragraphs, words_read, area, ruler, true);
        if tall.words.len() > usual.words.len() { tall } else { usual }
    }

    fn laid_out(
        paragraphs: &'a [Paragraph],
        words_read: u32,
        area: Rect,
        ruler: Ruler,
        is_tall: bool,
    ) -> Self {
        let mut page = Self { area, size: ruler.size, is_tall, words: Vec::new(), next: None };
        let (mut before, mut last_voice, mut lines_used) = (0, Voice::Speaker, 0);
        for paragraph @ &Paragraph { voice, ref text } in paragraphs {
            let (room, skipped) = (
                Place::of(voice, area, is_tall).words,
                (words_read as usize).saturating_sub(before),
            );
            let most_lines = (((room.size.y + 6.0) / ruler.line_height()) as usize).max(1);
            let mut runs = Vec::new();
            let (count, lines) = ruler.flow(text, room.size.x, skipped, &mut |run| runs.push(run));
            if lines > 0 {
                lines_used *= usize::from(voice == last_voice);
                let is_crowded = lines_used > 0 && lines_used + lines > most_lines;
                if is_crowded || voice < last_voice || is_tall && voice == Voice::Second {
                    page.next = Some(before as u32);
                    break;
                }
                let first_unseen = page_break(&runs, most_lines);
                for Run { text, word, line, left, width, highlight } in runs {
                    if Some(word) == first_unseen {
                        page.next = Some((before + word) as u32);
                        return page;
                    }
                    let top = room.corner.y + (lines_used + line) as f32 * ruler.line_height();
                    let rect = Rect::new(room.corner.x + left, top, width, ruler.line_height());
                    let highlight = highlight.and_then(|index| paragraph.highlights().nth(index));
                    page.words.push(Word { voice, text, rect, highlight });
                }
                (last_voice, lines_used) = (voice, lines_used + lines);
            }
            before += count;
        }
        page
    }

    /// `asked` stands in the player's place, unless they have more to say there.
    pub fn paint(&self, painter: &mut Painter, speakers: [Speaker; 3], asked: &str) {
        let speaks = |voice| self.words.iter().any(|word| word.voice == voice);
        for (voice, speaker) in
            VOICES.into_iter().zip(speakers.into_iter().chain([Speaker::default()]))
        {
            let place = Place::of(voice, self.area, self.is_tall);
            let asks = voice == Voice::Player && !speaks(voice) && !asked.is_empty();
            if voice != Voice::Speaker && !speaks(voice) && !asks {
                continue;
            }
            painter.panel(
                place.panel,
                if voice == Voice::Narration { Panel::Slot } else { Panel::Plate },
            );
            match speaker.portrait {
                Some(portrait) => painter.picture(portrait, place.portrait),
                None => painter.icon(
                    speaker.figure,
                    place.portrait.middle(),
                    place.portrait.size.x * 0.85,
                    glam::Vec3::ONE,
                ),
            }
            if voice <= Voice::Second {
                painter.line(
                    speaker.name,
                    place.name,
                    Text::new(TextSize::Body, GOLD, Align::Left),
                );
            }
            if asks {
                painter.line(asked, place.words, Text::new(self.size, ASH, Align::Left));
            }
        }
        for word in &self.words {
            let colour = if word.voice == Voice::Narration { STRAW } else { BONE };
            paint_word(
                painter,
                word.text,
                word.rect,
                Text::new(self.size, colour, Align::Left),
                word.highlight.is_some(),
            );
        }
        if let Some(last) = self.words.last().filter(|_| self.next.is_some()) {
            let panel = Place::of(last.voice, self.area, self.is_tall).panel;
            painter.arrow(Vec2::new(panel.middle().x, panel.end().y - 4.0), Way::Down);
        }
    }
}

/// The word that starts the next page, if a paragraph needs one. It starts a sentence too, unless that
/// would leave this page nearly empty.
fn page_break(runs: &[Run], most_lines: usize) -> Option<usize> {
    let fitting = runs.iter().position(|run| run.line >= most_lines)?;
    let is_a_stop = |pair: &&[Run]| {
        pair[0].word < pair[1].word && pair[0].text.trim_end_matches('"').ends_with(['.', '!', '?'])
    };
    let last_stop = runs[fitting / 3..=fitting].windows(2).rfind(is_a_stop);
    Some(last_stop.map_or(runs[fitting], |pair| pair[1]).word)
}

/// A highlight is underlined too, so that it does not show by colour alone.
pub(super) fn paint_word(painter: &mut Painter, text: &str, rect: Rect, style: Text, is_lit: bool) {
    let colour = if is_lit { SKY } else { style.colour };
    if is_lit {
        let line =
            Rect::new(rect.corner.x, rect.middle().y + style.size.units() * 0.38, rect.size.x, 3.0);
        painter.rectangle(line, painter.ink(SKY), 0.8);
    }
    painter.text(text, Vec2::new(rect.corner.x, rect.middle().y), Text { colour, ..style });
}
