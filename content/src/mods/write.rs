//! Writes packs as the original game reads them.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::layout::MANIFEST;
use super::source::{LARGEST_TOTAL, MEBIBYTE, Source, largest_file};
use crate::role::Role;

/// A path from the top of a pack, and what is there.
pub type Entry = (String, Vec<u8>);

/// Every file, whether or not the game reads it, and a line for each that cannot be had.
pub fn entries(source: &mut dyn Source) -> Result<(Vec<Entry>, Vec<String>), String> {
    let (wrapper, listings) = (super::bundles::top(source)?.0, source.listings().to_vec());
    if listings.iter().fold(0_u64, |sum, it| sum.saturating_add(it.size)) > LARGEST_TOTAL {
        return Err(format!("it comes to over {} MiB unpacked", LARGEST_TOTAL / MEBIBYTE));
    }
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    for listing in listings {
        let path = listing.path.strip_prefix(&wrapper).unwrap_or(&listing.path);
        match listing.fault {
            Some(fault) => skipped.push(format!("{path}: {fault}, so it is skipped")),
            None => {
                let bytes = source.read(&listing, largest_file(None));
                entries.push((path.into(), bytes.map_err(|why| format!("{path}: {why}"))?));
            }
        }
    }
    Ok((entries, skipped))
}

/// Where the original game looks for a file. It minds letter case, and folders.
pub fn proper_path(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    match Role::of(path) {
        Some(role) if role.is_rules() => name,
        Some(role) if role.is_known_by_place() => path.into(),
        Some(Role::Font) => format!("fonts/{}", &path[path.find('/').map_or(0, |at| at + 1)..]),
        Some(role) => format!("{}/{name}", role.folder()),
        None if path.eq_ignore_ascii_case(MANIFEST) => name,
        None => path.into(),
    }
}

/// The same files always give the same bytes. A manifest is added if there is none.
pub fn archive(id: &str, entries: Vec<Entry>) -> io::Result<Vec<u8>> {
    let mut entries = Vec::from_iter(entries.into_iter().map(|(at, it)| (proper_path(&at), it)));
    if !entries.iter().any(|(path, _)| path == MANIFEST) {
        let id =
            id.to_lowercase().replace(|it: char| !it.is_ascii_alphanumeric() && it != '_', "-");
        let manifest = format!("id = \"{id}\"\nversion = \"1\"\nformat = 1\n");
        entries.push((MANIFEST.into(), manifest.into()));
    }
    entries.sort();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        let is_compressed = [".ogg", ".png", ".wav"].iter().any(|ending| path.ends_with(ending));
        let method =
            if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let options = SimpleFileOptions::default()
            .compression_method(method)
            .last_modified_time(DateTime::default())
            .unix_permissions(0o644);
        zip.start_file(&path, options)
            .map_err(|error| io::Error::other(format!("{path}: {error}")))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
