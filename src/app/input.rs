//! What each button and touch does on the page that is up.

use glam::Vec2;
use last_harvest_platform::{Button, Event, TouchPhase};

use super::aim::Aim;
use super::bindings::Verb;
use super::menu::Manner;
use super::photo::Request;
use super::power::Battery;
use super::shell::{Page, Shell, Snap};
use crate::audio::Cue;
use crate::ui::{Gesture, Reply, Step, Value, header};

const LOUDEST: u8 = 10;
/// A tap this many seconds after one that closed a menu was meant for the menu.
const DOUBLE_TAP: f32 = 0.3;
/// For each unit that a mouse moves: radians turned, and pixels of the farm aimed across.
const MOUSE_TURN: f32 = 0.003;
const MOUSE_AIM: f32 = 0.4;

impl Shell {
    pub fn take(&mut self, event: Event) {
        let event = match self.unswapped(event) {
            Event::Using(device) => return self.follow_device(device),
            event => event,
        };
        if !matches!(event, Event::Battery { .. }) {
            self.unattended_for = 0.0;
        }
        if self.follow_quit_hold(event) {
            return;
        }
        let gesture = self.controls.take(event);
        if matches!(event, Event::Touch { .. }) && !self.has_touch {
            self.has_touch = true;
            self.change_settings(|settings| settings.touch = true);
        }
        match (event, &mut self.page) {
            (Event::FocusLost, _) => self.pause_unattended(),
            (Event::GoingToSleep, _) => self.go_to_sleep(),
            (Event::Woke, _) => {
                self.wake();
                self.take_in_display_check(event);
            }
            (Event::Battery { percent, is_charging }, _) => {
                self.follow_battery(Battery { percent, is_charging })
            }
            (Event::Grip { finger, phase, side, x, y }, _) => {
                self.take_grip(finger, phase, side, Vec2::new(x, y))
            }
            (Event::Mouse { x, .. }, Page::Night) => {
                self.session.pending.swing += x * MOUSE_TURN * self.settings().turn_rate()
            }
            (Event::Mouse { x, y }, Page::Aiming(aim)) => aim.cursor += Vec2::new(x, y) * MOUSE_AIM,
            (Event::Wheel(lines), _) => self.work_menu(Some(Gesture::Scroll(lines))),
            (Event::Typed(letter), Page::Menu(open)) => open.menu.clone().typed(self, letter),
            (Event::Mouse { .. } | Event::Using(_) | Event::Typed(_), _) => {}
            (_, Page::InputTest(_)) => self.take_in_input_test(event),
            (Event::Button { button: Button::VolumeUp, down: true }, _) => self.turn_volume(1),
            (Event::Button { button: Button::VolumeDown, down: true }, _) => self.turn_volume(-1),
            (_, Page::DisplayCheck(_)) => self.take_in_display_check(event),
            (_, Page::Photo(photo)) => match photo.take(&self.assets, &self.session.night, event) {
                Some(Request::Leave) => self.go_back(),
                Some(Request::Shoot) => self.snap(Snap::Photo),
                Some(Request::Clicked) => self.play(Cue::MenuMove),
                None => {}
            },
            (Event::Button { button, down: true }, Page::Menu(_)) => {
                self.press_in_menu(button, gesture)
            }
            (Event::Button { button, down: true }, _) => self.press_in_night(button),
            (Event::Button { down: false, .. }, _) => self.follow_releases(),
            (Event::Stick { .. }, _) => self.work_menu(gesture),
            (Event::Touch { finger, phase, screen, x, y }, _) => {
                self.touch(finger, phase, screen, Vec2::new(x, y))
            }
        }
    }

