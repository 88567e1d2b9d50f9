//! Cutting a card's PNG into a drawing, and putting it together again with nothing lost.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::IVec2;

use super::{Drawing, Part};
use crate::content::card::{self, Card, DETAIL, Holder, PREFIX, ROWS, SOUND, WORN, raw_chunks};
use crate::content::keys::Keys;
use crate::content::picture::Picture;
use crate::content::prop_card::sheet::Layout;
use crate::content::{Problems, Role, enemies, figure, pictures};
use crate::editor::easel::pictures::overwrite;
use crate::editor::text::Text;

const LARGEST_PICTURE: usize = 256;

/// A picture's part, and its left, top, width and height on the sheet.
type Cell = (Part, [usize; 4]);

fn figure_cells((width, height): (usize, usize), walk: usize) -> Vec<Cell> {
    let row = |(row, part): (usize, Part)| {
        let count = if part.is_reaction() { Part::WALKS.len() } else { walk };
        (0..count).map(move |column| (part, [column * width, row * height, width, height]))
    };
    Part::OF_FIGURE.into_iter().enumerate().flat_map(row).collect()
}

fn prop_cells((width, height): (usize, usize), layout: Layout) -> Vec<Cell> {
    let Layout { frames, views, footprint, roof, north, west } = layout;
    let (mut cells, has_views) = (Vec::new(), usize::from(views > 0));
    let optional = |is_there: bool| has_views * usize::from(is_there);
    let above = [
        (Part::Frames, frames),
        (Part::Footprint, optional(footprint)),
        (Part::Top, optional(roof)),
    ];
    let sides = [
        (Part::South, has_views),
        (Part::East, has_views),
        (Part::North, optional(north)),
        (Part::West, optional(west)),
    ];
    for (row, top, tall) in [(&above[..], 0, height), (&sides[..], height, views)] {
        let mut left = 0;
        for part in row.iter().flat_map(|&(part, count)| std::iter::repeat_n(part, count)) {
            let wide = if matches!(part, Part::East | Part::West) { height } else { width };
            cells.push((part, [left, top, wide, tall]));
            left += wide;
        }
    }
    cells
}

impl Drawing {
    /// Mistakes in its text are no bar, as long as the sheet can be cut.
    pub fn read(role: Role, png: &[u8]) -> Result<Self, String> {
        Self::of_card(role, &Card::read(png, role)?)
    }

    /// A plain PNG, unless it has pixels that are half clear, which drawing on it would lose.
    pub fn of_picture(png: &[u8]) -> Option<Self> {
        let is_plain =
            |picture: &Picture| picture.pixels().iter().all(|it| [0, 0xff].contains(&(it >> 24)));
        let fits = |picture: &Picture| picture.width().max(picture.height()) <= LARGEST_PICTURE;
        pictures::decode(png).ok().filter(is_plain).filter(fits).map(Self::of_pixels)
    }

    /// Of a portrait's size.
    pub fn blank_picture() -> Self {
        Self::of_pixels(Picture::filled(48, 48, 0))
    }

    fn of_pixels(picture: Picture) -> Self {
        let (text, worn) = Default::default();
        let cels = BTreeMap::from([(Part::Frames, vec![Rc::new(picture)])]);
        Self { role: Role::Picture, text, sound: None, detail: 1, worn, cels }
    }

    pub(super) fn of_card(role: Role, card: &Card) -> Result<Self, String> {
        let mut problems = Problems::default();
        let heading = card.heading(role, &mut problems.about(""));
        let heading = heading.ok_or_else(|| problems.errors[0].message.clone())?;
        let report = &mut problems.about("");
        let keys = &mut Keys::new(&heading.section, report);
        let cells = if matches!(role, Role::Enemy | Role::Player) {
            let walk = if role == Role::Enemy { enemies::walk_frames(keys) } else { 3 };
            figure_cells(figure::frame_size(card, walk, heading.detail)?, walk)
        } else {
            let layout = Layout::read(keys);
            layout.fit(&card.sheet).map(|it| prop_cells((it.width, it.height), layout))?
        };
        let mut cels = BTreeMap::<_, Vec<_>>::new();
        for (part, [left, top, width, height]) in cells {
            cels.entry(part).or_default().push(Rc::new(card.sheet.crop(left, top, width, height)));
        }
        let text =
            |keyword| Text(card.chunk(keyword).map(|it| it.text.clone()).unwrap_or_default());
        Ok(Self {
            role,
            text: text(card::keyword(role).unwrap_or_default()),
            sound: card.sound.clone().map(Into::into),
            detail: heading.detail,
            worn: text(WORN),
            cels,
        })
    }

