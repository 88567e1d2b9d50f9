//! `save.txt` as text.
//!
//! Players edit the file and the original's has no checksum, so a checksum could not tell damage
//! from an edit. Instead the game writes a fixed first and last line: a file that begins like the
//! first and lacks the last was cut short.

use super::Save;
use super::keys::{self, Slot};

const FORMAT: u32 = 1;
/// No release may change either mark.
const FIRST_LINE: &str = "# Last Harvest save. If you edit it, keep the last line.";
const LAST_LINE: &str = "# End of save.";

/// A save, with the keys whose values were bad.
pub struct Reading {
    pub save: Save,
    pub bad_keys: Vec<&'static str>,
}

/// `None` unless the file is whole.
pub fn read(bytes: &[u8]) -> Option<Reading> {
    let text = decode(bytes);
    let has_values = text.lines().any(|line| entry(line).is_some());
    let is_cut = text.lines().next().is_some_and(|line| is_mark(line, FIRST_LINE))
        && !text.lines().any(|line| is_mark(line, LAST_LINE));
    (has_values && !is_cut && !text.contains(is_binary)).then(|| parse(text.lines()))
}

/// Many files that are no save have lines like one's.
pub fn has_a_known_key(save: &Save) -> bool {
    let has = |key| save.lines.iter().any(|line| value_of(key, line).is_some());
    keys::slots(&mut Save::default()).iter().any(|(key, _)| has(key))
}

/// The whole lines that a damaged file begins with.
pub fn salvage(bytes: &[u8]) -> Save {
    let text = decode(bytes);
    let sound = text.split(is_binary).next().unwrap_or_default();
    let mut save = parse(sound.rsplit_once('\n').unwrap_or_default().0.lines()).save;
    // What was counted of the night may be in the part that is lost.
    save.latest.is_open = false;
    save
}

/// The lines that were read, with new values for just the keys that have changed since.
pub fn write(save: &Save) -> String {
    let mut lines = save.lines.to_vec();
    if !lines.iter().any(|line| value_of("format", line).is_some()) {
        lines.insert(0, format!("format={FORMAT}"));
    }
    let (mut then, mut now) = (parse(save.lines.iter().map(String::as_str)).save, save.clone());
    for ((key, mut then), (_, now)) in keys::slots(&mut then).into_iter().zip(keys::slots(&mut now))
    {
        let (value, mut is_there) = (now.text(), false);
        let has_changed = value != then.text();
        for line in &mut lines {
            let Some(old) = value_of(key, line) else { continue };
            is_there = true;
            if has_changed {
                *line = changed_line(key, &mut then, old, &value);
            }
        }
        if !is_there {
            lines.push(format!("{key}={value}"));
        }
    }
    format!("{FIRST_LINE}\n{}\n{LAST_LINE}\n", lines.join("\n"))
}

/// A value that could not be read may still mean something to the player, so it stays as a comment.
fn changed_line(key: &str, slot: &mut Slot, old: &str, value: &str) -> String {
    let (old_value, comment) = slot.split(old);
    match slot.set(old_value) {
        Some(()) => format!("{key}={value}{}", comment.trim_end()),
        None => format!("# {key}={old}\n{key}={value}"),
    }
}

fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> Reading {
    let lines = lines.filter(|line| !is_mark(line, FIRST_LINE) && !is_mark(line, LAST_LINE));
    let lines: Vec<_> = lines.map(String::from).collect();
    let (mut save, mut bad_keys) = (Save::default(), Vec::new());
    for (key, mut slot) in keys::slots(&mut save) {
        for text in lines.iter().filter_map(|line| value_of(key, line)) {
            if slot.set(slot.split(text).0).is_none() && !bad_keys.contains(&key) {
                bad_keys.push(key);
            }
        }
    }
    Reading { save: Save { lines: lines.into(), ..save }, bad_keys }
}

fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// After a power cut, FAT may fill a file out with NULs or with what was on the card before.
fn is_binary(character: char) -> bool {
    character.is_ascii_control() && !character.is_whitespace()
}

fn is_mark(line: &str, mark: &str) -> bool {
    let letters = |text: &str| text.replace(char::is_whitespace, "").to_ascii_lowercase();
    letters(line) == letters(mark)
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=')?;
    (!key.contains('#')).then_some((key.trim(), value))
}

fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    entry(line).filter(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
}
