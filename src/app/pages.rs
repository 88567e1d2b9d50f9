//! Which page is up, and what each button and touch does there.

use glam::Vec2;
use last_harvest_platform::{Button, Event, Flow, TouchPhase};

use super::App;
use super::session::Pilot;
use crate::audio::{Cue, Placement};
use crate::sim::{Phase, forward};
use crate::ui::{Cards, Choice, Ending, Gesture, Pause, Title};

const LOUDEST: u8 = 10;

pub enum Page {
    Title(Title),
    Night,
    /// The night waits while this button is held.
    WholeMap(Button),
    Cards(Cards),
    Pause(Pause),
    Ending(Ending),
}

impl Page {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::Night => "night",
            Self::WholeMap(_) => "whole-map",
            Self::Cards(_) => "level-up",
            Self::Pause(_) => "pause",
            Self::Ending(_) => "ending",
        }
    }

    fn take(&mut self, gesture: Gesture) -> Option<Choice> {
        match self {
            Self::Title(title) => title.take(gesture),
            Self::Night | Self::WholeMap(_) => None,
            Self::Cards(cards) => cards.take(gesture),
            Self::Pause(pause) => pause.take(gesture),
            Self::Ending(ending) => ending.take(gesture),
        }
    }
}

impl App {
    pub(super) fn take(&mut self, event: Event) -> Flow {
        let choice = match (self.controls.take(event), event) {
            (Some(gesture), _) => self.page.take(gesture),
            (None, Event::Button { button, down: true }) => self.press(button),
            (None, Event::Touch { phase: TouchPhase::Down, screen, x, y, .. }) => {
                self.tap(screen, Vec2::new(x, y))
            }
            (None, Event::FocusLost) => {
                self.pause();
                None
            }
            (None, _) => None,
        };
        choice.map_or(Flow::Continue, |choice| self.follow(choice))
    }

    fn press(&mut self, button: Button) -> Option<Choice> {
        match (&self.page, button) {
            (_, Button::VolumeUp) => return self.set_volume(self.volume + 1),
            (_, Button::VolumeDown) => return self.set_volume(self.volume.saturating_sub(1)),

            (Page::Night, Button::R2) => self.page = Page::WholeMap(button),
            // On one screen, L1 is the live map.
            (Page::Night, Button::L1) if !self.screens.is_last(0) => {
                self.page = Page::WholeMap(button)
            }
            (Page::Night, Button::B) => self.session.pending.about_face = true,
            (Page::Night, Button::L2) => {
                let (player, reach) =
                    (&self.session.night.player, self.assets.content.tuning.grenade.aim_ahead);
                self.session.pending.grenade = Some(player.at + forward(player.heading) * reach);
            }
            // Back is beside buttons that the fight uses, so it never gives up a night.
            (Page::Night | Page::Cards(_), Button::Start | Button::Escape | Button::Back) => {
                self.open_pause()
            }
            // Not A, which may still be down for turning.
            (Page::Cards(_), Button::X) => return self.page.take(Gesture::Accept),
            (Page::Night | Page::Cards(_), _) => {}

            (Page::Pause(_), Button::B | Button::Escape | Button::Back) => {
                return Some(Choice::Resume);
            }
            (Page::Ending(ending), Button::B | Button::Escape | Button::Back)
                if ending.is_listening() =>
            {
                return Some(Choice::Title);
            }
            (_, Button::A | Button::X | Button::Start) => return self.page.take(Gesture::Accept),
            _ => {}
        }
        None
    }

    fn tap(&mut self, screen: usize, pixel: Vec2) -> Option<Choice> {
        let fit = self.screens.fit(screen);
        let on_page = fit.to_page(pixel);
        if !fit.screen().contains(on_page) {
            return None;
        }
        if let Page::Night = self.page {
            if self.screens.shows_map(screen) {
                self.session.pending.grenade = Some(self.session.view.on_farm(pixel));
            }
            return None;
        }
        let is_on_show = self.screens.is_last(screen) || matches!(self.page, Page::Cards(_));
        is_on_show.then(|| self.page.take(Gesture::Tap(on_page)))?
    }

    fn follow(&mut self, choice: Choice) -> Flow {
        if let Page::Title(title) = &self.page {
            self.options.setup.difficulty = title.difficulty;
        }
        let mut click = |cue| self.mixer.play(cue, Placement::default());
        match choice {
            Choice::Moved => click(Cue::MenuMove),
            Choice::NewNight => self.start_night(),
            Choice::Resume => {
                click(Cue::MenuAccept);
                self.page = Page::Night;
            }
            Choice::Title => {
                click(Cue::MenuBack);
                self.show_title();
            }
            Choice::Card(card) => {
                self.session.pending.pick = Some(crate::sim::Pick::Take(card));
                // A thumb left on a turn button while reading must not spin the player.
                self.controls.forget(Button::Y);
            }
            Choice::Quit => return Flow::Quit,
        }
        // A both turns and accepts, so it does nothing more until it is pressed anew.
        self.controls.forget(Button::A);
        Flow::Continue
    }

    fn set_volume(&mut self, volume: u8) -> Option<Choice> {
        self.volume = volume.min(LOUDEST);
        self.mixer.set_volume(self.volume);
        self.mixer.play(Cue::MenuMove, Placement::default());
        None
    }

    /// For when a person cannot be attending. A bot plays on.
    pub(super) fn pause(&mut self) {
        if matches!(
            (&self.page, &self.session.pilot),
            (Page::Night | Page::WholeMap(_), Pilot::Person)
        ) {
            self.open_pause();
        }
    }

    pub(super) fn open_pause(&mut self) {
        self.mixer.play(Cue::MenuBack, Placement::default());
        self.page = Page::Pause(Pause::default());
    }

    /// Puts up the page that the night's phase calls for.
    pub(super) fn follow_night(&mut self, seconds: f32) {
        let night = &self.session.night;
        match (&mut self.page, &night.phase) {
            (Page::Cards(shown), Phase::Choosing { cards }) if shown.hand() == cards => {
                shown.advance(seconds)
            }
            (Page::WholeMap(button), _) if !self.controls.is_held(*button) => {
                self.page = Page::Night
            }
            (Page::Night | Page::Cards(_), Phase::Choosing { cards }) => {
                self.page =
                    Page::Cards(Cards::new(&self.assets.content, &night.build, cards.clone()))
            }
            (Page::Cards(_), _) => self.page = Page::Night,
            (Page::Night, &Phase::Over(outcome)) => self.page = Page::Ending(Ending::new(outcome)),
            (Page::Ending(ending), _) => ending.advance(seconds),
            _ => {}
        }
    }
}
