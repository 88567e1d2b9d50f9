//! One 640x480 head with no touch and no sound card, through DRM and through `/dev/fb0`.

use std::fs;

use anyhow::{Result, ensure};
use last_harvest_platform::Button;

use crate::game::{Game, LEAST_WALK};
use crate::pads::{MUOS, Pad};
use crate::{shot, wait};

pub fn check() -> Result<()> {
    for backend in ["kms", "fbdev"] {
        plays_by_buttons_and_survives_losing_its_pad(backend)?;
        turns_its_picture(backend)?;
    }
    Ok(())
}

fn plays_by_buttons_and_survives_losing_its_pad(backend: &str) -> Result<()> {
    let mut pad = Pad::plug_in(&MUOS)?;
    let mut game = Game::play(&format!("/{backend}"), backend)?;
    game.wait_for("title shown")?;
    wait(0.7);
    shot(&format!("{backend}-title"))?;
    pad.press(Button::A)?;
    game.wait_for("night started")?;
    wait(1.0);
    pad.hold(Button::L2, 0.3)?;
    pad.set(Button::Down, true)?;
    wait(0.7);
    shot(&format!("{backend}-night"))?;
    drop(pad);
    game.wait_for("has gone")?;
    wait(1.5);

    let mut pad = Pad::plug_in(&MUOS)?;
    game.wait_for(MUOS.name)?;
    pad.set(Button::Select, true)?;
    pad.hold(Button::Start, 1.5)?;
    let summary = game.summary()?;
    let walked = summary.number("walked")?;
    ensure!((LEAST_WALK..60.0).contains(&walked), "the walk should end with the pad: {walked}");
    ensure!(summary.number("grenades_thrown")? == 1.0, "L2 should throw a grenade");
    let log = fs::read_to_string(format!("/{backend}/log.txt"))?;
    let about_sound = log.lines().filter(|line| line.contains("sound")).count();
    ensure!(
        about_sound == 1,
        "having no sound card should be logged once, not {about_sound} times"
    );
    Ok(())
}

fn turns_its_picture(backend: &str) -> Result<()> {
    for degrees in [90, 180] {
        let home = format!("/{backend}-{degrees}");
        fs::create_dir(&home)?;
        fs::write(format!("{home}/device.txt"), format!("Rotate = {degrees}\r\n"))?;
        let mut game = Game::play(&home, backend)?;
        game.wait_for("title shown")?;
        wait(0.7);
        shot(&format!("{backend}-{degrees}"))?;
        game.terminate()?;
    }
    Ok(())
}
