//! Every button of every pad, through the kernel and the game's platform crate with no game on it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::{thread, time::Duration};

use anyhow::{Context, Result, ensure};
use last_harvest_platform::{
    Backend, Button, Event, Flow, Frame, Game, Options, Stick, TouchPhase,
};

use crate::pads::{D_PAD, KEYS, MODELS, Pad, STOCK};
use crate::touchscreen::Touchscreen;
use crate::wait;

const PATIENCE: Duration = Duration::from_secs(3);
/// For the host to notice a new device, which sends no event.
const PLUGGING: f32 = 1.0;

/// While this is held, the host reads nothing.
static STALL: Mutex<()> = Mutex::new(());

struct Listener(Sender<Option<Event>>);

impl Game for Listener {
    fn step(&mut self, frame: Frame) -> Flow {
        drop(STALL.lock());
        for screen in frame.screens {
            if !screen.keep() {
                screen.pixels.fill(0);
            }
        }
        let mut events = frame.events.iter().copied().map(Some).chain([None]);
        events.try_for_each(|event| self.0.send(event)).map_or(Flow::Quit, |()| Flow::Continue)
    }
}

struct Heard(Receiver<Option<Event>>);

impl Heard {
    /// All that has come in the next few steps.
    fn lately(&self) -> Result<Vec<Event>> {
        let mut events: Vec<_> = self.0.try_iter().flatten().collect();
        for _ in 0..3 {
            while let Some(event) = self.0.recv_timeout(PATIENCE).context("the host has stopped")? {
                events.push(event);
            }
        }
        Ok(events)
    }

    fn expect(&self, expected: &[Event]) -> Result<()> {
        let events = self.lately()?;
        ensure!(events == expected, "expected {expected:?}, but heard {events:?}");
        Ok(())
    }
}

pub fn check() -> Result<()> {
    let (sender, heard) = mpsc::channel();
    let host = thread::spawn(|| {
        last_harvest_platform::open(Backend::Kms, &Options::default())?.run(&mut Listener(sender))
    });
    let heard = Heard(heard);
    heard.lately()?;
    for model in MODELS {
        let mut pad = Pad::plug_in(model)?;
        wait(PLUGGING);
        works_and_lets_go(&mut pad, &heard).with_context(|| format!("on {}", model.name))?;
        drop(pad);
        wait(0.2);
        heard.expect(&[button(Button::Up, false)]).context("after unplugging")?;
        println!("ok     every control of {}, plugged in late and pulled out", model.name);
    }
    nothing_sticks_after_an_overflow(&heard)?;
    drop(heard);
    Ok(host.join().ok().context("the host panicked")??)
}

fn button(button: Button, down: bool) -> Event {
    Event::Button { button, down }
}

/// Leaves Up held.
fn works_and_lets_go(pad: &mut Pad, heard: &Heard) -> Result<()> {
    for label in KEYS.into_iter().chain(D_PAD) {
        pad.set(label, true)?;
        pad.set(label, false)?;
        heard.expect(&[button(label, true), button(label, false)])?;
    }
    pad.lean([0.05, -0.05])?;
    heard.expect(&[]).context("in the dead zone")?;
    for [x, y] in [[1.0, 0.0], [0.0, -1.0], [0.0, 0.0]] {
        pad.lean([x, y])?;
        heard.expect(&[Event::Stick { stick: Stick::Left, x, y }])?;
    }
    pad.set(Button::Up, true)?;
    heard.expect(&[button(Button::Up, true)])
}

fn nothing_sticks_after_an_overflow(heard: &Heard) -> Result<()> {
    const FLOOD: i32 = 3000;
    let (mut pad, mut touchscreen) = (Pad::plug_in(&STOCK)?, Touchscreen::plug_in()?);
    wait(PLUGGING);
    pad.set(Button::A, true)?;
    touchscreen.touch(100, 100)?;
    ensure!(heard.lately()?.len() == 2, "a button and a finger should be down");

    let stall = STALL.lock().unwrap_or_else(PoisonError::into_inner);
    wait(0.1);
    pad.set(Button::A, false)?;
    for step in 0..FLOOD {
        pad.set(Button::B, step % 2 == 0)?;
        touchscreen.touch(step % 2, 0)?;
    }
    touchscreen.lift()?;
    drop(stall);

    let events = heard.lately()?;
    ensure!(events.len() < FLOOD as usize, "the kernel should have dropped events");
    ensure!(events.contains(&button(Button::A, false)), "the lost release left A stuck");
    let is_lift = |event: &Event| matches!(event, Event::Touch { phase: TouchPhase::Up, .. });
    ensure!(events.iter().any(is_lift), "the finger is stuck");
    println!("ok     nothing sticks after SYN_DROPPED");
    Ok(())
}
