//! Trying mod packs before the start page keeps them.

use last_harvest::content::mods::{Archives, Standing, is_same_name, write};
use last_harvest::content::problem::Problem;
use last_harvest::content::{Content, Gauge, Role};
use wasm_bindgen::prelude::*;

use crate::{Files, thrown};

impl From<Files> for Archives {
    fn from(files: Files) -> Self {
        let mut archives = Self::default();
        files.0.into_iter().for_each(|(name, bytes)| archives.add(name, bytes));
        archives
    }
}

#[wasm_bindgen(js_name = isSamePack)]
pub fn is_same_pack(name: &str, other: &str) -> bool {
    is_same_name(name, other)
}

/// The files go by their paths.
#[wasm_bindgen(js_name = packOf)]
pub fn pack_of(id: &str, files: Files) -> Result<Vec<u8>, JsError> {
    write::archive(id, files.0).map_err(thrown)
}

/// The game, loaded with some packs.
#[wasm_bindgen]
pub struct Review(Content);

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(packs: Files) -> Result<Self, JsError> {
        let mods = Archives::from(packs).read(&[]);
        Content::with_mods(&mods, &Gauge::default()).map(Self).map_err(thrown)
    }

    /// Some of a pack's files may be left out though the pack is taken.
    pub fn takes(&self, name: &str) -> bool {
        let is_loaded =
            self.0.packs.iter().any(|it| it.name == name && it.standing == Standing::Loaded);
        let is_used = self.0.ledger.taken.iter().any(|it| it.origin.pack() == Some(name));
        is_loaded && (is_used || self.fault(name).is_none())
    }

    /// Why the pack, or the first of some of its files, is left out.
    pub fn fault(&self, name: &str) -> Option<String> {
        let problem = first_in(&self.0.ledger.left_out, name)?;
        let Some(role) = Role::of_name(&name.to_lowercase()) else { return Some(problem) };
        let place = if role.is_rules() {
            "a ZIP".into()
        } else {
            format!("a folder named {}, and zip that", role.folder())
        };
        Some(format!("{name} is a single {}, not a pack; put it in {place}", role.noun()))
    }

    /// With its author. None if a pack has no such map that the game takes.
    #[wasm_bindgen(js_name = titleOfMap)]
    pub fn title_of_map(&self, id: &str) -> Option<String> {
        let path = Role::Map.path_of(id);
        self.0.ledger.taken.iter().find(|it| it.origin.pack().is_some() && it.path == path)?;
        let map = &self.0.maps[self.0.maps.id(id)?];
        Some(if map.author.is_empty() {
            map.name.clone()
        } else {
            format!("{}, by {}", map.name, map.author)
        })
    }

    pub fn warning(&self, name: &str) -> Option<String> {
        first_in(&self.0.ledger.problems.warnings, name)
    }
}

fn first_in(problems: &[Problem], pack: &str) -> Option<String> {
    problems.iter().find(|problem| problem.is_in(Some(pack))).map(ToString::to_string)
}
