//! What taking a card changes, as numbers before and after.

use crate::content::Powerup;
use crate::content::powerups::Kind;
use crate::content::stats::Boosts;

#[derive(Clone, Copy)]
enum Unit {
    Plain,
    Seconds,
    EachSecond,
    /// Shown as how far it is from one.
    Multiplier,
    Chance,
}

/// By a stat's key. One that is not listed goes by its key, as a plain number.
const WEAPON_STATS: [(&str, &str, Unit); 3] = [
    ("cooldown", "Every", Unit::Seconds),
    ("duration", "Lasts", Unit::Seconds),
    ("slow", "Slows", Unit::Chance),
];

const PASSIVE_STATS: [(&str, &str, Unit); 20] = [
    ("damage", "Damage", Unit::Multiplier),
    ("cooldown", "Cooldown", Unit::Multiplier),
    ("area", "Area", Unit::Multiplier),
    ("knockback", "Knockback", Unit::Multiplier),
    ("reach", "Range", Unit::Multiplier),
    ("speed", "Speed", Unit::Multiplier),
    ("magnet", "Magnet", Unit::Multiplier),
    ("greed", "Money", Unit::Multiplier),
    ("view", "View", Unit::Multiplier),
    ("recharge", "Recharge", Unit::Multiplier),
    ("blast", "Blasts", Unit::Multiplier),
    ("max_hp", "Extra health", Unit::Plain),
    ("heal", "Heals", Unit::Plain),
    ("armor", "Armour", Unit::Plain),
    ("regen", "Healing", Unit::EachSecond),
    ("crit", "Extra crits", Unit::Chance),
    ("luck", "Extra luck", Unit::Chance),
    ("revive", "Extra lives", Unit::Plain),
    ("cluster", "Bomblets", Unit::Plain),
    ("drums", "Barrels every", Unit::Seconds),
];

/// A line for each stat that differs between two levels. Level 0 is not having it.
/// A new weapon has nothing to compare with, and so no lines.
pub fn between(powerup: &Powerup, from: u32, to: u32) -> Vec<String> {
    let index = |level: u32| (level as usize).checked_sub(1);
    match (&powerup.kind, index(from), index(to)) {
        (Kind::Weapon(weapon), Some(from), Some(to)) => {
            lines(Some(weapon.levels[from].each()), weapon.levels[to].each(), &WEAPON_STATS)
                .collect()
        }
        (Kind::Passive(levels), Some(from), Some(to)) => {
            lines(Some(levels[from].each()), levels[to].each(), &PASSIVE_STATS).collect()
        }
        (Kind::Passive(levels), None, Some(to)) => {
            let stats = levels[to].each().into_iter().zip(Boosts::default().each());
            let own = stats.filter(|(stat, usual)| stat != usual).map(|(stat, _)| stat);
            lines(None, own.collect(), &PASSIVE_STATS).collect()
        }
        _ => Vec::new(),
    }
}

type Stats = Vec<(&'static str, f32)>;

fn lines(
    before: Option<Stats>,
    after: Stats,
    names: &[(&str, &str, Unit)],
) -> impl Iterator<Item = String> {
    after.into_iter().enumerate().filter_map(move |(index, (key, after))| {
        let listed = names.iter().find(|(listed, ..)| *listed == key);
        let name =
            listed.map_or_else(|| key[..1].to_uppercase() + &key[1..], |&(_, name, _)| name.into());
        let show = |value| show(value, listed.map_or(Unit::Plain, |&(.., unit)| unit));
        match before.as_ref().map(|before| before[index].1) {
            None => Some(format!("{name} {}", show(after))),
            Some(before) => {
                (before != after).then(|| format!("{name} {} » {}", show(before), show(after)))
            }
        }
    })
}

fn show(value: f32, unit: Unit) -> String {
    match unit {
        Unit::Plain => format!("{value}"),
        Unit::Seconds => format!("{value}s"),
        Unit::EachSecond => format!("{value} a second"),
        Unit::Multiplier => format!("{:+.0}%", (value - 1.0) * 100.0),
        Unit::Chance => format!("{:.0}%", value * 100.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Content, Files};

    #[test]
    fn a_card_gives_only_the_numbers_that_change() {
        let mut files = Files::base();
        let own = "\n[nails]\nkind weapon\ndoes pistol\nicon PISTOL\nmax 3\ncooldown 0.6 0.55\n\
                   damage 12 15\ncount 1 1 2\n\
                   [gloves]\nicon PISTOL\nmax 3\ncooldown -6% -12% -18%\ncrit 0.05";
        files.lay("powerups.txt", [files.get("powerups.txt").unwrap(), own.as_bytes()].concat());
        let content = Content::load(&files).unwrap();
        let lines =
            |id, from, to| between(&content.powerups[content.powerups.find(id).unwrap()], from, to);
        assert_eq!(lines("nails", 1, 2), ["Every 0.6s » 0.55s", "Damage 12 » 15"]);
        assert_eq!(lines("nails", 2, 3), ["Count 1 » 2"]);
        assert_eq!(lines("gloves", 1, 3), ["Cooldown -6% » -18%"]);
        assert_eq!(lines("gloves", 0, 1), ["Cooldown -6%", "Extra crits 5%"]);
        assert!(lines("nails", 0, 1).is_empty() && lines("snack", 0, 1).is_empty());
    }

    #[test]
    fn every_level_of_every_powerup_changes_something() {
        for powerup in Content::base().unwrap().powerups.iter() {
            for level in 1..powerup.max {
                assert!(!between(powerup, level, level + 1).is_empty(), "{} {level}", powerup.id);
            }
        }
    }
}
