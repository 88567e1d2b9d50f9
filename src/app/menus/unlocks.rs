//! Every weapon and passive, and how near each is to being unlocked.

use crate::app::menu::{Item, Layout, Manner, Menu, Placed, Room, button};
use crate::app::shell::Shell;
use crate::content::Powerup;
use crate::ui::{Painter, Rect, Value, unlocks};

const COLUMNS: usize = 9;
const TILE_HEIGHT: f32 = 82.0;

pub struct Unlocks;

fn powerups(shell: &Shell) -> Vec<&Powerup> {
    shell.assets.content.powerups.iter().filter(|powerup| !powerup.is_filler()).collect()
}

impl Menu for Unlocks {
    fn name(&self) -> &'static str {
        "unlocks"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Unlocks")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let tile = |index| {
            button("", |_| {}).value(Value::Own).height(TILE_HEIGHT).beside(index % COLUMNS != 0)
        };
        (0..powerups(shell).len()).map(tile).collect()
    }

    fn manner(&self) -> Manner {
        Manner::OnlyShows
    }

    fn layout(&self, _: Room) -> Layout {
        Layout { list: Rect::centred(104.0, 944.0, 4.0 * (TILE_HEIGHT + 10.0)), ..Layout::WIDE }
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, placed: &Placed) {
        let (powerups, progress) = (powerups(shell), &shell.keeper.save.progress);
        for &(index, rect) in &placed.places {
            unlocks::paint_tile(painter, rect, powerups[index], progress, index == placed.focus);
        }
        if let Some(powerup) = powerups.get(placed.focus) {
            unlocks::paint_detail(painter, Rect::centred(474.0, 944.0, 238.0), powerup, progress);
        }
    }
}
