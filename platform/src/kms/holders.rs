//! Naming the programs that have a device open.

use std::fs;
use std::path::Path;

/// As far as `proc` tells: it hides other users' files from all but root.
pub fn holders(proc: &Path, device: &Path) -> Vec<String> {
    let device = device.canonicalize().unwrap_or_else(|_| device.into());
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let holder = |process: fs::DirEntry| {
        let id = process.file_name().to_str()?.parse::<u32>().ok()?;
        entries(&process.path().join("fd"))
            .find(|file| fs::read_link(file.path()).is_ok_and(|target| target == device))?;
        Some((id, fs::read_to_string(process.path().join("comm")).ok()?))
    };
    let mut holders: Vec<_> = entries(proc).filter_map(holder).collect();
    holders.retain(|&(id, _)| id != std::process::id());
    holders.sort();
    holders.iter().map(|(id, name)| format!("{}, process {id}", name.trim())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_other_programs_with_the_card_open_are_named() {
        let (proc, ours) = (tempfile::tempdir().unwrap(), std::process::id().to_string());
        for (id, name, file) in [
            ("5000001", "weston\n", "/absent/card0"),
            ("5000002", "pulseaudio\n", "/absent/pcm"),
            (&ours, "last-harvest\n", "/absent/card0"),
            ("self", "last-harvest\n", "/absent/card0"),
        ] {
            let folder = proc.path().join(id);
            fs::create_dir_all(folder.join("fd")).unwrap();
            fs::write(folder.join("comm"), name).unwrap();
            std::os::unix::fs::symlink(file, folder.join("fd/7")).unwrap();
        }
        assert_eq!(holders(proc.path(), Path::new("/absent/card0")), ["weston, process 5000001"]);
    }
}
