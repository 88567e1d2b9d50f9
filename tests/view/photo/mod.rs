//! Photo mode, from its buttons.

mod camera;
mod pose;
mod props;
mod settings;

use glam::{IVec2, Vec2};
use last_harvest::app::photo::{Photo, Request, square};
use last_harvest::content::picture::Picture;
use last_harvest::raster::Camera;
use last_harvest::view::{Framing, View};
use last_harvest_platform::{Button, Device, Event, Stick, TouchPhase};

use crate::studio::Studio;

struct Shoot {
    studio: Studio,
    photo: Photo,
}

impl Shoot {
    fn new(studio: Studio) -> Self {
        let photo = Photo::new(&studio.assets, &studio.night, &studio.view);
        let mut shoot = Self { studio, photo };
        shoot.compose(true);
        shoot
    }

    fn on(setting: &str, studio: Studio) -> Self {
        let mut shoot = Self::new(studio);
        shoot.go_to(setting);
        shoot
    }

    fn compose(&mut self, guides: bool) {
        let Studio { assets, night, view, size } = &mut self.studio;
        self.photo.compose(assets, night, view, *size, Framing::Near(*size), guides);
    }

    fn take(&mut self, event: Event) -> Option<Request> {
        self.photo.take(&self.studio.assets, &self.studio.night, event)
    }

    fn press(&mut self, button: Button) -> Option<Request> {
        let [request, _] = [true, false].map(|down| self.take(Event::Button { button, down }));
        self.compose(true);
        request
    }

    fn hold(&mut self, buttons: &[Button], seconds: f32) {
        for down in [true, false] {
            for &button in buttons {
                self.take(Event::Button { button, down });
            }
            self.wait(seconds);
        }
    }

    fn push(&mut self, stick: Stick, x: f32, y: f32, seconds: f32) {
        self.take(Event::Stick { stick, x, y });
        self.wait(seconds);
        self.take(Event::Stick { stick, x: 0.0, y: 0.0 });
    }

    fn wait(&mut self, seconds: f32) {
        for _ in 0..20 {
            self.photo.advance(seconds / 20.0);
        }
        self.compose(true);
    }

    /// The setting that the help puts in brackets.
    fn chosen(&self) -> String {
        let settings = self.photo.help(false, Device::Pad).settings;
        let chosen: Vec<_> = settings.into_iter().filter(|line| line.starts_with('[')).collect();
        assert_eq!(chosen.len(), 1);
        chosen[0].trim_matches(['[', ']']).into()
    }

    fn value(&self) -> String {
        self.chosen().split_once(": ").unwrap().1.into()
    }

    fn go_to(&mut self, setting: &str) {
        assert!((0..6).any(|_| {
            self.press(Button::L2);
            self.chosen().starts_with(setting)
        }));
    }

    fn camera(&self) -> Camera {
        self.studio.view.scene.camera
    }

    /// On the farm, by the map's mark.
    fn cross(&self) -> Vec2 {
        self.studio.view.on_farm(self.photo.guides().cross_on_map.unwrap())
    }
}

#[test]
fn r1_or_a_tap_shoots_and_b_start_or_escape_leaves() {
    let mut shoot = Shoot::new(Studio::new());
    assert_eq!(shoot.press(Button::R1), Some(Request::Shoot));
    let touches = [TouchPhase::Down, TouchPhase::Moved, TouchPhase::Up]
        .map(|phase| shoot.take(Event::Touch { finger: 0, phase, screen: 1, x: 9.0, y: 9.0 }));
    assert_eq!(touches, [Some(Request::Shoot), None, None]);
    for button in [Button::B, Button::Start, Button::Escape] {
        assert_eq!(shoot.press(button), Some(Request::Leave));
    }
    assert_eq!(shoot.press(Button::L2), Some(Request::Clicked));
    assert_eq!(shoot.press(Button::A), None);
}

#[test]
fn nothing_moves_and_the_view_is_as_it_was_afterwards() {
    let mut studio = Studio::new();
    studio.raise("skinny", 10.0, 40.0);
    let content = studio.assets.content.clone();
    let tree = content.sprites.find("TALL_TREE").unwrap();
    studio.change(|state| state.farm.place(&content, tree, IVec2::new(25, 26), 0));
    studio.view = View::new(&content, &studio.assets.art, &studio.night);
    studio.compose();
    let before = studio.pictures();

    let mut shoot = Shoot::new(studio);
    let still = shoot.studio.pictures();
    shoot.wait(5.0);
    assert!(shoot.studio.pictures() == still);
    for _ in 0..6 {
        shoot.press(Button::R2);
        shoot.hold(&[Button::Right], 0.5);
        shoot.press(Button::L2);
    }
    assert!(shoot.studio.pictures() != still);
    shoot.studio.compose();
    assert!(shoot.studio.pictures() == before);
}

#[test]
fn a_photo_has_no_cross_and_no_cursor() {
    let mut plain = Shoot::new(Studio::new());
    plain.compose(false);
    let mut shoot = Shoot::on("Place", Studio::new());
    assert!(shoot.studio.pictures()[0] != plain.studio.pictures()[0]);
    shoot.studio.view.aim = Some(shoot.studio.spot(0.0, 50.0));
    shoot.compose(false);
    assert!(shoot.studio.pictures()[0] == plain.studio.pictures()[0]);
}

#[test]
fn the_square_is_the_middle_of_a_picture_of_either_shape() {
    let numbered = |width, height| Picture::from_fn(width, height, |x, y| (10 * y + x) as u32);
    assert_eq!(square(&numbered(4, 2)).pixels(), [1, 2, 11, 12]);
    assert_eq!(square(&numbered(2, 4)).pixels(), [10, 11, 20, 21]);
}
