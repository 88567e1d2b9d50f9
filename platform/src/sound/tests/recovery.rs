//! The sound thread against scripted devices, on its own clock.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::time::Duration;

use rustix::io::Errno;

use crate::hardware::stand_in::Tree;
use crate::sound::playback::Player;
use crate::sound::{Sound, Stereo, jack::Jack, routes::Route, stream::Pcm};

const JACK: &str = "sys/class/anbernic_misc/spk_state";
const SPEAKERS: &str = "pulse:alsa_output.1.stereo-fallback";
const HEADPHONES: &str = "pulse:alsa_output.0.HiFi__Speaker__sink";
const LOUD: Stereo = [8000, -8000];
const QUIET: Stereo = [2000, -2000];

#[derive(Default)]
struct Devices {
    present: Vec<&'static str>,
    only_44_khz: Vec<&'static str>,
    tries: usize,
    /// Each that was opened, and the last frame that it was given.
    opened: Vec<(String, Stereo)>,
    queued: usize,
    is_frozen: bool,
    /// Until a restart, or another opening.
    fault: Option<Errno>,
    fault_on_opening: Option<Errno>,
}

struct Scripted(Rc<RefCell<Devices>>, String);

impl Pcm for Scripted {
    fn capacity(&self) -> usize {
        4096
    }

    fn room(&mut self) -> io::Result<usize> {
        let devices = self.0.borrow();
        let fault =
            if devices.present.contains(&&*self.1) { devices.fault } else { Some(Errno::NODEV) };
        fault.map_or(Ok(self.capacity() - devices.queued), |fault| Err(fault.into()))
    }

    fn write(&mut self, frames: &[Stereo]) -> io::Result<usize> {
        assert!(frames.len() <= self.room()?);
        let mut devices = self.0.borrow_mut();
        devices.queued += frames.len();
        devices.opened.last_mut().unwrap().1 = frames[frames.len() - 1];
        Ok(frames.len())
    }

    fn restart(&mut self) -> io::Result<()> {
        let mut devices = self.0.borrow_mut();
        (devices.fault, devices.queued) = (None, 0);
        Ok(())
    }
}

type Open = Box<dyn FnMut(&str) -> io::Result<Scripted>>;

struct Handheld {
    tree: Tree,
    devices: Rc<RefCell<Devices>>,
    sound: Sound,
    player: Player<Scripted, Open>,
}

