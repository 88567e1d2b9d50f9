//! `props.txt`: how the game's own sprites block, cover and break.

use super::fixtures::FENCE_PIECES;
use super::keys::Keys;
use super::problem::Report;
use super::sprites::{OWN_PREFIX, Sprites};
use super::text::{self, Section};
use super::value::{flag, number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PropRules {
    /// Rows of tiles at the top that figures walk through, if its card gives no depth.
    pub open: u32,
    /// Whether it stops shots.
    pub cover: bool,
    /// 0 for a prop that never breaks.
    pub hp: f32,
}

impl Default for PropRules {
    fn default() -> Self {
        Self { open: 0, cover: true, hp: 0.0 }
    }
}

impl PropRules {
    pub(super) fn read(keys: &mut Keys) -> Self {
        let usual = Self::default();
        Self {
            open: open_rows(keys).unwrap_or(usual.open),
            cover: keys.get("cover", flag).unwrap_or(usual.cover),
            hp: keys.get("hp", hit_points).unwrap_or(usual.hp),
        }
    }
}

pub(super) fn open_rows(keys: &mut Keys) -> Option<u32> {
    keys.capped("open", 0.0..=64.0).map(|rows| rows as u32)
}

pub(super) fn hit_points(text: &str) -> Result<f32, String> {
    number(0.0..=1000.0)(text)
}

#[derive(Clone, Debug, PartialEq)]
pub struct PropsFile {
    /// By lower-case name, with `fence` and `other`.
    pub listed: Vec<(String, PropRules)>,
}

impl PropsFile {
    pub(super) fn read(file: &[Section], sprites: &Sprites, report: &mut Report) -> Option<Self> {
        let mut listed = Vec::new();
        for (name, section) in text::by_id(text::headed(file, report), report) {
            let mut warnings = Vec::new();
            if name.to_uppercase().starts_with(OWN_PREFIX) {
                warnings.push("a player's prop takes these lines in its own card".into());
            } else if !["fence", "other"].contains(&&*name)
                && let Err(message) = sprites.find_or_skip(&name, &mut warnings)
            {
                warnings.push(message);
            }
            warnings.into_iter().for_each(|warning| report.warn(section.at(), warning));
            listed.push((name, PropRules::read(&mut Keys::new(section, report))));
        }
        let file = Self { listed };
        for name in ["fence", "other"].into_iter().filter(|name| file.rules(name).is_none()) {
            report.error(None, format!("the file needs a [{name}] section, even an empty one"));
        }
        report.is_clean().then_some(file)
    }

    fn rules(&self, name: &str) -> Option<PropRules> {
        self.listed.iter().find(|(id, _)| id.eq_ignore_ascii_case(name)).map(|&(_, rules)| rules)
    }

    /// Gives each of the game's sprites its rules.
    pub(super) fn apply(&self, sprites: &mut Sprites) {
        let built_in = sprites.entries().filter(|(_, it)| !it.name.starts_with(OWN_PREFIX));
        let settled = Vec::from_iter(built_in.filter_map(|(id, sprite)| {
            let is_fence = FENCE_PIECES.as_flattened().contains(&sprite.name.as_str());
            let group = if is_fence { "fence" } else { "other" };
            Some((id, self.rules(&sprite.name).or(self.rules(group))?))
        }));
        for (id, rules) in settled {
            sprites.set_rules(id, rules);
        }
    }
}
