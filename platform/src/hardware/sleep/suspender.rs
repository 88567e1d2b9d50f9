//! Putting the machine to sleep. It has a thread that nothing waits for, so the game can always end.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fmt, io, thread};

use crate::Suspend;
use crate::hardware::sysfs;

#[derive(Clone)]
pub enum Means {
    Firmware,
    /// The kernel's `power/state`.
    Kernel(PathBuf),
    Program(PathBuf),
}

impl Means {
    pub fn new(sysfs: &Path, suspend: &Suspend) -> Self {
        match suspend {
            Suspend::Firmware => Self::Firmware,
            Suspend::Kernel => Self::Kernel(sysfs.join("power/state")),
            Suspend::Run(program) => Self::Program(program.clone()),
        }
    }

    /// Returns after waking.
    fn suspend(&self) -> io::Result<()> {
        match self {
            Self::Firmware => Ok(()),
            Self::Kernel(file) => sysfs::write(file, deepest_state(file)?),
            Self::Program(program) => run(program),
        }
    }
}

impl fmt::Display for Means {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Firmware => f.write_str("the firmware"),
            Self::Kernel(path) | Self::Program(path) => path.display().fmt(f),
        }
    }
}

pub fn deepest_state(file: &Path) -> io::Result<&'static str> {
    let offered = std::fs::read_to_string(file)?;
    let is_offered = |state: &&str| offered.split_whitespace().any(|it| it == *state);
    let deepest = ["mem", "standby", "freeze"].into_iter().find(is_offered);
    deepest.ok_or_else(|| io::Error::other("the kernel offers no way to sleep"))
}

/// The card and the input devices are opened close-on-exec, so the program gets none of them.
fn run(program: &Path) -> io::Result<()> {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // A signal to the game's group must not catch it with the hardware half switched off.
    let status = command.process_group(0).status()?;
    if status.success() { Ok(()) } else { Err(io::Error::other(status.to_string())) }
}

pub struct Suspender {
    means: Means,
    thread: Option<thread::JoinHandle<()>>,
}

impl Suspender {
    pub fn new(means: Means) -> Self {
        Self { means, thread: None }
    }

    pub fn is_left_to_firmware(&self) -> bool {
        matches!(self.means, Means::Firmware)
    }

    pub fn is_busy(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    pub fn start(&mut self) {
        if self.is_left_to_firmware() {
            return log::info!("sleep: left to the firmware");
        }
        if self.is_busy() {
            return log::warn!("sleep: {} has not returned from the last time", self.means);
        }
        log::info!("sleep: suspending through {}", self.means);
        let means = self.means.clone();
        let thread = thread::Builder::new().name("suspend".into()).spawn(move || {
            if let Err(error) = means.suspend() {
                log::warn!("sleep: cannot suspend through {means}: {error}");
            }
        });
        self.thread = thread.inspect_err(|error| log::warn!("sleep: cannot suspend: {error}")).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hardware::stand_in::Tree;

    #[test]
    fn the_kernel_is_asked_for_the_deepest_sleep_that_keeps_memory() {
        for (offered, expected) in
            [("freeze mem disk", Some("mem")), ("freeze", Some("freeze")), ("disk", None)]
        {
            let tree = Tree::with(&[("power/state", offered)]);
            let outcome = Means::new(tree.root(), &Suspend::Kernel).suspend();
            assert_eq!(outcome.ok().map(|()| tree.get("power/state")).as_deref(), expected);
        }
    }

    #[test]
    fn a_program_that_fails_or_is_missing_says_why() {
        let tree = Tree::with(&[]);
        let failure = |program: PathBuf| run(&program).unwrap_err().to_string();
        assert_eq!(failure(tree.program("exit 3")), "exit status: 3");
        assert!(failure(tree.root().join("missing")).starts_with("No such file"));
    }

    #[test]
    fn the_program_gets_none_of_the_games_files() {
        let tree = Tree::with(&[("card0", "")]);
        let _card = std::fs::File::open(tree.root().join("card0")).unwrap();
        run(&tree.program("ls -l /proc/self/fd/ >files")).unwrap();
        let files = tree.get("files");
        assert!(files.contains("0 -> /dev/null") && !files.contains("card0"), "{files}");
    }
}
