//! The sounds that the game can ask for, and how each behaves in the mix.

use super::recipes::{animals, creatures, fire, menus, night, player, tools, weapons, world};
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

impl Takes {
    pub fn count(self) -> usize {
        match self {
            Takes::Detuned(count) => count,
            Takes::InTune => 1,
            Takes::Ladder(rungs) => rungs.len(),
        }
    }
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
    // cue       name            recipe                  takes          level rank      gap   voices
    Shot         "shot"          weapons::shot,          Detuned(5),    0.54, Combat,   0.05, 3;
    Blast        "blast"         weapons::blast,         Detuned(3),    0.54, Combat,   0.08, 2;
    Rifle        "rifle"         weapons::rifle,         Detuned(3),    0.54, Combat,   0.15, 2;
    Holster      "holster"       weapons::holster,       Detuned(3),    0.44, Combat,   0.10, 2;
    Bolt         "bolt"          weapons::bolt,          Detuned(3),    0.36, Combat,   0.10, 2;
    Zap          "zap"           weapons::zap,           Detuned(4),    0.36, Combat,   0.12, 2;
    Drone        "drone"         weapons::drone,         Detuned(3),    0.18, Scenery,  0.20, 2;
    Slash        "slash"         tools::slash,           Detuned(4),    0.50, Combat,   0.07, 2;
    Thrust       "thrust"        tools::thrust,          Detuned(3),    0.40, Combat,   0.12, 2;
    Scythe       "scythe"        tools::scythe,          Detuned(3),    0.42, Combat,   0.25, 2;
    Tacks        "tacks"         tools::tacks,           Detuned(3),    0.26, Combat,   0.25, 1;
    Stake        "stake"         tools::stake,           Detuned(2),    0.42, Combat,   0.30, 1;
    Bark         "bark"          animals::bark,          Detuned(4),    0.34, Combat,   0.45, 1;
    Peck         "peck"          animals::peck,          Detuned(4),    0.26, Scenery,  0.16, 2;
    Beam         "beam"          fire::beam,             Detuned(4),    0.15, Scenery,  0.30, 2;
    Burner       "burner"        fire::burner,           Detuned(5),    0.17, Combat,   0.15, 3;
    Pour         "pour"          fire::pour,             Detuned(5),    0.14, Scenery,  0.16, 2;
    Bottle       "bottle"        fire::bottle,           Detuned(3),    0.32, Combat,   0.20, 2;
    Flare        "flare"         fire::flare,            Detuned(3),    0.42, Combat,   0.20, 2;
    Throw        "throw"         weapons::throw,         Detuned(3),    0.32, Feedback, 0.08, 2;
    Thud         "thud"          weapons::thud,          Detuned(5),    0.32, Scenery,  0.05, 3;
    Crit         "crit"          weapons::crit,          Detuned(3),    0.48, Combat,   0.09, 2;
    Boom         "boom"          weapons::boom,          Detuned(3),    0.75, Feedback, 0.08, 3;
    Ignite       "ignite"        fire::ignite,           Detuned(3),    0.55, Combat,   0.15, 2;
    KillSkinny   "kill-skinny"   creatures::kill_skinny, Detuned(5),    0.40, Combat,   0.07, 3;
    KillKid      "kill-kid"      creatures::kill_kid,    Detuned(4),    0.30, Combat,   0.07, 2;
    KillBig      "kill-big"      creatures::kill_big,    Detuned(3),    0.58, Combat,   0.12, 2;
    KillLinebacker "kill-linebacker" creatures::kill_linebacker,
                                                         Detuned(2),    0.52, Combat,   0.12, 2;
    KillBloater  "kill-bloater"  creatures::kill_bloater, Detuned(2),   0.56, Combat,   0.12, 2;
    KillGravedigger "kill-gravedigger" creatures::kill_gravedigger,
                                                         Detuned(2),    0.48, Combat,   0.12, 2;
    Charge       "charge"        creatures::charge,      Detuned(2),    0.66, Warning,  0.80, 1;
    Dig          "dig"           creatures::dig,         Detuned(2),    0.38, Combat,   0.40, 2;
    Spit         "spit"          creatures::spit,        Detuned(3),    0.66, Warning,  0.40, 2;
    Splat        "splat"         creatures::splat,       Detuned(3),    0.38, Combat,   0.15, 2;
    Rise         "rise"          creatures::rise,        Detuned(3),    0.35, Scenery,  0.35, 2;
    Groan        "groan"         creatures::groan,       Detuned(6),    0.30, Scenery,  0.45, 3;
    Caw          "caw"           animals::caw,           Detuned(3),    0.30, Scenery,  0.40, 2;
    Harvester    "harvester"     creatures::harvester,   Detuned(2),    0.85, Warning,  1.00, 1;
    Step         "step"          world::step,            Detuned(5),    0.17, Scenery,  0.12, 1;
    Chew         "chew"          world::chew,            Detuned(4),    0.30, Scenery,  0.20, 2;
    Crumble      "crumble"       world::crumble,         Detuned(3),    0.55, Combat,   0.15, 2;
    Hurt         "hurt"          player::hurt,           Detuned(3),    0.75, Warning,  0.18, 1;
    Heal         "heal"          player::heal,           InTune,        0.42, Feedback, 0.25, 1;
    Heartbeat    "heartbeat"     player::heartbeat,      Detuned(2),    0.68, Warning,  0.35, 1;
    Pickup       "pickup"        player::pickup,         PICKUP_LADDER, 0.26, Feedback, 0.05, 3;
    Miss         "miss"          player::miss,           Detuned(2),    0.40, Feedback, 0.12, 1;
    GrenadeReady "grenade-ready" player::grenade_ready,  InTune,        0.24, Feedback, 0.30, 1;
    Turn         "turn"          player::turn,           Detuned(2),    0.60, Warning,  1.00, 1;
    LevelUp      "levelup"       menus::level_up,        InTune,        0.62, Warning,  0.20, 1;
    Pick         "pick"          menus::pick,            InTune,        0.50, Feedback, 0.08, 1;
    PickRare     "pick-rare"     menus::pick_rare,       InTune,        0.62, Feedback, 0.08, 1;
    Chest        "chest"         menus::chest,           InTune,        0.56, Feedback, 0.30, 1;
    Found        "found"         menus::found,           InTune,        0.72, Warning,  0.50, 1;
    Reroll       "reroll"        menus::reroll,          InTune,        0.42, Feedback, 0.10, 1;
    Banish       "banish"        menus::banish,          InTune,        0.46, Feedback, 0.10, 1;
    Refuse       "refuse"        menus::refuse,          InTune,        0.30, Feedback, 0.20, 1;
    Shutter      "shutter"       menus::shutter,         InTune,        0.42, Feedback, 0.12, 1;
    MenuMove     "menu-move"     menus::step,            InTune,        0.30, Feedback, 0.03, 2;
    MenuAccept   "menu-accept"   menus::accept,          InTune,        0.32, Feedback, 0.05, 1;
    MenuBack     "menu-back"     menus::back,            InTune,        0.28, Feedback, 0.05, 1;
    Start        "start"         night::start,           InTune,        0.70, Warning,  0.50, 1;
    Bell         "bell"          night::bell,            InTune,        0.85, Warning,  0.40, 3;
    Horde        "horde"         night::horde,           InTune,        0.80, Warning,  1.00, 1;
    Dawn         "dawn"          night::dawn,            InTune,        0.70, Warning,  1.00, 1;
    GameOver     "gameover"      night::game_over,       InTune,        0.70, Warning,  1.00, 1;
}

impl Cue {
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The cue that a data file means by `name`, in any letter case.
    pub fn named(name: &str) -> Option<Cue> {
        Self::ALL.iter().copied().find(|cue| cue.spec().name.eq_ignore_ascii_case(name))
    }
}
