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
/// Away from the middle, so that a touchscreen that is turned or mirrored misses it.
const TARGET: Rect = Rect::new(680.0, 300.0, 240.0, 240.0);

pub struct DisplayCheck {
    asks: Ask,
    left: Duration,
    misses: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Ask {
    Press,
    Tap,
}

impl DisplayCheck {
    fn asking(asks: Ask) -> Self {
        Self { asks, left: PATIENCE, misses: 0 }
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

    pub fn paint(&self, shell: &Shell, painter: &mut Painter) {
        let style = |size, colour| Text::new(size, colour, Align::Centre);
        let [proof, stay] = [PROOF_OF_SIGHT, WITHOUT_TOUCH].map(|button| shell.cap(button));
        painter.dim(0.6);
        let mut page = sheet::plate(painter, Rect::centred(40.0, 944.0, 640.0));
        let (heading, mut countdown) = (page.cut_top(100.0), page.cut_bottom(110.0));
        if self.asks == Ask::Press {
            painter.line("Can you see this?", heading, style(TextSize::Heading, BONE));
            let words = format_args!("Press {proof}");
            painter.line(words, page.cut_top(260.0), style(TextSize::Banner, GOLD));
            let words = match self.misses {
                0 => "It is on the left shoulder. This is asked only once.",
                _ => "Not that one. It is on the left shoulder.",
            };
            painter.block(words, page.cut_top(80.0), style(TextSize::Body, BONE));
        } else {
            painter.line("Does touch work?", heading, style(TextSize::Heading, BONE));
            let mut side = Rect::new(80.0, 230.0, 560.0, 320.0);
            let words = match self.misses {
                0 if !shell.has_touch => "No touchscreen has been found",
                0 => "Tap the target on the bottom screen",
                _ => "That missed. Tap the target on the bottom screen",
            };
            painter.block(words, side.cut_top(220.0), style(TextSize::Heading, GOLD));
            let words = format_args!("or press {stay} to stay without touch");
            painter.line(words, side, style(TextSize::Body, BONE));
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
                log::info!("display check: tap {x} {y}, or press {WITHOUT_TOUCH}");
                self.play(Cue::MenuAccept);
            }
            (Ask::Press, Event::Button { down: true, .. }) => {
                check.misses = check.misses.saturating_add(1);
                if check.misses == MOST_WRONG_PRESSES {
                    self.fall_back("the wrong buttons were pressed");
                }
            }
            (Ask::Tap, Event::Button { button: WITHOUT_TOUCH, down: true }) => {
                self.pass_display_check(false)
            }
            (Ask::Tap, Event::Touch { phase: TouchPhase::Down, x, y, .. }) => {
                if TARGET.contains(fit.to_page(Vec2::new(x, y))) {
                    return self.pass_display_check(true);
                }
                check.misses = check.misses.saturating_add(1);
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
