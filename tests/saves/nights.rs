//! Continuing a night, and the power going at the worst moment.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use last_harvest::app::save::{Keeper, StoredSummary};
use last_harvest::content::{Content, Difficulty};
use last_harvest::sim::{Input, Night, Outcome, Progress, Setup, State};

use crate::card::Card;
use crate::{NIGHT, SAMPLE, SAVE, SAVE_COPY, content, new_night, notices, play};

/// A card on which `night` is stored.
fn card_with(content: &Content, night: &Night) -> Card {
    let card = Card::default();
    let mut keeper = card.open();
    keeper.begin_night();
    keeper.keep_night(content, night);
    card
}

fn falling(content: &Content) -> Night {
    let mut night = Night::new(content, &Setup::default()).unwrap();
    night.stage(content).hurt_player(1e6);
    assert!(night.fall().is_some() && night.outcome().is_none());
    night
}

/// A night at four moments, with kills between each and a find on the way. The last is at home.
fn moments(content: &Content) -> [State; 4] {
    let mut night = new_night(content, 2);
    let [first, second, third] = [3000, 3000, 42_000].map(|ticks| {
        play(content, &mut night, ticks);
        night.state().clone()
    });
    assert!(0 < first.stats.kills && first.stats.kills < second.stats.kills);
    assert!(!third.deck.found.is_empty());
    assert_eq!(third.outcome(), Some(Outcome::Home));
    [new_night(content, 2).state().clone(), first, second, third]
}

#[test]
fn a_stored_night_resumes_exactly_and_stays_exact() {
    let content = content();
    let mut night = new_night(&content, 3);
    for _ in 0..12 {
        let mut keeper = card_with(&content, &night).open();
        let (clock, level) = (night.clock(), night.build.level);
        assert_eq!(
            keeper.stored_night(),
            Some(StoredSummary { clock, length: None, difficulty: Difficulty::Easy, level })
        );
        let mut resumed = keeper.resume(&content).unwrap();
        assert_eq!(resumed.state(), night.state());
        play(&content, &mut night, 2500);
        play(&content, &mut resumed, 2500);
        assert_eq!(resumed.hash(), night.hash());
    }
}

#[test]
fn a_power_cut_after_any_write_counts_nothing_twice_and_loses_nothing() {
    let content = content();
    let nights = moments(&content).map(|state| Night::resume(&content, state));
    let keep_from = |keeper: &mut Keeper, ticks| {
        let later = nights.iter().filter(|night| night.ticks >= ticks);
        later.for_each(|night| keeper.keep_night(&content, night));
    };
    let run = |power| {
        let card = Card::with(&[(SAVE, b"kills=1000\nnights=10\ndawns=1")]);
        card.inside().power = power;
        let mut keeper = card.open();
        keeper.begin_night();
        keep_from(&mut keeper, 0);
        card
    };
    let (uncut, last) = (run(None), &nights[3]);
    let expected = uncut.open().save.progress.clone();
    assert_eq!((expected.kills, expected.nights, expected.dawns), (1000 + last.stats.kills, 11, 2));
    assert_eq!(expected.found.len(), last.deck.found.len());
    assert_eq!(uncut.names(), [SAVE, SAVE_COPY]);

    let (changes, mut resumed) = (uncut.inside().changes, 0);
    for cut in 0..changes {
        let mut keeper = run(Some(cut)).duplicate().open();
        assert_eq!(notices(&mut keeper), [""; 0], "cut {cut}");
        match keeper.resume(&content) {
            Ok(night) => {
                assert_eq!(keeper.save.progress.dawns, 1, "cut {cut}: the night was over");
                keep_from(&mut keeper, night.ticks);
                assert_eq!(keeper.save.progress, expected, "cut {cut}");
                resumed += 1;
            }
            Err(_) if resumed == 0 => assert_eq!(keeper.save.progress.kills, 1000, "cut {cut}"),
            Err(_) => assert_eq!(keeper.save.progress, expected, "cut {cut}"),
        }
    }
    assert!(resumed >= 8, "only {resumed} cuts fell within the night");
}

#[test]
fn a_fall_a_new_night_or_a_reset_ends_the_stored_night_even_if_its_file_is_left() {
    let content = content();
    let endings: [&dyn Fn(&mut Keeper); _] = [
        &|keeper| keeper.keep_night(&content, &falling(&content)),
        &Keeper::begin_night,
        &Keeper::reset_progress,
    ];
    for end in endings {
        let card = card_with(&content, &new_night(&content, 1));
        let (mut keeper, file) = (card.open(), card.bytes(NIGHT));
        end(&mut keeper);
        assert_eq!(keeper.stored_night(), None);
        assert_eq!(card.names(), [SAVE, SAVE_COPY]);
        card.put(NIGHT, &file);
        assert_eq!(card.open().resume(&content).unwrap_err(), "There is no night to continue");
    }
}

#[test]
fn a_night_left_from_another_save_never_passes_for_a_new_one() {
    let content = content();
    let card = card_with(&content, &new_night(&content, 1));
    let file = card.bytes(NIGHT);
    card.put(SAVE, b"kills=5");
    card.open().begin_night();
    card.put(NIGHT, &file);
    assert_eq!(card.open().stored_night(), None);
}

#[test]
fn an_ending_on_a_full_card_makes_room_for_its_own_record() {
    let content = content();
    let card = card_with(&content, &new_night(&content, 1));
    let used = card.inside().files.values().map(Vec::len).sum();
    card.inside().room = Some(used);
    let (mut keeper, mut night) = (card.open(), falling(&content));
    for _ in 0..2 {
        keeper.keep_night(&content, &night);
        night.tick(&content, &Input::default());
    }
    assert_eq!((card.open().save.progress.nights, keeper.take_notice()), (1, None));
}

#[test]
fn a_reset_clears_progress_and_keeps_settings() {
    let card = Card::with(&[(SAVE, SAMPLE.as_bytes())]);
    let settings = card.open().save.settings.clone();
    card.open().reset_progress();
    let save = card.open().save.clone();
    assert_eq!((save.settings, save.progress), (settings, Progress::default()));
}

#[test]
fn a_night_from_a_newer_release_is_left_for_it() {
    let content = content();
    let card = card_with(&content, &new_night(&content, 1));
    let mut file = GzEncoder::new(Vec::new(), Compression::default());
    file.write_all(br#"{"format":999,"number":1,"state":"who knows"}"#).unwrap();
    let file = file.finish().unwrap();
    card.put(NIGHT, &file);
    let mut keeper = card.open();
    assert_eq!(keeper.stored_night(), None);
    assert_eq!(notices(&mut keeper), ["The stored night needs a newer version of the game"]);
    drop(keeper);
    assert_eq!(card.bytes(NIGHT), file);
}

#[test]
fn a_night_that_would_not_open_does_not_replace_one_that_does() {
    let content = content();
    let mut night = new_night(&content, 1);
    let card = card_with(&content, &night);
    let (mut keeper, before) = (card.open(), night.hash());
    night.stage(&content).give_money(f32::NAN);
    keeper.keep_night(&content, &night);
    assert!(keeper.take_notice().unwrap().starts_with("Cannot save"));
    assert_eq!(card.open().resume(&content).unwrap().hash(), before);
}
