//! A theme's lines, which have four marks for a comment, and colours that start with one of them.

use std::sync::Arc;

use crate::problem::{Place, Report, unknown};
use crate::text::{self, Line, Section};
use crate::value::{array, whole};

const MARKS: [char; 4] = ['#', ';', '/', '\''];

pub fn read(bytes: &[u8], report: &mut Report) -> Option<Section> {
    let lines = text::lines(bytes, report)?.iter().filter_map(|line| split(&line.at)).collect();
    Some(Section { lines, ..Section::default() })
}

/// Whether a text has a key that only a theme would.
pub fn is_theme(bytes: &[u8]) -> bool {
    let lines = text::each_line(bytes, &Arc::default()).into_iter().flatten();
    let is_its = |key: &str| {
        ["-color", "bg-img", "bg-opacity", "img-tiles", "text-size"]
            .iter()
            .any(|it| key.contains(it))
    };
    lines.filter_map(|line| split(&line.at)).any(|line| is_its(&line.key))
}

fn split(at: &Place) -> Option<Line> {
    let Line { key, value, .. } = text::split_line(&at.text, at);
    if key.starts_with(MARKS) {
        return None;
    }
    let key = key.replace("colour", "color").replace('_', "-");
    if let Some((quoted, rest)) = value.strip_prefix('"').and_then(|it| it.split_once('"'))
        && (rest.trim().is_empty() || rest.trim().starts_with(MARKS))
    {
        return Some(Line { at: at.clone(), value: quoted.into(), key });
    }
    // A name may hold an apostrophe, and a path a slash.
    let is_free = ["name", "bg-img", "img-tiles", "img-hover"].contains(&&*key);
    let is_comment = |&(index, mark): &(usize, &str)| match mark {
        "#" => index > 0 || !key.ends_with("-color"),
        ";" => true,
        _ => !is_free || value[..index].chars().next_back().is_none_or(char::is_whitespace),
    };
    let end = value.match_indices(MARKS).find(is_comment).map_or(value.len(), |(index, _)| index);
    Some(Line { at: at.clone(), value: value[..end].trim_end().into(), key })
}

/// Three numbers, `#rgb`, `#rrggbb` or a colour's name, as an opaque pixel.
pub fn colour(text: &str) -> Result<u32, String> {
    let is_hex = |digits: &str| digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let plain = text.to_lowercase().replace(char::is_whitespace, "");
    let [red, green, blue] = match plain.strip_prefix('#') {
        Some(digits) if is_hex(digits) && digits.len() == 3 => {
            return colour(&format!(
                "#{}",
                String::from_iter(digits.chars().flat_map(|it| [it; 2]))
            ));
        }
        Some(digits) => {
            let colour = crate::value::colour(digits);
            return colour.map_err(|_| format!("`{text}` is not a colour: write #rgb or #rrggbb"));
        }
        None if plain.len() == 6 && is_hex(text) => return crate::value::colour(text),
        None if plain.is_empty() => return Err("a colour is missing".into()),
        None if plain.starts_with(char::is_alphabetic) => {
            let names = &csscolorparser::NAMED_COLORS;
            let found = names.get(plain.as_str().into());
            found
                .ok_or_else(|| unknown("colour", &plain, names.keys().map(|it| it.as_str())))?
                .map(u32::from)
        }
        None => array(whole(0..=255))(text.replace([',', '(', ')'], " ").trim())?,
    };
    Ok(0xff00_0000 | red << 16 | green << 8 | blue)
}
