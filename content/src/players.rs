//! Player cards: how the player looks, and what they start with.

use super::belt::{Belt, Worn};
use super::card::{Card, WORN};
use super::figure::Figure;
use super::keys::Keys;
use super::look::Look;
use super::powerups::{PowerupId, Powerups, next_weapon};
use super::problem::Report;
use super::role::Role;
use super::sprites::Sprites;
use super::table::{Id, Named};
use super::tuning::Difficulty;
use super::value::{about, first_word, number};

const WALK_FRAMES: usize = 3;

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
            belt: Belt::new(&Worn::default(), &look, sprites),
            look,
            hp: None,
            speed: None,
            magnet: None,
            starts: Default::default(),
        }
    }

    /// Adds its sprites only if it has no mistake, and no other card holds its id.
    pub(super) fn read(
        bytes: &[u8],
        holder: impl Fn(&str) -> Option<String>,
        powerups: &Powerups,
        sprites: &mut Sprites,
        report: &mut Report,
    ) -> Option<Self> {
        let card = report.check(None, Card::read(bytes, Role::Player))?;
        let heading = card.heading(Role::Player, report)?;
        let id = heading.id.clone();
        if let Some(other) = holder(&id) {
            let message = format!("{other} is already [{id}]; change this one's id");
            report.error(heading.section.at(), message);
        }
        let mut keys = Keys::new(&heading.section, report);
        keys.later("farm");
        let (name, about) = (keys.name(&id), keys.get("about", about).unwrap_or_default());
        let [hp, speed, magnet] = ["hp", "speed", "magnet"].map(|key| keys.get(key, positive));
        let starts = read_starts(powerups, &mut keys);
        drop(keys);
        let worn = Worn::read(card.note(WORN).unwrap_or_default()).unwrap_or_else(|why| {
            report.warn(None, format!("its grenade's places are ignored: {why}"));
            Worn::default()
        });
        let figure =
            Figure::cut(&card, &heading, WALK_FRAMES, &format!("player_card_{id}"), report);
        let figure = figure.filter(|_| report.is_clean())?;
        let look = report.check(None, figure.add_to(sprites))?;
        let belt = Belt::new(&worn, &look, sprites);
        Some(Self { id, name, about, look, belt, hp, speed, magnet, starts })
    }

    /// Weapons in place of the usual ones, all different and within the slots. There may be none.
    pub fn start(&self, difficulty: Difficulty) -> Option<&[PowerupId]> {
        self.starts[difficulty as usize].as_deref()
    }
}

fn positive(text: &str) -> Result<f32, String> {
    Some(number(0.0..=1000.0)(text)?).filter(|&number| number > 0.0).ok_or("must be above 0".into())
}

/// A card may name the weapons of a pack that is not there, so what cannot be carried only warns.
fn read_starts(powerups: &Powerups, keys: &mut Keys) -> [Option<Vec<PowerupId>>; 3] {
    let mut starts: [Option<Vec<_>>; 3] = Default::default();
    let lines = keys.each_with("start", |text, warnings| {
        let (difficulty, names) = first_word(text);
        let Some(difficulty) = Difficulty::read(difficulty, warnings)? else { return Ok(None) };
        let mut kit = Vec::new();
        for name in names.split_whitespace() {
            match next_weapon(name, &kit, powerups, powerups.weapon_slots) {
                Ok(weapon) => kit.push(weapon),
                Err(why) => warnings.push(format!("{why} (it is dropped)")),
            }
        }
        Ok(Some((difficulty, kit)))
    });
    for (difficulty, kit) in lines.into_iter().flatten() {
        starts[difficulty as usize] = Some(kit);
    }
    starts
}
