//! `effects.txt`: what shots, swings, blasts and pickups look like.

use super::files::Files;
use super::keys::Keys;
use super::layers;
use super::problem::{Problems, Report, later};
use super::sprites::{SpriteId, Sprites};
use super::table::{Id, Named, Table, derefs_to_table};
use super::text::{self, Section};
use super::value::{self, array, number};

/// Keys of later versions of the original. An effect with any of the first kind needs no `art`.
const SHOT_STYLE: &str = "color length size sparks impact core tracer spark smoke flare";
const FADING: &str = "alpha fade_in fade_out";

pub(super) fn is_shot_style(section: &Section) -> bool {
    !section.has("art") && SHOT_STYLE.split(' ').any(|key| section.has(key))
}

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
    /// The game's own, which are always there, since its code names them.
    pub(super) fn stock(files: &Files, sprites: &Sprites) -> Self {
        let mut unheeded = Problems::default();
        let report = &mut unheeded.about("");
        let file =
            layers::foundation(files, "effects").and_then(|it| text::parse(&it.bytes, report));
        file.map_or_else(Self::default, |file| Self::default().with(&file, sprites, report))
    }

    pub(super) fn with(mut self, file: &[Section], sprites: &Sprites, report: &mut Report) -> Self {
        for (id, section) in text::by_id(text::headed(file, report), report) {
            let mut keys = Keys::new(section, report);
            if id == "colors" {
                self.colours.lay(&mut keys);
                continue;
            }
            let stock_art = self.id(&id).map(|stock| self[stock].art);
            if let Some(effect) = Effect::read(id, stock_art, sprites, &mut keys) {
                self.table.put(effect);
            }
        }
        self
    }
}

impl Effect {
    fn read(
        id: String,
        stock_art: Option<SpriteId>,
        sprites: &Sprites,
        keys: &mut Keys,
    ) -> Option<Self> {
        keys.later(SHOT_STYLE);
        keys.later(FADING);
        let fps = keys.capped("fps", 0.01..=120.0).unwrap_or(10.0);
        let life = keys.capped("life", 0.01..=60.0).unwrap_or(0.2);
        let reach = keys.capped("reach", 0.01..=10.0).unwrap_or(1.0);
        let outcome = if stock_art.is_some() { "keeps its usual art" } else { "is left out" };
        if is_shot_style(keys.section) {
            keys.warn("art", later("an effect with no `art`", outcome));
        } else {
            keys.insist_on("art");
        }
        let art = keys.get_with("art", |name, warnings| {
            let art = sprites.find(&value::text(name)?);
            Ok(art.map_err(|why| warnings.push(format!("{why} (the effect {outcome})"))).ok())
        });
        Some(Self { id, art: art.flatten().or(stock_art)?, fps, life, reach })
    }
}

impl Colours {
    pub fn each_mut(&mut self) -> [(&'static str, &mut [f32; 3]); 7] {
        [
            ("blood", &mut self.blood),
            ("dark_blood", &mut self.dark_blood),
            ("dirt", &mut self.dirt),
            ("spark", &mut self.spark),
            ("ember", &mut self.ember),
            ("gold", &mut self.gold),
            ("firefly", &mut self.firefly),
        ]
    }

    fn lay(&mut self, keys: &mut Keys) {
        for (key, colour) in self.each_mut() {
            *colour = keys.get(key, array(number(0.0..=1.0))).unwrap_or(*colour);
        }
    }
}
