//! A level-up: three cards, and the ways out of a bad hand.

use std::rc::Rc;

use glam::Vec2;
use last_harvest_platform::Button;

use crate::app::menu::{Item, Layout, Manner, Menu, Placed, Room, button};
use crate::app::shell::Shell;
use crate::sim::Pick;
use crate::ui::theme::{DANGER, GOLD, TextSize};
use crate::ui::{Align, PAGE, Painter, Rect, Text, Value, cards, motion};

/// A press or a tap this soon after the cards come up was meant for the fight.
const DEAF_SECONDS: f32 = 0.35;
/// How long each card takes to arrive, and how long after the one before it sets off.
const DEAL_SECONDS: f32 = 0.2;
const DEAL_GAP: f32 = 0.07;

#[derive(Clone, Copy, PartialEq)]
pub enum Cards {
    Taking,
    Banishing,
}

fn answer(label: String, pick: Pick) -> Item {
    button(label, move |shell| shell.session.pending.pick = Some(pick))
}

impl Menu for Cards {
    fn name(&self) -> &'static str {
        if *self == Self::Taking { "level-up" } else { "banish" }
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let (content, night) = (&shell.assets.content, &shell.session.night);
        let [up, down, x] = [Button::Up, Button::Down, Button::X].map(|button| shell.cap(button));
        let (x, taking) = match shell.is_by_touch() {
            true => ("A tap".into(), "Tap a card to take it".into()),
            false => (x.to_string(), format!("{up}{down} Move     {x} Take")),
        };
        let deck = &night.deck;
        let can_banish = |&card| deck.can_banish(content, card);
        let cards = shell.hand.iter().enumerate().map(|(place, card)| {
            let take = || answer(String::new(), Pick::Take(place));
            let row = match self {
                Self::Taking if card.find => {
                    take().note(format!("{x} takes it, and it is yours for good"))
                }
                Self::Taking => take().note(taking.clone()),
                Self::Banishing => answer(String::new(), Pick::Banish(place))
                    .enabled(can_banish(card))
                    .note(format!("{x} drops it for the rest of the night")),
            };
            row.value(Value::Own).height(cards::HEIGHT)
        });
        let footer = match self {
            Self::Banishing => vec![
                button("Banish nothing", Shell::go_back)
                    .note(format!("{x} goes back to the cards")),
            ],
            Self::Taking => vec![
                answer(format!("Reroll ({})", deck.rerolls_left), Pick::Reroll)
                    .enabled(deck.rerolls_left > 0)
                    .icon("ICON_REROLL")
                    .note(format!("{x} deals a new hand")),
                button(format!("Banish ({})", deck.banishes_left), |shell| {
                    shell.open_menu(Rc::new(Self::Banishing))
                })
                .enabled(shell.hand.iter().any(can_banish))
                .icon("ICON_BANISH")
                .note(format!("{x} drops a card for the rest of the night, and deals another"))
                .beside(true),
                answer(format!("Skip (+{})", night.build.skip_money(content)), Pick::Skip)
                    .icon("ICON_SKIP")
                    .note(format!("{x} takes that much money instead of a card"))
                    .beside(true),
            ],
        };
        cards.chain(footer).collect()
    }

    fn manner(&self) -> Manner {
        Manner::Interrupts(if *self == Self::Taking { DEAF_SECONDS } else { DEAF_SECONDS / 3.0 })
    }

    fn layout(&self, _: Room) -> Layout {
        let (list, note) = (Rect::centred(106.0, 944.0, 604.0), Rect::centred(716.0, 984.0, 44.0));
        Layout { list, note, dim: 0.7, is_on_both: true, showcase: None }
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, placed: &Placed) {
        let night = &shell.session.night;
        let (heading, colour, sprite) = match self {
            Self::Banishing => ("Banish which?", DANGER, "ICON_BANISH"),
            Self::Taking if night.deck.from_chest => (cards::CHEST, GOLD, "ICON_CHEST"),
            Self::Taking => (cards::LEVEL_UP, GOLD, "ICON_COIN"),
        };
        let style = Text::new(TextSize::Banner, colour, Align::Centre);
        let drop = Vec2::NEG_Y * 80.0 * (1.0 - motion::pop(placed.age, DEAL_SECONDS));
        painter.entering(drop, 1.0, |painter| {
            let line = Rect::centred(4.0, 944.0, 92.0);
            let reach = painter.line(heading, line, style) / 2.0 + 56.0;
            for side in [-reach, reach] {
                painter.named_icon(sprite, line.middle() + Vec2::X * side, 64.0);
            }
        });
        for (&(place, rect), &card) in placed.places.iter().zip(&shell.hand) {
            let dealt = match self {
                Self::Taking => motion::arrival(placed.age - DEAL_GAP * place as f32, DEAL_SECONDS),
                Self::Banishing => 1.0,
            };
            painter.entering(Vec2::X * PAGE.x * (1.0 - dealt), dealt, |painter| {
                cards::paint(painter, rect, &night.build, card, place == placed.focus);
            });
        }
    }

    fn takes(&self, shell: &mut Shell, button: Button) -> bool {
        match button {
            Button::Start => shell.open_pause(),
            Button::Escape if *self == Self::Taking => shell.open_pause(),
            Button::Back => shell.show_title(),
            // It may still be going for turning.
            Button::A => {}
            _ => return false,
        }
        true
    }
}
