//! Work on its way out: as a file, a pack or a link.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use bytes::Bytes;

use super::document::Document;
use super::import::id_in;
use super::plan::Plan;
use super::spawning::Shares;
use super::text::Text;
use super::workspace::{Entry, Workspace};
use crate::content::card::Card;
use crate::content::check::portability;
use crate::content::files::{File, Origin};
use crate::content::mods::write;
use crate::content::{Content, Files, Problem, Problems, Role};

const WHOLE_PACK: &str = "my-cards";
/// What follows the site's address, with the format's number.
const LINK: &str = "#map=1.";

pub struct Export {
    pub name: String,
    pub bytes: Bytes,
    /// Where it goes in the game's home.
    pub folder: String,
    /// What the game would leave out, and what the original game would refuse.
    pub cautions: Vec<String>,
}

impl Export {
    /// A map or a data file goes in a pack, with what it needs.
    pub fn one(
        workspace: &Workspace,
        entry: &Entry,
        section: &str,
        content: &Content,
    ) -> Result<Self, String> {
        if entry.role == Role::Theme {
            return Self::theme(workspace, entry, content);
        } else if entry.role.is_of_a_story() {
            // A story's files are of no use apart.
            return Self::all(workspace, content);
        }
        let patch = patch_of(entry, section);
        let id = if patch.is_some() { id_in(section) } else { entry.stem.clone() };
        let file = patch.unwrap_or_else(|| entry.file());
        if matches!(entry.role, Role::Map | Role::Data | Role::Patch) {
            let needed = needed_by(entry, &file, workspace, content);
            return Self::pack(&id, [vec![file], needed].concat(), content);
        }
        let (name, folder) =
            (entry.file_name().to_lowercase(), format!("data/{}", entry.role.folder()));
        Ok(Self { name, bytes: file.bytes.clone(), folder, cautions: cautions(&[file], content) })
    }

    pub fn all(workspace: &Workspace, content: &Content) -> Result<Self, String> {
        let mut files = workspace.files();
        if files.is_empty() {
            return Err("there is nothing of yours to export yet".into());
        }
        // Earlier versions of the original game do not look in a card for its sound.
        let sounds = Vec::from_iter(files.iter().filter_map(carried_sound));
        files.extend(sounds.into_iter().filter(|sound| workspace.get(&sound.key()).is_none()));
        let Some(info) = &content.story.info else { return Self::pack(WHOLE_PACK, files, content) };
        let id = id_in(&info.name);
        Ok(Self {
            name: format!("{id}.zip"),
            folder: "data/chapters".into(),
            ..Self::pack(&id, files, content)?
        })
    }

    /// With all else in its folder.
    fn theme(workspace: &Workspace, entry: &Entry, content: &Content) -> Result<Self, String> {
        let folder = entry.stem.split_once('/').map(|(folder, _)| folder);
        let is_its = |it: &&Entry| {
            it.role == Role::Theme && it.stem.split_once('/').map(|it| it.0) == folder
        };
        let files = workspace.entries().map(|(_, it)| it).filter(is_its).map(Entry::file).collect();
        Self::pack(&id_in(folder.unwrap_or(&entry.stem)), files, content)
    }

    fn pack(id: &str, files: Vec<File>, content: &Content) -> Result<Self, String> {
        let entries = files.iter().map(|file| (file.path.clone(), file.bytes.to_vec())).collect();
        let bytes = write::archive(id, entries).map_err(|error| error.to_string())?.into();
        let cautions = cautions(&files, content);
        Ok(Self { name: format!("{id}.pak"), bytes, folder: "data/mods".into(), cautions })
    }

    /// The whole pack is in the link, after its `#`, so no server ever sees it.
    pub fn link(&self, site: &str, map: &str) -> String {
        let site = site.trim().split('#').next().unwrap_or_default();
        format!("{site}{LINK}{map}.{}", BASE64_URL_SAFE_NO_PAD.encode(&self.bytes))
    }
}

