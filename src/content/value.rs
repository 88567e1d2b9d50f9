//! Readers for what follows a key. Each gives the value, or says what is wrong with it.

use std::ops::RangeInclusive;

use super::problem::unknown;

pub fn number(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> {
    move |text| match text.parse::<f32>() {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(_) => Err(format!("{text} is not between {} and {}", range.start(), range.end())),
        Err(_) if text.is_empty() => Err("a number is missing".into()),
        Err(_) if text.contains(',') => Err(format!(
            "`{text}` has a comma; write decimals with a point (1.5), thousands with nothing \
             (2500), and lists with spaces"
        )),
        Err(_) => Err(format!("`{text}` is not a plain number")),
    }
}

/// A number that is not negative. Any more than `most` counts as `most`.
pub fn capped(most: f32) -> impl Fn(&str) -> Result<f32, String> {
    move |text| match text.parse::<f32>() {
        Ok(number) if number.is_finite() && number > most => Ok(most),
        _ => number(0.0..=most)(text),
    }
}

pub fn whole(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> {
    let read = number(*range.start() as f32..=*range.end() as f32);
    move |text| match read(text)? {
        number if number.fract() == 0.0 => Ok(number as u32),
        _ => Err(format!("{text} is not a whole number")),
    }
}

/// One of a fixed set of words.
pub fn keyword<T: Copy>(choices: &[(&str, T)]) -> impl Fn(&str) -> Result<T, String> {
    move |text| {
        let choice = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        choice.map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
            let mistake = unknown("word", text, words.iter().copied());
            format!("{mistake} (the choices are {})", words.join(", "))
        })
    }
}

pub fn yes_no(text: &str) -> Result<bool, String> {
    keyword(&[("yes", true), ("no", false)])(text)
}

/// As `yes_no`, but a key alone means yes.
pub fn flag(text: &str) -> Result<bool, String> {
    if text.is_empty() { Ok(true) } else { yes_no(text) }
}

/// Words with one plain space between each, however they were spaced.
pub fn text(text: &str) -> Result<String, String> {
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// A card's one-line description.
pub fn about(text: &str) -> Result<String, String> {
    let fits = text.len() <= 80 && text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    fits.then(|| text.into()).ok_or("takes up to 80 printable ASCII characters".into())
}

/// An id, in lower case.
pub fn id(text: &str) -> Result<String, String> {
    let fits = (1..=24).contains(&text.len())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    fits.then(|| text.to_lowercase())
        .ok_or_else(|| format!("`{text}` is not an id: use 1 to 24 of a-z, 0-9 and _"))
}

/// `RRGGBB`, as an opaque pixel.
pub fn colour(text: &str) -> Result<u32, String> {
    let six_digits = text.len() == 6 && text.chars().all(|digit| digit.is_ascii_hexdigit());
    match u32::from_str_radix(text, 16) {
        Ok(rgb) if six_digits => Ok(0xFF00_0000 | rgb),
        _ => {
            Err(format!("`{text}` is not a colour: write RRGGBB with no #, which starts a comment"))
        }
    }
}

/// One or more values, with spaces between.
pub fn list<T>(
    read: impl Fn(&str) -> Result<T, String>,
) -> impl Fn(&str) -> Result<Vec<T>, String> {
    move |text| match text {
        // The item's own reader knows best how to say what is missing.
        "" => read(text).map(|value| vec![value]),
        _ => text.split_whitespace().map(&read).collect(),
    }
}

/// Exactly `N` values, with spaces between.
pub fn array<T, const N: usize>(
    read: impl Fn(&str) -> Result<T, String>,
) -> impl Fn(&str) -> Result<[T; N], String> {
    let read = list(read);
    move |text| {
        read(text)?.try_into().map_err(|all: Vec<T>| format!("needs {N} values, not {}", all.len()))
    }
}

/// The first word, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
