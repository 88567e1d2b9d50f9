//! `farm.txt`: what a generated farm is made of.

use super::ground::Grounds;
use super::keys::Keys;
use super::problem::{Report, later};
use super::sprites::{SpriteId, Sprites};
use super::text::{self, Section};
use super::value::{first_word, whole};

const SPARSEST: u32 = 1_000_000;
/// Each is tried all over the farm before a night starts.
const MOST_SCATTERED: usize = 256;
const MOST_BUILDINGS: usize = 64;
const MOST_NEIGHBOURS: usize = 64;
/// Unless one has a building's keys.
const LATER_SECTIONS: [&str; 5] = ["fields", "road", "gas_station", "windmill", "graveyard"];

pub(super) fn is_building(section: &str) -> bool {
    !["farm", "scatter"].iter().chain(&LATER_SECTIONS).any(|it| it.eq_ignore_ascii_case(section))
}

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
    pub id: String,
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
        }
        for (id, section) in sections {
            match id.as_str() {
                "farm" => plan.read_land(grounds, &mut Keys::new(section, report)),
                "scatter" => plan.scatter = read_scatter(section, sprites, report),
                _ if LATER_SECTIONS.contains(&&*id) && !section.has("within") => {
                    report.warn(section.at(), later(&format!("[{id}]"), "does nothing here"));
                }
                _ if plan.buildings.len() == MOST_BUILDINGS => {
                    report.error(
                        section.at(),
                        format!("there are at most {MOST_BUILDINGS} buildings"),
                    );
                }
                _ => plan.buildings.push(Building::read(
                    id,
                    sprites,
                    &mut Keys::new(section, report),
                )),
            }
        }
        Some(plan)
    }

    fn read_land(&mut self, grounds: &Grounds, keys: &mut Keys) {
        keys.later("border corpse");
        let mut count = |key, most| {
            keys.insist_on(key);
            keys.count(key, 0..=most).unwrap_or(0)
        };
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
    if let Some(line) = section.lines.get(MOST_SCATTERED) {
        report.error(Some(&line.at), format!("[scatter] has at most {MOST_SCATTERED} lines"));
    }
    let lines = section.lines.iter().take(MOST_SCATTERED).filter_map(|line| {
        let (at, mut warnings) = (Some(&line.at), Vec::new());
        let sprite = report.check(at, sprites.find_if_loaded(&line.key, &mut warnings));
        let density = report.check(at, whole(1..=SPARSEST)(&line.value));
        warnings.into_iter().for_each(|warning| report.warn(at, warning));
        sprite?.zip(density)
    });
    lines.collect()
}

impl Building {
    fn read(id: String, sprites: &Sprites, keys: &mut Keys) -> Self {
        let choices = keys.each_with("sprites", |names, warnings| {
            let found = names.split_whitespace().map(|name| sprites.find_if_loaded(name, warnings));
            found.collect::<Result<Vec<_>, _>>()
        });
        if !keys.has("sprites") {
            keys.warn("sprites", format!("[{id}] has no `sprites` line, so nothing stands"));
        }
        let neighbours = keys.each_with("near", |text, it| Neighbour::read(text, sprites, it));
        if neighbours.len() > MOST_NEIGHBOURS {
            keys.error("near", format!("a building has at most {MOST_NEIGHBOURS} `near` lines"));
        }
        keys.insist_on("within");
        Self {
            id,
            sprites: choices.into_iter().flatten().flatten().collect(),
            within: keys.count("within", 1..=1000).unwrap_or(1),
            margin: keys.count("margin", 0..=64).unwrap_or(0),
            door: keys.count("door", 0..=64).unwrap_or(0),
            neighbours: neighbours.into_iter().flatten().collect(),
        }
    }
}

impl Neighbour {
    /// `None` for a player's prop that is not loaded.
    fn read(
        text: &str,
        sprites: &Sprites,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Self>, String> {
        let text = text.to_lowercase();
        let (name, rest) = first_word(&text);
        match (name, first_word(rest)) {
            ("windmill", ("", _)) => Ok(Some(Self::Windmill)),
            ("graveyard", ("", _)) => Ok(Some(Self::Graveyard)),
            (_, (tiles, from @ ("" | "door"))) => {
                let sprite = sprites.find_if_loaded(name, warnings)?;
                let within = whole(1..=1000)(tiles)?;
                Ok(sprite.map(|sprite| Self::Prop { sprite, within, by_door: from == "door" }))
            }
            (_, (_, extra)) => Err(format!("only `door` may follow the distance, not `{extra}`")),
        }
    }
}