fn cautions(files: &[File], content: &Content) -> Vec<String> {
    let is_here = |problem: &&Problem| files.iter().any(|file| file.path == problem.file);
    let (ledger, shares) = (&content.ledger, Shares::of(content));
    let left_out =
        ledger.left_out.iter().filter(is_here).map(|it| format!("The game will leave out {it}"));
    let warnings = ledger
        .problems
        .warnings
        .iter()
        .filter(is_here)
        .map(|it| format!("The game will warn of {it}"));
    let has_card = |id: &str| files.iter().any(|file| file.key() == Role::Enemy.path_of(id));
    let cards = content.enemies.entries().filter(|(_, it)| has_card(&it.id));
    let absences =
        cards.filter_map(|(kind, it)| Some(format!("{} {}.", it.name, shares.absence(kind)?)));
    // The original game reads nothing of a chapter, which need not be said of each file.
    let is_chapter = files.iter().any(|file| file.role == Some(Role::Info));
    let needs = portability::of_files(files, &ledger.problems.warnings).into_iter();
    let needs = needs.filter(|_| !is_chapter);
    let needs =
        needs.map(|need| format!("This game reads it, but the original game cannot read {need}"));
    left_out.chain(warnings).chain(absences).chain(needs).collect()
}

/// A section that the game lacks, as a patch, which can be installed beside other people's.
fn patch_of(entry: &Entry, section: &str) -> Option<File> {
    let own = Text::decode(Files::base().get(&Role::Data.path_of(&entry.stem))?);
    let text = Text::decode(entry.bytes().filter(|_| entry.role == Role::Data)?);
    let rows = text.span(section).filter(|_| own.span(section).is_none())?;
    let mut patch = Text::default();
    patch.take_section(&text, section);
    (!rows.is_empty()).then(|| File::new(Origin::Loose, &Role::Patch.path_of(&entry.stem), patch.0))
}

fn carried_sound(file: &File) -> Option<File> {
    let card = Card::read(&file.bytes, file.role.filter(|&role| role == Role::Enemy)?).ok()?;
    let id = card.heading(Role::Enemy, &mut Problems::default().about(""))?.id;
    let sound = card.sound?;
    let ending = if sound.starts_with(b"OggS") { "ogg" } else { "wav" };
    Some(File::new(Origin::Loose, &format!("sounds/kill-{id}.{ending}"), sound))
}

/// Your props and sprites that a text names, and your kinds of ground if it is a map that has any.
fn needed_by(entry: &Entry, file: &File, workspace: &Workspace, content: &Content) -> Vec<File> {
    let text = Text::decode(&file.bytes);
    let mut files =
        Vec::from_iter(workspace.files().into_iter().filter(|it| it.path != entry.path));
    let is_of =
        |file: &File, stem: &str| file.role.is_some_and(Role::is_rules) && file.stem() == stem;
    let companion = match entry.role {
        Role::Map if Plan::read(&text, content).is_some_and(|plan| has_own_ground(&plan)) => {
            "ground"
        }
        _ if entry.stem == "powerups" && entry.role != Role::Map => "effects",
        _ => "",
    };
    let companions = Vec::from_iter(files.extract_if(.., |file| is_of(file, companion)));
    let texts = Vec::from_iter(
        [text].into_iter().chain(companions.iter().map(|it| Text::decode(&it.bytes))),
    );
    files.retain(|file| {
        name_of(file)
            .is_some_and(|name| texts.iter().any(|it| it.names(&name) || it.names_file(&file.path)))
    });
    files.extend(companions);
    files
}

/// What another file calls it.
fn name_of(file: &File) -> Option<String> {
    match file.role? {
        Role::Sprite | Role::Sound | Role::Picture | Role::Music | Role::Lighting => {
            Some(file.stem())
        }
        Role::Prop => {
            Some(format!("prop_{}", Document::read(Role::Prop, &file.bytes).drawing()?.id()))
        }
        _ => None,
    }
}

fn has_own_ground(plan: &Plan) -> bool {
    let own = Text::decode(Files::base().get("ground.txt").unwrap_or_default());
    let codes = own.sections().concat();
    plan.codes().any(|code| !codes.contains(char::from(code)))
}
