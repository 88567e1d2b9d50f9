//! What the machine has, in words for the player.

use std::time::Duration;

use crate::{Backend, Error, Options, host::open_within};
use crate::{fbdev, flags, hardware, input, kms, sound, wayland};

pub struct Survey {
    /// Each is a heading and its lines.
    pub sections: Vec<(&'static str, Vec<String>)>,
    /// What [`Backend::Auto`] would choose.
    pub pick: Result<Backend, Error>,
}

/// Changes nothing on the machine. Call it on the main thread, which a window needs.
pub fn survey(options: &Options) -> Survey {
    let profile = &options.profile;
    let under = |backend: Backend, lines: Vec<String>| {
        lines.into_iter().map(move |line| format!("{backend}: {line}"))
    };
    let displays = under(Backend::Kms, kms::survey(profile))
        .chain(under(Backend::Wayland, wayland::survey(profile)))
        .chain(under(Backend::Fbdev, fbdev::survey(profile)))
        .chain(flags::survey(profile));
    let sections = vec![
        ("displays", displays.collect()),
        ("input", input::survey(profile)),
        ("sound", sound::survey(profile)),
        ("hardware", hardware::survey(profile)),
    ];
    let host = open_within(Duration::ZERO, Backend::Auto, options);
    Survey { sections, pick: host.map(|host| host.backend()) }
}
