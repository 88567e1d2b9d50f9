//! What the player does in a story: talking, sleeping, and going through doors.

use std::rc::Rc;

use super::bindings::Verb;
use super::menus::{Bed, Talking};
use super::session::{Pilot, Session};
use super::shell::{Page, Shell};
use crate::audio::Cue;
use crate::content::Content;
use crate::sim::story::Usable;
use crate::sim::{Night, Outcome};
use crate::ui::{Painter, hud};

impl Shell {
    /// Gives whether a story has a use for the verb. By day there is nothing to throw.
    pub fn press_in_story(&mut self, verb: Verb) -> bool {
        let is_idle = verb == Verb::Grenade && self.session.night.is_day();
        let has_used = (verb == Verb::Barrels || is_idle) && self.use_what_is_near();
        has_used || is_idle
    }

    /// Gives whether anything was near enough to use.
    pub fn use_what_is_near(&mut self) -> bool {
        match self.session.night.usable(&self.assets.content) {
            Some(Usable::Person(person)) => {
                let id = self.assets.content.story.people[person].id.clone();
                self.play(Cue::MenuAccept);
                self.converse(|night, content| night.greet(content, &id));
            }
            Some(Usable::Bed) => self.open_menu(Rc::new(Bed)),
            None => return false,
        }
        true
    }

    /// Does something in a talk, and puts up whatever comes of it.
    pub fn converse(&mut self, change: impl FnOnce(&mut Night, &Content)) {
        self.session.night.forget_events();
        change(&mut self.session.night, &self.assets.content);
        self.session.take_events(&self.assets, &mut self.mixer);
        if self.session.night.talk().is_some() {
            return self.show_menu(Talking);
        }
        self.session.needs_storing = true;
        self.show(Page::Night);
    }

    pub fn sleep_until(&mut self, minute: f32) {
        self.session.night.sleep_until(&self.assets.content, minute);
        self.transition.draw_curtain();
        self.session.needs_storing = true;
        self.show(Page::Night);
    }

    /// Gives whether the story has put up a page, or moved on to another map.
    pub fn follow_story(&mut self) -> bool {
        let (content, night) = (&self.assets.content, &self.session.night);
        let is_won = night.outcome() == Some(Outcome::Home);
        if night.talk().is_some() {
            match self.session.pilot {
                Pilot::Person => self.show_menu(Talking),
                _ => self.session.night.end_talk(),
            }
        } else if is_won && night.is_day() && self.session.reading.is_some() {
            self.next_level();
        } else if let Some(night) =
            night.door(content).and_then(|door| night.through(content, door))
        {
            let mut session = Session::new(&self.assets, night, Pilot::Person);
            (session.reading, session.needs_storing) = (self.session.reading.take(), true);
            session.is_tried = self.session.is_tried;
            session.announce_map();
            self.enter(session);
            self.transition.draw_curtain();
        } else {
            return false;
        }
        true
    }
}

/// Says what can be used, and how. Gives whether anything can.
pub fn paint_prompt(shell: &Shell, painter: &mut Painter) -> bool {
    let Some(usable) = shell.session.night.usable(painter.content) else { return false };
    let (verb, name) = match usable {
        Usable::Person(person) => ("Talk to ", painter.content.story.people[person].name.as_str()),
        Usable::Bed => ("Sleep", ""),
    };
    match shell.is_by_touch() {
        true => hud::paint_hint(painter, format_args!("Tap: {verb}{name}"), false),
        false => hud::paint_hint(
            painter,
            format_args!("{} {verb}{name}", shell.prompt(Verb::Barrels)),
            false,
        ),
    }
    true
}
