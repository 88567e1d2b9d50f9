//! The title's menu.

use super::credits::Credits;
use super::help::Help;
use super::maps::{self, Maps};
use super::mods::Mods;
use super::settings::Settings;
use super::stats::Stats;
use super::unlocks::Unlocks;
use crate::app::menu::{Item, Layout, Menu, Placed, Room, button, dial, link};
use crate::app::save::Bookmark;
use crate::app::shell::Shell;
use crate::content::Difficulty;
use crate::ui::words;
use crate::ui::{Painter, Rect, Step, Value, title};

const LIST_TOP: f32 = 16.0;
const LIST_HEIGHT: f32 = 570.0;

#[derive(Default)]
pub struct Title {
    /// The label of the row that has the focus at first.
    first_row: &'static str,
}

impl Title {
    pub fn at(first_row: &'static str) -> Self {
        Self { first_row }
    }
}

impl Menu for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let stored = shell.keeper.stored_night().filter(|_| !shell.options.is_trial);
        let mut rows = Vec::from_iter(stored.as_ref().map(|night| {
            let left = words::time_left(
                night.length.unwrap_or(shell.assets.content.tuning.night.length) - night.clock,
            );
            let when = format!("{}, {left}", words::difficulty(night.difficulty));
            let is_whole = shell.keeper.gone_from_night(&shell.assets.content).is_empty();
            button("Continue", Shell::continue_night)
                .icon("ICON_BRIGHTER_LANTERN")
                .value(Value::Text(if is_whole { when } else { "Needs a mod".into() }))
                .warning((!is_whole).then_some("Press again to go on without it"))
        }));
        rows.extend(story_row(shell));
        rows.extend([
            difficulty_dial(shell, "Play", Shell::new_night)
                .icon("UI_PLAY")
                .warning(shell.warning_of_stored_night()),
            map_row(shell),
            button("Chapters", Shell::open_chapters).icon("UI_MOON").beside(true),
            link("Settings", Settings).icon("UI_COG"),
            link("Unlocks", Unlocks).icon("ICON_LOCK").beside(true),
            link("Stats", Stats).icon("ICON_SKULL"),
            link("How to play", Help).icon("UI_BOOK").beside(true),
            link("Credits", Credits).icon("ICON_HEART"),
            link("Mods", Mods::default()).icon("ICON_AMMO_CRATE").beside(true),
            button("Quit", |shell| shell.is_quitting = true).icon("UI_DOOR").beside(true),
        ]);
        let lines = rows.iter().filter(|row| !row.is_beside).count() as f32;
        let height = ((LIST_HEIGHT + 10.0) / lines - 10.0).floor();
        rows.into_iter().map(|row| row.height(height)).collect()
    }

    fn first_focus(&self, shell: &Shell) -> usize {
        let is_wanted = |row: &Item| row.label == self.first_row;
        self.rows(shell).iter().position(is_wanted).unwrap_or(0)
    }

    fn layout(&self, room: Room) -> Layout {
        let mut layout = room.split();
        (layout.list.corner.y, layout.list.size.y) = (LIST_TOP, LIST_HEIGHT);
        if let Some(showcase) = layout.showcase.as_mut().filter(|_| room.is_one_screen) {
            (showcase.corner.y, showcase.size.y) = (LIST_TOP, LIST_HEIGHT);
        }
        layout
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, _: &Placed) {
        title::paint_progress(
            painter,
            Rect::centred(596.0, shell.room().width(), 118.0),
            &shell.keeper.save.progress,
        );
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        title::paint_logo(painter, rect, shell.options.is_in_browser);
        let gone = shell.keeper.gone_from_night(&shell.assets.content);
        let is_at_continue = focus == 0 && !gone.is_empty() && !shell.options.is_trial;
        let needs =
            is_at_continue.then(|| format!("The stored night needs {}.", words::some_of(&gone)));
        if let Some(message) = needs.or_else(|| words::first_problem(&shell.assets.content)) {
            title::paint_problem(painter, rect, &message);
        }
    }
}

/// For the chapter that was last played, until it is finished.
fn story_row(shell: &Shell) -> Option<Item> {
    let Bookmark { id, level, maps, .. } = shell.keeper.latest_bookmark()?;
    let (id, is_open) = (id.clone(), *level as usize <= maps.len() && !shell.options.is_trial);
    let row = button("Resume story", move |shell| shell.continue_chapter(&id)).icon("UI_BOOK");
    is_open.then(|| row.value(Value::Text(format!("Level {level}"))))
}

/// It shares its line, so on one screen it has no room for the map's name.
fn map_row(shell: &Shell) -> Item {
    let row = link("Map", Maps).icon("UI_MAP");
    if shell.is_one_screen() {
        row
    } else {
        row.value(Value::Text(maps::chosen_name(shell).into()))
    }
}

pub fn difficulty_dial(shell: &Shell, label: &str, accept: fn(&mut Shell)) -> Item {
    let turn = move |shell: &mut Shell, step| {
        let (Step::Less | Step::More) = step else { return accept(shell) };
        let place = step.turned(shell.difficulty() as usize, Difficulty::ALL.len());
        let difficulty = Difficulty::ALL[place];
        shell.options.difficulty = None;
        shell.change_settings(|settings| settings.difficulty = difficulty);
    };
    dial(label, turn).value(Value::Dial(words::difficulty(shell.difficulty()).into()))
}
