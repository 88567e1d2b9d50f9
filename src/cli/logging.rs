//! Messages, on standard error and in `log.txt` in the home folder.

use std::fs::File;
use std::io::Write;
use std::path::Path;

/// Copies what it is given to both. Neither failing may stop the game.
struct Both(Option<File>);

impl Write for Both {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        let _ = std::io::stderr().write_all(bytes);
        let _ = self.0.as_mut().map(|file| file.write_all(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Starts `log.txt` afresh in `home`, so that it stays small.
pub fn start(home: &Path) {
    let path = home.join("log.txt");
    let file = std::fs::create_dir_all(home).and_then(|()| File::create(&path));
    let failure = file.as_ref().err().map(ToString::to_string);
    env_logger::Builder::new()
        .filter_module("last_harvest", log::LevelFilter::Info)
        .format(|out, record| writeln!(out, "{}", record.args()))
        .target(env_logger::Target::Pipe(Box::new(Both(file.ok()))))
        .init();
    if let Some(failure) = failure {
        log::warn!("cannot write {}: {failure}", path.display());
    }
}
