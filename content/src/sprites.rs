//! Every loaded sprite, and what each does when it is placed on a farm.

use super::card::Card;
use super::files::File;
use super::ground::PATH_FRAMES;
use super::problem::{Report, later};
use super::prop_card::PropCard;
use super::props::PropRules;
use super::role::Role;
use super::sprite::{Sprite, Stand};
use super::table::{Id, Named, Table, derefs_to_table};

/// What the names of a player's props start with.
pub const OWN_PREFIX: &str = "PROP_";
const MOST_SPRITES: usize = 16_384;
/// In bytes, by [`Sprite::weight`].
const ROOM: usize = 320 << 20;
pub(super) const NO_ROOM: &str = "there is no room for it in the 320 MiB that all art may take; \
    make it smaller or plainer, or remove other cards";
/// Those that later versions of the original have.
const LATER: &str = "TRUCK_DRIVER ZOMBIE_HEART GROUND_CRACK QUICK_MARK MAUL_SMASH DOG_ATTACK DRONE \
    DYNAMITE WIRE_COIL SHOT_TRACER SHOT_PELLET SHOT_ROUND SHOT_SPARK SHOT_SMOKE SHOT_FLARE POP STAKE \
    ICON_MAUL ICON_DRONE ICON_STUMP_CHARGE ICON_WIRE_COIL ICON_NAIL_GUN ICON_GRAIN_SHOVEL \
    ICON_KEROSENE ICON_JUMPER_CABLES ICON_VARMINT_RIFLE";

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
    /// Of all that were ever added.
    weight: usize,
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

impl Sprites {
    /// Adds one of the game's sprites from its own file, or from a file that replaces that.
    pub(super) fn add_built_in(
        &mut self,
        file: &File,
        own: Option<&File>,
        report: &mut Report,
    ) -> Option<SpriteId> {
        let name = file.stem().to_uppercase();
        let missing = || format!("the game has no sprite {name}; a new one goes in `props`");
        let own = report.check(None, own.ok_or_else(missing))?;
        let mut card = report.check(None, Card::read(&file.bytes, Role::Sprite))?;
        let is_own = std::ptr::eq(file, own);
        if card.role().is_none() && !is_own {
            inherit_text(&mut card, own, report);
        }
        let mut prop = PropCard::cut(&card, if is_own { usize::MAX } else { self.room() }, report)?;
        if prop.sprite.name != name {
            let message = format!("its text should start with [{}], as its name does", file.stem());
            report.warn(None, message);
            prop.rename(&name);
        }
        if name == "PATH" && prop.sprite.frames.len() < PATH_FRAMES {
            report.error(None, format!("a path's art needs {PATH_FRAMES} frames"));
        }
        report.is_clean().then(|| self.add(prop))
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
        let card = report.check(None, Card::read(bytes, Role::Prop))?;
        let mut prop = PropCard::cut(&card, self.room(), report)?;
        prop.rename(&format!("{OWN_PREFIX}{}", prop.sprite.name));
        if self.id(&prop.sprite.name).is_some() {
            let name = &prop.sprite.name;
            report.error(None, format!("another prop is already {name}; change this one's [id]"));
        }
        report.is_clean().then(|| self.add(prop))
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
        let has_room = new.into_iter().map(Sprite::weight).sum::<usize>() <= self.room();
        has_room.then_some(()).ok_or(NO_ROOM.into())
    }

    fn room(&self) -> usize {
        if self.len() < MOST_SPRITES { ROOM.saturating_sub(self.weight) } else { 0 }
    }

    /// About how many bytes they take, once they can be drawn.
    pub fn weight(&self) -> usize {
        self.weight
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
        self.weight += sprite.weight();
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

    /// As the table's, but it knows the sprites of later versions of the original.
    pub fn find(&self, name: &str) -> Result<SpriteId, String> {
        match self.table.find(name) {
            Err(_) if is_later(name) => Err(later(&name.to_uppercase(), "is not here")),
            found => found,
        }
    }

    /// As `find`, but a sprite of a later version of the original only warns, and is left out.
    pub(super) fn find_or_skip(
        &self,
        name: &str,
        warnings: &mut Vec<String>,
    ) -> Result<Option<SpriteId>, String> {
        if is_later(name) {
            warnings.push(later(&name.to_uppercase(), "is left out"));
            return Ok(None);
        }
        self.find(name).map(Some)
    }

    /// The same, and so does a player's prop that is not loaded.
    pub(super) fn find_if_loaded(
        &self,
        name: &str,
        warnings: &mut Vec<String>,
    ) -> Result<Option<SpriteId>, String> {
        let name = name.to_uppercase();
        if name.starts_with(OWN_PREFIX) && self.id(&name).is_none() {
            warnings.push(format!("{name} is not loaded, so it is left out"));
            return Ok(None);
        }
        self.find_or_skip(&name, warnings)
    }
}

fn is_later(name: &str) -> bool {
    LATER.split_whitespace().any(|known| known.eq_ignore_ascii_case(name))
}

/// Repainting a sprite in an image editor is apt to strip its text, which still fits the same sheet.
fn inherit_text(card: &mut Card, own: &File, report: &mut Report) {
    let size = |card: &Card| (card.sheet.width(), card.sheet.height());
    if let Some(own) = Card::read(&own.bytes, Role::Sprite).ok().filter(|it| size(it) == size(card))
    {
        card.chunks = own.chunks;
        let cause = "the PNG has no text, which many image editors strip";
        report.warn(None, format!("{cause}, so that of the game's own sprite is used"));
    }
}
