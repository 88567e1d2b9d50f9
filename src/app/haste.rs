//! Making a press show in the very next picture.
//!
//! A picture lies between the last two ticks, so a frame may hold no tick, or show next to none of
//! the one that it holds. A press borrows enough time to be seen, and later frames pay it back.

use crate::sim::Input;

/// In ticks, as are the rest: a press's frame holds one, and shows half of it.
const TO_BE_SEEN: f64 = 1.5;
const MOST_BORROWED: f64 = 2.0;
/// The share of each later frame that goes to pay it back.
const REPAID: f64 = 0.1;

#[derive(Default)]
pub struct Haste {
    borrowed: f64,
    /// Which way each of forward, strafe and turn was last pushed.
    pushed: [i8; 3],
}

impl Haste {
    /// Whether the player has just pushed a new way.
    pub fn notices(&mut self, Input { forward, strafe, turn, .. }: Input) -> bool {
        let pushed =
            [forward, strafe, turn].map(|axis| i8::from(axis > 0.0) - i8::from(axis < 0.0));
        let before = std::mem::replace(&mut self.pushed, pushed);
        pushed.into_iter().zip(before).any(|(now, before)| now != 0 && now != before)
    }

    /// The ticks that are owed, when `gained` have passed since `owed` were.
    pub fn owed(&mut self, owed: f64, gained: f64, is_press: bool) -> f64 {
        let loan = if is_press {
            (TO_BE_SEEN - owed - gained).min(MOST_BORROWED - self.borrowed).max(0.0)
        } else {
            -self.borrowed.min(gained * REPAID)
        };
        self.borrowed += loan;
        owed + gained + loan
    }
}

#[test]
fn no_amount_of_pressing_speeds_the_night() {
    let mut haste = Haste::default();
    let mut play = |frames, is_press| {
        let frame = |time: f64, _| time.trunc() + haste.owed(time.fract(), 0.25, is_press);
        (0..frames).fold(0.0, frame)
    };
    assert_eq!(play(400, true), 100.0 + MOST_BORROWED);
    assert!((play(400, false) - (100.0 - MOST_BORROWED)).abs() < 1e-9);
}
