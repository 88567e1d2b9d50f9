//! Which files are found, and which lies over which.

use std::path::Path;

use last_harvest::content::mods::{DataFolder, Standing};
use last_harvest::content::picture::Picture;
use last_harvest::content::samples::{GREEN, card, enemy, left_out, map, player, prop};
use last_harvest::content::{Content, Files, Gauge, Ledger, Role};

use crate::home::*;

fn ghoul(hp: u32) -> Vec<u8> {
    enemy(&format!("[ghoul]\nhp {hp}"))
}

#[test]
fn neither_a_missing_folder_nor_the_games_own_adds_anything() {
    for folder in ["data", "no-such-folder"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        assert_eq!(Content::with_player_files(&folder).unwrap().ledger, Ledger::default());
    }
}

#[test]
fn loose_files_load_and_litter_does_not() {
    let content = with(&[
        ("Enemies/Ghoul.Enemy.PNG", ghoul(1)),
        ("players/sam.player.png", player("[sam]")),
        ("props/a.prop.png", prop("[well]", 16, 16)),
        ("maps/yard.map.txt", map("PROP_WELL 5 5").into()),
        ("maps/._yard.map.txt", vec![0, 5, 22, 7]),
        ("mods/._a.pak", vec![0, 5, 22, 7]),
        ("maps/notes.txt", "to do".into()),
        ("maps/old/lost.map.txt", "broken".into()),
        ("tuning.txt", "[player]\nhp 5".into()),
    ]);
    let ids = Vec::from_iter(content.ledger.taken.iter().map(|it| it.id.as_str()));
    assert_eq!(ids, ["well", "tuning", "ghoul", "sam", "yard"]);
    assert_eq!((&content.ledger.problems, content.tuning.player.hp), (&<_>::default(), 5.0));
}

#[test]
fn packs_of_every_form_lie_in_name_order_over_the_base_pack_and_under_loose_files() {
    let layer = |hp| zip(&[("enemies/z.enemy.png", ghoul(hp))]);
    let layers = [
        ("game_data.pak", layer(1)),
        ("mods/a.pak", layer(2)),
        ("mods/B.ZIP", layer(3)),
        ("mods/c/enemies/z.enemy.png", ghoul(4)),
        ("enemies/z.enemy.png", ghoul(5)),
    ];
    for count in 1..=layers.len() {
        assert_eq!(hp_of(&with(&layers[..count]), "ghoul"), count as f32);
    }
    assert_eq!(warnings(&with(&layers[..2])), "");
    let clash = "B.ZIP: enemies/z.enemy.png: clash: it replaces enemies/z.enemy.png in a.pak";
    assert_eq!(warnings(&with(&layers[..3])), clash);
    let broken = [&layers[..2], &[("enemies/z.enemy.png", "broken".into())]].concat();
    assert_eq!(hp_of(&with(&broken), "ghoul"), 2.0);
}

#[test]
fn a_pack_that_is_off_is_listed_and_not_read() {
    let folder = folder(&[("mods/Bad.pak", "broken".into())]);
    let gauge = &Gauge::default();
    let mods = DataFolder::at(folder.path()).read(&["bad.PAK".into()], gauge);
    let content = Content::with_mods(&mods, gauge).unwrap();
    assert_eq!((content.packs[0].standing, content.ledger), (Standing::TurnedOff, <_>::default()));
}

#[test]
fn a_second_player_or_prop_with_one_id_is_refused_but_the_games_own_gives_way() {
    let base = Content::base().unwrap();
    let text = |name| format!("[{}]\nname {name}", base.players.get(1).unwrap().id);
    let content = with(&[
        ("players/a.player.png", player(&text("First"))),
        ("players/b.player.png", player(&text("Second"))),
        ("props/a.prop.png", prop("[well]", 16, 16)),
        ("props/b.prop.png", prop("[well]", 16, 16)),
    ]);
    assert_eq!(content.players.get(1).unwrap().name, "First");
    let files = Vec::from_iter(content.ledger.left_out.iter().map(|it| &it.file));
    assert_eq!(files, ["props/b.prop.png", "players/b.player.png"]);
}

