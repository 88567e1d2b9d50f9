//! Takes in cards, maps, sounds and fonts. A bad file is left out, and costs only itself.

use super::files::{File, Files, Origin};
use super::gauge::Gauge;
use super::problem::{Problem, Problems, Report};
use super::role::Role;

/// One of the player's files that is in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    pub origin: Origin,
    pub path: String,
    pub role: Role,
    /// What the game knows it by.
    pub id: String,
}

impl Taken {
    pub fn of(file: &File, role: Role, id: String) -> Self {
        Self { origin: file.origin.clone(), path: file.path.clone(), role, id }
    }
}

/// What became of the player's files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    pub taken: Vec<Taken>,
    /// Each file or pack that could not be used, with its first mistake.
    pub left_out: Vec<Problem>,
    /// All their mistakes, and what was odd in any file but not enough to refuse it.
    pub problems: Problems,
}

impl Ledger {
    /// Notes the problems of one file or pack, which is left out if any is an error.
    pub fn note(&mut self, problems: Problems) {
        self.left_out.extend(problems.errors.first().cloned());
        self.problems.append(problems);
    }

    pub fn append(&mut self, mut other: Self) {
        self.taken.append(&mut other.taken);
        self.left_out.append(&mut other.left_out);
        self.problems.append(other.problems);
    }

    pub fn count(&self, role: Role) -> usize {
        self.taken.iter().filter(|taken| taken.role == role).count()
    }
}

pub struct Intake<'a> {
    files: &'a Files,
    gauge: &'a Gauge,
    pub ledger: Ledger,
}

fn stacks_in_order(files: &Files, role: Role) -> Vec<Vec<&File>> {
    let mut stacks = Vec::from_iter(files.stacks().filter(|it| it[0].role == Some(role)));
    stacks.sort_by_key(|stack| stack.last().map(|file| file.origin.rank()));
    stacks
}

impl<'a> Intake<'a> {
    pub fn new(files: &'a Files, gauge: &'a Gauge) -> Self {
        Self { files, gauge, ledger: Ledger::default() }
    }

    /// Offers `add` each file with this role: the game's own, then packs', then loose ones, each by
    /// name. If a file is bad, the one that it covers is offered. `add` gives the id of what it took.
    pub fn take(&mut self, role: Role, mut add: impl FnMut(&File, &mut Report) -> Option<String>) {
        for stack in stacks_in_order(self.files, role) {
            for (index, file) in stack.iter().enumerate().rev() {
                let mut problems = Problems::default();
                let mut report = problems.about_source(file.source());
                let id = add(file, &mut report);
                if id.is_some() {
                    warn_of_clashes(file, &stack[..index], &mut report);
                }
                drop(report);
                let is_added = id.is_some();
                self.note(file, role, id, problems);
                if is_added {
                    break;
                }
            }
            self.gauge.tick();
        }
    }

    /// Notes the player's files with a role, which are read only when another names them.
    pub fn list(&mut self, role: Role) {
        let players = self.files.with_role(role).into_iter().filter(|it| it.origin != Origin::Game);
        self.ledger.taken.extend(players.map(|file| Taken::of(file, role, file.stem())));
    }

    /// Offers `add` the files with this role, the last laid first, until it takes one.
    pub fn take_one(&mut self, role: Role, mut add: impl FnMut(&File, &mut Report) -> Option<()>) {
        let mut files = self.files.with_role(role);
        files.retain(|file| file.origin != Origin::Game);
        while let Some(file) = files.pop() {
            let mut problems = Problems::default();
            let mut report = problems.about_source(file.source());
            let id = add(file, &mut report).map(|()| file.stem());
            if id.is_some() {
                warn_of_clashes(file, &std::mem::take(&mut files), &mut report);
            }
            drop(report);
            self.note(file, role, id, problems);
        }
    }

    fn note(&mut self, file: &File, role: Role, id: Option<String>, mut problems: Problems) {
        if file.origin == Origin::Game {
            // A mod may well do without the ground or the weapon that one of these needs.
            let unusable = |problem: Problem| Problem {
                message: format!("the game's own is left out with these mods: {}", problem.message),
                ..problem
            };
            return self
                .ledger
                .problems
                .warnings
                .extend(problems.errors.drain(..).take(1).map(unusable));
        }
        self.ledger.taken.extend(id.map(|id| Taken::of(file, role, id)));
        self.ledger.note(problems);
    }
}

/// About the other mods' files that `file` is used in place of.
pub fn warn_of_clashes(file: &File, covered: &[&File], report: &mut Report) {
    for other in covered.iter().filter(|it| !it.origin.is_base() && it.bytes != file.bytes) {
        report.warn(None, format!("clash: it replaces {}", other.mention()));
    }
}
