//! What can go wrong, in words for the player.

use std::fmt::Display;
#[cfg(target_os = "linux")]
use std::io;

use crate::Backend;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// [`Backend::Auto`] found nothing. Holds the failure of each back end that it tried.
    #[error("no screen was found ({})", join(.0, "; "))]
    NoScreen(Vec<Error>),
    #[error("{backend}: {reason}")]
    Backend { backend: Backend, reason: String },
}

/// A word that names no button, or no back end.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{name}` is not one of: {known}")]
pub struct UnknownName {
    name: String,
    known: String,
}

/// The choice that is displayed as `name`, in any letter case.
pub(crate) fn find_by_name<T: Copy + Display>(choices: &[T], name: &str) -> Result<T, UnknownName> {
    let found = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| UnknownName { name: name.into(), known: join(choices, ", ") })
}

/// Why a display's device file did not open, to follow its name.
#[cfg(target_os = "linux")]
pub(crate) fn cannot_open(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "does not exist".into(),
        io::ErrorKind::PermissionDenied => "may only be opened by root or the `video` group".into(),
        _ => format!("cannot be opened: {error}"),
    }
}

fn join(items: &[impl Display], separator: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
