//! One file read again on its own, which is quick enough to follow a pencil.

use super::card::Card;
use super::files::File;
use super::prop_card::PropCard;
use super::sprites::OWN_PREFIX;
use super::{Content, Files, Gauge, Ledger, Map, Problems, Role};

impl Content {
    /// Puts a card in place of any with its id. One with a mistake changes nothing.
    pub fn take_card(&mut self, file: &File) -> Problems {
        if matches!(file.role, Some(Role::Enemy | Role::Player)) {
            let (mut files, ledger) = (Files::default(), std::mem::take(&mut self.ledger));
            files.lay_file(file.clone());
            self.take_in(&files, &Gauge::default());
            let Ledger { problems, .. } = std::mem::replace(&mut self.ledger, ledger);
            return problems;
        }
        let mut problems = Problems::default();
        let mut report = problems.about_source(file.source());
        let card = report.check(None, Card::read(&file.bytes, Role::Prop));
        if let Some(mut prop) = card.and_then(|card| PropCard::cut(&card, usize::MAX, &mut report))
        {
            prop.rename(&match file.role {
                Some(Role::Sprite) => file.stem().to_uppercase(),
                _ => format!("{OWN_PREFIX}{}", prop.sprite.name),
            });
            self.sprites.add(prop);
            self.props.apply(&mut self.sprites);
        }
        drop(report);
        problems
    }

    /// A map that can be drawn, though it may have mistakes that the game would refuse it for.
    pub fn sketch_map(&mut self, file: &File) -> (Option<Map>, Problems) {
        let mut problems = Problems::default();
        let mut report = problems.about_source(file.source());
        let map = Map::read_despite_mistakes(&file.stem(), &file.bytes, self, &mut report);
        drop(report);
        (map.filter(|map| map.ground.len() == map.size.element_product() as usize), problems)
    }
}
