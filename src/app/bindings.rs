//! Which button does what in a night. Menus keep their own.

use last_harvest_platform::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Forward,
    Backward,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    AboutFace,
    Barrels,
    Grenade,
    Map,
    WholeMap,
    Screenshot,
    FrameRate,
}

/// In the order of [`Verb`]: each one's name in the save, its name in menus, and its usual button.
const VERBS: [(Verb, &str, &str, Button); 13] = [
    (Verb::Forward, "forward", "Walk forward", Button::Up),
    (Verb::Backward, "backward", "Walk back", Button::Down),
    (Verb::StepLeft, "step_left", "Step left", Button::Left),
    (Verb::StepRight, "step_right", "Step right", Button::Right),
    (Verb::TurnLeft, "turn_left", "Turn left", Button::Y),
    (Verb::TurnRight, "turn_right", "Turn right", Button::A),
    (Verb::AboutFace, "about_face", "About-face", Button::B),
    (Verb::Barrels, "barrels", "Shoot barrels", Button::X),
    (Verb::Grenade, "grenade", "Aim a grenade", Button::L2),
    (Verb::Map, "map", "Map", Button::L1),
    (Verb::WholeMap, "whole_map", "Whole farm", Button::R2),
    (Verb::Screenshot, "screenshot", "Screenshot", Button::R1),
    (Verb::FrameRate, "frame_rate", "Frame rate", Button::Select),
];

impl Verb {
    pub fn all() -> impl Iterator<Item = Self> {
        VERBS.iter().map(|&(verb, ..)| verb)
    }

    pub fn label(self) -> &'static str {
        VERBS[self as usize].2
    }
}

/// Always the usual buttons in some order, so that no verb is ever without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([Button; VERBS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(VERBS.map(|(.., button)| button))
    }
}

impl Bindings {
    /// From a list like `turn_left:l1,map:y`. A pair that is not understood is passed over.
    pub fn read(text: &str) -> Self {
        let mut bindings = Self::default();
        for (name, button) in text.split(',').filter_map(|pair| pair.split_once(':')) {
            let verb = VERBS.iter().find(|(_, known, ..)| known.eq_ignore_ascii_case(name.trim()));
            if let (Some(&(verb, ..)), Ok(button)) = (verb, button.trim().parse()) {
                bindings.bind(verb, button);
            }
        }
        bindings
    }

    /// Only what is not as usual.
    pub fn write(&self) -> String {
        let changed = VERBS.iter().zip(self.0).filter(|((.., usual), button)| usual != button);
        Vec::from_iter(changed.map(|((_, name, ..), button)| format!("{name}:{button}"))).join(",")
    }

    pub fn button(&self, verb: Verb) -> Button {
        self.0[verb as usize]
    }

    pub fn verb(&self, button: Button) -> Option<Verb> {
        Verb::all().find(|&verb| self.button(verb) == button)
    }

    /// The verb that had the button takes this one's. False for a button that cannot be bound.
    pub fn bind(&mut self, verb: Verb, button: Button) -> bool {
        self.verb(button).map(|other| self.0.swap(verb as usize, other as usize)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_verbs_order() {
        assert!(Verb::all().enumerate().all(|(index, verb)| verb as usize == index));
    }

    #[test]
    fn any_mapping_survives_the_save() {
        let (mut bindings, mut dice) = (Bindings::default(), crate::sim::Dice::new(1));
        assert_eq!(bindings.write(), "");
        for _ in 0..200 {
            bindings.bind(dice.pick(&VERBS).unwrap().0, dice.pick(&Button::ALL).unwrap());
            assert_eq!(Bindings::read(&bindings.write()), bindings);
            assert!(Verb::all().all(|verb| bindings.verb(bindings.button(verb)) == Some(verb)));
        }
    }

    #[test]
    fn a_typed_mapping_keeps_its_good_pairs() {
        let bindings = Bindings::read(" Turn_Left : L1 , jump:a, barrels:start, map");
        assert_eq!(bindings.write(), "turn_left:l1,map:y");
    }
}
