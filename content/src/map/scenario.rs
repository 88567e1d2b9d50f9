//! All that makes a map more than a farm for the usual night: its clock, music, places and goals.

use glam::{IVec2, Vec2};

use super::goals::{Goal, Trigger};
use super::{Area, Map, MapId, centre_of};
use crate::Content;
use crate::keys::Keys;
use crate::problem::unknown;
use crate::sounds::Music;
use crate::story::{Sourced, clock};
use crate::table::Table;
use crate::value::{self, first_word, keyword, number};

/// Seconds in a whole day, and the time at which one starts, unless its map says otherwise.
const DAY_LENGTH: f32 = 720.0;
const MORNING: f32 = 8.0 * 60.0;
const LAMPLIGHT: u32 = 0xffff_c870;
/// Of each kind of line.
const MOST: usize = 256;
/// Quarter turns from north.
pub const FACINGS: [(&str, u8); 4] = [("north", 0), ("east", 1), ("south", 2), ("west", 3)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenario {
    /// Nothing rises, and the clock runs round and round.
    pub is_day: bool,
    /// The time at which it starts.
    pub clock: Option<f32>,
    /// Seconds from dusk to dawn or, by day, in all twenty-four hours.
    pub length: Option<f32>,
    /// Multiplies how many rise.
    pub rate: Option<f32>,
    /// The ids of the only kinds that rise, if any.
    pub zombies: Vec<String>,
    /// While the lamps are out, and while they are lit.
    pub music: Option<[Music; 2]>,
    pub lighting: Option<String>,
    pub facing: u8,
    pub places: Vec<(String, Area)>,
    pub lamps: Vec<Lamp>,
    pub beds: Vec<Area>,
    pub doors: Vec<Sourced<Door>>,
    pub goals: Vec<Goal>,
    pub triggers: Vec<Trigger>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// In pixels.
    pub at: Vec2,
    pub colour: u32,
}

/// Walking into it leads to a place on another map.
#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    pub area: Area,
    pub map: String,
    pub place: String,
}

