//! What plays once and is gone: puffs and blasts, swings, sparks, flashes of light, and corpses.

pub mod corpse;
mod flipbook;
mod traces;

pub use corpse::Corpse;
pub use flipbook::{Flipbook, Motion};
pub use traces::Trace;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::art::Art;
use super::remains::Remains;
use super::stage::Stage;
use crate::raster::{Colour, Ground, with_opacity};

#[derive(Clone, Copy)]
pub struct Flash {
    pub place: Vec2,
    pub radius: f32,
    pub colour: Colour,
    pub seconds: f32,
    /// The radius of the blast that made it, which glares in the air; 0 for none.
    pub blast: f32,
}

/// Things with their ages, oldest first. When it is full, the oldest makes room.
pub struct Aging<T, const MOST: usize>(ArrayVec<(T, f32), MOST>);

impl<T, const MOST: usize> Default for Aging<T, MOST> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<T, const MOST: usize> Aging<T, MOST> {
    pub fn add(&mut self, thing: T) {
        self.add_after(0.0, thing);
    }

    pub fn add_after(&mut self, seconds: f32, thing: T) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push((thing, -seconds));
    }

    fn begun(&self) -> impl Iterator<Item = (&T, f32)> {
        self.0.iter().map(|(thing, age)| (thing, *age)).filter(|&(_, age)| age >= 0.0)
    }

    fn advance(&mut self, seconds: f32, life: impl Fn(&T) -> f32) {
        self.0.retain(|(thing, age)| {
            *age += seconds;
            *age < life(thing)
        });
    }
}

pub struct Fleeting {
    /// Blasts and swings, which say where damage lands, are not pushed out by mere dressing.
    pub attacks: Aging<Flipbook, 40>,
    pub dressing: Aging<Flipbook, 16>,
    pub traces: Aging<Trace, 32>,
    pub flashes: Aging<Flash, 8>,
    /// Only the latest keep their bulk, since each costs as much to draw as the living.
    corpses: Aging<Corpse, 12>,
    pub remains: Remains,
}

impl Fleeting {
    pub fn new(farm: Vec2) -> Self {
        let (attacks, dressing, traces, flashes, corpses) = Default::default();
        Self { attacks, dressing, traces, flashes, corpses, remains: Remains::new(farm) }
    }

    pub fn fell(&mut self, art: &Art, ground: &mut Ground, corpse: Corpse) {
        if let [(oldest, ..corpse::TIPPING), ..] = self.corpses.0[..]
            && self.corpses.0.is_full()
        {
            oldest.leave_mark(art, ground, &mut self.remains);
        }
        self.corpses.add(corpse);
    }

    pub fn advance(&mut self, art: &Art, ground: &mut Ground, seconds: f32) {
        for (corpse, age) in &self.corpses.0 {
            if *age < corpse::TIPPING && age + seconds >= corpse::TIPPING {
                corpse.leave_mark(art, ground, &mut self.remains);
            }
        }
        self.attacks.advance(seconds, |flipbook| flipbook.seconds);
        self.dressing.advance(seconds, |flipbook| flipbook.seconds);
        self.traces.advance(seconds, Trace::seconds);
        self.flashes.advance(seconds, |flash| flash.seconds);
        self.corpses.advance(seconds, |_| corpse::LYING);
    }

    pub fn light(&self, stage: &mut Stage) {
        for (flash, age) in &self.flashes.0 {
            let light = flash.colour * (1.0 - age / flash.seconds);
            stage.light(flash.place, flash.radius, light);
            if flash.blast > 0.0 {
                // Just before the fireball.
                let place = flash.place - stage.view.forward * 8.0;
                stage.halo(place.extend(flash.blast / 3.0), flash.blast * 0.85, light * 0.4);
            }
        }
    }

    pub fn draw(&self, stage: &mut Stage) {
        // The map cannot enlarge a fireball, so it shows a blast's reach as a ring.
        for (flash, age) in self.flashes.0.iter().filter(|(flash, _)| flash.blast > 0.0) {
            let share = age / flash.seconds;
            let pixel = with_opacity(flash.colour, 1.0 - share * share);
            stage.ring(flash.place, flash.blast * (share * 4.0).min(1.0), pixel);
        }
        self.corpses.0.iter().for_each(|(corpse, age)| corpse.draw(stage, *age));
        for (flipbook, age) in self.dressing.begun().chain(self.attacks.begun()) {
            flipbook.draw(stage, age);
        }
        self.traces.begun().for_each(|(trace, age)| trace.draw(stage, age));
    }
}
