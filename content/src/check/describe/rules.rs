//! The data files, each as a list of its sections. The lines before the first have an empty id.

use serde_json::{Value, json};

use super::{colour, joined, name, number, word};
use crate::farm::{Building, Neighbour};
use crate::ground::{CELLS, Ground, JOINS};
use crate::powerups::{AIMS, Kind, LANDINGS, PATTERNS, Unlock, Weapon, ZONES};
use crate::props::PropRules;
use crate::{Content, Difficulty, Effect, EffectId, EnemyId, Powerup};

pub fn file(content: &Content, file: &str) -> Value {
    let sections: Vec<_> = match file {
        "tuning" => {
            let section = |(id, keys): (_, Vec<_>)| section(id, numbers(keys));
            content.tuning.each().into_iter().map(section).collect()
        }
        "props" => {
            content.props.listed.iter().map(|(id, it)| section(id, prop_rules(*it))).collect()
        }
        "ground" => content.grounds.all().iter().map(|it| ground(content, it)).collect(),
        "farm" => farm(content),
        "effects" => {
            let mut colours = content.effects.colours;
            let colours = colours.each_mut().map(|(key, rgb)| (key, json!(rgb.map(number))));
            let effects = content.effects.iter().map(|it| effect(content, it));
            effects.chain([section("colors", Value::from_iter(colours))]).collect()
        }
        "powerups" => {
            let powerups = content.powerups.iter().map(|it| powerup(content, it));
            [opening(content)].into_iter().chain(powerups).collect()
        }
        _ => {
            let with_look = |(id, kind): (_, &crate::Enemy)| {
                let front = &content.sprites[kind.look.walk[0]].name;
                joined(enemy(content, id), json!({ "look": front.strip_suffix("_FRONT") }))
            };
            content.enemies.entries().map(with_look).collect()
        }
    };
    json!({ "sections": sections })
}

fn section(id: &str, keys: Value) -> Value {
    joined(json!({ "id": id }), keys)
}

