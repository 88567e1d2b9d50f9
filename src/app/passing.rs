//! What the passing of time does on each page.

use std::time::Duration;

use super::bindings::Verb;
use super::menu::Manner;
use super::menus::{Cards, Ending};
use super::shell::{Page, Shell};
use crate::audio::{Listener, Mood};
use crate::sim::{Input, Phase};

/// Left alone for so many seconds, the title's farm has slowed to a stop, which spares the battery.
const TITLE_RESTS_AFTER: f32 = 60.0;

impl Shell {
    /// Lets `elapsed` pass, for the night if its page lets it.
    pub fn advance(&mut self, elapsed: Duration) {
        let (seconds, mut pace) = (elapsed.as_secs_f32(), None);
        self.since_menu_tap += seconds;
        self.unattended_for += seconds;
        self.controls.since_press += elapsed;
        let (steering, content) = (self.steering(), &self.assets.content);
        match &mut self.page {
            Page::Night => pace = Some((steering, 1.0)),
            Page::Aiming(aim) => {
                aim.steer(content, self.controls.direction(), seconds);
                let player = self.session.night.player.at;
                aim.cursor = self.session.view.clamp_to_map(player + aim.cursor) - player;
                pace = Some((aim.walk, content.tuning.grenade.aim_slow));
                if aim.time_left(content) == 0.0 {
                    self.throw();
                }
            }
            Page::WholeMap(_) | Page::DisplayCheck(_) => {}
            Page::InputTest(test) => {
                if test.advance(seconds) {
                    self.go_back();
                }
            }
            Page::Photo(photo) => photo.advance(seconds),
            Page::Menu(open) => {
                let interrupts = matches!(open.menu.manner(), Manner::Interrupts(_));
                pace = interrupts.then_some((Input::default(), 1.0));
                if let Some(gesture) = open.advance(seconds, &self.controls) {
                    self.repeat_in_menu(gesture);
                }
            }
        }
        if matches!(self.page, Page::Night) {
            self.paint_by_button();
        }
        let Self { assets, mixer, session, .. } = self;
        let mood = if self.is_at_title {
            let liveliness = (TITLE_RESTS_AFTER - self.unattended_for).clamp(0.0, 1.0);
            session.idle(assets, mixer, seconds * liveliness);
            Mood::Title
        } else if let Some((steering, speed)) = pace {
            self.ticks += u64::from(session.advance(assets, mixer, steering, elapsed, speed));
            Listener::mood(&assets.content, &session.night)
        } else if session.night.talk().is_some() {
            Listener::mood(&assets.content, &session.night)
        } else {
            Mood::Still
        };
        mixer.set_mood(mood);
        if std::mem::take(&mut self.session.needs_storing) {
            self.store_night();
        }
        if pace.is_some() {
            self.follow_night();
        }
        if let Some(notice) = self.keeper.take_notice() {
            self.toast.say(notice);
        }
        self.toast.advance(seconds);
    }

    /// Puts up the page that the night's phase calls for.
    pub fn follow_night(&mut self) {
        if self.session.night.mission.is_some() && self.follow_story() {
            return;
        }
        let is_in_menu = matches!(self.page, Page::Menu(_));
        match &self.session.night.phase {
            Phase::Choosing { cards } if !is_in_menu || *cards != self.hand => {
                self.hand = cards.clone();
                self.show_menu(Cards::Taking);
            }
            Phase::Choosing { .. } => {}
            &Phase::Over(outcome) if !is_in_menu => self.show_menu(Ending(outcome)),
            Phase::Over(_) => {}
            Phase::Falling { .. } => self.page = Page::Night,
            _ if is_in_menu => {
                // A thumb left on a turn button while reading must not spin the player.
                for verb in [Verb::TurnLeft, Verb::TurnRight] {
                    self.controls.forget(self.controls.bindings.button(verb));
                }
                self.show(Page::Night);
            }
            _ => {}
        }
        if let (Page::Menu(open), false) = (&mut self.page, is_in_menu) {
            open.wait_for_calm(self.controls.since_press.as_secs_f32());
        }
    }
}
