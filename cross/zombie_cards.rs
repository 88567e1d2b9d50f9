//! Writes each of the game's zombies into a folder as a detail-4 card, for `scripts/count-growth`.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use last_harvest::content::picture::Picture;
use last_harvest::content::text::{self, Section};
use last_harvest::content::{Content, Look, Problems};

const DETAIL: usize = 4;

fn main() -> Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("usage: fine-cards FOLDER")?);
    let (content, mut problems) = (Content::base()?, Problems::default());
    let kinds = text::parse(include_bytes!("../data/enemies.txt"), &mut problems.about("enemies"));
    let kinds = kinds.context("enemies.txt is not text")?;
    for section in &kinds[1..] {
        let kind = content.enemies.id(&section.name).context("a kind was not loaded")?;
        let look = &content.enemies[kind].look;
        let sheet = sheet(&content, look);
        let file = File::create(folder.join(format!("{}.enemy.png", section.name)))?;
        let mut png = png::Encoder::new(file, sheet.width() as u32, sheet.height() as u32);
        png.set_color(png::ColorType::Rgba);
        png.add_text_chunk("last-harvest-detail".into(), DETAIL.to_string())?;
        png.add_itxt_chunk("last-harvest-enemy".into(), card_text(section))?;
        let samples = sheet.pixels().iter().flat_map(|pixel| pixel.rotate_left(8).to_be_bytes());
        png.write_header()?.write_image_data(&Vec::from_iter(samples))?;
    }
    Ok(())
}

fn card_text(section: &Section) -> String {
    let kept = section.lines.iter().filter(|line| line.key != "look");
    let lines: String = kept.map(|line| format!("{} {}\n", line.key, line.value)).collect();
    format!("[{}]\n{lines}", section.name)
}

/// The three walks, over blank rows that the game fills. No two neighbours are alike, so none merge.
fn sheet(content: &Content, look: &Look) -> Picture {
    let sizes = look.walk.map(|walk| content.sprites[walk].size());
    let (width, height) = sizes.into_iter().fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
    Picture::from_fn(3 * width * DETAIL, 5 * height * DETAIL, |x, y| {
        let (speckle, x, y) = ((x % 4 + y % 4 * 4) as u32, x / DETAIL, y / DETAIL);
        let Some(&walk) = look.walk.get(y / height) else { return 0 };
        let sprite = &content.sprites[walk];
        let picture = &sprite.frames[x / width % sprite.frames.len()].picture;
        let pixel = picture.solid(x % width * sprite.detail, y % height * sprite.detail);
        pixel.map_or(0, |pixel| pixel ^ speckle)
    })
}
