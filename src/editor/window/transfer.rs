//! Import and Export.

use bytes::Bytes;
use egui::{ColorImage, Context};

use super::dialogs::Dialog;
use super::status::in_words;
use super::{Command, Editor};
use crate::app::save::encode_png;
use crate::content::files::{BASE_PACK, File, Origin};
use crate::content::picture::Picture;
use crate::content::sounds::check_carried;
use crate::content::{Content, Role, pictures};
use crate::editor::document::Document;
use crate::editor::export::Export;
use crate::editor::import::{self, Arrival};
use crate::editor::store::{Blob, Order};
use crate::editor::studio::Sources;
use crate::editor::workspace::{Entry, Target};

/// What a store keeps the original game's pack under.
pub const GAME_DATA: &str = "game-data";

/// What to say of an export once the host has taken it.
pub struct Parcel {
    folder: String,
    cautions: Vec<String>,
}

impl Editor {
    /// The work as the game loads it, which the previews only come near.
    pub(super) fn load_work(&self) -> Result<Content, String> {
        self.sources().load().map_err(|problems| problems.to_string())
    }

    /// Unless the game would leave out the open file.
    pub(super) fn load_with_open(&self, sources: &Sources) -> Result<Content, String> {
        let content = sources.load().map_err(|problems| problems.to_string())?;
        let open = self.entry().map(|entry| &entry.path);
        match content.ledger.left_out.iter().find(|it| Some(&it.file) == open) {
            Some(why) => Err(format!("The game would not load {}: {}", why.file, in_words(why))),
            None => Ok(content),
        }
    }

    pub(super) fn export_of_open(&self) -> Result<Export, String> {
        let (open, entry) = self.open.as_ref().zip(self.entry()).ok_or("nothing is open")?;
        Export::one(&self.workspace, entry, &open.section, &self.load_work()?)
    }

    pub(super) fn export_open(&mut self, context: &Context) {
        match self.entry().map(|it| it.role) {
            Some(Role::Map) => self.dialogs.push_back(Dialog::Share),
            _ => self.download(self.export_of_open(), context),
        }
    }

    pub(super) fn export_all(&mut self, context: &Context) {
        self.download(
            self.load_work().and_then(|content| Export::all(&self.workspace, &content)),
            context,
        );
    }

    pub(super) fn download(&mut self, export: Result<Export, String>, context: &Context) {
        match export {
            Ok(Export { name, bytes, folder, cautions }) => {
                self.errands.exporting = Some(Parcel { folder, cautions });
                self.order(Order::Download { name, bytes: Blob(bytes) }, context);
            }
            Err(why) => self.tell("Not exported", vec![format!("It cannot be done: {why}.")]),
        }
    }

    pub(super) fn export_screenshot(&mut self, image: &ColorImage, context: &Context) {
        let pixel =
            |x, y| u32::from_be_bytes(image[(x, y)].to_array()).rotate_right(8) | 0xFF00_0000;
        if let Ok(png) = encode_png(&Picture::from_fn(image.width(), image.height(), pixel)) {
            let name = format!("editor-{}.png", super::seed(context));
            self.order(Order::Download { name, bytes: Blob(png.into()) }, context);
        }
    }

    pub(super) fn tell_of_export(&mut self, whereabouts: String) {
        let Some(Parcel { folder, cautions }) = self.errands.exporting.take() else {
            return self.say(format!("Saved {whereabouts}."));
        };
        let next = match self.holdings.as_ref().and_then(|it| it.home.as_ref()) {
            Some(home) => format!(
                "To play it here, put it in {home}/{folder}. On a handheld, {folder} is beside the game."
            ),
            None => format!(
                "To play it on a handheld, put it in {folder}, beside the game. On a desktop, that folder is in ~/.local/share/last-harvest-fb."
            ),
        };
        self.tell("Exported", [vec![whereabouts, next], cautions].concat());
    }

    /// A plain picture or a tune goes with the open file, if that names it or is a story's or a theme's.
    fn place_for(&self, name: &str, bytes: &[u8]) -> Option<String> {
        let entry = self.entry()?;
        let is_named =
            entry.document().and_then(Document::text).is_some_and(|it| it.names_file(name));
        let is_plain = Role::Picture.stem(name).is_some()
            && Role::of_name(name).is_none()
            && pictures::decode(bytes).is_ok();
        let folder = match entry.role {
            Role::Theme if is_plain => entry.path.rsplit_once('/')?.0,
            role if is_plain && (is_named || role.is_of_a_story()) => Role::Picture.folder(),
            Role::Map | Role::Info if Role::Music.stem(name).is_some() => Role::Music.folder(),
            _ => return None,
        };
        Some(format!("{folder}/{name}"))
    }

