//! kill -9 in the midst of saving to a FAT image, which is then read as after a power cut.

use std::fs;

use anyhow::{Result, ensure};
use last_harvest_platform::Button;

use crate::game::Game;
use crate::pads::{MUOS, Pad};
use crate::{shell, wait};

/// From the press that stores the night to the kill, in seconds.
const DELAYS: [f32; 4] = [0.02, 0.04, 0.07, 0.15];
const KILLS: &str = "kills=4321";

pub fn insert() -> Result<()> {
    shell("mkdir /sd; truncate -s 40M /sd.img; mkdosfs /sd.img; mount -t vfat /sd.img /sd")
}

pub fn check() -> Result<()> {
    insert()?;
    fs::write("/sd/save.txt", format!("format=1\n{KILLS}\n# End of save.\n"))?;
    let mut pad = Pad::plug_in(&MUOS)?;
    let mut game = Game::play("/sd", "kms")?;
    game.wait_for("title shown")?;
    pad.press(Button::A)?;
    game.wait_for("night started")?;
    wait(0.5);
    game.terminate()?;

    for delay in DELAYS {
        let mut game = Game::play("/sd", "kms")?;
        game.continue_night(&mut pad)?;
        wait(0.2);
        pad.set(Button::Start, true)?;
        wait(delay);
        game.kill()?;
        pad.set(Button::Start, false)?;
        // The copy has only what the game flushed.
        shell("cp /sd.img /cut.img; umount /sd; mv /cut.img /sd.img; mount -t vfat /sd.img /sd")?;
    }
    let mut game = Game::play("/sd", "kms")?;
    game.continue_night(&mut pad)?;
    game.terminate()?;
    ensure!(fs::read_to_string("/sd/save.txt")?.contains(KILLS), "the records were lost");
    shell("ls /sd; ! ls /sd | grep kept")?;
    println!("ok     the save and the night came through {} kills on FAT", DELAYS.len());
    Ok(())
}
