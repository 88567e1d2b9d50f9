//! All of the running game but its pixels: the page that is up, the night, the save and the sound.

use std::rc::Rc;
use std::sync::Arc;

use arrayvec::ArrayVec;
use last_harvest_platform::{Button, Device, SAMPLE_RATE, Thumbs};

use super::aim::Aim;
use super::bindings::{Bindings, Verb};
use super::controls::Controls;
use super::display_check::DisplayCheck;
use super::input_test::InputTest;
use super::menu::{Menu, Room};
use super::menus::Title;
use super::meter::Meter;
use super::open_menu::OpenMenu;
use super::photo::Photo;
use super::power::Power;
use super::quitting::QuitHold;
use super::save::{Keeper, Settings};
use super::session::Session;
use super::speed_test::{Progress, Report};
use super::touch::Touch;
use super::transition::Transition;
use super::trial::Trial;
use super::{Assets, Options, Size, scenes};
use crate::audio::{Cue, Mixer, Placement};
use crate::content::theme::Theme;
use crate::sim::{Hand, Input};
use crate::ui::theme::TextSize;
use crate::ui::{Cap, Fit, Fonts, Ruler, Toast};

/// What is assumed until the first frame says otherwise.
const HANDHELD: [Size; 2] = [(1024, 768); 2];

pub enum Page {
    Night,
    Aiming(Aim),
    /// The night waits while this verb's button is held.
    WholeMap(Verb),
    Photo(Box<Photo>),
    DisplayCheck(DisplayCheck),
    InputTest(Box<InputTest>),
    Menu(OpenMenu),
}

impl Page {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Night => "night",
            Self::Aiming(_) => "aim",
            Self::WholeMap(_) => "whole-map",
            Self::Photo(_) => "photo",
            Self::DisplayCheck(check) => check.name(),
            Self::InputTest(_) => "input-test",
            Self::Menu(open) => open.menu.name(),
        }
    }
}

/// A picture to be saved once this frame is drawn.
#[derive(Clone, Copy)]
pub enum Snap {
    Screens,
    Photo,
}

pub struct Shell {
    pub assets: Assets,
    /// Made anew with the assets.
    pub fonts: Arc<Fonts>,
    pub options: Options,
    pub keeper: Keeper,
    pub mixer: Mixer,
    pub controls: Controls,
    /// The last that the player used.
    pub device: Device,
    pub touch: Touch,
    pub session: Session,
    /// The session is only the title's backdrop.
    pub is_at_title: bool,
    pub page: Page,
    /// The pages that Back returns to, the nearest last.
    pub beneath: Vec<Page>,
    /// The cards that are up.
    pub hand: Hand,
    /// Of the host's screens, the top one first.
    pub sizes: ArrayVec<Size, 2>,
    /// In seconds.
    pub since_menu_tap: f32,
    /// In seconds, since any sign of the player.
    pub unattended_for: f32,
    pub trial: Trial,
    pub transition: Transition,
    pub toast: Toast,
    pub meter: Meter,
    pub snap: Option<Snap>,
    /// In the game that a speed test plays.
    pub test_progress: Option<Progress>,
    pub speed_report: Option<Report>,
    /// The last frame made a farm or a picture, so the time that it took is not the night's.
    pub just_loaded: bool,
    pub is_quitting: bool,
    pub quit_hold: QuitHold,
    /// Why the first-launch check failed.
    pub fallback: Option<&'static str>,
    pub power: Power,
    /// As far as is known. Without it, nothing speaks of tapping.
    pub has_touch: bool,
    /// The game's top screen is the host's second.
    pub is_swapped: bool,
    /// On the clocks of all the nights played.
    pub ticks: u64,
}

impl Shell {
    /// Opens on the title.
    pub fn new(assets: Assets, fonts: Arc<Fonts>, options: Options, keeper: Keeper) -> Self {
        let mut shell = Self {
            session: scenes::title(&assets, options.setup.seed, &keeper.save.settings),
            has_touch: !options.lacks_touch && keeper.save.settings.touch,
            mixer: Mixer::new(SAMPLE_RATE, &assets.content.sounds),
            device: options.device,
            touch: Touch::default(),
            assets,
            fonts,
            options,
            keeper,
            controls: Controls::default(),
            is_at_title: true,
            page: Page::Night,
            beneath: Vec::new(),
            hand: Hand::new(),
            sizes: HANDHELD.into(),
            since_menu_tap: f32::MAX,
            unattended_for: 0.0,
            trial: Trial::default(),
            transition: Transition::default(),
            toast: Toast::default(),
            meter: Meter::default(),
            snap: None,
            test_progress: None,
            speed_report: None,
            just_loaded: true,
            is_quitting: false,
            quit_hold: QuitHold::default(),
            fallback: None,
            power: Power::default(),
            is_swapped: false,
            ticks: 0,
        };
        shell.follow_settings();
        shell.show_menu(Title::default());
        shell
    }

