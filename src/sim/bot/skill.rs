//! What sets one bot apart from another.

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// Whether it knows the game: what its weapons and cards do, and the farm's traps.
    pub is_practised: bool,
    /// How many of the nearest zombies it can keep in mind.
    pub minded: usize,
    /// Seconds ahead that it imagines each move.
    pub foresight: f32,
    /// The chance at each look that its eyes stray, to the clock or the other screen.
    pub distraction: f32,
    /// Pixels by which it may misjudge where a zombie is.
    pub eye_slip: f32,
    /// Radians by which a walk may stray from what was meant.
    pub walk_slip: f32,
    /// The same for a turn.
    pub turn_slip: f32,
    /// The share of full speed at which it turns.
    pub turning: f32,
    /// How far it will go for a pickup.
    pub greed: f32,
    /// The fewest zombies that it thinks worth a grenade.
    pub grenade_crowd: usize,
    /// The share of its looks at which it remembers its grenades.
    pub grenade_habit: f32,
    /// Pixels by which a grenade may miss.
    pub grenade_slip: f32,
}

pub const NOVICE: Skill = Skill {
    is_practised: false,
    minded: 6,
    foresight: 0.5,
    distraction: 0.17,
    eye_slip: 6.0,
    walk_slip: 0.5,
    turn_slip: 0.5,
    turning: 0.5,
    greed: 80.0,
    grenade_crowd: 3,
    grenade_habit: 0.005,
    grenade_slip: 20.0,
};

pub const SKILLED: Skill = Skill {
    is_practised: true,
    minded: 16,
    foresight: 0.7,
    distraction: 0.1,
    eye_slip: 4.0,
    walk_slip: 0.3,
    turn_slip: 0.06,
    turning: 1.0,
    greed: f32::INFINITY,
    grenade_crowd: 5,
    grenade_habit: 0.2,
    grenade_slip: 8.0,
};