fn numbers(keys: Vec<(&'static str, f32)>) -> Value {
    keys.into_iter().map(|(key, value)| (key, number(value))).collect()
}

pub fn prop_rules(rules: PropRules) -> Value {
    json!({ "open": rules.open, "cover": rules.cover, "hp": number(rules.hp) })
}

fn ground(content: &Content, ground: &Ground) -> Value {
    json!({
        "id": char::from(ground.code),
        "name": ground.name,
        "art": name(content, ground.art),
        "joins": ground.joins.map(|joins| word(&JOINS, joins)),
        "cell": word(&CELLS, ground.cell),
        "crop": ground.crop.map(|crop| crop.map(|sprite| name(content, sprite))),
    })
}

fn farm(content: &Content) -> Vec<Value> {
    let plan = &content.farm;
    let land = json!({
        "id": "farm",
        "tufts": plan.tufts,
        "grass": plan.grass,
        "corpses": plan.corpses,
        "fields": plan.fields,
        "more_fields": plan.more_fields,
        "ground": char::from(plan.ground),
        "tufted": char::from(plan.tufted),
        "patch": char::from(plan.patch),
    });
    let line = |&(sprite, density)| format!("{} {density}", content.sprites[sprite].name);
    let scatter =
        json!({ "id": "scatter", "lines": Vec::from_iter(plan.scatter.iter().map(line)) });
    [land, scatter]
        .into_iter()
        .chain(plan.buildings.iter().map(|it| building(content, it)))
        .collect()
}

fn building(content: &Content, building: &Building) -> Value {
    let near = |neighbour: &Neighbour| match *neighbour {
        Neighbour::Windmill => "windmill".into(),
        Neighbour::Graveyard => "graveyard".into(),
        Neighbour::Prop { sprite, within, by_door } => {
            format!(
                "{} {within}{}",
                content.sprites[sprite].name,
                if by_door { " door" } else { "" }
            )
        }
    };
    json!({
        "id": building.id,
        "sprites": Vec::from_iter(building.sprites.iter().map(|&it| name(content, it))),
        "within": building.within,
        "margin": building.margin,
        "door": building.door,
        "near": Vec::from_iter(building.neighbours.iter().map(near)),
    })
}

fn effect(content: &Content, effect: &Effect) -> Value {
    let keys = vec![("fps", effect.fps), ("life", effect.life), ("reach", effect.reach)];
    joined(json!({ "id": effect.id, "art": name(content, effect.art) }), numbers(keys))
}

fn opening(content: &Content) -> Value {
    let powerups = &content.powerups;
    let start = |difficulty: Difficulty| {
        let weapons = powerups.start(difficulty).weapons.iter().map(|&id| &*powerups[id].id);
        Vec::from_iter([difficulty.id()].into_iter().chain(weapons)).join(" ")
    };
    let grenades = |it: Difficulty| format!("{} {}", it.id(), powerups.start(it).grenades);
    let (weapons, passives) = (powerups.weapon_slots, powerups.passive_slots);
    json!({
        "id": "",
        "slots": [format!("weapons {weapons}"), format!("passives {passives}")],
        "start": Difficulty::ALL.map(start),
        "grenades": Difficulty::ALL.map(grenades),
        "finds": powerups.most_finds,
        "first_level": powerups.first_level,
    })
}

fn powerup(content: &Content, powerup: &Powerup) -> Value {
    let (kind, own) = match &powerup.kind {
        Kind::Weapon(it) => ("weapon", weapon(content, it)),
        Kind::Passive(levels) => ("passive", by_level(levels.iter().map(|it| it.each()))),
        Kind::Filler(gift) => ("filler", numbers(gift.each())),
    };
    let common = json!({
        "id": powerup.id,
        "name": powerup.name,
        "blurb": powerup.blurb,
        "kind": kind,
        "icon": powerup.icon.map(|icon| name(content, icon)),
        "zone": powerup.zone.map(|zone| word(&ZONES, zone)),
        "unlock": match powerup.unlock {
            Unlock::Start => "start".into(),
            Unlock::Kills(count) => format!("kills {count}"),
            Unlock::Night(count) => format!("night {count}"),
            Unlock::Level(count) => format!("level {count}"),
            Unlock::Nights(count) => format!("nights {count}"),
            Unlock::Dawns(count) => format!("dawns {count}"),
        },
        "find": number(powerup.find.chance),
        "after": number(powerup.find.after),
        "chest": powerup.find.chest_only,
        "max": powerup.max,
    });
    joined(common, own)
}

/// Each stat's values, without the repeats at the end.
fn by_level(levels: impl Iterator<Item = Vec<(&'static str, f32)>>) -> Value {
    let levels = Vec::from_iter(levels);
    let line = |(stat, &(key, _)): (usize, &(&'static str, f32))| {
        let mut values = Vec::from_iter(levels.iter().map(|level| level[stat].1));
        while matches!(values[..], [.., before, last] if before == last) {
            values.pop();
        }
        (key, Value::from_iter(values.into_iter().map(number)))
    };
    levels[0].iter().enumerate().map(line).collect()
}

fn weapon(content: &Content, weapon: &Weapon) -> Value {
    let effect = |id: Option<EffectId>| id.map(|id| &content.effects[id].id);
    let flash = weapon.flash.map(|flash| {
        let [red, green, blue] = flash.colour;
        [red, green, blue, flash.reach, flash.seconds].map(number)
    });
    let own = json!({
        "does": weapon.does.id(),
        "aim": word(&AIMS, weapon.aim),
        "pattern": word(&PATTERNS, weapon.pattern),
        "lands": word(&LANDINGS, weapon.lands),
        "effect": effect(weapon.effect),
        "bullet": effect(weapon.bullet),
        "sound": weapon.sound,
        "kick": number(weapon.kick),
        "punch": number(weapon.punch),
        "shake": number(weapon.shake),
        "flash": flash,
    });
    joined(own, by_level(weapon.levels.iter().map(|level| level.each())))
}

/// Without its look.
pub fn enemy(content: &Content, id: EnemyId) -> Value {
    let (enemies, kind) = (&content.enemies, &content.enemies[id]);
    let own = json!({
        "id": kind.id,
        "name": kind.name,
        "about": kind.about,
        "xp": kind.money,
        "gibs": kind.gibs,
        "sound": kind.sound,
        "instead": kind.instead.map(number),
        "blood": kind.blood.map(colour),
        "heavy": kind.heavy,
        "leader": id == enemies.leader,
        "harvester": id == enemies.harvester,
    });
    let keys = vec![
        ("hp", kind.hp),
        ("speed", kind.speed),
        ("damage", kind.damage),
        ("mass", kind.mass),
        ("after", kind.after),
        ("chance", kind.chance),
        ("per_minute", kind.per_minute),
        ("charge", kind.charge),
        ("ranged", kind.ranged),
        ("burrow", kind.burrow),
    ];
    joined(own, numbers(keys))
}
