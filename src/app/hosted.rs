//! The game as a host sees it: a step, and its wishes of the hardware.

use std::mem::take;

use last_harvest_platform::{Flow, Frame, Game, Surface, Wishes};

use super::menus::Typing;
use super::session::Pilot;
use super::shell::{Page, Shell};
use super::{App, Device};

impl Game for App {
    fn step(&mut self, frame: Frame) -> Flow {
        // A tap in the very first frame must know where it landed.
        self.shell.measure(frame.screens);
        let flow = self.update(frame.events, frame.elapsed);
        let is_swapped = self.shell.follow_swap();
        if is_swapped {
            frame.screens.swap(0, 1);
        }
        if !self.follow_speed_test(frame.elapsed, frame.screens) {
            self.show(frame.screens);
        }
        // The host asks each of its surfaces whether it was kept.
        if is_swapped {
            frame.screens.swap(0, 1);
        }
        self.mix(frame.sound);
        flow
    }

    fn wishes(&mut self) -> Wishes {
        let shell = &mut self.shell;
        let (jolt, settings) = (take(&mut shell.session.rumble), &shell.keeper.save.settings);
        let rumble = match &mut shell.page {
            Page::InputTest(test) => f32::from(take(&mut test.wants_rumble)),
            _ if settings.rumble => jolt,
            _ => 0.0,
        };
        let one_screen = match shell.options.is_in_window() {
            true => settings.one_screen,
            // Once the panels have been mistaken, the backlight that went off might be the wrong one.
            false => settings.one_screen && shell.is_one_screen() && !settings.swap_screens,
        };
        Wishes {
            brightness: settings.brightness,
            one_screen,
            rumble,
            every_refresh: self.speed_test.is_some(),
            keys: settings.keys,
            thumbs: shell.thumbs(),
            is_steering: shell.is_steering(),
            is_typing: shell.page.name() == Typing::NAME,
            ready_to_sleep: shell.power.is_ready_to_sleep(),
        }
    }

    fn draw_grips(&mut self, grips: &mut [Surface]) {
        self.show_grips(grips);
    }

    fn shown(&mut self, refreshes: u32) {
        if let Some(test) = &mut self.speed_test {
            test.count_missed(refreshes.saturating_sub(1));
        }
    }
}

impl Shell {
    fn is_steering(&self) -> bool {
        let is_playing = matches!(self.page, Page::Night | Page::Aiming(_) | Page::WholeMap(_));
        // A click on the map throws, unless the mouse is already turning.
        let can_turn = self.device == Device::Wasd || !self.shows_map(0);
        let is_painting = self
            .session
            .playground
            .as_ref()
            .is_some_and(|it| it.is_map_up || !self.is_one_screen());
        is_playing && can_turn && !is_painting && matches!(self.session.pilot, Pilot::Person)
    }
}