    pub(super) fn take_files(&mut self, files: Vec<(String, Blob)>, context: &Context) {
        let is_game_data = std::mem::take(&mut self.errands.is_picking_game_data);
        if files.is_empty() {
            return self.say("No file was chosen. You can also drop files on the editor.");
        }
        let (mut arrived, mut lines, is_alone) = (Vec::new(), Vec::new(), files.len() == 1);
        for (name, Blob(bytes)) in files {
            let has_card_open = self.entry().is_some_and(|it| it.role == Role::Enemy);
            if is_game_data || name.eq_ignore_ascii_case(BASE_PACK) {
                lines.extend(self.take_game_data(bytes, context).err());
            } else if is_alone && has_card_open && Role::of_name(&name) == Some(Role::Sound) {
                lines.extend(self.take_death_sound(&name, bytes).err());
            } else if let Some(path) = self.place_for(&name, &bytes) {
                arrived.push(File::new(Origin::Loose, &path, bytes));
            } else {
                for arrival in import::sort(&name, bytes) {
                    match arrival {
                        Arrival::File(file) => arrived.push(file),
                        Arrival::Sheet(sheet, id) => self.offer_to_cut(sheet, id),
                        Arrival::Palette(palette) => {
                            self.say(format!("The palette is now {}.", palette.name));
                            self.preferences.palette = Some(palette);
                        }
                        Arrival::Refusal(why) => lines.push(format!("Left out: {why}")),
                    }
                }
            }
        }
        let title = if arrived.is_empty() { "Not imported" } else { "Imported" };
        lines.extend(self.take_in(arrived));
        if !lines.is_empty() {
            self.tell(title, lines);
        }
    }

    /// One that is new, and that the game would load, is saved. Gives a line for each.
    fn take_in(&mut self, files: Vec<File>) -> Vec<String> {
        let may_open = !self.entry().is_some_and(Entry::is_unsaved);
        let mut arrivals = Vec::new();
        let mut lines = Vec::new();
        for file in files {
            let old = self.workspace.get(&file.key()).filter(|it| it.is_saved() || it.is_unsaved());
            if old.is_some_and(|old| old.is_unsaved() && old.stored() == Some(&file.bytes)) {
                lines.push(format!(
                    "{} was here already, and keeps your unsaved changes.",
                    file.key()
                ));
                continue;
            }
            let (bytes, lost) = import::laid_over(&file, old.and_then(Entry::bytes));
            let replaces = old.is_some();
            lines.extend(lost.map(|lost| format!("The new {} lacks your {lost}.", file.key())));
            arrivals.extend(self.workspace.put(&file.path, bytes).map(|key| (key, replaces)));
        }
        let first = arrivals.first().filter(|_| may_open);
        self.commands.extend(first.map(|it| Command::Open(Target::new(&it.0, ""))));
        self.let_go();
        let left_out = self.load_work().map(|it| it.ledger.left_out).unwrap_or_default();
        let line = |(key, replaces): (String, bool)| {
            let entry = self.workspace.get(&key)?;
            Some(match left_out.iter().find(|it| it.file == entry.path) {
                _ if !entry.is_unsaved() => format!("{key} was here already."),
                Some(why) => format!(
                    "{key} is left unsaved, since the game would not load it: {}",
                    why.message
                ),
                None if replaces => format!(
                    "{key} takes the place of yours once you save it. Undo brings yours back."
                ),
                None => {
                    self.workspace.save(&key);
                    key
                }
            })
        };
        arrivals.into_iter().filter_map(line).chain(lines).collect()
    }

    fn take_death_sound(&mut self, name: &str, bytes: Bytes) -> Result<(), String> {
        check_carried(name, &bytes)
            .map_err(|why| format!("It cannot be a card's death sound: {why}"))?;
        self.change_open(|journal| {
            if let Document::Card(drawing) = journal.now_mut() {
                drawing.sound = Some(bytes);
            }
        });
        self.say(format!("{name} is this zombie's death sound. Press Kill to hear it."));
        Ok(())
    }

    fn take_game_data(&mut self, bytes: Bytes, context: &Context) -> Result<(), String> {
        let content = Sources { files: Vec::new(), game_data: Some(bytes.clone()) }
            .load()
            .map_err(|it| it.to_string())?;
        if !content.ledger.taken.iter().any(|it| it.origin.pack() == Some(BASE_PACK)) {
            let why = content
                .ledger
                .left_out
                .first()
                .map_or("it has nothing that this game can use", |it| &it.message);
            return Err(format!("That cannot be the game's data: {why}"));
        }
        self.set_game_data(Some(bytes), context);
        self.say("The previews and Play now use your game data.");
        Ok(())
    }

    pub(super) fn set_game_data(&mut self, bytes: Option<Bytes>, context: &Context) {
        self.game_data = bytes.clone();
        self.order(Order::Keep { name: GAME_DATA.into(), bytes: bytes.map(Blob) }, context);
    }
}
