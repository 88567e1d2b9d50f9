//! What the pages in `site` call. They own the loop, the canvas, the speaker and the storage.
#![cfg(target_family = "wasm")]

mod canvas;
mod game;
mod home;
mod packs;
mod trials;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_log::init_with_level(log::Level::Info).ok();
    std::panic::set_hook(Box::new(|panic| log::error!("{panic}")));
}

/// Files that the player has chosen, or that the browser kept, with their names.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(Vec<(String, Vec<u8>)>);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.push((name, bytes));
    }
}

fn thrown(error: impl Into<anyhow::Error>) -> JsError {
    JsError::new(&format!("{:#}", error.into()))
}
