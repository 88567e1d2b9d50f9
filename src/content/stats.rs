//! The stat lines of `powerups.txt`: a value for each level, the last repeating.

use std::ops::{AddAssign, RangeInclusive};

use super::text::Keys;
use super::value::{list, number};

/// Declares a struct of stats: each one's key, reader and limits, and its value when left out.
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
                    let values = line(keys, stringify!($key), $read, $limits).unwrap_or(vec![$usual]);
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
        cooldown: plain, 0.0..=3600.0, 1.0;
        damage: plain, 0.0..=1e6, 0.0;
        count: plain, 0.0..=100.0, 1.0;
        range: plain, 0.0..=5000.0, 100.0;
        area: plain, 0.0..=2000.0, 20.0;
        pierce: plain, 0.0..=1000.0, 0.0;
        speed: plain, 1.0..=5000.0, 200.0;
        duration: plain, 0.0..=600.0, 1.0;
        spread: plain, 0.0..=360.0, 30.0;
        knockback: plain, 0.0..=5000.0, 30.0;
        slow: plain, 0.0..=1.0, 0.0;
    }
}

stats! {
    /// What passives change. The first eleven multiply, and the rest add.
    Boosts {
        damage: multiplier, 0.0..=100.0, 1.0;
        cooldown: multiplier, 0.0..=100.0, 1.0;
        area: multiplier, 0.0..=100.0, 1.0;
        knockback: multiplier, 0.0..=100.0, 1.0;
        reach: multiplier, 0.0..=100.0, 1.0;
        speed: multiplier, 0.0..=20.0, 1.0;
        magnet: multiplier, 0.0..=100.0, 1.0;
        greed: multiplier, 0.0..=100.0, 1.0;
        view: multiplier, 0.0..=10.0, 1.0;
        recharge: multiplier, 0.0..=100.0, 1.0;
        blast: multiplier, 0.0..=100.0, 1.0;
        max_hp: plain, -1e6..=1e6, 0.0;
        heal: plain, 0.0..=1e6, 0.0;
        armor: plain, -1e6..=1e6, 0.0;
        regen: plain, 0.0..=1e6, 0.0;
        crit: plain, -1.0..=1.0, 0.0;
        luck: plain, -1.0..=1.0, 0.0;
        pierce: plain, 0.0..=1000.0, 0.0;
        revive: plain, 0.0..=100.0, 0.0;
        grenades: plain, 0.0..=100.0, 0.0;
        cluster: plain, 0.0..=32.0, 0.0;
        drums: plain, 0.0..=3600.0, 0.0;
    }
}

stats! {
    /// What a filler gives at once.
    Gift {
        heal: plain, 0.0..=1e6, 0.0;
        refill: plain, 0.0..=100.0, 0.0;
        money: plain, 0.0..=1e6, 0.0;
    }
}

/// A value beyond its limits counts as the limit, with a warning.
fn line(
    keys: &mut Keys,
    key: &'static str,
    read: fn(&str) -> Result<f32, String>,
    limits: RangeInclusive<f32>,
) -> Option<Vec<f32>> {
    let values = keys.get(key, list(|text| Ok((read(text)?, text.to_owned()))))?;
    let limited = |value: f32| value.clamp(*limits.start(), *limits.end());
    if let Some((wild, typed)) = values.iter().find(|(value, _)| !limits.contains(value)) {
        let limit = match typed.ends_with('%') {
            true => format!("{:+}%", (limited(*wild) - 1.0) * 100.0),
            false => limited(*wild).to_string(),
        };
        keys.warn(key, format!("`{key}`: {typed} counts as {limit}, its limit"));
    }
    Some(values.iter().map(|&(value, _)| limited(value)).collect())
}

fn plain(text: &str) -> Result<f32, String> {
    match text.parse::<f32>() {
        Ok(number) if number.is_finite() => Ok(number),
        Ok(_) => Err(format!("`{text}` is not a plain number")),
        Err(_) => number(f32::MIN..=f32::MAX)(text),
    }
}

/// A bare multiplier, or a change in per cent: `+10%` is 1.1.
fn multiplier(text: &str) -> Result<f32, String> {
    match text.strip_suffix('%') {
        Some(per_cent) => Ok(1.0 + plain(per_cent)? / 100.0),
        None => plain(text),
    }
}
