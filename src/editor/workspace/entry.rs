//! One file: the game's own, the saved one, and the work on it.

use std::cell::OnceCell;

use bytes::Bytes;

use crate::content::Role;
use crate::content::files::{File, Origin};
use crate::content::sprites::OWN_PREFIX;
use crate::editor::document::Document;
use crate::editor::import::{plain_sheet, repainted};
use crate::editor::journal::Journal;

pub struct Entry {
    /// As the store spells it.
    pub path: String,
    pub role: Role,
    pub stem: String,
    pub(super) own: Option<Bytes>,
    pub(super) saved: Option<Bytes>,
    pub(super) work: Option<Work>,
}

pub(super) struct Work {
    pub journal: Journal<Document>,
    /// What it was opened from. While nothing has changed, these very bytes are written.
    original: (Bytes, Document),
    /// As it was last opened or saved. `None` for one that has never been saved.
    pub clean: Option<Document>,
    /// The saved file that it began from.
    pub over: Option<Bytes>,
    /// On its way to the store.
    pub saving: Option<(Document, Bytes)>,
    /// As the store was last told to keep it.
    pub drafted: Option<Document>,
    written: OnceCell<Bytes>,
}

impl Work {
    pub fn new(role: Role, bytes: Bytes, over: Option<Bytes>) -> Self {
        let document = Document::read(role, &bytes);
        Self {
            journal: Journal::new(document.clone()),
            clean: Some(document.clone()),
            original: (bytes, document),
            over,
            saving: None,
            drafted: None,
            written: OnceCell::new(),
        }
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Journal<Document>) -> T) -> T {
        let before = self.journal.now().clone();
        let outcome = change(&mut self.journal);
        if *self.journal.now() != before {
            self.written.take();
        }
        outcome
    }

    /// As one step that can be undone.
    pub fn replace(&mut self, role: Role, bytes: Bytes) {
        let document = Document::read(role, &bytes);
        self.journal.seal();
        *self.journal.now_mut() = document.clone();
        self.journal.seal();
        (self.original, self.written) = ((bytes, document), OnceCell::new());
    }

    pub fn bytes(&self) -> &Bytes {
        let ((bytes, opened), now) = (&self.original, self.journal.now());
        self.written.get_or_init(|| if now == opened { bytes.clone() } else { now.write(bytes) })
    }
}

impl Entry {
    pub(super) fn new(path: &str, role: Role) -> Self {
        let stem = role.stem(path).unwrap_or_default();
        Self { path: path.into(), role, stem, own: None, saved: None, work: None }
    }

    /// As maps and data files name it, if they do.
    pub fn title(&self) -> String {
        let stem = self.stem.to_uppercase();
        match self.role {
            Role::Enemy => format!("CARD_{stem}"),
            Role::Player => format!("PLAYER_CARD_{stem}"),
            Role::Prop => format!("{OWN_PREFIX}{stem}"),
            Role::Map => format!("MAP_{stem}"),
            Role::Sprite => stem,
            Role::Theme => self.stem.clone(),
            _ => self.file_name().into(),
        }
    }

    pub fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_unsaved(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.clean.as_ref() != Some(work.journal.now()))
    }

    pub fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    /// Whether the game has a file by this name.
    pub fn is_built_in(&self) -> bool {
        self.own.is_some()
    }

    /// Whether it is new, or differs from the game's own.
    pub fn is_yours(&self) -> bool {
        self.bytes() != self.own.as_ref()
    }

    /// Once it has been opened.
    pub fn document(&self) -> Option<&Document> {
        self.journal().map(Journal::now)
    }

    pub fn journal(&self) -> Option<&Journal<Document>> {
        self.work.as_ref().map(|work| &work.journal)
    }

    /// With any unsaved changes.
    pub fn bytes(&self) -> Option<&Bytes> {
        let unsaved = self.work.as_ref().filter(|_| self.is_unsaved()).map(Work::bytes);
        unsaved.or(self.stored())
    }

    pub fn stored(&self) -> Option<&Bytes> {
        self.saved.as_ref().or(self.own.as_ref())
    }

    pub fn file(&self) -> File {
        File::new(Origin::Loose, &self.path, self.bytes().cloned().unwrap_or_default())
    }

    /// One that has nothing stored starts as these bytes, and is unsaved.
    pub(super) fn open(&mut self, fresh: &Bytes) -> &mut Work {
        let stored = self.stored().cloned();
        self.work.get_or_insert_with(|| match stored {
            Some(bytes) => Work::new(self.role, bytes, self.saved.clone()),
            None => Work { clean: None, ..Work::new(self.role, fresh.clone(), None) },
        })
    }

    /// A card that is open gets its text back, unsaved, if a paint program has stripped that.
    pub(super) fn follow(&mut self, saved: Option<Bytes>) {
        let old = self.work.as_ref().and(self.stored().cloned());
        self.saved = saved;
        if !self.is_unsaved() {
            self.revert();
            let sheet = self.saved.as_deref().and_then(plain_sheet);
            let whole = old.zip(sheet).and_then(|(old, sheet)| repainted(self.role, &old, &sheet));
            self.work
                .as_mut()
                .zip(whole)
                .into_iter()
                .for_each(|(work, it)| work.replace(self.role, it));
        }
    }

    /// Takes up what is stored in place of any work, which Undo brings back.
    pub(super) fn revert(&mut self) {
        match (self.stored().cloned(), &mut self.work) {
            (Some(bytes), Some(work)) => {
                work.replace(self.role, bytes);
                (work.clean, work.over) = (Some(work.journal.now().clone()), self.saved.clone());
            }
            _ => self.work = None,
        }
    }
}
