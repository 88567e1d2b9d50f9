//! The stat lines of `powerups.txt`: a value for each level, the last repeating.

use std::ops::{AddAssign, RangeInclusive};

use super::text::Keys;
use super::value::{list, number};

/// Declares a struct of stats: each one's key, its reader, and its value when left out.
macro_rules! stats {
    ($(#[$about:meta])* $name:ident { $($key:ident: $read:expr, $usual:expr;)* }) => {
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
                    let values = keys.get(stringify!($key), list($read)).unwrap_or(vec![$usual]);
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
        cooldown: number(0.0..=3600.0), 1.0;
        damage: number(0.0..=1e6), 0.0;
        count: number(0.0..=100.0), 1.0;
        range: number(0.0..=5000.0), 100.0;
        area: number(0.0..=2000.0), 20.0;
        pierce: number(0.0..=1000.0), 0.0;
        speed: number(1.0..=5000.0), 200.0;
        duration: number(0.0..=600.0), 1.0;
        spread: number(0.0..=360.0), 30.0;
        knockback: number(0.0..=5000.0), 30.0;
    }
}

stats! {
    /// What passives change. The first eleven multiply, and the rest add.
    Boosts {
        damage: multiplier(0.0..=100.0), 1.0;
        cooldown: multiplier(0.0..=100.0), 1.0;
        area: multiplier(0.0..=100.0), 1.0;
        knockback: multiplier(0.0..=100.0), 1.0;
        reach: multiplier(0.0..=100.0), 1.0;
        speed: multiplier(0.0..=20.0), 1.0;
        magnet: multiplier(0.0..=100.0), 1.0;
        greed: multiplier(0.0..=100.0), 1.0;
        view: multiplier(0.0..=10.0), 1.0;
        recharge: multiplier(0.0..=100.0), 1.0;
        blast: multiplier(0.0..=100.0), 1.0;
        max_hp: number(-1e6..=1e6), 0.0;
        heal: number(0.0..=1e6), 0.0;
        armor: number(-1e6..=1e6), 0.0;
        regen: number(0.0..=1e6), 0.0;
        crit: number(-1.0..=1.0), 0.0;
        luck: number(-1.0..=1.0), 0.0;
        pierce: number(0.0..=1000.0), 0.0;
        revive: number(0.0..=100.0), 0.0;
        grenades: number(0.0..=100.0), 0.0;
        cluster: number(0.0..=32.0), 0.0;
        drums: number(0.0..=3600.0), 0.0;
    }
}

stats! {
    /// What a filler gives at once.
    Gift {
        heal: number(0.0..=1e6), 0.0;
        refill: number(0.0..=100.0), 0.0;
        money: number(0.0..=1e6), 0.0;
    }
}

/// A bare multiplier, or a change in per cent: `+10%` is 1.1.
fn multiplier(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> {
    let change = number((range.start() - 1.0) * 100.0..=(range.end() - 1.0) * 100.0);
    let bare = number(range);
    move |text| match text.strip_suffix('%') {
        Some(per_cent) => Ok(1.0 + change(per_cent)? / 100.0),
        None => bare(text),
    }
}
