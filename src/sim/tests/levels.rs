use std::collections::BTreeSet;

use super::*;
use crate::content::powerups::{Kind, Unlock};

impl Scene {
    /// Opens a chest, takes the first card, and returns the hand.
    fn level_up(&mut self) -> Hand {
        let cards = self.deal(true);
        self.reply(Pick::Take(0));
        cards
    }
}

#[test]
fn each_level_costs_more_and_change_carries_over() {
    let mut scene = Scene::new(Setup::default());
    scene.stage().give_money(430.0);
    let mut costs = vec![scene.build.next_cost];
    for _ in 0..200 {
        scene.tick(Input { pick: Some(Pick::Take(0)), ..Input::default() });
        costs.push(scene.build.next_cost);
    }
    costs.dedup();
    assert_eq!(costs, [2, 5, 9, 15, 23, 34, 48, 67, 93, 128, 175]);
    assert_eq!((scene.build.level, scene.build.money), (11, 6.0));
}

#[test]
fn a_level_up_shoves_slows_and_then_waits_for_a_card() {
    let mut scene = Scene::new(Setup::default());
    scene.raise("skinny", 0.0, 75.0);
    scene.raise("skinny", 30.0, 0.0);
    scene.stage().give_money(2.0);
    scene.wait(TICK);
    assert_eq!(scene.time_scale(), 0.15);
    let slowed = scene.wait_for(1.0, |scene| matches!(scene.phase, Phase::Choosing { .. }));
    assert_near(slowed / 0.15, 0.7, 0.12);
    assert!(scene.zombies[1].at.x - scene.player.at.x > 40.0);
    scene.wait(TICK);
    let hash = scene.hash();
    scene.hold(1.0, Input { forward: 1.0, pick: Some(Pick::Take(3)), ..Input::default() });
    assert_eq!(scene.hash(), hash);
}

#[test]
fn cards_differ_keep_to_unlocks_and_end_in_fillers() {
    let mut scene = Scene::new(Setup::default());
    let hands: Vec<_> = (0..60).map(|_| scene.level_up()).collect();
    for hand in &hands {
        let ids: BTreeSet<_> = hand.iter().map(|card| card.powerup.index()).collect();
        assert_eq!(ids.len(), 3);
        assert!(
            hand.iter().all(|card| scene.content.powerups[card.powerup].unlock == Unlock::Start)
        );
    }
    let is_filler =
        |card: &Card| matches!(scene.content.powerups[card.powerup].kind, Kind::Filler(_));
    assert!(!hands[0].iter().any(is_filler) && hands[59].iter().all(is_filler));
    assert!(
        scene.build.held.iter().all(|held| held.level == scene.content.powerups[held.powerup].max)
    );
    assert_eq!(scene.build.held.len(), 8);
}

#[test]
fn a_night_carries_six_weapons_and_six_passives_at_most() {
    let mut scene = Scene::new(Setup { unlocks: Unlocks::All, ..Setup::default() });
    (0..90).for_each(|_| drop(scene.level_up()));
    let is_weapon = |held: &&Held| scene.content.powerups[held.powerup].weapon().is_some();
    assert_eq!(
        (scene.build.held.iter().filter(is_weapon).count(), scene.build.held.len()),
        (6, 12)
    );
}

#[test]
fn a_rare_card_counts_twice() {
    let mut scene = Scene::built("[night]\nrare 1", Setup::default(), |_, _| {});
    let before = scene.build.clone();
    let card = scene.level_up()[0];
    assert!(card.rare);
    assert_eq!(scene.build.level_of(card.powerup), before.level_of(card.powerup) + 2);
}

#[test]
fn kills_drop_money_that_the_magnet_draws_in_but_a_kit_never_levels() {
    let mut scene = Scene::armed(&["greed +100%"]);
    scene.raise("skinny", 0.0, -60.0);
    let at = scene.zombies[0].at;
    scene.stage().explode(at);
    scene.wait(1.0);
    assert_eq!((scene.pickups[0].loot, scene.pickups[0].at), (Loot::Money(1), at));
    scene.hold(0.7, Input { forward: 1.0, ..Input::default() });
    scene.wait(1.0);
    assert_eq!((scene.build.money, scene.build.level), (2.0, 1));
}

#[test]
fn a_littered_farm_loses_no_money() {
    let mut scene = Scene::built("[normal]\nhealth_drop 0", kit(&[]), |_, _| {});
    let at = scene.player.at + 100.0;
    for _ in 0..500 {
        scene.raise("kid", 100.0, 100.0);
        scene.stage().explode(at);
        scene.wait(TICK);
    }
    let worth = |pickup: &Pickup| if let Loot::Money(worth) = pickup.loot { worth } else { 0 };
    assert_eq!((scene.pickups.len(), scene.pickups.iter().map(worth).sum()), (400, 500));
}

#[test]
fn a_health_drop_heals_by_difficulty() {
    let mut scene = Scene::armed_among("[normal]; health_drop 1", &[KNIFE], &[]);
    scene.stage().hurt_player(50.0);
    scene.raise("kid", 20.0, 0.0);
    scene.wait(1.0);
    assert_eq!((scene.player.hp, scene.build.money), (70.0, 0.0));
}

#[test]
fn a_leaders_chest_is_a_free_level() {
    let mut scene = Scene::new(Setup::default());
    scene.raise_ranked("kid", Rank::Leader, Vec2::X * 15.0);
    assert_eq!(scene.zombies[0].hp, 40.0);
    scene.wait_for(4.0, |scene| scene.build.level == 2);
    assert_eq!(scene.count(|event| matches!(event, Event::PickedUp { loot: Loot::Chest, .. })), 1);
    assert_eq!((scene.build.money, scene.build.next_cost), (0.0, 2));
}

#[test]
fn one_kill_in_so_many_drops_health_in_place_of_money() {
    let setup = Setup { difficulty: Difficulty::Hard, ..kit(&[]) };
    let mut scene = Scene::built("[hard]; health_drop 4", setup, |_, _| {});
    (0..300).for_each(|_| scene.raise("kid", 100.0, 100.0));
    let at = scene.zombies[0].at;
    scene.stage().explode(at);
    let drops = |loot| scene.pickups.iter().filter(|pickup| pickup.loot == loot).count();
    assert_near(drops(Loot::Health) as f32, 75.0, 20.0);
    assert_eq!(drops(Loot::Health) + drops(Loot::Money(1)), 300);
}

#[test]
fn the_harvester_leaves_a_chest() {
    let mut scene = Scene::armed(&["does knife; damage 9999; area 100"]);
    scene.raise_ranked("big", Rank::Harvester, Vec2::X * 60.0);
    assert_eq!(scene.after(TICK).pickups[0].loot, Loot::Chest);
}
