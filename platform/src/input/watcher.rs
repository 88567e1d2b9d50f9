//! A thread for all that can block: opening and closing devices, logging them, and the touch gate.

use std::io;
use std::os::fd::OwnedFd;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};
use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

use super::device::{Controls, Device};
use super::finder::{Finder, Finding};
use super::gate::TouchGate;
use super::roles::Scope;
use super::touch::Target;

pub enum News {
    Gone(Box<Device>, io::Error),
    Woke,
    Finished,
}

pub struct Watcher {
    pub arrivals: Receiver<Device>,
    news: Sender<News>,
    /// The thread, and the bell that has it read the news.
    thread: Option<(JoinHandle<()>, Arc<OwnedFd>)>,
    _gate: Option<Arc<TouchGate>>,
}

struct Watch {
    finder: Finder,
    target: Target,
    gate: Option<Arc<TouchGate>>,
    arrivals: Sender<Device>,
    news: Receiver<News>,
}

impl Watcher {
    /// What is already plugged in has arrived when this returns. The thread looks again whenever
    /// the folder changes, and at least once a `round`.
    pub fn start(finder: Finder, target: Target, gate: Option<TouchGate>, round: Duration) -> Self {
        let ((arrive, arrivals), (news, heard)) = (channel(), channel());
        let gate = gate.map(Arc::new);
        let mut watch = Watch { finder, target, gate: gate.clone(), arrivals: arrive, news: heard };
        if watch.admit() == 0 && watch.finder.rules.scope == Scope::Everything {
            log::warn!("no pad or keyboard: /dev/input may need root or the `input` group");
        }
        let thread = watch.spawn(round);
        let thread = thread.inspect_err(|error| log::warn!("cannot watch for pads: {error}")).ok();
        Self { arrivals, news, thread, _gate: gate }
    }

    pub fn tell(&self, news: News) {
        if let (Ok(()), Some((_, bell))) = (self.news.send(news), &self.thread) {
            rustix::io::write(bell, &1u64.to_ne_bytes()).ok();
        }
    }
}

impl Drop for Watcher {
    /// The thread must have ended before the gate is put back.
    fn drop(&mut self) {
        self.tell(News::Finished);
        if let Some((thread, _)) = self.thread.take() {
            thread.join().ok();
        }
    }
}

impl Watch {
    fn spawn(self, round: Duration) -> io::Result<(JoinHandle<()>, Arc<OwnedFd>)> {
        let bell = Arc::new(eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK)?);
        let (heard_bell, round) = (bell.clone(), round.try_into().map_err(io::Error::other)?);
        let thread = thread::Builder::new().name("input".into());
        Ok((thread.spawn(move || self.run(&heard_bell, round))?, bell))
    }

    fn run(mut self, bell: &OwnedFd, round: Timespec) {
        crate::give_way_to_frames();
        // Without it, as when the user's quota is spent, a pad waits for the next round.
        let changes = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok();
        let sources = || changes.iter().chain([bell]);
        let mut waits = Vec::from_iter(sources().map(|fd| PollFd::new(fd, PollFlags::IN)));
        while self.read_news() {
            if let Some(changes) = &changes {
                // The folder itself goes with its last node, and comes back with the next.
                let flags = WatchFlags::CREATE | WatchFlags::ATTRIB | WatchFlags::MOVED_TO;
                inotify::add_watch(changes, &self.finder.folder, flags).ok();
            }
            self.gate.iter().for_each(|gate| gate.keep_open());
            self.admit();
            poll(&mut waits, Some(&round)).ok();
            // A scan finds what changed, so the notices themselves are of no interest.
            sources().for_each(|fd| while rustix::io::read(fd, &mut [0; 4096]).is_ok() {});
        }
    }

    /// False when it is time to end.
    fn read_news(&mut self) -> bool {
        for news in self.news.try_iter() {
            match news {
                News::Gone(device, reason) => {
                    log::info!("input: {} has gone: {reason}", device.name);
                    self.finder.forget(&device.path);
                }
                News::Woke => {
                    self.gate.iter().for_each(|gate| gate.reopen());
                    self.finder.forget_unused();
                }
                News::Finished => return false,
            }
        }
        true
    }

    /// Sends on each new device, and counts those with buttons.
    fn admit(&mut self) -> usize {
        // A desktop keeps most nodes from its user, which is no fault.
        let is_desktop = self.finder.rules.scope == Scope::Pads;
        let level = if is_desktop { log::Level::Debug } else { log::Level::Warn };
        let mut with_buttons = 0;
        for (path, finding) in self.finder.scan() {
            match finding {
                Finding::Used((facts, source), role) => {
                    let line = format!("input: {} ({role})", facts.name);
                    let controls = Controls::new(role, &facts, self.target);
                    match Device::new(path.clone(), facts.name, source, controls) {
                        Ok(device) => {
                            with_buttons += usize::from(device.controls.pad.is_some());
                            self.arrivals.send(device).ok();
                            log::info!("{line}");
                        }
                        Err(error) => {
                            log::debug!("input: cannot read {}: {error}", path.display());
                            self.finder.forget(&path);
                        }
                    }
                }
                Finding::Unused(facts, why) => {
                    log::debug!("input: {} is unused: {why}", facts.name)
                }
                Finding::Shut(error) => {
                    log::log!(level, "input: cannot open {}: {error}", path.display());
                }
            }
        }
        with_buttons
    }
}
