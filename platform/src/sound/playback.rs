//! The sound thread: it keeps the best device that it can get open, and fed.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{mem, thread};

use super::feeder::{Feeder, NAP, PERIOD};
use super::jack::Jack;
use super::libasound;
use super::routes::{Route, listener};
use super::stream::{Pcm, Stream};
use crate::{Profile, SAMPLE_RATE};

const SILENT_NAP: Duration = Duration::from_millis(50);
/// Between looks at the jack.
const GLANCE: Duration = Duration::from_millis(200);
/// Between tries. It doubles, until a device has played for `SETTLED`.
const FIRST_REST: Duration = Duration::from_millis(100);
const LONGEST_REST: Duration = Duration::from_secs(5);
const SETTLED: Duration = Duration::from_secs(5);
/// A sound server that is starting gets so long, since it cannot have a card that the game holds.
const SERVERS_HEAD_START: Duration = Duration::from_millis(1500);

/// Plays until the game lets go of the ring.
pub fn run(feeder: Feeder, profile: &Profile) {
    let routes = [false, true].map(|is_plugged| Route::all(profile, is_plugged));
    if routes.iter().all(Vec::is_empty) {
        return log::info!("playing without sound: `sound_devices` is none");
    }
    let alsa = match libasound::load() {
        Ok(alsa) => alsa,
        Err(error) => return log::warn!("playing without sound: {error}"),
    };
    let open = |name: &str| alsa.open(name, PERIOD, profile.sound_buffer.0);
    let mut player = Player::new(feeder, routes, Jack::find(Path::new("/sys"), profile), open);
    while player.feeder.is_wanted() {
        thread::sleep(player.turn());
    }
}

struct Playing<P> {
    stream: Stream<P>,
    route: Route,
    since: Duration,
}

pub struct Player<P, Open> {
    feeder: Feeder,
    /// To the speakers, and to the headphones.
    routes: [Vec<Route>; 2],
    jack: Option<Jack>,
    open: Open,
    is_plugged: bool,
    playing: Option<Playing<P>>,
    /// The sum of all naps, which is the only clock here.
    now: Duration,
    next_glance: Duration,
    next_try: Duration,
    rest: Duration,
    direct_from: Duration,
    /// What has been logged since sound last settled.
    said: Vec<String>,
}

impl<P: Pcm, Open: FnMut(&str) -> io::Result<P>> Player<P, Open> {
    pub fn new(feeder: Feeder, routes: [Vec<Route>; 2], jack: Option<Jack>, open: Open) -> Self {
        Self {
            feeder,
            routes,
            jack,
            open,
            is_plugged: false,
            playing: None,
            now: Duration::ZERO,
            next_glance: Duration::ZERO,
            next_try: Duration::ZERO,
            rest: FIRST_REST,
            direct_from: SERVERS_HEAD_START,
            said: Vec::new(),
        }
    }

    /// Gives the time to sleep before the next.
    pub fn turn(&mut self) -> Duration {
        if self.now >= self.next_glance {
            self.next_glance = self.now + GLANCE;
            self.follow_jack();
        }
        if self.now >= self.next_try && self.playing.as_ref().is_none_or(|it| it.route.is_direct())
        {
            self.try_routes();
            (self.next_try, self.rest) = (self.now + self.rest, LONGEST_REST.min(self.rest * 2));
        }
        self.feed();
        let nap = if self.playing.is_some() { NAP } else { SILENT_NAP };
        self.now += nap;
        nap
    }

    fn follow_jack(&mut self) {
        let is_plugged = self.jack.as_ref().and_then(Jack::is_plugged).unwrap_or(self.is_plugged);
        if mem::replace(&mut self.is_plugged, is_plugged) != is_plugged
            && self.routes[0] != self.routes[1]
        {
            (self.playing, self.next_try, self.rest) = (None, self.now, FIRST_REST);
            self.said.clear();
        }
    }

    fn try_routes(&mut self) {
        let routes = &self.routes[usize::from(self.is_plugged)];
        let is_wanted = |route: &&Route| match self.playing {
            // Only the first choice is worth leaving a card for: a server that came while the game
            // held it may offer a `default` that leads nowhere.
            Some(_) => Some(*route) == routes.first() && !route.is_direct(),
            None => !route.is_direct() || routes[0].is_direct() || self.now >= self.direct_from,
        };
        let mut failures = Vec::new();
        for route in Vec::from_iter(routes.iter().filter(is_wanted).cloned()) {
            match open_route(&route, &mut self.open) {
                Ok(pcm) => return self.play(pcm, route),
                Err(error) => failures.push(format!("{}: {error}", route.name())),
            }
        }
        if self.playing.is_none() && failures.len() == routes.len() {
            let failures = failures.join("; ");
            self.say(log::Level::Warn, format!("playing without sound for now ({failures})"));
        }
    }

    fn play(&mut self, pcm: P, route: Route) {
        let (listener, buffer) = (listener(self.is_plugged), pcm.capacity());
        let line = format!("sound: {SAMPLE_RATE} Hz, a buffer of {buffer} frames");
        self.say(log::Level::Info, format!("{line}, to the {listener} by {route}"));
        self.feeder.change_card();
        let stream = Stream::new(pcm, route.is_direct());
        self.playing = Some(Playing { stream, route, since: self.now });
    }

    fn feed(&mut self) {
        let Some(playing) = &mut self.playing else { return };
        let Err(error) = self.feeder.feed(&mut playing.stream) else { return };
        if self.now >= playing.since + SETTLED {
            (self.next_try, self.rest) = (self.now, FIRST_REST);
            self.said.clear();
            if !playing.route.is_direct() {
                self.direct_from = self.now + SERVERS_HEAD_START;
            }
        }
        let line = format!("sound: lost {}: {error}", playing.route.name());
        self.playing = None;
        self.say(log::Level::Warn, line);
    }

    fn say(&mut self, level: log::Level, line: String) {
        if !self.said.contains(&line) {
            log::log!(level, "{line}");
            self.said.push(line);
        }
    }

    #[cfg(test)]
    pub fn said(&self) -> &[String] {
        &self.said
    }
}

fn open_route<P>(route: &Route, open: &mut impl FnMut(&str) -> io::Result<P>) -> io::Result<P> {
    open(&route.name()).or_else(|error| match route {
        // A firmware may have the plugin without the configuration that gives it a name.
        Route::Sink(sink) => open(&format!("plug:{{SLAVE {{type pulse device \"{sink}\"}}}}")),
        // ALSA converts for a card that takes only 44.1 kHz, say.
        _ if error.kind() == ErrorKind::Unsupported => open(&format!("plug:'{}'", route.name())),
        _ => Err(error),
    })
}
