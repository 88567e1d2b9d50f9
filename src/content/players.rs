//! Player cards: how the player looks, and what they start with.

use super::belt::Belt;
use super::look::Look;
use super::powerups::PowerupId;
use super::sprites::Sprites;
use super::table::{Id, Named};
use super::tuning::Difficulty;

pub type PlayerId = Id<PlayerCard>;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerCard {
    /// Empty for the farmer.
    pub id: String,
    pub name: String,
    pub about: String,
    pub look: Look,
    pub belt: Belt,
    /// Each in place of the one in `tuning.txt`.
    pub hp: Option<f32>,
    pub speed: Option<f32>,
    pub magnet: Option<f32>,
    /// By difficulty.
    starts: [Option<Vec<PowerupId>>; 3],
}

impl Named for PlayerCard {
    const NOUN: &str = "player";

    fn key(&self) -> &str {
        &self.id
    }
}

impl PlayerCard {
    pub(super) fn farmer(look: Look, sprites: &Sprites) -> Self {
        Self {
            id: String::new(),
            name: "Farmer".into(),
            about: "It is his farm, and he means to be home by morning.".into(),
            belt: Belt::new(&look, sprites),
            look,
            hp: None,
            speed: None,
            magnet: None,
            starts: Default::default(),
        }
    }

    /// Weapons in place of the usual ones, all different and within the slots. There may be none.
    pub fn start(&self, difficulty: Difficulty) -> Option<&[PowerupId]> {
        self.starts[difficulty as usize].as_deref()
    }
}
