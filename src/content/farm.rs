//! `farm.txt`: what a generated farm is made of.

use super::ground::Grounds;
use super::problem::Report;
use super::sprites::{SpriteId, Sprites};
use super::text::{self, Keys, Section};
use super::value::{first_word, list, whole};

const SPARSEST: u32 = 1_000_000;

/// A density `N` means one for each `N` tiles of the map, and 0 means none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FarmPlan {
    pub tufts: u32,
    pub grass: u32,
    pub corpses: u32,
    pub fields: u32,
    /// Up to one less than this many fields are added.
    pub more_fields: u32,
    pub ground: u8,
    pub tufted: u8,
    pub patch: u8,
    /// Sprites and their densities.
    pub scatter: Vec<(SpriteId, u32)>,
    /// The first that stands is home.
    pub buildings: Vec<Building>,
}

/// Distances are in tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Building {
    pub sprites: Vec<SpriteId>,
    pub within: u32,
    pub margin: u32,
    pub door: u32,
    pub neighbours: Vec<Neighbour>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Neighbour {
    Prop { sprite: SpriteId, within: u32, by_door: bool },
    Windmill,
    Graveyard,
}

impl FarmPlan {
    pub(super) fn read(
        file: &[Section],
        sprites: &Sprites,
        grounds: &Grounds,
        report: &mut Report,
    ) -> Option<Self> {
        let mut plan = Self::default();
        let sections = text::by_id(text::headed(file, report), report);
        if !sections.iter().any(|(id, _)| id == "farm") {
            report.error(None, "the file needs a [farm] section");
            return None;
        }
        for (id, section) in sections {
            match id.as_str() {
                "farm" => plan.read_land(grounds, &mut Keys::new(section, report)),
                "scatter" => plan.scatter = read_scatter(section, sprites, report),
                _ => plan.buildings.push(Building::read(sprites, &mut Keys::new(section, report))),
            }
        }
        Some(plan)
    }

    fn read_land(&mut self, grounds: &Grounds, keys: &mut Keys) {
        let mut count = |key, most| keys.require(key, whole(0..=most)).unwrap_or(0);
        self.tufts = count("tufts", SPARSEST);
        self.grass = count("grass", SPARSEST);
        self.corpses = count("corpses", SPARSEST);
        self.fields = count("fields", 100);
        self.more_fields = count("more_fields", 100);
        let mut code = |key, usual| {
            let written = keys.get(key, |text| grounds.find(text));
            written.unwrap_or_else(|| grounds.get(usual).unwrap_or(&grounds.all()[0]).code)
        };
        self.ground = code("ground", b'.');
        self.tufted = code("tufted", b',');
        self.patch = code("patch", b'g');
    }
}

fn read_scatter(section: &Section, sprites: &Sprites, report: &mut Report) -> Vec<(SpriteId, u32)> {
    let lines = section.lines.iter().filter_map(|line| {
        let sprite = report.check(Some(line.number), sprites.find_if_loaded(&line.key));
        let density = report.check(Some(line.number), whole(1..=SPARSEST)(&line.value));
        sprite?.zip(density)
    });
    lines.collect()
}

impl Building {
    fn read(sprites: &Sprites, keys: &mut Keys) -> Self {
        let choices = keys.each("sprites", list(|name| sprites.find_if_loaded(name)));
        let neighbours = keys.each("near", |text| Neighbour::read(text, sprites));
        Self {
            sprites: choices.into_iter().flatten().flatten().collect(),
            within: keys.require("within", whole(1..=1000)).unwrap_or(1),
            margin: keys.get("margin", whole(0..=64)).unwrap_or(0),
            door: keys.get("door", whole(0..=64)).unwrap_or(0),
            neighbours: neighbours.into_iter().flatten().collect(),
        }
    }
}

impl Neighbour {
    /// `None` for a player's prop that is not loaded.
    fn read(text: &str, sprites: &Sprites) -> Result<Option<Self>, String> {
        let text = text.to_lowercase();
        let (name, rest) = first_word(&text);
        match (name, first_word(rest)) {
            ("windmill", ("", _)) => Ok(Some(Self::Windmill)),
            ("graveyard", ("", _)) => Ok(Some(Self::Graveyard)),
            (_, (tiles, from @ ("" | "door"))) => {
                let (sprite, within) = (sprites.find_if_loaded(name)?, whole(1..=1000)(tiles)?);
                Ok(sprite.map(|sprite| Self::Prop { sprite, within, by_door: from == "door" }))
            }
            (_, (_, extra)) => Err(format!("only `door` may follow the distance, not `{extra}`")),
        }
    }
}
