//! The editor on egui. It knows nothing of where it runs but its [`Host`].
//!
//! In each frame, a page is given a copy of the open document, and any change to that goes in the
//! journal. Whatever reaches beyond that document is a [`Command`], carried out after the pages.

mod bar;
mod commands;
mod dialogs;
mod draw;
mod history;
mod items;
mod keys;
mod kit;
mod layout;
mod list;
mod map;
#[cfg(target_os = "linux")]
pub mod native;
mod pages;
mod play;
mod premiere;
mod previews;
mod replies;
mod shift;
mod status;
mod transfer;

use std::collections::VecDeque;

use bytes::Bytes;
use egui::{Context, Id, Ui};

use self::commands::Command;
use self::dialogs::Dialog;
use self::kit::viewport::Viewport;
use self::layout::{Page, Shape};
use super::document::Document;
use super::palette::Palette;
use super::preferences::{self, Preferences};
use super::store::{Blob, Holdings, Host, Order};
use super::studio::{Sources, Studio};
use super::text::Text;
use super::workspace::{Entry, Target, Workspace};
use crate::content::files::File;

/// While a stroke or a word is under way, the seconds between previews, and between drafts.
const PREVIEW_EVERY: f64 = 0.03;
const DRAFT_EVERY: f64 = 0.5;

pub struct Editor {
    host: Box<dyn Host>,
    by_touch: bool,
    is_dressed: bool,
    /// Less its files. There is none until the host has answered.
    holdings: Option<Holdings>,
    workspace: Workspace,
    studio: Studio,
    preferences: Preferences,
    /// As the host last had them.
    kept_preferences: Preferences,
    game_palette: Palette,
    game_data: Option<Bytes>,

    open: Option<Target>,
    page: Page,
    shape: Shape,
    viewport: Viewport,
    shift: shift::Shift,
    list: list::List,
    draw: draw::Draw,
    map: map::MapPage,
    /// On the weapon page, from 0.
    level: usize,
    previews: previews::Previews,
    history: Option<history::History>,
    play: Option<play::Play>,
    dialogs: VecDeque<Dialog>,
    notice: Option<status::Notice>,

    commands: Vec<Command>,
    errands: commands::Errands,
    focus: Option<Id>,
    previewed_at: f64,
    drafted_at: f64,
}

