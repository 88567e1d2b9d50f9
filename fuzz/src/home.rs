//! The other files that a player may write.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex};

use last_harvest::app::save::Keeper;
use last_harvest::app::script::Script;
use last_harvest::cli::device_file::DeviceFile;
use last_harvest_platform::{Profile, Storage};

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl Storage for Memory {
    fn claim(&mut self) -> bool {
        true
    }

    fn exists(&self, name: &str) -> bool {
        self.0.lock().unwrap().contains_key(name)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.into(), bytes.into());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.lock().unwrap().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }
}

/// Whatever was read survives being written again.
pub fn save(bytes: &[u8]) {
    let mut storage = Memory::default();
    storage.write("save.txt", bytes).unwrap();
    let mut first = Keeper::without_threads(Box::new(storage.clone()));
    first.save.settings.enemies_off = vec!["changed".into()];
    first.write_save();
    let second = Keeper::without_threads(Box::new(storage));
    assert_eq!(first.save.settings, second.save.settings);
    assert_eq!(first.save.progress, second.save.progress);
}

pub fn device_file(bytes: &[u8]) {
    DeviceFile::parse(bytes, Profile::default());
}

pub fn script(bytes: &[u8]) {
    let Ok(mut script) = Script::parse(bytes) else { return };
    for _ in 0..100 {
        script.advance(1, &mut Vec::new());
    }
}
