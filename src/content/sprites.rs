//! Every loaded sprite, and what each does when it is placed on a farm.

use super::files::Files;
use super::problem::Problems;
use super::prop_card::PropCard;
use super::props::PropRules;
use super::sprite::Sprite;
use super::table::{Id, Named, Table, derefs_to_table};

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
}

derefs_to_table!(Sprites, Sprite);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub rules: PropRules,
    /// Frames in one coat. An animation stays within its coat.
    pub coat_frames: usize,
    /// What it leaves when broken: a sprite with one frame for each coat.
    pub wreckage: Option<SpriteId>,
}

impl Sprites {
    pub(super) fn load(files: &Files, problems: &mut Problems) -> Self {
        let mut sprites = Self::default();
        for (path, bytes) in files.in_folder("sprites", ".prop.png") {
            if let Some(card) = PropCard::read(bytes, &mut problems.about(path)) {
                sprites.add(card);
            }
        }
        sprites
    }

    /// Adds a card's sprite, in place of any with its name.
    pub fn add(&mut self, card: PropCard) -> SpriteId {
        let debris = Placing { rules: PropRules::default(), coat_frames: 1, wreckage: None };
        let wreckage = card.wreckage.map(|sprite| self.put(sprite, debris));
        let coat_frames = card.sprite.frames.len() / card.coats;
        self.put(card.sprite, Placing { rules: card.rules, coat_frames, wreckage })
    }

    fn put(&mut self, sprite: Sprite, placing: Placing) -> SpriteId {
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
    }

    /// As `find`, but a player's prop that is not loaded is no mistake: it is just left out.
    pub(super) fn find_if_loaded(&self, name: &str) -> Result<Option<SpriteId>, String> {
        if name.to_uppercase().starts_with("PROP_") {
            return Ok(self.id(name));
        }
        self.find(name).map(Some)
    }
}