    fn cells(&self) -> Vec<Cell> {
        let (size, frames) = (self.size(), self.frames(self.main_part()).len());
        if self.is_figure() {
            return figure_cells(size, frames);
        }
        let [footprint, roof, north, west] = Part::OPTIONAL.map(|it| self.cels.contains_key(&it.0));
        prop_cells(size, Layout { frames, views: self.view_height(), footprint, roof, north, west })
    }

    /// `original` is the PNG that it was read from, if any.
    pub fn write(&self, original: &[u8]) -> Vec<u8> {
        if self.role == Role::Picture {
            let card = Card { sheet: (*self.frames(Part::Frames)[0]).clone(), ..Card::default() };
            return card.encode().expect("a picture has pixels");
        }
        let old = Card::read(original, self.role).unwrap_or_default();
        let is_dead_drawn = self.frames(Part::Dead).iter().any(|it| it.solid_bounds().is_some());
        let has_six_rows = is_dead_drawn || self.is_figure() && old.note(ROWS) == Some("6");
        let mut card = Card { sheet: self.sheet(has_six_rows, &old), ..old.clone() };
        let mut described = self.clone();
        described.describe_layout();
        card.set(
            card::keyword(self.role).unwrap_or_default(),
            Some(described.text.0),
            Holder::Unicode,
        );
        let notes = [
            (ROWS, has_six_rows.then(|| "6".into())),
            (DETAIL, (self.detail > 1).then(|| self.detail.to_string())),
            (WORN, Some(self.worn.0.clone()).filter(|it| !it.is_empty())),
        ];
        for (keyword, text) in notes {
            let is_latin = text.iter().flat_map(|it| it.chars()).all(|it| it <= '\u{ff}');
            card.set(keyword, text, if is_latin { Holder::Latin } else { Holder::Unicode });
        }
        card.sound = self.sound.as_deref().map(Vec::from);
        let fresh = card.encode().expect("a sheet has pixels, and its keywords came from a PNG");
        splice(original, &fresh, card.sheet == old.sheet)
    }

    /// Whatever was drawn between the cells of the `old` stays, unless the cells have moved.
    fn sheet(&self, has_six_rows: bool, old: &Card) -> Picture {
        let mut cells = self.cells();
        let is_laid_alike = Self::of_card(self.role, old).is_ok_and(|old| old.cells() == cells);
        cells.retain(|(part, _)| has_six_rows || *part != Part::Dead);
        let edge = |axis: usize| cells.iter().map(|(_, it)| it[axis] + it[axis + 2]).max();
        let (width, height) = (edge(0).unwrap_or(1), edge(1).unwrap_or(1));
        let mut sheet = match is_laid_alike {
            true => old.sheet.crop(0, 0, width, height),
            false => Picture::filled(width, height, 0),
        };
        for cells in cells.chunk_by(|a, b| a.0 == b.0) {
            for ((_, [left, top, ..]), picture) in cells.iter().zip(self.frames(cells[0].0)) {
                overwrite(&mut sheet, picture, IVec2::new(*left as i32, *top as i32));
            }
        }
        sheet
    }
}

/// Our chunks come from the `fresh` PNG, and other programs' text from the `original`. So do its
/// pixels if they look the same, since they may be part clear, or have a palette.
fn splice(original: &[u8], fresh: &[u8], has_same_pixels: bool) -> Vec<u8> {
    type Chunk<'a> = ([u8; 4], &'a [u8]);
    let is_text = |(kind, _): &Chunk| [b"tEXt", b"zTXt", b"iTXt"].contains(&kind);
    let is_ours = |chunk: &Chunk| {
        let keyword = chunk.1[8..].trim_ascii_start().get(..PREFIX.len()).unwrap_or_default();
        chunk.0 == SOUND || is_text(chunk) && keyword.eq_ignore_ascii_case(PREFIX.as_bytes())
    };
    let pixels = if has_same_pixels { original } else { fresh };
    let mut chunks = Vec::from_iter(raw_chunks(pixels).filter(|it| !is_text(it) && !is_ours(it)));
    let theirs = raw_chunks(original).filter(|it| is_text(it) && !is_ours(it));
    chunks.splice(1..1, raw_chunks(fresh).filter(is_ours).chain(theirs));
    let signature = &fresh[..8];
    chunks.into_iter().fold(signature.to_vec(), |mut png, (_, bytes)| {
        png.extend(bytes);
        png
    })
}
