//! The stock package, unzipped on a FAT card and started as the menu would, on a stand-in firmware.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use last_harvest_platform::Button;

use crate::game::Game;
use crate::menu::Menu;
use crate::pads::{Pad, PowerKey, STOCK};
use crate::touchscreen::Touchscreen;
use crate::{sd_card, shell, shot, wait};

const ENTRY: &str = "/sd/Ports/Last Harvest FB.sh";
const HOME: &str = "/sd/Ports/last-harvest-fb";
const SOCKET: &str = "/var/run/wayland-0";
/// Prints all that the firmware should find as it left it.
const STATE: &str = "cd /sys/class; grep -r . anbernic_misc backlight; pidof weston | wc -w";

/// What this program is when it is called `weston`: something that holds the panels.
pub fn be_weston() -> Result<()> {
    let _menu = Menu::show()?;
    fs::write(SOCKET, "")?;
    loop {
        std::thread::park();
    }
}

pub fn check() -> Result<()> {
    sd_card::insert()?;
    shell("unzip -q /stock.zip -d /sd")?;
    shell(include_str!("../../../stock-firmware.sh"))?;
    let mut pad = Pad::plug_in(&STOCK)?;
    shot("weston")?;
    let as_found = state()?;
    let is_as_found = |after: &str| {
        let now = state()?;
        ensure!(now == as_found, "after {after} the firmware has\n{now}and not\n{as_found}");
        Ok(shot(&format!("after-{after}"))?)
    };

    passes_the_check_sleeps_and_quits(&mut pad)?;
    is_as_found("quitting")?;

    shell("echo 1 >/sys/class/anbernic_misc/lcdswap")?;
    let mut launcher = launch()?;
    launcher.wait_for("title shown")?;
    wait(0.7);
    shot("exchanged-title")?;
    shell("echo 0 >/sys/class/anbernic_misc/lcdswap; killall -9 last-harvest")?;
    launcher.exit_code()?;
    is_as_found("killing-the-game")?;

    let mut launcher = launch()?;
    launcher.wait_for("title shown")?;
    launcher.kill()?;
    shell("while [ -L /tmp/last-harvest-fb.lock ]; do sleep 0.2; done; ! pidof last-harvest")?;
    is_as_found("killing-the-launcher")?;

    falls_back_from_dead_touch(&mut pad)?;
    is_as_found("falling-back")
}

fn state() -> Result<String> {
    Ok(String::from_utf8(Command::new("sh").args(["-c", STATE]).output()?.stdout)?)
}

fn launch() -> Result<Game> {
    Game::spawn(Command::new("sh").arg(ENTRY))
}

fn passes_the_check_sleeps_and_quits(pad: &mut Pad) -> Result<()> {
    let (mut touchscreen, mut power) = (Touchscreen::plug_in()?, PowerKey::plug_in()?);
    let mut launcher = launch()?;
    launcher.wait_for("display check: press l1")?;
    wait(0.5);
    shot("check")?;
    pad.press(Button::L1)?;
    launcher.wait_for("display check: tap 800 420")?;
    wait(0.3);
    touchscreen.tap(800, 420)?;
    launcher.wait_for("title shown")?;
    wait(0.7);
    shot("stock-title")?;
    // The firmware's overlay may close the gate again.
    shell(
        "cd /sys/class/anbernic_misc; grep -q 0 tpctrl; echo 1 >tpctrl; sleep 1; grep -q 0 tpctrl",
    )?;
    pad.press(Button::A)?;
    launcher.wait_for("night started")?;
    wait(1.5);
    shot("before-sleep")?;
    power.press()?;
    launcher.wait_for("woke")?;
    shell("grep -q night.json.gz /tmp/stored-at-sleep")?;
    wait(1.0);
    shot("woken")?;
    pad.hold(Button::Home, 1.5)?;
    ensure!(launcher.exit_code()? == Some(0), "the launcher should end well");
    Ok(())
}

fn falls_back_from_dead_touch(pad: &mut Pad) -> Result<()> {
    shell(&format!("rm {HOME}/save.txt*"))?;
    let _dead = Touchscreen::plug_in()?;
    let mut launcher = launch()?;
    launcher.wait_for("display check: press l1")?;
    wait(0.5);
    pad.press(Button::L1)?;
    launcher.wait_for("status 3")?;
    // There is no real compositor here for it to play under.
    launcher.wait_for("running play --backend wayland")?;
    launcher.exit_code()?;
    shell(&format!("[ $({HOME}/last-harvest doctor --wanted) = wayland ]"))
}
