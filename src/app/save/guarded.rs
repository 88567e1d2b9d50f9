//! A file with its previous copy. Nothing is replaced that was not read whole or written here,
//! without being kept aside first.

use std::io;

use last_harvest_platform::Storage;

/// What was found under one name.
pub enum Found<T> {
    Whole(T),
    Missing,
    Damaged(Vec<u8>),
    Unreadable,
}

struct File {
    name: String,
    /// What it held when it was last read whole or written.
    known: Option<Vec<u8>>,
}

pub struct Guarded {
    main: File,
    copy: File,
}

impl Guarded {
    pub fn new(name: &str) -> Self {
        let file = |name| File { name, known: None };
        Self { main: file(name.to_owned()), copy: file(format!("{name}.bak")) }
    }

    /// The file and its copy. `parse` gives `None` for bytes that are not whole.
    pub fn read<T>(
        &mut self,
        storage: &dyn Storage,
        parse: fn(&[u8]) -> Option<T>,
    ) -> [Found<T>; 2] {
        [&mut self.main, &mut self.copy].map(|file| file.read(storage, parse))
    }

    /// The copy is written rather than renamed into place, so that the file is never missing.
    pub fn write(&mut self, storage: &mut dyn Storage, bytes: &[u8]) -> io::Result<()> {
        if let Some(previous) = self.main.known.as_deref().filter(|&previous| previous != bytes) {
            self.copy.replace(storage, previous)?;
        }
        self.main.replace(storage, bytes)?;
        if self.copy.known.is_none() {
            self.copy.replace(storage, bytes)?;
        }
        Ok(())
    }

    /// The copy goes first, so that it is never taken for a file that was lost.
    pub fn remove(&mut self, storage: &mut dyn Storage) -> io::Result<()> {
        for file in [&mut self.copy, &mut self.main] {
            storage.remove(&file.name)?;
            file.known = None;
        }
        Ok(())
    }
}

impl File {
    fn read<T>(&mut self, storage: &dyn Storage, parse: fn(&[u8]) -> Option<T>) -> Found<T> {
        match storage.read(&self.name) {
            Ok(None) => Found::Missing,
            Ok(Some(bytes)) => match parse(&bytes) {
                Some(value) => {
                    self.known = Some(bytes);
                    Found::Whole(value)
                }
                None => Found::Damaged(bytes),
            },
            Err(error) => {
                log::warn!("cannot read {}: {error}", self.name);
                Found::Unreadable
            }
        }
    }

    fn replace(&mut self, storage: &mut dyn Storage, bytes: &[u8]) -> io::Result<()> {
        match storage.read(&self.name) {
            Ok(Some(present)) if present == bytes => {}
            present => {
                self.keep_if_strange(storage, present)?;
                storage.write(&self.name, bytes)?;
            }
        }
        self.known = Some(bytes.to_vec());
        Ok(())
    }

    fn keep_if_strange(
        &self,
        storage: &mut dyn Storage,
        present: io::Result<Option<Vec<u8>>>,
    ) -> io::Result<()> {
        let strange = match present {
            Ok(None) => return Ok(()),
            Ok(bytes) if bytes == self.known => return Ok(()),
            present => present.ok().flatten(),
        };
        for aside in (1_u32..).map(|number| format!("{}.kept-{number}", self.name)) {
            if !storage.exists(&aside) {
                match &strange {
                    Some(bytes) => storage.write(&aside, bytes)?,
                    None => storage.rename(&self.name, &aside)?,
                }
                log::warn!("{} is kept as {aside}", self.name);
                break;
            }
            // An earlier try got this far.
            if strange.is_some() && storage.read(&aside).is_ok_and(|kept| kept == strange) {
                break;
            }
        }
        Ok(())
    }
}
