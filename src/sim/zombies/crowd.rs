//! A grid of where the zombies are, which keeps them apart and finds those near a point.

use glam::{IVec2, Vec2};

use super::{MOST, Zombie};
use crate::sim::geometry::forward;
use crate::sim::night::Night;

/// Zombies nearer than this push each other apart. It is also the size of a cell.
const ELBOW_ROOM: f32 = 8.0;
/// Pixels a second, for each pixel of overlap.
const STIFFNESS: f32 = 20.0;
/// A zombie feels only this many in each cell, so that a crush costs no more a head than a crowd.
const FELT_A_CELL: usize = 4;
const NOBODY: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
struct Member {
    at: Vec2,
    cell: u32,
    /// The one who entered the same cell before.
    next: u16,
}

#[derive(Debug)]
pub struct Crowd {
    size: IVec2,
    /// The latest member in each cell.
    heads: Vec<u16>,
    /// In the zombies' order.
    members: Vec<Member>,
}

impl Crowd {
    pub fn new(extent: Vec2) -> Self {
        let size = (extent / ELBOW_ROOM).as_ivec2();
        let heads = vec![NOBODY; size.element_product() as usize];
        Self { size, heads, members: Vec::with_capacity(MOST) }
    }

    /// Files each zombie, meeting those filed before it, and sets their pushes for the next tick.
    pub fn sort_and_jostle(&mut self, zombies: &mut [Zombie]) {
        for member in self.members.drain(..) {
            self.heads[member.cell as usize] = NOBODY;
        }
        for index in 0..zombies.len() {
            let (at, serial) = (zombies[index].at, zombies[index].serial);
            let cell = self.cell_of(at);
            let mut jostle = Vec2::ZERO;
            for row in self.rows_around(cell) {
                for &head in row {
                    for (other, other_at) in self.chain(head).take(FELT_A_CELL) {
                        if let Some(push) = push_apart(at - other_at, serial) {
                            jostle += push;
                            zombies[other].jostle -= push;
                        }
                    }
                }
            }
            zombies[index].jostle = jostle;
            self.members.push(Member { at, cell: cell as u32, next: self.heads[cell] });
            self.heads[cell] = index as u16;
        }
    }

    /// The index of a zombie within `radius`, a cell at most, that passes the test.
    pub fn find_near(&self, at: Vec2, radius: f32, test: impl Fn(usize) -> bool) -> Option<usize> {
        debug_assert!(radius <= ELBOW_ROOM);
        let heads = self.rows_around(self.cell_of(at)).into_iter().flatten();
        let mut near = heads.flat_map(|&head| self.chain(head));
        near.find(|&(index, other)| at.distance_squared(other) <= radius * radius && test(index))
            .map(|(index, _)| index)
    }

    pub fn count_near(&self, at: Vec2, radius: f32) -> usize {
        let members = self.cells_within(at, radius).flat_map(|cell| self.chain(self.heads[cell]));
        members.filter(|(_, other)| at.distance_squared(*other) <= radius * radius).count()
    }

    fn cells_within(&self, at: Vec2, radius: f32) -> impl Iterator<Item = usize> + use<> {
        let (first, last) = (self.cell_of(at - radius), self.cell_of(at + radius));
        let width = self.size.x as usize;
        let across = last % width - first % width + 1;
        (first..last + 1).step_by(width).flat_map(move |start| start..start + across)
    }

    /// Never a cell on the edge, so that it has neighbours all round.
    fn cell_of(&self, at: Vec2) -> usize {
        let cell = (at / ELBOW_ROOM).as_ivec2().clamp(IVec2::ONE, self.size - 2);
        (cell.y * self.size.x + cell.x) as usize
    }

    fn rows_around(&self, cell: usize) -> [&[u16]; 3] {
        let width = self.size.x as usize;
        [cell - width, cell, cell + width].map(|middle| &self.heads[middle - 1..middle + 2])
    }

    fn chain(&self, mut next: u16) -> impl Iterator<Item = (usize, Vec2)> {
        std::iter::from_fn(move || {
            let index = usize::from(next);
            let member = self.members.get(index)?;
            next = member.next;
            Some((index, member.at))
        })
    }
}

/// Visits the index of each zombie within `radius` that can be hit.
pub fn each_near(
    night: &mut Night,
    at: Vec2,
    radius: f32,
    mut visit: impl FnMut(&mut Night, usize),
) {
    for cell in night.crowd.cells_within(at, radius) {
        let mut index = usize::from(night.crowd.heads[cell]);
        while let Some(&member) = night.crowd.members.get(index) {
            if at.distance_squared(member.at) <= radius * radius
                && night.zombies[index].can_be_hit()
            {
                visit(night, index);
            }
            index = member.next.into();
        }
    }
}

fn push_apart(offset: Vec2, serial: u32) -> Option<Vec2> {
    let squared = offset.length_squared();
    (squared < ELBOW_ROOM * ELBOW_ROOM).then(|| {
        let distance = squared.sqrt();
        let away = if distance > 0.0 { offset / distance } else { forward(serial as f32) };
        away * (ELBOW_ROOM - distance) * STIFFNESS
    })
}
