//! Photo mode: a camera, weather, poses and props for one picture. It never changes the night.

mod cross;
mod guides;
mod hands;
mod help;
mod lens;
mod posing;
mod props;
mod settings;

use glam::Vec2;
use last_harvest_platform::{Button, Event, TouchPhase};

use self::hands::Hands;
use self::lens::Lens;
use self::posing::Posing;
use self::props::Props;
use self::settings::{Setting, Weather};
use super::Assets;
use crate::content::picture::Picture;
use crate::raster::{Camera, Projection};
use crate::sim::Night;
use crate::ui::{self, Painter};
use crate::view::{Framing, Mount, Shot, View};

/// Radians a second at which a posed zombie or a prop turns.
const TURNING: f32 = 2.5;

/// What photo mode leaves to whoever runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Leave,
    Shoot,
    /// Something changed, which deserves a sound.
    Clicked,
}

pub struct Photo {
    hands: Hands,
    lens: Lens,
    setting: Setting,
    weather: Weather,
    posing: Posing,
    props: Props,
    /// Both as last composed.
    main_size: (usize, usize),
    guides: ui::photo::Guides,
}

impl Photo {
    /// Starts from the view's own camera.
    pub fn new(assets: &Assets, night: &Night, view: &View) -> Self {
        Self {
            hands: Hands::default(),
            lens: Lens::new(view.mount.fitted(&assets.content, &assets.art, night), &night.player),
            setting: Setting::Time,
            weather: Weather::default(),
            posing: Posing::default(),
            props: Props::new(assets, night),
            main_size: (1024, 768),
            guides: ui::photo::Guides::default(),
        }
    }

    pub fn take(&mut self, assets: &Assets, night: &Night, event: Event) -> Option<Request> {
        self.hands.take(event);
        match event {
            Event::Touch { phase: TouchPhase::Down, .. } => Some(Request::Shoot),
            Event::Button { button, down: true } => match button {
                Button::R1 => Some(Request::Shoot),
                Button::B | Button::Start | Button::Escape => Some(Request::Leave),
                _ => self.press(assets, night, button).then_some(Request::Clicked),
            },
            _ => None,
        }
    }

    /// Gives whether anything changed.
    fn press(&mut self, assets: &Assets, night: &Night, button: Button) -> bool {
        let is_raising = self.hands.holds(Button::L1);
        match (self.setting, button) {
            (_, Button::L2) => self.setting = self.setting.next(),
            (Setting::Time, Button::R2) => self.weather.next_time(),
            (Setting::Fog, Button::R2) => self.weather.next_fog(),
            (Setting::Lantern, Button::R2) => self.weather.next_lantern(),
            (Setting::Pose, Button::R2) => {
                return self.posing.pick_next(assets, night, &self.projection(), self.lens.focus());
            }
            (Setting::Pose, Button::Up) if !is_raising => return self.posing.step(1),
            (Setting::Pose, Button::Down) if !is_raising => return self.posing.step(-1),
            (Setting::Props, Button::Left) => self.props.choose(-1),
            (Setting::Props, Button::Right) => self.props.choose(1),
            (Setting::Props | Setting::Place, Button::R2) => return self.props.act(&self.lens),
            (Setting::Props | Setting::Place, Button::X) => self.props.recentre(),
            (_, Button::Y) => return self.props.take_back(),
            _ => return false,
        }
        true
    }

    /// Whether the d-pad has a use of its own, which a stick does not share.
    pub fn needs_dpad(&self) -> bool {
        self.setting == Setting::Props
            || (self.setting == Setting::Pose && self.posing.picked().is_some())
    }

    /// Carries on with whatever is held.
    pub fn advance(&mut self, seconds: f32) {
        let (mut pad, mut stick) = (self.hands.pad(), self.hands.left_stick);
        if self.hands.holds(Button::L1) {
            self.lens.raise((pad.y + stick.y).clamp(-1.0, 1.0), seconds);
            (pad.y, stick.y) = (0.0, 0.0);
        }
        let both = (pad + stick).clamp(Vec2::NEG_ONE, Vec2::ONE);
        let for_camera = match self.setting {
            Setting::Pose if self.posing.picked().is_some() => {
                self.posing.turn(-pad.x * TURNING * seconds);
                stick
            }
            Setting::Props => {
                self.props.turn_last(pad.y * TURNING * seconds);
                stick
            }
            Setting::Place => {
                self.props.slide(&self.lens, both, seconds);
                Vec2::ZERO
            }
            _ => both,
        };
        self.lens.orbit((for_camera.x + self.hands.right_stick).clamp(-1.0, 1.0), seconds);
        self.lens.zoom(for_camera.y, seconds);
    }

    /// The camera, and where its fog starts. The fog keeps its distance from the player.
    fn camera(&self) -> (Camera, f32) {
        let fog =
            self.weather.fog().map(|distance| distance + self.lens.behind() - Mount::PLAY.behind);
        (self.lens.camera(fog[1]), fog[0])
    }

    fn projection(&self) -> Projection {
        Projection::new(&self.camera().0, self.main_size)
    }

    fn cross(&self) -> Option<Vec2> {
        matches!(self.setting, Setting::Props | Setting::Place)
            .then(|| self.props.cross(&self.lens))
    }

    /// In place of [`View::compose`]. A picture to keep has no `guides`.
    pub fn compose(
        &mut self,
        assets: &Assets,
        night: &Night,
        view: &mut View,
        main_size: (usize, usize),
        framing: Framing,
        guides: bool,
    ) {
        let (camera, fog_start) = self.camera();
        let shot = Shot {
            camera,
            fog_start,
            dawn: self.weather.dawn(),
            lantern: self.weather.lantern(),
            poses: self.posing.poses(),
            props: self.props.dropped(),
            cross: self.cross().filter(|_| guides),
        };
        view.compose_shot(&assets.content, &assets.art, night, &shot, main_size, framing);
        self.main_size = main_size;
        self.guides = self.place_guides(assets, night, view);
    }

    /// Over the main view or the map, as last composed.
    pub fn paint(&self, painter: &mut Painter, on_main_view: bool, help: Option<ui::photo::Help>) {
        if on_main_view {
            ui::photo::paint_square(painter);
        }
        if let Some(help) = help {
            help.paint(painter, on_main_view);
        }
        if on_main_view {
            self.guides.paint_on_view(painter);
        } else {
            self.guides.paint_on_map(painter);
        }
    }

    pub fn guides(&self) -> &ui::photo::Guides {
        &self.guides
    }
}

/// The largest square in the middle of a picture.
pub fn square(picture: &Picture) -> Picture {
    let side = picture.width().min(picture.height());
    picture.crop((picture.width() - side) / 2, (picture.height() - side) / 2, side, side)
}
