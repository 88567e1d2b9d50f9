//! What the host has to say.

use egui::{Context, Event};

use super::dialogs::Dialog;
use super::transfer::GAME_DATA;
use super::{Command, Editor};
use crate::editor::palette::Palette;
use crate::editor::preferences;
use crate::editor::store::{Holdings, Order, Reply};
use crate::editor::workspace::{Target, key_of};

impl Editor {
    pub(super) fn hear_host(&mut self, context: &Context) {
        for event in context.input(|it| it.events.clone()) {
            match event {
                // Another program may have changed the files meanwhile.
                Event::WindowFocused(true) if self.holdings.is_some() => {
                    self.order(Order::Load, context)
                }
                Event::Screenshot { image, .. } => self.export_screenshot(&image, context),
                _ => {}
            }
        }
        while let Some(reply) = self.host.reply() {
            self.hear(reply, context);
            self.list.forget();
        }
    }

    /// A host that has files dropped on it can say so here.
    pub fn hear(&mut self, reply: Reply, context: &Context) {
        match reply {
            Reply::Loaded(holdings) => self.take_holdings(holdings, context),
            Reply::Saved { path } => {
                self.workspace.confirm(&path);
                match self.errands.deleting.take_if(|it| it.0 == path) {
                    Some((_, bytes)) => self.say_with_undo(
                        format!("Deleted {path}."),
                        Command::Restore { path, bytes, was_saved: true },
                    ),
                    None => self.say(format!("Saved {path}.")),
                }
            }
            Reply::Changed { path, theirs } => {
                let (key, theirs) = (key_of(&path).unwrap_or_default(), theirs.map(|it| it.0));
                if self.give_up(&path) {
                    self.dialogs.push_back(Dialog::Conflict { key, theirs });
                } else {
                    self.order(Order::Load, context);
                    self.tell(
                        "Not deleted",
                        vec![format!(
                            "{path} has been changed outside the editor. Look at it first."
                        )],
                    );
                }
            }
            Reply::NotSaved { path, why } => match self.give_up(&path) {
                true => self
                    .dialogs
                    .push_back(Dialog::Failure(format!("{path} could not be saved: {why}"))),
                false => self.tell("Not deleted", vec![format!("{path}: {why}")]),
            },
            Reply::Kept => self.errands.unkept = None,
            Reply::NotKept { why } => {
                // After the first time, the status line says so.
                if self.errands.unkept.replace(why.clone()).is_none()
                    && !std::mem::replace(&mut self.errands.has_warned, true)
                {
                    self.dialogs
                        .push_back(Dialog::Failure(format!("A draft could not be kept: {why}")));
                }
            }
            Reply::Versions { versions } => self.start_history(versions, context),
            Reply::Recalled { commit, bytes } => self.take_version(&commit, bytes.0),
            Reply::Downloaded { whereabouts } => self.tell_of_export(whereabouts),
            Reply::Picked { files } => self.take_files(files, context),
            Reply::Failed { why } => {
                self.errands.exporting = None;
                self.tell("That did not work", vec![why]);
            }
        }
    }

    fn give_up(&mut self, path: &str) -> bool {
        (self.errands.after_saving, self.errands.deleting) = (None, None);
        self.workspace.give_up(path)
    }

    fn take_holdings(&mut self, mut holdings: Holdings, context: &Context) {
        let (files, kept) =
            (std::mem::take(&mut holdings.files), std::mem::take(&mut holdings.kept));
        let before = self.entry().and_then(|it| it.bytes().cloned());
        self.workspace.load(&files);
        if self.entry().and_then(|it| it.bytes().cloned()) != before {
            self.let_go();
            self.say(match self.entry().is_some_and(|it| it.is_unsaved()) {
                true => "Another program has changed its pixels and dropped its text. Save puts the text back.",
                false => "It was changed outside the editor, and now shows that change.",
            });
        }
        let palette = files
            .get("palette.txt")
            .and_then(|it| Palette::read(&self.game_palette.name, &it.0).ok());
        self.game_palette = palette.unwrap_or_else(Palette::of_the_game);
        if self.holdings.is_none() {
            let stored =
                kept.get(preferences::NAME).and_then(|it| serde_json::from_slice(&it.0).ok());
            self.preferences = stored.unwrap_or_default();
            self.kept_preferences = self.preferences.clone();
            self.game_data = kept.get(GAME_DATA).map(|it| it.0.clone());
            let failures = [self.workspace.recover(&kept), holdings.skipped.clone()].concat();
            if !failures.is_empty() {
                self.tell("Some files were left as they are", failures);
            }
            let drafts = self.workspace.unsaved();
            let last = self
                .preferences
                .open
                .clone()
                .filter(|open| self.workspace.get(&open.key).is_some());
            last.or(drafts.first().map(|key| Target::new(key, "")))
                .into_iter()
                .for_each(|it| self.open(it));
            if !drafts.is_empty() {
                self.say(format!("Your unsaved work is back: {}.", drafts.join(", ")));
            }
        }
        self.holdings = Some(holdings);
        self.follow_work(context);
    }
}
