//! The stat lines of `powerups.txt`: a value for each level, the last repeating.

use std::ops::{AddAssign, RangeInclusive};

use super::keys::Keys;
use super::value::{finite, list};

#[derive(PartialEq)]
enum Reading {
    Plain,
    Multiplier,
}

/// Declares a struct of stats: each one's key, reading and limits, and its value when left out.
macro_rules! stats {
    ($(#[$about:meta])* $name:ident { $($key:ident: $read:ident, $limits:expr, $usual:expr;)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name {
            $(pub $key: f32,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $usual,)* }
            }
        }

        impl $name {
            /// Every stat, with its key.
            pub fn each(&self) -> Vec<(&'static str, f32)> {
                vec![$((stringify!($key), self.$key),)*]
            }

            /// The stats at each level from 1 to `max`.
            pub(super) fn read(keys: &mut Keys, max: u32) -> Vec<Self> {
                let mut levels = vec![Self::default(); max as usize];
                $(
                    let values = line(keys, stringify!($key), Reading::$read, $limits, max).unwrap_or(vec![$usual]);
                    for (level, stats) in levels.iter_mut().enumerate() {
                        stats.$key = values[level.min(values.len() - 1)];
                    }
                )*
                levels
            }
        }

        /// Adds how far each of the other's stats is from its usual value, so +10% twice is +20%.
        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                $(self.$key += other.$key - $usual;)*
            }
        }
    };
}

stats! {
    WeaponStats {
        cooldown: Plain, 0.0..=3600.0, 1.0;
        damage: Plain, 0.0..=1e6, 0.0;
        count: Plain, 0.0..=100.0, 1.0;
        range: Plain, 0.0..=5000.0, 100.0;
        area: Plain, 0.0..=2000.0, 20.0;
        pierce: Plain, 0.0..=1000.0, 0.0;
        speed: Plain, 1.0..=5000.0, 200.0;
        duration: Plain, 0.0..=600.0, 1.0;
        spread: Plain, 0.0..=360.0, 30.0;
        knockback: Plain, 0.0..=5000.0, 30.0;
        slow: Plain, 0.0..=1.0, 0.0;
    }
}

stats! {
    /// What passives change. The first eleven multiply, and the rest add.
    Boosts {
        damage: Multiplier, 0.0..=100.0, 1.0;
        cooldown: Multiplier, 0.0..=100.0, 1.0;
        area: Multiplier, 0.0..=100.0, 1.0;
        knockback: Multiplier, 0.0..=100.0, 1.0;
        reach: Multiplier, 0.0..=100.0, 1.0;
        speed: Multiplier, 0.0..=20.0, 1.0;
        magnet: Multiplier, 0.0..=100.0, 1.0;
        greed: Multiplier, 0.0..=100.0, 1.0;
        view: Multiplier, 0.0..=10.0, 1.0;
        recharge: Multiplier, 0.0..=100.0, 1.0;
        blast: Multiplier, 0.0..=100.0, 1.0;
        max_hp: Plain, -1e6..=1e6, 0.0;
        heal: Plain, 0.0..=1e6, 0.0;
        armor: Plain, -1e6..=1e6, 0.0;
        regen: Plain, 0.0..=1e6, 0.0;
        crit: Plain, -1.0..=1.0, 0.0;
        luck: Plain, -1.0..=1.0, 0.0;
        pierce: Plain, 0.0..=1000.0, 0.0;
        revive: Plain, 0.0..=100.0, 0.0;
        grenades: Plain, 0.0..=100.0, 0.0;
        cluster: Plain, 0.0..=32.0, 0.0;
        drums: Plain, 0.0..=3600.0, 0.0;
    }
}

stats! {
    /// What a filler gives at once.
    Gift {
        heal: Plain, 0.0..=1e6, 0.0;
        refill: Plain, 0.0..=100.0, 0.0;
        money: Plain, 0.0..=1e6, 0.0;
    }
}

/// A value beyond its limits counts as the limit, with a warning.
fn line(
    keys: &mut Keys,
    key: &'static str,
    reading: Reading,
    limits: RangeInclusive<f32>,
    max: u32,
) -> Option<Vec<f32>> {
    keys.get_with(key, |text, warnings| {
        let values = list(|typed| Ok((stat(typed)?, typed.to_owned())))(text)?;
        let limited = |value: f32| value.clamp(*limits.start(), *limits.end());
        if let Some((wild, typed)) = values.iter().find(|(value, _)| !limits.contains(value)) {
            let limit = match typed.ends_with('%') && reading == Reading::Multiplier {
                true => format!("{:+}%", (limited(*wild) - 1.0) * 100.0),
                false => limited(*wild).to_string(),
            };
            warnings.push(format!("{typed} counts as {limit}, its limit"));
        }
        if reading == Reading::Plain && text.contains('%') {
            warnings
                .push("it is no multiplier, so +10% counts as 1.1; write a plain number".into());
        }
        if values.len() > max as usize {
            warnings.push(format!("it has {} values, but `max` is {max}", values.len()));
        }
        Ok(values.iter().map(|&(value, _)| limited(value)).collect())
    })
}

/// A bare number, or a change in per cent as a multiplier: `+10%` is 1.1.
fn stat(text: &str) -> Result<f32, String> {
    match text.strip_suffix('%') {
        Some("") => Err("write the % straight after its number".into()),
        Some(per_cent) => Ok(1.0 + finite(per_cent)? / 100.0),
        None => finite(text),
    }
}
