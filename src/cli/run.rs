//! One run of `play`, frame by frame.

use anyhow::Result;
use last_harvest_platform::{Event, Flow, Frame, Game, Surface, Wishes};
use serde::Serialize;

use super::crash::Unmentioned;
use super::moments::Moments;
use crate::app::scenes::FRAME;
use crate::app::script::{Request, Script};
use crate::app::{App, screenshot};

#[derive(Default, Serialize)]
pub struct Counts {
    pub frames: u64,
    /// Those in which any screen was drawn.
    frames_drawn: u64,
    moments: Moments,
}

impl Counts {
    pub fn add_frame(&mut self, app: &App) {
        self.moments.note(app, self.frames);
        self.frames += 1;
    }
}

pub fn is_over(app: &App) -> bool {
    app.night().is_some_and(|night| night.outcome().is_some())
}

/// The game, with a script's input beside the host's, and the ways that a run ends.
pub struct Run {
    pub app: App,
    pub script: Option<Script>,
    pub events: Vec<Event>,
    pub counts: Counts,
    pub last_frame: Option<u64>,
    pub crash: Option<Unmentioned>,
    /// Someone has pressed or touched something with the check behind them, so the display works.
    pub is_attended: bool,
    /// Nobody is there to quit, so the run ends with its script or, if it has none, its night.
    pub ends_by_itself: bool,
    pub failure: Option<anyhow::Error>,
}

impl Run {
    fn follow_script(&mut self, frame: &Frame) -> Result<Flow> {
        let Some(script) = &mut self.script else { return Ok(Flow::Continue) };
        let (top, count) = (&frame.screens[0], frame.screens.len());
        while let Some(request) = script.advance(count - 1, &mut self.events) {
            match request {
                Request::Skip(frames) => {
                    for _ in 0..frames {
                        let flow = self.app.update(&std::mem::take(&mut self.events), FRAME);
                        self.counts.add_frame(&self.app);
                        if flow == Flow::Quit {
                            return Ok(Flow::Quit);
                        }
                    }
                }
                Request::Shot(path) => {
                    screenshot::save(&self.app.picture((top.width, top.height), count), &path)?
                }
                Request::Quit => return Ok(Flow::Quit),
            }
        }
        Ok(Flow::Continue)
    }
}

impl Game for Run {
    fn step(&mut self, frame: Frame) -> Flow {
        self.events.clear();
        self.events.extend(frame.events);
        match self.follow_script(&frame) {
            Ok(Flow::Continue) => {}
            stopped => {
                self.failure = stopped.err();
                return Flow::Quit;
            }
        }
        let is_opening = |app: &App| app.is_in_display_check() || app.is_loading();
        let (page, was_opening) = (self.app.page_name(), is_opening(&self.app));
        let Frame { elapsed, screens, sound, .. } = frame;
        let flow = self.app.step(Frame { events: &self.events, elapsed, screens, sound });
        self.counts.frames_drawn += u64::from(!screens.iter().all(Surface::is_kept));
        if self.script.is_some() && self.app.page_name() != page {
            log::info!("page: {}", self.app.page_name());
        }
        self.counts.add_frame(&self.app);
        if !is_opening(&self.app) {
            let is_input = |it: &Event| matches!(it, Event::Button { .. } | Event::Touch { .. });
            self.is_attended |= self.events.iter().any(is_input);
            if (self.counts.frames == 1 || was_opening) && self.app.page_name() == "title" {
                log::info!("title shown");
            }
            if let Some(crash) = self.crash.take() {
                self.app.say(crash.mention());
            }
        }
        let is_done = self.script.as_ref().map_or_else(|| is_over(&self.app), Script::is_over);
        if Some(self.counts.frames) == self.last_frame || (self.ends_by_itself && is_done) {
            Flow::Quit
        } else {
            flow
        }
    }

    fn wishes(&mut self) -> Wishes {
        self.app.wishes()
    }

    fn draw_grips(&mut self, grips: &mut [Surface]) {
        self.app.draw_grips(grips);
    }

    fn shown(&mut self, refreshes: u32) {
        self.app.shown(refreshes);
    }
}
