//! Says whether the game takes a file, a pack or a folder, and what it makes of it.

mod describe;
pub mod portability;

use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Map, Value};

use super::card::Card;
use super::files::{BASE_PACK, File, Origin};
use super::mods::source::{Folder, LARGEST_TOTAL, MEBIBYTE, Reach, largest_file, unreadable};
use super::mods::{DataFolder, Mods, Pack, disk, is_same_name, layout};
use super::picture::Picture;
use super::{Content, Gauge, Problem, Problems, Role, Taken};

/// The minutes for which a zombie's share of spawns is given, as shares of the night's length.
const MOMENTS: [f32; 3] = [0.0, 0.5, 1.0];

#[derive(Debug, Default, Serialize)]
pub struct Verdict {
    pub path: String,
    pub ok: bool,
    pub kind: Value,
    pub id: Option<String>,
    #[serde(flatten)]
    pub problems: Problems,
    /// All that was understood. It is the same however the files were spelt.
    pub content: Value,
    /// Why the original game would refuse it or pass it over, as far as is known.
    pub needs_this_game: Vec<String>,
    /// For each enemy card, by its id.
    pub spawn_shares: Map<String, Value>,
    /// A single card's or prop's.
    #[serde(skip)]
    pub sheet: Option<Picture>,
}

/// Holds what files are checked beside.
pub struct Checker<'a> {
    installed: Mods,
    /// Those that are being checked too, and that a map may place.
    props: Vec<File>,
    gauge: &'a Gauge,
}

impl<'a> Checker<'a> {
    pub fn new(mut installed: Mods, paths: &[PathBuf], gauge: &'a Gauge) -> Self {
        installed.retain(can_be_named);
        let props = paths.iter().filter(|path| role_of(path) == Some(Role::Prop));
        let read = |path: &PathBuf| {
            Some(File::new(Origin::Loose, &name_of(path), read(path, Some(Role::Prop)).ok()?))
        };
        let has_users = paths.iter().any(|path| role_of(path).is_some_and(names_others));
        Self { installed, props: props.filter(|_| has_users).filter_map(read).collect(), gauge }
    }

    pub fn check(&self, path: &Path) -> Result<Verdict, Problems> {
        let name = name_of(path);
        let home = Some(path.join("data")).filter(|data| DataFolder::is_one(data));
        let data_folder = home.or(DataFolder::is_one(path).then(|| path.into()));
        let verdict = match (data_folder, role_of(path)) {
            (Some(folder), _) => self.data_folder(&folder)?,
            _ if path.is_dir() || layout::is_pack_name(&name) => {
                self.pack(&name, path, pack_id(&name))?
            }
            (_, Some(role)) => match read(path, Some(role)) {
                Ok(bytes) => self.file(path, role, bytes)?,
                Err(why) => refusal(&name, Some(role), why),
            },
            (_, None) => refusal(&name, None, why_unknown(path, &name)),
        };
        let ok = verdict.problems.errors.is_empty();
        Ok(Verdict { path: path.display().to_string(), ok, ..verdict })
    }

    fn data_folder(&self, folder: &Path) -> Result<Verdict, Problems> {
        let content =
            Content::with_mods(&DataFolder::at(folder).read(&[], self.gauge), self.gauge)?;
        let mut verdict = account(&content, &Vec::from_iter(&content.ledger.taken), |_| true);
        (verdict.kind, verdict.id) = ("folder".into(), Some(name_of(folder)));
        Ok(verdict)
    }

    /// It is checked in place of any installed pack with this `id`.
    pub fn pack(&self, name: &str, path: &Path, id: &str) -> Result<Verdict, Problems> {
        let pack = disk::read_pack(name, path, LARGEST_TOTAL);
        let needs = portability::of_pack(&pack, name, path.is_dir());
        let mut beside = self.installed.clone();
        let is_itself =
            |other: &str| [id, pack_id(name)].iter().any(|id| is_same_name(pack_id(other), id));
        let is_base = name.eq_ignore_ascii_case(BASE_PACK);
        beside.retain(|file| !is_base && !file.origin.pack().is_some_and(is_itself));
        let (mut verdict, _) = self.over(beside, pack)?;
        verdict.needs_this_game.splice(0..0, needs);
        let kind = if path.is_dir() { "folder" } else { "pack" };
        Ok(Verdict { kind: kind.into(), id: Some(pack_id(name).into()), ..verdict })
    }

    /// As if it were at `path`, which need not exist.
    pub fn file(&self, path: &Path, role: Role, bytes: Vec<u8>) -> Result<Verdict, Problems> {
        let name = name_of(path);
        let origin = Origin::Pack(name.clone());
        let file = File { role: Some(role), ..File::new(origin.clone(), &name, bytes) };
        let mut beside = Mods::default();
        if names_others(role) || role == Role::Sound {
            beside = self.installed.clone();
            beside.add_on_top(Pack { files: self.props.clone(), ..Pack::empty(Origin::Loose) });
            beside.add_on_top(neighbours(path, role));
            let is_same_file = |other: &File| {
                other.role.is_some_and(Role::is_rules) && other.stem() == file.stem()
            };
            let is_loose = |other: &File| other.origin == Origin::Loose;
            beside.retain(|it| {
                let may_play_it = role == Role::Sound && it.role == Some(Role::Enemy);
                (may_play_it || can_be_named(it))
                    && !(role.is_rules() && is_loose(it) && is_same_file(it))
            });
        }
        let (mut verdict, taken) =
            self.over(beside, Pack { files: vec![file.clone()], ..Pack::empty(origin) })?;
        verdict.problems.iter_mut().for_each(|problem| problem.pack = None);
        // One file needs no list round it.
        let only = |all: &Value| all.as_object()?.values().next().cloned();
        verdict.content = only(&verdict.content).as_ref().and_then(only).unwrap_or_default();
        verdict.sheet = Card::read(&file.bytes, role).ok().map(|card| card.sheet);
        let id = taken.first().map_or_else(|| file.stem(), |taken| taken.id.clone());
        Ok(Verdict { kind: serde_json::json!(role), id: Some(id), ..verdict })
    }

