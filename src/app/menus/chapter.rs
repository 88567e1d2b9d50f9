//! One chapter: going on with it, or back to a level that has been reached.

use std::rc::Rc;

use super::chapters::won;
use super::title::difficulty_dial;
use crate::app::chapters::Reading;
use crate::app::menu::{Item, Layout, Menu, Room, button, dial};
use crate::app::save::Bookmark;
use crate::app::shell::{Page, Shell};
use crate::content::chapter::Summary;
use crate::content::story::info::Level;
use crate::content::value::capitalised;
use crate::ui::{Painter, Rect, Step, Value, chapter};

pub struct ChapterPage(pub Rc<Summary>);

impl ChapterPage {
    fn first_rows(&self, shell: &Shell) -> Vec<Item> {
        let (Summary { id, info, languages, .. }, mut rows) = (&*self.0, Vec::new());
        let bookmark = shell.place_in(id, &info.levels);
        let index = bookmark.as_ref().map_or(0, |it| it.level.saturating_sub(1) as usize);
        if let Some(level) = info.levels.get(index) {
            let id = id.clone();
            let label = if bookmark.is_some() { "Continue" } else { "Begin" };
            let row = button(label, move |shell| shell.continue_chapter(&id)).icon("UI_PLAY");
            rows.push(row.enabled(level.fault.is_none()).note(numbered(index, level)));
        }
        rows.push(
            difficulty_dial(shell, "Nights", |_| {})
                .note("How hard they are. It applies from the next one."),
        );
        if languages.len() > 1 {
            rows.push(language_dial(shell, &self.0));
        }
        rows
    }

    fn level_row(&self, bookmark: &Bookmark, index: usize) -> Item {
        let (summary, level) = (self.0.clone(), &self.0.info.levels[index]);
        let start = move |shell: &mut Shell| {
            let bookmark = shell.place_in(&summary.id, &summary.info.levels).unwrap_or_default();
            let start = bookmark.start_of(index as u32 + 1);
            shell.start_level(Reading { id: summary.id.clone(), start, is_kept: true });
        };
        let mut between = self.0.info.levels[..index].iter().skip(bookmark.won());
        let is_reached = between.all(|level| level.fault.is_some());
        let (icon, note) = match (&level.fault, is_reached) {
            (Some(_), _) => ("ICON_BANISH", "It is faulty."),
            (_, false) => ("ICON_LOCK", "Win the level before it first."),
            _ => (
                if level.is_day { "UI_SUN" } else { "UI_MOON" },
                "From its start, as the story stood then.",
            ),
        };
        let row = button(numbered(index, level), start)
            .icon(icon)
            .note(note)
            .enabled(is_reached && level.fault.is_none());
        row.warning(bookmark.night.is_some().then_some("Press again to give up your place"))
    }
}

/// One map may be several levels.
fn numbered(index: usize, level: &Level) -> String {
    format!("{}. {}", index + 1, level.name)
}

fn language_dial(shell: &Shell, summary: &Summary) -> Item {
    let (id, languages) = (summary.id.clone(), summary.languages.clone());
    let place = languages.iter().position(|it| *it == shell.settings().language).unwrap_or(0);
    let name = capitalised(&languages[place]);
    let turn = move |shell: &mut Shell, step: Step| {
        let language = &languages[step.turned(place, languages.len())];
        shell.change_settings(|it| it.language = language.clone());
        shell.reopen_chapter(id.clone());
    };
    dial("Words", turn).value(Value::Dial(name)).note("The language that the story is told in.")
}

impl Menu for ChapterPage {
    fn name(&self) -> &'static str {
        "chapter"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Chapter")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let mut rows = self.first_rows(shell);
        let levels = &self.0.info.levels;
        let bookmark = shell.place_in(&self.0.id, levels).unwrap_or_default();
        rows.extend((0..levels.len()).map(|index| self.level_row(&bookmark, index)));
        rows
    }

    fn layout(&self, room: Room) -> Layout {
        Layout { dim: Layout::WIDE.dim, ..room.split_at(0.5) }
    }

    fn paint_showcase(&self, shell: &Shell, painter: &mut Painter, rect: Rect, focus: usize) {
        if !shell.is_one_screen() {
            painter.backdrop(Layout::WIDE.dim);
        }
        let level = focus
            .checked_sub(self.first_rows(shell).len())
            .and_then(|it| self.0.info.levels.get(it));
        chapter::paint(
            painter,
            rect,
            &self.0,
            won(shell, &self.0),
            level.and_then(|it| it.fault.as_ref()),
        );
    }
}

impl Shell {
    /// In the language now chosen, with the focus still on that.
    fn reopen_chapter(&mut self, id: String) {
        self.survey_chapters(move |shell| {
            shell.open_chapters();
            let Some(summary) = shell.summaries().iter().find(|it| it.id == id) else { return };
            let page = ChapterPage(summary.clone().into());
            let focus = page.first_rows(shell).len() - 1;
            shell.open_menu(Rc::new(page));
            if let Page::Menu(open) = &mut shell.page {
                open.list.focus = focus;
            }
        });
    }
}
