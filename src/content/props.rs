//! `props.txt`: how the game's own sprites block, cover and break.

use super::fixtures::FENCE_PIECES;
use super::problem::Report;
use super::sprites::Sprites;
use super::text::{self, Keys, Section};
use super::value::{capped, flag, number};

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
            open: keys.get("open", open_rows).unwrap_or(usual.open),
            cover: keys.get("cover", flag).unwrap_or(usual.cover),
            hp: keys.get("hp", hit_points).unwrap_or(usual.hp),
        }
    }
}

pub(super) fn open_rows(text: &str) -> Result<u32, String> {
    capped(64.0)(text).map(|rows| rows as u32)
}

pub(super) fn hit_points(text: &str) -> Result<f32, String> {
    number(0.0..=1000.0)(text)
}

/// Gives every sprite loaded so far its rules from the file.
pub(super) fn apply(file: &[Section], sprites: &mut Sprites, report: &mut Report) -> Option<()> {
    let mut listed = Vec::new();
    for (name, section) in text::by_id(text::headed(file, report), report) {
        if name != "fence"
            && name != "other"
            && let Err(message) = sprites.find(&name)
        {
            report.warn(section.line, message);
        }
        listed.push((name, PropRules::read(&mut Keys::new(section, report))));
    }
    let rules_for = |name: &str| {
        listed.iter().find(|(id, _)| id.eq_ignore_ascii_case(name)).map(|&(_, rules)| rules)
    };
    let [fence, other] = ["fence", "other"].map(|name| {
        report.check(None, rules_for(name).ok_or(format!("the file needs a [{name}] section")))
    });
    let (fence, other) = (fence?, other?);
    let settled: Vec<_> = sprites
        .entries()
        .map(|(id, sprite)| {
            let is_fence = FENCE_PIECES.as_flattened().contains(&sprite.name.as_str());
            (id, rules_for(&sprite.name).unwrap_or(if is_fence { fence } else { other }))
        })
        .collect();
    for (id, rules) in settled {
        sprites.set_rules(id, rules);
    }
    Some(())
}
