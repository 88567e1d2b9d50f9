//! The sprites that make up a figure.

use super::sprites::{SpriteId, Sprites};

/// `flash`, `hurt` and `dead` have a frame for each of front, side and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Walk cycles: front, side (facing right) and back.
    pub walk: [SpriteId; 3],
    pub flash: SpriteId,
    pub hurt: SpriteId,
    pub dead: Option<SpriteId>,
}

impl Look {
    pub(super) fn find(sprites: &Sprites, prefix: &str) -> Result<Self, String> {
        let find = |part| sprites.find(&format!("{prefix}_{part}"));
        Ok(Self {
            walk: [find("FRONT")?, find("SIDE")?, find("BACK")?],
            flash: find("FLASH")?,
            hurt: find("HURT")?,
            dead: sprites.id(&format!("{prefix}_DEAD")),
        })
    }
}
