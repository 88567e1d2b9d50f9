//! Runs inside the VM, as both the player and the firmware.
//!
//! It speaks to the host over the console: `@shot NAME` asks for pictures of the heads and waits
//! for a line in reply, and `@passed` says that every check in here held.

mod game;
mod layouts;
mod menu;
mod one_head;
mod pads;
mod sd_card;
mod stock;
mod touchscreen;
mod two_heads;

use std::process::Command;
use std::{env, io, thread, time::Duration};

use anyhow::{Result, bail, ensure};

fn main() -> Result<()> {
    if env::current_exe()?.ends_with("weston") {
        return stock::be_weston();
    }
    match env::var("TRIAL")?.as_str() {
        "two-heads" => two_heads::check()?,
        "one-head" => one_head::check()?,
        "pads" => layouts::check()?,
        "sd-card" => sd_card::check()?,
        "stock" => stock::check()?,
        other => bail!("there is no trial called {other}"),
    }
    println!("@passed");
    Ok(())
}

fn shot(name: &str) -> io::Result<()> {
    println!("@shot {name}");
    io::stdin().read_line(&mut String::new()).map(drop)
}

fn shell(script: &str) -> Result<()> {
    ensure!(Command::new("sh").args(["-ec", script]).status()?.success(), "`{script}` failed");
    Ok(())
}

/// The VM's clock counts its instructions, so a busy host does not shorten this.
fn wait(seconds: f32) {
    thread::sleep(Duration::from_secs_f32(seconds));
}
