//! What loaded of the player's files, and which packs are on.

use std::rc::Rc;

use super::problems::{self, Problems};
use super::trial::TrialNight;
use crate::app::menu::{Item, Layout, Manner, Menu, Room, button, link};
use crate::app::shell::Shell;
use crate::content::mods::{Listed, Standing, is_same_name};
use crate::content::problem::printable;
use crate::content::{Content, Role};
use crate::ui::theme::{AMBER, BONE, CLAY, TextSize};
use crate::ui::words::quoted;
use crate::ui::{Align, Painter, Rect, Text, Value, sheet};

/// The last row before the packs'. A browser has no loose files, and no such row.
const LOOSE_ROW: usize = 3;
const ROOM_FOR_A_PROBLEM: f32 = 170.0;
const NOTHING_YET: &str = "Put packs in data/mods beside your save, and cards and maps in \
    data/enemies, players, props and maps. Then choose Reload.";
const NOTHING_IN_BROWSER: &str = "To add a pack, choose Add or remove, and then Add mod.";

fn fixed_rows(shell: &Shell) -> usize {
    LOOSE_ROW + usize::from(!shell.options.is_in_browser)
}

#[derive(Default)]
pub struct Mods {
    pub focus: usize,
}

/// Opens the page afresh, once the files are as they are on the card.
fn reopen(shell: &mut Shell, focus: usize) {
    shell.refresh(move |shell| {
        let last = fixed_rows(shell) + shell.assets.content.packs.len() - 1;
        shell.show_menu(super::Title::at("Mods"));
        shell.open_menu(Rc::new(Mods { focus: focus.min(last) }));
    });
}

impl Menu for Mods {
    fn name(&self) -> &'static str {
        "mods"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Mods")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let content = &shell.assets.content;
        let count = problems::all(content).count();
        let loose = content.ledger.taken.iter().filter(|it| it.origin.pack().is_none()).count();
        let mut rows = vec![
            link("Trial night", TrialNight).note("Start at any minute, with any kit and zombie."),
            match shell.options.is_in_browser {
                true => button("Add or remove", |shell| shell.is_quitting = true)
                    .note("Goes to the start page."),
                false => button("Reload", |shell| reopen(shell, 1))
                    .note("Starting a night does this too."),
            },
            link("Problems", Problems)
                .value(Value::Text(if count == 0 { "None".into() } else { count.to_string() }))
                .enabled(count > 0)
                .note("What was left out or is odd, and why."),
            button("Loose files", |_| {})
                .value(Value::Text(loose.to_string()))
                .note("They lie over every pack."),
        ];
        rows.truncate(fixed_rows(shell));
        rows.extend(content.packs.iter().enumerate().map(|(index, pack)| pack_row(pack, index)));
        rows
    }

    fn first_focus(&self, _: &Shell) -> usize {
        self.focus
    }

    fn manner(&self) -> Manner {
        Manner::LooksFirst
    }

    fn layout(&self, room: Room) -> Layout {
        Layout { dim: Layout::WIDE.dim, ..room.split() }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        if !shell.is_one_screen() {
            painter.backdrop(Layout::WIDE.dim);
        }
        let content = &shell.assets.content;
        let pack = focus.checked_sub(fixed_rows(shell)).and_then(|index| content.packs.get(index));
        let (heading, only) = match pack {
            Some(pack) => (printable(&pack.name, 80), Some(Some(pack.name.as_str()))),
            None if focus == LOOSE_ROW => ("Loose files".into(), Some(None)),
            None => ("All your files".into(), None),
        };
        let mut inside = sheet::headed(painter, rect, &heading);
        let holds = match (pack.map(|pack| pack.standing), holdings(content, only)) {
            (Some(Standing::TurnedOff), _) => "It is turned off.".into(),
            (Some(Standing::LeftOut), _) => "It is left out whole.".into(),
            (Some(_), None) => "None of its files is in use.".into(),
            (None, None) if shell.options.is_in_browser => NOTHING_IN_BROWSER.into(),
            (None, None) => NOTHING_YET.into(),
            (_, Some(holdings)) => format!("Loaded: {holdings}."),
        };
        let style = |colour| Text::new(TextSize::Body, colour, Align::Left);
        painter.paragraph(&holds, &mut inside, style(BONE));
        let own = problems::all(content).filter(|(it, _)| only.is_none_or(|pack| it.is_in(pack)));
        for (problem, is_error) in own {
            if inside.size.y < ROOM_FOR_A_PROBLEM {
                break;
            }
            let mut problem = problem.clone();
            problem.pack.take_if(|_| only.is_some());
            let colour = if is_error { CLAY } else { AMBER };
            painter.paragraph(&printable(&quoted(&problem), 190), &mut inside, style(colour));
        }
    }
}

fn pack_row(pack: &Listed, index: usize) -> Item {
    let (name, is_on) = (pack.name.clone(), pack.standing != Standing::TurnedOff);
    let toggle = move |shell: &mut Shell| {
        shell.change_settings(|settings| {
            settings.packs_off.retain(|off| !is_same_name(off, &name));
            settings.packs_off.extend(is_on.then(|| name.clone()));
        });
        reopen(shell, fixed_rows(shell) + index);
    };
    let row = button(printable(&pack.name, 80), toggle);
    match pack.standing {
        Standing::LeftOut => {
            row.value(Value::Text("Left out".into())).note("Choose it to turn it off.")
        }
        _ => row.value(Value::Switch(is_on)).note("A pack lies over those above it."),
    }
}

/// Such as "2 enemy cards, 1 map". `only` is a pack's name, or none for the loose files.
fn holdings(content: &Content, only: Option<Option<&str>>) -> Option<String> {
    let taken =
        content.ledger.taken.iter().filter(|it| only.is_none_or(|pack| it.origin.pack() == pack));
    let words = |role: Role| match taken.clone().filter(|it| it.role == role).count() {
        0 => None,
        1 => Some(format!("1 {}", role.noun())),
        count => Some(format!("{count} {}s", role.noun())),
    };
    Some(Vec::from_iter(Role::ALL.into_iter().filter_map(words)).join(", "))
        .filter(|it| !it.is_empty())
}
