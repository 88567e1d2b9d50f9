//! A file's earlier versions. Git is only read.

use std::path::Path;
use std::process::Command;

use super::Version;

pub fn versions(folder: &Path, path: &str) -> Result<Vec<Version>, String> {
    let format = "--format=%H%x00%as%x00%an%x00%s";
    let options =
        ["log", "--max-count=200", "--diff-filter=AM", "--no-follow", "--no-show-signature"];
    let log = git(folder, &[&options[..], &[format, "--", path]].concat())?;
    let version = |line: &str| {
        let fields = Vec::from_iter(line.split('\0').map(String::from));
        let [commit, date, author, subject] = fields.try_into().ok()?;
        Some(Version { commit, date, author, subject })
    };
    Ok(String::from_utf8_lossy(&log).lines().filter_map(version).collect())
}

pub fn recall(folder: &Path, path: &str, commit: &str) -> Result<Vec<u8>, String> {
    if commit.is_empty() || !commit.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err("that is no commit".into());
    }
    git(folder, &["cat-file", "blob", &format!("{commit}:./{path}")])
}

fn git(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>, String> {
    let mut command = Command::new("git");
    let output = command.current_dir(folder).arg("--literal-pathspecs").args(arguments).output();
    let output =
        output.map_err(|error| format!("History needs git, which cannot be run: {error}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let complaint = complaint.lines().next().unwrap_or_default().trim_start_matches("fatal: ");
    let why = format!("History needs the folder to be kept in git, which says: {complaint}");
    output.status.success().then_some(output.stdout).ok_or(why)
}
