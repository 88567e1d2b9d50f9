//! Places a frame's things, sorts them by depth, and lists for each strip those that touch it.

use std::ops::Range;

use super::billboard::Billboard;
use super::glow::PlacedGlow;
use super::solid::Solid;
use super::strip::{STRIP_WIDTH, blocks_of};
use super::{Blit, Glow, Instance, Model, Projection, Scene};

/// Things that one thread places at a time.
const BATCH: usize = 96;

/// An instance or a glow, as one frame's camera sees it.
pub(super) enum Thing {
    Unseen,
    Solid(Solid),
    Billboard(Billboard),
    Glow(PlacedGlow),
}

/// What touches one strip, by index. All but the blits are nearest first.
pub(super) struct StripBin {
    pub solids: Vec<u32>,
    pub billboards: Vec<u32>,
    pub translucent: Vec<u32>,
    pub blits: Vec<u32>,
    /// The blocks of rows that those last two touch.
    pub overlaid: u64,
}

impl Default for StripBin {
    fn default() -> Self {
        let [solids, billboards, translucent, blits] =
            [256, 1024, 512, 256].map(Vec::with_capacity);
        Self { solids, billboards, translucent, blits, overlaid: 0 }
    }
}

/// The bins of `size` that a range of columns or rows touches.
pub(super) fn touched<'a, B>(bins: &'a mut [B], span: &Range<usize>, size: usize) -> &'a mut [B] {
    if span.is_empty() { &mut [] } else { &mut bins[span.start / size..span.end.div_ceil(size)] }
}

/// Some of a scene to be placed, and where each goes.
pub(super) enum Batch<'a> {
    Instances(&'a [Instance], &'a mut [Thing]),
    Glows(&'a [Glow], &'a mut [Thing]),
}

impl Batch<'_> {
    pub fn place(self, scene: &Scene, models: &[Model], view: &Projection) {
        match self {
            Self::Instances(instances, things) => {
                for (instance, thing) in instances.iter().zip(things) {
                    let model = &models[instance.model];
                    *thing = if instance.is_billboard && model.sheets.is_some() {
                        Billboard::new(instance, model, scene, view)
                            .map_or(Thing::Unseen, Thing::Billboard)
                    } else {
                        Solid::new(instance, model, scene, view).map_or(Thing::Unseen, Thing::Solid)
                    };
                }
            }
            Self::Glows(glows, things) => {
                for (glow, thing) in glows.iter().zip(things) {
                    *thing = PlacedGlow::new(glow, view).map_or(Thing::Unseen, Thing::Glow);
                }
            }
        }
    }
}

pub(super) struct Bins {
    /// The scene's instances, and then its glows.
    pub things: Vec<Thing>,
    pub strips: Vec<StripBin>,
    /// A depth's bits, above an index into `things`.
    by_depth: Vec<u64>,
}

impl Default for Bins {
    fn default() -> Self {
        let (things, by_depth) = (Vec::with_capacity(8192), Vec::with_capacity(8192));
        Self { things, strips: Vec::new(), by_depth }
    }
}

impl Bins {
    /// Each must be placed before `fill`.
    pub fn batches<'a>(&'a mut self, scene: &'a Scene) -> impl Iterator<Item = Batch<'a>> + Send {
        self.things.resize_with(scene.instances.len() + scene.glows.len(), || Thing::Unseen);
        let (instances, glows) = self.things.split_at_mut(scene.instances.len());
        let instances = scene.instances.chunks(BATCH).zip(instances.chunks_mut(BATCH));
        let glows = scene.glows.chunks(4 * BATCH).zip(glows.chunks_mut(4 * BATCH));
        let instances = instances.map(|(instances, things)| Batch::Instances(instances, things));
        instances.chain(glows.map(|(glows, things)| Batch::Glows(glows, things)))
    }

    pub fn fill(&mut self, blits: &[Blit], (width, height): (usize, usize)) {
        self.sort();
        let Self { things, strips, by_depth } = self;
        strips.resize_with(strips.len().max(width.div_ceil(STRIP_WIDTH)), StripBin::default);
        for bin in strips.iter_mut() {
            bin.solids.clear();
            bin.billboards.clear();
            bin.translucent.clear();
            bin.blits.clear();
            bin.overlaid = 0;
        }
        let mut add = |index, list: fn(&mut StripBin) -> &mut Vec<u32>, columns: &_, blocks| {
            for bin in touched(strips, columns, STRIP_WIDTH) {
                list(bin).push(index);
                bin.overlaid |= blocks;
            }
        };
        for index in by_depth.iter().map(|&key| key as u32) {
            match &things[index as usize] {
                Thing::Unseen => {}
                Thing::Solid(Solid { columns, opacity: u32::MAX, .. }) => {
                    add(index, |bin| &mut bin.solids, columns, 0)
                }
                Thing::Billboard(Billboard { columns, opacity: u32::MAX, .. }) => {
                    add(index, |bin| &mut bin.billboards, columns, 0)
                }
                Thing::Solid(Solid { columns, rows, .. })
                | Thing::Billboard(Billboard { columns, rows, .. })
                | Thing::Glow(PlacedGlow { columns, rows, .. }) => {
                    add(index, |bin| &mut bin.translucent, columns, blocks_of(rows, height))
                }
            }
        }
        for (blit, index) in blits.iter().zip(0..) {
            let blocks = blocks_of(&blit.span(1, height), height);
            add(index, |bin| &mut bin.blits, &blit.span(0, width), blocks);
        }
    }

    fn sort(&mut self) {
        let key = |(thing, index): (&Thing, u64)| {
            let depth = match thing {
                Thing::Unseen => return None,
                // Its nearest corner says what can hide it.
                Thing::Solid(Solid { nearest: depth, opacity: u32::MAX, .. })
                | Thing::Solid(Solid { depth, .. })
                | Thing::Billboard(Billboard { depth, .. })
                | Thing::Glow(PlacedGlow { depth, .. }) => depth.max(1.0),
            };
            // Positive floats order as their bits do.
            Some(u64::from(depth.to_bits()) << 32 | index)
        };
        self.by_depth.clear();
        self.by_depth.extend(self.things.iter().zip(0..).filter_map(key));
        self.by_depth.sort_unstable();
    }
}