impl Handheld {
    /// The stock profile, with lines laid over it.
    fn new(present: &[&'static str], lines: &[(&str, &str)]) -> Self {
        let tree = Tree::with(&[(JACK, "0")]);
        let mut profile = tree.stock_profile();
        lines.iter().for_each(|(key, value)| profile.set(key, value).unwrap());
        let devices = Rc::new(RefCell::new(Devices { present: present.into(), ..<_>::default() }));
        let shared = Rc::clone(&devices);
        let open: Open = Box::new(move |name| {
            let mut devices = shared.borrow_mut();
            devices.tries += 1;
            if devices.only_44_khz.contains(&name) {
                return Err(ErrorKind::Unsupported.into());
            } else if !devices.present.contains(&name) {
                return Err(io::Error::other("absent"));
            }
            (devices.fault, devices.queued) = (devices.fault_on_opening, 0);
            devices.is_frozen = false;
            devices.opened.push((name.into(), [0; 2]));
            Ok(Scripted(Rc::clone(&shared), name.into()))
        });
        let (sound, feeder) = Sound::new();
        let routes = [false, true].map(|is_plugged| Route::all(&profile, is_plugged));
        let player = Player::new(feeder, routes, Jack::find(tree.root(), &profile), open);
        Self { tree, devices, sound, player }
    }

    fn play(&mut self, seconds: f32) {
        let mut left = Duration::from_secs_f32(seconds);
        while !left.is_zero() {
            self.sound.top_up(false, |frames| frames.fill(LOUD));
            let nap = self.player.turn();
            let mut devices = self.devices.borrow_mut();
            if !devices.is_frozen {
                devices.queued = devices.queued.saturating_sub(48 * nap.as_millis() as usize);
            }
            left = left.saturating_sub(nap);
        }
    }

    #[track_caller]
    fn assert_heard(&self, expected: &[(&str, Stereo)]) {
        let opened = &self.devices.borrow().opened;
        assert_eq!(Vec::from_iter(opened.iter().map(|it| (it.0.as_str(), it.1))), expected);
    }
}

#[test]
fn sound_follows_the_jack_and_a_bare_card_is_played_quietly() {
    let cards = ["plughw:1,0", "plughw:0,0"];
    for (present, [speakers, headphones], frame) in [
        (vec![SPEAKERS, HEADPHONES, "default", cards[0]], [SPEAKERS, HEADPHONES], LOUD),
        (cards.into(), cards, QUIET),
    ] {
        let mut handheld = Handheld::new(&present, &[]);
        handheld.play(2.0);
        for state in ["1", "0"] {
            handheld.tree.put(JACK, state);
            handheld.play(0.25);
        }
        handheld.assert_heard(&[(speakers, frame), (headphones, frame), (speakers, frame)]);
    }
}

#[test]
fn the_jack_interrupts_nothing_where_the_firmware_does_the_routing() {
    let lines =
        [("headphone_devices", "auto"), ("speaker_sink", "auto"), ("headphone_sink", "none")];
    let mut handheld = Handheld::new(&[SPEAKERS, "default"], &lines);
    handheld.play(1.0);
    handheld.tree.put(JACK, "1");
    handheld.play(1.0);
    handheld.assert_heard(&[("default", LOUD)]);
}

#[test]
fn an_underrun_is_played_through_and_a_suspend_or_a_freeze_opens_it_again() {
    for (fault, openings) in [(Some(Errno::PIPE), 1), (Some(Errno::STRPIPE), 2), (None, 2)] {
        let mut handheld = Handheld::new(&["default"], &[]);
        handheld.play(6.0);
        let mut devices = handheld.devices.borrow_mut();
        (devices.fault, devices.is_frozen) = (fault, fault.is_none());
        drop(devices);
        handheld.play(if fault.is_some() { 0.1 } else { 2.2 });
        handheld.assert_heard(&vec![("default", LOUD); openings]);
        let devices = handheld.devices.borrow();
        assert!(devices.fault.is_none() && devices.queued > 0);
        assert_eq!(handheld.sound.depth.frames(false), Sound::new().0.depth.frames(false));
    }
}

#[test]
fn with_no_card_it_says_so_once_and_tries_seldom_until_there_is_one() {
    let mut handheld =
        Handheld::new(&[], &[("sound_devices", "default"), ("speaker_sink", "auto")]);
    handheld.play(60.0);
    assert_eq!(handheld.sound.top_up(false, |frames| frames.len()), 0);
    assert_eq!(handheld.player.said(), ["playing without sound for now (default: absent)"]);
    assert_eq!(handheld.devices.borrow().tries, 17);
    handheld.devices.borrow_mut().present.push("default");
    handheld.play(5.0);
    handheld.assert_heard(&[("default", LOUD)]);
}

#[test]
fn a_device_that_fails_as_soon_as_it_opens_floods_neither_the_log_nor_the_machine() {
    let mut handheld = Handheld::new(&[SPEAKERS], &[]);
    handheld.devices.borrow_mut().fault_on_opening = Some(Errno::IO);
    handheld.play(60.0);
    assert_eq!((handheld.player.said().len(), handheld.devices.borrow().tries), (2, 17));
}

#[test]
fn a_server_that_restarts_keeps_its_card_and_a_late_one_takes_over() {
    for (outage, expected) in [
        (1.0, &[(SPEAKERS, LOUD), (SPEAKERS, LOUD)][..]),
        (20.0, &[(SPEAKERS, LOUD), ("plughw:1,0", QUIET), (SPEAKERS, LOUD)]),
    ] {
        let mut handheld = Handheld::new(&["plughw:1,0", SPEAKERS], &[]);
        handheld.play(6.0);
        handheld.devices.borrow_mut().present.pop();
        handheld.play(outage);
        handheld.devices.borrow_mut().present.push(SPEAKERS);
        handheld.play(6.0);
        handheld.assert_heard(expected);
    }
}

#[test]
fn alsa_converts_for_a_card_that_refuses_the_rate() {
    let mut handheld = Handheld::new(&["plug:'hw:0,0'"], &[("sound_devices", "hw:0,0")]);
    handheld.devices.borrow_mut().only_44_khz.push("hw:0,0");
    handheld.play(0.1);
    handheld.assert_heard(&[("plug:'hw:0,0'", QUIET)]);
}
