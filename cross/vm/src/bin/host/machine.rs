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

const HARDWARE: &str = "-accel tcg -machine virt -cpu cortex-a53 -m 1024 -nodefaults -nic none \
    -display none -no-reboot -serial stdio -qmp unix:qmp,server=on,wait=off \
    -device virtio-gpu-pci,id=gpu,max_outputs=2,xres=1024,yres=768,edid=off \
    -device intel-hda -device hda-output,audiodev=recorder";
/// Each instruction takes 2 ns of the guest's time, so the game never sees the host stall.
const CLOCK: &str = "shift=1";
const KERNEL_OPTIONS: &str = "console=ttyAMA0 quiet panic=-1 cryptomgr.notests \
    video=Virtual-1:1024x768e video=Virtual-2:1024x768e";

struct Qemu(Child);

impl Drop for Qemu {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Boots `initrd` from the current folder, and leaves the pictures and the sound there.
pub fn run(kernel: &Path) -> Result<()> {
    let qemu = Command::new("qemu-system-aarch64")
        .args(HARDWARE.split_whitespace())
        .args(["-audiodev", &format!("wav,id=recorder,path={SOUND},out.frequency=48000")])
        .args(["-icount", CLOCK, "-initrd", "initrd", "-append", KERNEL_OPTIONS, "-kernel"])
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
            photograph(name)?;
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

fn photograph(shot: &str) -> Result<()> {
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
    for (index, head) in HEADS.into_iter().enumerate() {
        let file = picture_file(shot, head);
        execute(
            "screendump",
            json!({"filename": file, "format": "png", "device": "gpu", "head": index}),
        )?;
    }
    execute("cont", json!({}))
}
