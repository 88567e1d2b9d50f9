//! The colours that a card's text names: those left out of 3D, those that glow, and paint and coats.

use super::Drawing;
use crate::content::figure::brightness;
use crate::content::picture::Picture;
use crate::content::prop_card::sheet::{Recolour, shade};
use crate::content::prop_card::{MOST_COATS, MOST_PAINTS};
use crate::content::value::{colour, list};
use crate::editor::palette::{Palette, code};

fn colours(line: Option<&str>) -> Vec<u32> {
    line.and_then(|line| list(colour)(line).ok()).unwrap_or_default()
}

fn line(colours: &[u32]) -> Option<String> {
    (!colours.is_empty()).then(|| Vec::from_iter(colours.iter().map(|&it| code(it))).join(" "))
}

fn toggled(mut colours: Vec<u32>, colour: u32) -> Vec<u32> {
    if colours.extract_if(.., |it| *it == colour).count() == 0 {
        colours.push(colour);
    }
    colours
}

impl Drawing {
    /// Those that the map shows, but 3D leaves out.
    pub fn left_out_of_3d(&self) -> Vec<u32> {
        colours(self.get("clear"))
    }

    pub fn toggle_3d(&mut self, colour: u32) {
        self.set("clear", line(&toggled(self.left_out_of_3d(), colour)).as_deref());
    }

    pub fn glowing(&self) -> Vec<u32> {
        colours(self.get("glow").or(self.text.annotation("glow")))
    }

    pub fn toggle_glow(&mut self, colour: u32) {
        let line = line(&toggled(self.glowing(), colour));
        if self.get("glow").is_some() {
            self.set("glow", line.as_deref());
        } else {
            self.text.annotate("glow", &line.unwrap_or_default(), usize::MAX);
        }
    }

    /// The colours that coats replace, lightest first.
    pub fn paint(&self) -> Vec<u32> {
        colours(self.get("paint"))
    }

    fn coat_rows(&self) -> Vec<usize> {
        let rows = self.text.lines(&self.id());
        rows.iter().filter(|row| row.has_key("coat")).map(|row| row.index).collect()
    }

    /// Each has a colour for each of the paint's.
    pub fn coats(&self) -> Vec<Vec<u32>> {
        let (rows, paint) = (self.text.rows(), self.paint());
        let coat = |index: usize| {
            let coat =
                Recolour::coat(&paint, &colours(Some(rows[index].value))).unwrap_or_default();
            coat.apply(Picture::from_fn(paint.len(), 1, |x, _| paint[x])).pixels().to_vec()
        };
        self.coat_rows().into_iter().map(coat).collect()
    }

    /// Each coat gains a shade for it, or loses one.
    pub fn toggle_paint(&mut self, colour: u32, palette: &Palette) {
        let (old, coats) = (self.paint(), self.coats());
        let mut paint = toggled(old.clone(), colour);
        paint.sort_by_key(|&it| std::cmp::Reverse(brightness(it)));
        if paint.len() > MOST_PAINTS.max(old.len()) {
            return;
        }
        for (index, coat) in self.coat_rows().into_iter().zip(coats).filter(|_| !old.is_empty()) {
            let shade_for = |new: &u32| match old.iter().position(|it| it == new) {
                Some(at) => coat[at],
                None => palette.nearest(shade(coat[0], *new, old[0])),
            };
            let shades = Vec::from_iter(paint.iter().map(shade_for));
            self.text.set_value(index, &line(&shades).unwrap_or_default());
        }
        self.set("paint", line(&paint).as_deref());
        if paint.is_empty() {
            self.set("coat", None);
        }
    }

    pub fn can_add_coat(&self) -> bool {
        !self.paint().is_empty() && self.coat_rows().len() < MOST_COATS
    }

    /// Its darker shades follow the drawing's, and come from the palette.
    pub fn add_coat(&mut self, colour: u32, palette: &Palette) {
        if self.can_add_coat() {
            let paint = self.paint();
            let darker = paint[1..].iter().map(|&it| palette.nearest(shade(colour, it, paint[0])));
            let shades = line(&Vec::from_iter([colour].into_iter().chain(darker)));
            self.text.add(&self.id(), &format!("coat {}", shades.unwrap_or_default()));
        }
    }

    pub fn set_shade(&mut self, coat: usize, shade: usize, colour: u32) {
        if let Some(mut shades) = self.coats().into_iter().nth(coat).filter(|it| shade < it.len()) {
            shades[shade] = colour;
            self.text.set_value(self.coat_rows()[coat], &line(&shades).unwrap_or_default());
        }
    }

    pub fn remove_coat(&mut self, coat: usize) {
        if let Some(&index) = self.coat_rows().get(coat) {
            self.text.remove(index);
        }
    }

    pub fn in_coat(&self, picture: &Picture, coat: &[u32]) -> Picture {
        Recolour::coat(&self.paint(), coat).unwrap_or_default().apply(picture.clone())
    }
}
