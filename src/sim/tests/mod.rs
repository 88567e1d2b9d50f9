//! The rules, each tried in a small scene.

mod bots;
mod bots_cards;
mod combat;
mod deck;
mod farms;
mod guns;
mod levels;
mod numbers;
mod passives;
mod player;
mod progress;
mod setup;
mod shipped;
mod stored;
mod story;
mod timetable;
mod tricks;
mod weapons;
mod wild;
mod zombies;

use std::ops::Deref;

use glam::{IVec2, Vec2};

use self::numbers::{KNIFE, PISTOL};
use super::geometry::centre_of;
use super::*;
use crate::content::{Content, Difficulty, Files, samples};

/// The tile on which the player starts a scene.
const MIDDLE: IVec2 = IVec2::new(20, 20);

/// The game as shipped, but for these lines of tuning.
fn content_with(tuning: &str) -> Content {
    let mut files = Files::base();
    files.lay("tuning.txt", tuning.as_bytes().to_vec());
    Content::load(&files).unwrap()
}

/// A file whose lines may also end with a `;`.
fn lines(text: &str) -> Vec<u8> {
    text.replace(';', "\n").into_bytes()
}

/// The tests' own numbers, then `tuning`, which starts in `[player]`. `gear` are more powerups,
/// `gear0` and so on: weapons if they start with `does`, and else passives.
fn scene_content(tuning: &str, gear: &[&str]) -> Content {
    let mut powerups = Files::base().get("powerups.txt").unwrap().to_vec();
    for (number, gear) in gear.iter().enumerate() {
        let kind = if gear.starts_with("does") { "weapon" } else { "passive" };
        powerups.extend(lines(&format!("; [gear{number}]; icon HAY; kind {kind}; {gear}")));
    }
    samples::content([
        ("tuning.txt", lines(&format!("{}; {tuning}", numbers::TUNING))),
        ("enemies.txt", lines(numbers::ENEMIES)),
        ("powerups.txt", powerups),
    ])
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

fn placing(props: &[(&str, i32, i32)]) -> impl FnOnce(&mut Farm, &Content) {
    move |farm, content| {
        for &(name, x, y) in props {
            farm.place(content, content.sprites.find(name).unwrap(), MIDDLE + IVec2::new(x, y), 0);
        }
    }
}

fn walking(forward: f32, strafe: f32) -> Input {
    Input { forward, strafe, ..Input::default() }
}

impl Scene {
    fn new(setup: Setup) -> Self {
        Self::built("", setup, |_, _| {})
    }

    /// Carrying just this gear, as in [`scene_content`].
    fn armed(gear: &[&str]) -> Self {
        Self::armed_among("", gear, &[])
    }

    fn armed_among(tuning: &str, gear: &[&str], props: &[(&str, i32, i32)]) -> Self {
        let held = (0..gear.len()).map(|number| (format!("gear{number}"), 1)).collect();
        let setup = Setup { kit: Some(held), ..kit(&[]) };
        Self::of(scene_content(tuning, gear), setup, placing(props))
    }

    /// With props, placed by their offsets in tiles from the player.
    fn with_props(setup: Setup, props: &[(&str, i32, i32)]) -> Self {
        Self::built("", setup, placing(props))
    }

    fn built(tuning: &str, setup: Setup, build: impl FnOnce(&mut Farm, &Content)) -> Self {
        Self::of(scene_content(tuning, &[]), setup, build)
    }

    fn of(content: Content, setup: Setup, build: impl FnOnce(&mut Farm, &Content)) -> Self {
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

    /// Stands a post at each of these offsets.
    fn posts(mut self, offsets: &[(i32, i32)]) -> Self {
        offsets.iter().for_each(|&(east, south)| self.raise("post", east as f32, south as f32));
        self
    }

    fn after(mut self, seconds: f32) -> Self {
        self.wait(seconds);
        self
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

    fn attacks(&self) -> usize {
        self.count(|event| matches!(event, Event::Fired { .. }))
    }

    fn explosions(&self) -> usize {
        self.count(|event| matches!(event, Event::Explosion { .. }))
    }

    /// The damage that the first piece of gear has been credited with.
    fn credit(&self) -> f32 {
        self.stats.damage_by_powerup[self.build.held[0].powerup.index()].round()
    }

    /// Where a point is from the player, to the pixel.
    fn offset(&self, at: Vec2) -> (i32, i32) {
        (at - self.player.at).round().as_ivec2().into()
    }

    /// The first zombie's, in pixels a second over the last tick.
    fn pace(&self) -> f32 {
        (self.zombies[0].at.distance(self.zombies[0].previous) / TICK).round()
    }

    /// Waits for the cards of a level-up, which is a chest's or else paid for.
    fn deal(&mut self, from_chest: bool) -> Hand {
        let build = &mut self.night.state.build;
        if from_chest {
            build.free_levels += 1
        } else {
            (build.money, build.next_cost) = (10.0, 10)
        }
        self.wait_for(1.0, |scene| matches!(scene.phase, Phase::Choosing { .. }));
        self.hand()
    }

    fn hand(&self) -> Hand {
        let Phase::Choosing { cards } = &self.phase else { panic!("no cards are up") };
        cards.clone()
    }

    fn reply(&mut self, pick: Pick) {
        self.tick(Input { pick: Some(pick), ..Input::default() });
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