    pub fn settings(&self) -> &Settings {
        &self.keeper.save.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.keeper.save.settings);
        self.follow_settings();
        self.keeper.write_save();
    }

    pub fn follow_settings(&mut self) {
        let settings = &self.keeper.save.settings;
        self.mixer.set_volume(settings.volume);
        self.mixer.set_music_volume(settings.music_volume);
        self.mixer.set_effects_volume(settings.effects_volume);
        self.controls.bindings = Bindings::read(&settings.buttons);
    }

    pub fn play(&mut self, cue: Cue) {
        self.mixer.play(cue, Placement::default());
    }

    pub fn snap(&mut self, snap: Snap) {
        self.snap = Some(snap);
        self.play(Cue::Shutter);
    }

    /// What to press for a verb.
    pub fn prompt(&self, verb: Verb) -> Cap<'static> {
        self.cap(self.controls.bindings.button(verb))
    }

    pub fn cap(&self, button: Button) -> Cap<'static> {
        Cap(self.device.name(button))
    }

    pub fn has_keyboard(&self) -> bool {
        matches!(self.device, Device::Keyboard | Device::Wasd)
    }

    pub fn tap(&self) -> &'static str {
        if self.has_keyboard() { "Click" } else { "Tap" }
    }

    pub fn steering(&self) -> Input {
        self.controls.steering(self.settings().turn_rate())
    }

    pub fn show(&mut self, page: Page) {
        self.beneath.clear();
        self.touch.is_map_up = false;
        self.page = page;
    }

    pub fn show_menu(&mut self, menu: impl Menu + 'static) {
        self.show(Page::Menu(OpenMenu::new(Rc::new(menu), self)));
    }

    /// Over the page that is up.
    pub fn open(&mut self, page: Page) {
        self.beneath.push(std::mem::replace(&mut self.page, page));
    }

    pub fn open_menu(&mut self, menu: Rc<dyn Menu>) {
        self.open(Page::Menu(OpenMenu::new(menu, self)));
    }

    pub fn go_back(&mut self) {
        if let Some(page) = self.beneath.pop() {
            self.page = page;
            self.play(Cue::MenuBack);
        }
    }

    /// With Screens set to One, a handheld still has its title's menus on the touch screen.
    /// An upright phone has all its menus there.
    pub fn is_one_screen(&self) -> bool {
        let needs_both = self.is_at_title
            || matches!(self.page, Page::InputTest(_))
            || self.thumbs() == Thumbs::OnAMenu;
        self.sizes.len() == 1 || (self.settings().one_screen && !needs_both)
    }

    /// The sizes of the screens in use.
    pub fn screens(&self) -> &[Size] {
        if self.is_one_screen() { &self.sizes[..1] } else { &self.sizes }
    }

    pub fn fit(&self, screen: usize) -> Option<Fit> {
        self.screens().get(screen).copied().map(Fit::new)
    }

    pub fn theme(&self) -> &Theme {
        self.assets.content.theme(&self.settings().theme)
    }

    /// For what is read at length, on the top screen.
    pub fn ruler(&self) -> Ruler<'_> {
        let size = TextSize::for_reading(self.theme().has_large_text);
        Ruler { fonts: &self.fonts, scale: Fit::new(self.sizes[0]).scale, size }
    }

    pub fn room(&self) -> Room {
        let last = self.screens()[self.screens().len() - 1];
        Room { is_one_screen: self.is_one_screen(), screen: Fit::new(last).screen() }
    }

    pub fn shows_map(&self, screen: usize) -> bool {
        match self.page {
            _ if !self.is_one_screen() => screen == 1,
            Page::Night if self.session.playground.is_some() => {
                self.session.playground.as_ref().is_some_and(|it| it.is_map_up)
            }
            Page::Night if self.session.night.is_day() => self.controls.does(Verb::Map),
            Page::Night if self.throws_by_tap() => {
                self.touch.is_map_up || self.controls.does(Verb::Map)
            }
            Page::Night => self.controls.does(Verb::Map) || self.controls.does(Verb::Grenade),
            Page::Aiming(_) | Page::WholeMap(_) => true,
            _ => false,
        }
    }

    pub fn shows_menu(&self, screen: usize) -> bool {
        let Page::Menu(open) = &self.page else { return false };
        screen + 1 == self.screens().len() || open.menu.layout(self.room()).is_on_both
    }
}
