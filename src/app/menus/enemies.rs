//! Each kind of zombie, to look at and to turn off.

use crate::app::menu::{Backdrop, Item, Layout, Manner, Menu, Room, button};
use crate::app::shell::Shell;
use crate::content::{Content, Enemy};
use crate::ui::words::Minutes;
use crate::ui::{Painter, Rect, Value, sheet};

pub struct Enemies;

impl Menu for Enemies {
    fn name(&self) -> &'static str {
        "enemies"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Enemies")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let content = &shell.assets.content;
        let off = &shell.settings().enemies_off;
        let is_on = |kind: &&Enemy| !off.iter().any(|id| id.eq_ignore_ascii_case(&kind.id));
        let kinds_on = content.enemies.iter().filter(is_on).count();
        let rows = content.enemies.iter().map(|kind| {
            let (id, is_on) = (kind.id.clone(), is_on(&kind));
            let toggle = move |shell: &mut Shell| {
                shell.change_settings(|settings| {
                    settings.enemies_off.retain(|off| !off.eq_ignore_ascii_case(&id));
                    settings.enemies_off.extend(is_on.then(|| id.clone()));
                })
            };
            let is_last = is_on && kinds_on == 1;
            let note =
                if is_last { "One kind always stays on.".into() } else { habits(content, kind) };
            button(&kind.name, toggle).value(Value::Switch(is_on)).enabled(!is_last).note(note)
        });
        rows.collect()
    }

    fn manner(&self) -> Manner {
        Manner::LooksFirst
    }

    fn layout(&self, room: Room) -> Layout {
        room.split()
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        let kind = &shell.assets.content.enemies.as_ref()[focus];
        let numbers = [
            ("Health", kind.hp.to_string()),
            ("Speed", kind.speed.to_string()),
            ("Bite", kind.damage.to_string()),
            ("Weight", kind.mass.to_string()),
            ("Money", kind.money.to_string()),
            ("From", Minutes(kind.after * 60.0).to_string()),
        ];
        sheet::caption(painter, rect, &kind.name, &kind.about, &numbers);
    }

    fn backdrop(&self, shell: &Shell, focus: usize) -> Backdrop {
        Backdrop::Walking(shell.assets.content.enemies.as_ref()[focus].look)
    }
}

fn habits(content: &Content, kind: &Enemy) -> String {
    let enemies = &content.enemies;
    let habits = [
        (kind.charge > 1.0, "Charges."),
        (kind.ranged > 0.0, "Spits."),
        (kind.burrow > 0.0, "Burrows."),
        (kind.heavy, "A hard hit halts it."),
        (enemies[enemies.leader].id == kind.id, "Leads hordes."),
        (enemies[enemies.harvester].id == kind.id, "Wakes as the Harvester."),
    ];
    Vec::from_iter(habits.into_iter().filter_map(|(has, habit)| has.then_some(habit))).join(" ")
}
