//! One night in play: real time turned into ticks, and ticks into pictures and sound.

use std::time::Duration;

use super::Assets;
use super::aim::Throw;
use super::chapters::Reading;
use super::haste::Haste;
use super::likeness::Stills;
use super::playground::Playground;
use super::scenes::Director;
use crate::audio::{Cue, Listener, Mixer};
use crate::sim::{Bot, Event, Input, Missile, Night, Phase, TICKS_A_SECOND};
use crate::ui::{Banner, Trail};
use crate::view::View;

/// A blast is felt from this many times its radius.
const FELT_WITHIN: f32 = 4.0;
/// Seconds in which the farm slows to a stop behind the cards, and behind an ending.
const CARDS_SETTLE: f32 = 1.5;
const ENDING_SETTLES: f32 = 10.0;

/// Who gives the night its input.
pub enum Pilot {
    Person,
    Bot(Box<Bot>),
    Director(Director),
}

pub struct Session {
    pub night: Night,
    pub view: View,
    pub banner: Banner,
    pub trail: Trail,
    pub pilot: Pilot,
    /// Presses that wait for a tick, since not every frame has one.
    pub pending: Input,
    /// The share of a tick that is owed, which is also how far the picture is into the last one.
    pub between: f64,
    /// Trials, bots and staged scenes keep none.
    pub keeps_records: bool,
    /// It was started from the Trial night page, whose choices a retry has too.
    pub is_tried: bool,
    pub reading: Option<Reading>,
    pub playground: Option<Box<Playground>>,
    /// Something has happened that a power cut must not undo.
    pub needs_storing: bool,
    /// The strongest jolt since it was last felt, from 0 to 1.
    pub rumble: f32,
    pub last_throw: Option<Throw>,
    pub stills: Stills,
    haste: Haste,
    /// Seconds since the night's clock stopped.
    stopped_for: f32,
}

impl Session {
    pub fn new(assets: &Assets, night: Night, pilot: Pilot) -> Self {
        let (view, banner) =
            (View::new(&assets.content, &assets.art, &night), Banner::new(night.clock()));
        Self {
            night,
            view,
            banner,
            trail: Trail::default(),
            pilot,
            pending: Input::default(),
            between: 0.0,
            keeps_records: false,
            is_tried: false,
            reading: None,
            playground: None,
            needs_storing: false,
            rumble: 0.0,
            last_throw: None,
            stills: Stills::default(),
            haste: Haste::default(),
            stopped_for: 0.0,
        }
    }

    /// If it has a story to tell.
    pub fn announce_map(&mut self) {
        if self.night.mission.is_some() {
            self.banner = Banner::of_name();
        }
    }

    /// Plays every tick that falls in `elapsed`, so a slow frame never slows the night.
    /// `speed` is 1 unless time is slowed for aiming. Gives how many ticks moved its clock.
    pub fn advance(
        &mut self,
        assets: &Assets,
        mixer: &mut Mixer,
        steering: Input,
        elapsed: Duration,
        speed: f32,
    ) -> u32 {
        let (started, scale) = (self.night.ticks, self.night.time_scale() * speed);
        if let Some(throw) = &mut self.last_throw {
            throw.age += elapsed.as_secs_f32();
        }
        let liveliness = self.settle(elapsed.as_secs_f32());
        // Cards still need ticks, to be picked.
        let pace = if self.night.outcome().is_some() { liveliness } else { scale };
        let gained = elapsed.as_secs_f64() * f64::from(TICKS_A_SECOND) * f64::from(pace);
        let pressed = Input { swing: 0.0, ..self.pending };
        let is_press = self.haste.notices(steering) || pressed != Input::default();
        let is_awaited = is_press && pace == 1.0 && matches!(self.pilot, Pilot::Person);
        self.between = self.haste.owed(self.between, gained, is_awaited);
        self.banner.advance(elapsed.as_secs_f32());
        self.idle(assets, mixer, elapsed.as_secs_f32() * scale * liveliness);
        while self.between >= 1.0 {
            self.between -= 1.0;
            let scale_before = self.night.time_scale();
            self.tick(assets, mixer, steering);
            // What is left of the frame passes at the new speed.
            self.between *= f64::from(self.night.time_scale() / scale_before);
        }
        let player = &self.night.player;
        self.trail.follow(player.hp / player.max_hp, elapsed.as_secs_f32());
        self.night.ticks - started
    }

    /// How fast the farm moves, from 1 to 0. It comes to rest so that a menu over it can too.
    fn settle(&mut self, seconds: f32) -> f32 {
        let lasts = match self.night.phase {
            Phase::Choosing { .. } => CARDS_SETTLE,
            Phase::Over(_) => ENDING_SETTLES,
            _ => {
                self.stopped_for = 0.0;
                return 1.0;
            }
        };
        self.stopped_for += seconds;
        (lasts - self.stopped_for).clamp(0.0, 1.0)
    }

    /// Lets time pass for what is only for looks.
    pub fn idle(&mut self, assets: &Assets, mixer: &mut Mixer, seconds: f32) {
        let (content, night) = (&assets.content, &self.night);
        if let Some(crow) = self.view.advance(content, &assets.art, night, seconds) {
            Listener { mixer, content, night }.play_at(Cue::Caw, crow);
        }
    }

    fn tick(&mut self, assets: &Assets, mixer: &mut Mixer, steering: Input) {
        let content = &assets.content;
        let Input { swing, about_face, grenade, pick, .. } = std::mem::take(&mut self.pending);
        let input = match &mut self.pilot {
            Pilot::Person => Input { swing, about_face, grenade, pick, ..steering },
            Pilot::Bot(bot) => bot.input(content, &self.night),
            Pilot::Director(director) => director.input(),
        };
        self.night.tick(content, &input);
        if let Pilot::Director(director) = &mut self.pilot {
            director.restage(content, &mut self.night);
        }
        self.show_events(assets);
        Listener { mixer, content, night: &self.night }.hear_tick();
    }

    /// Those of something that was done between ticks.
    pub fn take_events(&mut self, assets: &Assets, mixer: &mut Mixer) {
        self.show_events(assets);
        Listener { mixer, content: &assets.content, night: &self.night }.hear_events();
    }

    fn show_events(&mut self, Assets { content, art }: &Assets) {
        for index in 0..self.night.events().len() {
            let event = self.night.events()[index];
            self.view.react(content, art, &self.night, &event);
            self.banner.react(&event);
            self.note(event);
        }
    }

    fn note(&mut self, event: Event) {
        let player = &self.night.player;
        let jolt = match event {
            Event::PlayerHurt { .. } => 0.7,
            Event::Explosion { at, radius } => {
                1.0 - at.distance(player.at) / (FELT_WITHIN * radius)
            }
            Event::Fell | Event::Dawn | Event::Revived => 1.0,
            _ => 0.0,
        };
        self.rumble = self.rumble.max(jolt);
        self.needs_storing |= match event {
            Event::Bell { .. } | Event::Horde { .. } | Event::Dawn | Event::Fell | Event::Home => {
                true
            }
            Event::GoalMet | Event::Gift | Event::WardLost => true,
            Event::CardPicked { card } => card.find,
            _ => false,
        };
        if let Event::Thrown { missile: Missile::Grenade, from, to } = event {
            self.last_throw = Some(Throw::new(to - from, player.heading));
        }
    }
}
