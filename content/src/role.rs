//! What a file is for, as its name and its folder say.

use serde::Serialize;

/// The seven data files, each after any that it names things from.
pub const DATA_FILES: [&str; 7] =
    ["tuning", "props", "ground", "farm", "effects", "powerups", "enemies"];
pub const INFO: &str = "info.txt";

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
    Person,
    /// All that is said, in one language.
    Text,
    Lighting,
    /// A plain PNG.
    Picture,
    Music,
    /// What makes a folder a chapter.
    Info,
    /// Any file of a chapter that is not being played.
    Chapter,
    /// Any file of a theme.
    Theme,
}

impl Role {
    pub const ALL: [Self; 17] = [
        Self::Enemy,
        Self::Player,
        Self::Prop,
        Self::Map,
        Self::Sprite,
        Self::Sound,
        Self::Font,
        Self::Data,
        Self::Patch,
        Self::Person,
        Self::Text,
        Self::Lighting,
        Self::Picture,
        Self::Music,
        Self::Info,
        Self::Chapter,
        Self::Theme,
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
            Self::Person => ("people", &[".person.txt"], "survivor"),
            Self::Text => ("text", &[".txt"], "text file"),
            Self::Lighting => ("lighting", &[".txt"], "lighting table"),
            Self::Picture => ("pictures", &[".png"], "picture"),
            Self::Music => ("music", &[".ogg", ".wav"], "tune"),
            Self::Info => ("", &[".txt"], "chapter's info"),
            Self::Chapter => {
                ("chapters", &[".txt", ".png", ".ogg", ".wav", ".ttf", ".otf"], "chapter")
            }
            Self::Theme => ("themes", &[".txt", ".png"], "theme"),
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

    /// Whether its folder holds folders and zips, whose files go by their whole paths.
    pub fn is_bundle(self) -> bool {
        matches!(self, Self::Chapter | Self::Theme)
    }

    /// Whether its names are so plain that, outside its place, they say nothing.
    pub fn is_known_by_place(self) -> bool {
        self > Self::Person
    }

    /// Or of a theme. The original game has none of these.
    pub fn is_of_a_story(self) -> bool {
        self >= Self::Person
    }

    /// Whether its ending alone says what it is.
    fn is_known_by_name(self) -> bool {
        matches!(self, Self::Enemy | Self::Player | Self::Prop | Self::Map | Self::Person)
    }

    pub fn of_folder(folder: &str) -> Option<Self> {
        let is_its = |role: &Self| !folder.is_empty() && role.folder().eq_ignore_ascii_case(folder);
        Self::ALL.into_iter().find(is_its)
    }

    /// The role that a file of this name would have in its proper folder.
    pub fn of_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|role| !role.is_known_by_place() && role.stem(name).is_some())
    }

    /// For a path from the top of a pack. Cards and maps may lie there, or in each other's folders.
    pub fn of(path: &str) -> Option<Self> {
        let by_name = Self::of_name(path);
        let Some((folder, rest)) = path.split_once('/') else {
            let info = path.eq_ignore_ascii_case(INFO).then_some(Self::Info);
            return by_name.filter(|role| role.is_known_by_name() || role.is_rules()).or(info);
        };
        let by_folder =
            Self::of_folder(folder).filter(|it| it.is_bundle() || !rest.contains('/'))?;
        let by_name = by_name.filter(|role| role.is_known_by_name());
        let fits = |role: &Self| role.stem(path).is_some();
        match by_folder {
            Self::Picture | Self::Text | Self::Lighting => by_name.or(Some(by_folder).filter(fits)),
            // A painted map's picture may lie beside it.
            Self::Map => by_name.or(Some(Self::Picture).filter(fits)),
            _ => Some(by_folder).filter(fits).or(by_name),
        }
    }

    /// A path's last part in lower case and without its ending, if it has this role's.
    pub fn stem(self, path: &str) -> Option<String> {
        let path = path.to_lowercase();
        let name = path.rsplit('/').next()?;
        let stem = self.endings().iter().find_map(|ending| name.strip_suffix(ending))?;
        match self {
            Self::Chapter | Self::Theme => Some(path.split_once('/')?.1.into()),
            Self::Data | Self::Patch => DATA_FILES.contains(&stem).then(|| stem.into()),
            Self::Info => (name == INFO).then(|| stem.into()),
            _ => Some(stem.into()),
        }
    }

    /// Where the file with this stem belongs.
    pub fn path_of(self, stem: &str) -> String {
        let slash = if self.folder().is_empty() { "" } else { "/" };
        let ending = if self.is_bundle() { "" } else { self.endings()[0] };
        format!("{}{slash}{stem}{ending}", self.folder())
    }
}
