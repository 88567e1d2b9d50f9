//! The save and the stored night, on their way to and from the browser's storage.

use last_harvest::app::save::{self, Import, Save};
use last_harvest::content::mods::is_same_name;
use last_harvest_platform::Mirror;
use wasm_bindgen::prelude::*;

use crate::{Files, thrown};

#[wasm_bindgen]
pub struct Home(pub(crate) Mirror);

#[wasm_bindgen(getter_with_clone)]
pub struct Change {
    pub name: String,
    /// None if it was removed.
    pub bytes: Option<Vec<u8>>,
}

#[wasm_bindgen]
impl Home {
    /// With what the browser has kept.
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files) -> Self {
        let mirror = Mirror::default();
        files.0.into_iter().for_each(|(name, bytes)| mirror.load(&name, bytes));
        Self(mirror)
    }

    #[wasm_bindgen(js_name = yieldToAnotherTab)]
    pub fn yield_to_another_tab(&self) {
        self.0.yield_to_rival();
    }

    #[wasm_bindgen(js_name = takeChange)]
    pub fn take_change(&self) -> Option<Change> {
        let change = self.0.take_change()?;
        // Only a picture's name is needed again, to number the next.
        if change.name.ends_with(".png") {
            self.0.load(&change.name, Vec::new());
        }
        Some(Change { name: change.name, bytes: change.bytes })
    }

    /// None if there is no save.
    pub fn summary(&self) -> Option<String> {
        Some(Save::peek_in(&self.0)).filter(|save| *save != Save::default()).map(|it| it.summary())
    }

    /// Whether the game's Mods page has turned it off.
    #[wasm_bindgen(js_name = isPackOff)]
    pub fn is_pack_off(&self, name: &str) -> bool {
        Save::peek_in(&self.0).settings.packs_off.iter().any(|off| is_same_name(off, name))
    }

    /// A ZIP archive, unless there is no save.
    pub fn export(&self) -> Result<Option<Vec<u8>>, JsError> {
        save::export(&self.0).map_err(thrown)
    }

    pub fn import(&mut self, incoming: Incoming) -> Result<(), JsError> {
        incoming.0.install(&mut self.0).map_err(thrown)
    }
}

/// A save that may be imported.
#[wasm_bindgen]
pub struct Incoming(Import);

#[wasm_bindgen]
impl Incoming {
    #[wasm_bindgen(constructor)]
    pub fn new(files: Files) -> Result<Self, JsError> {
        Import::read(files.0).map(Self).map_err(|why| JsError::new(&why))
    }

    pub fn summary(&self) -> String {
        self.0.save.summary()
    }
}
