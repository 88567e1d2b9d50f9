//! The player's sounds: `sounds/<cue>.ogg` or `.wav`, and those that enemy cards carry.

mod recording;

use std::collections::BTreeSet;

use bytes::Bytes;

pub use self::recording::Recording;
use super::Content;
use super::card::LARGEST_SOUND;
use super::files::{File, Files};
use super::pictures::plain_path;
use super::problem::{Problem, Report, unknown};
use super::role::Role;

pub const MUSIC: &str = "music";
pub const AMBIENCE: &str = "ambience";
/// How the cue of a file in `music` starts.
const TUNE: &str = "music/";
/// The cues that the game synthesises, which a file of the same name replaces.
pub const STOCK: &str = "shot blast rifle holster bolt zap drone slash thrust scythe tacks stake \
    bark peck beam burner pour bottle flare throw thud crit boom ignite kill-skinny kill-kid \
    kill-big kill-linebacker kill-bloater kill-gravedigger charge dig spit splat rise groan caw \
    harvester step chew crumble hurt heal heartbeat pickup miss grenade-ready turn levelup pick \
    pick-rare chest found reroll banish refuse shutter menu-move menu-accept menu-back start bell \
    horde dawn gameover";

/// In seconds: of one file, and of all together. They bound what the mixer keeps in memory.
const LONGEST_CUE: [f32; 2] = [30.0, 600.0];
const LONGEST_LOOP: [f32; 2] = [600.0, 900.0];
const MOST_VARIANTS: usize = 16;
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    /// Its file's name, without the ending.
    pub stem: String,
    pub cue: String,
    pub recording: Recording,
}

/// What a map may ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Music {
    Day,
    Evening,
    Night,
    Chase,
    Home,
    Lament,
    Silence,
    /// By its place among [`Sounds::tunes`].
    Tune(usize),
}

pub const STOCK_MUSIC: [(&str, Music); 7] = [
    ("day", Music::Day),
    ("evening", Music::Evening),
    ("night", Music::Night),
    ("chase", Music::Chase),
    ("home", Music::Home),
    ("lament", Music::Lament),
    ("silence", Music::Silence),
];

/// In the order of their cues.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sounds(Vec<Sound>);

/// A stem that ends in a dash and a number is a variant of the cue before that.
fn cue_of(stem: &str) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    stem.rsplit_once('-').filter(|(_, end)| is_number(end)).map_or(stem, |(cue, _)| cue)
}

pub fn is_loop(cue: &str) -> bool {
    [MUSIC, AMBIENCE].contains(&cue) || cue.starts_with(TUNE)
}

/// Says why a card cannot carry the file of this name, if it cannot.
pub fn check_carried(name: &str, bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > LARGEST_SOUND {
        return Err(format!("{name} is over 512 KiB; put it in a pack's sounds folder"));
    }
    let recording = Recording::open(Bytes::copy_from_slice(bytes), LONGEST_CUE[0]);
    recording.map(drop).map_err(|why| format!("{name}: {why}"))
}

impl Sounds {
    pub fn all(&self) -> &[Sound] {
        &self.0
    }

    pub fn variants(&self, cue: &str) -> &[Sound] {
        let first = self.0.partition_point(|sound| *sound.cue < *cue);
        &self.0[first..][..self.0[first..].partition_point(|sound| sound.cue == cue)]
    }

    pub(super) fn add_file(&mut self, file: &File, report: &mut Report) -> Option<String> {
        let stem = file.stem();
        report.check(None, self.add(&stem, cue_of(&stem), file.bytes.clone()))?;
        Some(stem)
    }

    pub(super) fn add_tune(&mut self, file: &File, report: &mut Report) -> Option<String> {
        let stem = file.stem();
        report.check(None, self.add(&stem, &format!("{TUNE}{stem}"), file.bytes.clone()))?;
        Some(stem)
    }

    pub fn of_file(&self, role: Role, stem: &str) -> Option<&Sound> {
        self.0
            .iter()
            .find(|it| it.stem == stem && it.cue.starts_with(TUNE) == (role == Role::Music))
    }

