//! `doctor`: what the game finds on this device. It changes nothing, in the home or elsewhere.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use last_harvest_platform::{Backend, Options, Profile, survey};
use serde_json::json;

use super::device_file::{self, DeviceFile};
use super::{Common, crash};
use crate::app::save::Save;

#[derive(clap::Args)]
pub struct Doctor {
    /// Print only the back end that device.txt, or else the Display setting, asks for; else `auto`
    #[arg(long)]
    wanted: bool,
}

impl Doctor {
    pub fn run(self, common: &Common) -> Result<()> {
        let home = common.home()?;
        let file = DeviceFile::read(&home);
        let wanted = file.backend().unwrap_or_else(|| Save::peek(&home).settings.display.backend());
        if self.wanted {
            return common.print(&json!({ "wanted": wanted.name() }), wanted);
        }
        report(common, &home, &file, wanted)
    }
}

fn report(common: &Common, home: &Path, file: &DeviceFile, wanted: Backend) -> Result<()> {
    let found = survey(&Options { profile: file.profile.clone(), ..Options::default() });
    let (version, detected) = (env!("CARGO_PKG_VERSION"), Profile::detect().name);
    let (values, has_crashed) = (file.profile.lines(), home.join(crash::NAME).exists());
    let json = json!({
        "version": version,
        "home": home.to_string_lossy(),
        "detected": detected,
        "profile": file.profile.name,
        "values": BTreeMap::from_iter(values.clone()),
        "given": file.given,
        "problems": file.problems,
        "found": BTreeMap::from_iter(found.sections.clone()),
        "wanted": wanted.name(),
        "pick": found.pick.as_ref().ok().map(|backend| backend.name()),
        "no_pick": found.pick.as_ref().err().map(ToString::to_string),
        "crashed": has_crashed,
    });

    let mut lines = vec![format!("Last Harvest {version}"), format!("home: {}", home.display())];
    lines.extend(has_crashed.then(|| format!("{} tells of a crash", crash::NAME)));
    let mut section = |heading: &str, items: Vec<String>| {
        lines.push(format!("\n{heading}"));
        lines.extend(items.iter().map(|item| format!("  {item}")));
    };
    let value = |(key, value): &(&str, String)| match file.given.contains(key) {
        true => format!("{key} {value}  # from {}", device_file::NAME),
        false => format!("{key} {value}"),
    };
    section(
        &format!("profile: {} (detected: {detected})", file.profile.name),
        values.iter().map(value).collect(),
    );
    if !file.problems.is_empty() {
        section("ignored", file.problems.iter().map(ToString::to_string).collect());
    }
    found.sections.into_iter().for_each(|(heading, items)| section(heading, items));
    lines.push(format!("\nwanted: {wanted}"));
    lines.push(match found.pick {
        Ok(backend) => format!("play would pick: {backend}"),
        Err(error) => format!("play would pick nothing: {error}"),
    });
    common.print(&json, lines.join("\n"))
}
