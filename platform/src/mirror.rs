//! Storage in memory, for a web page, which keeps it in the browser and downloads its pictures.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Storage;

/// Its clones share its files. The host carries each change over, in the order that they came.
#[derive(Clone, Default)]
pub struct Mirror(Arc<Mutex<Inner>>);

#[derive(Default)]
struct Inner {
    files: BTreeMap<String, Vec<u8>>,
    changes: VecDeque<Change>,
    has_rival: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Change {
    pub name: String,
    /// None if it was removed.
    pub bytes: Option<Vec<u8>>,
}

impl Mirror {
    /// Sets what the host already has, which is no change.
    pub fn load(&self, name: &str, bytes: Vec<u8>) {
        self.inner().files.insert(name.into(), bytes);
    }

    /// Another copy of the game has the host's storage.
    pub fn yield_to_rival(&self) {
        self.inner().has_rival = true;
    }

    pub fn take_change(&self) -> Option<Change> {
        self.inner().changes.pop_front()
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Mirror {
    fn claim(&mut self) -> bool {
        !self.inner().has_rival
    }

    fn exists(&self, name: &str) -> bool {
        self.inner().files.contains_key(name)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.inner().files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.load(name, bytes.into());
        self.inner().changes.push_back(Change { name: name.into(), bytes: Some(bytes.into()) });
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let mut inner = self.inner();
        if inner.files.remove(name).is_some() {
            inner.changes.push_back(Change { name: name.into(), bytes: None });
        }
        Ok(())
    }

    fn whereabouts(&self, name: &str) -> String {
        format!("{} to your downloads", name.rsplit('/').next().unwrap_or(name))
    }
}

#[test]
fn the_host_hears_of_each_change_in_order() {
    let host = Mirror::default();
    host.load("old", vec![1]);
    let mut game = host.clone();
    game.remove("absent").unwrap();
    game.rename("old", "new").unwrap();
    let change = |name: &str, bytes| Change { name: name.into(), bytes };
    let changes = Vec::from_iter(std::iter::from_fn(|| host.take_change()));
    assert_eq!(changes, [change("new", Some(vec![1])), change("old", None)]);
    assert_eq!((host.exists("old"), host.read("new").unwrap()), (false, Some(vec![1])));
}
