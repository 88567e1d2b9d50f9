//! The notes of the music: four strains of eight bars, and the rhythms under them.

pub const STEPS_IN_BAR: usize = 16;
pub const REST: i8 = i8::MIN;
const __: i8 = REST;

/// Semitones from D: each bar's root, and its tune in quavers.
pub type Strain = [(i8, [i8; STEPS_IN_BAR / 2]); 8];

/// In D minor. It ends on a question.
pub const VERSE: Strain = [
    (0, [0, __, 3, 7, __, __, 8, 7]),
    (0, [__, __, 3, __, 2, __, __, __]),
    (-4, [0, __, 3, 8, __, __, 7, 3]),
    (-5, [2, __, __, -1, __, __, -5, __]),
    (0, [0, __, 3, 7, __, __, 12, 7]),
    (-4, [8, __, __, 7, 3, __, 0, __]),
    (1, [1, __, 5, 8, __, __, 5, 1]),
    (-5, [2, __, __, __, -1, __, __, __]),
];

/// The answer: it lifts into F major, and comes down to rest on D.
pub const REFRAIN: Strain = [
    (3, [7, __, 7, 10, 12, __, 10, 7]),
    (-2, [5, __, __, 2, 5, __, __, __]),
    (5, [5, __, 5, 8, 12, __, 8, 5]),
    (0, [7, __, __, 3, 0, __, __, __]),
    (3, [7, __, 7, 10, 15, __, 12, 10]),
    (-4, [12, __, __, 8, 3, __, 8, __]),
    (-5, [7, __, 5, 3, 2, __, -1, __]),
    (0, [0, __, __, __, __, __, __, __]),
];

/// The verse in D major, for those who get home.
pub const MORNING: Strain = [
    (0, [0, __, 4, 7, __, __, 9, 7]),
    (0, [__, __, 4, __, 2, __, __, __]),
    (5, [0, __, 5, 9, __, __, 7, 5]),
    (-5, [2, __, __, -1, __, __, -5, __]),
    (0, [0, __, 4, 7, __, __, 12, 7]),
    (5, [9, __, __, 7, 5, __, 0, __]),
    (-5, [2, __, 4, 5, __, __, 4, 2]),
    (0, [0, __, __, __, __, __, __, __]),
];

/// A tune to hang washing to.
pub const CHORES: Strain = [
    (0, [4, __, 7, __, 9, 7, 4, __]),
    (5, [5, __, 9, __, 12, __, 9, __]),
    (0, [7, __, 4, 7, __, 4, 2, 0]),
    (-5, [2, __, __, __, -5, __, -1, 2]),
    (0, [4, __, 7, __, 12, __, 9, 7]),
    (5, [9, __, 5, 9, __, 7, 5, 4]),
    (-5, [2, __, 7, __, -1, __, 2, __]),
    (0, [0, __, __, __, __, __, __, __]),
];

/// Strains in the order of playing, each with the steps between its notes. A strain that leaves
/// out its off-beats rests the ear.
pub type Song = &'static [(Strain, usize)];

pub const NIGHT: Song =
    &[(VERSE, 2), (REFRAIN, 2), (VERSE, 4), (VERSE, 2), (REFRAIN, 2), (REFRAIN, 8), (VERSE, 8)];
pub const CHASE: Song = &[(REFRAIN, 2), (VERSE, 2)];
pub const HOME: Song = &[(MORNING, 2), (MORNING, 4)];
pub const DAY: Song = &[(CHORES, 2), (MORNING, 4), (CHORES, 2), (CHORES, 8), (MORNING, 8)];
pub const LAMENT: Song = &[(VERSE, 4)];

/// How hard each semiquaver is played, in ninths.
pub const BASS: [u8; STEPS_IN_BAR] = [9, 0, 4, 0, 6, 0, 8, 0, 5, 0, 4, 0, 8, 0, 5, 0];
pub const DRUM: [u8; STEPS_IN_BAR] = [9, 0, 0, 0, 0, 0, 6, 0, 8, 0, 0, 0, 0, 0, 0, 0];
pub const FILL: [u8; STEPS_IN_BAR] = [0, 0, 0, 5, 8, 0, 0, 0, 0, 0, 5, 0, 8, 0, 5, 7];
pub const SHAKER: [u8; STEPS_IN_BAR] = [4, 2, 9, 3, 4, 2, 9, 3, 4, 2, 9, 3, 4, 2, 9, 6];
