//! The numbers that scenes are played with, which stay as they are when the game is rebalanced.
//! A `;` stands for a new line.

pub const TUNING: &str = "
    [night]; length 600; dusk_near 200; dusk_far 250; dawn_near 56; dawn_far 110; rare 0.12
    [easy]; toughening 1; damage 0.55; hurt_time 0.7; health_drop 60; heal 30
    [normal]; toughening 1; damage 1; hurt_time 0.5; health_drop 200; heal 20
    [hard]; toughening 1; damage 1.4; hurt_time 0.4; health_drop 400; heal 15
    [spawn]; rate 0.7; growth 0.9; top 9; horde_every 90; horde 20; horde_growth 4
    [levelup]; dearer 35; extra 2; held_weight 1; reroll 2; banish 2; skip 0.3
    [zombies]; growth 0.08; leader_hp 4; fury 1.01; charge_reach 48; spit_every 2.5
    [harvester]; hp 2500; speed 40; bite 2
    [grenade]; recharge 12; radius 36; damage 50
    [player]; hp 100; speed 48; magnet 28; crit 0";

/// Only the first three rise of their own accord. A post stands still and takes anything.
pub const ENEMIES: &str = "
    [big]; look BIG; hp 90; speed 12; damage 32; xp 5; mass 3.5; heavy; leader; harvester
        after 2; chance 0.06; per_minute 0.01
    [kid]; look KID; hp 10; speed 32; damage 10; mass 0.6; after 1; chance 0.35
    [skinny]; look SKINNY; hp 20; speed 20; damage 15
    [post]; look BIG; instead 0; hp 10000; speed 0; damage 0; mass 100000
    [walker]; look SKINNY; instead 0; hp 10000; speed 20; damage 10
    [charger]; look BIG; instead 0; hp 100; speed 10; damage 10; charge 3
    [spitter]; look BIG; instead 0; hp 100; speed 20; damage 12; ranged 60
    [digger]; look KID; instead 0; hp 100; speed 30; damage 10; burrow 2";

pub const PISTOL: &str = "does pistol; cooldown 0.6; damage 12; range 150; speed 220; spread 8";
pub const KNIFE: &str = "does knife; cooldown 1.1; damage 15; area 22; knockback 60";
