//! Setting up a trial night, which keeps no records.

use crate::app::menu::{Backdrop, Item, Layout, Menu, Room, button, dial, link};
use crate::app::shell::Shell;
use crate::content::{Content, Enemy};
use crate::ui::{Step, Value};

const EVERY_KIND: &str = "Every kind";
/// How far past dawn a trial may start.
const MINUTES_OF_DAY: u32 = 2;

pub struct TrialNight;

impl Menu for TrialNight {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Trial night")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let (content, trial) = (&shell.assets.content, &shell.trial);
        let latest = ((content.tuning.night.length / 60.0) as u32 + MINUTES_OF_DAY).min(1440);
        let minute = trial.minute;
        let zombie = chosen_zombie(shell).map_or(EVERY_KIND, |kind| &kind.name);
        let mut rows = vec![
            button("Start", |shell| shell.start_afresh(true))
                .icon("UI_PLAY")
                .note("On the title's map and difficulty. It keeps no records."),
            dial("Minute", move |shell, step| shell.trial.minute = turned(minute, step, latest))
                .value(Value::Dial(minute.to_string()))
                .note("How long after dusk it starts."),
            link("Zombie", TrialZombie).value(Value::Text(zombie.into())).note("Which kind rises."),
        ];
        rows.extend(kit_rows(shell, content));
        rows
    }
}

/// The last powerup comes first, since that is where a mod's are.
fn kit_rows<'a>(shell: &'a Shell, content: &'a Content) -> impl Iterator<Item = Item> + 'a {
    let carried = content.powerups.iter().rev().filter(|powerup| !powerup.is_filler());
    let (weapons, passives): (Vec<_>, Vec<_>) = carried.partition(|it| it.weapon().is_some());
    weapons.into_iter().chain(passives).map(|powerup| {
        let (id, max) = (powerup.id.clone(), powerup.max);
        let level = shell.trial.level(&id).min(max);
        let words = if level == 0 { "None".into() } else { format!("Level {level}") };
        dial(&powerup.name, move |shell, step| shell.trial.set_level(&id, turned(level, step, max)))
            .value(Value::Dial(words))
            .note("A night with a kit has exactly that, and no level-ups.")
    })
}

/// From 0 to `most`, and round again.
fn turned(now: u32, step: Step, most: u32) -> u32 {
    step.turned(now.min(most) as usize, most as usize + 1) as u32
}

fn chosen_zombie(shell: &Shell) -> Option<&Enemy> {
    let enemies = &shell.assets.content.enemies;
    Some(&enemies[enemies.id(shell.trial.zombie.as_ref()?)?])
}

pub struct TrialZombie;

impl Menu for TrialZombie {
    fn name(&self) -> &'static str {
        "trial-zombie"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Zombie")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let kinds = shell.assets.content.enemies.iter().map(|it| (&*it.name, Some(it.id.clone())));
        let chosen = self.first_focus(shell);
        let row = |(index, (name, id)): (usize, (&str, Option<String>))| {
            let choose = move |shell: &mut Shell| {
                shell.trial.zombie = id.clone();
                shell.go_back();
            };
            button(name, choose).value(Value::Chosen(index == chosen))
        };
        [(EVERY_KIND, None)].into_iter().chain(kinds).enumerate().map(row).collect()
    }

    fn first_focus(&self, shell: &Shell) -> usize {
        let chosen = shell.trial.zombie.as_ref().and_then(|id| shell.assets.content.enemies.id(id));
        chosen.map_or(0, |id| id.index() + 1)
    }

    fn layout(&self, room: Room) -> Layout {
        room.split()
    }

    fn backdrop(&self, shell: &Shell, focus: usize) -> Backdrop {
        let kind = focus.checked_sub(1).and_then(|index| shell.assets.content.enemies.get(index));
        kind.map_or(Backdrop::Usual, |kind| Backdrop::Walking(kind.look))
    }
}
