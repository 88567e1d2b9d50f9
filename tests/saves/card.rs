//! A card in memory, which can be made to fail.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use last_harvest::app::save::Keeper;
use last_harvest_platform::Storage;

#[derive(Clone, Default)]
pub struct Card(Arc<Mutex<Inside>>);

#[derive(Default)]
pub struct Inside {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The changes that are left before the power goes.
    pub power: Option<u32>,
    pub is_read_only: bool,
    /// The most bytes that it holds.
    pub room: Option<usize>,
    pub unreadable: Option<&'static str>,
    pub changes: u32,
}

impl Card {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let card = Self::default();
        files.iter().for_each(|(name, bytes)| card.put(name, bytes));
        card
    }

    /// Another card with the same files, and no faults.
    pub fn duplicate(&self) -> Self {
        let files = self.inside().files.clone();
        Self(Arc::new(Mutex::new(Inside { files, ..Inside::default() })))
    }

    pub fn open(&self) -> Keeper {
        Keeper::without_threads(Box::new(self.clone()))
    }

    pub fn inside(&self) -> MutexGuard<'_, Inside> {
        self.0.lock().unwrap()
    }

    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.inside().files.insert(name.into(), bytes.into());
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        self.inside().files[name].clone()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        self.inside().files.keys().cloned().collect()
    }

    fn change(&self) -> io::Result<MutexGuard<'_, Inside>> {
        let mut inside = self.inside();
        if inside.is_read_only {
            return Err(ErrorKind::ReadOnlyFilesystem.into());
        }
        if let Some(power) = &mut inside.power {
            *power = power.checked_sub(1).ok_or(ErrorKind::Other)?;
        }
        inside.changes += 1;
        Ok(inside)
    }
}

impl Storage for Card {
    fn claim(&mut self) -> bool {
        true
    }

    fn exists(&self, name: &str) -> bool {
        self.inside().files.contains_key(name)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let inside = self.inside();
        match inside.files.get(name) {
            Some(_) if inside.unreadable == Some(name) => Err(ErrorKind::Other.into()),
            bytes => Ok(bytes.cloned()),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut inside = self.change()?;
        let needed = inside.files.values().map(Vec::len).sum::<usize>() + bytes.len();
        if inside.room.is_some_and(|room| needed > room) {
            return Err(ErrorKind::StorageFull.into());
        }
        inside.files.insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let mut inside = self.change()?;
        let bytes = inside.files.remove(from).ok_or(ErrorKind::NotFound)?;
        inside.files.insert(to.into(), bytes);
        inside.unreadable.take_if(|name| *name == from);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        if self.exists(name) {
            self.change()?.files.remove(name);
        }
        Ok(())
    }
}
