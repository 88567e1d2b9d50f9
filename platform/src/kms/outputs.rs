//! A card's panels, and the CRTC and mode for each.

use std::time::Duration;
use std::{fmt, io};

use drm::control::{Device as _, Mode, ModeTypeFlags, ResourceHandles, connector, crtc};

use super::card::Card;
use crate::arrangement::{self, Shape};
use crate::frames::USUAL_REFRESH;
use crate::{Profile, Rotation, Size};

/// A panel, and the way to drive it.
pub struct Output {
    pub name: String,
    pub connector: connector::Handle,
    pub crtc: crtc::Handle,
    /// The CRTC's place in the card's list, by which its vblanks are asked for.
    pub pipe: u32,
    pub mode: Mode,
    pub shape: Shape,
    /// What the CRTC was doing when we found it.
    pub before: crtc::Info,
    pub connectors_before: Vec<connector::Handle>,
}

impl Output {
    pub fn refresh(&self) -> Duration {
        Duration::from_secs(1).checked_div(self.mode.vrefresh()).unwrap_or(USUAL_REFRESH)
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} at {} Hz", self.name, self.shape, self.mode.vrefresh())
    }
}

/// The panels that the profile wants, the top one first.
pub fn find(card: &Card, profile: &Profile) -> io::Result<Vec<Output>> {
    let resources = card.resource_handles()?;
    let connected = connected(card, &resources)?;
    let lit = connected.iter().filter_map(|it| Some((it.handle(), current_crtc(card, it)?)));
    let lit: Vec<_> = lit.collect();
    let driven_by = |crtc| lit.iter().filter(move |it| it.1 == crtc).map(|it| it.0);

    let mut outputs: Vec<Output> = Vec::new();
    for connector in arrangement::choose(connected, connector::Info::to_string, profile) {
        let current = current_crtc(card, &connector);
        let unused = |crtc: &crtc::Handle| outputs.iter().all(|output| output.crtc != *crtc);
        let spare = || {
            let crtcs = possible_crtcs(card, &resources, &connector).into_iter();
            crtcs.filter(unused).min_by_key(|&crtc| driven_by(crtc).count())
        };
        let Some(crtc) = current.filter(unused).or_else(spare) else { continue };
        let before = card.get_crtc(crtc)?;
        let lit_mode = before.mode().filter(|_| current == Some(crtc));
        let Some(mode) = choose_mode(lit_mode, connector.modes(), profile.mode.given()) else {
            continue;
        };
        let Size(width, height) = size(&mode);
        if let Some(Size(width, height)) = profile.mode.given().filter(|&&it| it != size(&mode)) {
            log::warn!("{connector} has no mode of {width}x{height}, only {}", sizes(&connector));
        }
        outputs.push(Output {
            name: connector.to_string(),
            connector: connector.handle(),
            crtc,
            pipe: resources.crtcs().iter().take_while(|&&other| other != crtc).count() as u32,
            mode,
            shape: Shape::of((width, height), mounting(card, &connector), profile),
            before,
            connectors_before: driven_by(crtc).collect(),
        });
    }
    Ok(outputs)
}

/// A line for each connected panel, used or not.
pub fn survey(card: &Card) -> Vec<String> {
    let connected = card.resource_handles().and_then(|resources| connected(card, &resources));
    connected.iter().flatten().map(|it| format!("{it} has modes of {}", sizes(it))).collect()
}

fn connected(card: &Card, resources: &ResourceHandles) -> io::Result<Vec<connector::Info>> {
    let connectors = resources.connectors().iter().map(|&handle| card.get_connector(handle, true));
    let mut connectors = connectors.collect::<io::Result<Vec<_>>>()?;
    connectors.retain(|connector| {
        connector.state() == connector::State::Connected
            && connector.interface() != connector::Interface::Writeback
            && !connector.modes().is_empty()
    });
    Ok(connectors)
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

fn size(mode: &Mode) -> Size {
    Size(mode.size().0.into(), mode.size().1.into())
}

fn sizes(connector: &connector::Info) -> String {
    let sizes = connector.modes().iter().map(size);
    let mut sizes = Vec::from_iter(sizes.map(|Size(width, height)| format!("{width}x{height}")));
    sizes.dedup();
    sizes.join(", ")
}

/// Unless another size is wanted, a lit panel keeps its mode: a change blanks it, and may put its
/// touch controller to sleep.
fn choose_mode(lit: Option<Mode>, offered: &[Mode], wanted: Option<&Size>) -> Option<Mode> {
    lit.iter().chain(offered).copied().min_by_key(|mode| {
        let is_preferred = mode.mode_type().contains(ModeTypeFlags::PREFERRED);
        let is_wanted = wanted == Some(&size(mode));
        let off_the_beat = if is_wanted { mode.vrefresh().abs_diff(60) } else { 0 };
        (!is_wanted, Some(*mode) != lit, !is_preferred, off_the_beat)
    })
}

/// The turn that the connector's `panel orientation` asks for.
fn mounting(card: &Card, connector: &connector::Info) -> Option<Rotation> {
    card.get_properties(connector.handle()).ok()?.iter().find_map(|(&property, &value)| {
        let property = card.get_property(property).ok();
        let property = property.filter(|property| property.name() == c"panel orientation")?;
        match property.value_type().convert_value(value).as_enum()?.name().to_bytes() {
            b"Normal" => Some(Rotation::Upright),
            b"Right Side Up" => Some(Rotation::Quarter),
            b"Upside Down" => Some(Rotation::Half),
            b"Left Side Up" => Some(Rotation::ThreeQuarters),
            _ => None,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mode(hdisplay: u16, vdisplay: u16, vrefresh: u32, kind: ModeTypeFlags) -> Mode {
        let type_ = kind.bits();
        drm_ffi::drm_mode_modeinfo { hdisplay, vdisplay, vrefresh, type_, ..Default::default() }
            .into()
    }

    #[test]
    fn the_wanted_size_comes_first_then_the_lit_mode_then_the_preferred() {
        let plain = |width, height, hertz| mode(width, height, hertz, ModeTypeFlags::DRIVER);
        let (large, fast, small) =
            (plain(1920, 1080, 60), plain(640, 480, 75), plain(640, 480, 60));
        let preferred = mode(1024, 768, 60, ModeTypeFlags::PREFERRED);
        let offered = [large, preferred, fast, small];
        for (lit, wanted, expected) in [
            (None, None, preferred),
            (Some(fast), None, fast),
            (Some(large), Some(Size(640, 480)), small),
            (Some(fast), Some(Size(640, 480)), fast),
            (Some(large), Some(Size(1, 1)), large),
        ] {
            assert_eq!(choose_mode(lit, &offered, wanted.as_ref()), Some(expected));
        }
        assert_eq!(choose_mode(None, &[fast, large], None), Some(fast));
    }
}
