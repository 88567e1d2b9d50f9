//! Themes: the interface's colours, the tiles of its buttons and cards, and its background.

mod lines;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use self::lines::is_theme;
use super::files::{File, Files};
use super::intake::Intake;
use super::keys::Keys;
use super::mods::layout::is_paperwork;
use super::picture::Picture;
use super::problem::Report;
use super::role::Role;
use super::table::{Named, Table};
use super::value::{keyword, number, whole};
use super::{Content, Gauge};

pub const DEFAULT: &str = "Default";
const MOST_THEMES: usize = 256;
/// In pixels.
const LARGEST_TILE: usize = 256;

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Background,
    Text,
    Focus,
    Label,
    Note,
    Faint,
    Good,
    Bad,
    Link,
    Panel,
    Border,
    Heading,
    Button,
    FocusedButton,
}

pub const PAINTS: [(&str, Paint); 14] = [
    ("bg-color", Paint::Background),
    ("text-color", Paint::Text),
    ("focus-color", Paint::Focus),
    ("label-color", Paint::Label),
    ("note-color", Paint::Note),
    ("faint-color", Paint::Faint),
    ("good-color", Paint::Good),
    ("bad-color", Paint::Bad),
    ("link-color", Paint::Link),
    ("panel-color", Paint::Panel),
    ("border-color", Paint::Border),
    ("heading-color", Paint::Heading),
    ("button-color", Paint::Button),
    ("button-focus-color", Paint::FocusedButton),
];

/// How a background's picture lies along one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lie {
    #[default]
    Tile,
    Scale,
    Start,
    Middle,
    End,
}

const fn lies(start: &'static str, end: &'static str) -> [(&'static str, Lie); 6] {
    let middle = Lie::Middle;
    [
        ("tile", Lie::Tile),
        ("scale", Lie::Scale),
        (start, Lie::Start),
        ("center", middle),
        ("centre", middle),
        (end, Lie::End),
    ]
}

/// Across, and down.
pub const LIES: [[(&str, Lie); 6]; 2] = [lies("left", "right"), lies("top", "bottom")];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    pub name: String,
    /// In the order of [`PAINTS`]. What it leaves out stays as the game has it.
    pub colours: [Option<u32>; PAINTS.len()],
    pub tiles: Option<Tiles>,
    pub background: Option<Background>,
    /// Of its `bg-color`, over the farm.
    pub opacity: f32,
    pub has_large_text: bool,
}

/// Strips of a button, a card, a rare card and a found card. The last tile stands for any missing.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    /// Plain, and with the focus.
    pub strips: [Arc<Picture>; 2],
    pub count: usize,
    /// Page units to a pixel.
    pub zoom: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Background {
    pub picture: Arc<Picture>,
    pub lies: [Lie; 2],
    pub zoom: f32,
}

impl Named for Theme {
    const NOUN: &str = "theme";

    fn key(&self) -> &str {
        &self.name
    }
}

impl Content {
    pub fn take_themes(&mut self, files: &Files, gauge: &Gauge) {
        // It is first, whatever the files are called.
        self.themes = Table::default();
        self.themes.put(Theme { name: DEFAULT.into(), ..Theme::default() });
        let (mut intake, mut by_mods) = (Intake::new(files, gauge), BTreeSet::new());
        intake.take(Role::Theme, |file, report| {
            let theme = Theme::read(file, self, report)?;
            let name = theme.name.clone();
            if !file.origin.is_base() && !by_mods.insert(name.to_lowercase()) {
                report.warn(None, format!("clash: it replaces another theme named {name}"));
            }
            self.themes.put(theme);
            Some(name)
        });
        self.ledger.append(intake.ledger);
    }

    /// The one with this name, or else the default.
    pub fn theme(&self, name: &str) -> &Theme {
        &self.themes.as_ref()[self.themes.id(name).map_or(0, |id| id.index())]
    }
}

impl Theme {
    pub fn colour(&self, paint: Paint) -> Option<u32> {
        self.colours[paint as usize]
    }

    /// `None` too for a picture or a readme.
    fn read(file: &File, content: &mut Content, report: &mut Report) -> Option<Self> {
        let (key, name) = (file.key(), file.path.rsplit('/').next()?);
        let folder = &key[..=key.rfind('/')?];
        if !key.ends_with(".txt") || is_paperwork(name) {
            return None;
        } else if content.themes.len() == MOST_THEMES {
            report.error(None, format!("the game holds at most {MOST_THEMES} themes"));
        }
        let section = lines::read(&file.bytes, report)?;
        let mut keys = Keys::new(&section, report);
        let mut open = |name: &str| content.pictures.within(folder, name);
        keys.format();
        let stem = name.rsplit_once('.').and_then(|(stem, _)| super::value::text(stem).ok());
        let name = keys.name(&stem.unwrap_or_default());
        let colours = PAINTS.map(|(key, _)| keys.get(key, lines::colour));
        let strips = ["img-tiles", "img-hover"].map(|key| keys.picture(key, &mut open));
        let tiles = Tiles::read(strips, &mut keys);
        let picture = keys.picture("bg-img", &mut open);
        let lies = [("bg-img-x", LIES[0]), ("bg-img-y", LIES[1])]
            .map(|(key, words)| keys.get(key, keyword(&words)).unwrap_or_default());
        let zoom = keys.get("bg-img-zoom", number(0.25..=16.0)).unwrap_or(1.0);
        let opacity = keys.get("bg-opacity", number(0.0..=1.0)).unwrap_or(1.0);
        let size = keys.get("text-size", keyword(&[("normal", false), ("large", true)]));
        drop(keys);
        let background = picture.map(|picture| Background { picture, lies, zoom });
        let theme =
            Self { name, colours, tiles, background, opacity, has_large_text: size == Some(true) };
        report.is_clean().then_some(theme)
    }
}

impl Tiles {
    fn read([plain, focused]: [Option<Arc<Picture>>; 2], keys: &mut Keys) -> Option<Self> {
        let (count, zoom) =
            (keys.get("color-max", whole(1..=64)), keys.get("img-zoom", number(0.25..=8.0)));
        if keys.has("img-hover") {
            keys.insist_on("img-tiles");
        }
        let plain = plain?;
        let (width, height) = (plain.width(), plain.height());
        let count = count.map_or((width / height).max(1), |count| count as usize);
        let focused = focused.unwrap_or(plain.clone());
        let sides = [width / count, height];
        if width % count != 0 {
            let fix = "give the number of tiles as `color-max`";
            keys.error(
                "img-tiles",
                format!("a strip {width} wide is not {count} equal tiles; {fix}"),
            );
        } else if sides.iter().any(|side| !(3..=LARGEST_TILE).contains(side)) {
            keys.error("img-tiles", format!("a tile is from 3 to {LARGEST_TILE} pixels a side"));
        } else if (focused.width(), focused.height()) != (width, height) {
            keys.error("img-hover", format!("it must be {width} x {height}, as `img-tiles` is"));
        }
        // Small tiles are pixel art, and large ones are drawn for the screen.
        let zoom = zoom.unwrap_or((48 / height).clamp(1, 3) as f32);
        Some(Self { strips: [plain, focused], count, zoom })
    }
}
