//! What buttons and keys ask for, beyond a change to the open document.

use bytes::Bytes;
use egui::{Context, ViewportCommand};

use super::dialogs::Dialog;
use super::layout::Page;
use super::status::in_words;
use super::{Editor, transfer};
use crate::editor::document::Document;
use crate::editor::fresh::{Fresh, Kind, Start};
use crate::editor::store::Order;
use crate::editor::story;
use crate::editor::studio::Sources;
use crate::editor::workspace::{Entry, Target};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New(Kind),
    Duplicate,
    Open(Target),
    /// Down the list, or up it.
    Step(isize),
    Browse,
    Undo,
    Redo,
    /// The stroke that is under way.
    Abandon,
    Save,
    Revert,
    Delete,
    /// A file that was deleted or discarded.
    Restore {
        path: String,
        bytes: Bytes,
        was_saved: bool,
    },
    Import,
    Export,
    ExportAll,
    GameData,
    Play,
    Report,
    History,
    Help,
    Screenshot,
    Quit,
}

/// What waits on the host.
#[derive(Default)]
pub struct Errands {
    pub after_saving: Option<Command>,
    /// A file's path and its bytes.
    pub deleting: Option<(String, Bytes)>,
    pub is_picking_game_data: bool,
    pub exporting: Option<transfer::Parcel>,
    /// Why the last draft was not kept.
    pub unkept: Option<String>,
    pub has_warned: bool,
    pub may_close: bool,
}

impl Editor {
    pub(super) fn carry_out_commands(&mut self, context: &Context) {
        if context.input(|it| it.viewport().close_requested()) && !self.errands.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.play = None;
            self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Leave { .. }));
            self.commands.push(Command::Quit);
        }
        if let Some(command) = self.errands.after_saving.take_if(|_| !self.workspace.is_saving()) {
            self.carry_out(command, context);
        }
        while !self.commands.is_empty() {
            let command = self.commands.remove(0);
            match self.left_unsaved_by(&command) {
                keys if keys.is_empty() => self.carry_out(command, context),
                keys => self.dialogs.push_front(Dialog::Leave { keys, then: command }),
            }
            context.request_repaint();
        }
    }

    fn left_unsaved_by(&self, command: &Command) -> Vec<String> {
        let (mut keys, open) = (self.workspace.unsaved(), self.open.as_ref().map(|it| &it.key));
        keys.retain(|key| match command {
            Command::Quit => true,
            Command::Open(target) => Some(key) == open && *key != target.key,
            _ => false,
        });
        keys
    }

    /// With no question about unsaved work.
    pub(super) fn carry_out(&mut self, command: Command, context: &Context) {
        let key = self.open.as_ref().map(|it| it.key.clone()).unwrap_or_default();
        if matches!(command, Command::Undo | Command::Redo | Command::Abandon | Command::Revert) {
            self.let_go();
        }
        match command {
            Command::New(kind) => {
                let start = kind.starts(&self.workspace, &self.studio.content).into_iter().next();
                self.ask_for_id(kind, start.map_or(Start::Plain, |it| it.1));
            }
            Command::Duplicate => {
                if let Some((open, kind)) =
                    self.open.clone().zip(self.entry().and_then(|it| Kind::of(it.role)))
                {
                    self.ask_for_id(kind, Start::Copy(open));
                }
            }
            Command::Open(target) => self.open(target),
            Command::Step(by) => self.step(by),
            Command::Browse => self.browse(),
            Command::Undo => self.change_open(|journal| journal.undo()),
            Command::Redo => self.change_open(|journal| journal.redo()),
            Command::Abandon => self.change_open(|journal| journal.abandon()),
            Command::Save if self.history.is_none() => drop(self.save(&[key])),
            Command::Save => {}
            Command::Revert => self.workspace.revert(&key),
            Command::Delete => self.dialogs.push_back(Dialog::Delete),
            Command::Restore { path, bytes, was_saved } => {
                if let Some(key) = self.workspace.put(&path, bytes) {
                    if was_saved {
                        self.save(std::slice::from_ref(&key));
                    }
                    self.commands.push(Command::Open(Target::new(&key, "")));
                }
            }
            Command::Import => self.order(Order::Pick, context),
            Command::Export => self.export_open(context),
            Command::ExportAll => self.export_all(context),
            Command::GameData => self.dialogs.push_back(Dialog::GameData),
            Command::Play => self.start_play(context),
            Command::Report => self.start_report(),
            Command::History => {
                if let Some(path) = self.entry().map(|it| it.path.clone()) {
                    self.order(Order::Versions { path }, context);
                }
            }
            Command::Help => self.dialogs.push_back(Dialog::Help(0)),
            Command::Screenshot => {
                context.send_viewport_cmd(ViewportCommand::Screenshot(<_>::default()))
            }
            Command::Quit => {
                self.keep_drafts();
                self.errands.may_close = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn ask_for_id(&mut self, kind: Kind, start: Start) {
        self.dialogs.push_back(Dialog::New(Fresh { kind, start, typed: String::new() }));
    }

    pub(super) fn let_go(&mut self) {
        self.draw.easel.let_go();
        self.map.drafter.release();
        self.map.drafter.picked = None;
    }

    pub(super) fn open(&mut self, mut target: Target) {
        self.change_open(|journal| journal.seal());
        self.workspace.open(&target.key);
        let Some(entry) = self.workspace.get(&target.key) else { return };
        if let Some(Document::Text(text)) =
            entry.document().filter(|_| entry.role.is_rules() && target.section.is_empty())
        {
            target.section = text.sections().first().copied().unwrap_or_default().into();
        }
        let is_same_file = self.open.as_ref().is_some_and(|open| open.key == target.key);
        if !is_same_file || self.page != Page::Text {
            self.page = Page::Draw;
        }
        self.let_go();
        self.viewport.fit();
        self.draw.start_afresh();
        self.previews.start_afresh();
        self.list.follow();
        (self.open, self.history, self.level, self.map.drafter.last_touched) =
            (Some(target), None, 0, None);
    }

    /// Only if the game would read each of them. Gives whether it would.
    pub(super) fn save(&mut self, keys: &[String]) -> bool {
        let keys = &story::with_companions(keys, &self.workspace);
        let unsaved =
            keys.iter().filter_map(|key| self.workspace.get(key)).filter(|it| it.is_unsaved());
        let files = Vec::from_iter(unsaved.map(Entry::file));
        let mut sources =
            Sources { files: self.workspace.saved_files(), game_data: self.game_data.clone() };
        files.iter().for_each(|file| sources.lay(file.clone()));
        let Some(refusal) = files.iter().find_map(|file| sources.refusal(&file.path)) else {
            for key in self.workspace.unsaved().iter().filter(|key| keys.contains(key)) {
                self.workspace.save(key);
            }
            return true;
        };
        let remedy = match self.sources().refusal(&refusal.file) {
            Some(_) => "Your work is kept as a draft meanwhile.",
            None => "It needs other work of yours that is unsaved. Save that first.",
        };
        let why = format!("The game would not load {}: {}", refusal.file, in_words(&refusal));
        self.tell("Not saved", vec![why, remedy.into()]);
        false
    }
}
