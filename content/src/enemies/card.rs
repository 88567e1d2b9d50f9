//! Enemy cards: `<id>.enemy.png`, each of which adds a kind of zombie or replaces one.

use super::{Enemies, Enemy, MOST_KINDS, last_kind, walk_frames};
use crate::Content;
use crate::card::Card;
use crate::figure::Figure;
use crate::keys::Keys;
use crate::problem::Report;
use crate::role::Role;
use crate::sounds::Cues;

impl Content {
    /// Gives the card's id. Changes nothing if it has a mistake.
    pub(crate) fn add_enemy(
        &mut self,
        bytes: &[u8],
        cues: &Cues,
        report: &mut Report,
    ) -> Option<String> {
        let Self { enemies, sprites, sounds, .. } = self;
        let card = report.check(None, Card::read(bytes, Role::Enemy))?;
        let heading = card.heading(Role::Enemy, report)?;
        let (id, mut keys) = (&heading.id, Keys::new(&heading.section, report));
        if keys.has("look") {
            keys.get("look", |_| Err::<(), _>("a card's look is its picture; remove this".into()));
        }
        let walk = walk_frames(&mut keys);
        // The card's own sprites are added only once it is known to be sound.
        let kind = Enemy::read(id.clone(), enemies[enemies.last].look, cues, &mut keys);
        let flags = [keys.flag("leader"), keys.flag("harvester")];
        drop(keys);
        if enemies.len() >= MOST_KINDS && enemies.id(id).is_none() {
            report.error(None, format!("there are already {MOST_KINDS} kinds, which is the most"));
        }
        let figure = Figure::cut(&card, &heading, walk, &format!("card_{id}"), report);
        let figure = figure.filter(|_| report.is_clean())?;
        let look = report.check(None, figure.add_to(sprites))?;
        if let Some(Err(why)) = card.sound.map(|it| sounds.add_carried(&format!("kill-{id}"), it)) {
            report.warn(None, format!("the sound that it carries is ignored: {why}"));
        }
        enemies.merge(Enemy { look, ..kind }, flags).map(|()| heading.id)
    }
}

impl Enemies {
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
