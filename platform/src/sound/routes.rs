//! The ways to the speakers and to the headphones, best first.

use std::fmt;

use crate::{Guess, Profile};

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// One of PulseAudio's.
    Sink(String),
    /// An ALSA device that leaves the choice of card, and the volume, to the firmware.
    Shared(String),
    /// An ALSA device that is a card itself.
    Direct(String),
}

impl Route {
    pub fn all(profile: &Profile, is_plugged: bool) -> Vec<Self> {
        if profile.sound_devices == Guess::None {
            return Vec::new();
        }
        let (devices, sink) = match (is_plugged, &profile.headphone_devices) {
            (false, _) | (true, Guess::None) => (&profile.sound_devices, &profile.speaker_sink),
            (true, Guess::Auto) => (&profile.sound_devices, &profile.headphone_sink),
            (true, devices) => (devices, &profile.headphone_sink),
        };
        let names = match devices {
            Guess::Auto => &["default".into()][..],
            Guess::None => &[],
            Guess::Is(names) => &names.0,
        };
        let mut routes = Vec::new();
        for name in names.iter().cloned() {
            if name == "default" || name == "pulse" {
                routes.extend(sink.given().cloned().map(Self::Sink));
            }
            let is_direct = matches!(name.split(':').next(), Some("hw" | "plughw"));
            routes.push(if is_direct { Self::Direct(name) } else { Self::Shared(name) });
        }
        routes
    }

    /// As ALSA knows it.
    pub fn name(&self) -> String {
        match self {
            Self::Sink(sink) => format!("pulse:{sink}"),
            Self::Shared(name) | Self::Direct(name) => name.clone(),
        }
    }

    pub fn is_direct(&self) -> bool {
        matches!(self, Self::Direct(_))
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name(), if self.is_direct() { " (quietly)" } else { "" })
    }
}

pub fn listener(is_plugged: bool) -> &'static str {
    if is_plugged { "headphones" } else { "speakers" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_sound_devices_means_no_headphones_either() {
        let stock = Profile::named("stock").unwrap();
        assert_ne!(Route::all(&stock, true), []);
        assert_eq!(Route::all(&Profile { sound_devices: Guess::None, ..stock }, true), []);
    }
}
