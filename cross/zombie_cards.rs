//! Writes the game's zombies into a folder as cards, for `scripts/count-growth`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use last_harvest::content::picture::Picture;
use last_harvest::content::text::{self, Section};
use last_harvest::content::{Content, Look, Problems, samples};

#[derive(Parser)]
struct Order {
    folder: PathBuf,
    detail: usize,
    /// The first replace the game's own kinds, and the rest are copies with new ids
    count: usize,
}

fn main() -> Result<()> {
    let Order { folder, detail, count } = Order::parse();
    let (content, mut problems) = (Content::base()?, Problems::default());
    let file = text::parse(include_bytes!("../data/enemies.txt"), &mut problems.about("enemies"));
    let kinds = &file.context("enemies.txt is not text")?[1..];
    std::fs::create_dir_all(&folder)?;
    for (index, section) in kinds.iter().cycle().take(count).enumerate() {
        let kind = content.enemies.id(&section.name).context("a kind was not loaded")?;
        let sheet = sheet(&content, &content.enemies[kind].look, detail);
        let id = if index < kinds.len() { section.name.clone() } else { format!("copy{index}") };
        let text = card_text(&id, section);
        let card = samples::card("enemy", &text, &[("detail", &detail.to_string())], &sheet);
        std::fs::write(folder.join(format!("{id}.enemy.png")), card)?;
    }
    Ok(())
}

fn card_text(id: &str, section: &Section) -> String {
    let kept = section.lines.iter().filter(|line| line.key != "look");
    let lines: String = kept.map(|line| format!("{} {}\n", line.key, line.value)).collect();
    format!("[{id}]\n{lines}")
}

/// The three walks, over blank rows that the game fills. No two neighbours are alike, so none merge.
fn sheet(content: &Content, look: &Look, detail: usize) -> Picture {
    let sizes = look.walk.map(|walk| content.sprites[walk].size());
    let (width, height) = sizes.into_iter().fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
    Picture::from_fn(3 * width * detail, 5 * height * detail, |x, y| {
        let (speckle, x, y) = ((x % 4 + y % 4 * 4) as u32, x / detail, y / detail);
        let Some(&walk) = look.walk.get(y / height) else { return 0 };
        let sprite = &content.sprites[walk];
        let picture = &sprite.frames[x / width % sprite.frames.len()].picture;
        let pixel = picture.solid(x % width * sprite.detail, y % height * sprite.detail);
        pixel.map_or(0, |pixel| pixel ^ speckle)
    })
}
