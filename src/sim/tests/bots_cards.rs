//! Which cards the bots take.

use super::*;
use crate::content::PowerupId;
use BotKind::{Novice, Skilled};

impl Scene {
    fn id(&self, powerup: &str) -> PowerupId {
        self.content.powerups.find(powerup).unwrap()
    }

    /// A new bot's answer to a hand, in which `find` is a FOUND card.
    pub(super) fn answer(
        &mut self,
        kind: BotKind,
        hand: [&str; 3],
        find: &str,
        favour: &[&str],
    ) -> Pick {
        let cards = hand.map(|name| {
            let powerup = self.id(name);
            Card {
                powerup,
                level: self.build.level_of(powerup) + 1,
                rare: false,
                find: name == find,
            }
        });
        self.night.state.phase = Phase::Choosing { cards: cards.into() };
        self.night.state.seed += 1;
        let favour: Vec<_> = favour.iter().map(|name| self.id(name)).collect();
        let mut bot = Bot::new(kind, self).favouring(&favour);
        (0..600).find_map(|_| bot.input(&self.content, self).pick).unwrap()
    }
}

#[test]
fn the_skilled_bot_values_a_card_by_its_numbers() {
    let weapon = |id, damage| {
        format!("[{id}]\nkind weapon\ndoes blade\nicon ICON_KNIFE\nspread 360\ndamage {damage}\n")
    };
    for (damages, best) in [([90, 10], 0), ([10, 90], 1)] {
        let mut files = Files::base();
        let extras = weapon("hoe", damages[0]) + &weapon("rake", damages[1]);
        let text = [files.get("powerups.txt").unwrap(), extras.as_bytes()].concat();
        files.lay("powerups.txt", text);
        let content = Content::load(&files).unwrap();
        let night = Night::new(&content, &Setup::default()).unwrap();
        let mut scene = Scene { content, night, events: Vec::new() };
        assert_eq!(scene.answer(Skilled, ["hoe", "rake", "snack"], "", &[]), Pick::Take(best));
    }
}

#[test]
fn the_skilled_bot_rerolls_a_useless_hand_and_then_skips_it() {
    let mut scene = Scene::new(Setup::default());
    let fillers = ["ammo_crate", "snack", "pocket_change"];
    assert_eq!(scene.answer(Skilled, fillers, "", &[]), Pick::Reroll);
    scene.night.state.deck.rerolls_left = 0;
    assert_eq!(scene.answer(Skilled, fillers, "", &[]), Pick::Skip);
    scene.night.state.player.hp /= 2.0;
    assert_eq!(scene.answer(Skilled, fillers, "", &[]), Pick::Take(1));
}

#[test]
fn a_favoured_build_is_taken_or_else_banished_and_rerolled_for() {
    let mut scene = Scene::new(Setup { unlocks: Unlocks::All, ..Setup::default() });
    let (favour, without) = (["gas", "lucky_penny"], ["knife", "dog", "hollow_points"]);
    assert_eq!(scene.answer(Skilled, ["knife", "dog", "lucky_penny"], "", &favour), Pick::Take(2));
    assert_eq!(scene.answer(Skilled, without, "", &favour), Pick::Banish(1));
    scene.night.state.deck.banishes_left = 0;
    assert_eq!(scene.answer(Skilled, without, "", &favour), Pick::Reroll);
    scene.night.state.deck.rerolls_left = 0;
    assert!(matches!(scene.answer(Skilled, without, "", &favour), Pick::Take(0 | 2)));
}

#[test]
fn a_novice_takes_any_card_but_likes_a_find() {
    let mut scene = Scene::new(Setup::default());
    let mut middles = |find| {
        let picks = (0..60).map(|_| scene.answer(Novice, ["pistol", "dog", "knife"], find, &[]));
        picks.filter(|&pick| pick == Pick::Take(1)).count()
    };
    assert!((10..30).contains(&middles("")) && middles("dog") > 45);
}
