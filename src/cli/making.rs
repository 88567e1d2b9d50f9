//! What the commands that make files share.

use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::error::ErrorKind;
use last_harvest_platform::{Folder, Storage};

use super::{Common, check};
use crate::content::check::Verdict;

pub fn misuse(message: &str) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{message}\n")).exit()
}

/// Shows any problems, and fails if the game would not take what is about to be written.
pub fn insist_on(verdict: &Verdict, common: &Common) -> Result<()> {
    eprint!("{}", check::problems(verdict));
    if !verdict.problems.errors.is_empty() {
        if common.json {
            common.print(verdict, "")?;
        }
        bail!("nothing was written");
    }
    Ok(())
}

pub fn report(out: &Path, files: usize, common: &Common) -> Result<()> {
    let (path, ending) = (out.display().to_string(), if files == 1 { "" } else { "s" });
    let words = format_args!("{path}: {files} file{ending}");
    common.print(&serde_json::json!({ "path": path, "files": files }), words)
}

/// Whole or not at all, and into a folder that is made if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = || {
        let (folder, name) = path
            .parent()
            .zip(path.file_name().and_then(|name| name.to_str()))
            .context("that is no file's name")?;
        anyhow::Ok(Folder::new(folder).write(name, bytes)?)
    };
    written().with_context(|| format!("cannot write {}", path.display()))
}
