//! Prop cards: `<id>.prop.png`. The game's own sprites are prop cards too.

pub mod sheet;
mod stand;

#[cfg(test)]
mod tests;

use super::card::{Card, Heading};
use super::keys::Keys;
use super::problem::Report;
use super::props::PropRules;
use super::role::Role;
use super::sprite::Sprite;
use super::sprites::NO_ROOM;
use super::value::{colour, list};
use sheet::{Layout, Recolour};
use stand::WrittenStand;

pub const MOST_COATS: usize = 8;
pub const MOST_PAINTS: usize = 8;
/// In a list that each pixel is looked up in.
const MOST_COLOURS: usize = 64;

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
    /// `None` if it has a mistake, or would weigh more than `room`.
    pub fn cut(card: &Card, room: usize, report: &mut Report) -> Option<Self> {
        let heading = card.heading(Role::Prop, report)?;
        let noted_glow = heading.glow(report);
        let Heading { id, section, detail, .. } = heading;
        let mut keys = Keys::new(&section, report);
        keys.later("alpha");
        let rules = PropRules::read(&mut keys);
        let layout = Layout::read(&mut keys);
        let stand = keys.get_with("stand", WrittenStand::read).unwrap_or(WrittenStand::BySize);
        let fps = keys.capped("fps", 0.0..=60.0).unwrap_or(0.0);
        let clear = keys.get("clear", colours).unwrap_or_default();
        let glow = keys.get("glow", colours).unwrap_or(noted_glow);
        let coats = read_coats(&mut keys);
        let broken = keys.flag("broken");
        if broken && layout.frames < 2 {
            keys.error("broken", "`broken` needs 2 or more frames, as the last is the wreckage");
        }
        if stand.needs_views() && layout.views == 0 {
            keys.error("stand", "a prop that carves or turns needs a `views` line");
        }
        let cells = layout.fit(&card.sheet).map_err(|reason| keys.error("frames", reason));
        drop(keys);
        let cells = cells.ok().filter(|_| report.is_clean())?;

        let cut = |frames: std::ops::Range<usize>, coats: &[Recolour]| {
            let in_coats = coats.iter().flat_map(|coat| frames.clone().map(move |at| (coat, at)));
            let frames: Vec<_> = in_coats.map(|(coat, at)| cells.frame(at, &clear, coat)).collect();
            let stand = stand.settle(&frames[0].solid, detail, rules.open);
            Sprite { name: String::new(), frames, detail, stand, fps, glow: glow.clone() }
        };
        // One coat shows what all would weigh, before they take the memory.
        if room != usize::MAX && cut(0..layout.frames, &coats[..1]).weight() * coats.len() > room {
            report.error(None, NO_ROOM);
            return None;
        }
        let intact = layout.frames - usize::from(broken);
        let mut prop = Self {
            sprite: cut(0..intact, &coats),
            rules,
            is_deep_by_size: matches!(stand, WrittenStand::BySize),
            coats: coats.len(),
            wreckage: broken.then(|| cut(intact..layout.frames, &coats)),
        };
        prop.rename(&id.to_uppercase());
        Some(prop)
    }

    pub(super) fn rename(&mut self, name: &str) {
        self.sprite.name = name.into();
        if let Some(wreckage) = &mut self.wreckage {
            // No file can name the wreckage, because of the space.
            wreckage.name = format!("{name} BROKEN");
        }
    }
}

pub(super) fn colours(text: &str) -> Result<Vec<u32>, String> {
    let colours = Some(list(colour)(text)?).filter(|colours| colours.len() <= MOST_COLOURS);
    colours.ok_or(format!("takes at most {MOST_COLOURS} colours"))
}

impl Layout {
    pub fn read(keys: &mut Keys) -> Self {
        let layout = Self {
            frames: keys.capped("frames", 1.0..=16.0).unwrap_or(1.0) as usize,
            views: keys.capped("views", 0.0..=256.0).unwrap_or(0.0) as usize,
            footprint: keys.flag("footprint"),
            roof: keys.flag("roof"),
            north: keys.flag("north"),
            west: keys.flag("west"),
        };
        let Self { footprint, roof, north, west, .. } = layout;
        let extras = [("footprint", footprint), ("roof", roof), ("north", north), ("west", west)];
        for (key, _) in extras.into_iter().filter(|&(_, is_on)| is_on && layout.views == 0) {
            keys.warn(key, format!("`{key}` does nothing without a `views` line"));
        }
        layout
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
