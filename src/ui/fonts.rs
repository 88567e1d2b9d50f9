//! A pack's font and the game's own, and what stands in for a letter that neither has.

use fontdue::{Font, FontSettings, Metrics};

/// The height of capitals as a share of a font's size, which pages are laid out for.
pub const CAPITAL_HEIGHT: f32 = 15.0 / 27.0;
/// As a multiple of a font's size. A larger glyph is broken, and would only take memory.
const LARGEST_GLYPH: f32 = 4.0;

/// Each with the scale that gives its capitals the usual height. A letter is from the first with it.
pub struct Fonts(Vec<(Font, f32)>);

impl Fonts {
    /// One that cannot be read is passed over, unless it is the last.
    pub fn new(files: &[impl AsRef<[u8]>]) -> Result<Self, &'static str> {
        let mut fonts = Vec::new();
        for (index, file) in files.iter().enumerate() {
            match Font::from_bytes(file.as_ref(), FontSettings::default()) {
                Ok(font) if index + 1 == files.len() => fonts.push((font, 1.0)),
                Ok(font) => {
                    let capital = font.metrics('H', 1.0).bounds.height;
                    fonts.push((font, (CAPITAL_HEIGHT / capital).clamp(0.5, 1.5)));
                }
                Err(why) if index + 1 == files.len() => return Err(why),
                Err(why) => log::warn!("a pack's font cannot be read: {why}"),
            }
        }
        Ok(Self(fonts))
    }

    fn with(&self, letter: char) -> Option<&(Font, f32)> {
        let is_sound = |font: &Font| {
            let Metrics { bounds, advance_width, .. } = font.metrics(letter, 1.0);
            bounds.width.max(bounds.height).max(advance_width) <= LARGEST_GLYPH
        };
        match &self.0[..] {
            [only] => Some(only).filter(|(font, _)| font.has_glyph(letter)),
            all => all.iter().find(|(font, _)| font.has_glyph(letter) && is_sound(font)),
        }
    }

    /// The letters to draw. One that no font has is spelt in Latin ones, or as a question mark.
    pub fn spell<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        text.chars().flat_map(|letter| {
            let is_there =
                letter.is_ascii() || !needs_shaping(letter) && self.with(letter).is_some();
            let latin =
                if is_there { "" } else { deunicode::deunicode_char(letter).unwrap_or("?") };
            is_there
                .then_some(letter)
                .into_iter()
                .chain(latin.chars())
                .filter(|it| !it.is_control())
        })
    }

    fn font(&self, letter: char, size: u32) -> (&Font, f32) {
        let (font, scale) = match &self.0[..] {
            [only] => only,
            all => self.with(letter).unwrap_or(&all[all.len() - 1]),
        };
        (font, size as f32 * scale)
    }

    pub fn advance(&self, letter: char, size: u32) -> i32 {
        let (font, size) = self.font(letter, size);
        font.metrics(letter, size).advance_width.round() as i32
    }

    pub fn rasterise(&self, letter: char, size: u32) -> (Metrics, Vec<u8>) {
        let (font, size) = self.font(letter, size);
        font.rasterize(letter, size)
    }
}

/// Hebrew, Arabic and the scripts of India, which are wrong when set one by one from the left.
fn needs_shaping(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{dff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
