//! `effects.txt`: what shots, swings, blasts and pickups look like.

use super::files::Files;
use super::problem::Problems;
use super::sprites::{SpriteId, Sprites};
use super::table::{Id, Named, Table, derefs_to_table};
use super::text::{self, Keys};
use super::value::{self, array, capped, number};

pub type EffectId = Id<Effect>;

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub id: String,
    pub art: SpriteId,
    pub fps: f32,
    /// A swing's seconds.
    pub life: f32,
    /// How far out a swing sweeps, as a share of the weapon's range or area.
    pub reach: f32,
}

impl Named for Effect {
    const NOUN: &str = "effect";

    fn key(&self) -> &str {
        &self.id
    }
}

/// Particle colours: red, green and blue from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colours {
    pub blood: [f32; 3],
    pub dark_blood: [f32; 3],
    pub dirt: [f32; 3],
    pub spark: [f32; 3],
    pub ember: [f32; 3],
    pub gold: [f32; 3],
    pub firefly: [f32; 3],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effects {
    table: Table<Effect>,
    pub colours: Colours,
}

derefs_to_table!(Effects, Effect);

impl Effects {
    /// A pack's sections replace the game's one by one, so every stock effect is always there.
    pub(super) fn load(files: &Files, sprites: &Sprites, problems: &mut Problems) -> Self {
        let mut effects = Self::default();
        let mut report = problems.about("effects.txt");
        for bytes in files.versions("effects.txt") {
            let file = text::parse(bytes, &mut report);
            for (id, section) in text::by_id(text::headed(&file, &mut report), &mut report) {
                let mut keys = Keys::new(section, &mut report);
                if id == "colors" {
                    effects.colours.lay(&mut keys);
                } else if let Some(effect) = Effect::read(id, sprites, &mut keys) {
                    effects.table.put(effect);
                }
            }
        }
        effects
    }
}

impl Effect {
    fn read(id: String, sprites: &Sprites, keys: &mut Keys) -> Option<Self> {
        let fps = keys.get("fps", capped(120.0)).unwrap_or(10.0).max(0.01);
        let life = keys.get("life", capped(60.0)).unwrap_or(0.2).max(0.01);
        let reach = keys.get("reach", capped(10.0)).unwrap_or(1.0).max(0.01);
        let art = sprites.find(&keys.require("art", value::text)?);
        let art = art.map_err(|message| keys.warn("art", message)).ok()?;
        Some(Self { id, art, fps, life, reach })
    }
}

impl Colours {
    fn lay(&mut self, keys: &mut Keys) {
        for (key, colour) in [
            ("blood", &mut self.blood),
            ("dark_blood", &mut self.dark_blood),
            ("dirt", &mut self.dirt),
            ("spark", &mut self.spark),
            ("ember", &mut self.ember),
            ("gold", &mut self.gold),
            ("firefly", &mut self.firefly),
        ] {
            *colour = keys.get(key, array(number(0.0..=1.0))).unwrap_or(*colour);
        }
    }
}
