//! Prop cards: `<id>.prop.png`. The game's own sprites are prop cards too.

mod sheet;
mod stand;

#[cfg(test)]
pub(crate) mod tests;

use super::card::Card;
use super::problem::Report;
use super::props::PropRules;
use super::sprite::Sprite;
use super::text::Keys;
use super::value::{capped, colour, list};
use sheet::{Layout, Recolour};
use stand::WrittenStand;

pub(super) const KEYWORD: &str = "last-harvest-prop";
const LARGEST_SHEET: (u32, u32) = (4608, 512);
const MOST_COATS: usize = 8;
const MOST_PAINTS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct PropCard {
    /// Named for the card's id, without `PROP_`.
    pub sprite: Sprite,
    pub rules: PropRules,
    /// Whether the card gives no depth, so that it follows from the size and `open`.
    pub is_deep_by_size: bool,
    /// 1 for a card without `coat` lines.
    pub coats: usize,
    /// The broken frame, once in each coat.
    pub wreckage: Option<Sprite>,
}

impl PropCard {
    pub fn read(bytes: &[u8], report: &mut Report) -> Option<Self> {
        let card = report.check(None, Card::read(bytes, KEYWORD, LARGEST_SHEET))?;
        let (id, section) = card.section(report)?;
        let mut keys = Keys::new(&section, report);
        let rules = PropRules::read(&mut keys);
        let layout = Layout::read(&mut keys);
        let stand = keys.get("stand", WrittenStand::read).unwrap_or(WrittenStand::BySize);
        let fps = keys.get("fps", capped(60.0)).unwrap_or(0.0);
        let clear = keys.get("clear", list(colour)).unwrap_or_default();
        let glow = keys.get("glow", list(colour)).unwrap_or_default();
        let coats = read_coats(&mut keys);
        let broken = keys.flag("broken");
        if broken && layout.frames < 2 {
            keys.error("broken", "`broken` needs 2 or more frames, as the last is the wreckage");
            return None;
        }
        if stand.needs_views() && layout.views == 0 {
            keys.error("stand", "a prop that carves or turns needs a `views` line");
            return None;
        }
        let cells = layout.fit(&card.sheet).map_err(|reason| keys.error("frames", reason)).ok()?;

        let cut = |name: String, frames: std::ops::Range<usize>| {
            let in_coats = coats.iter().flat_map(|coat| frames.clone().map(move |at| (coat, at)));
            let frames: Vec<_> = in_coats.map(|(coat, at)| cells.frame(at, &clear, coat)).collect();
            let stand = stand.settle(&frames[0].solid, card.detail, rules.open);
            Sprite { name, frames, detail: card.detail, stand, fps, glow: glow.clone() }
        };
        let name = id.to_uppercase();
        let intact = layout.frames - usize::from(broken);
        // No file can name the wreckage, because of the space.
        let wreckage = broken.then(|| cut(format!("{name} BROKEN"), intact..layout.frames));
        Some(Self {
            sprite: cut(name, 0..intact),
            rules,
            is_deep_by_size: matches!(stand, WrittenStand::BySize),
            coats: coats.len(),
            wreckage,
        })
    }
}

impl Layout {
    fn read(keys: &mut Keys) -> Self {
        Self {
            frames: keys.get("frames", capped(16.0)).unwrap_or(1.0).max(1.0) as usize,
            views: keys.get("views", capped(256.0)).unwrap_or(0.0) as usize,
            footprint: keys.flag("footprint"),
            roof: keys.flag("roof"),
            north: keys.flag("north"),
            west: keys.flag("west"),
        }
    }
}

/// Never empty: a card without coats has one that changes nothing.
fn read_coats(keys: &mut Keys) -> Vec<Recolour> {
    let paint = keys.get("paint", list(colour)).unwrap_or_default();
    let coats = keys.each("coat", |text| Recolour::coat(&paint, &list(colour)(text)?));
    if paint.len() > MOST_PAINTS {
        keys.error("paint", format!("`paint` takes at most {MOST_PAINTS} colours"));
    }
    if coats.len() > MOST_COATS {
        keys.error("coat", format!("a prop has at most {MOST_COATS} coats"));
    } else if !coats.is_empty() {
        return coats;
    }
    vec![Recolour::default()]
}