    fn press_in_night(&mut self, button: Button) {
        let verb = self.controls.bindings.verb(button);
        let is_walking = matches!(self.page, Page::Night);
        if is_walking
            && verb.is_some_and(|verb| self.press_in_playground(verb) || self.press_in_story(verb))
        {
            return;
        }
        match (&self.page, button, verb) {
            (_, Button::Start | Button::Escape, _) => self.open_pause(),
            (_, Button::Back, _) => self.show_title(),
            (Page::Aiming(_), _, Some(Verb::AboutFace)) => {
                self.controls.forget(self.controls.bindings.button(Verb::Grenade));
                self.page = Page::Night;
            }
            (Page::Night, _, Some(Verb::AboutFace)) => self.session.pending.about_face = true,
            (Page::Night, _, Some(Verb::Grenade)) if self.throws_by_tap() => {
                self.touch.is_map_up = !self.touch.is_map_up
            }
            (Page::Night, _, Some(Verb::Grenade)) => self.start_aiming(),
            (Page::Night, _, Some(verb @ Verb::WholeMap)) => self.page = Page::WholeMap(verb),
            // On one screen it is the live map, for as long as it is held.
            (Page::Night, _, Some(verb @ Verb::Map)) if !self.is_one_screen() => {
                self.page = Page::WholeMap(verb)
            }
            _ => self.press_anywhere(verb),
        }
    }

    fn press_anywhere(&mut self, verb: Option<Verb>) {
        match verb {
            Some(Verb::Screenshot) => self.snap(Snap::Screens),
            Some(Verb::FrameRate) => self.change_settings(|settings| settings.fps = !settings.fps),
            _ => {}
        }
    }

    fn start_aiming(&mut self) {
        let session = &self.session;
        if session.night.player.grenades == 0 {
            self.play(Cue::Miss);
        } else if session.night.phase.is_live() {
            let aim =
                Aim::new(&self.assets.content, &session.night, self.steering(), session.last_throw);
            self.page = Page::Aiming(aim);
        }
    }

    /// Ends whatever lasts only while its button is held.
    fn follow_releases(&mut self) {
        match self.page {
            Page::WholeMap(verb) if !self.controls.does(verb) => self.page = Page::Night,
            Page::Aiming(_) if !self.controls.does(Verb::Grenade) => self.throw(),
            _ => {}
        }
    }

    pub fn throw(&mut self) {
        if let Page::Aiming(aim) = &self.page {
            self.session.pending.grenade = Some(self.session.night.player.at + aim.cursor);
            self.controls.forget(self.controls.bindings.button(Verb::Grenade));
            self.page = Page::Night;
        }
    }

    fn press_in_menu(&mut self, button: Button, gesture: Option<Gesture>) {
        let Page::Menu(open) = &mut self.page else { return };
        let menu = open.menu.clone();
        let is_heard = match button {
            Button::Start | Button::Escape | Button::Back => true,
            _ => open.hears_press(),
        };
        if let Some(gesture) = gesture {
            open.start_repeating(button, gesture);
        }
        if !is_heard || menu.takes(self, button) {
            return;
        }
        match button {
            Button::A | Button::X | Button::Start => self.work_menu(Some(Gesture::Accept)),
            Button::B | Button::Escape | Button::Back => menu.back(self),
            _ if gesture.is_some() => self.work_menu(gesture),
            _ => self.press_anywhere(self.controls.bindings.verb(button)),
        }
        // What worked the menu must not also turn or walk, until it is pressed anew.
        if !matches!(self.page, Page::Menu(_)) {
            self.controls.forget(button);
        }
    }

