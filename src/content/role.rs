//! What a file is for, as its name and its folder say.

use serde::Serialize;

/// The seven data files, each after any that it names things from.
pub const DATA_FILES: [&str; 7] =
    ["tuning", "props", "ground", "farm", "effects", "powerups", "enemies"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Enemy,
    Player,
    Prop,
    Map,
    /// In place of one of the game's own.
    Sprite,
    Sound,
    Font,
    Data,
    /// Changes single sections of a data file.
    Patch,
}

impl Role {
    pub const ALL: [Self; 9] = [
        Self::Enemy,
        Self::Player,
        Self::Prop,
        Self::Map,
        Self::Sprite,
        Self::Sound,
        Self::Font,
        Self::Data,
        Self::Patch,
    ];

    /// Its folder, the endings of its names, and what one is called.
    fn row(self) -> (&'static str, &'static [&'static str], &'static str) {
        match self {
            Self::Enemy => ("enemies", &[".enemy.png"], "enemy card"),
            Self::Player => ("players", &[".player.png"], "player card"),
            Self::Prop => ("props", &[".prop.png"], "prop"),
            Self::Map => ("maps", &[".map.txt"], "map"),
            Self::Sprite => ("sprites", &[".prop.png"], "sprite"),
            Self::Sound => ("sounds", &[".ogg", ".wav"], "sound"),
            Self::Font => ("fonts", &[".ttf", ".otf"], "font"),
            Self::Data => ("", &[".txt"], "data file"),
            Self::Patch => ("", &[".patch.txt"], "patch file"),
        }
    }

    pub fn folder(self) -> &'static str {
        self.row().0
    }

    pub fn endings(self) -> &'static [&'static str] {
        self.row().1
    }

    pub fn noun(self) -> &'static str {
        self.row().2
    }

    /// Whether the game cannot do without what it holds, so that a mistake in it costs its pack.
    pub fn is_rules(self) -> bool {
        matches!(self, Self::Data | Self::Patch)
    }

    /// Whether its ending alone says what it is.
    fn is_known_by_name(self) -> bool {
        matches!(self, Self::Enemy | Self::Player | Self::Prop | Self::Map)
    }

    pub fn of_folder(folder: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| !it.is_rules() && it.folder().eq_ignore_ascii_case(folder))
    }

    /// The role that a file of this name would have in its proper folder.
    pub fn of_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.stem(name).is_some())
    }

    /// For a path from the top of a pack. Cards and maps may lie there, or in each other's folders.
    pub fn of(path: &str) -> Option<Self> {
        let by_name = Self::of_name(path)?;
        let Some((folder, _)) = path.rsplit_once('/') else {
            return (by_name.is_known_by_name() || by_name.is_rules()).then_some(by_name);
        };
        let by_folder = Self::of_folder(folder)?;
        match by_folder.stem(path) {
            Some(_) => Some(by_folder),
            None => Some(by_name).filter(|role| role.is_known_by_name()),
        }
    }

    /// A path's last part in lower case and without its ending, if it has this role's.
    pub fn stem(self, path: &str) -> Option<String> {
        let name = path.rsplit('/').next()?.to_lowercase();
        let stem = self.endings().iter().find_map(|ending| name.strip_suffix(ending))?;
        (!self.is_rules() || DATA_FILES.contains(&stem)).then(|| stem.into())
    }

    /// Where the file with this stem belongs.
    pub fn path_of(self, stem: &str) -> String {
        let slash = if self.is_rules() { "" } else { "/" };
        format!("{}{slash}{stem}{}", self.folder(), self.endings()[0])
    }
}
