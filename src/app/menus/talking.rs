//! A conversation: the talk on the top screen and its topics on the bottom, or side by side on one.

use glam::Vec2;
use last_harvest_platform::Button;

use super::typing::Typing;
use crate::app::menu::{Item, Layout, Menu, Room, button, link};
use crate::app::shell::Shell;
use crate::content::story::topics::BYE;
use crate::sim::story::{Offer, Talk};
use crate::ui::talk::{Page, Speaker};
use crate::ui::{Painter, Rect, Value};

const TOPICS_WIDTH: f32 = 290.0;
/// Before the topics.
const FIXED_ROWS: usize = 2;

pub struct Talking;

fn page<'a>(shell: &'a Shell, talk: &'a Talk) -> Page<'a> {
    let area = Talking.layout(shell.room()).showcase.unwrap_or_default();
    Page::of(&talk.paragraphs, talk.words_read, area, shell.ruler())
}

/// Whether there is only reading on to do.
fn is_reading(shell: &Shell) -> bool {
    shell.session.night.talk().is_none_or(|talk| {
        talk.is_ending || talk.next.is_some() || page(shell, talk).next.is_some()
    })
}

fn read_on(shell: &mut Shell) {
    let next = shell.session.night.talk().and_then(|talk| page(shell, talk).next);
    shell.converse(|night, content| match next {
        Some(words_read) => night.turn_page(words_read),
        None => night.read_on(content),
    });
}

fn ask(topic: &str, label: &str) -> impl Fn(&mut Shell) + use<> {
    let (topic, label) = (topic.to_owned(), label.to_owned());
    move |shell| shell.converse(|night, content| night.ask_about(content, &topic, &label))
}

fn bye(shell: &Shell) -> &str {
    shell.assets.content.story.topics.get(BYE).map_or("Bye", |topic| &topic.label)
}

impl Menu for Talking {
    fn name(&self) -> &'static str {
        "talk"
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let night = &shell.session.night;
        if is_reading(shell) {
            let is_last = night
                .talk()
                .is_none_or(|talk| talk.next.is_none() && page(shell, talk).next.is_none());
            return vec![button(if is_last { "Leave" } else { "More" }, read_on).height(170.0)];
        }
        let columns = if shell.is_one_screen() { 1 } else { 2 };
        let topic = |(index, Offer { topic, is_new }): (usize, Offer)| {
            let mark = Value::Text(if is_new { "New" } else { "" }.into());
            button(&topic.label, ask(&topic.id, &topic.label))
                .value(mark)
                .beside(index % columns > 0)
        };
        let fixed = [
            button(bye(shell), ask(BYE, bye(shell))),
            link("Type", Typing::default()).beside(true),
        ];
        fixed
            .into_iter()
            .chain(night.offers(&shell.assets.content).into_iter().enumerate().map(topic))
            .collect()
    }

    fn first_focus(&self, shell: &Shell) -> usize {
        let has_news =
            shell.session.night.offers(&shell.assets.content).iter().any(|offer| offer.is_new);
        if has_news && !is_reading(shell) { FIXED_ROWS } else { 0 }
    }

    fn layout(&self, room: Room) -> Layout {
        if !room.is_one_screen {
            return Layout { list: Rect::centred(40.0, 944.0, 630.0), ..room.split() };
        }
        let mut showcase = Rect::centred(12.0, room.width() + 16.0, 700.0);
        let list = showcase.cut_right(TOPICS_WIDTH);
        showcase.cut_right(16.0);
        Layout { list, showcase: Some(showcase), dim: 0.0, ..Layout::WIDE }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, _: Rect, _: usize) {
        let (content, night) = (&shell.assets.content, &shell.session.night);
        let Some(talk) = night.talk() else { return };
        let speaker = |id: &str| {
            let Some(person) = content.story.people.id(id).map(|id| &content.story.people[id])
            else {
                return Speaker::default();
            };
            let figure = Some(content.players[person.figure].look.walk[0]);
            Speaker { name: &person.name, portrait: person.portrait.as_ref(), figure }
        };
        let player =
            Speaker { figure: Some(night.player_card(content).look.walk[0]), ..Speaker::default() };
        let asked = if talk.words_read == 0 { &talk.asked } else { "" };
        page(shell, talk).paint(
            painter,
            [speaker(&talk.person), speaker(&talk.second), player],
            asked,
        );
    }

    /// A highlight asks about itself, once all has been read.
    fn takes_tap(&self, shell: &mut Shell, at: Vec2) -> bool {
        if is_reading(shell) {
            read_on(shell);
            return true;
        }
        let words = shell.session.night.talk().map_or(Vec::new(), |talk| page(shell, talk).words);
        let lit = words
            .iter()
            .filter(|word| word.rect.inset(-12.0).contains(at))
            .find_map(|word| word.highlight);
        if let Some(lit) = lit.map(String::from) {
            shell.converse(|night, content| night.ask(content, &lit));
        }
        true
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        // Enter is Start, and on a keyboard it chooses.
        let pauses = button == Button::Start && !shell.has_keyboard();
        match button {
            _ if pauses => shell.open_pause(),
            Button::Back => shell.show_title(),
            _ => return false,
        }
        true
    }

    fn back(&self, shell: &mut Shell) {
        if is_reading(shell) { read_on(shell) } else { ask(BYE, bye(shell))(shell) }
    }
}
