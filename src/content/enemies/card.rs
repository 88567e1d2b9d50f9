//! Enemy cards: `<id>.enemy.png`, each of which adds a kind of zombie or replaces one.

use super::{Enemies, Enemy, MOST_KINDS, last_kind, walk_frames};
use crate::content::card::Card;
use crate::content::figure::{Figure, LARGEST_SHEET};
use crate::content::problem::Report;
use crate::content::sprites::Sprites;
use crate::content::text::Keys;

pub const KEYWORD: &str = "last-harvest-enemy";

impl Enemies {
    /// Changes nothing if the card has a mistake.
    pub(in crate::content) fn add_card(
        &mut self,
        bytes: &[u8],
        sprites: &mut Sprites,
        report: &mut Report,
    ) -> Option<()> {
        let card = report.check(None, Card::read(bytes, KEYWORD, LARGEST_SHEET))?;
        let (id, section) = card.section(report)?;
        let mut keys = Keys::new(&section, report);
        keys.get("look", |_| Err::<(), _>("a card's look is its own picture".into()));
        let (walk, prefix) = (walk_frames(&mut keys), format!("card_{id}"));
        // The card's own sprites are added only once it is known to be sound.
        let kind = Enemy::read(id, self[self.last].look, &mut keys);
        let flags = [keys.flag("leader"), keys.flag("harvester")];
        drop(keys);
        if self.len() == MOST_KINDS && self.id(&kind.id).is_none() {
            report.error(None, format!("there are already {MOST_KINDS} kinds of zombie"));
        }
        let figure = Figure::cut(&card, walk, &prefix, report).filter(|_| report.is_clean())?;
        let look = report.check(None, figure.add_to(sprites))?;
        self.merge(Enemy { look, ..kind }, flags)
    }

    fn merge(&mut self, kind: Enemy, [leads, harvests]: [bool; 2]) -> Option<()> {
        // Joining moves the kinds after it, so the roles are followed by name.
        let [leader, harvester] = [(leads, self.leader), (harvests, self.harvester)]
            .map(|(takes_over, holder)| if takes_over { &kind } else { &self[holder] }.id.clone());
        self.table.put_before(self.last, kind);
        (self.leader, self.harvester) = (self.id(&leader)?, self.id(&harvester)?);
        self.last = last_kind(&self.table)?;
        Some(())
    }
}
