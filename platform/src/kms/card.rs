//! Finding a graphics card, and the panels that it drives.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};
use std::time::Duration;

use drm::Device as _;
use drm::control::{Device as _, Mode, ModeTypeFlags, ResourceHandles, connector, crtc};

use crate::{MemoryScreens, profile::Profile};

pub struct Card(File);

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Card {}
impl drm::control::Device for Card {}

/// A panel, and the way to drive it.
pub struct Output {
    pub name: String,
    pub connector: connector::Handle,
    pub crtc: crtc::Handle,
    /// The CRTC's place in the card's list, by which its vblanks are asked for.
    pub pipe: u32,
    pub mode: Mode,
    /// What the CRTC was doing when we found it.
    pub before: crtc::Info,
    pub connectors_before: Vec<connector::Handle>,
}

impl Output {
    pub fn size(&self) -> (usize, usize) {
        let (width, height) = self.mode.size();
        (width.into(), height.into())
    }

    pub fn refresh(&self) -> Duration {
        let hertz = self.mode.vrefresh();
        Duration::from_secs(1) / if hertz == 0 { 60 } else { hertz }
    }
}

/// The first card with a panel that is ours to draw on, and its panels, the top one first.
pub fn find(profile: &Profile) -> Result<(Card, Vec<Output>), String> {
    let mut reasons = Vec::new();
    for path in card_paths() {
        match open(&path, profile) {
            Ok(found) => return Ok(found),
            Err(reason) => reasons.push(format!("{} {reason}", path.display())),
        }
    }
    Err(if reasons.is_empty() { "/dev/dri has no card".into() } else { reasons.join(", and ") })
}

fn card_paths() -> Vec<PathBuf> {
    let entries = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    let cards = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"card"));
    let mut paths: Vec<_> = cards.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn open(path: &Path, profile: &Profile) -> Result<(Card, Vec<Output>), String> {
    let file = File::options().read(true).write(true).open(path);
    let card = Card(file.map_err(|error| match error.kind() {
        io::ErrorKind::PermissionDenied => "may only be opened by root or the `video` group".into(),
        _ => format!("cannot be opened: {error}"),
    })?);
    let master = card.acquire_master_lock();
    let outputs =
        outputs(&card, profile).map_err(|error| format!("cannot list its displays: {error}"))?;
    if outputs.is_empty() {
        return Err("has no display connected".into());
    }
    master.map_err(|_| "is held by another program: stop the desktop or compositor first")?;
    Ok((card, outputs))
}

fn outputs(card: &Card, profile: &Profile) -> io::Result<Vec<Output>> {
    let resources = card.resource_handles()?;
    let connectors = resources.connectors().iter().map(|&handle| card.get_connector(handle, true));
    let mut connectors = connectors.collect::<io::Result<Vec<_>>>()?;
    connectors.retain(|connector| {
        connector.state() == connector::State::Connected
            && connector.interface() != connector::Interface::Writeback
    });
    connectors.sort_by_key(|connector| rank(&connector.to_string(), profile));

    let lit: Vec<_> = connectors.iter().map(|connector| current_crtc(card, connector)).collect();
    let mut outputs: Vec<Output> = Vec::new();
    for (connector, &current) in connectors.iter().zip(&lit) {
        let unused = |crtc: &crtc::Handle| outputs.iter().all(|output| output.crtc != *crtc);
        let spare = || {
            let mut crtcs = possible_crtcs(card, &resources, connector).into_iter();
            crtcs.find(|crtc| unused(crtc) && !lit.contains(&Some(*crtc)))
        };
        let Some(crtc) = current.filter(unused).or_else(spare) else { continue };
        let before = card.get_crtc(crtc)?;
        // A lit panel keeps its mode: a change blanks it, and may put its touch controller to sleep.
        let kept_mode = before.mode().filter(|_| current == Some(crtc));
        let Some(mode) = kept_mode.or_else(|| preferred_mode(connector)) else { continue };
        let driven = connectors.iter().zip(&lit).filter(|(_, lit)| **lit == Some(crtc));
        outputs.push(Output {
            name: connector.to_string(),
            connector: connector.handle(),
            crtc,
            pipe: resources.crtcs().iter().take_while(|&&other| other != crtc).count() as u32,
            mode,
            before,
            connectors_before: driven.map(|(connector, _)| connector.handle()).collect(),
        });
    }
    outputs.truncate(MemoryScreens::MAX_COUNT);
    Ok(outputs)
}

/// On a known handheld: the top panel, then the other built-in one, then anything plugged in.
fn rank(connector: &str, profile: &Profile) -> u8 {
    match profile.top_connector.given() {
        Some(top) if connector == top => 0,
        Some(_) if connector.starts_with("DSI-") => 1,
        _ => 2,
    }
}

fn current_crtc(card: &Card, connector: &connector::Info) -> Option<crtc::Handle> {
    card.get_encoder(connector.current_encoder()?).ok()?.crtc()
}

fn possible_crtcs(
    card: &Card,
    resources: &ResourceHandles,
    connector: &connector::Info,
) -> Vec<crtc::Handle> {
    let encoders = connector.encoders().iter().flat_map(|&encoder| card.get_encoder(encoder));
    encoders.flat_map(|encoder| resources.filter_crtcs(encoder.possible_crtcs())).collect()
}

fn preferred_mode(connector: &connector::Info) -> Option<Mode> {
    let modes = connector.modes();
    let preferred = modes.iter().find(|mode| mode.mode_type().contains(ModeTypeFlags::PREFERRED));
    preferred.or(modes.first()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_profile_says_which_panel_is_on_top() {
        let order = |profile| {
            let mut names = ["HDMI-A-1", "DSI-1", "DSI-2"];
            names.sort_by_key(|name| rank(name, &Profile::named(profile).unwrap()));
            names
        };
        assert_eq!(order("stock"), ["DSI-1", "DSI-2", "HDMI-A-1"]);
        assert_eq!(order("mainline"), ["DSI-2", "DSI-1", "HDMI-A-1"]);
        assert_eq!(order("generic"), ["HDMI-A-1", "DSI-1", "DSI-2"]);
    }
}