impl Scenario {
    /// The header's part, for a map of this size.
    pub(super) fn read(keys: &mut Keys, size: IVec2, content: &Content) -> Self {
        let is_day = keys.flag("day");
        let area = |text: &str| Area::read(text, size);
        let scenario = Self {
            is_day,
            clock: keys.get("clock", |text| start(text, is_day)),
            length: keys.get("length", number(10.0..=86_400.0)),
            rate: keys.get("rate", number(0.0..=10.0)),
            zombies: keys
                .get_with("zombies", |text, warnings| kinds(text, content, warnings))
                .unwrap_or_default(),
            music: keys
                .get_with("music", |text, warnings| music(text, content, warnings))
                .flatten(),
            lighting: keys
                .get("lighting", |id| content.story.lighting.find(id).map(|_| id.to_lowercase())),
            facing: keys.get("facing", keyword(&FACINGS)).unwrap_or(0),
            places: keys.each("place", |text| {
                Ok((value::id(first_word(text).0)?, area(first_word(text).1)?))
            }),
            lamps: keys.each("lamp", |text| Lamp::read(text, size)),
            beds: keys.each("bed", area),
            doors: keys.sourced("door", &|text| Door::read(text, size)),
            ..Self::default()
        };
        for key in ["place", "lamp", "bed", "door"] {
            if keys.section.lines.iter().filter(|line| line.key == key).count() > MOST {
                keys.error(key, format!("a map has at most {MOST} `{key}` lines"));
            }
        }
        for key in ["bed", "door"].into_iter().filter(|key| !is_day && keys.section.has(key)) {
            keys.error(key, format!("a `{key}` is only for a map with a `day` line"));
        }
        scenario
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub fn length(&self, content: &Content) -> f32 {
        self.length.unwrap_or(if self.is_day { DAY_LENGTH } else { content.tuning.night.length })
    }

    /// Seconds after dusk or, by day, after midnight.
    pub fn start(&self, content: &Content) -> f32 {
        let share = match self.is_day {
            true => self.clock.unwrap_or(MORNING) / clock::DAY,
            false => clock::until(clock::DUSK, self.clock.unwrap_or(clock::DUSK)) / clock::NIGHT,
        };
        share * self.length(content)
    }
}

fn start(text: &str, is_day: bool) -> Result<f32, String> {
    let minute = clock::time(text)?;
    let fits = is_day || clock::Hours::DARK.hold(minute);
    fits.then_some(minute)
        .ok_or("a night starts from 20:00 to 5:59; by day, add a `day` line".into())
}

/// A kind may come from a pack that is off, so one that is missing only warns.
fn kinds(text: &str, content: &Content, warnings: &mut Vec<String>) -> Result<Vec<String>, String> {
    let ids = value::list(value::zombie_id)(&text.replace(',', " "))?;
    warnings.extend(ids.iter().filter_map(|id| content.enemies.find(id).err()));
    Ok(ids)
}

fn music(
    text: &str,
    content: &Content,
    warnings: &mut Vec<String>,
) -> Result<Option<[Music; 2]>, String> {
    let mut find = |name| content.sounds.music(name).map_err(|why| warnings.push(why)).ok();
    // A file's name may have spaces in it.
    if let Ok(only) = content.sounds.music(text) {
        return Ok(Some([only; 2]));
    }
    Ok(match Vec::from_iter(text.split_whitespace())[..] {
        [by_day, by_night] => find(by_day).zip(find(by_night)).map(<[_; 2]>::from),
        _ => find(text).map(|only| [only; 2]),
    })
}

impl Lamp {
    fn read(text: &str, size: IVec2) -> Result<Self, String> {
        let (tile, colour) = match Vec::from_iter(text.split_whitespace())[..] {
            [x, y] => (format!("{x} {y}"), LAMPLIGHT),
            [x, y, colour] => (format!("{x} {y}"), value::colour(colour)?),
            _ => return Err("write `lamp X Y`, and perhaps its colour".into()),
        };
        Ok(Self { at: centre_of(Area::read(&tile, size)?.corner), colour })
    }
}

impl Door {
    fn read(text: &str, size: IVec2) -> Result<Self, String> {
        match Vec::from_iter(text.split_whitespace())[..] {
            [ref area @ .., map, place] if area.len() >= 2 => Ok(Self {
                area: Area::read(&area.join(" "), size)?,
                map: value::id(map)?,
                place: value::id(place)?,
            }),
            _ => Err("write `door X Y WIDTH HEIGHT MAP PLACE`".into()),
        }
    }
}

impl Map {
    /// Every area by this name, of which `spawn` and `home` are two.
    pub fn places<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Area> + 'a {
        self.named_places()
            .filter(move |(id, _)| id.eq_ignore_ascii_case(name))
            .map(|(_, area)| area)
    }

    /// The first by this name.
    pub fn place(&self, name: &str) -> Result<Area, String> {
        let known = self.named_places().map(|(id, _)| id);
        self.places(name)
            .next()
            .ok_or_else(|| format!("in `{}`, {}", self.id, unknown("place", name, known)))
    }

    fn named_places(&self) -> impl Iterator<Item = (&str, Area)> {
        let own = self.scenario.places.iter().map(|(id, area)| (id.as_str(), *area));
        own.chain([("spawn", Area::of(self.spawn)), ("home", Area::of(self.home))])
    }

    /// The one that starts the shortest way to another map.
    pub fn door_towards<'a>(&'a self, goal: MapId, maps: &'a Table<Map>) -> Option<&'a Door> {
        let mut ways =
            Vec::from_iter(self.scenario.doors.iter().map(|door| (&door.value, &door.value)));
        let (mut seen, mut next) = (Vec::new(), 0);
        while let Some(&(first, last)) = ways.get(next) {
            next += 1;
            match maps.id(&last.map) {
                Some(map) if map == goal => return Some(first),
                Some(map) if !seen.contains(&map) => {
                    seen.push(map);
                    ways.extend(maps[map].scenario.doors.iter().map(|door| (first, &door.value)));
                }
                _ => {}
            }
        }
        None
    }
}
