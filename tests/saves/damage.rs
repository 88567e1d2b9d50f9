//! Torn files, and cards that cannot be read or written.

use crate::card::Card;
use crate::{NIGHT, NIGHT_COPY, SAMPLE, SAVE, SAVE_COPY, content, new_night, notices, play};

const KEPT: &str = "save.txt.kept-1";

fn previous() -> Vec<u8> {
    SAMPLE.replace("kills=12345", "kills=12000").into()
}

/// Cut short, and filled out with NULs and with erased flash.
fn tears(whole: &[u8], length: usize) -> [Vec<u8>; 3] {
    let filled = |byte| [&whole[..length], &vec![byte; whole.len() - length]].concat();
    [whole[..length].into(), filled(0), filled(0xff)]
}

#[test]
fn a_save_torn_at_any_length_falls_back_and_is_kept_aside() {
    // Without only its last newline, the file is whole.
    for torn in (0..SAMPLE.len() - 1).flat_map(|length| tears(SAMPLE.as_bytes(), length)) {
        let card = Card::with(&[(SAVE, &torn), (SAVE_COPY, &previous())]);
        let mut keeper = card.open();
        assert_eq!(keeper.save.progress.kills, 12_000, "{torn:?}");
        assert_eq!(notices(&mut keeper), ["The save is damaged: using the previous copy"]);
        keeper.save.progress.kills += 1;
        keeper.write_save();
        assert_eq!([card.bytes(KEPT), card.bytes(SAVE_COPY)], [torn, previous()]);
        let mut again = card.open();
        assert_eq!((again.save.progress.kills, again.take_notice()), (12_001, None));
    }
}

#[test]
fn with_no_copy_a_torn_save_gives_its_whole_lines_and_no_half_values() {
    let kills_end = SAMPLE.find("\nnights").unwrap();
    for length in 0..SAMPLE.len() - 1 {
        for torn in tears(SAMPLE.as_bytes(), length) {
            let card = Card::with(&[(SAVE, &torn)]);
            let mut keeper = card.open();
            assert_eq!(keeper.save.progress.kills, if length > kills_end { 12_345 } else { 0 });
            assert!(keeper.take_notice().unwrap().starts_with("The save is damaged"));
            drop(keeper);
            assert_eq!(card.bytes(KEPT), torn);
        }
    }
}

#[test]
fn a_night_torn_at_any_length_falls_back() {
    let (content, card) = (content(), Card::default());
    let (mut keeper, mut night) = (card.open(), new_night(&content, 1));
    keeper.begin_night();
    keeper.keep_night(&content, &night);
    play(&content, &mut night, 60);
    keeper.keep_night(&content, &night);
    let (whole, copy) = (card.bytes(NIGHT), card.bytes(NIGHT_COPY));

    // Opening the copy is slow, so only a few lengths have one.
    card.inside().files.remove(NIGHT_COPY);
    for length in 0..whole.len() {
        let [cut, padded, _] = tears(&whole, length);
        for torn in [cut, padded].into_iter().filter(|torn| *torn != whole) {
            card.put(NIGHT, &torn);
            let mut keeper = card.open();
            assert_eq!(keeper.stored_night(), None, "{length}");
            assert_eq!(
                notices(&mut keeper),
                ["The stored night is damaged, and cannot be continued"]
            );
        }
    }
    for length in [0, 1, whole.len() / 2, whole.len() - 1] {
        let card = card.duplicate();
        card.put(NIGHT, &whole[..length]);
        card.put(NIGHT_COPY, &copy);
        let mut keeper = card.open();
        assert_eq!(keeper.resume(&content).unwrap().hash(), new_night(&content, 1).hash());
        assert_eq!(notices(&mut keeper), ["The stored night is damaged: using the previous copy"]);
        keeper.keep_night(&content, &night);
        assert_eq!([card.bytes(NIGHT), card.bytes(NIGHT_COPY)], [&whole[..], &copy]);
        assert_eq!(card.bytes("night.json.gz.kept-1"), whole[..length]);
    }
}

