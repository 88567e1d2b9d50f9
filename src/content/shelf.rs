//! The folders of cards, props and maps. A bad file in one is left out, and costs only itself.

use super::files::{File, Files, Origin};
use super::problem::{Problem, Problems, Report};

/// A folder, and the ending of the files that belong in it.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub folder: &'static str,
    pub suffix: &'static str,
}

pub const ENEMIES: Shelf = Shelf { folder: "enemies", suffix: ".enemy.png" };
pub const PLAYERS: Shelf = Shelf { folder: "players", suffix: ".player.png" };
pub const PROPS: Shelf = Shelf { folder: "props", suffix: ".prop.png" };
pub const MAPS: Shelf = Shelf { folder: "maps", suffix: ".map.txt" };
pub const ALL: [Shelf; 4] = [ENEMIES, PLAYERS, PROPS, MAPS];

impl Shelf {
    /// The name without its ending, if the path is that of a file directly on this shelf.
    /// Names that start with a dot are litter, such as macOS leaves on a memory card.
    pub fn stem(self, path: &str) -> Option<String> {
        let path = path.to_lowercase();
        let name = path.strip_prefix(self.folder)?.strip_prefix('/')?;
        let stem = name.strip_suffix(self.suffix)?;
        (!name.starts_with('.') && !name.contains('/')).then(|| stem.into())
    }
}

/// Reads shelves, and keeps what was wrong with their files.
pub struct Intake<'a> {
    files: &'a Files,
    pub left_out: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl<'a> Intake<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, left_out: Vec::new(), warnings: Vec::new() }
    }

    /// Offers `add` each file with its stem: the game's own, then packs', then loose ones, each by
    /// name. If a file is bad, the one that it covers is offered. Counts the player's that it took.
    pub fn take(
        &mut self,
        shelf: Shelf,
        mut add: impl FnMut(&str, &File, &mut Report) -> Option<()>,
    ) -> usize {
        let stacks = self.files.stacks();
        let mut stacks: Vec<_> =
            stacks.filter_map(|(path, stack)| Some((shelf.stem(path)?, stack))).collect();
        stacks.sort_by_key(|(_, stack)| stack.last().map(|file| file.origin.rank()));
        let mut count = 0;
        for (stem, stack) in stacks {
            let taken = stack.iter().rev().find(|file| {
                let mut problems = Problems::default();
                let is_added = add(&stem, file, &mut problems.about(&file.label())).is_some();
                if is_added {
                    self.warnings.append(&mut problems.warnings);
                }
                self.left_out.extend(problems.first_error());
                is_added
            });
            count += usize::from(taken.is_some_and(|file| file.origin != Origin::Game));
        }
        count
    }
}
