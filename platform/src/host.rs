//! Choosing a back end, and running a game on it.

use std::time::Duration;

use crate::signals::StopSignal;
use crate::{Abilities, Backend, Error, Game, Profile};
use crate::{fbdev::Fbdev, headless::Headless, kms::Kms, wayland::Wayland};

/// A compositor that has been told to stop may take this long to let go of the card.
const HAND_OVER: Duration = Duration::from_secs(3);

const AUTOMATIC: &[Backend] = &[
    #[cfg(feature = "window")]
    Backend::Window,
    Backend::Kms,
    Backend::Wayland,
    Backend::Fbdev,
];

#[derive(Clone, Debug)]
pub struct Options {
    /// The window's title.
    pub title: String,
    /// The width and height of each headless screen.
    pub headless_size: (usize, usize),
    /// How many headless screens there are: one or two.
    pub headless_screens: usize,
    pub profile: Profile,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: String::new(),
            headless_size: (1024, 768),
            headless_screens: 2,
            profile: Profile::default(),
        }
    }
}

/// An opened back end. It fails with a sentence for the player.
pub(crate) trait Driver {
    fn abilities(&self) -> Abilities {
        Abilities::default()
    }

    fn run(self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String>;
}

/// Screens that are ready for a game. Nothing shows or sounds until [`Host::run`].
pub struct Host {
    backend: Backend,
    driver: Box<dyn Driver>,
}

impl Host {
    /// The back end in use; never `auto`.
    pub fn name(&self) -> &'static str {
        self.backend.name()
    }

    pub fn backend(&self) -> Backend {
        self.backend
    }

    pub fn abilities(&self) -> Abilities {
        self.driver.abilities()
    }

    /// Steps the game until it quits, its window closes, or SIGTERM, SIGINT or SIGHUP arrives.
    pub fn run(self, game: &mut dyn Game) -> Result<(), Error> {
        StopSignal::listen()
            .map_err(|error| format!("cannot listen for signals: {error}"))
            .and_then(|stop| self.driver.run(game, &stop))
            .map_err(|reason| Error::Backend { backend: self.backend, reason })
    }
}

/// Opens a back end. Call it on the main thread, which a window needs.
pub fn open(backend: Backend, options: &Options) -> Result<Host, Error> {
    open_within(HAND_OVER, backend, options)
}

/// `patience` is how long `kms`, if it is asked for by name, waits for a card that is held.
pub(crate) fn open_within(
    patience: Duration,
    backend: Backend,
    options: &Options,
) -> Result<Host, Error> {
    let driver = match backend {
        Backend::Auto => {
            return match options.profile.backend {
                Backend::Auto => open_first(AUTOMATIC, options),
                named => open_within(patience, named, options),
            };
        }
        Backend::Kms => Kms::open(&options.profile, patience).map(boxed),
        Backend::Wayland => Wayland::open(options).map(boxed),
        Backend::Fbdev => Fbdev::open(&options.profile).map(boxed),
        #[cfg(feature = "window")]
        Backend::Window => crate::window::Desktop::open(options).map(boxed),
        #[cfg(not(feature = "window"))]
        Backend::Window => Err("this build has no `window` feature".into()),
        Backend::Headless => Headless::open(options).map(boxed),
    };
    driver
        .map(|driver| Host { backend, driver })
        .map_err(|reason| Error::Backend { backend, reason })
}

fn open_first(backends: &[Backend], options: &Options) -> Result<Host, Error> {
    let mut failures = Vec::new();
    for &backend in backends {
        match open_within(Duration::ZERO, backend, options) {
            Ok(host) => return Ok(host),
            Err(failure) => failures.push(failure),
        }
    }
    Err(Error::NoScreen(failures))
}

fn boxed(driver: impl Driver + 'static) -> Box<dyn Driver> {
    Box::new(driver)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finding_no_screen_gives_each_reason() {
        let options = Options { headless_screens: 3, ..Options::default() };
        let error = open_first(&[Backend::Headless; 2], &options).err().unwrap();
        let reason = "headless: there can be 1 or 2 screens, not 3";
        assert_eq!(error.to_string(), format!("no screen was found ({reason}; {reason})"));
    }
}
