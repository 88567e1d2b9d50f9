//! A night on two 1024x768 heads with a sound card, and each way out of it.

use std::fs;

use anyhow::{Result, ensure};
use last_harvest_platform::Button;

use crate::game::{Game, LEAST_WALK};
use crate::menu::Menu;
use crate::pads::{Pad, STOCK};
use crate::touchscreen::Touchscreen;
use crate::{shot, wait};

const HOME: &str = "/home";

pub fn check() -> Result<()> {
    let (mut pad, mut touchscreen) = (Pad::plug_in(&STOCK)?, Touchscreen::plug_in()?);
    let menu = Menu::show()?;
    shot("menu")?;
    is_refused_a_held_card()?;
    menu.let_go()?;
    let walked = plays_with_d_pad_and_touch(&mut pad, &mut touchscreen)?;
    shot("after-sigterm")?;
    tests_its_speed(&mut pad)?;
    continues_with_the_stick_and_leaves_by_home(pad, touchscreen, walked)?;
    Ok(shot("after-home")?)
}

fn is_refused_a_held_card() -> Result<()> {
    let mut game = Game::play(HOME, "kms")?;
    game.wait_for("is held by")?;
    ensure!(game.exit_code()? == Some(1), "a held card should make the game fail");
    Ok(())
}

/// Gives how far it walked.
fn plays_with_d_pad_and_touch(pad: &mut Pad, touchscreen: &mut Touchscreen) -> Result<f64> {
    let mut game = Game::play(HOME, "kms")?;
    game.wait_for("title shown")?;
    wait(0.7);
    shot("title")?;
    pad.press(Button::A)?;
    game.wait_for("night started")?;
    // The night is black until its farm is made and it has faded in.
    wait(2.0);
    shot("night")?;
    pad.hold(Button::Up, 1.5)?;
    shot("walked")?;
    touchscreen.tap(512, 250)?;
    wait(1.5);
    shot("grenade")?;

    let summary = game.terminate()?;
    ensure!(summary.number("frames")? > 0.0 && summary.number("ticks")? > 0.0, "no time passed");
    ensure!(summary.number("walked")? >= LEAST_WALK, "the d-pad did not walk");
    ensure!(summary.number("grenades_thrown")? == 1.0, "one tap should throw one grenade");
    summary.number("walked")
}

/// As briefly as can be, and with a night stored.
fn tests_its_speed(pad: &mut Pad) -> Result<()> {
    let mut game = Game::with(HOME, "bench --backend kms --frames 2 --threads 2")?;
    game.wait_for("speed test done")?;
    wait(0.5);
    shot("speed-result")?;
    pad.press(Button::A)?;
    ensure!(game.exit_code()? == Some(0), "a button should end the speed test");
    let report = fs::read_to_string("/home/bench-report.txt")?;
    println!("{report}");
    ensure!(report.contains("1024x768 and 1024x768"), "the report should name both heads");
    ensure!(fs::read_to_string("/home/save.txt")?.contains("threads=2"), "no choice was saved");
    Ok(())
}

/// The night that SIGTERM stopped.
fn continues_with_the_stick_and_leaves_by_home(
    mut pad: Pad,
    touchscreen: Touchscreen,
    walked: f64,
) -> Result<()> {
    let mut game = Game::play(HOME, "kms")?;
    game.continue_night(&mut pad)?;
    drop(touchscreen);
    game.wait_for("has gone")?;
    // Backwards, since the first walk ends near a wall.
    pad.lean([0.0, 1.0])?;
    wait(1.5);
    pad.lean([0.0; 2])?;
    pad.hold(Button::Home, 1.5)?;

    let summary = game.summary()?;
    ensure!(summary.number("walked")? >= walked + LEAST_WALK, "the stick did not walk");
    ensure!(summary.number("grenades_thrown")? == 1.0, "only the first run threw a grenade");
    Ok(())
}
