//! The sounds that the game can ask for, and how each behaves in the mix.

use super::recipes::{creatures, menus, night, player, weapons, world};
use super::synth::Synth;

/// Who keeps a voice when there are too few: a cue never takes one from a higher rank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Scenery,
    Combat,
    Feedback,
    /// Must be heard: everything else is turned down to make room.
    Warning,
}

/// The renderings of a cue from which each play picks.
#[derive(Clone, Copy)]
pub enum Takes {
    /// This many, each with its own noise and a pitch a few percent from the others'.
    Detuned(usize),
    /// One, in tune with the music.
    InTune,
    /// One for each of these semitones, climbed by plays in quick succession.
    Ladder(&'static [i8]),
}

pub struct Spec {
    pub name: &'static str,
    pub recipe: fn(&mut Synth),
    pub takes: Takes,
    /// The peak, with full scale at 1.
    pub level: f32,
    pub rank: Rank,
    /// The least time between two plays, in seconds.
    pub gap: f32,
    /// The most that may sound at once.
    pub voices: usize,
}

macro_rules! cues {
    ($($cue:ident $name:literal $recipe:path, $takes:expr, $level:literal, $rank:ident,
       $gap:literal, $voices:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue { $($cue),* }

        impl Cue {
            pub const ALL: &[Cue] = &[$(Cue::$cue),*];

            pub(super) fn spec(self) -> &'static Spec {
                use Takes::*;
                match self {
                    $(Cue::$cue => &Spec {
                        name: $name, recipe: $recipe, takes: $takes, level: $level,
                        rank: Rank::$rank, gap: $gap, voices: $voices,
                    }),*
                }
            }
        }
    };
}

const PICKUP_LADDER: Takes = Takes::Ladder(&[0, 2, 4, 7, 9, 12]);

cues! {
    // cue     name          recipe                  takes          level rank      gap   voices
    Shot       "shot"        weapons::shot,          Detuned(5),    0.54, Combat,   0.05, 3;
    Blast      "blast"       weapons::blast,         Detuned(3),    0.54, Combat,   0.08, 2;
    Slash      "slash"       weapons::slash,         Detuned(4),    0.50, Combat,   0.07, 2;
    Throw      "throw"       weapons::throw,         Detuned(3),    0.32, Feedback, 0.08, 2;
    Thud       "thud"        weapons::thud,          Detuned(5),    0.32, Scenery,  0.05, 3;
    Crit       "crit"        weapons::crit,          Detuned(3),    0.48, Combat,   0.09, 2;
    Boom       "boom"        weapons::boom,          Detuned(3),    0.75, Feedback, 0.08, 3;
    Ignite     "ignite"      weapons::ignite,        Detuned(3),    0.55, Combat,   0.15, 2;
    KillSkinny "kill-skinny" creatures::kill_skinny, Detuned(5),    0.40, Combat,   0.07, 3;
    KillKid    "kill-kid"    creatures::kill_kid,    Detuned(4),    0.30, Combat,   0.07, 2;
    KillBig    "kill-big"    creatures::kill_big,    Detuned(3),    0.58, Combat,   0.12, 2;
    Rise       "rise"        creatures::rise,        Detuned(3),    0.35, Scenery,  0.35, 2;
    Groan      "groan"       creatures::groan,       Detuned(6),    0.30, Scenery,  0.45, 3;
    Caw        "caw"         creatures::caw,         Detuned(3),    0.30, Scenery,  0.40, 2;
    Harvester  "harvester"   creatures::harvester,   Detuned(2),    0.85, Warning,  1.00, 1;
    Step       "step"        world::step,            Detuned(5),    0.17, Scenery,  0.12, 1;
    Chew       "chew"        world::chew,            Detuned(4),    0.30, Scenery,  0.20, 2;
    Crumble    "crumble"     world::crumble,         Detuned(3),    0.55, Combat,   0.15, 2;
    Hurt       "hurt"        player::hurt,           Detuned(3),    0.75, Warning,  0.18, 1;
    Heal       "heal"        player::heal,           InTune,        0.42, Feedback, 0.25, 1;
    Heartbeat  "heartbeat"   player::heartbeat,      Detuned(2),    0.68, Warning,  0.35, 1;
    Pickup     "pickup"      player::pickup,         PICKUP_LADDER, 0.26, Feedback, 0.05, 3;
    Miss       "miss"        player::miss,           Detuned(2),    0.40, Feedback, 0.12, 1;
    Turn       "turn"        player::turn,           Detuned(2),    0.60, Warning,  1.00, 1;
    LevelUp    "levelup"     menus::level_up,        InTune,        0.62, Warning,  0.20, 1;
    Pick       "pick"        menus::pick,            InTune,        0.50, Feedback, 0.08, 1;
    PickRare   "pick-rare"   menus::pick_rare,       InTune,        0.62, Feedback, 0.08, 1;
    MenuMove   "menu-move"   menus::step,            InTune,        0.30, Feedback, 0.03, 2;
    MenuAccept "menu-accept" menus::accept,          InTune,        0.32, Feedback, 0.05, 1;
    MenuBack   "menu-back"   menus::back,            InTune,        0.28, Feedback, 0.05, 1;
    Start      "start"       night::start,           InTune,        0.70, Warning,  0.50, 1;
    Bell       "bell"        night::bell,            InTune,        0.85, Warning,  0.40, 3;
    Horde      "horde"       night::horde,           InTune,        0.80, Warning,  1.00, 1;
    Dawn       "dawn"        night::dawn,            InTune,        0.70, Warning,  1.00, 1;
    GameOver   "gameover"    night::game_over,       InTune,        0.70, Warning,  1.00, 1;
}

impl Cue {
    /// The cue that a data file means by `name`, in any letter case.
    pub fn named(name: &str) -> Option<Cue> {
        Self::ALL.iter().copied().find(|cue| cue.spec().name.eq_ignore_ascii_case(name))
    }
}
