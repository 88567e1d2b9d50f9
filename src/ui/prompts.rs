//! What the controls are called on the device in use.

pub struct Prompts {
    /// What to do, and what it does.
    pub controls: [(&'static str, &'static str); 6],
    pub take_card: &'static str,
    pub throw: &'static str,
    pub throw_on_one_screen: &'static str,
}

impl Prompts {
    pub const PAD: Self = Self {
        controls: [
            ("D-pad or stick", "Walk and sidestep"),
            ("Y and A", "Turn"),
            ("B", "About-face"),
            ("Tap the map", "Throw a grenade"),
            ("Hold X", "Shoot barrels"),
            ("Start", "Pause"),
        ],
        take_card: "Up and Down choose, X takes",
        throw: "Tap the map to throw a grenade",
        throw_on_one_screen: "Y and A turn, L2 throws, L1 shows the map",
    };

    pub const KEYBOARD: Self = Self {
        controls: [
            ("Arrow keys", "Walk and sidestep"),
            ("A and X", "Turn"),
            ("Z", "About-face"),
            ("Click the map", "Throw a grenade"),
            ("Hold S", "Shoot barrels"),
            ("Enter", "Pause"),
        ],
        take_card: "Up and Down choose, S takes",
        throw: "Click the map to throw a grenade",
        throw_on_one_screen: "A and X turn, Q throws, 1 shows the map",
    };
}
