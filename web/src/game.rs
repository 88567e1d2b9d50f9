//! The running game: a page's events in, and pixels and sound out.

use std::time::Duration;

use last_harvest::app::library::Library;
use last_harvest::app::save::Keeper;
use last_harvest::app::{App, Device, Options};
use last_harvest::raster::{Renderer, Simd};
use last_harvest::sim::Setup;
use last_harvest_platform::{
    Abilities, BACKSPACE, Desk, ENTER, Flow, Game as _, Key, Place, Pointer, Stacking, StandardPad,
    Thumbs,
};
use wasm_bindgen::prelude::*;

use crate::canvas::Canvas;
use crate::home::Home;
use crate::{Files, thrown};

#[wasm_bindgen]
pub struct Game {
    pub(crate) app: App,
    pub(crate) desk: Desk,
    pad: StandardPad,
    sound: Vec<[i16; 2]>,
    /// Where the canvas has panes. The rest of it is plain.
    places: Vec<Place>,
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Contact {
    Press,
    Drag,
    Lift,
    Cancel,
}

#[wasm_bindgen]
impl Game {
    /// It must be given a size before its first step. A shared `map` is played at once, as a trial.
    #[wasm_bindgen(constructor)]
    pub fn new(
        home: &Home,
        packs: Files,
        one_screen: bool,
        by_touch: bool,
        seed: u32,
        map: Option<String>,
    ) -> Result<Self, JsError> {
        let mut keeper = Keeper::without_threads(Box::new(home.0.clone()));
        keeper.save.settings.one_screen = one_screen;
        let mut library = Library::of_archives(packs.into());
        let is_trial = map.is_some();
        let off = if is_trial { &[][..] } else { &keeper.save.settings.packs_off };
        let assets = library.first_assets(off, true).map_err(thrown)?;
        let options = Options {
            setup: Setup { seed: seed.into(), ..Setup::default() },
            device: if by_touch { Device::Touch } else { Device::Keyboard },
            map: map.map(Some),
            is_trial,
            is_in_browser: true,
            abilities: Abilities { touch: true, ..Abilities::default() },
            has_fixed_threads: true,
            library: Some(library).filter(|_| !is_trial),
            ..Options::default()
        };
        let mut app =
            App::new(assets, Renderer::new(Simd::best(), 1), options, keeper).map_err(thrown)?;
        if is_trial {
            app.start_night().map_err(thrown)?;
        }
        let desk = Desk::new((0, 0), Stacking::Always, app.wishes());
        Ok(Self { app, desk, pad: StandardPad::default(), sound: Vec::new(), places: Vec::new() })
    }

    /// For a canvas that has a new size, or has lost its picture.
    pub fn resize(&mut self, width: usize, height: usize) {
        self.desk.resize((width, height));
    }

    pub fn key(&mut self, code: &str, down: bool) {
        if let Some(key) = Key::in_browser(code) {
            self.desk.key(key, down);
        }
    }

    /// With a `KeyboardEvent`'s `key`. Gives whether it was typed.
    pub fn write(&mut self, key: &str) -> bool {
        match key {
            "Backspace" => self.desk.write(&BACKSPACE.to_string()),
            "Enter" => self.desk.write(&ENTER.to_string()),
            _ => key.chars().count() == 1 && self.desk.write(key),
        }
    }

    #[wasm_bindgen(js_name = usesKey)]
    pub fn uses_key(&self, code: &str) -> bool {
        Key::in_browser(code).is_some()
    }

    /// In the canvas's pixels. With no finger, it is the mouse.
    pub fn point(&mut self, finger: Option<u32>, contact: Contact, x: f32, y: f32) {
        let pointer = finger.map_or(Pointer::Mouse, |finger| Pointer::Finger(finger.into()));
        match contact {
            Contact::Press => self.desk.press(pointer, (x, y)),
            Contact::Drag => self.desk.drag(pointer, (x, y)),
            Contact::Lift => self.desk.lift(pointer),
            Contact::Cancel => self.desk.cancel(pointer),
        }
    }

    #[wasm_bindgen(js_name = rightButton)]
    pub fn right_button(&mut self, down: bool) {
        self.desk.right_button(down);
    }

    #[wasm_bindgen(js_name = moveMouse)]
    pub fn move_mouse(&mut self, x: f32, y: f32) {
        self.desk.move_mouse((x, y));
    }

    #[wasm_bindgen(js_name = turnWheel)]
    pub fn turn_wheel(&mut self, lines: f32) {
        self.desk.turn_wheel(lines);
    }

    /// `pressed` has a bit for each button of the standard layout.
    pub fn gamepad(&mut self, pressed: u32, left_x: f32, left_y: f32, right_x: f32, right_y: f32) {
        let sticks = [[left_x, left_y], [right_x, right_y]];
        self.desk.hear_pads(|heard| self.pad.follow(pressed, sticks, heard));
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.desk.hear_pads(|heard| self.pad.let_go(heard));
        self.desk.lose_focus();
    }

    /// Plays, draws, and mixes so many frames of sound. False once the player has quit.
    pub fn step(&mut self, canvas: &Canvas, milliseconds: f64, sound_frames: usize) -> bool {
        let elapsed = Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default();
        self.sound.resize(sound_frames, [0; 2]);
        let flow = self.desk.step(&mut self.app, elapsed, &mut self.sound);
        if !self.desk.panes().map(|pane| pane.place).eq(self.places.iter().copied()) {
            self.places = self.desk.panes().map(|pane| pane.place).collect();
            canvas.fill(0, 0, self.desk.size().0, self.desk.size().1);
        }
        self.desk.panes().filter(|pane| pane.was_drawn).for_each(|pane| canvas.show(pane));
        if flow == Flow::Quit {
            self.app.close();
        }
        flow == Flow::Continue
    }

    /// The last step's samples for the left, 0, or the right.
    pub fn sound(&self, side: usize) -> Vec<f32> {
        self.sound.iter().map(|frame| f32::from(frame[side]) / 32768.0).collect()
    }

    #[wasm_bindgen(getter, js_name = hasDrawn)]
    pub fn has_drawn(&self) -> bool {
        self.desk.has_drawn()
    }

    #[wasm_bindgen(getter, js_name = isMouseTurning)]
    pub fn is_mouse_turning(&self) -> bool {
        self.desk.is_mouse_turning()
    }

    /// Whether the health bar is at the top left.
    #[wasm_bindgen(getter, js_name = needsCorner)]
    pub fn needs_corner(&self) -> bool {
        let wishes = self.desk.wishes();
        wishes.is_steering && wishes.one_screen && wishes.thumbs == Thumbs::Unused
    }
}