    /// The files in `music`.
    pub fn tunes(&self) -> impl Iterator<Item = &Sound> + Clone {
        self.0.iter().filter(|sound| sound.cue.starts_with(TUNE))
    }

    /// A file in `music`, by its name or its path, or else one of the game's own.
    pub fn music(&self, written: &str) -> Result<Music, String> {
        let path = plain_path(written);
        let name = Role::Music.stem(&path).unwrap_or(path);
        let tunes =
            self.tunes().enumerate().map(|(index, it)| (it.stem.as_str(), Music::Tune(index)));
        let all = tunes.chain(STOCK_MUSIC);
        let found = all.clone().find(|(known, _)| *known == name).map(|(_, music)| music);
        found.ok_or_else(|| {
            format!("{} (the usual plays)", unknown("music", &name, all.map(|it| it.0)))
        })
    }

    /// A card's own death sound, which any file for the same cue beats.
    pub(super) fn add_carried(&mut self, cue: &str, bytes: Vec<u8>) -> Result<(), String> {
        if self.variants(cue).is_empty() { self.add(cue, cue, bytes.into()) } else { Ok(()) }
    }

    fn add(&mut self, stem: &str, cue: &str, bytes: Bytes) -> Result<(), String> {
        let (kind, [longest, in_all]) = match is_loop(cue) {
            true => ("music and ambience", LONGEST_LOOP),
            false => ("sounds", LONGEST_CUE),
        };
        if self.variants(cue).len() == MOST_VARIANTS {
            return Err(format!("`{cue}` already has {MOST_VARIANTS} variants, which is the most"));
        }
        let recording = Recording::open(bytes, longest)?;
        let alike = self.0.iter().filter(|sound| is_loop(&sound.cue) == is_loop(cue));
        let so_far: f32 = alike.map(|sound| sound.recording.seconds()).sum();
        if so_far + recording.seconds() > in_all {
            return Err(format!("all the {kind} together come to over {in_all} s; shorten some"));
        }
        let index = self.0.partition_point(|sound| *sound.cue <= *cue);
        self.0.insert(index, Sound { stem: stem.into(), cue: cue.into(), recording });
        Ok(())
    }
}

impl Content {
    /// So that a misnamed file is not silent in both senses.
    pub(super) fn warn_of_unplayed_sounds(&mut self) {
        let weapons = self.powerups.iter().filter_map(|it| Some(&it.weapon()?.sound));
        let named = weapons.chain(self.enemies.iter().map(|kind| &kind.sound)).map(String::as_str);
        let played = BTreeSet::from_iter(named.chain(STOCK.split_whitespace()));
        let is_unplayed = |cue: &str| !is_loop(cue) && !played.contains(cue);
        let files = self.ledger.taken.iter().filter(|it| it.role == Role::Sound);
        for file in files.filter(|it| is_unplayed(cue_of(&it.id))).take(MOST_WARNINGS) {
            let known = played.iter().copied().chain([MUSIC, AMBIENCE]);
            let mistake = unknown("sound", cue_of(&file.id), known);
            let message = format!("{mistake} (it plays only if a zombie or weapon names it)");
            let warning = Problem::with(&file.origin.source(&file.path), message);
            self.ledger.problems.warnings.push(warning);
        }
    }
}

/// The names that a `sound` line may give.
pub struct Cues(BTreeSet<String>);

impl Cues {
    pub(super) fn of(files: &Files) -> Self {
        let own = files.with_role(Role::Sound).into_iter().map(|file| cue_of(&file.stem()).into());
        Self(own.chain(STOCK.split_whitespace().map(String::from)).collect())
    }

    /// Reads a `sound` line. A name that has no sound is kept, since its pack may only be missing.
    pub(super) fn read(&self, text: &str, warnings: &mut Vec<String>) -> Result<String, String> {
        let cue = super::value::text(text)?.to_lowercase();
        if cue.is_empty() {
            return Err("a cue's name is missing".into());
        }
        if !self.0.contains(&cue) {
            let mistake = unknown("sound", &cue, self.0.iter().map(String::as_str));
            warnings.push(format!("{mistake} (the usual one plays until there is a file for it)"));
        }
        Ok(cue)
    }
}
