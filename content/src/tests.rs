use super::powerups::Kind;
use super::*;

/// The game with one file laid over its own.
fn with(path: &str, bytes: impl Into<Vec<u8>>) -> Result<Content, Problems> {
    let mut files = Files::base();
    files.lay(path, bytes.into());
    Content::load(&files)
}

fn refusal(path: &str, bytes: impl Into<Vec<u8>>) -> String {
    with(path, bytes).map(drop).unwrap_err().to_string()
}

#[test]
fn the_base_game_loads_without_warnings() {
    assert_eq!(Content::base().unwrap().ledger, Ledger::default());
}

#[test]
fn the_art_keeps_to_the_palette() {
    let files = Files::base();
    let file = text::parse(files.get("palette.txt").unwrap(), &mut Problems::default().about(""));
    let palette: Vec<_> =
        file.unwrap()[0].lines.iter().map(|line| value::colour(&line.key).unwrap()).collect();
    let content = Content::base().unwrap();
    assert!(content.players.len() > 1, "the player cards should be among the sprites");
    for sprite in content.sprites.iter() {
        let pictures = sprite.frames.iter().flat_map(sprite::Frame::pictures);
        for pixel in pictures.flat_map(|picture| picture.pixels()) {
            assert!(*pixel == 0 || palette.contains(pixel), "{} uses {pixel:08x}", sprite.name);
        }
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "[player]\nhp 250\nspeed 60\n";
    let expected = with("tuning.txt", clean).unwrap().tuning;
    assert_eq!((expected.player.hp, expected.player.magnet), (250.0, 28.0));
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings: [Vec<u8>; 5] = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        " [ Player ] # me\n\tHP\t=\t250.0\nSpeed=60".into(),
        b"# caf\xe9\n[player]\nhp 250\nspeed 60".into(),
        utf16,
    ];
    for bytes in spellings {
        let content = with("Tuning.TXT", bytes).unwrap();
        assert_eq!((content.tuning, content.ledger.problems.warnings), (expected.clone(), vec![]));
    }
}

#[test]
fn mistakes_are_named_with_their_file_and_line() {
    for (path, text, expected) in [
        ("tuning.txt", "[player]\r\n\r\nturn 2,6", "tuning.txt:3: `turn`: `2,6` has a comma"),
        ("tuning.txt", "[player]\ncrit -7", "tuning.txt:2: `crit`: -7 is not between 0 and 1"),
        ("tuning.txt", "[player]\nhp nan", "tuning.txt:2: `hp`: `nan` is not a plain number"),
        ("tuning.txt", "hp 5", "tuning.txt:1: `hp` needs a [section]"),
        ("tuning.txt", "[player\nhp 5", "tuning.txt:1: `[player` should be a name between"),
        ("enemies.txt", "[a]\nlook KID\n[A]\nlook KID", "enemies.txt:3: there is already a [a]"),
        ("enemies.txt", "[a]\nlook KID\nblood #ff0000", "with no #"),
        ("enemies.txt", "[a]\nhp 3", "enemies.txt:1: [a] needs a `look` line"),
        ("enemies.txt", "", "enemies.txt: the file needs at least one kind"),
        ("ground.txt", "[.]\nart DURT", "did you mean `DIRT`?"),
        ("props.txt", "[other]", "needs a [fence] section"),
        ("farm.txt", "[farm]\ntufts 1.5", "1.5 is not a whole number"),
        ("powerups.txt", "[bat]\nkind weapon", "powerups.txt:1: a weapon needs a behaviour"),
    ] {
        let message = refusal(path, text);
        assert!(message.contains(expected), "{text:?} gave: {message}");
    }
    assert!(refusal("enemies.txt", b"[a]\nname Andr\xe9").contains(":2: this is not UTF-8"));
}

#[test]
fn an_unknown_key_warns_and_suggests_the_nearest() {
    let warnings = with("tuning.txt", "[player]\nsped 9").unwrap().ledger.problems.warnings;
    let messages: Vec<_> = warnings.iter().map(Problem::to_string).collect();
    assert_eq!(messages, ["tuning.txt:2: unknown key `sped`; did you mean `speed`?"]);
}

#[test]
fn a_stat_line_repeats_its_last_value_and_reads_percentages() {
    let text = "[snack]\nkind filler\n[oil]\nicon HAY\nmax 3\ndamage +25% -50%\narmor 2";
    let powerups = with("powerups.txt", text).unwrap().powerups;
    let Kind::Passive(levels) = &powerups[powerups.find("oil").unwrap()].kind else { panic!() };
    let read: Vec<_> = levels.iter().map(|level| (level.damage, level.armor)).collect();
    assert_eq!(read, [(1.25, 2.0), (0.5, 2.0), (0.5, 2.0)]);
}

#[test]
fn props_txt_gives_each_sprite_its_rules() {
    let mut files = Files::base();
    files.lay("sprites/barn_red.prop.png", samples::prop("[barn_red]", 32, 64));
    files.lay("props/shed.prop.png", samples::prop("[shed]\nhp 9", 16, 16));
    files.lay("props.txt", b"[fence]\nhp 7\n[other]\ncover no\nhp 3\n[BARN_RED]\nopen 3".to_vec());
    let sprites = Content::load(&files).unwrap().sprites;
    let rules = |name| {
        let rules = sprites.placing(sprites.find(name).unwrap()).rules;
        (rules.cover, rules.hp)
    };
    let read = ["RAIL_SIDE", "HOUSE", "BARN_RED", "PROP_SHED"].map(rules);
    assert_eq!(read, [(true, 7.0), (false, 3.0), (true, 0.0), (true, 9.0)]);
    let barn = sprites[sprites.find("BARN_RED").unwrap()].blocks(0);
    assert_eq!(barn.iter().map(|block| block.tile.y).collect::<Vec<_>>(), [3, 3]);
}
