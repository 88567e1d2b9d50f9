//! The screens in one desktop window, with no GPU.

mod canvas;
mod controls;
mod session;

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use crate::half_rate::HalfRate;
use crate::{Abilities, Desk, Flow, Game, Options, Stacking};
use crate::{host::Driver, input::Input, profile::Profile, signals::StopSignal, sound::Sound};
use canvas::Canvas;
use controls::Controls;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub struct Desktop {
    event_loop: EventLoop<()>,
    title: String,
    profile: Profile,
}

impl Desktop {
    pub fn open(options: &Options) -> Result<Self, String> {
        Ok(Self {
            event_loop: session::connect()?,
            title: options.title.clone(),
            profile: options.profile.clone(),
        })
    }
}

impl Driver for Desktop {
    fn abilities(&self) -> Abilities {
        Abilities { refresh: Some(FRAME), touch: true, ..Abilities::default() }
    }

    fn run(self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String> {
        let mut running = Running {
            game,
            stop,
            title: &self.title,
            open: None,
            controls: Controls::new(Input::open_pads(&self.profile)),
            sound: Sound::start(&self.profile),
            stepped: Instant::now(),
            due: Instant::now(),
            half_rate: HalfRate::default(),
            outcome: Ok(()),
        };
        let ended = self.event_loop.run_app(&mut running);
        running.outcome.and(ended.map_err(|error| format!("lost the desktop: {error}")))
    }
}

struct Running<'a> {
    game: &'a mut dyn Game,
    stop: &'a StopSignal,
    title: &'a str,
    open: Option<(Canvas, Desk)>,
    controls: Controls,
    sound: Sound,
    stepped: Instant,
    due: Instant,
    half_rate: HalfRate,
    outcome: Result<(), String>,
}

impl Running<'_> {
    fn step(&mut self, now: Instant) -> Result<Flow, String> {
        let Some((canvas, desk)) = &mut self.open else { return Ok(Flow::Continue) };
        let elapsed = now - std::mem::replace(&mut self.stepped, now);
        self.controls.read_pads(desk);
        let flow =
            self.sound.top_up(self.half_rate.is_on(), |sound| desk.step(self.game, elapsed, sound));
        canvas.is_out_of_date |= desk.has_drawn();
        canvas.present(desk).map_err(|error| format!("cannot draw in the window: {error}"))?;
        canvas.hold_mouse(desk.is_mouse_turning() && self.controls.has_focus);
        self.half_rate.follow(desk.has_drawn().then(|| now.elapsed()), FRAME, desk.wishes());
        Ok(flow)
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, reason: String) {
        self.outcome = Err(reason);
        event_loop.exit();
    }
}

impl ApplicationHandler for Running<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match Canvas::open(event_loop, self.title) {
            Ok((canvas, size)) => {
                let desk = Desk::new(size, Stacking::WhereLarger, self.game.wishes());
                (self.open, self.stepped) = (Some((canvas, desk)), Instant::now());
            }
            Err(error) => self.fail(event_loop, format!("cannot open a window: {error}")),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((canvas, desk)) = &mut self.open else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => desk.resize(canvas::pair(size)),
            WindowEvent::RedrawRequested => canvas.is_out_of_date = true,
            _ => self.controls.take(event, desk),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let (Some((_, desk)), DeviceEvent::MouseMotion { delta: (x, y) }, true) =
            (&mut self.open, event, self.controls.has_focus)
        {
            desk.move_mouse((x as f32, y as f32));
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if self.stop.raised() || event_loop.exiting() {
            return event_loop.exit();
        }
        if now >= self.due {
            match self.step(now) {
                Ok(Flow::Continue) => {}
                Ok(Flow::Quit) => event_loop.exit(),
                Err(reason) => self.fail(event_loop, reason),
            }
            // Keeps to the beat, but does not hurry to make up for a stall.
            self.due = (self.due + FRAME * self.half_rate.stride()).max(now);
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.due));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
