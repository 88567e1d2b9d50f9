//! A level-up: three cards, and the ways out of a bad hand.

use std::rc::Rc;

use last_harvest_platform::Button;

use crate::app::menu::{Item, Layout, Manner, Menu, Placed, Room, button};
use crate::app::shell::Shell;
use crate::sim::Pick;
use crate::ui::theme::{DANGER, GOLD, TextSize};
use crate::ui::{Align, PAGE, Painter, Rect, Text, Value, cards};

/// A press or a tap this soon after the cards come up was meant for the fight.
const DEAF_SECONDS: f32 = 0.35;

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
        let (deck, x) = (&night.deck, shell.options.device.name(Button::X));
        let can_banish = |&card| deck.can_banish(content, card);
        let cards = shell.hand.iter().enumerate().map(|(place, card)| {
            let take = || answer(String::new(), Pick::Take(place));
            let row = match self {
                Self::Taking if card.find => {
                    take().note(format!("{x} takes it, and it is yours for good"))
                }
                Self::Taking => take().note(format!("Up and Down choose, {x} takes")),
                Self::Banishing => answer(String::new(), Pick::Banish(place))
                    .enabled(can_banish(card))
                    .note(format!("{x} drops it for the rest of the night")),
            };
            row.value(Value::Own).height(cards::HEIGHT)
        });
        let footer = match self {
            Self::Banishing => vec![button("Banish nothing", Shell::go_back)],
            Self::Taking => vec![
                answer(format!("Reroll ({})", deck.rerolls_left), Pick::Reroll)
                    .enabled(deck.rerolls_left > 0)
                    .note("Deals a new hand"),
                button(format!("Banish ({})", deck.banishes_left), |shell| {
                    shell.open_menu(Rc::new(Self::Banishing))
                })
                .enabled(shell.hand.iter().any(can_banish))
                .note("Drops a card for the rest of the night, and deals another")
                .beside(true),
                answer(format!("Skip (+{})", night.build.skip_money(content)), Pick::Skip)
                    .note("Takes that much money instead of a card")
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
        Layout { list, note, dim: 0.6, is_on_both: true, showcase: None }
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, placed: &Placed) {
        let night = &shell.session.night;
        let (heading, colour) = match self {
            Self::Banishing => ("Banish which?", DANGER),
            Self::Taking if night.deck.from_chest => ("A chest!", GOLD),
            Self::Taking => ("Level up!", GOLD),
        };
        let style = Text::new(TextSize::Banner, colour, Align::Centre);
        painter.line(heading, Rect::centred(4.0, 944.0, 96.0), style);
        for (&(place, mut rect), &card) in placed.places.iter().zip(&shell.hand) {
            // They are dealt from the right, one after another.
            let to_go =
                (1.0 - (placed.age / DEAF_SECONDS * 1.6 - 0.3 * place as f32)).clamp(0.0, 1.0);
            if *self == Self::Taking {
                rect.corner.x += to_go * to_go * PAGE.x;
            }
            cards::paint(painter, rect, &night.build, card, place == placed.focus);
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
