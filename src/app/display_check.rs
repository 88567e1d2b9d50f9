//! The first-launch check. Panels taken from the firmware may be black, or their touch dead, and
//! only the player can tell.

use std::time::Duration;

use glam::Vec2;
use last_harvest_platform::{Button, Event, TouchPhase};

use super::STALL;
use super::save::{Display, Keeper};
use super::shell::{Page, Shell};
use crate::audio::Cue;
use crate::ui::theme::{ASH, BLOOD, BONE, GOLD, GOLDS, TextSize};
use crate::ui::{Align, Fit, Painter, Rect, Text, sheet};

/// For each of the press and the tap.
const PATIENCE: Duration = Duration::from_secs(15);
/// Nobody tries these first at a black screen, and all accounts of the pads agree on them.
const PROOF_OF_SIGHT: Button = Button::L1;
const WITHOUT_TOUCH: Button = Button::R1;
/// So that trying every button does not pass.
const MOST_WRONG_PRESSES: u8 = 3;
/// More than anyone who is trying the other shoulder would give it.
const PRESSES_TO_STAY: u8 = 4;
/// Away from the middle, so that a touchscreen that is turned or mirrored misses it.
const TARGET: Rect = Rect::new(680.0, 300.0, 240.0, 240.0);

pub struct DisplayCheck {
    asks: Ask,
    left: Duration,
    wrong_presses: u8,
    presses_to_stay: u8,
    has_missed_a_tap: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Ask {
    Press,
    Tap,
}

impl DisplayCheck {
    fn asking(asks: Ask) -> Self {
        let presses_to_stay = PRESSES_TO_STAY;
        Self { asks, left: PATIENCE, wrong_presses: 0, presses_to_stay, has_missed_a_tap: false }
    }

    /// Gives whether a check is due. If so, the save already says that it failed, since the only
    /// way out of a black screen may be the power button.
    pub fn prepare(keeper: &mut Keeper) -> bool {
        let settings = &mut keeper.save.settings;
        if settings.display == Display::Direct && settings.display_checked {
            return false;
        }
        (settings.display, settings.display_checked) = (Display::Firmware, false);
        keeper.flush();
        true
    }

    pub fn name(&self) -> &'static str {
        if self.asks == Ask::Press { "display-check" } else { "touch-check" }
    }

    /// The button is named only on the top screen and the target only on the bottom, so both must work.
    pub fn paint(&self, shell: &Shell, painter: &mut Painter, screen: usize) {
        let style = |size, colour| Text::new(size, colour, Align::Centre);
        let [proof, stay] = [PROOF_OF_SIGHT, WITHOUT_TOUCH].map(|button| shell.cap(button));
        painter.dim(0.6);
        let mut page = sheet::plate(painter, Rect::centred(40.0, 944.0, 640.0));
        let (heading, mut countdown) = (page.cut_top(100.0), page.cut_bottom(110.0));
        if screen != if self.asks == Ask::Press { 0 } else { shell.sizes.len() - 1 } {
            painter.line("Look at the other screen", page, style(TextSize::Heading, BONE));
        } else if self.asks == Ask::Press {
            painter.line("Can you see this?", heading, style(TextSize::Heading, BONE));
            let words = format_args!("Press {proof}");
            painter.line(words, page.cut_top(260.0), style(TextSize::Banner, GOLD));
            let words = match self.wrong_presses {
                0 => "It is on the left shoulder. This is asked only once.",
                _ => "Not that one. It is on the left shoulder.",
            };
            painter.block(words, page.cut_top(80.0), style(TextSize::Body, BONE));
        } else {
            painter.line("Does touch work?", heading, style(TextSize::Heading, BONE));
            let mut side = Rect::new(80.0, 230.0, 560.0, 320.0);
            let words = match self.has_missed_a_tap {
                false if !shell.has_touch => "No touchscreen has been found",
                false => "Tap the target",
                true => "That missed. Tap the target",
            };
            painter.block(words, side.cut_top(220.0), style(TextSize::Heading, GOLD));
            let words = match self.presses_to_stay {
                1 => format!("or press {stay} once more to stay without touch"),
                count => format!("or press {stay} {count} times to stay without touch"),
            };
            painter.block(&words, side, style(TextSize::Body, BONE));
            for (ring, colour) in [BONE, BLOOD, BONE, BLOOD].into_iter().enumerate() {
                painter.rectangle(TARGET.inset(30.0 * ring as f32), colour, 1.0);
            }
        }
        let seconds = self.left.as_secs_f32().ceil();
        let words = format_args!("In {seconds} s, the game will try another way");
        painter.line(words, countdown.cut_top(60.0), style(TextSize::Body, ASH));
        let bar = countdown.narrowed(60.0).band(30.0);
        painter.bar(bar, seconds / PATIENCE.as_secs_f32(), GOLDS);
    }
}

