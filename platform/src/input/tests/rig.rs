//! A stand-in for `/dev/input`, and devices to plug into it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io};

use rustix::io::Errno;
use tempfile::TempDir;

pub use crate::input::raw::Raw;
use crate::input::raw::{Range, Source};
use crate::input::{Finder, Input, Rules, Scope, Target, TouchGate, facts::Facts, touch};
use crate::{Button, Event, Profile, Rotation, Stick, device::Panels};

/// So long that only inotify or a message can be what woke the watcher.
pub const NEVER: Duration = Duration::from_secs(3600);
/// After which a test has hung.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Script {
    facts: Facts,
    queue: Vec<Raw>,
    /// All that it ever sent. Played again in order, it gives the present state.
    history: Vec<Raw>,
    is_unplugged: bool,
    is_forbidden: bool,
}

#[derive(Clone)]
pub struct Plug {
    path: PathBuf,
    script: Arc<Mutex<Script>>,
}

impl Plug {
    pub fn send(&self, raws: &[Raw]) {
        let script = &mut *self.script.lock().unwrap();
        script.queue.extend(raws.iter().chain([&Raw::Report]));
        script.history.extend(raws);
    }

    /// They happen, but the kernel has no room for them.
    pub fn overflow(&self, raws: &[Raw]) {
        let script = &mut *self.script.lock().unwrap();
        script.queue.push(Raw::Dropped);
        script.history.extend(raws);
    }

    pub fn unplug(&self) {
        self.script.lock().unwrap().is_unplugged = true;
        fs::remove_file(&self.path).unwrap();
    }

    /// Root could open a file whatever its mode, so the refusal is scripted.
    pub fn permit(&self) {
        self.script.lock().unwrap().is_forbidden = false;
        fs::set_permissions(&self.path, self.path.metadata().unwrap().permissions()).unwrap();
    }
}

impl Source for Plug {
    fn drain(&mut self, hear: &mut dyn FnMut(Raw)) -> io::Result<()> {
        let mut script = self.script.lock().unwrap();
        script.queue.drain(..).for_each(hear);
        if script.is_unplugged { Err(Errno::NODEV.into()) } else { Ok(()) }
    }

    fn describe(&self, hear: &mut dyn FnMut(Raw)) -> io::Result<()> {
        let control = |raw: &Raw| match *raw {
            Raw::Key(code, _) => Raw::Key(code, false),
            Raw::Axis(code, _) => Raw::Axis(code, 0),
            _ => Raw::Lid(false),
        };
        let history = &self.script.lock().unwrap().history;
        for (index, raw) in history.iter().enumerate() {
            if history[index + 1..].iter().all(|later| control(later) != control(raw)) {
                hear(*raw);
            }
        }
        hear(Raw::Report);
        Ok(())
    }
}

pub struct Desk {
    pub profile: Profile,
    pub panels: Panels,
    pub folder: TempDir,
    plugs: Arc<Mutex<HashMap<PathBuf, Plug>>>,
}

impl Desk {
    pub fn new(settings: &[(&str, &str)]) -> Self {
        let mut profile = Profile::default();
        settings.iter().for_each(|(key, value)| profile.set(key, value).unwrap());
        let (touched_size, rotation) = ((1024, 768), Rotation::Upright);
        let panels = Panels { count: 2, touched_size, rotation, are_exchanged: false };
        Self { profile, panels, folder: tempfile::tempdir().unwrap(), plugs: Arc::default() }
    }

    pub fn plug(&self, number: u32, facts: Facts) -> Plug {
        self.add(number, Script { facts, ..Script::default() })
    }

    pub fn plug_forbidden(&self, number: u32, facts: Facts) -> Plug {
        self.add(number, Script { facts, is_forbidden: true, ..Script::default() })
    }

    fn add(&self, number: u32, script: Script) -> Plug {
        let path = self.folder.path().join(format!("event{number}"));
        let plug = Plug { path: path.clone(), script: Arc::new(Mutex::new(script)) };
        self.plugs.lock().unwrap().insert(path.clone(), plug.clone());
        fs::write(path, "").unwrap();
        plug
    }

