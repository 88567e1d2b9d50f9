//! The game's files, read into checked values. This crate offers no stable API.
//!
//! [`Files`] holds the bytes, [`text`], [`keys`] and [`value`] read the line grammar that every file
//! shares, and each format has a module of its own. [`mods`] brings the player's files. [`Content`]
//! is the result, and [`check`] gives an account of it to a maker.
#![doc(hidden)]

pub mod belt;
pub mod card;
pub mod chapter;
pub mod check;
pub mod effects;
pub mod enemies;
pub mod farm;
pub mod figure;
pub mod files;
pub mod fixtures;
mod font;
pub mod gauge;
pub mod ground;
mod intake;
pub mod keys;
mod layers;
pub mod look;
pub mod map;
pub mod mods;
pub mod outline;
pub mod picture;
pub mod pictures;
pub mod players;
pub mod powerups;
#[cfg(feature = "editor")]
mod preview;
pub mod problem;
pub mod prop_card;
pub mod props;
pub mod role;
pub mod rules;
pub mod samples;
mod scenery;
pub mod sounds;
pub mod sprite;
pub mod sprites;
pub mod stats;
pub mod story;
pub mod table;
pub mod text;
pub mod theme;
pub mod tuning;
pub mod value;
mod weight;

#[cfg(test)]
mod card_tests;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use bytes::Bytes;

pub use effects::{Effect, EffectId, Effects};
pub use enemies::{Enemies, Enemy, EnemyId};
pub use files::Files;
pub use gauge::Gauge;
pub use intake::{Ledger, Taken};
pub use look::Look;
pub use map::{Map, MapId};
pub use players::{PlayerCard, PlayerId};
pub use powerups::{Powerup, PowerupId, Powerups};
pub use problem::{Problem, Problems};
pub use role::Role;
pub use sounds::Sounds;
pub use sprites::{SpriteId, Sprites};
pub use tuning::{Difficulty, Tuning};

use chapter::Chapter;
use farm::FarmPlan;
use files::{File, Origin};
use fixtures::Fixtures;
use gauge::Stage;
use ground::Grounds;
use intake::Intake;
use mods::Listed;
use pictures::Pictures;
use props::PropsFile;
use rules::Rules;
use sounds::Cues;
use story::Story;
use table::Table;
use theme::Theme;

/// Everything that the game's files say.
#[derive(Clone, Debug)]
pub struct Content {
    pub sprites: Sprites,
    pub tuning: Tuning,
    pub props: PropsFile,
    pub grounds: Grounds,
    pub farm: FarmPlan,
    pub fixtures: Fixtures,
    pub effects: Effects,
    pub powerups: Powerups,
    pub enemies: Enemies,
    /// The farmer comes first.
    pub players: Table<PlayerCard>,
    pub maps: Table<Map>,
    pub pictures: Pictures,
    pub story: Story,
    /// Their files, which are read only when one is laid on top.
    pub chapters: Vec<Chapter>,
    /// The default comes first.
    pub themes: Table<Theme>,
    /// The `PROP_` sprites, by name.
    pub own_props: Vec<SpriteId>,
    /// Those that the player's files bring. The game synthesises its own.
    pub sounds: Sounds,
    /// TrueType or OpenType files: any of the player's, and then the game's own.
    pub fonts: Vec<Bytes>,
    /// Every pack that was found, in the order of laying.
    pub packs: Vec<Listed>,
    pub ledger: Ledger,
}

/// The sprites, which come first, because the data files name them.
struct Gallery {
    sprites: Sprites,
    own_props: Vec<SpriteId>,
    ledger: Ledger,
}

impl Gallery {
    fn load(files: &Files, gauge: &Gauge) -> Self {
        gauge.begin(Stage::LoadingCards, files.stacks().count());
        let (mut sprites, mut own_props) = (Sprites::default(), Vec::new());
        let mut intake = Intake::new(files, gauge);
        intake.take(Role::Sprite, |file, report| {
            let own =
                files.versions(&[file.key()]).into_iter().find(|it| it.origin == Origin::Game);
            sprites.add_built_in(file, own, report).map(|_| file.stem())
        });
        intake.take(Role::Prop, |file, report| {
            let id = sprites.add_own(&file.bytes, report)?;
            own_props.push(id);
            Some(sprites[id].name[sprites::OWN_PREFIX.len()..].to_lowercase())
        });
        own_props.sort_by_key(|&id| &sprites[id].name);
        Self { sprites, own_props, ledger: intake.ledger }
    }
}