impl Shell {
    pub fn start_display_check(&mut self) {
        log::info!("display check: press {PROOF_OF_SIGHT}");
        self.open(Page::DisplayCheck(DisplayCheck::asking(Ask::Press)));
    }

    pub fn take_in_display_check(&mut self, event: Event) {
        let fit = Fit::new(self.sizes[self.sizes.len() - 1]);
        let Page::DisplayCheck(check) = &mut self.page else { return };
        match (check.asks, event) {
            (_, Event::Woke) => check.left = PATIENCE,
            (_, Event::Button { button: Button::Home, .. }) => {}
            (Ask::Press, Event::Button { button: PROOF_OF_SIGHT, down: true }) => {
                if self.sizes.len() == 1 {
                    return self.pass_display_check(true);
                }
                *check = DisplayCheck::asking(Ask::Tap);
                let Vec2 { x, y } = fit.to_screen(TARGET.middle()).round();
                log::info!("display check: tap {x} {y}, or keep pressing {WITHOUT_TOUCH}");
                self.play(Cue::MenuAccept);
            }
            (Ask::Tap, Event::Button { button: WITHOUT_TOUCH, down: true }) => {
                check.presses_to_stay = check.presses_to_stay.saturating_sub(1);
                if check.presses_to_stay == 0 {
                    self.pass_display_check(false);
                }
            }
            (_, Event::Button { down: true, .. }) => {
                check.wrong_presses = check.wrong_presses.saturating_add(1);
                if check.wrong_presses == MOST_WRONG_PRESSES {
                    self.fall_back("the wrong buttons were pressed");
                }
            }
            (Ask::Tap, Event::Touch { phase: TouchPhase::Down, x, y, .. }) => {
                if TARGET.contains(fit.to_page(Vec2::new(x, y))) {
                    return self.pass_display_check(true);
                }
                check.has_missed_a_tap = true;
                log::info!("display check: a tap at {x:.0} {y:.0} missed");
            }
            _ => {}
        }
    }

    /// Stalls count too, since a display that does not work may make every frame one.
    pub fn count_down_display_check(&mut self, elapsed: Duration) {
        let Page::DisplayCheck(check) = &mut self.page else { return };
        check.left = check.left.saturating_sub(elapsed.min(STALL));
        if check.left.is_zero() {
            let is_press = check.asks == Ask::Press;
            self.fall_back(if is_press { "no press came" } else { "no tap came" });
        }
    }

    fn pass_display_check(&mut self, touch_works: bool) {
        if self.fallback.is_some() {
            return;
        }
        log::info!("display check: passed{}", if touch_works { "" } else { ", without touch" });
        self.has_touch &= touch_works;
        self.change_settings(|it| {
            (it.display, it.display_checked, it.touch) = (Display::Direct, true, touch_works);
        });
        self.go_back();
    }

    fn fall_back(&mut self, why: &'static str) {
        (self.fallback, self.is_quitting) = (Some(why), true);
    }
}
