//! Holding Home, or Select and Start, which quits from any page.

use std::time::Duration;

use last_harvest_platform::{Button, Event};

use super::save::Settings;
use super::shell::{Page, Shell};

const HOLD: Duration = Duration::from_secs(1);
/// So that a quick press in a slow frame is not taken for a hold.
const MOST_IN_A_FRAME: Duration = Duration::from_millis(500);

/// It follows the buttons itself, since pages have the controls forget those that they use.
#[derive(Default)]
pub struct QuitHold {
    home: bool,
    select: bool,
    start: bool,
    held_for: Duration,
    /// From before the first of the pair did whatever it does alone, unless more has been done.
    settings: Option<Settings>,
}

impl QuitHold {
    /// Gives whether the hold is complete.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let is_held = self.home || (self.select && self.start);
        let held_for = self.held_for + elapsed.min(MOST_IN_A_FRAME);
        self.held_for = if is_held { held_for } else { Duration::ZERO };
        self.held_for >= HOLD
    }
}

impl Shell {
    /// Gives whether the event completes the pair, and so is not for the page.
    pub fn follow_quit_hold(&mut self, event: Event) -> bool {
        let hold = &mut self.quit_hold;
        if matches!(event, Event::Touch { .. }) {
            hold.settings = None;
        }
        let Event::Button { button, down } = event else { return false };
        let before = hold.settings.take();
        match button {
            Button::Select => hold.select = down,
            Button::Start => hold.start = down,
            Button::Home => hold.home = down,
            _ => {}
        }
        let is_of_pair = matches!(button, Button::Select | Button::Start);
        if !(down && is_of_pair) || matches!(self.page, Page::InputTest(_)) {
            return false;
        }
        if !(hold.select && hold.start) {
            hold.settings = Some(self.keeper.save.settings.clone());
            return false;
        }
        if let Some(before) = before {
            self.change_settings(|settings| *settings = before);
        }
        self.pause_unattended();
        true
    }
}
