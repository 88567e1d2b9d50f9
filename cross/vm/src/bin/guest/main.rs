//! Runs inside the VM, as both the player and the firmware's menu.
//!
//! It speaks to the host over the console: `@shot NAME` asks for pictures of both heads and waits
//! for a line in reply, and `@passed` says that every check in here held.

mod game;
mod hands;
mod menu;

use std::{fs, io, thread, time::Duration};

use anyhow::{Result, ensure};

use game::Game;
use hands::Hands;
use menu::Menu;

/// A player walks 48 px a second, and each walk here lasts longer than that.
const LEAST_WALK: f64 = 16.0;

fn main() -> Result<()> {
    let mut hands = Hands::plug_in()?;
    let menu = Menu::show()?;
    shot("menu")?;
    is_refused_a_held_card()?;
    menu.let_go()?;
    let walked = plays_with_d_pad_and_touch(&mut hands)?;
    shot("after-sigterm")?;
    tests_its_speed(&mut hands)?;
    continues_with_the_stick_and_leaves_by_home(hands, walked)?;
    shot("after-home")?;
    println!("@passed");
    Ok(())
}

fn is_refused_a_held_card() -> Result<()> {
    let mut game = Game::start()?;
    game.wait_for("held by another program")?;
    ensure!(game.exit_code()? == Some(1), "a held card should make the game fail");
    Ok(())
}

/// Gives how far it walked.
fn plays_with_d_pad_and_touch(hands: &mut Hands) -> Result<f64> {
    let mut game = Game::start()?;
    game.wait_for("title shown")?;
    wait(0.7);
    shot("title")?;
    hands.press(hands::A, 0.1)?;
    game.wait_for("night started")?;
    // The night is black until its farm is made and it has faded in.
    wait(2.0);
    shot("night")?;
    hands.push(hands::HAT_Y, -1, 1.5)?;
    shot("walked")?;
    hands.tap(512, 250)?;
    wait(1.5);
    shot("grenade")?;

    game.terminate()?;
    let summary = game.summary()?;
    ensure!(summary.number("frames")? > 0.0 && summary.number("ticks")? > 0.0, "no time passed");
    ensure!(summary.number("walked")? >= LEAST_WALK, "the d-pad did not walk");
    ensure!(summary.number("grenades_thrown")? == 1.0, "one tap should throw one grenade");
    summary.number("walked")
}

/// As briefly as can be, and with a night stored.
fn tests_its_speed(hands: &mut Hands) -> Result<()> {
    let mut game = Game::with(&["bench", "--frames", "2", "--threads", "2"])?;
    game.wait_for("speed test done")?;
    wait(0.5);
    shot("speed-result")?;
    hands.press(hands::A, 0.1)?;
    ensure!(game.exit_code()? == Some(0), "a button should end the speed test");
    let report = fs::read_to_string("/home/bench-report.txt")?;
    println!("{report}");
    ensure!(report.contains("1024x768 and 1024x768"), "the report should name both heads");
    ensure!(fs::read_to_string("/home/save.txt")?.contains("threads=2"), "no choice was saved");
    Ok(())
}

/// The night that SIGTERM stopped.
fn continues_with_the_stick_and_leaves_by_home(mut hands: Hands, walked: f64) -> Result<()> {
    let mut game = Game::start()?;
    game.wait_for("title shown")?;
    hands.press(hands::A, 0.1)?;
    game.wait_for("night continued")?;
    wait(0.5);
    hands.press(hands::START, 0.1)?;
    hands.unplug_touchscreen();
    game.wait_for("has gone")?;
    // Backwards, since the first walk ends near a wall.
    hands.push(hands::STICK_Y, hands::STICK_TRAVEL, 1.5)?;
    hands.press(hands::HOME, 1.5)?;

    let summary = game.summary()?;
    ensure!(summary.number("walked")? >= walked + LEAST_WALK, "the stick did not walk");
    ensure!(summary.number("grenades_thrown")? == 1.0, "only the first run threw a grenade");
    Ok(())
}

fn shot(name: &str) -> io::Result<()> {
    println!("@shot {name}");
    io::stdin().read_line(&mut String::new()).map(drop)
}

/// The VM's clock counts its instructions, so a busy host does not shorten this.
fn wait(seconds: f32) {
    thread::sleep(Duration::from_secs_f32(seconds));
}