    pub fn finder(&self, scope: Scope) -> Finder {
        let plugs = self.plugs.clone();
        let open = move |path: &Path| {
            let plug = plugs.lock().unwrap()[path].clone();
            let script = plug.script.lock().unwrap();
            match *script {
                Script { is_unplugged: true, .. } => Err(Errno::NODEV.into()),
                Script { is_forbidden: true, .. } => Err(Errno::ACCESS.into()),
                _ => Ok((script.facts.clone(), Box::new(plug.clone()) as Box<dyn Source>)),
            }
        };
        let rules = Rules::new(&self.profile, scope);
        Finder::in_folder(self.folder.path().into(), Box::new(open), rules)
    }

    pub fn start(&self, scope: Scope, round: Duration) -> Input {
        let gate = self.profile.touch_gate.given().and_then(TouchGate::open);
        Input::start(self.finder(scope), Target::new(&self.profile, self.panels), gate, round)
    }

    pub fn handheld(&self) -> Input {
        self.start(Scope::Everything, NEVER)
    }

    pub fn desktop(&self) -> Input {
        self.start(Scope::Pads, NEVER)
    }
}

impl Input {
    pub fn heard(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.read(&mut events);
        events
    }

    pub fn after(&mut self, plug: &Plug, raws: &[Raw]) -> Vec<Event> {
        plug.send(raws);
        self.heard()
    }

    pub fn resumed(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.resume(&mut events);
        events
    }

    /// Waits for the watcher to open one more device, and gives its name.
    pub fn next_arrival(&mut self) -> String {
        let device = self.watcher.arrivals.recv_timeout(PATIENCE).unwrap();
        let name = device.name.clone();
        self.crowd.add(device);
        name
    }
}

pub fn button(button: Button, down: bool) -> Event {
    Event::Button { button, down }
}

pub fn left_stick(x: f32, y: f32) -> Event {
    Event::Stick { stick: Stick::Left, x, y }
}

pub fn tap(code: u16) -> [Raw; 3] {
    [Raw::Key(code, true), Raw::Report, Raw::Key(code, false)]
}

pub fn device(name: &str, keys: impl IntoIterator<Item = u16>) -> Facts {
    Facts { name: name.into(), keys: keys.into_iter().collect(), ..Facts::default() }
}

impl Facts {
    pub fn with_axes(mut self, codes: &[u16], min: i32, max: i32) -> Self {
        self.axes.extend(codes.iter().map(|&code| (code, Range { min, max, flat: 0 })));
        self
    }

    pub fn with_hat(self) -> Self {
        self.with_axes(&[16, 17], -1, 1)
    }

    pub fn made_by(self, vendor: u16) -> Self {
        Self { vendor, ..self }
    }
}

pub fn stock_pad() -> Facts {
    let keys = (304..=316).chain([114, 115, 354]);
    device("ANBERNIC-rk3568-keys", keys).with_hat().with_axes(&[2, 3, 4, 5], -4096, 4096)
}

pub fn xbox_pad() -> Facts {
    let keys = [304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318];
    let pad = device("Microsoft X-Box 360 pad", keys).made_by(0x045e).with_hat();
    pad.with_axes(&[0, 1, 3, 4], -32768, 32768).with_axes(&[2, 5], 0, 255)
}

pub fn power_key() -> Facts {
    device("rk805 pwrkey", [110, 111, 116])
}

pub fn keyboard() -> Facts {
    device("USB Keyboard", 1..=127)
}

pub fn touchscreen(name: &str, bus: &str) -> Facts {
    let place = format!("/sys/devices/platform/{bus}/i2c-5/5-0014/input/input1/event1").into();
    let panel = Facts { place, ..device(name, []) }.with_axes(&[touch::TRACKING_ID], 0, 65_535);
    panel.with_axes(&[touch::X], 0, 1024).with_axes(&[touch::Y], 0, 768)
}
