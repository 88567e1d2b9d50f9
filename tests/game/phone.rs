//! A night on a phone, with fingers to play it, through the desk that a window and a browser share.

use glam::Vec2;
use last_harvest::app::save::{Grenades, Keeper, TouchControls};
use last_harvest::app::scenes::FRAME;
use last_harvest::app::{Device, Options};
use last_harvest::ui::grips::{self, Control};
use last_harvest_platform::{Desk, Game, Key, Place, Pointer, Stacking};

use crate::rig::{Rig, usual};

pub const SIDEWAYS: (usize, usize) = (1200, 540);
pub const UPRIGHT: (usize, usize) = (540, 1200);

pub struct Phone {
    pub rig: Rig,
    pub desk: Desk,
}

impl Phone {
    pub fn with(size: (usize, usize), touch_controls: TouchControls, grenades: Grenades) -> Self {
        let mut keeper = Keeper::in_memory();
        let settings = &mut keeper.save.settings;
        (settings.one_screen, settings.touch_controls, settings.grenades) =
            (true, touch_controls, grenades);
        let mut rig = Rig::with(
            Options { setup: usual(), device: Device::Touch, ..Options::default() },
            keeper,
        );
        rig.app.start_night().unwrap();
        let mut phone = Self { desk: Desk::new(size, Stacking::Always, rig.app.wishes()), rig };
        phone.wait(2);
        phone
    }

    pub fn new() -> Self {
        Self::with(SIDEWAYS, TouchControls::Auto, Grenades::Touch)
    }

    pub fn wait(&mut self, frames: u32) {
        for _ in 0..frames {
            self.desk.step(&mut self.rig.app, FRAME, &mut []);
        }
        let screens = Vec::from_iter(self.desk.panes().map(|pane| pane.place.size));
        (self.rig.size, self.rig.screens) = (screens[0], if screens.len() == 2 { 2 } else { 1 });
    }

    pub fn has_grips(&mut self) -> bool {
        self.wait(2);
        self.desk.panes().count() == 3
    }

    pub fn middle(&mut self, control: Control) -> Vec2 {
        let Place { corner, size } =
            self.desk.panes().nth(1 + control.side() as usize).unwrap().place;
        let fit = grips::fit(size);
        fit.to_screen(control.place(fit).middle()) + Vec2::new(corner.0 as f32, corner.1 as f32)
    }

    /// With a finger of its own, which then moves by so many pixels.
    pub fn hold(&mut self, control: Control, moved: Vec2) {
        let (finger, at) = (Pointer::Finger(control as u64), self.middle(control));
        self.desk.press(finger, at.into());
        self.desk.drag(finger, (at + moved).into());
        self.wait(1);
    }

    pub fn lift(&mut self, control: Control) {
        self.desk.lift(Pointer::Finger(control as u64));
        self.wait(2);
    }

    pub fn tap(&mut self, control: Control) {
        self.hold(control, Vec2::ZERO);
        self.lift(control);
    }

    pub fn tap_picture(&mut self) {
        let Place { corner, size } = self.desk.panes().next().unwrap().place;
        let at = ((corner.0 + size.0 / 2) as f32, (corner.1 + size.1 / 4) as f32);
        self.desk.press(Pointer::Finger(99), at);
        self.desk.lift(Pointer::Finger(99));
        self.wait(2);
    }

    pub fn press(&mut self, code: &str) {
        for down in [true, false] {
            self.desk.key(Key::in_browser(code).unwrap(), down);
        }
        self.wait(2);
    }

    pub fn thrown(&self) -> u32 {
        self.rig.night().stats.grenades_thrown
    }

    /// How far the player walks, ahead and to the right of north, and turns, in a third of a second.
    pub fn motion(&mut self) -> (Vec2, f32) {
        let before = self.rig.night().player.clone();
        self.wait(20);
        let now = &self.rig.night().player;
        (now.at - before.at, now.heading - before.heading)
    }
}
