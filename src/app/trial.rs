//! What a maker has chosen for a trial night. It lasts until the game is closed.

use crate::content::Content;
use crate::sim::{Setup, Unlocks};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trial {
    pub minute: u32,
    /// The id of the only kind that rises.
    pub zombie: Option<String>,
    /// Ids and levels. With none, the night starts as usual and has level-ups.
    pub kit: Vec<(String, u32)>,
}

impl Trial {
    pub fn level(&self, id: &str) -> u32 {
        self.kit.iter().find(|(held, _)| held == id).map_or(0, |&(_, level)| level)
    }

    pub fn set_level(&mut self, id: &str, level: u32) {
        self.kit.retain(|(held, _)| held != id);
        self.kit.extend((level > 0).then(|| (id.into(), level)));
    }

    /// What has gone from the files since it was chosen is left out, and is back once it is mended.
    pub fn setup(&self, content: &Content, usual: Setup) -> Setup {
        let loaded = |(id, level): &(String, u32)| {
            let powerup = &content.powerups[content.powerups.id(id)?];
            (!powerup.is_filler()).then(|| (id.clone(), powerup.max.min(*level)))
        };
        let kit = Vec::from_iter(self.kit.iter().filter_map(loaded));
        Setup {
            clock: self.minute as f32 * 60.0,
            kit: (!kit.is_empty()).then_some(kit),
            zombie: self.zombie.clone().filter(|id| content.enemies.id(id).is_some()),
            unlocks: Unlocks::All,
            ..usual
        }
    }
}
