use std::collections::BTreeSet;

use super::*;

/// Five passives that are open, and then `more`.
fn table(tuning: &str, more: &str, setup: Setup) -> Scene {
    let open = ["a", "b", "c", "d", "e"].map(|id| format!("[{id}]; icon HAY; max 99;")).concat();
    let (head, sections) = more.split_at(more.find('[').unwrap_or(more.len()));
    let sections = sections.replace(']', "]; icon HAY");
    let content = samples::content([
        ("powerups.txt", lines(&format!("{head}; {open} [snack]; kind filler; {sections}"))),
        ("tuning.txt", lines(&format!("{}; {tuning}", numbers::TUNING))),
    ]);
    Scene::of(content, setup, |_, _| {})
}

/// For a player who has ten kills, and has found nothing.
fn with_finds(more: &str, clock: f32) -> Scene {
    let unlocks = Unlocks::Earned(Progress { kills: 10, ..Progress::default() });
    table("", more, Setup { unlocks, clock, ..Setup::default() })
}

impl Scene {
    fn ids<'a>(&self, cards: impl IntoIterator<Item = &'a Card>) -> BTreeSet<&str> {
        cards.into_iter().map(|card| self.content.powerups[card.powerup].id.as_str()).collect()
    }

    /// The cards of so many hands, all passed over.
    fn browse(&mut self, hands: u32, from_chest: bool) -> Vec<Card> {
        let hands = (0..hands).flat_map(|_| {
            let hand = self.deal(from_chest);
            self.reply(Pick::Skip);
            self.night.state.build.money = 0.0;
            hand
        });
        hands.collect()
    }

    /// The ids on the FOUND cards of forty hands.
    fn finds(&mut self, from_chest: bool) -> Vec<String> {
        let cards = self.browse(40, from_chest);
        self.ids(cards.iter().filter(|card| card.find)).into_iter().map(String::from).collect()
    }

    fn take_a_find(&mut self) {
        let place = self.deal(true).iter().position(|card| card.find).unwrap();
        self.reply(Pick::Take(place));
    }
}

fn share(cards: &[Card], test: impl Fn(&Card) -> bool) -> f32 {
    cards.iter().filter(|card| test(card)).count() as f32 / cards.len() as f32
}

#[test]
fn a_powerup_whose_condition_is_met_comes_only_as_a_find_and_by_its_chance() {
    let mut scene =
        with_finds("[met]; unlock kills 10; find 0.3; [unmet]; unlock kills 11; find 1", 0.0);
    let cards = scene.browse(500, false);
    assert_eq!(scene.ids(cards.iter().filter(|card| card.find)), ["met"].into());
    assert_eq!(scene.ids(cards.iter().filter(|card| !card.find)), ["a", "b", "c", "d", "e"].into());
    assert_near(share(&cards, |card| card.find) * 3.0, 0.3, 0.06);
}

#[test]
fn a_find_once_taken_levels_like_any_other_and_is_open_on_later_nights() {
    let find = "[met]; unlock kills 10; max 9";
    let mut scene = with_finds(find, 0.0);
    scene.take_a_find();
    let mut progress = Progress::default();
    progress.take_in(&scene.content, &scene, &mut Counted::default());
    let next_night =
        table("", find, Setup { unlocks: Unlocks::Earned(progress), ..Setup::default() });
    for mut scene in [scene, next_night] {
        let cards = scene.browse(40, true);
        assert!(scene.ids(&cards).contains("met") && !cards.iter().any(|card| card.find));
    }
}

#[test]
fn a_night_finds_two_at_most_even_in_chests() {
    let mut scene = with_finds(
        "slots passives 9; [x]; unlock kills 1; [y]; unlock kills 1; [z]; unlock kills 1",
        0.0,
    );
    (0..2).for_each(|_| scene.take_a_find());
    assert_eq!((scene.deck.found.len(), scene.finds(true).len()), (2, 0));
}

#[test]
fn a_find_needs_a_free_slot_of_its_kind() {
    let finds = |slots: &str| {
        let more = format!(
            "start easy; {slots}; [gun]; kind weapon; unlock kills 1; [hat]; unlock kills 1"
        );
        with_finds(&more, 0.0).finds(true)
    };
    assert_eq!(finds("slots weapons 0"), ["hat"]);
    assert_eq!(finds("slots passives 0"), ["gun"]);
}

