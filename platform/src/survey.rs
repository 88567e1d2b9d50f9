//! What the machine has, in words for the player.

use crate::{Backend, Error, Options, open};

pub struct Survey {
    /// Each is a heading and its lines.
    pub sections: Vec<(&'static str, Vec<String>)>,
    /// What [`Backend::Auto`] would choose.
    pub pick: Result<Backend, Error>,
}

/// Changes nothing on the machine. Call it on the main thread, which a window needs.
pub fn survey(options: &Options) -> Survey {
    let sections = vec![
        ("displays", crate::kms::survey(&options.profile)),
        ("input", crate::input::survey(&options.profile)),
    ];
    Survey { sections, pick: open(Backend::Auto, options).map(|host| host.backend()) }
}
