//! Connecting to the desktop, with a reason when that cannot be done.
#![allow(unsafe_code)]

use winit::event_loop::EventLoop;

/// Libraries that winit loads while it runs, and their Debian packages. It panics without some.
type Libraries = &'static [(&'static str, &'static str)];

const WAYLAND: Libraries =
    &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];

const X11: Libraries = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

/// In winit's order of preference.
const SESSIONS: [(&str, Libraries); 3] =
    [("WAYLAND_DISPLAY", WAYLAND), ("WAYLAND_SOCKET", WAYLAND), ("DISPLAY", X11)];

pub fn connect() -> Result<EventLoop<()>, String> {
    let session = SESSIONS.into_iter().find_map(|(variable, libraries)| {
        let address = std::env::var(variable).ok().filter(|address| !address.is_empty())?;
        Some((variable, address, libraries))
    });
    let (variable, address, libraries) =
        session.ok_or("there is no desktop session: neither WAYLAND_DISPLAY nor DISPLAY is set")?;
    require(libraries)?;
    EventLoop::new().map_err(|error| {
        log::debug!("winit said: {error}");
        format!("cannot connect to the desktop at {variable}={address}")
    })
}

fn require(libraries: Libraries) -> Result<(), String> {
    // SAFETY: these are the system's own libraries, whose initialisers ask nothing of a caller.
    let is_missing = |name| unsafe { libloading::Library::new(name) }.is_err();
    let (names, packages): (Vec<_>, Vec<_>) =
        libraries.iter().copied().filter(|&(name, _)| is_missing(name)).unzip();
    if names.is_empty() {
        return Ok(());
    }
    Err(format!("cannot load {} (on Debian: apt install {})", names.join(", "), packages.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_named_with_its_package() {
        let reason = require(&[("libc.so.6", "libc6"), ("libabsent.so.9", "libabsent9")]);
        let expected = "cannot load libabsent.so.9 (on Debian: apt install libabsent9)";
        assert_eq!(reason, Err(expected.into()));
    }
}
