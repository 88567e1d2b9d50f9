//! The screens in one desktop window, with no GPU.

mod canvas;
mod controls;
mod layout;
mod session;

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use crate::half_rate::HalfRate;
use crate::{Abilities, Flow, Frame, Game, Options, Surface};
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
            canvas: None,
            controls: Controls::new(Input::open_pads(&self.profile)),
            modifiers: ModifiersState::empty(),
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
    canvas: Option<Canvas>,
    controls: Controls,
    modifiers: ModifiersState,
    sound: Sound,
    stepped: Instant,
    due: Instant,
    half_rate: HalfRate,
    outcome: Result<(), String>,
}

impl Running<'_> {
    fn step(&mut self, now: Instant) -> Result<Flow, String> {
        let Some(canvas) = &mut self.canvas else { return Ok(Flow::Continue) };
        let elapsed = now - std::mem::replace(&mut self.stepped, now);
        let (flow, is_drawn) = self.sound.top_up(self.half_rate.is_on(), |sound| {
            let (events, screens) = (self.controls.gather(), &mut canvas.screens.surfaces());
            let flow = self.game.step(Frame { events, elapsed, screens, sound });
            (flow, !screens.iter().all(Surface::is_kept))
        });
        canvas.is_out_of_date |= is_drawn;
        canvas.present().map_err(|error| format!("cannot draw in the window: {error}"))?;
        let wishes = self.game.wishes();
        self.half_rate.follow(is_drawn.then(|| now.elapsed()), FRAME, wishes);
        // A touch must end on the screen where it began.
        if !self.controls.is_touching() {
            canvas.set_screens(if wishes.one_screen { 1 } else { 2 });
        }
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
            Ok(canvas) => (self.canvas, self.stepped) = (Some(canvas), Instant::now()),
            Err(error) => self.fail(event_loop, format!("cannot open a window: {error}")),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(canvas) = &mut self.canvas else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(size) => canvas.resize(size),
            WindowEvent::RedrawRequested => canvas.is_out_of_date = true,
            WindowEvent::Focused(focused) => self.controls.focus(focused),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                // Alt+Tab, going or coming back, must not press Back.
                let for_the_desktop =
                    is_synthetic || self.modifiers.alt_key() || self.modifiers.super_key();
                let down = event.state.is_pressed();
                if !(down && (for_the_desktop || event.repeat)) {
                    self.controls.key(event.physical_key, down);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.controls.move_pointer(position.into(), &canvas.layout);
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                if state.is_pressed() {
                    self.controls.press(&canvas.layout);
                } else {
                    self.controls.lift();
                }
            }
            _ => {}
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
        self.canvas = None;
    }
}
