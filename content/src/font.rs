//! A pack's font.

/// The interface keeps the outline of every glyph in memory.
const MOST_GLYPHS: u16 = 12_000;

pub fn check(bytes: &[u8]) -> Result<(), String> {
    let face = ttf_parser::Face::parse(bytes, 0).map_err(|error| {
        format!("this is not a TrueType or OpenType font ({error}); WOFF must be converted first")
    })?;
    match face.number_of_glyphs() {
        count if count > MOST_GLYPHS => Err(format!(
            "it has {count} glyphs, and the most is {MOST_GLYPHS}; make a subset of the font"
        )),
        _ if face.tables().cmap.is_none() => Err("the font is damaged: it names no letters".into()),
        _ => Ok(()),
    }
}
