//! A change rewrites only its own line.

use bytes::Bytes;
use last_harvest::content::Role;
use last_harvest::editor::document::Document;
use last_harvest::editor::text::{Text, stepped};
use last_harvest::editor::weapon::set_level;

#[test]
fn a_file_keeps_its_mark_its_endings_its_spacing_and_its_comments() {
    let before = "# mine\n[Player]\n\tHP = 100    # at first\nspeed 48\n\n[night]\nlength 600";
    let after = "# mine\n[Player]\n\tHP = 5      # at first\nmagnet 3\n\n[night]\nlength 600\n\n[spawn]\nrate 2\n";
    for (mark, ending) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let [before, after] =
            [before, after].map(|it| Bytes::from(format!("{mark}{}", it.replace('\n', ending))));
        let mut document = Document::read(Role::Data, &before);
        let text = document.text_mut().unwrap();
        text.set("player", "hp", "5");
        text.set_or_unset("player", "speed", None);
        text.set("player", "magnet", "3");
        text.set("spawn", "rate", "2");
        assert_eq!(document.write(&before), after);
    }
}

#[test]
fn a_typed_value_cannot_start_another_line_or_a_comment() {
    let mut text = Text("[a]\nname x\n".into());
    text.set("a", "name", "No. #1\n[b]");
    assert_eq!(text.0, "[a]\nname No.  1 [b]\n");
}

#[test]
fn a_number_steps_by_its_last_digit() {
    for (written, steps, expected) in
        [("48", 1.0, "49"), ("0.10", -1.0, "0.09"), ("0.1", -1.0, "0.0"), ("+10%", -20.0, "-10%")]
    {
        assert_eq!(stepped(written, steps).as_deref(), Some(expected));
    }
    assert_eq!(stepped("1 2 3", 1.0), None);
}

#[test]
fn a_weapons_stat_changes_at_one_level_only() {
    let mut text = Text("[gun]\ndamage 1.50 2\n".into());
    set_level(&mut text, "gun", "damage", &[1.5, 2.0, 2.0, 2.0, 2.0], 2, 9.0);
    set_level(&mut text, "gun", "count", &[1.0; 5], 0, 3.0);
    assert_eq!(text.0, "[gun]\ndamage 1.50 2 9 2\ncount 3 1\n");
}

#[test]
fn comments_that_are_not_utf_8_keep_their_bytes() {
    let before = Bytes::from_static(b"# Zo\xEB's\n[player]\nhp 1 # caf\xE9\n");
    let mut document = Document::read(Role::Data, &before);
    document.text_mut().unwrap().set("player", "hp", "2");
    assert_eq!(document.write(&before), &b"# Zo\xEB's\n[player]\nhp 2 # caf\xE9\n"[..]);
}
