//! Says whether the game takes a file, a pack or a folder, and what it makes of it.

mod chapters;
mod describe;
mod paths;
pub mod portability;

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Map, Value};

pub use self::paths::{name_of, pack_id, read, role_of};
use self::paths::{neighbours, why_unknown};
use super::card::Card;
use super::files::{BASE_PACK, File, Origin};
use super::mods::source::{Folder, LARGEST_TOTAL, Reach};
use super::mods::{DataFolder, Mods, Pack, disk, is_same_name, layout};
use super::picture::Picture;
use super::theme::is_theme;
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

impl Verdict {
    fn about(self, path: &Path) -> Self {
        Self { path: path.display().to_string(), ok: self.problems.errors.is_empty(), ..self }
    }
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
        let whole = std::path::absolute(path).unwrap_or_default();
        // A card is whole in itself, but a level names much else in its chapter.
        let is_text = path.is_file() && name.to_lowercase().ends_with(".txt");
        if let Some((folder, within)) = chapters::around(&whole).filter(|_| is_text) {
            let id = name_of(folder);
            return Ok(chapters::share_of(self.pack(&id, folder, &id)?, &within).about(path));
        }
        let verdict = match (data_folder, role_of(path)) {
            (Some(folder), _) => self.data_folder(&folder)?,
            _ if path.is_dir() || layout::is_pack_name(&name) => {
                self.pack(&name, path, pack_id(&name))?
            }
            (_, Some(role)) => match read(path, Some(role)) {
                Ok(bytes) => self.file(path, role, bytes)?,
                Err(why) => refusal(&name, Some(role), why),
            },
            (_, None) if is_text && read(path, None).is_ok_and(|it| is_theme(&it)) => {
                self.theme(&whole)?
            }
            (_, None) => refusal(&name, None, why_unknown(path, &name)),
        };
        Ok(verdict.about(path))
    }

    /// With the pictures beside it.
    fn theme(&self, path: &Path) -> Result<Verdict, Problems> {
        let folder = path.parent().unwrap_or(path);
        let mut pack = Pack::read_theme(&name_of(folder), Folder::open(folder, Reach::Pack));
        let own = format!("themes/{}/{}", name_of(folder), name_of(path));
        pack.files.retain(|file| file.path == own || !file.key().ends_with(".txt"));
        pack.ledger.problems.warnings.clear();
        let (mut verdict, taken) = self.over(Mods::default(), pack)?;
        verdict.problems.iter_mut().for_each(|problem| problem.pack = None);
        let id = taken.into_iter().next().map(|theme| theme.id);
        let content =
            id.as_ref().map(|id| verdict.content["themes"][id].clone()).unwrap_or_default();
        Ok(Verdict { kind: "theme".into(), id, content, ..verdict })
    }

    fn data_folder(&self, folder: &Path) -> Result<Verdict, Problems> {
        let mods = DataFolder::at(folder).read(&[], self.gauge);
        let content = Content::with_mods(&mods, self.gauge)?;
        let mut verdict =
            account(&mods, &content, &Vec::from_iter(&content.ledger.taken), &|_| true)?;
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
        chapters::forget_copies(&mut beside, &pack);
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
                // Doors and schedules name the maps beside them.
                let is_in_story = matches!(role, Role::Map | Role::Person)
                    && matches!(it.role, Some(Role::Map | Role::Player))
                    && it.key() != file.key();
                (may_play_it || is_in_story || can_be_named(it))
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
        let mut verdict =
            account(&mods, &content, &taken, &|problem| problem.is_in(origin.pack()))?;
        verdict.needs_this_game = portability::of_files(&files, &verdict.problems.warnings);
        Ok((verdict, taken.into_iter().cloned().collect()))
    }
}

/// The game only measures a sound as it loads, and would find these out as it played.
fn undecodable(content: &Content, taken: &[&Taken]) -> Vec<Problem> {
    let fault = |Taken { role, id, origin, path }: &Taken| {
        let why = match role {
            Role::Sound | Role::Music => {
                content.sounds.of_file(*role, id)?.recording.decode(|_| {}).err()?
            }
            Role::Picture => content.pictures.decoded(id).err()?,
            _ => return None,
        };
        Some(Problem::with(&origin.source(path), why))
    };
    taken.iter().copied().filter_map(fault).collect()
}

fn account(
    mods: &Mods,
    content: &Content,
    taken: &[&Taken],
    is_own: &dyn Fn(&Problem) -> bool,
) -> Result<Verdict, Problems> {
    let own = |all: &[Problem]| Vec::from_iter(all.iter().filter(|it| is_own(it)).cloned());
    let Problems { errors, warnings } = &content.ledger.problems;
    let mut problems = Problems { errors: own(errors), warnings: own(warnings) };
    problems.errors.append(&mut undecodable(content, taken));
    let minutes = MOMENTS.map(|share| share * content.tuning.night.length / 60.0);
    let mixes = minutes.map(|minute| (minute, content.enemies.shares(minute)));
    let cards = taken.iter().filter(|it| it.role == Role::Enemy);
    let spawn_shares = cards.filter_map(|card| {
        let kind = content.enemies.id(&card.id)?.index();
        Some((card.id.clone(), describe::shares(mixes.iter().map(|(at, all)| (*at, all[kind])))))
    });
    let (spawn_shares, described) = (spawn_shares.collect(), describe::all(content, taken));
    let mut verdict = Verdict { problems, content: described, spawn_shares, ..Verdict::default() };
    chapters::add_to(&mut verdict, mods, content, taken)?;
    Ok(verdict)
}

fn refusal(name: &str, role: Option<Role>, why: String) -> Verdict {
    let errors = vec![Problem::with(&Origin::Loose.source(name), why)];
    let kind = role.map_or("unknown".into(), |role| serde_json::json!(role));
    Verdict { kind, problems: Problems { errors, warnings: Vec::new() }, ..Verdict::default() }
}

/// Whether other files may name things in it.
fn can_be_named(file: &File) -> bool {
    !matches!(file.role, Some(Role::Enemy | Role::Player | Role::Map | Role::Font | Role::Theme))
}

fn names_others(role: Role) -> bool {
    !matches!(role, Role::Prop | Role::Sprite | Role::Sound | Role::Music | Role::Font)
}
