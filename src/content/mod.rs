//! The game's files, read into checked values.
//!
//! [`Files`] holds the bytes, [`text`] and [`value`] read the line grammar that every file shares,
//! and each format has a module of its own. [`mods`] brings the player's files. [`Content`] is the
//! result.

pub mod belt;
pub mod card;
pub mod effects;
pub mod enemies;
pub mod farm;
mod figure;
pub mod files;
pub mod fixtures;
pub mod ground;
pub mod look;
pub mod map;
pub mod mods;
pub mod outline;
pub mod picture;
pub mod players;
pub mod powerups;
pub mod problem;
pub mod prop_card;
pub mod props;
mod shelf;
pub mod sprite;
pub mod sprites;
pub mod stats;
pub mod table;
pub mod text;
pub mod tuning;
pub mod value;

#[cfg(test)]
mod card_tests;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;

pub use effects::{Effect, EffectId, Effects};
pub use enemies::{Enemies, Enemy, EnemyId};
pub use files::Files;
pub use look::Look;
pub use map::{Map, MapId};
pub use players::{PlayerCard, PlayerId};
pub use powerups::{Powerup, PowerupId, Powerups};
pub use problem::{Problem, Problems};
pub use sprites::{SpriteId, Sprites};
pub use tuning::{Difficulty, Tuning};

use farm::FarmPlan;
use files::Origin;
use fixtures::Fixtures;
use ground::Grounds;
use problem::Report;
use shelf::Intake;
use table::Table;
use text::Section;

const FONT: &str = "fonts/Jersey15-Regular.ttf";

/// Everything that the game's files say.
#[derive(Clone, Debug)]
pub struct Content {
    pub sprites: Sprites,
    pub tuning: Tuning,
    pub grounds: Grounds,
    pub farm: FarmPlan,
    pub fixtures: Fixtures,
    pub effects: Effects,
    pub powerups: Powerups,
    pub enemies: Enemies,
    /// The farmer comes first.
    pub players: Table<PlayerCard>,
    pub maps: Table<Map>,
    /// The `PROP_` sprites, by name.
    pub own_props: Vec<SpriteId>,
    pub loaded: Loaded,
    /// Each card, prop, map or pack that could not be used, with its first mistake.
    pub left_out: Vec<Problem>,
    /// A TrueType or OpenType file.
    pub font: Vec<u8>,
    /// What was odd in the files, but not enough to refuse them.
    pub warnings: Vec<Problem>,
}

/// How many of each kind came from the player's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loaded {
    pub enemies: usize,
    pub players: usize,
    pub props: usize,
    pub maps: usize,
    pub packs: usize,
}

impl Content {
    /// The game as shipped.
    pub fn base() -> Result<Self, Problems> {
        Self::load(&Files::base())
    }

    pub fn load(files: &Files) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let mut intake = Intake::new(files);
        let content = Self::read(files, &mut intake, &mut problems);
        let Some(mut content) = content.filter(|_| problems.errors.is_empty()) else {
            return Err(problems);
        };
        content.add_cards_and_maps(&mut intake);
        problems.warnings.append(&mut intake.warnings);
        Ok(Self { warnings: problems.warnings, left_out: intake.left_out, ..content })
    }

    fn add_cards_and_maps(&mut self, intake: &mut Intake) {
        self.loaded.enemies = intake.take(shelf::ENEMIES, |_, file, report| {
            self.enemies.add_card(&file.bytes, &mut self.sprites, report)
        });
        // A player's card may replace one of the game's own, but not another of theirs.
        let mut taken = Vec::new();
        self.loaded.players = intake.take(shelf::PLAYERS, |_, file, report| {
            let is_taken = |id: &str| taken.iter().any(|taken| taken == id);
            let card =
                PlayerCard::read(&file.bytes, is_taken, &self.powerups, &mut self.sprites, report)?;
            taken.extend((file.origin != Origin::Game).then(|| card.id.clone()));
            self.players.put(card);
            Some(())
        });
        self.loaded.maps = intake.take(shelf::MAPS, |id, file, report| {
            let map = Map::read(id, &file.bytes, self, report)?;
            self.maps.put(map);
            Some(())
        });
    }

    /// Reads on past a bad file where it can, so that one attempt shows most mistakes.
    fn read(files: &Files, intake: &mut Intake, problems: &mut Problems) -> Option<Self> {
        let mut sprites = Sprites::load(files, problems);
        let tuning = Tuning::load(files, problems);
        read_file(files, "props.txt", problems, |file, report| {
            props::apply(file, &mut sprites, report)
        });
        // After `props.txt`, which is not about them, and before the files that may name them.
        let mut own_props = Vec::new();
        let props = intake.take(shelf::PROPS, |_, file, report| {
            sprites.add_own(&file.bytes, report).map(|id| own_props.push(id))
        });
        own_props.sort_by_key(|&id| &sprites[id].name);
        let grounds = read_file(files, "ground.txt", problems, |file, report| {
            Grounds::read(file, &sprites, report)
        });
        let farm = read_file(files, "farm.txt", problems, |file, report| {
            FarmPlan::read(file, &sprites, grounds.as_ref()?, report)
        });
        let enemies = read_file(files, "enemies.txt", problems, |file, report| {
            Enemies::read(file, &sprites, report)
        });
        let effects = Effects::load(files, &sprites, problems);
        let powerups = read_file(files, "powerups.txt", problems, |file, report| {
            Powerups::read(file, &sprites, &effects, report)
        });
        let mut report = problems.about("sprites");
        let fixtures = report.check(None, Fixtures::find(&sprites));
        let farmer = report.check(None, Look::find(&sprites, "PLAYER"));
        let font =
            problems.about(FONT).check(None, files.get(FONT).ok_or("the file is missing".into()));
        let mut players = Table::default();
        players.put(PlayerCard::farmer(farmer?, &sprites));
        Some(Self {
            font: font?.to_vec(),
            tuning,
            grounds: grounds?,
            farm: farm?,
            fixtures: fixtures?,
            effects,
            powerups: powerups?,
            enemies: enemies?,
            players,
            maps: Table::default(),
            own_props,
            loaded: Loaded { props, ..Loaded::default() },
            left_out: Vec::new(),
            sprites,
            warnings: Vec::new(),
        })
    }
}

/// Reads a file that a pack replaces whole.
fn read_file<T>(
    files: &Files,
    path: &str,
    problems: &mut Problems,
    read: impl FnOnce(&[Section], &mut Report) -> Option<T>,
) -> Option<T> {
    let mut report = problems.about(path);
    let bytes = report.check(None, files.get(path).ok_or("the file is missing".into()))?;
    read(&text::parse(bytes, &mut report), &mut report)
}
