//! The command line: a file for each subcommand.

mod bench;
mod card;
mod check;
pub mod crash;
pub mod device_file;
mod doctor;
mod edit;
mod flags;
pub mod logging;
mod making;
mod moments;
mod pack;
mod play;
mod progress;
mod record;
mod run;
mod shot;
mod sim;
mod unpack;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser};

use self::device_file::DeviceFile;
use crate::sim::SetupError;

/// Not the original game's folder, whose save must never be overwritten.
const FOLDER: &str = "last-harvest-fb";
const WRONG_USAGE: u8 = 2;
const FALL_BACK: u8 = 3;

/// Asks the launcher that handed the panels over to give them back, and to start the game again.
#[derive(Debug, thiserror::Error)]
#[error("falling back: {0}")]
struct FallBack(String);

/// A failure whose reasons have been printed already.
#[derive(Debug, thiserror::Error)]
#[error("refused")]
struct Refused;

/// Last until dawn, then run home. With no command, it plays.
#[derive(Parser)]
#[command(name = "last-harvest", version)]
struct Cli {
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Play the game (the default)
    Play(play::Play),
    /// Save a picture of a scene or a page
    Shot(shot::Shot),
    /// Time whole frames of a scene
    Bench(bench::Bench),
    /// Let a bot play nights, with no picture
    Sim(sim::Sim),
    /// Save the sound of a bot's night, or of every cue
    Record(record::Record),
    /// Say whether the game takes each file, pack or folder, and show what it makes of it
    Check(check::Check),
    /// Make an enemy, player or prop card from a sheet and its text
    Card(card::Card),
    /// Make a pack of a folder
    Pack(pack::Pack),
    /// Write out a pack, or the game's own files to copy from
    Unpack(unpack::Unpack),
    /// Draw cards and props, lay out maps and change the data files
    Edit(edit::Edit),
    /// Show what the game finds on this device, and change nothing
    Doctor(doctor::Doctor),
}

#[derive(clap::Args)]
struct Common {
    /// The folder for the save, the log, device.txt, screenshots and your data/ [default: the binary's, if it has a data/ folder,
    /// else last-harvest-fb in your data folder]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    home: Option<PathBuf>,
    /// Print one JSON object a line, and nothing else
    #[arg(long, global = true, display_order = 101)]
    json: bool,
}

impl Common {
    fn home(&self) -> Result<PathBuf> {
        let beside_binary = || Some(std::env::current_exe().ok()?.parent()?.to_owned());
        let installed = || beside_binary().filter(|folder| folder.join("data").is_dir());
        let home =
            self.home.clone().or_else(installed).or_else(|| Some(dirs::data_dir()?.join(FOLDER)));
        let home = home.context("you have no data folder; name one with --home")?;
        ensure!(!home.is_file(), "{} is a file; --home needs a folder", home.display());
        Ok(home)
    }

    /// Prints a result, in whichever form was asked for.
    fn print(&self, json: &impl serde::Serialize, words: impl Display) -> Result<()> {
        let line = if self.json { serde_json::to_string(json)? } else { words.to_string() };
        Ok(writeln!(std::io::stdout(), "{line}")?)
    }
}

pub fn run() -> ExitCode {
    let Cli { common, command } =
        Cli::parse_from(with_default_command(std::env::args_os().collect()));
    let outcome = match command {
        Command::Play(play) => play.run(&common),
        Command::Shot(shot) => shot.run(&common),
        Command::Bench(bench) => bench.run(&common),
        Command::Sim(sim) => sim.run(&common),
        Command::Record(record) => record.run(&common),
        Command::Check(check) => check.run(&common),
        Command::Card(card) => card.run(&common),
        Command::Pack(pack) => pack.run(&common),
        Command::Unpack(unpack) => unpack.run(&common),
        Command::Edit(edit) => edit.run(&common),
        Command::Doctor(doctor) => doctor.run(&common),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error.is::<FallBack>() {
        log::warn!("{error}");
        return ExitCode::from(FALL_BACK);
    }
    if error.is::<Refused>() {
        return ExitCode::FAILURE;
    }
    // Whoever was reading has all that they wanted.
    if error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if log::log_enabled!(log::Level::Error) {
        log::error!("error: {error:#}");
    } else {
        eprintln!("error: {error:#}");
    }
    let is_usage =
        error.is::<SetupError>() || error.is::<flags::NoCrowd>() || error.is::<flags::Unknown>();
    if is_usage { ExitCode::from(WRONG_USAGE) } else { ExitCode::FAILURE }
}

/// Starts the log and the crash report in the home, for a command that has the device to itself.
fn settle_in(home: &Path) -> DeviceFile {
    logging::start(home);
    let device = DeviceFile::read(home);
    device.log();
    crash::report_panics(home, &device.profile);
    device
}

/// Puts `play` before a line that is all options.
fn with_default_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    let is_complete = |word: &OsString| {
        ["help", "-h", "--help", "-V", "--version"].iter().any(|own| word == own)
            || Cli::command().find_subcommand(word).is_some()
    };
    if words.get(1).is_none_or(is_option) && !words.iter().skip(1).any(is_complete) {
        words.insert(words.len().min(1), "play".into());
    }
    words
}