    fn touch(&mut self, finger: u8, phase: TouchPhase, screen: usize, pixel: Vec2) {
        let Some(fit) = self.fit(screen) else { return };
        let on_page = fit.to_page(pixel);
        if phase == TouchPhase::Down && !fit.screen().contains(on_page) {
            return;
        }
        let is_double_tap = self.since_menu_tap < DOUBLE_TAP;
        let (is_map, is_menu) = (self.shows_map(screen), self.shows_menu(screen));
        match &mut self.page {
            Page::Menu(open) if is_menu || screen == 0 => {
                let (gesture, menu) = (open.touch(finger, phase, on_page), open.menu.clone());
                if gesture.is_some() {
                    self.since_menu_tap = 0.0;
                }
                let showcase = menu.layout(self.room()).showcase.filter(|_| screen == 0);
                let is_shown = |at| showcase.is_some_and(|it| it.contains(at));
                if !matches!(gesture, Some(Gesture::Tap(at)) if is_shown(at) && menu.takes_tap(self, at))
                {
                    self.work_menu(gesture.filter(|_| is_menu));
                }
            }
            Page::Night if self.session.playground.is_some() && !is_double_tap => {
                self.touch_playground(finger, phase, screen, pixel)
            }
            Page::Night if self.session.night.is_day() || !is_map => {
                let is_tap = phase == TouchPhase::Down && !is_double_tap;
                if is_tap {
                    self.use_what_is_near();
                }
            }
            Page::Night | Page::Aiming(_)
                if is_map && phase == TouchPhase::Down && !is_double_tap =>
            {
                self.throw();
                self.session.pending.grenade = Some(self.session.view.on_farm(pixel));
                // With none to throw, the player is waiting for one.
                self.touch.is_map_up &= self.session.night.player.grenades == 0;
            }
            _ => {}
        }
    }

    /// A held button stops at the end of a list, and flips no switches.
    pub fn repeat_in_menu(&mut self, gesture: Gesture) {
        let Page::Menu(open) = &self.page else { return };
        let (rows, mut tried) = (open.menu.rows(self), open.list);
        let reply = tried.take(gesture, &rows, open.menu.layout(self.room()).list);
        let goes_on = match (reply, gesture) {
            (Some(Reply::Did(_)), _) => matches!(rows[tried.focus].value, Value::Level(_)),
            (_, Gesture::Down | Gesture::Right) => tried.focus > open.list.focus,
            _ => tried.focus < open.list.focus,
        };
        self.work_menu(goes_on.then_some(gesture));
    }

    fn work_menu(&mut self, gesture: Option<Gesture>) {
        let (Page::Menu(open), Some(gesture)) = (&mut self.page, gesture) else { return };
        if !open.hears_press() {
            return;
        }
        let (menu, mut list) = (open.menu.clone(), open.list);
        let (rows, area) = (menu.rows(self), menu.layout(self.room()).list);
        let screenful = list.hidden(&rows, area).1 as isize - 1;
        let gesture = match (gesture, menu.heading()) {
            (Gesture::Accept, Some(_)) if rows.is_empty() => return menu.back(self),
            (Gesture::Tap(at), Some(_)) if header::BACK.contains(at) => return menu.back(self),
            (Gesture::Tap(at), Some(_)) if header::SCROLL[0].contains(at) => {
                Gesture::Scroll(-screenful)
            }
            (Gesture::Tap(at), Some(_)) if header::SCROLL[1].contains(at) => {
                Gesture::Scroll(screenful)
            }
            _ => gesture,
        };
        let reply = list.take(gesture, &rows, area);
        if let Page::Menu(open) = &mut self.page {
            open.list = list;
            if reply == Some(Reply::Warned) {
                open.wait_after_warning();
            }
        }
        match reply {
            Some(Reply::Moved | Reply::Warned) => self.play(Cue::MenuMove),
            Some(Reply::Refused) => self.play(Cue::Refuse),
            Some(Reply::Did(step)) => {
                (rows[list.focus].act)(self, step);
                // The night has its own sounds for a card.
                if !matches!(menu.manner(), Manner::Interrupts(_)) {
                    self.play(if step == Step::Accept { Cue::MenuAccept } else { Cue::MenuMove });
                }
            }
            None => {}
        }
    }

    fn turn_volume(&mut self, by: i8) {
        let volume = self.settings().volume.saturating_add_signed(by).min(LOUDEST);
        self.change_settings(|settings| settings.volume = volume);
        self.play(Cue::MenuMove);
        self.toast.say(format!("Volume {volume}"));
    }
}
