//! A fullscreen surface on each of a compositor's outputs. Input still comes from evdev, since a
//! handheld's compositor knows nothing of its pad, and sends its touches to the wrong panel.

mod buffers;
mod events;
mod outputs;
mod screen;
mod turns;

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use wayland_client::backend::WaylandError;
use wayland_client::globals::{GlobalList, registry_queue_init};
use wayland_client::protocol::{wl_compositor::WlCompositor, wl_seat::WlSeat, wl_shm::WlShm};
use wayland_client::{Connection, EventQueue, QueueHandle};
use wayland_protocols::xdg::shell::client::xdg_wm_base::XdgWmBase;

use crate::frames::{Display, Flips, Spare, Vblank};
use crate::{Abilities, Game, Options, Profile, Surface, arrangement};
use crate::{handheld::Handheld, host::Driver, signals::StopSignal};
use events::State;
use outputs::Output;
use screen::Screen;

/// What surfaces are made with.
struct Factories {
    connection: Connection,
    compositor: WlCompositor,
    shm: WlShm,
    shell: XdgWmBase,
    queue: QueueHandle<State>,
}

struct Session {
    queue: EventQueue<State>,
    state: State,
    factories: Factories,
}

pub struct Wayland {
    session: Session,
    outputs: Vec<Output>,
    title: String,
    handheld: Handheld,
}

impl Wayland {
    pub fn open(options: &Options) -> Result<Self, String> {
        let (session, profile) = (Session::connect()?, &options.profile);
        let mut outputs = outputs::choose(&session.state.outputs, profile);
        if outputs.is_empty() {
            return Err("the compositor has no output, or none that the settings allow".into());
        }
        let panels = arrangement::exchange(&mut outputs, Output::touched_shape, profile);
        for (screen, output) in outputs.iter().enumerate() {
            log::info!("screen {screen}: {output}");
        }
        let handheld = Handheld::find(profile, panels, outputs[0].refresh());
        Ok(Self { session, outputs, title: options.title.clone(), handheld })
    }
}

impl Driver for Wayland {
    fn abilities(&self) -> Abilities {
        self.handheld.abilities()
    }

    fn run(self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String> {
        let Self { mut session, outputs, title, handheld } = *self;
        for (index, output) in outputs.iter().enumerate() {
            let screen = Screen::open(&session.factories, index, output, &title);
            let screen = screen.map_err(|error| format!("cannot make a surface: {error}"))?;
            session.state.screens.push(screen);
        }
        handheld.play(session, game, stop)
    }
}

pub fn is_running() -> bool {
    Connection::connect_to_env().is_ok()
}

pub fn survey(profile: &Profile) -> Vec<String> {
    let describe = |session: Session| {
        let chosen = outputs::choose(&session.state.outputs, profile);
        let chosen = Vec::from_iter(chosen.iter().map(Output::to_string)).join(" above ");
        let count = session.state.outputs.len();
        format!("the compositor has {count} output(s), and the game would use {chosen}")
    };
    vec![Session::connect().map_or_else(|reason| reason, describe)]
}

fn no_compositor() -> String {
    let variable = |name| match std::env::var(name) {
        Ok(value) => format!("{name}={value}"),
        Err(_) => format!("{name} is not set"),
    };
    let variables = ["WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"].map(variable);
    format!("no compositor answers ({})", variables.join(", "))
}

impl Factories {
    fn bind(
        connection: Connection,
        globals: &GlobalList,
        queue: QueueHandle<State>,
    ) -> Result<Self, String> {
        let lacks = |name| format!("the compositor has no {name}");
        Ok(Self {
            compositor: globals.bind(&queue, 1..=4, ()).map_err(|_| lacks("wl_compositor"))?,
            shm: globals.bind(&queue, 1..=1, ()).map_err(|_| lacks("wl_shm"))?,
            shell: globals.bind(&queue, 1..=1, ()).map_err(|_| lacks("xdg_wm_base"))?,
            connection,
            queue,
        })
    }
}

impl Session {
    fn connect() -> Result<Self, String> {
        let connection = Connection::connect_to_env().map_err(|_| no_compositor())?;
        let (globals, mut queue) = registry_queue_init(&connection)
            .map_err(|error| format!("the compositor does not say what it has: {error}"))?;
        let (handle, mut state) = (queue.handle(), State::default());
        for global in globals.contents().clone_list() {
            let (registry, index) = (globals.registry(), state.outputs.len());
            match global.interface.as_str() {
                "wl_output" => {
                    let version = global.version.min(outputs::VERSION_WITH_NAMES);
                    let proxy = registry.bind(global.name, version, &handle, index);
                    state.outputs.push((proxy, outputs::Facts::default()));
                }
                "wl_seat" => drop(registry.bind::<WlSeat, _, _>(global.name, 1, &handle, ())),
                _ => {}
            }
        }
        let factories = Factories::bind(connection, &globals, handle)?;
        queue
            .roundtrip(&mut state)
            .map_err(|error| format!("the compositor does not list its outputs: {error}"))?;
        Ok(Self { queue, state, factories })
    }

