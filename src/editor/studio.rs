//! The work as the game would load it, kept up to date as it changes.

use std::io::Cursor;

use bytes::Bytes;

use super::drawing::Drawing;
use crate::content::files::{BASE_PACK, File, Origin};
use crate::content::mods::source::Archive;
use crate::content::mods::{Mods, Pack};
use crate::content::sprites::OWN_PREFIX;
use crate::content::{Content, Gauge, Map, Problem, Problems, Role, SpriteId};
use crate::view::Art;

/// What the game is loaded from.
#[derive(Clone, Default)]
pub struct Sources {
    pub files: Vec<File>,
    /// The original game's pack, which lies under them.
    pub game_data: Option<Bytes>,
}

impl Sources {
    pub fn load(&self) -> Result<Content, Problems> {
        let (mut mods, gauge) = (Mods::default(), &Gauge::default());
        if let Some(bytes) = &self.game_data {
            let archive = Archive::open(Cursor::new(bytes));
            mods.add(|room| Pack::read(Origin::Pack(BASE_PACK.into()), archive, room, gauge));
        }
        mods.add_on_top(Pack { files: self.files.clone(), ..Pack::empty(Origin::Loose) });
        Content::with_mods(&mods, gauge)
    }

    /// Why the game would leave one of them out, if it would.
    pub fn refusal(&self, path: &str) -> Option<Problem> {
        let left_out = self.load().map_or_else(|it| it.errors, |content| content.ledger.left_out);
        left_out.into_iter().find(|it| it.file == path && it.pack.is_none())
    }

    /// In place of any at its path.
    pub fn lay(&mut self, file: File) {
        self.files.retain(|other| other.path != file.path);
        self.files.push(file);
    }

    fn is_same_but_for(&self, other: &Self, path: Option<&String>) -> bool {
        let rest = |it: &Self| {
            Vec::from_iter(it.files.iter().filter(|file| Some(&file.path) != path).map(identity))
        };
        self.game_data.as_ref().map(|it| it.as_ptr())
            == other.game_data.as_ref().map(|it| it.as_ptr())
            && rest(self) == rest(other)
    }
}

/// Bytes never change, so their address tells them apart for as long as they are held.
fn identity(file: &File) -> (String, *const u8, usize) {
    (file.path.clone(), file.bytes.as_ptr(), file.bytes.len())
}

/// Those that the game has with one file.
pub fn problems_of(content: &Content, path: &str) -> Problems {
    let own = |all: &[Problem]| {
        Vec::from_iter(all.iter().filter(|it| it.file == path && it.pack.is_none()).cloned())
    };
    let Problems { errors, warnings } = &content.ledger.problems;
    Problems { errors: own(errors), warnings: own(warnings) }
}

fn add_uncoated(content: &mut Content, file: &File) -> Option<SpriteId> {
    const ID: &str = "editors_uncoated";
    let role = file.role.filter(|role| matches!(role, Role::Prop | Role::Sprite))?;
    let mut drawing = Drawing::read(role, &file.bytes).ok().filter(|it| !it.coats().is_empty())?;
    drawing.set("coat", None);
    drawing.set_id(ID);
    content.take_card(&File::new(Origin::Loose, &Role::Prop.path_of(ID), drawing.write(&[])));
    content.sprites.id(&format!("{OWN_PREFIX}{ID}"))
}

pub struct Studio {
    /// What everything was last loaded from, and the outcome.
    whole: (Sources, Content),
    /// The open file, as it was last read.
    open: Option<File>,
    pub content: Content,
    pub art: Art,
    /// The open file's.
    pub problems: Problems,
    /// The open map, if it has been possible to draw it.
    pub map: Option<Map>,
    /// The open prop in its own colours, if the game has it only in coats.
    pub uncoated: Option<SpriteId>,
    /// Counts the changes to all that.
    pub edition: u64,
}

impl Default for Studio {
    fn default() -> Self {
        let content = Content::base().expect("tests load the game's own files");
        Self {
            art: Art::new(&content).expect("and their art"),
            whole: (Sources::default(), content.clone()),
            open: None,
            content,
            problems: Problems::default(),
            map: None,
            uncoated: None,
            edition: 0,
        }
    }
}

impl Studio {
    /// A card or a map that is open is read again alone. Any other change loads everything.
    /// Gives whether there was one.
    pub fn follow(&mut self, sources: Sources, open: Option<File>) -> bool {
        let is_apart = |file: &&File| {
            matches!(
                file.role,
                Some(Role::Enemy | Role::Player | Role::Prop | Role::Sprite | Role::Map)
            ) || file.key().ends_with(".png")
        };
        let apart = open.as_ref().filter(is_apart);
        if !sources.is_same_but_for(&self.whole.0, apart.map(|file| &file.path)) {
            let content = sources.load().unwrap_or_else(|_| self.whole.1.clone());
            self.whole = (sources, content);
        } else if open.as_ref().map(identity) == self.open.as_ref().map(identity) {
            return false;
        }
        let mut content = self.whole.1.clone();
        let map;
        (map, self.problems) = match apart {
            Some(file) if file.role == Some(Role::Map) => content.sketch_map(file),
            Some(file) if file.role.is_some_and(Role::is_of_a_story) => Default::default(),
            Some(file) => (None, content.take_card(file)),
            None => {
                (None, open.as_ref().map(|it| problems_of(&content, &it.path)).unwrap_or_default())
            }
        };
        let is_same_file =
            open.as_ref().map(|it| &it.path) == self.open.as_ref().map(|it| &it.path);
        // Halfway through a change to its text, a map stays as it last could be drawn.
        if map.is_none() && self.map.is_some() && is_same_file {
            self.open = open;
            return true;
        }
        self.map = map;
        let uncoated = apart.and_then(|file| add_uncoated(&mut content, file));
        match self.art.renew(&self.content, &content) {
            Ok(()) => (self.content, self.uncoated) = (content, uncoated),
            Err(why) => {
                self.map = None;
                self.problems.errors.push(Problem { message: why, ..Problem::default() });
            }
        }
        (self.open, self.edition) = (open, self.edition + 1);
        true
    }

    /// Why the game would leave a file out, if it would.
    pub fn refusal(&self, path: &str) -> Option<&Problem> {
        match &self.open {
            Some(open) if open.path == path => self.problems.errors.first(),
            _ => {
                self.content.ledger.left_out.iter().find(|it| it.file == path && it.pack.is_none())
            }
        }
    }
}
