//! The VM: starting it, and serving the guest's requests until it stops.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{thread, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

pub const HEADS: [&str; 2] = ["top", "bottom"];
pub const SOUND: &str = "sound.wav";

/// For a guest that says nothing at all, on a slow and busy machine.
const PATIENCE: Duration = Duration::from_secs(600);

const BOARD: &str = "-accel tcg -machine virt -cpu cortex-a53 -m 1024 -nodefaults -nic none \
    -display none -no-reboot -serial stdio -qmp unix:qmp,server=on,wait=off -initrd initrd";
/// Each instruction takes 2 ns of the guest's time, so the game never sees the host stall.
const CLOCK: &str = "shift=1";
const KERNEL_OPTIONS: &str = "console=ttyAMA0 quiet panic=-1 cryptomgr.notests";

#[derive(Clone, Copy)]
pub struct Hardware {
    pub heads: usize,
    pub size: (usize, usize),
    pub has_sound: bool,
}

impl Hardware {
    fn devices(self) -> String {
        let Self { heads, size: (width, height), has_sound } = self;
        let sound = format!(
            "-device intel-hda -device hda-output,audiodev=recorder \
             -audiodev wav,id=recorder,path={SOUND},out.frequency=48000"
        );
        let gpu = format!("virtio-gpu-pci,id=gpu,max_outputs={heads},xres={width},yres={height}");
        format!("-device {gpu},edid=off {}", if has_sound { &sound } else { "" })
    }

    fn modes(self) -> String {
        let (width, height) = self.size;
        (1..=self.heads).map(|head| format!(" video=Virtual-{head}:{width}x{height}e")).collect()
    }
}

struct Qemu(Child);

impl Drop for Qemu {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Boots `initrd` from the current folder, and leaves the pictures and the sound there.
pub fn run(kernel: &Path, trial: &str, hardware: Hardware) -> Result<()> {
    let options = format!("{KERNEL_OPTIONS}{} TRIAL={trial}", hardware.modes());
    let qemu = Command::new("qemu-system-aarch64")
        .args(BOARD.split_whitespace())
        .args(hardware.devices().split_whitespace())
        .args(["-icount", CLOCK, "-append", &options, "-kernel"])
        .arg(kernel)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn();
    let mut qemu = Qemu(qemu.context("cannot start qemu-system-aarch64")?);
    let mut keyboard = qemu.0.stdin.take().context("no stdin")?;
    let console = BufReader::new(qemu.0.stdout.take().context("no stdout")?);
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || console.lines().map_while(Result::ok).try_for_each(|l| sender.send(l)));

    let mut passed = false;
    loop {
        let line = match lines.recv_timeout(PATIENCE) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => bail!("the VM has hung"),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if let Some(name) = line.strip_prefix("@shot ") {
            photograph(name, hardware.heads)?;
            writeln!(keyboard)?;
        } else if line == "@passed" {
            passed = true;
        } else if !line.is_empty() {
            println!("{line}");
        }
    }
    ensure!(qemu.0.wait()?.success(), "qemu failed");
    ensure!(passed, "the guest's checks failed");
    Ok(())
}

pub fn picture_file(shot: &str, head: &str) -> String {
    format!("{shot}-{head}.png")
}

fn photograph(shot: &str, heads: usize) -> Result<()> {
    let monitor = UnixStream::connect("qmp")?;
    let mut replies = BufReader::new(&monitor).lines();
    let mut execute = |command: &str, arguments: Value| {
        (&monitor).write_all(
            json!({"execute": command, "arguments": arguments}).to_string().as_bytes(),
        )?;
        for reply in replies.by_ref() {
            let reply: Value = serde_json::from_str(&reply?)?;
            ensure!(reply.get("error").is_none(), "qemu refused {command}: {reply}");
            if reply.get("return").is_some() {
                return Ok(());
            }
        }
        bail!("qemu left during {command}")
    };
    execute("qmp_capabilities", json!({}))?;
    execute("stop", json!({}))?;
    for (index, head) in HEADS.into_iter().take(heads).enumerate() {
        let file = picture_file(shot, head);
        execute(
            "screendump",
            json!({"filename": file, "format": "png", "device": "gpu", "head": index}),
        )?;
    }
    execute("cont", json!({}))
}
