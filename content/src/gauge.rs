//! How far loading has got, for another thread to show.

use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    ReadingFiles,
    LoadingCards,
    BuildingModels,
}

impl Stage {
    pub fn words(self) -> &'static str {
        ["Reading files", "Loading cards", "Building models"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub stage: Stage,
    pub done: usize,
    pub total: usize,
}

#[derive(Default)]
pub struct Gauge(Mutex<Reading>);

impl Gauge {
    pub fn begin(&self, stage: Stage, total: usize) {
        self.change(|reading| *reading = Reading { stage, done: 0, total });
    }

    pub fn tick(&self) {
        self.change(|reading| reading.done = reading.total.min(reading.done + 1));
    }

    pub fn read(&self) -> Reading {
        self.change(|reading| *reading)
    }

    fn change<T>(&self, change: impl FnOnce(&mut Reading) -> T) -> T {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