#[test]
fn a_packs_props_serve_its_data_files_and_its_atlas_is_passed_over() {
    let farm = "[farm]\ntufts 0\ngrass 0\ncorpses 0\nfields 0\nmore_fields 0\n\
                [scatter]\nPROP_WELL 50\nPROP_GONE 50";
    let manifest = "id = \"x\"\nformat = 1\n[atlas]\nhash = \"0123456789abcdef\"";
    let entries = [
        ("manifest.toml", manifest.into()),
        ("art/atlas.rgba", vec![0; 16]),
        ("farm.txt", farm.into()),
        ("props/well.prop.png", prop("[well]", 16, 16)),
    ];
    let content = with(&[("mods/a.pak", zip(&entries))]);
    assert_eq!(content.farm.scatter, [(content.own_props[0], 50)]);
    assert_has(&warnings(&content), "a.pak: art/atlas.rgba: an atlas is for the original game's");
    assert_has(&warnings(&content), "farm.txt:9: PROP_GONE is not loaded");
}

#[test]
fn a_pack_replaces_a_sprite_and_the_font() {
    let font = Files::base().with_role(Role::Font)[0].bytes.to_vec();
    let sheet = Picture::filled(9, 7, GREEN);
    let content = with(&[
        ("mods/a/sprites/hay.prop.png", card("prop", "[hay]", &[], &sheet)),
        ("mods/a/sprites/hey.prop.png", card("prop", "[hey]", &[], &sheet)),
        ("mods/a/fonts/Mine.ttf", font),
        ("mods/b/fonts/web.ttf", "wOFF".into()),
    ]);
    assert_eq!(content.sprites[content.sprites.id("HAY").unwrap()].frames[0].picture, sheet);
    assert_eq!((content.fonts.len(), content.ledger.left_out.len()), (2, 2));
    assert_has(&left_out(&content), "the game has no sprite HEY; a new one goes in `props`");
    assert_has(&left_out(&content), "b: fonts/web.ttf: this is not a TrueType");
}

#[test]
fn a_bad_pack_is_left_out_whole_and_alone() {
    let with_a_card =
        |path, bytes| zip(&[("players/sam.player.png", player("[sam]")), (path, bytes)]);
    let whole = with_a_card("tuning.txt", "[player]\nhp 1".into());
    for (bytes, expected) in [
        (whole[..whole.len() / 2].to_vec(), "this is not a whole ZIP archive"),
        (zip(&[("holiday.jpg", vec![1])]), "it holds nothing that the game reads"),
        (with_a_card("manifest.toml", "format = 2".into()), "manifest.toml: it is in format 2"),
        (with_a_card("tuning.txt", "[player]\nhp x".into()), "tuning.txt:2: `hp`"),
        (with_a_card("enemies.txt", vec![b'#'; (1 << 20) + 1]), "enemies.txt: it is over 1 MiB"),
        (with_a_card("ground.txt", "[.]".into()), "ground.txt: with it, another file fails"),
    ] {
        let good = [
            ("tuning.txt", "[player]\nhp 77".into()),
            ("farm.patch.txt", "[farm]\npatch s".into()),
        ];
        let content = with(&[("mods/bad.pak", bytes), ("mods/a.pak", zip(&good))]);
        assert_has(&left_out(&content), &format!("bad.pak: {expected}"));
        let standings = Vec::from_iter(content.packs.iter().map(|it| it.standing));
        assert_eq!(standings, [Standing::Loaded, Standing::LeftOut]);
        assert_eq!((content.players.id("sam"), content.tuning.player.hp), (None, 77.0));
    }
}

#[test]
fn a_bad_card_costs_its_pack_nothing_else() {
    let entries = [("enemies/a.enemy.png", player("[a]")), ("enemies/b.enemy.png", ghoul(2))];
    let content = with(&[("mods/cards.pak", zip(&entries))]);
    assert_has(&left_out(&content), "a.enemy.png: its text is that of a player card");
    assert_eq!((hp_of(&content, "ghoul"), content.packs[0].standing), (2.0, Standing::Loaded));
}

#[test]
fn a_file_in_the_wrong_place_or_with_the_wrong_name_is_pointed_out() {
    for (path, hint) in [
        ("mine.pak", "move it to data/mods"),
        ("mods/ghoul.enemy.png", "move it to data/enemies"),
        ("enemies/ghoul.png", "names here end in .enemy.png"),
        ("tuning.txt.txt", "did you mean tuning.txt?"),
        ("powerup.patch.txt", "did you mean powerups.patch.txt?"),
    ] {
        assert_has(&warnings(&with(&[(path, ghoul(1))])), hint);
    }
}