#[test]
fn a_find_can_wait_for_a_minute_of_the_night() {
    let finds = |clock| with_finds("[late]; unlock kills 1; after 2", clock).finds(true).len();
    assert_eq!([100.0, 120.0].map(finds), [0, 1]);
}

#[test]
fn a_chest_always_holds_a_waiting_find_and_the_biggest_are_only_there() {
    let mut scene =
        with_finds("[big]; unlock kills 1; chest; find 1; [small]; unlock kills 1; find 0.3", 0.0);
    assert_eq!(scene.finds(false), ["small"]);
    assert_eq!(scene.finds(true), ["big"]);
    scene.take_a_find();
    let cards = scene.browse(40, true);
    assert_eq!(cards.iter().filter(|card| card.find).count(), 40);
}

#[test]
fn a_card_is_rare_by_the_nights_chance_plus_luck_but_never_past_its_top() {
    let mut scene = table("", "[penny]; luck 0.3", Setup::default());
    assert_near(share(&scene.browse(300, true), |card| card.rare), 0.12 * 5.0 / 6.0, 0.03);
    let penny = scene.content.powerups.find("penny").unwrap();
    while scene.build.level_of(penny) == 0 {
        let hand = scene.deal(true);
        let place = hand.iter().position(|card| card.powerup == penny && !card.rare);
        scene.reply(place.map_or(Pick::Skip, Pick::Take));
        scene.night.state.build.money = 0.0;
    }
    assert_near(share(&scene.browse(300, true), |card| card.rare), 0.42, 0.05);
}

#[test]
fn what_is_held_comes_up_more_often() {
    let share_of_held = |tuning| {
        let mut scene = table(tuning, "", Setup::default());
        let held = scene.deal(true)[0].powerup;
        scene.reply(Pick::Take(0));
        share(&scene.browse(300, true), |card| card.powerup == held) * 3.0
    };
    assert_near(share_of_held("[levelup]; held_weight 1"), 0.6, 0.08);
    assert_near(
        share_of_held("[levelup]; held_weight 4"),
        1.0 - 4.0 / 8.0 * 3.0 / 7.0 * 2.0 / 6.0,
        0.05,
    );
}

#[test]
fn a_reroll_deals_other_cards_until_there_are_no_rerolls_left() {
    let mut scene = table("", "[f]", Setup::default());
    let mut hand = scene.deal(false);
    for _ in 0..2 {
        scene.reply(Pick::Reroll);
        assert!(scene.ids(&hand).is_disjoint(&scene.ids(&scene.hand())));
        hand = scene.hand();
    }
    scene.reply(Pick::Reroll);
    assert_eq!((scene.hand(), scene.deck.rerolls_left), (hand, 0));
}

#[test]
fn a_banished_card_is_replaced_and_never_dealt_again() {
    let mut scene = table("", "", Setup::default());
    let (first, mut banished) = (scene.deal(false), Vec::new());
    for _ in 0..2 {
        banished.push(scene.hand()[1]);
        scene.reply(Pick::Banish(1));
    }
    let last = scene.hand();
    assert_eq!((last[0], last[2]), (first[0], first[2]));
    scene.reply(Pick::Banish(1));
    assert_eq!(scene.hand(), last);
    scene.reply(Pick::Take(0));
    let cards = scene.browse(40, false);
    assert!(
        scene.ids(&banished).len() == 2 && scene.ids(&banished).is_disjoint(&scene.ids(&cards))
    );
}

#[test]
fn a_filler_cannot_be_banished() {
    let mut scene = table("", "slots passives 0", Setup::default());
    let hand = scene.deal(false);
    scene.reply(Pick::Banish(0));
    assert_eq!(
        (scene.ids(&hand), scene.hand(), scene.deck.banishes_left),
        (["snack"].into(), hand.clone(), 2)
    );
}

#[test]
fn a_skip_takes_no_card_and_pays_towards_the_next_level() {
    let mut scene = table("", "", Setup::default());
    scene.deal(false);
    scene.reply(Pick::Skip);
    let build = &scene.build;
    assert_eq!(
        (build.held.len(), build.next_cost, build.money, &scene.phase),
        (0, 16, 5.0, &Phase::Fighting)
    );
}
