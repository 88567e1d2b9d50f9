//! A chapter's `info.txt`: its name, its icon, and its levels in order.

use std::sync::Arc;

use crate::files::File;
use crate::keys::Keys;
use crate::map::Scenario;
use crate::picture::Picture;
use crate::pictures::plain_path;
use crate::problem::{Problem, Report};
use crate::role::{INFO, Role};
use crate::text::{self, Line};
use crate::{Content, Files, value};

const MOST_LEVELS: usize = 200;
const LONGEST_ABOUT: usize = 240;
const LONGEST_AUTHOR: usize = 40;

#[derive(Clone, Debug, Default)]
pub struct Info {
    pub name: String,
    pub about: String,
    pub author: String,
    pub icon: Option<Arc<Picture>>,
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug)]
pub struct Level {
    /// Its map's id.
    pub map: String,
    pub name: String,
    pub is_day: bool,
    /// Why it cannot be played.
    pub fault: Option<Problem>,
}

/// The values of one key, whatever else is wrong with the file.
fn values(bytes: &[u8], key: &str) -> Vec<String> {
    let lines = text::each_line(bytes, &Arc::default()).into_iter().flatten();
    lines.filter_map(|it| it.split()).filter(|line| line.key == key).map(|it| it.value).collect()
}

/// The paths that its `Level` lines give.
pub fn level_paths(bytes: &[u8]) -> Vec<String> {
    values(bytes, "level").iter().map(|value| plain_path(value)).collect()
}

/// The one that the story is written in, which fills the gaps in any other.
pub(super) fn first_language(files: &Files) -> String {
    let named = files.get(INFO).and_then(|bytes| values(bytes, "language").pop());
    named.map_or("english".into(), |name| name.to_lowercase())
}

/// Of `maps/barn.map.txt`, `levels/barn.txt` or just `barn`.
pub fn map_id(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    let name = name.strip_suffix(".txt").unwrap_or(name);
    name.strip_suffix(".map").unwrap_or(name)
}

impl Info {
    /// It is kept whatever its mistakes, so that the levels that are sound can be played.
    pub(super) fn read(file: &File, content: &mut Content, report: &mut Report) -> Option<Self> {
        let lines = text::lines(&file.bytes, report)?;
        let lines = lines.iter().filter_map(text::Written::split).collect();
        let section = text::Section { lines, ..Default::default() };
        let mut keys = Keys::new(&section, report);
        keys.format();
        let icon = keys.picture("image", &mut |name| content.pictures.named(name));
        let phrases = &content.story.phrases;
        keys.insist_on("name");
        let name = phrases.name(keys.name(""));
        let [about, author] =
            [("about", LONGEST_ABOUT), ("author", LONGEST_AUTHOR)].map(|(key, longest)| {
                phrases.name(keys.get_with(key, value::words(longest)).unwrap_or_default())
            });
        keys.get("language", |name| match phrases.languages.contains(&name.to_lowercase()) {
            true => Ok(()),
            false => Err(format!("there is no text/{name}.txt that the game takes")),
        });
        keys.insist_on("level");
        keys.each("level", |_| Ok(()));
        drop(keys);
        let (mut levels, has_a_finish) = (Vec::new(), super::lint::has_a_finish(content));
        let is_endless = |it: &Scenario| it.is_day && it.goals.iter().all(|goal| goal.is_optional);
        for line in section.lines.iter().filter(|line| line.key == "level") {
            if levels.len() == MOST_LEVELS {
                report.error(Some(&line.at), format!("a chapter has at most {MOST_LEVELS} levels"));
                break;
            }
            let level = Level::find(line, content, report);
            let map = content.maps.id(&level.map).map(|id| &content.maps[id]);
            if !has_a_finish && map.is_some_and(|map| is_endless(&map.scenario)) {
                report.warn(Some(&line.at), "this day never ends; give its map a goal");
            }
            levels.push(level);
        }
        Some(Self { name, about, author, icon, levels })
    }
}

impl Level {
    fn find(line: &Line, content: &Content, report: &mut Report) -> Self {
        let path = plain_path(&line.value);
        let id = map_id(&path);
        let is_its = |problem: &&Problem| {
            let file = plain_path(&problem.file);
            map_id(&file) == id && (file == path || Role::of_name(&file) == Some(Role::Map))
        };
        let mut fault = content.ledger.problems.errors.iter().find(is_its).cloned();
        let map = content.maps.find(id).map(|id| &content.maps[id]);
        if let (Err(why), None) = (&map, &fault) {
            report.error(Some(&line.at), why);
            fault = Some(Problem::at(&line.at, why));
        }
        let (name, is_day) = map.map_or((id, false), |map| (&map.name, map.scenario.is_day));
        Self { map: id.into(), name: name.into(), is_day, fault }
    }
}
