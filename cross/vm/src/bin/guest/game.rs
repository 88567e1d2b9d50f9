//! The game, as a child process.

use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use last_harvest_platform::Button;
use rustix::process::{Pid, Signal, kill_process};

use crate::pads::Pad;

/// A player walks 48 px a second, and each walk in the VM is longer than this.
pub const LEAST_WALK: f64 = 16.0;
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Game {
    process: Child,
    log: Receiver<String>,
}

/// The JSON that the game prints as it leaves.
pub struct Summary(serde_json::Value);

impl Game {
    pub fn play(home: &str, backend: &str) -> Result<Self> {
        Self::with(home, &format!("play --seed 7 --backend {backend}"))
    }

    pub fn with(home: &str, arguments: &str) -> Result<Self> {
        Self::spawn(
            Command::new("/last-harvest")
                .args(arguments.split(' '))
                .args(["--home", home, "--json"]),
        )
    }

    /// The game, or a launcher that passes on its log.
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let mut process =
            command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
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

    /// From the start to playing on, in the night that was stored.
    pub fn continue_night(&mut self, pad: &mut Pad) -> Result<()> {
        self.wait_for("title shown")?;
        pad.press(Button::A)?;
        self.wait_for("night continued")?;
        crate::wait(0.5);
        pad.press(Button::Start)
    }

    pub fn terminate(self) -> Result<Summary> {
        kill_process(Pid::from_child(&self.process), Signal::TERM)?;
        self.summary()
    }

    pub fn kill(mut self) -> Result<()> {
        self.process.kill()?;
        ensure!(self.exit_code()?.is_none(), "the game had already left");
        Ok(())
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
