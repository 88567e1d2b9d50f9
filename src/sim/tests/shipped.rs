//! What the game's own data promises, however it is balanced.

use super::*;
use crate::content::Powerup;
use crate::content::powerups::{Kind, Unlock, Zone};
use crate::content::stats::Boosts;

fn ids(content: &Content, test: impl Fn(&Powerup) -> bool) -> String {
    let wanted = content.powerups.iter().filter(|powerup| test(powerup));
    Vec::from_iter(wanted.map(|powerup| powerup.id.as_str())).join(" ")
}

#[test]
fn there_are_seventeen_weapons_in_four_zones_and_eight_powerups_are_open() {
    let content = content_with("");
    let weapons =
        |zone| ids(&content, |powerup| powerup.weapon().is_some() && powerup.zone == Some(zone));
    assert_eq!(weapons(Zone::Ahead), "pistol shotgun rifle lantern burner pitchfork");
    assert_eq!(weapons(Zone::Around), "knife scythe crows zapper dog");
    assert_eq!(weapons(Zone::Behind), "tacks gas holster scarecrow");
    assert_eq!(weapons(Zone::Map), "molotov flare");
    assert_eq!(
        ids(&content, |powerup| powerup.unlock == Unlock::Start && !powerup.is_filler()),
        "pistol shotgun knife hollow_points quick_hands running_shoes canned_peaches deep_pockets"
    );
    assert_eq!(ids(&content, |powerup| powerup.find.chest_only), "scarecrow vaccine fuel_drums");
    assert_eq!(ids(&content, |powerup| powerup.find.after > 0.0), "zapper flare heavy_rounds");
    assert_eq!(ids(&content, Powerup::is_filler), "snack ammo_crate pocket_change");
}

#[test]
fn each_weapon_covers_its_zone_and_not_the_other_side() {
    let content = content_with("");
    for powerup in content.powerups.iter().filter(|powerup| powerup.weapon().is_some()) {
        let stats = powerup.weapon().unwrap().levels[0];
        let hurts = |south: f32| {
            let mut scene = Scene::new(Setup { immortal: true, ..kit(&[(&powerup.id, 1)]) });
            scene.raise("post", 0.0, south);
            scene.tick(walking(0.1, 0.0));
            scene.after(6.0).credit() > 0.0
        };
        let reach = match powerup.id.as_str() {
            "pistol" => content.tuning.weapons.point_blank + 5.0,
            "gas" | "tacks" => stats.area + 1.0,
            "crows" | "scarecrow" => stats.area,
            "molotov" | "flare" => 280.0,
            _ => 15.0,
        };
        let expected = [powerup.zone != Some(Zone::Behind), powerup.zone != Some(Zone::Ahead)];
        assert_eq!([-reach, reach].map(hurts), expected, "{}", powerup.id);
    }
}

#[test]
fn each_of_seventeen_passives_raises_its_own_stats_at_every_level() {
    let content = content_with("");
    let passives = content.powerups.iter().filter_map(|powerup| {
        let Kind::Passive(levels) = &powerup.kind else { return None };
        assert!(levels.windows(2).all(|pair| pair[0] != pair[1]), "{}", powerup.id);
        let top = levels.last()?.each().into_iter().zip(Boosts::default().each());
        let changed: Vec<_> =
            top.filter(|(own, usual)| own != usual).map(|(own, _)| own.0).collect();
        Some(format!("{}: {}", powerup.id, changed.join(" ")))
    });
    assert_eq!(
        Vec::from_iter(passives),
        [
            "hollow_points: damage",
            "quick_hands: cooldown",
            "running_shoes: speed",
            "canned_peaches: max_hp heal",
            "deep_pockets: magnet",
            "work_jacket: armor",
            "garden_tea: regen",
            "sharp_eye: crit",
            "bigger_blast: area",
            "long_barrel: reach",
            "lucky_penny: luck",
            "pawn_shop: greed",
            "heavy_rounds: knockback pierce",
            "brighter_lantern: view",
            "vaccine: revive",
            "grenade_belt: recharge grenades cluster",
            "fuel_drums: blast drums",
        ]
    );
}

#[test]
fn every_level_of_a_weapon_changes_it_and_none_weakens_it() {
    for powerup in content_with("").powerups.iter() {
        for pair in powerup.weapon().map_or(&[][..], |weapon| &weapon.levels).windows(2) {
            let mut stats = pair[0].each().into_iter().zip(pair[1].each());
            let is_no_worse =
                stats.all(
                    |((key, before), (_, after))| {
                        if key == "cooldown" { after <= before } else { after >= before }
                    },
                );
            assert!(pair[0] != pair[1] && is_no_worse, "{}", powerup.id);
        }
    }
}

#[test]
fn a_night_starts_as_the_manual_says() {
    let content = content_with("");
    for (difficulty, grenades) in Difficulty::ALL.into_iter().zip([2, 1, 1]) {
        let night = Night::new(&content, &Setup { difficulty, ..Setup::default() }).unwrap();
        let report = Report::of(&content, &night);
        assert_eq!(Vec::from_iter(report.build.keys()), ["knife", "pistol"]);
        assert_eq!(
            (night.player.grenades, night.build.next_cost, night.player.heading),
            (grenades, 2, 0.0)
        );
    }
    let tuning = &content.tuning;
    assert_eq!(
        (tuning.night.length, tuning.grenade.recharge, tuning.zombies.fury),
        (600.0, 12.0, 1.01)
    );
    assert_eq!((tuning.weapons.point_blank, content.powerups.most_finds), (70.0, 2));
    assert!(tuning.zombies.spit_speed < tuning.player.speed);
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| tuning[difficulty]);
    for (kinder, harsher) in [(easy, normal), (normal, hard)] {
        assert!(kinder.damage < harsher.damage && kinder.health_drop < harsher.health_drop);
    }
}

#[test]
fn big_and_kid_keep_their_shares_by_the_minute_beside_the_later_kinds() {
    let enemies = content_with("").enemies;
    let per_cent = |id: &str, minute| {
        let rolls = (0..1000).map(|roll| enemies.pick((roll as f32 + 0.5) / 1000.0, minute));
        rolls.filter(|&kind| enemies[kind].id == id).count() / 10
    };
    let minutes = [0.0, 1.0, 2.0, 5.0, 10.0];
    assert_eq!(minutes.map(|minute| per_cent("big", minute)), [0, 0, 8, 11, 16]);
    assert_eq!(minutes.map(|minute| per_cent("kid", minute)), [0, 35, 27, 24, 19]);
    assert_eq!(
        [enemies.leader, enemies.harvester, enemies.last].map(|id| &enemies[id].id),
        ["big", "big", "skinny"]
    );

    let [charger, spitter, digger] =
        ["linebacker", "bloater", "gravedigger"].map(|id| &enemies[enemies.find(id).unwrap()]);
    assert!(charger.charge > 1.0 && spitter.ranged > 0.0 && digger.burrow > 0.0);
    assert!(charger.after < spitter.after && spitter.after < digger.after);
    assert!([charger, spitter, digger].iter().all(|kind| per_cent(&kind.id, 9.0) > 0));
}

#[test]
fn the_player_can_outwalk_every_kind_even_as_it_charges() {
    let content = content_with("");
    let speeds = content.enemies.iter().map(|kind| kind.speed * kind.charge);
    assert!(
        speeds
            .chain([content.tuning.harvester.speed])
            .all(|speed| speed < content.tuning.player.speed)
    );
}
