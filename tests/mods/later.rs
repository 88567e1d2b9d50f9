//! What later versions of the original game write loads too.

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