#[test]
fn a_copy_of_an_earlier_night_does_not_stand_in_for_a_torn_one() {
    let (content, card) = (content(), Card::default());
    let mut keeper = card.open();
    keeper.begin_night();
    keeper.keep_night(&content, &new_night(&content, 1));
    let earlier = card.bytes(NIGHT);
    keeper.begin_night();
    card.put(NIGHT, b"");
    card.put(NIGHT_COPY, &earlier);
    let mut keeper = card.open();
    assert_eq!(keeper.stored_night(), None);
    assert_eq!(notices(&mut keeper), ["The stored night is damaged, and cannot be continued"]);
}

#[test]
fn a_missing_save_falls_back_and_is_put_back() {
    let card = Card::with(&[(SAVE_COPY, &previous())]);
    assert_eq!(notices(&mut card.open()), ["The save is missing: using the previous copy"]);
    let mut again = card.open();
    assert_eq!((again.save.progress.kills, again.take_notice()), (12_000, None));
}

#[test]
fn a_save_that_cannot_be_read_is_moved_aside_only_when_there_is_something_to_write() {
    let card = Card::with(&[(SAVE, SAMPLE.as_bytes()), (SAVE_COPY, &previous())]);
    card.inside().unreadable = Some(SAVE);
    assert_eq!(notices(&mut card.open()), ["The save is unreadable: using the previous copy"]);
    assert_eq!(card.inside().changes, 0);
    card.open().save.progress.kills += 1;
    assert_eq!(card.text(KEPT), SAMPLE);
    assert_eq!(card.open().save.progress.kills, 12_001);
}

#[test]
fn a_file_that_was_never_seen_is_kept_before_it_is_replaced() {
    let card = Card::with(&[(SAVE, SAMPLE.as_bytes())]);
    card.inside().unreadable = Some(SAVE);
    let mut keeper = card.open();
    card.inside().unreadable = None;
    keeper.save.progress.kills = 1;
    keeper.write_save();
    card.put(SAVE, b"kills=77");
    keeper.save.progress.kills = 2;
    keeper.write_save();
    assert_eq!([card.text(KEPT), card.text("save.txt.kept-2")], [SAMPLE, "kills=77"]);
}

#[test]
fn a_full_or_read_only_card_gives_one_message_and_is_caught_up_when_it_recovers() {
    let content = content();
    for cause in ["full", "read-only"] {
        let card = Card::with(&[(SAVE, SAMPLE.as_bytes())]);
        card.inside().room = (cause == "full").then_some(0);
        card.inside().is_read_only = cause == "read-only";
        let (mut keeper, mut night) = (card.open(), new_night(&content, 1));
        keeper.begin_night();
        for _ in 0..3 {
            play(&content, &mut night, 600);
            keeper.keep_night(&content, &night);
        }
        assert_eq!(notices(&mut keeper), [format!("Cannot save: the storage is {cause}")]);
        assert_eq!(keeper.resume(&content).unwrap().hash(), night.hash());
        assert_eq!((card.names(), card.text(SAVE)), (vec![SAVE.into()], SAMPLE.into()));

        card.inside().room = None;
        card.inside().is_read_only = false;
        keeper.flush();
        assert_eq!(notices(&mut keeper), ["Saving works again"]);
        assert_eq!(card.open().save.progress, keeper.save.progress);
        assert_eq!(card.open().resume(&content).unwrap().hash(), night.hash());
    }
}

#[test]
fn retries_on_a_nearly_full_card_keep_a_damaged_file_aside_once() {
    let card = Card::with(&[(SAVE, b"# La"), (SAVE_COPY, &previous())]);
    card.inside().room = Some(previous().len() + 100);
    let mut keeper = card.open();
    (0..3).for_each(|_| keeper.flush());
    assert_eq!(card.names(), [SAVE, SAVE_COPY, KEPT]);
}
