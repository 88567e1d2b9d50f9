//! Every file that can be edited, and the orders that keep the work on them safe.
//!
//! Files go by their keys: the paths that the game would give them, in lower case.

mod draft;
mod entry;

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use self::draft::Draft;
pub use self::entry::Entry;
use super::document::Document;
use super::journal::Journal;
use super::store::{Blob, Order};
use crate::content::files::{File, Origin};
use crate::content::{Files, Role};

/// A file and, in a data file, one of its sections.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Target {
    pub key: String,
    pub section: String,
}

impl Target {
    pub fn new(key: &str, section: &str) -> Self {
        Self { key: key.into(), section: section.into() }
    }
}

pub struct Workspace {
    entries: BTreeMap<String, Entry>,
    /// The keys whose drafts the store has.
    drafts: BTreeSet<String>,
    orders: Vec<Order>,
}

impl Default for Workspace {
    /// With the game's own files.
    fn default() -> Self {
        let mut workspace =
            Self { entries: BTreeMap::new(), drafts: BTreeSet::new(), orders: Vec::new() };
        let base = Files::base();
        for file in base
            .stacks()
            .flatten()
            .filter(|file| !matches!(file.role, Some(Role::Font | Role::Chapter)))
        {
            if let Some(entry) = workspace.entry_at(&file.path) {
                entry.own = Some(file.bytes.clone());
            }
        }
        workspace
    }
}

pub fn key_of(path: &str) -> Option<String> {
    let role = Role::of(path)?;
    Some(role.path_of(&role.stem(path)?))
}

impl Workspace {
    fn entry_at(&mut self, path: &str) -> Option<&mut Entry> {
        let role = Role::of(path)?;
        Some(self.entries.entry(key_of(path)?).or_insert_with(|| Entry::new(path, role)))
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.get(key)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &Entry)> {
        self.entries.iter()
    }

    pub fn unsaved(&self) -> Vec<String> {
        self.entries().filter(|(_, entry)| entry.is_unsaved()).map(|(key, _)| key.clone()).collect()
    }

    /// All that differs from the game's own, saved or not.
    pub fn files(&self) -> Vec<File> {
        self.entries.values().filter(|entry| entry.is_yours()).map(Entry::file).collect()
    }

    /// As [`Self::files`], but with no unsaved work.
    pub fn saved_files(&self) -> Vec<File> {
        let changed = self.entries.values().filter(|entry| entry.saved != entry.own);
        changed
            .filter_map(|it| Some(File::new(Origin::Loose, &it.path, it.saved.clone()?)))
            .collect()
    }

    /// Takes the saved files as the store now has them. Unsaved work is left as it is.
    pub fn load(&mut self, files: &BTreeMap<String, Blob>) {
        let mut found = BTreeMap::new();
        for (path, Blob(bytes)) in files {
            if let Some(entry) = self.entry_at(path) {
                entry.path = path.clone();
                found.insert(key_of(path), bytes.clone());
            }
        }
        for (key, entry) in &mut self.entries {
            let saved = found.remove(&Some(key.clone()));
            let is_saving = entry.work.as_ref().is_some_and(|work| work.saving.is_some());
            if saved != entry.saved && !is_saving {
                entry.follow(saved);
            }
        }
        self.prune();
    }

    fn prune(&mut self) {
        self.entries.retain(|_, entry| entry.bytes().is_some());
    }

    /// Opens the drafts among what a store has kept. Gives a line for each that cannot be read.
    pub fn recover(&mut self, kept: &BTreeMap<String, Blob>) -> Vec<String> {
        let mut failures = Vec::new();
        for (name, Blob(bytes)) in kept.iter().filter(|(name, _)| name.starts_with(draft::PREFIX)) {
            match Draft::read(bytes) {
                Ok(Draft { path, bytes, over, .. }) => {
                    let Some(key) = self.put(&path, bytes.0) else { continue };
                    let entry = self.entries.get_mut(&key).filter(|entry| entry.is_unsaved());
                    if let Some(work) = entry.and_then(|entry| entry.work.as_mut()) {
                        (work.over, work.drafted) =
                            (over.map(|it| it.0), Some(work.journal.now().clone()));
                    }
                    self.drafts.insert(key);
                }
                Err(why) => failures.push(format!("{name} is not opened: {why}")),
            }
        }
        failures
    }

