//! A chapter's files. They lie in its own folder, and are laid over the game's only to play it.

use super::files::{File, Files, Origin};
use super::gauge::Stage;
use super::intake::{Ledger, Taken};
use super::mods::source::{MEBIBYTE, largest_file};
use super::mods::{Mods, Pack, layout};
use super::problem::{Problem, Problems, printable, unknown};
use super::role::{INFO, Role};
use super::story::info::{self, Info};
use super::{Content, Gauge};

const MOST_CHAPTERS: usize = 64;

#[derive(Clone, Debug)]
pub struct Chapter {
    /// Its folder's name, or its zip's, in lower case.
    pub id: String,
    /// With their paths from its folder.
    files: Vec<(String, bytes::Bytes)>,
}

/// What the Chapters page shows of one.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    pub id: String,
    pub info: Info,
    pub languages: Vec<String>,
    pub problems: Problems,
}

impl Chapter {
    /// The game's own come first, and then the rest in the order of their ids.
    pub(super) fn all(files: &Files, ledger: &mut Ledger) -> Vec<Self> {
        let mut chapters: Vec<Self> = Vec::new();
        for file in files.with_role(Role::Chapter) {
            let mut parts = file.path.splitn(3, '/').skip(1);
            let (Some(id), Some(path)) = (parts.next().map(str::to_lowercase), parts.next()) else {
                let message = "it is not read here; a chapter's files go in a folder of its own";
                ledger.problems.warnings.push(Problem::with(&file.source(), message));
                continue;
            };
            let taken = Taken {
                path: Role::Chapter.path_of(&id),
                ..Taken::of(file, Role::Chapter, id.clone())
            };
            let index = chapters.iter().position(|it| it.id == id).unwrap_or(chapters.len());
            if index == MOST_CHAPTERS {
                let message =
                    format!("the game holds at most {MOST_CHAPTERS} chapters; remove some");
                ledger.note(Problems {
                    errors: vec![Problem::with(&file.source(), message)],
                    warnings: Vec::new(),
                });
                break;
            } else if index == chapters.len() {
                chapters.push(Self { id, files: Vec::new() });
            }
            if file.origin != Origin::Game && !ledger.taken.contains(&taken) {
                ledger.taken.push(taken);
            }
            chapters[index].files.retain(|(other, _)| !other.eq_ignore_ascii_case(path));
            chapters[index].files.push((path.into(), file.bytes.clone()));
        }
        chapters
    }

    /// The one that a pack is, if it is nothing else.
    #[cfg(feature = "editor")]
    pub fn whole_of(pack: &Pack) -> Option<Self> {
        let mut files = Files::default();
        pack.files.iter().for_each(|file| files.lay_file(file.clone()));
        let [chapter] = <[Self; 1]>::try_from(Self::all(&files, &mut Ledger::default())).ok()?;
        let has_info = chapter.files.iter().any(|(path, _)| Role::Info.stem(path).is_some());
        (has_info && chapter.files.len() == pack.files.len()).then_some(chapter)
    }

    pub fn origin(&self) -> Origin {
        Origin::Pack(Role::Chapter.path_of(&self.id))
    }

    /// Its files, as if they were a pack's.
    pub fn unfolded(&self) -> Pack {
        let mut pack = Pack::empty(self.origin());
        let infos = self.files.iter().filter(|(path, _)| Role::Info.stem(path).is_some());
        let Some((info_path, info)) = infos.min_by_key(|(path, _)| path.len()) else {
            pack.leave_out(
                INFO,
                "the chapter has none; it needs one, with Name= and Level= lines".into(),
            );
            return pack;
        };
        // Unzipping often puts a folder round everything.
        let (wrapper, levels) =
            (&info_path[..info_path.len() - INFO.len()], info::level_paths(info));
        for (path, bytes) in &self.files {
            let mut file =
                File::new(self.origin(), path.strip_prefix(wrapper).unwrap_or(path), bytes.clone());
            file.role = role_within(&file.path.to_lowercase(), &levels);
            let largest = largest_file(file.role);
            if file.role.is_none() {
                let notice = layout::notice(&file.path).map(|it| Problem::with(&file.source(), it));
                pack.ledger.problems.warnings.extend(notice);
            } else if bytes.len() as u64 > largest {
                pack.leave_out(
                    &file.path,
                    format!("it is over {} MiB, which is the most", largest / MEBIBYTE),
                );
            } else {
                pack.add(file);
            }
        }
        pack
    }
}

/// In a chapter, levels and pictures may lie anywhere, and levels may have any name.
fn role_within(path: &str, levels: &[String]) -> Option<Role> {
    let is_level = |level: &String| *level == path || *level == info::map_id(path);
    match Role::of(path) {
        Some(role) if role.is_bundle() => None,
        Some(Role::Text | Role::Lighting) | None if levels.iter().any(|it| it == path) => {
            Some(Role::Map)
        }
        None if path.ends_with(".txt") && levels.iter().any(is_level) => Some(Role::Map),
        None if Role::of_name(path).is_none() => Role::Picture.stem(path).map(|_| Role::Picture),
        role => role,
    }
}

impl Mods {
    fn chapters(&self) -> Vec<Chapter> {
        Chapter::all(&self.laid(&Files::base(), |_| true), &mut Ledger::default())
    }

    pub fn chapter(&self, id: &str) -> Result<Chapter, String> {
        let all = self.chapters();
        let found = all.iter().find(|chapter| chapter.id == id.to_lowercase()).cloned();
        found.ok_or_else(|| unknown("chapter", id, all.iter().map(|chapter| chapter.id.as_str())))
    }

    pub fn summaries(&self, language: &str, gauge: &Gauge) -> Result<Vec<Summary>, Problems> {
        let (chapters, mut summaries) = (self.chapters(), Vec::new());
        gauge.begin(Stage::ReadingFiles, chapters.len());
        for chapter in &chapters {
            summaries.push(Summary::of(chapter, &self.survey(chapter, language)?));
            gauge.tick();
        }
        Ok(summaries)
    }

    /// The game as a chapter has it.
    pub fn with_chapter(mut self, chapter: &Chapter, language: &str) -> Self {
        self.add_on_top(chapter.unfolded());
        self.language = language.into();
        self
    }

    /// The same, read without the player's cards and sounds, which no level can be faulty for lack of.
    pub fn survey(&self, chapter: &Chapter, language: &str) -> Result<Content, Problems> {
        let mut lean = self.clone();
        let is_bulk = |role| matches!(role, Role::Enemy | Role::Font | Role::Sound | Role::Theme);
        lean.retain(|file| !file.role.is_some_and(is_bulk));
        Content::with_mods(&lean.with_chapter(chapter, language), &Gauge::default())
    }
}

impl Summary {
    /// Of a chapter that `content` was loaded with.
    pub fn of(chapter: &Chapter, content: &Content) -> Self {
        let (origin, all) = (chapter.origin(), &content.ledger.problems);
        let own = |all: &[Problem]| {
            Vec::from_iter(all.iter().filter(|it| it.is_in(origin.pack())).cloned())
        };
        let mut info = content.story.info.clone().unwrap_or_default();
        if info.name.is_empty() {
            info.name = printable(&chapter.id, 40);
        }
        Self {
            id: chapter.id.clone(),
            info,
            languages: content.story.phrases.languages.clone(),
            problems: Problems { errors: own(&all.errors), warnings: own(&all.warnings) },
        }
    }
}
