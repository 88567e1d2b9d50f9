//! What would be used, for those who ask before the game starts. Nothing is changed.

use std::fs;

use super::facts::Facts;
use super::finder::{Finder, Finding};
use super::node::sysfs_folder;
use super::roles::{Role, Rules, Scope};
use crate::Profile;

/// A line for each node: its name, its ids, and what it is used as or why it is not.
pub fn survey(profile: &Profile) -> Vec<String> {
    survey_with(Finder::new(Rules::new(profile, Scope::Everything)), profile)
}

pub fn has_touchscreen(profile: &Profile) -> bool {
    let findings = Finder::new(Rules::new(profile, Scope::Everything)).scan();
    findings.iter().any(|(_, it)| matches!(it, Finding::Used(_, Role::Touchscreen { .. })))
}

pub(super) fn survey_with(mut finder: Finder, profile: &Profile) -> Vec<String> {
    let mut lines = Vec::from_iter(finder.scan().into_iter().map(|(path, finding)| {
        let verdict = match finding {
            Finding::Used((facts, _), role) => format!("{}: {role}", identity(&facts)),
            Finding::Unused(facts, why) => format!("{}: unused ({why})", identity(&facts)),
            Finding::Shut(error) => {
                let name = fs::read_to_string(sysfs_folder(&path).join("device/name"));
                let name = name.map(|name| format!("\"{}\": ", name.trim())).unwrap_or_default();
                format!("{name}cannot be opened: {error}")
            }
        };
        format!("{} {verdict}", path.file_name().unwrap_or_default().display())
    }));
    if lines.is_empty() {
        lines.push(format!("no devices in {}", finder.folder.display()));
    }
    lines.extend(profile.touch_gate.given().map(|gate| match fs::read_to_string(gate) {
        Ok(value) => format!("touch gate {} reads {}", gate.display(), value.trim()),
        Err(error) => format!("touch gate {} cannot be read: {error}", gate.display()),
    }));
    lines
}

fn identity(Facts { name, bus, vendor, product, .. }: &Facts) -> String {
    format!("\"{name}\" {bus:04x}:{vendor:04x}:{product:04x}")
}
