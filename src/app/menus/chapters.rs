//! The Chapters page: each chapter with its icon and progress, the playground, and the single maps.

use std::rc::Rc;

use super::chapter::ChapterPage;
use super::maps;
use super::single_map::SingleMap;
use crate::app::menu::{Backdrop, Item, Layout, Menu, Room, button, link};
use crate::app::shell::Shell;
use crate::content::chapter::Summary;
use crate::content::story::info::map_id;
use crate::content::{Map, Problem, Role};
use crate::ui::theme::{CLAY, TextSize};
use crate::ui::{Align, Painter, Rect, Text, Value, chapter, sheet, words};

pub struct Chapters;

enum Entry<'a> {
    Chapter(&'a Summary),
    Playground,
    Map(&'a Map),
    FaultyMap(&'a Problem),
}

fn entries(shell: &Shell) -> Vec<Entry<'_>> {
    let content = &shell.assets.content;
    let faulty = content.ledger.left_out.iter().filter(|it| Role::of(&it.file) == Some(Role::Map));
    let maps = content.maps.iter().map(Entry::Map).chain(faulty.map(Entry::FaultyMap));
    shell.summaries().iter().map(Entry::Chapter).chain([Entry::Playground]).chain(maps).collect()
}

/// How many of a chapter's levels have ever been won.
pub fn won(shell: &Shell, summary: &Summary) -> usize {
    let levels = &summary.info.levels;
    shell.place_in(&summary.id, levels).map_or(0, |it| it.won()).min(levels.len())
}

fn chapter_row(shell: &Shell, summary: &Summary) -> Item {
    let (won, count) = (won(shell, summary), summary.info.levels.len());
    let progress = match shell.keeper.bookmark(&summary.id) {
        _ if !summary.problems.errors.is_empty() => "Faulty".into(),
        _ if shell.is_one_screen() && shell.theme().has_large_text => String::new(),
        None => "New".into(),
        Some(_) if won == count => "Finished".into(),
        Some(_) => format!("{won} of {count}"),
    };
    let page = Rc::new(ChapterPage(summary.clone().into()));
    let row = button(&summary.info.name, move |shell| shell.open_menu(page.clone()));
    let author = Some(&summary.info.author).filter(|it| !it.is_empty());
    let note = author.map_or(String::new(), |author| format!("By {author}."));
    // On one screen its cover is beside it, and the name needs the room.
    row.picture(summary.info.icon.clone().filter(|_| !shell.is_one_screen()))
        .icon("UI_BOOK")
        .value(Value::Text(progress))
        .height(110.0)
        .note(note)
}

impl Menu for Chapters {
    fn name(&self) -> &'static str {
        "chapters"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Chapters")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let row = |entry| match entry {
            Entry::Chapter(summary) => chapter_row(shell, summary),
            Entry::Playground => button("Playground", |shell| shell.start_playground(None))
                .icon("ICON_SCARECROW")
                .note("Paint ground, drop props and raise the dead."),
            Entry::Map(map) => {
                link(&map.name, SingleMap(map.id.clone())).icon("UI_MAP").note("A single map.")
            }
            Entry::FaultyMap(problem) => button(map_id(&problem.file), |_| {})
                .icon("UI_MAP")
                .value(Value::Text("Faulty".into()))
                .note("Mend it, and open this page again."),
        };
        entries(shell).into_iter().map(row).collect()
    }

    fn first_focus(&self, shell: &Shell) -> usize {
        let latest = shell.keeper.latest_bookmark().map(|bookmark| &bookmark.id);
        shell.summaries().iter().position(|summary| Some(&summary.id) == latest).unwrap_or(0)
    }

    fn layout(&self, room: Room) -> Layout {
        Layout { dim: Layout::WIDE.dim, ..room.split_at(0.5) }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        if !shell.is_one_screen() {
            painter.backdrop(Layout::WIDE.dim);
        }
        match entries(shell).get(focus) {
            Some(Entry::Chapter(summary)) => {
                chapter::paint(painter, rect, summary, won(shell, summary), None)
            }
            Some(Entry::FaultyMap(problem)) => {
                let inside = sheet::headed(painter, rect, "This map is faulty");
                painter.block(
                    &words::quoted(problem),
                    inside,
                    Text::new(TextSize::Body, CLAY, Align::Left),
                );
            }
            _ => maps::paint_preview(painter, rect),
        }
    }

    fn backdrop(&self, shell: &Shell, focus: usize) -> Backdrop {
        match entries(shell).get(focus) {
            Some(Entry::Map(map)) => Backdrop::Farm(Some(map.id.clone())),
            Some(Entry::Playground) => Backdrop::Farm(None),
            _ => Backdrop::Usual,
        }
    }
}