    fn over(&self, mut mods: Mods, pack: Pack) -> Result<(Verdict, Vec<Taken>), Problems> {
        let (origin, files) = (pack.origin.clone(), pack.files.clone());
        mods.add_on_top(pack);
        let content = Content::with_mods(&mods, self.gauge)?;
        let taken = Vec::from_iter(content.ledger.taken.iter().filter(|it| it.origin == origin));
        let mut verdict = account(&content, &taken, |problem| problem.is_in(origin.pack()));
        verdict.needs_this_game = portability::of_files(&files, &verdict.problems.warnings);
        Ok((verdict, taken.into_iter().cloned().collect()))
    }
}

fn account(content: &Content, taken: &[&Taken], is_own: impl Fn(&Problem) -> bool) -> Verdict {
    let own = |all: &[Problem]| Vec::from_iter(all.iter().filter(|it| is_own(it)).cloned());
    let Problems { errors, warnings } = &content.ledger.problems;
    let mut problems = Problems { errors: own(errors), warnings: own(warnings) };
    // The game only measures a sound as it loads, and would find this out as it played.
    for sound in taken.iter().filter(|it| it.role == Role::Sound) {
        let recording = content.sounds.all().iter().find(|it| it.stem == sound.id);
        if let Some(Err(why)) = recording.map(|it| it.recording.decode(|_| {})) {
            problems.errors.push(Problem::with(&sound.origin.source(&sound.path), why));
        }
    }
    let minutes = MOMENTS.map(|share| share * content.tuning.night.length / 60.0);
    let mixes = minutes.map(|minute| (minute, content.enemies.shares(minute)));
    let cards = taken.iter().filter(|it| it.role == Role::Enemy);
    let spawn_shares = cards.filter_map(|card| {
        let kind = content.enemies.id(&card.id)?.index();
        Some((card.id.clone(), describe::shares(mixes.iter().map(|(at, all)| (*at, all[kind])))))
    });
    let (spawn_shares, content) = (spawn_shares.collect(), describe::all(content, taken));
    Verdict { problems, content, spawn_shares, ..Verdict::default() }
}

fn refusal(name: &str, role: Option<Role>, why: String) -> Verdict {
    let errors = vec![Problem::with(&Origin::Loose.source(name), why)];
    let kind = role.map_or("unknown".into(), |role| serde_json::json!(role));
    Verdict { kind, problems: Problems { errors, warnings: Vec::new() }, ..Verdict::default() }
}

fn why_unknown(path: &Path, name: &str) -> String {
    let bytes = match read(path, None) {
        Ok(bytes) => bytes,
        Err(why) => return why,
    };
    let role = Card::read(&bytes, Role::Prop).ok().and_then(|card| card.role());
    let rename = role.map(|it| format!("to be read, its name must end in {}", it.endings()[0]));
    rename.or_else(|| layout::misnamed(name)).unwrap_or_else(|| {
        "the game reads no file of this name. It takes .enemy.png, .player.png, .prop.png, .map.txt, \
         .ogg, .wav, .ttf, .otf, .pak and .zip, the seven data files, and their .patch.txt"
            .into()
    })
}

/// Whether other files may name things in it.
fn can_be_named(file: &File) -> bool {
    !matches!(file.role, Some(Role::Enemy | Role::Player | Role::Map | Role::Font))
}

fn names_others(role: Role) -> bool {
    !matches!(role, Role::Prop | Role::Sprite | Role::Sound | Role::Font)
}

/// The files of the pack that a file seems to lie in.
fn neighbours(path: &Path, role: Role) -> Pack {
    let path = std::path::absolute(path).unwrap_or_default();
    let folder = path.parent().unwrap_or(&path);
    let is_shelved = name_of(folder).eq_ignore_ascii_case(role.folder());
    let top = folder.parent().filter(|_| is_shelved).unwrap_or(folder);
    Pack::read(Origin::Loose, Folder::open(top, Reach::Loose), LARGEST_TOTAL, &Gauge::default())
}

/// By its name and, for a sprite, its folder.
pub fn role_of(path: &Path) -> Option<Role> {
    let name = name_of(path);
    let folder = std::path::absolute(path).ok()?.parent().map(name_of).unwrap_or_default();
    Role::of(&format!("{folder}/{name}")).or_else(|| Role::of_name(&name))
}

pub fn name_of(path: &Path) -> String {
    let whole = path.file_name().is_none().then(|| path.canonicalize().ok()).flatten();
    whole.as_deref().unwrap_or(path).file_name().unwrap_or_default().to_string_lossy().into()
}

/// A pack's name without its ending.
pub fn pack_id(name: &str) -> &str {
    name.rsplit_once('.').filter(|_| layout::is_pack_name(name)).map_or(name, |(id, _)| id)
}

/// Refuses a file that is too large for its role.
pub fn read(path: &Path, role: Option<Role>) -> Result<Vec<u8>, String> {
    let (largest, mut bytes) = (largest_file(role), Vec::new());
    disk::open_file(path)?.take(largest + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    let fits = bytes.len() as u64 <= largest;
    fits.then_some(bytes).ok_or(format!("it is over {} MiB, which is the most", largest / MEBIBYTE))
}
