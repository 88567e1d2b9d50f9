//! Mods that change single sections, and work together.

use last_harvest::content::samples::left_out;
use last_harvest::content::{Content, Difficulty};

use crate::home::*;

const POWERUPS: &str = "powerups.patch.txt";

fn gun(id: &str, damage: u32) -> String {
    format!("[{id}]\nkind weapon\ndoes gun\nicon PISTOL\ndamage {damage}\n")
}

fn damage_of(content: &Content, id: &str) -> f32 {
    content.powerups[content.powerups.find(id).unwrap()].weapon().unwrap().levels[0].damage
}

#[test]
fn two_weapon_mods_work_together() {
    let content = with_packs(&[(POWERUPS, &gun("nailer", 3)), (POWERUPS, &gun("sling", 4))]);
    assert_eq!(["nailer", "sling", "pistol"].map(|id| damage_of(&content, id)), [3.0, 4.0, 12.0]);
    assert_eq!(content.ledger.problems, <_>::default());
}

#[test]
fn two_mods_clash_only_over_one_key() {
    let content = with_packs(&[
        (POWERUPS, "[pistol]\ndamage 1\nrange 9\nspeed 7"),
        (POWERUPS, "[Pistol]\nspread 3\ndamage 2\nspeed  7"),
    ]);
    let stats = content.powerups.first().unwrap().weapon().unwrap().levels[0];
    assert_eq!([stats.damage, stats.range, stats.spread, stats.cooldown], [2.0, 9.0, 3.0, 0.6]);
    let clash = "b.pak: powerups.patch.txt:3: clash: this `damage` replaces the one at \
        powerups.patch.txt:2 in a.pak";
    assert_eq!(warnings(&content), clash);
}

#[test]
fn every_data_file_takes_a_patch() {
    let content = with_packs(&[
        ("tuning.patch.txt", "[player]\nhp 3"),
        ("props.patch.txt", "[stump]\nhp 4"),
        ("ground.patch.txt", "[G]\nart SOIL"),
        ("farm.patch.txt", "[shed]\nsprites BARN_RED\nwithin 20\n[farm]\npatch G"),
        ("effects.patch.txt", "[slash]\nlife 5\n[colors]\ngold 0 0 1"),
        ("enemies.patch.txt", "[kid]\nhp 6\n[twin]\nlook KID\nchance 0.5"),
        (POWERUPS, "start hard rifle"),
    ]);
    assert_eq!(content.ledger.problems, <_>::default());
    let Content { sprites, effects, enemies, powerups, farm, .. } = &content;
    let stump = sprites.placing(sprites.id("STUMP").unwrap()).rules.hp;
    let slash = effects[effects.id("slash").unwrap()].life;
    assert_eq!(
        [content.tuning.player.hp, stump, slash, hp_of(&content, "kid")],
        [3.0, 4.0, 5.0, 6.0]
    );
    assert_eq!((farm.patch, &*farm.buildings[2].id), (b'G', "shed"));
    assert_eq!((effects.colours.gold, &*enemies[enemies.last].id), ([0.0, 0.0, 1.0], "skinny"));
    let kit = |difficulty| &powerups.start(difficulty).weapons;
    assert_eq!(*kit(Difficulty::Hard), [powerups.id("rifle").unwrap()]);
    assert_eq!(kit(Difficulty::Easy).len(), 2);
}

#[test]
fn a_patch_removes_a_section_or_a_key() {
    let content = with_packs(&[("enemies.patch.txt", "[kid]\nremove\n[big]\nunset hp heavy")]);
    let big = &content.enemies[content.enemies.find("big").unwrap()];
    assert_eq!((content.enemies.id("kid"), big.hp, big.heavy), (None, 10.0, false));
}

#[test]
fn a_misspelt_section_adds_nothing() {
    let content = with_packs(&[(POWERUPS, "[pistl]\ndamage 99")]);
    assert_has(&warnings(&content), "unknown section `pistl`; did you mean `pistol`?");
    assert_eq!(content.powerups, Content::base().unwrap().powerups);
}

#[test]
fn whole_files_replace_each_other_but_patches_and_tuning_still_apply() {
    let content = with_packs(&[
        ("enemies.patch.txt", "[only]\nhp 5"),
        ("enemies.txt", "[first]\nlook KID"),
        ("enemies.txt", "[only]\nlook BIG"),
        ("tuning.txt", "[player]\nhp 1\nspeed 9"),
        ("tuning.txt", "[player]\nhp 2"),
    ]);
    assert_eq!((content.enemies.len(), hp_of(&content, "only")), (1, 5.0));
    assert_eq!([content.tuning.player.hp, content.tuning.player.speed], [2.0, 9.0]);
    assert_has(&warnings(&content), "c.pak: enemies.txt: clash");
}

#[test]
fn a_pack_may_need_a_later_one() {
    let needy = (POWERUPS, "start easy nailer");
    assert_has(&left_out(&with_packs(&[needy])), "unknown powerup `nailer`");
    assert_eq!(left_out(&with_packs(&[needy, (POWERUPS, &gun("nailer", 3))])), "");
}

#[test]
fn remove_is_a_flag() {
    let content = with_packs(&[(POWERUPS, "[tacks]\nremove no\n[gas]\nremove yes")]);
    assert_eq!(["tacks", "gas"].map(|id| content.powerups.id(id).is_some()), [true, false]);
    assert_has(&left_out(&with_packs(&[(POWERUPS, "[tacks]\nremove damage")])), "unknown word");
}

#[test]
fn removing_what_another_mod_changes_is_a_clash_in_either_order() {
    let [removal, change] = [(POWERUPS, "[tacks]\nremove"), (POWERUPS, "[tacks]\ndamage 1")];
    for packs in [[removal, change], [change, removal]] {
        let content = with_packs(&packs);
        assert_has(&warnings(&content), "b.pak: powerups.patch.txt:1: clash");
        assert_eq!(content.powerups.id("tacks"), None);
    }
}

#[test]
fn two_new_sections_of_one_name_are_not_mixed() {
    let content = with_packs(&[(POWERUPS, &(gun("w", 3) + "max 7")), (POWERUPS, &gun("w", 4))]);
    assert_has(&warnings(&content), "clash: this [w] replaces the one at");
    let weapon = &content.powerups[content.powerups.find("w").unwrap()];
    assert_eq!((weapon.max, damage_of(&content, "w")), (1, 4.0));
}
