//! A farm being laid out, and which of its tiles are spoken for.

use glam::IVec2;

use crate::content::fixtures::Fence;
use crate::content::ground::Ground;
use crate::content::{Content, SpriteId};
use crate::sim::dice::Dice;
use crate::sim::farm::{Farm, span};
use crate::sim::geometry::tiles_between;

const TRIES: i32 = 200;

/// In order of strength: a claim never gives way to a weaker one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Free,
    /// Round a building, where only its own small things may stand.
    Margin,
    /// To be left open: a view, a doorway or a gateway.
    Open,
    /// A road or a path.
    Way,
    Taken,
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub first: IVec2,
    pub last: IVec2,
}

impl Area {
    pub fn new(first: IVec2, size: IVec2) -> Self {
        Self { first, last: first + size - 1 }
    }

    pub fn between(corner: IVec2, opposite: IVec2) -> Self {
        Self { first: corner.min(opposite), last: corner.max(opposite) }
    }

    pub fn tile(tile: IVec2) -> Self {
        Self { first: tile, last: tile }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { first: self.first - by, last: self.last + by }
    }

    pub fn middle(self) -> IVec2 {
        (self.first + self.last + 1) / 2
    }

    pub fn tiles(self) -> impl Iterator<Item = IVec2> {
        tiles_between(self.first, self.last)
    }
}

pub struct Plot<'a> {
    pub content: &'a Content,
    pub farm: Farm,
    pub dice: Dice,
    claims: Vec<Claim>,
}

impl<'a> Plot<'a> {
    pub fn new(content: &'a Content, farm: Farm, seed: u64) -> Self {
        let size = farm.size;
        let inside = |tile: IVec2| tile.min_element() > 0 && (size - tile).min_element() > 1;
        let claim = |tile| if inside(tile) { Claim::Free } else { Claim::Taken };
        let claims = Area::new(IVec2::ZERO, size).tiles().map(claim).collect();
        Self { content, farm, dice: Dice::new(seed), claims }
    }

    pub fn middle(&self) -> IVec2 {
        self.farm.size / 2
    }

    pub fn claim_on(&self, tile: IVec2) -> Claim {
        self.farm.index_of(tile).map_or(Claim::Taken, |index| self.claims[index])
    }

    pub fn claim(&mut self, area: Area, claim: Claim) {
        for index in area.tiles().filter_map(|tile| self.farm.index_of(tile)) {
            self.claims[index] = self.claims[index].max(claim);
        }
    }

    /// Whether no claim on an area is stronger than `strongest`, and nothing stands beside it.
    pub fn fits(&self, area: Area, strongest: Claim) -> bool {
        area.tiles().all(|tile| self.claim_on(tile) <= strongest)
            && area.grown(1).tiles().all(|tile| self.claim_on(tile) < Claim::Taken)
    }

    /// A random step of up to `reach` each way.
    pub fn jitter(&mut self, reach: i32) -> IVec2 {
        IVec2::new(self.dice.whole(-reach..=reach), self.dice.whole(-reach..=reach))
    }

    pub fn anywhere(&mut self) -> IVec2 {
        let size = self.farm.size;
        IVec2::new(self.dice.whole(1..=size.x - 2), self.dice.whole(1..=size.y - 2))
    }

    /// An area that suits, with its middle as near `anchor` as luck allows and within `reach`.
    pub fn search(
        &mut self,
        size: IVec2,
        anchor: IVec2,
        reach: i32,
        suits: impl Fn(&Self, Area) -> bool,
    ) -> Option<Area> {
        (0..TRIES).find_map(|tried| {
            let offset = self.jitter((1 + tried / 4).min(reach));
            Some(Area::new(anchor + offset - size / 2, size)).filter(|&area| suits(self, area))
        })
    }

    /// As [`Self::search`], for free ground.
    pub fn find_room(&mut self, size: IVec2, anchor: IVec2, reach: i32) -> Option<Area> {
        self.search(size, anchor, reach, |plot, area| plot.fits(area, Claim::Free))
    }

    /// Stands a sprite in a random frame.
    pub fn put(&mut self, sprite: SpriteId, tile: IVec2) {
        let frame = self.dice.below(self.content.sprites[sprite].frames.len());
        self.farm.place(self.content, sprite, tile, frame);
        self.claim(Area::new(tile, span(self.content, sprite)), Claim::Taken);
    }

    pub fn put_near(&mut self, sprite: SpriteId, anchor: IVec2, reach: i32) {
        if let Some(area) = self.find_room(span(self.content, sprite), anchor, reach) {
            self.put(sprite, area.first);
        }
    }

    /// Fences an area, with a gate from column `gate` and open ground before it.
    pub fn enclose(&mut self, area: Area, fence: &Fence, gate: i32) {
        self.farm.fence(self.content, fence, area.first, area.last, Some(gate));
        self.claim(area, Claim::Taken);
        self.claim(Area::new(IVec2::new(gate, area.last.y + 1), IVec2::splat(2)), Claim::Open);
    }

    pub fn paint(&mut self, area: Area, code: u8) {
        for tile in area.tiles() {
            if let Some(index) = self.farm.index_of(tile) {
                self.farm.ground[index] = code;
            }
        }
    }

    /// Lays the first kind of ground that passes the test as a way; bare, if there is none.
    pub fn pave(&mut self, area: Area, is_wanted: impl Fn(&Ground) -> bool) {
        if let Some(ground) = self.content.grounds.all().iter().find(|ground| is_wanted(ground)) {
            self.paint(area, ground.code);
        }
        self.claim(area, Claim::Way);
    }
}
