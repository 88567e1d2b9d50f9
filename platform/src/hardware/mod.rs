//! Granting wishes on a handheld. Drivers may sleep, so a thread of its own talks to them.

mod backlight;
#[allow(dead_code)]
pub mod battery;
mod rumble;
mod survey;
#[allow(dead_code)]
pub mod sysfs;

use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use crate::{Abilities, Wishes, profile::Profile};
use backlight::Backlight;
use rumble::Motors;
#[allow(unused_imports)]
pub use survey::survey;

const BACKLIGHTS: &str = "/sys/class/backlight";
const MOST_WAITING: usize = 8;

/// Finding it changes nothing, and dropping it puts back whatever was changed.
#[derive(Default)]
pub struct Hardware {
    backlights: [Option<Backlight>; 2],
    motors: Motors,
}

impl Hardware {
    pub fn find(profile: &Profile, panels: usize) -> Self {
        let backlights = backlight::find(Path::new(BACKLIGHTS), profile, panels);
        Self { backlights, motors: Motors::find() }
    }

    pub fn abilities(&self) -> Abilities {
        let level = |light: &Option<Backlight>| light.as_ref().map(Backlight::level_found);
        Abilities {
            backlights: self.backlights.each_ref().map(level),
            rumble: self.motors.exist(),
            ..Abilities::default()
        }
    }

    pub fn start(self) -> Granter {
        let (wishes, inbox) = mpsc::sync_channel(MOST_WAITING);
        let thread = thread::Builder::new().name("hardware".into());
        let thread = thread.spawn(move || self.serve(&inbox));
        let thread = thread.inspect_err(|error| log::warn!("no backlights or rumble: {error}"));
        Granter { wishes: Some(wishes), standing: None, thread: thread.ok() }
    }

    fn serve(mut self, inbox: &Receiver<Wishes>) {
        for wishes in inbox {
            self.motors.pulse(wishes.rumble);
            let lit = [true, !wishes.one_screen];
            for ((light, level), lit) in self.backlights.iter_mut().zip(wishes.brightness).zip(lit)
            {
                if let Some(light) = light {
                    light.set(level, lit);
                }
            }
        }
    }
}

/// The frame's side of the thread. Dropping it, in a panic too, waits for all to be put back.
pub struct Granter {
    wishes: Option<SyncSender<Wishes>>,
    /// The last wishes sent, without their pulse.
    standing: Option<Wishes>,
    thread: Option<JoinHandle<()>>,
}

impl Granter {
    /// Never blocks or allocates. If the thread is behind, a change waits for a later frame.
    pub fn grant(&mut self, wishes: Wishes) {
        if self.standing != Some(wishes)
            && self.wishes.as_ref().is_some_and(|sender| sender.try_send(wishes).is_ok())
        {
            self.standing = Some(Wishes { rumble: 0.0, ..wishes });
        }
    }
}

impl Drop for Granter {
    fn drop(&mut self) {
        self.wishes = None;
        self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::backlight::tests::{Sysfs, stock};
    use super::*;

    fn hardware(sysfs: &Sysfs) -> Hardware {
        Hardware {
            backlights: backlight::find(sysfs.path(), &Profile::named("stock").unwrap(), 2),
            ..Hardware::default()
        }
    }

    #[test]
    fn abilities_give_the_levels_that_the_device_had() {
        let abilities = hardware(&stock()).abilities();
        assert_eq!(
            abilities,
            Abilities { backlights: [Some(10), Some(4)], ..Abilities::default() }
        );
    }

    #[test]
    fn one_screen_unlights_the_bottom_panel_until_the_game_leaves() {
        let sysfs = stock();
        let mut granter = hardware(&sysfs).start();
        granter.grant(Wishes {
            brightness: [Some(1), None],
            one_screen: true,
            rumble: 1.0,
            ..Wishes::default()
        });
        let is_granted = |_| {
            thread::sleep(std::time::Duration::from_millis(10));
            sysfs.values("backlight") == ["40", "4"]
        };
        assert!((0..6000).any(is_granted));
        assert_eq!(sysfs.values("backlight1"), ["10", "0"]);
        drop(granter);
        assert_eq!(sysfs.values("backlight1"), ["255", "0"]);
        assert_eq!(sysfs.values("backlight"), ["40", "0"]);
    }

    #[test]
    fn only_changes_and_pulses_are_sent_and_a_stuck_driver_loses_no_change() {
        let (sender, inbox) = mpsc::sync_channel(2);
        let mut granter = Granter { wishes: Some(sender), standing: None, thread: None };
        let pulse = Wishes { rumble: 0.5, ..Wishes::default() };
        let dark = Wishes { one_screen: true, ..Wishes::default() };
        for wishes in [pulse, Wishes::default(), pulse, dark, dark] {
            granter.grant(wishes);
        }
        assert_eq!(Vec::from_iter(inbox.try_iter()), [pulse, pulse]);
        granter.grant(dark);
        granter.grant(dark);
        assert_eq!(Vec::from_iter(inbox.try_iter()), [dark]);
    }
}