impl Content {
    /// The game as shipped.
    pub fn base() -> Result<Self, Problems> {
        Self::load(&Files::base())
    }

    /// Fails if a data file has a mistake.
    pub fn load(files: &Files) -> Result<Self, Problems> {
        let gauge = &Gauge::default();
        Self::around(Gallery::load(files, gauge), files, gauge)
    }

    fn around(gallery: Gallery, files: &Files, gauge: &Gauge) -> Result<Self, Problems> {
        let Gallery { mut sprites, own_props, ledger } = gallery;
        let mut problems = Problems::default();
        let rules = Rules::read(files, &sprites, &mut problems);
        let named =
            Fixtures::find(&sprites).and_then(|it| Ok((it, Look::find(&sprites, "PLAYER")?)));
        let named = problems.about("sprites").check(None, named);
        let (Some(rules), Some((fixtures, farmer))) = (rules, named) else { return Err(problems) };
        let Rules { tuning, props, grounds, farm, effects, powerups, enemies } = rules;
        props.apply(&mut sprites);
        let mut players = Table::default();
        players.put(PlayerCard::farmer(farmer, &sprites));
        let own_fonts =
            files.with_role(Role::Font).into_iter().filter(|it| it.origin == Origin::Game);
        let mut content = Self {
            sprites,
            tuning,
            props,
            grounds,
            farm,
            fixtures,
            effects,
            powerups,
            enemies,
            players,
            maps: Table::default(),
            pictures: Pictures::default(),
            story: Story::default(),
            chapters: Vec::new(),
            themes: Table::default(),
            own_props,
            sounds: Sounds::default(),
            fonts: own_fonts.map(|file| file.bytes.clone()).collect(),
            packs: Vec::new(),
            ledger,
        };
        content.ledger.note(problems);
        let mut intake = Intake::new(files, gauge);
        [Role::Data, Role::Patch].into_iter().for_each(|role| intake.list(role));
        content.ledger.append(intake.ledger);
        content.take_in(files, gauge);
        content.take_story(files, gauge);
        content.take_themes(files, gauge);
        content.chapters = Chapter::all(files, &mut content.ledger);
        Ok(content)
    }

    /// Adds the sounds, the font and the figures' cards.
    pub fn take_in(&mut self, files: &Files, gauge: &Gauge) {
        let (mut intake, cues) = (Intake::new(files, gauge), &Cues::of(files));
        intake.take(Role::Sound, |file, report| self.sounds.add_file(file, report));
        intake.take(Role::Music, |file, report| self.sounds.add_tune(file, report));
        intake.take_one(Role::Font, |file, report| {
            report.check(None, font::check(&file.bytes))?;
            self.fonts.insert(0, file.bytes.clone());
            Some(())
        });
        let mut holders = Holders::default();
        intake.take(Role::Enemy, |file, report| {
            let id = self.add_enemy(&file.bytes, cues, report)?;
            if let Some(other) = holders.of(&id) {
                report.warn(None, format!("clash: its [{id}] replaces that of {other}"));
            }
            Some(holders.add(id, file))
        });
        let mut holders = Holders::default();
        intake.take(Role::Player, |file, report| {
            let holder = |id: &str| holders.of(id).cloned();
            let card =
                PlayerCard::read(&file.bytes, holder, &self.powerups, &mut self.sprites, report)?;
            let id = holders.add(card.id.clone(), file);
            self.players.put(card);
            Some(id)
        });
        self.ledger.append(intake.ledger);
        self.warn_of_unplayed_sounds();
    }
}

/// Which mod's card has each id. Any card may replace one of the game's own.
#[derive(Default)]
struct Holders(BTreeMap<String, String>);

impl Holders {
    fn of(&self, id: &str) -> Option<&String> {
        self.0.get(id)
    }

    fn add(&mut self, id: String, file: &File) -> String {
        if !file.origin.is_base() {
            self.0.insert(id.clone(), file.mention());
        }
        id
    }
}
