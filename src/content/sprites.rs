//! Every loaded sprite, and what each does when it is placed on a farm.

use super::files::Files;
use super::problem::{Problems, Report};
use super::prop_card::PropCard;
use super::props::PropRules;
use super::shelf::Shelf;
use super::sprite::{Frame, Sprite, Stand};
use super::table::{Id, Named, Table, derefs_to_table};

/// What the names of a player's props start with.
pub(super) const OWN_PREFIX: &str = "PROP_";
const BUILT_IN: Shelf = Shelf { folder: "sprites", suffix: ".prop.png" };
const MOST_SPRITES: usize = 8192;
/// At four bytes each, 64 MiB.
const MOST_PIXELS: usize = 1 << 24;

pub type SpriteId = Id<Sprite>;

impl Named for Sprite {
    const NOUN: &str = "sprite";

    fn key(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sprites {
    table: Table<Sprite>,
    /// One for each sprite.
    placings: Vec<Placing>,
    /// In all that were ever added.
    pixels: usize,
}

derefs_to_table!(Sprites, Sprite);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub rules: PropRules,
    /// Whether its depth follows from its size and its open rows.
    pub is_deep_by_size: bool,
    /// Frames in one coat. An animation stays within its coat.
    pub coat_frames: usize,
    /// What it leaves when broken: a sprite with one frame for each coat.
    pub wreckage: Option<SpriteId>,
}

impl Placing {
    fn plain(coat_frames: usize) -> Self {
        Self { rules: PropRules::default(), is_deep_by_size: false, coat_frames, wreckage: None }
    }
}

fn pixels_in(sprite: &Sprite) -> usize {
    sprite.frames.iter().flat_map(Frame::pictures).map(|picture| picture.pixels().len()).sum()
}

impl Sprites {
    pub(super) fn load(files: &Files, problems: &mut Problems) -> Self {
        let mut sprites = Self::default();
        for (path, _) in files.stacks().filter(|(path, _)| BUILT_IN.stem(path).is_some()) {
            let card =
                files.get(path).and_then(|bytes| PropCard::read(bytes, &mut problems.about(path)));
            if let Some(card) = card {
                sprites.add(card);
            }
        }
        sprites
    }

    /// Adds a card's sprite, in place of any with its name.
    pub fn add(&mut self, card: PropCard) -> SpriteId {
        let PropCard { sprite, rules, is_deep_by_size, coats, wreckage } = card;
        let wreckage = wreckage.map(|sprite| self.put(sprite, Placing::plain(1)));
        let coat_frames = sprite.frames.len() / coats;
        self.put(sprite, Placing { rules, is_deep_by_size, coat_frames, wreckage })
    }

    /// Adds a player's prop as `PROP_<ID>`, unless it has a mistake.
    pub(super) fn add_own(&mut self, bytes: &[u8], report: &mut Report) -> Option<SpriteId> {
        let mut card = PropCard::read(bytes, report).filter(|_| report.is_clean())?;
        for sprite in card.wreckage.iter_mut().chain([&mut card.sprite]) {
            sprite.name.insert_str(0, OWN_PREFIX);
        }
        if self.id(&card.sprite.name).is_some() {
            report.error(None, format!("another prop is already {}", card.sprite.name));
            return None;
        }
        report.check(None, self.check_room(card.wreckage.iter().chain([&card.sprite])))?;
        Some(self.add(card))
    }

    /// Adds a sprite with one coat and the usual rules.
    pub(super) fn add_plain(&mut self, sprite: Sprite) -> SpriteId {
        let placing = Placing::plain(sprite.frames.len());
        self.put(sprite, placing)
    }

    /// Refuses art that would take more memory than a handheld can spare.
    pub(super) fn check_room<'a>(
        &self,
        new: impl IntoIterator<Item = &'a Sprite>,
    ) -> Result<(), String> {
        let sizes: Vec<_> = new.into_iter().map(pixels_in).collect();
        let has_room = self.len() + sizes.len() <= MOST_SPRITES
            && self.pixels + sizes.iter().sum::<usize>() <= MOST_PIXELS;
        has_room.then_some(()).ok_or("there is no room for more art; remove some cards".into())
    }

    /// A sprite as a map places it with `open` rows: itself or, if they change its depth, a copy.
    pub(super) fn with_open_rows(&mut self, id: SpriteId, open: u32) -> Result<SpriteId, String> {
        let (sprite, placing) = (&self[id], *self.placing(id));
        let stand = Stand::by_size(sprite.size(), open);
        if !placing.is_deep_by_size || stand == sprite.stand {
            return Ok(id);
        }
        let name = format!("{} OPEN {open}", sprite.name);
        if let Some(copy) = self.id(&name) {
            return Ok(copy);
        }
        self.check_room([sprite])?;
        Ok(self.put(Sprite { name, stand, ..sprite.clone() }, placing))
    }

    fn put(&mut self, sprite: Sprite, placing: Placing) -> SpriteId {
        self.pixels += pixels_in(&sprite);
        let id = self.table.put(sprite);
        self.placings.resize(self.table.len(), placing);
        self.placings[id.index()] = placing;
        id
    }

    pub fn placing(&self, id: SpriteId) -> &Placing {
        &self.placings[id.index()]
    }

    pub(super) fn set_rules(&mut self, id: SpriteId, rules: PropRules) {
        self.placings[id.index()].rules = rules;
        if self.placing(id).is_deep_by_size {
            self.table.get_mut(id).stand = Stand::by_size(self[id].size(), rules.open);
        }
    }

    /// As `find`, but a player's prop that is not loaded is no mistake: it is just left out.
    pub(super) fn find_if_loaded(&self, name: &str) -> Result<Option<SpriteId>, String> {
        if name.to_uppercase().starts_with(OWN_PREFIX) {
            return Ok(self.id(name));
        }
        self.find(name).map(Some)
    }
}
