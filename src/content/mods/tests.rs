use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::content::Loaded;
use crate::content::samples::{enemy, left_out, map, player, prop};

fn pack(entries: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        writer.start_file(*path, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The game with a data folder that holds these files.
fn with(files: &[(&str, Vec<u8>)]) -> Content {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Content::with_player_files(folder.path()).unwrap()
}

fn ghoul_hp(content: &Content) -> f32 {
    content.enemies[content.enemies.find("ghoul").unwrap()].hp
}

#[test]
fn neither_a_missing_folder_nor_the_games_own_adds_anything() {
    let base = Content::base().unwrap();
    for folder in ["data", "no-such-folder"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let content = Content::with_player_files(&folder).unwrap();
        assert_eq!((content.loaded, content.left_out), (Loaded::default(), vec![]));
        assert_eq!((&content.players, &content.maps), (&base.players, &base.maps));
    }
}

#[test]
fn loose_files_load_and_litter_does_not() {
    let content = with(&[
        ("Enemies/Ghoul.Enemy.PNG", enemy("[ghoul]")),
        ("players/sam.player.png", player("[sam]")),
        ("props/a.prop.png", prop("[well]", 16, 16)),
        ("props/b.prop.png", prop("[cart]\nframes 2\nbroken yes", 32, 16)),
        ("maps/yard.map.txt", map("PROP_WELL 5 5").into()),
        ("maps/._yard.map.txt", vec![0, 5, 22, 7]),
        ("maps/notes.txt", "to do".into()),
        ("maps/old/lost.map.txt", "broken".into()),
        ("tuning.txt", "broken".into()),
        ("game_data.pak", "broken".into()),
        ("mods/game_data.pak", "broken".into()),
    ]);
    assert_eq!(left_out(&content), "");
    assert_eq!(content.loaded, Loaded { enemies: 1, players: 1, props: 2, maps: 1, packs: 0 });
    let names: Vec<_> = content.own_props.iter().map(|&id| &content.sprites[id].name).collect();
    assert_eq!(names, ["PROP_CART", "PROP_WELL"]);
}

#[test]
fn later_packs_beat_earlier_ones_and_loose_files_beat_both() {
    let ghoul = |hp: u32| enemy(&format!("[ghoul]\nhp {hp}"));
    let version = |hp, tuning: &str| {
        pack(&[("enemies/z.enemy.png", ghoul(hp)), ("tuning.txt", tuning.into())])
    };
    let packs = [
        ("mods/b.pak", version(2, "[player]\nhp 2")),
        ("mods/a.pak", version(1, "[player]\nhp 1\nspeed 9")),
    ];
    let content = with(&packs);
    let player = &content.tuning.player;
    assert_eq!((ghoul_hp(&content), player.hp, player.speed), (2.0, 2.0, 9.0));
    assert_eq!((content.loaded.packs, content.loaded.enemies), (2, 1));
    for (path, card, hp) in [
        ("enemies/z.enemy.png", ghoul(3), 3.0),
        ("enemies/a.enemy.png", ghoul(3), 3.0),
        ("enemies/z.enemy.png", "broken".into(), 2.0),
    ] {
        assert_eq!(ghoul_hp(&with(&[&packs[..], &[(path, card)]].concat())), hp, "{path}");
    }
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
    assert_eq!(
        (&*content.players.get(1).unwrap().name, content.players.len()),
        ("First", base.players.len())
    );
    let files: Vec<_> = content.left_out.iter().map(|problem| &problem.file).collect();
    assert_eq!(files, ["b.prop.png", "b.player.png"]);
}

#[test]
fn a_pack_loads_with_or_without_a_folder_round_it() {
    for path in ["enemies/g.enemy.png", "My Mod/enemies/g.enemy.png", "Mod\\Enemies\\g.enemy.png"] {
        let entries = [(path, enemy("[ghoul]\nhp 4")), ("__MACOSX/enemies/._g.enemy.png", vec![0])];
        let content = with(&[("mods/a.pak", pack(&entries))]);
        assert_eq!((left_out(&content), ghoul_hp(&content)), (String::new(), 4.0), "{path}");
    }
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
    let content = with(&[("mods/a.pak", pack(&entries))]);
    assert_eq!(content.farm.scatter, [(content.own_props[0], 50)]);
    assert_eq!(content.warnings.last().unwrap().to_string(), "a.pak: its `art` folder is not used");
}

#[test]
fn a_bad_pack_is_left_out_whole_and_alone() {
    let beside_a_card =
        |path, bytes| pack(&[("players/sam.player.png", player("[sam]")), (path, bytes)]);
    let whole = beside_a_card("tuning.txt", "[player]\nhp 1".into());
    let mut damaged = whole.clone();
    damaged[70] ^= 0xFF;
    for (bytes, expected) in [
        (whole[..whole.len() / 2].to_vec(), "this is not a whole ZIP archive"),
        (damaged, "players/sam.player.png: it cannot be read"),
        (pack(&[("g.enemy.png", enemy("[g]"))]), "it holds no data file"),
        (beside_a_card("manifest.toml", "format = 2".into()), "it is in format 2"),
        (beside_a_card("tuning.txt", "[player]\nhp x".into()), "tuning.txt:2: `hp`"),
        (beside_a_card("enemies.txt", vec![b'#'; MEBIBYTE + 1]), "enemies.txt: it is over 1 MiB"),
    ] {
        let good = pack(&[("tuning.txt", "[player]\nhp 77".into())]);
        let content = with(&[("mods/bad.pak", bytes), ("mods/good.pak", good)]);
        let message = left_out(&content);
        assert!(message.starts_with(&format!("bad.pak: {expected}")), "{message}");
        assert_eq!(content.loaded, Loaded { packs: 1, ..Loaded::default() });
        assert_eq!((content.left_out.len(), content.tuning.player.hp), (1, 77.0));
    }
}

#[test]
fn a_bad_card_costs_its_pack_nothing_else() {
    let entries = [("enemies/a.enemy.png", player("[a]")), ("enemies/b.enemy.png", enemy("[b]"))];
    let content = with(&[("mods/cards.pak", pack(&entries))]);
    assert!(left_out(&content).starts_with("a.enemy.png in cards.pak: the PNG has no"));
    assert_eq!(content.loaded, Loaded { enemies: 1, packs: 1, ..Loaded::default() });
}

#[test]
fn files_past_a_limit_are_left_out() {
    let mut mods = Mods::default();
    mods.add_loose("maps/endless.map.txt", std::io::repeat(b'#'));
    // Each is a quarter of all the art that there is room for, on top of the game's own.
    for number in 0..4 {
        let bytes = prop(
            &format!("[big{number}]\nframes 16\npaint 20a040\ncoat ff0000\ncoat 0000ff"),
            4096,
            256,
        );
        mods.add_loose(&format!("props/{number}.prop.png"), &bytes[..]);
    }
    let expected = "endless.map.txt: it is over 1 MiB\n\
                    3.prop.png: there is no room for more art; remove some cards";
    assert_eq!(left_out(&Content::with_mods(&mods).unwrap()), expected);
    assert!(read_capped("a.png", &[0; 9][..], 8).unwrap_err().contains("all the mods together"));
}
