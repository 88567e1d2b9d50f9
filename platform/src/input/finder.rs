//! Looking through the device folder for nodes that are new.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::facts::Facts;
use super::node::Node;
use super::raw::Source;
use super::roles::{Role, Rules};

pub type Opened = (Facts, Box<dyn Source>);
pub type Opener = Box<dyn Fn(&Path) -> io::Result<Opened> + Send>;

pub enum Finding {
    Used(Opened, Role),
    Unused(Facts, &'static str),
    Shut(io::Error),
}

/// Tells a node from an earlier one of the same name.
type Stamp = (u64, i64, i64);

#[derive(PartialEq)]
enum Seen {
    Used,
    Unused(Stamp),
    /// It is tried at every scan, since udev gives a node its permissions after making it.
    Shut,
}

pub struct Finder {
    pub folder: PathBuf,
    pub rules: Rules,
    open: Opener,
    seen: HashMap<PathBuf, Seen>,
    /// The one in use, and whether it is on the profile's `touch_bus`.
    touchscreen: Option<(PathBuf, bool)>,
    /// From then on no other will do: it would be the top panel's.
    has_met_touch_bus: bool,
}

impl Finder {
    pub fn new(rules: Rules) -> Self {
        Self::in_folder("/dev/input".into(), Box::new(Node::open), rules)
    }

    pub fn in_folder(folder: PathBuf, open: Opener, rules: Rules) -> Self {
        let seen = HashMap::new();
        Self { folder, rules, open, seen, touchscreen: None, has_met_touch_bus: false }
    }

    /// What has changed since the last scan, in the nodes' order.
    pub fn scan(&mut self) -> Vec<(PathBuf, Finding)> {
        let nodes = self.nodes();
        self.seen.retain(|path, seen| *seen == Seen::Used || nodes.iter().any(|it| it.0 == *path));
        let probed = Vec::from_iter(nodes.into_iter().filter_map(|(path, stamp)| {
            self.probe(&path, stamp).map(|finding| (path, stamp, finding))
        }));
        self.has_met_touch_bus |= probed
            .iter()
            .any(|it| matches!(it.2, Finding::Used(_, Role::Touchscreen { is_on_bus: true })));
        Vec::from_iter(probed.into_iter().map(|(path, stamp, finding)| {
            let finding = self.allow_one_touchscreen(&path, finding);
            let seen = match finding {
                Finding::Used(..) => Seen::Used,
                Finding::Unused(..) => Seen::Unused(stamp),
                Finding::Shut(_) => Seen::Shut,
            };
            self.seen.insert(path.clone(), seen);
            (path, finding)
        }))
    }

    /// The device that was opened there has been closed.
    pub fn forget(&mut self, path: &Path) {
        self.seen.remove(path);
        if self.touchscreen.take_if(|(used, _)| used == path).is_some() {
            self.forget_unused();
        }
    }

    pub fn forget_unused(&mut self) {
        self.seen.retain(|_, seen| !matches!(seen, Seen::Unused(_)));
    }

    fn nodes(&self) -> Vec<(PathBuf, Stamp)> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut nodes = Vec::from_iter(entries.filter_map(|entry| {
            let number: u32 = entry.file_name().to_str()?.strip_prefix("event")?.parse().ok()?;
            let file = entry.metadata().ok()?;
            Some((number, entry.path(), (file.ino(), file.ctime(), file.ctime_nsec())))
        }));
        nodes.sort();
        nodes.into_iter().map(|(_, path, stamp)| (path, stamp)).collect()
    }

    fn probe(&self, path: &Path, stamp: Stamp) -> Option<Finding> {
        let seen = self.seen.get(path);
        if seen == Some(&Seen::Used) || seen == Some(&Seen::Unused(stamp)) {
            return None;
        }
        match (self.open)(path) {
            Ok((facts, source)) => Some(match self.rules.role(&facts) {
                Ok(role) => Finding::Used((facts, source), role),
                Err(reason) => Finding::Unused(facts, reason),
            }),
            Err(error) => (seen != Some(&Seen::Shut)).then_some(Finding::Shut(error)),
        }
    }

    fn allow_one_touchscreen(&mut self, path: &Path, finding: Finding) -> Finding {
        let Finding::Used(opened, role @ Role::Touchscreen { is_on_bus }) = finding else {
            return finding;
        };
        if self.has_met_touch_bus && !is_on_bus {
            Finding::Unused(opened.0, "another touchscreen is on touch_bus")
        } else if self.touchscreen.as_ref().is_some_and(|used| used.1 || !is_on_bus) {
            Finding::Unused(opened.0, "another touchscreen is used")
        } else {
            self.touchscreen = Some((path.into(), is_on_bus));
            Finding::Used(opened, role)
        }
    }
}
