//! The numbers that jump from whatever is hit or healed.

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};

use crate::raster::Projection;

/// More would hide the fight that they describe.
const MOST: usize = 12;
const SECONDS: f32 = 0.6;
/// For so long, more hits on the same figure add to its number.
const GATHERING: f32 = 0.25;
/// Shares of the screen's height: how far one jumps, and the room that it keeps from others.
const JUMP: f32 = 0.04;
const ROOM: Vec2 = Vec2::new(0.05, 0.03);
/// The share of the screen, at each edge, where a number would be cut or point at nothing.
const EDGE: f32 = 0.06;
/// Past this share of the fog's reach, a hit cannot be made out.
const FURTHEST: f32 = 0.8;

/// The least important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tally {
    Hit,
    Crit,
    Healed,
    Hurt,
}

/// A number on the main view.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub pixel: Vec2,
    pub amount: u32,
    pub tally: Tally,
    pub opacity: f32,
}

struct Flying {
    /// The zombie's serial, or `None` for the player.
    from: Option<u32>,
    position: Vec3,
    amount: f32,
    tally: Tally,
    age: f32,
}

#[derive(Default)]
pub struct Numbers {
    flying: ArrayVec<Flying, MOST>,
    /// As last composed. What happens outside it takes up no room.
    view: Option<Projection>,
    pub shown: ArrayVec<Number, MOST>,
}

impl Numbers {
    pub fn add(&mut self, from: Option<u32>, position: Vec3, amount: f32, tally: Tally) {
        let is_same = |old: &&mut Flying| (old.from, old.tally) == (from, tally);
        if let Some(old) = self.flying.iter_mut().filter(is_same).find(|old| old.age < GATHERING) {
            old.amount += amount;
            return;
        }
        if let Some(view) = self.view {
            let Some(pixel) = place(&view, position) else { return };
            let is_near = |old: &Flying| {
                let room = ROOM * view.height as f32;
                place(&view, old.position).is_some_and(|at| (at - pixel).abs().cmplt(room).all())
            };
            if self.flying.iter().any(|old| old.tally >= tally && is_near(old)) {
                return;
            }
            self.flying.retain(|old| !is_near(old));
        }
        if self.flying.is_full() {
            let Some(lesser) = self.flying.iter().position(|old| old.tally < tally) else { return };
            self.flying.remove(lesser);
        }
        self.flying.push(Flying { from, position, amount, tally, age: 0.0 });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.flying.retain(|number| {
            number.age += seconds;
            number.age < SECONDS
        });
    }

    /// Fills `shown`, with nothing unless they are `wanted`.
    pub fn compose(&mut self, view: &Projection, wanted: bool) {
        let show = |number: &Flying| {
            let left = 1.0 - number.age / SECONDS;
            let jump = JUMP * view.height as f32 * (1.0 - left * left * left);
            Some(Number {
                pixel: place(view, number.position)? - Vec2::Y * jump,
                amount: (number.amount.round() as u32).max(1),
                tally: number.tally,
                opacity: (left * 4.0).min(1.0),
            })
        };
        self.shown = self.flying.iter().filter(|_| wanted).filter_map(show).collect();
        self.view = Some(*view);
    }
}

fn place(view: &Projection, position: Vec3) -> Option<Vec2> {
    let (pixel, depth) = view.to_screen(position)?;
    let screen = Vec2::new(view.width as f32, view.height as f32);
    (depth < view.reach * FURTHEST && pixel == pixel.clamp(screen * EDGE, screen * (1.0 - EDGE)))
        .then_some(pixel)
}
