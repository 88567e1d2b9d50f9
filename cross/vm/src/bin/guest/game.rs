//! The game, as a child process.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process};

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Game {
    process: Child,
    log: Receiver<String>,
}

/// The JSON that the game prints as it leaves.
pub struct Summary(serde_json::Value);

impl Game {
    pub fn start() -> Result<Self> {
        Self::with(&["play", "--seed", "7"])
    }

    pub fn with(arguments: &[&str]) -> Result<Self> {
        let mut process = Command::new("/last-harvest")
            .args(arguments)
            .args(["--backend", "kms", "--home", "/home", "--json"])
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let stderr = BufReader::new(process.stderr.take().context("no stderr")?);
        let (sender, log) = mpsc::channel();
        thread::spawn(move || {
            for line in stderr.lines().map_while(Result::ok) {
                println!("game: {line}");
                sender.send(line).ok();
            }
        });
        Ok(Self { process, log })
    }

    pub fn wait_for(&mut self, words: &str) -> Result<()> {
        loop {
            let line = self.log.recv_timeout(PATIENCE);
            if line.with_context(|| format!("the game never logged `{words}`"))?.contains(words) {
                return Ok(());
            }
        }
    }

    pub fn terminate(&self) -> Result<()> {
        Ok(kill_process(Pid::from_child(&self.process), Signal::TERM)?)
    }

    pub fn exit_code(&mut self) -> Result<Option<i32>> {
        let started = Instant::now();
        loop {
            if let Some(status) = self.process.try_wait()? {
                return Ok(status.code());
            }
            ensure!(started.elapsed() < PATIENCE, "the game did not leave");
            crate::wait(0.05);
        }
    }

    pub fn summary(mut self) -> Result<Summary> {
        let code = self.exit_code()?;
        ensure!(code == Some(0), "the game left with status {code:?}");
        let json = io::read_to_string(self.process.stdout.take().context("no stdout")?)?;
        println!("game: {}", json.trim_end());
        Ok(Summary(serde_json::from_str(&json).context("the game should print one JSON object")?))
    }
}

impl Summary {
    pub fn number(&self, field: &str) -> Result<f64> {
        self.0[field].as_f64().with_context(|| format!("the game's JSON has no number `{field}`"))
    }
}