    /// Sends our requests, and reads what the compositor says within the time.
    fn converse(&self, timeout: Duration) -> Result<(), WaylandError> {
        let unless_busy = |error| match error {
            WaylandError::Io(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(()),
            error => Err(error),
        };
        self.queue.flush().or_else(unless_busy)?;
        let Some(reading) = self.queue.prepare_read() else { return Ok(()) };
        let timeout = Timespec::try_from(timeout).ok();
        match poll(&mut [PollFd::new(&reading.connection_fd(), PollFlags::IN)], timeout.as_ref()) {
            Ok(0) | Err(rustix::io::Errno::INTR) => Ok(()),
            Ok(_) => reading.read().map(drop).or_else(unless_busy),
            Err(error) => Err(WaylandError::Io(error.into())),
        }
    }
}

impl Display for Session {
    fn surfaces(&mut self, spares: &[Spare]) -> impl Iterator<Item = Surface<'_>> {
        let factories = &self.factories;
        self.state.screens.iter_mut().zip(spares).map(|(it, &spare)| it.surface(factories, spare))
    }

    fn finish(&mut self, panel: usize, buffer: usize) {
        self.state.screens[panel].finish(buffer);
    }

    fn flip(&mut self, panel: usize, buffer: usize) -> io::Result<()> {
        let (now, screen) = (self.now(), &mut self.state.screens[panel]);
        screen.turns.flip_to(buffer);
        screen.commit_if_due(&self.factories, now);
        Ok(())
    }

    fn wait(&mut self, timeout: Duration, heard: &mut Vec<Vblank>) -> io::Result<bool> {
        let (start, screens) = (self.now(), self.state.screens.iter());
        let end = screens.filter_map(|it| it.turns.deadline()).fold(start + timeout, Ord::min);
        match self.converse(end.saturating_sub(start)) {
            Ok(()) => {}
            Err(WaylandError::Protocol(error)) => return Err(io::Error::other(error)),
            Err(WaylandError::Io(error)) => {
                log::warn!("the compositor has gone: {error}");
                self.state.is_closed = true;
                return Ok(false);
            }
        }
        self.queue.dispatch_pending(&mut self.state).map_err(io::Error::other)?;
        let now = self.now();
        for (panel, screen) in self.state.screens.iter_mut().enumerate() {
            screen.commit_if_due(&self.factories, now);
            if screen.turns.take_finished_flip(now) {
                heard.push(Vblank { panel, at: now, is_flip: true });
            }
        }
        Ok(!heard.is_empty() || now < start + timeout)
    }

    /// Lighting the panels is the compositor's job.
    fn relight(&mut self, _: &[usize]) -> Flips {
        Flips::GoOn
    }

    fn is_closed(&self) -> bool {
        self.state.is_closed
    }
}
