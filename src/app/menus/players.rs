//! Choosing who to play as.

use crate::app::menu::{Backdrop, Item, Layout, Menu, Room, button};
use crate::app::scenes;
use crate::app::shell::Shell;
use crate::ui::{Painter, Rect, Value, sheet, words};

pub struct Players;

impl Menu for Players {
    fn name(&self) -> &'static str {
        "player"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Player")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let (content, difficulty) = (&shell.assets.content, shell.difficulty());
        let chosen = scenes::player(content, shell.settings());
        let rows = content.players.iter().map(|card| {
            let id = card.id.clone();
            let choose = move |shell: &mut Shell| {
                shell.change_settings(|settings| settings.player = id.clone());
                shell.restage_title();
            };
            let kit = card.start(difficulty).unwrap_or(&content.powerups.start(difficulty).weapons);
            let names = Vec::from_iter(kit.iter().map(|&id| content.powerups[id].name.as_str()));
            let kit = if names.is_empty() { "no weapons".into() } else { names.join(", ") };
            button(&card.name, choose)
                .value(Value::Chosen(card.id == chosen.id))
                .note(format!("Starts {} with: {kit}", words::difficulty(difficulty)))
        });
        rows.collect()
    }

    fn first_focus(&self, shell: &Shell) -> usize {
        shell.assets.content.players.id(&shell.settings().player).map_or(0, |id| id.index())
    }

    fn layout(&self, room: Room) -> Layout {
        room.split()
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        let content = &shell.assets.content;
        let (card, usual) = (&content.players.as_ref()[focus], &content.tuning.player);
        let numbers = [
            ("Health", card.hp.unwrap_or(usual.hp)),
            ("Speed", card.speed.unwrap_or(usual.speed)),
            ("Magnet", card.magnet.unwrap_or(usual.magnet)),
        ];
        let numbers = numbers.map(|(name, number)| (name, number.to_string()));
        sheet::caption(painter, rect, &card.name, &card.about, &numbers);
    }

    fn backdrop(&self, shell: &Shell, focus: usize) -> Backdrop {
        Backdrop::Walking(shell.assets.content.players.as_ref()[focus].look)
    }
}
