//! The rules, each tried in a small scene.

mod bots;
mod farms;
mod levels;
mod player;
mod stored;
mod timetable;
mod weapons;
mod zombies;

use std::ops::Deref;

use glam::{IVec2, Vec2};

use super::geometry::centre_of;
use super::*;
use crate::content::{Content, Difficulty, Files};

/// The tile on which the player starts a scene.
const MIDDLE: IVec2 = IVec2::new(20, 20);

fn content_with(tuning: &str) -> Content {
    let mut files = Files::base();
    files.lay("tuning.txt", tuning.as_bytes().to_vec());
    Content::load(&files).unwrap()
}

fn kit(powerups: &[(&str, u32)]) -> Setup {
    let kit = powerups.iter().map(|&(id, level)| (id.to_owned(), level)).collect();
    Setup { kit: Some(kit), difficulty: Difficulty::Normal, ..Setup::default() }
}

/// Bare ground, with no critical hits and no zombies but those that a test raises.
struct Scene {
    content: Content,
    night: Night,
    events: Vec<Event>,
}

impl Deref for Scene {
    type Target = Night;

    fn deref(&self) -> &Night {
        &self.night
    }
}

impl Scene {
    fn new(setup: Setup) -> Self {
        Self::built("", setup, |_, _| {})
    }

    /// With props, placed by their offsets in tiles from the player.
    fn with_props(setup: Setup, props: &[(&str, i32, i32)]) -> Self {
        Self::built("", setup, |farm, content| {
            for &(name, x, y) in props {
                farm.place(
                    content,
                    content.sprites.find(name).unwrap(),
                    MIDDLE + IVec2::new(x, y),
                    0,
                );
            }
        })
    }

    fn built(tuning: &str, setup: Setup, build: impl FnOnce(&mut Farm, &Content)) -> Self {
        let content = content_with(&format!("[player]\ncrit 0\n{tuning}"));
        let mut farm = Farm::bare(&content, MIDDLE * 2);
        farm.home = centre_of(IVec2::new(MIDDLE.x, 5));
        build(&mut farm, &content);
        let mut night = Night::on_farm(&content, &setup, farm).unwrap();
        night.stage(&content).set_spawning(false);
        Self { content, night, events: Vec::new() }
    }

    fn stage(&mut self) -> Stage<'_> {
        self.night.stage(&self.content)
    }

    /// Stands a zombie so many pixels east and south of the player.
    fn raise(&mut self, kind: &str, east: f32, south: f32) {
        self.raise_ranked(kind, Rank::Common, Vec2::new(east, south));
    }

    fn raise_ranked(&mut self, kind: &str, rank: Rank, offset: Vec2) {
        let (kind, at) = (self.content.enemies.find(kind).unwrap(), self.player.at + offset);
        self.stage().raise(kind, rank, at).unwrap();
    }

    fn tick(&mut self, input: Input) {
        self.night.tick(&self.content, &input);
        self.events.extend(self.night.events());
    }

    fn hold(&mut self, seconds: f32, input: Input) {
        (0..(seconds / TICK).round() as u32).for_each(|_| self.tick(input));
    }

    fn wait(&mut self, seconds: f32) {
        self.hold(seconds, Input::default());
    }

    /// The seconds that it takes for something to come true, which it must within `limit`.
    #[track_caller]
    fn wait_for(&mut self, limit: f32, is_done: impl Fn(&Self) -> bool) -> f32 {
        for tick in 0..(limit / TICK) as u32 {
            if is_done(self) {
                return tick as f32 * TICK;
            }
            self.tick(Input::default());
        }
        panic!("still waiting after {limit} s");
    }

    fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    fn is_bitten(&self) -> bool {
        self.player.hp < self.player.max_hp
    }

    /// The health that each living zombie has lost.
    fn wounds(&self) -> Vec<f32> {
        self.zombies.iter().map(|zombie| (zombie.max_hp - zombie.hp).round()).collect()
    }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not near {expected}");
}

#[track_caller]
fn assert_nobody_in_a_wall(night: &Night, content: &Content) {
    assert!(night.obstacles.has_room(night.player.at, super::player::half_size(content)));
    for zombie in &night.zombies {
        assert!(
            night.obstacles.has_room(zombie.at, super::zombies::half_size(content)),
            "{zombie:?}"
        );
    }
}
