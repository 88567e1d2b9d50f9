//! Changes to a weapon's section of `powerups.txt`.

use super::text::{Text, name_for, plain};
use crate::content::value::finite;

/// Each stat, how far a step moves it, and what it means.
pub const STATS: [(&str, f32, &str); 11] = [
    ("cooldown", 0.05, "Seconds between attacks"),
    ("damage", 1.0, "Of a hit, or of a second in fire or tacks"),
    ("count", 1.0, "Shots, throws or animals"),
    ("range", 5.0, "In pixels, 16 to a tile"),
    ("area", 1.0, "The radius of a swing, patch or blast, in pixels"),
    ("pierce", 1.0, "More zombies to a bullet"),
    ("speed", 10.0, "Pixels a second"),
    ("duration", 0.1, "Seconds that a patch, burn or slowing lasts"),
    ("spread", 1.0, "Degrees across"),
    ("knockback", 5.0, "Pixels a second, divided by a zombie's weight"),
    ("slow", 0.05, "The share of its speed that a zombie loses"),
];

/// `values` has the stat at every level. The others stay as they were written.
pub fn set_level(text: &mut Text, id: &str, stat: &str, values: &[f32], level: usize, value: f32) {
    let written = Vec::from_iter(text.get(id, stat).unwrap_or_default().split_whitespace());
    let word = |(index, old): (usize, &f32)| match written.get(index) {
        _ if index == level => plain(value.max(0.0)),
        Some(word) => (*word).into(),
        None => plain(*old),
    };
    let mut words = Vec::from_iter(values.iter().enumerate().map(word));
    words.extend(written.iter().skip(words.len()).map(|word| (*word).into()));
    // The last value repeats by itself.
    while let [.., before, last] = &words[..]
        && words.len() > written.len()
        && finite(before) == finite(last)
    {
        words.pop();
    }
    text.set(id, stat, &words.join(" "));
}

/// Makes a copy of a powerup's section one of its own, which any save can be dealt.
pub fn set_apart(text: &mut Text, from: &str, id: &str) {
    text.set(id, "name", &name_for(id));
    text.set(id, "unlock", "start");
    text.remove_where(id, |row| ["find", "after", "chest"].iter().any(|key| row.has_key(key)));
    // Left out, these two follow the id.
    if text.get(id, "icon").is_none() {
        text.set(id, "icon", &format!("ICON_{}", from.to_uppercase()));
    }
    if text.get(id, "does").is_none() && is_weapon(text, id) {
        text.set(id, "does", &from.to_lowercase());
    }
}

pub fn is_weapon(text: &Text, id: &str) -> bool {
    text.get(id, "kind").is_some_and(|kind| kind.eq_ignore_ascii_case("weapon"))
}
