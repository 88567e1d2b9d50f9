//! What the original game takes loads here too, even from its later versions.

use last_harvest::content::samples::{enemy, map, player, prop};

use crate::home::*;

#[test]
fn later_keys_and_values_only_warn() {
    let weapon = |lines| format!("[w]\nkind weapon\nicon PISTOL\n{lines}").into_bytes();
    for (name, bytes) in [
        ("tuning.txt", "[player]\nmerge_after 3".into()),
        ("tuning.txt", "[hard]\nzombies.max 500".into()),
        ("tuning.txt", "[brutal]\ndamage 3".into()),
        ("tuning.txt", "[roam]\nevery 3".into()),
        ("effects.txt", "[tracer]\ncolor 1 1 0".into()),
        ("effects.txt", "[slash]\nart SLASH\nfade_out 0.1".into()),
        ("effects.patch.txt", "[pistol_shot]\ncolor ffff00".into()),
        ("effects.patch.txt", "[money]\nart ZOMBIE_HEART".into()),
        ("farm.patch.txt", "[fields]\ncorn 3".into()),
        ("powerups.patch.txt", "[pistol]\nicon ICON_MAUL".into()),
        ("ground.patch.txt", "[c]\nsway 2".into()),
        ("farm.patch.txt", "[farm]\nborder BUSH".into()),
        ("powerups.patch.txt", "start brutal pistol".into()),
        ("powerups.patch.txt", weapon("does maul")),
        ("powerups.patch.txt", weapon("does gun\npattern burst")),
        ("powerups.patch.txt", weapon("does gun\nkill_resets 1")),
        ("powerups.patch.txt", weapon("does gun\nunlock breakers 2")),
        ("a.enemy.png", enemy("[a]\nrise_bite 1")),
        ("a.player.png", player("[a]\nfarm mine")),
        ("a.prop.png", prop("[a]\nalpha 0.5", 8, 8)),
        ("a.map.txt", map("WIRE_COIL 5 5").into()),
    ] {
        let verdict = check(name, bytes);
        assert_eq!(lines(&verdict.problems.errors), "");
        assert_has(&lines(&verdict.problems.warnings), "comes from a later version");
    }
}

#[test]
fn those_whose_features_we_have_are_honoured() {
    let verdict = check("a.enemy.png", enemy("[a]\ncharge 2\nranged 40\nburrow 3\nblood 00ff00"));
    let values =
        ["charge", "ranged", "burrow", "blood"].map(|key| verdict.content[key].to_string());
    assert_eq!(values, ["2", "40", "3", "\"00ff00\""]);
    assert_eq!(verdict.problems, <_>::default());
}

#[test]
fn a_zombie_may_have_any_id_and_a_count_any_size() {
    assert_eq!(check("a.enemy.png", enemy("[Corn-Stalker, é]")).content["id"], "corn-stalker__é");
    let verdict = check("powerups.patch.txt", "[pistol]\nmax 5000\nslow 30%");
    assert_eq!(lines(&verdict.problems.errors), "");
    assert_has(&lines(&verdict.problems.warnings), "5000 counts as 1000, its limit");
    assert_has(&lines(&verdict.problems.warnings), "30% counts as 1, its limit");
}

#[test]
fn a_prop_may_glow_in_a_way_that_the_original_takes() {
    let verdict = check("a.prop.png", prop("[a]\n#! glow 20a040", 8, 8));
    assert_eq!((&verdict.content["glow"][0], verdict.needs_this_game), (&"20a040".into(), vec![]));
}
