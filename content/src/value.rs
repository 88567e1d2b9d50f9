//! Readers for what follows a key. Each gives the value, or says what is wrong with it.

use std::ops::RangeInclusive;

use super::problem::unknown;

pub fn finite(text: &str) -> Result<f32, String> {
    match text.parse::<f32>() {
        // Adding zero turns -0 into 0.
        Ok(number) if number.is_finite() => Ok(number + 0.0),
        _ if text.is_empty() => Err("a number is missing".into()),
        _ if text.contains(',') => Err(format!(
            "`{text}` has a comma; write decimals with a point (1.5), thousands with nothing \
             (2500), and lists with spaces"
        )),
        _ => Err(format!("`{text}` is not a plain number, such as 12 or 0.5")),
    }
}

pub fn number(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> {
    move |text| match finite(text)? {
        number if range.contains(&number) => Ok(number),
        _ => Err(format!("{text} is not between {} and {}", range.start(), range.end())),
    }
}

/// A number that is not negative. One outside the range counts as its nearer end, with a warning.
pub fn capped(
    range: RangeInclusive<f32>,
) -> impl Fn(&str, &mut Vec<String>) -> Result<f32, String> {
    move |text, warnings| {
        let written = finite(text)?;
        if written < 0.0 {
            return number(range.clone())(text);
        }
        let kept = written.clamp(*range.start(), *range.end());
        warnings.extend((kept != written).then(|| format!("{text} counts as {kept}, its limit")));
        Ok(kept)
    }
}

pub fn whole(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> {
    let read = number(*range.start() as f32..=*range.end() as f32);
    move |text| match read(text)? {
        number if number.fract() == 0.0 => Ok(number as u32),
        _ => Err(format!("{text} is not a whole number")),
    }
}

/// As `whole`, but one over the range counts as its top, with a warning.
pub fn count(range: RangeInclusive<u32>) -> impl Fn(&str, &mut Vec<String>) -> Result<u32, String> {
    move |text, warnings| {
        if finite(text)? <= *range.end() as f32 {
            return whole(range.clone())(text);
        }
        warnings.push(format!("{text} counts as {}, its limit", range.end()));
        Ok(*range.end())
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

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Words with one plain space between each, however they were spaced, and nothing unprintable.
pub fn text(text: &str) -> Result<String, String> {
    // The interface marks its own text with a character of private use.
    let is_shown = |letter: &char| !letter.is_control() && *letter != '\u{e000}';
    let words = text.split_whitespace().map(|it| String::from_iter(it.chars().filter(is_shown)));
    Ok(Vec::from_iter(words.filter(|word| !word.is_empty())).join(" "))
}

/// As `text`, cut to so many characters with a warning.
pub fn words(longest: usize) -> impl Fn(&str, &mut Vec<String>) -> Result<String, String> {
    move |written, warnings| {
        let whole = text(written)?;
        let Some((end, _)) = whole.char_indices().nth(longest) else { return Ok(whole) };
        warnings.push(format!("it is cut to {longest} characters"));
        Ok(whole[..end].trim_end().into())
    }
}

/// A card's one-line description.
pub fn about(written: &str) -> Result<String, String> {
    let about = text(written)?;
    match about.chars().find(|letter| !letter.is_ascii()) {
        Some(letter) => Err(format!("takes only ASCII characters; replace `{letter}`")),
        None if about.len() > 80 => Err(format!("takes 80 characters, not {}", about.len())),
        None => Ok(about),
    }
}

/// An id, in lower case.
pub fn id(text: &str) -> Result<String, String> {
    let fits = (1..=24).contains(&text.len())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    fits.then(|| text.to_lowercase())
        .ok_or_else(|| format!("`{text}` is not an id: use 1 to 24 of a-z, 0-9 and _"))
}

/// The original game takes any id for a zombie. Ours must still fit in a save and a file's name.
pub fn zombie_id(text: &str) -> Result<String, String> {
    let is_unfit = |it: char| it.is_whitespace() || it.is_control() || ",:/\\".contains(it);
    let fits = (1..=64).contains(&text.chars().count());
    let id = fits.then(|| text.to_lowercase().replace(is_unfit, "_"));
    id.ok_or_else(|| format!("`{text}` is not an id: use 1 to 64 characters"))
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