impl Editor {
    /// `by_touch` makes everything large enough for a finger.
    pub fn new(mut host: Box<dyn Host>, by_touch: bool) -> Self {
        host.order(Order::Load);
        Self {
            host,
            by_touch,
            is_dressed: false,
            holdings: None,
            workspace: Workspace::default(),
            studio: Studio::default(),
            preferences: Preferences::default(),
            kept_preferences: Preferences::default(),
            game_palette: Palette::of_the_game(),
            game_data: None,
            open: None,
            page: Page::Draw,
            shape: Shape::default(),
            viewport: Viewport::default(),
            shift: <_>::default(),
            list: <_>::default(),
            draw: <_>::default(),
            map: <_>::default(),
            level: 0,
            previews: <_>::default(),
            history: None,
            play: None,
            dialogs: VecDeque::new(),
            notice: None,
            commands: Vec::new(),
            errands: <_>::default(),
            focus: None,
            previewed_at: 0.0,
            drafted_at: 0.0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        if !std::mem::replace(&mut self.is_dressed, true) {
            kit::theme::apply(context, self.by_touch);
            return context.request_repaint();
        }
        self.hear_host(context);
        self.shape = Shape::of(ui.available_size());
        self.shift.follow(context);
        if self.play.is_some() {
            self.show_play(ui);
        } else if self.holdings.is_some() {
            self.show_work(ui);
        }
        self.previews.feed_speaker(&mut *self.host, context);
        self.show_dialog(context);
        self.carry_out_commands(context);
        self.settle(context);
        kit::pictures::forget_unused(context);
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// The night that Play has started.
    pub fn playing(&self) -> Option<&crate::app::App> {
        self.play.as_ref().map(|play| &play.app)
    }

    fn show_work(&mut self, ui: &mut Ui) {
        self.open = self.open.take().filter(|open| self.workspace.get(&open.key).is_some());
        self.read_keys(ui.ctx());
        self.show_bar(ui);
        self.show_status(ui);
        self.show_list_panel(ui);
        let Some(open) = self.open.clone() else { return self.show_welcome(ui) };
        if self.history.is_some() {
            return self.show_history(ui, &open);
        }
        self.workspace.open(&open.key);
        let Some(mut document) = self.entry().and_then(Entry::document).cloned() else { return };
        let has_it = |text: &Text| text.span(&open.section).is_some();
        if self.page != Page::Text
            && document.text().is_some_and(|it| !has_it(it))
            && !has_it(&items::usual_lines(&open.key))
        {
            self.commands.push(Command::Open(Target::new(&open.key, "")));
        }
        self.show_document(ui, &open, &mut document);
        if self.entry().and_then(Entry::document) != Some(&document) {
            self.workspace.change(&open.key, |journal| *journal.now_mut() = document);
            ui.ctx().request_repaint();
        }
    }

    /// Ends the step that is under way if it is over, and has the previews and the store catch up.
    fn settle(&mut self, context: &Context) {
        let (now, is_pressing) = context.input(|it| (it.time, it.pointer.any_down()));
        let focus = context.memory(|it| it.focused()).filter(|_| context.text_edit_focused());
        let is_busy = is_pressing || focus.is_some();
        if std::mem::replace(&mut self.focus, focus) != focus || !is_busy {
            self.change_open(|journal| journal.seal());
        }
        // A data file is previewed by loading everything, which is too slow to follow typing.
        let is_slow = self.entry().is_some_and(|entry| entry.role.is_rules());
        if !is_busy || now - self.previewed_at >= if is_slow { DRAFT_EVERY } else { PREVIEW_EVERY }
        {
            self.previewed_at = now;
            self.follow_work(context);
        } else {
            context.request_repaint_after_secs(PREVIEW_EVERY as f32);
        }
        if !is_busy || now - self.drafted_at >= DRAFT_EVERY {
            self.drafted_at = now;
            self.keep_drafts();
        }
        self.workspace.take_orders().into_iter().for_each(|order| self.order(order, context));
    }

    fn follow_work(&mut self, context: &Context) {
        let mut sources = self.sources();
        let open = self.recalled_file().or_else(|| self.entry().map(Entry::file));
        self.recalled_file().into_iter().for_each(|file: File| sources.lay(file));
        if self.studio.follow(sources, open) {
            context.request_repaint();
        }
    }

    /// Call it before the editor goes away.
    pub fn keep_drafts(&mut self) {
        if self.holdings.is_none() {
            return;
        }
        self.workspace.keep_drafts();
        self.preferences.open = self.open.clone();
        if self.preferences != self.kept_preferences {
            self.kept_preferences = self.preferences.clone();
            let bytes = serde_json::to_vec(&self.preferences).ok().map(|it| Blob(it.into()));
            self.host.order(Order::Keep { name: preferences::NAME.into(), bytes });
        }
        self.workspace.take_orders().into_iter().for_each(|order| self.host.order(order));
    }

    fn order(&mut self, order: Order, context: &Context) {
        self.host.order(order);
        context.request_repaint();
    }

    fn entry(&self) -> Option<&Entry> {
        self.workspace.get(&self.open.as_ref()?.key)
    }

    fn change_open(&mut self, change: impl FnOnce(&mut super::journal::Journal<Document>)) {
        if let Some(open) = &self.open {
            self.workspace.change(&open.key, change);
        }
    }

    /// All the work, saved or not.
    fn sources(&self) -> Sources {
        Sources { files: self.workspace.files(), game_data: self.game_data.clone() }
    }

    fn palette(&self) -> &Palette {
        self.preferences.palette.as_ref().unwrap_or(&self.game_palette)
    }
}

/// A different one each time.
fn seed(context: &Context) -> u64 {
    let now = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH).unwrap_or_default();
    now.as_millis() as u64 % 1_000_000 + context.cumulative_pass_nr()
}