    pub fn open(&mut self, key: &str) {
        self.change(key, |_| {});
    }

    /// Unsaved, in place of whatever is there. Gives its key, unless the game reads no such path.
    pub fn put(&mut self, path: &str, bytes: Bytes) -> Option<String> {
        let entry = self.entry_at(path)?;
        let role = entry.role;
        entry.open(&bytes).replace(role, bytes);
        key_of(path)
    }

    pub fn change<T>(
        &mut self,
        key: &str,
        change: impl FnOnce(&mut Journal<Document>) -> T,
    ) -> Option<T> {
        Some(self.entries.get_mut(key)?.open(&Bytes::new()).change(change))
    }

    pub fn revert(&mut self, key: &str) {
        self.entries.get_mut(key).into_iter().for_each(Entry::revert);
        self.prune();
    }

    pub fn save(&mut self, key: &str) {
        let Some(Entry { path, work: Some(work), .. }) = self.entries.get_mut(key) else { return };
        if work.saving.is_none() {
            let (bytes, over) = (work.bytes().clone(), work.over.clone().map(Blob));
            work.saving = Some((work.journal.now().clone(), bytes.clone()));
            self.orders.push(Order::Save { path: path.clone(), bytes: Some(Blob(bytes)), over });
        }
    }

    pub fn is_saving(&self) -> bool {
        self.entries.values().flat_map(|entry| &entry.work).any(|work| work.saving.is_some())
    }

    /// The game's own takes its place, if there is one.
    pub fn delete(&mut self, key: &str) {
        match self.entries.get(key) {
            Some(Entry { path, saved: Some(saved), .. }) => {
                let over = Some(Blob(saved.clone()));
                self.orders.push(Order::Save { path: path.clone(), bytes: None, over });
            }
            _ => self.revert(key),
        }
    }

    /// The store has carried out a save, or a deletion.
    pub fn confirm(&mut self, path: &str) {
        let Some(entry) = self.entry_at(path) else { return };
        match entry.work.as_mut().and_then(|work| Some((work.saving.take()?, work))) {
            Some(((document, bytes), work)) => {
                (work.clean, work.over) = (Some(document), Some(bytes.clone()));
                entry.saved = Some(bytes);
            }
            None => {
                entry.saved = None;
                entry.revert();
            }
        }
        self.prune();
    }

    /// The store has not carried it out. Gives whether it was a save.
    pub fn give_up(&mut self, path: &str) -> bool {
        let work = key_of(path).and_then(|key| self.entries.get_mut(&key)?.work.as_mut());
        work.and_then(|work| work.saving.take()).is_some()
    }

    /// Accepts that a file has become `theirs`, so that the next save may replace that.
    pub fn acknowledge(&mut self, key: &str, theirs: Option<Bytes>) {
        if let Some(entry) = self.entries.get_mut(key) {
            entry.work.iter_mut().for_each(|work| work.over = theirs.clone());
            entry.saved = theirs;
        }
    }

    /// Brings the store's drafts up to date.
    pub fn keep_drafts(&mut self) {
        let (unsaved, name) = (self.unsaved(), |key| format!("{}{key}", draft::PREFIX));
        for key in self.drafts.extract_if(.., |key| !unsaved.contains(key)) {
            let work = self.entries.get_mut(&key).and_then(|entry| entry.work.as_mut());
            work.into_iter().for_each(|work| work.drafted = None);
            self.orders.push(Order::Keep { name: name(key), bytes: None });
        }
        for key in unsaved {
            let Some(Entry { path, work: Some(work), .. }) = self.entries.get_mut(&key) else {
                continue;
            };
            if work.drafted.as_ref() != Some(work.journal.now()) {
                work.drafted = Some(work.journal.now().clone());
                let draft = Draft::new(
                    path.clone(),
                    Blob(work.bytes().clone()),
                    work.over.clone().map(Blob),
                );
                self.drafts.insert(key.clone());
                self.orders.push(Order::Keep { name: name(key), bytes: Some(draft.write()) });
            }
        }
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }
}
