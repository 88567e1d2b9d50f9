//! Sorts a frame's things by depth, and lists for each strip those that touch it.

use std::ops::Range;

use super::billboard::Billboard;
use super::glow::PlacedGlow;
use super::solid::Solid;
use super::strip::{STRIP_WIDTH, blocks_of};
use super::{Blit, Model, Projection, Scene};

/// An index into one of the frame's lists.
#[derive(Clone, Copy)]
pub(super) enum Thing {
    Solid(u32),
    Billboard(u32),
    Glow(u32),
}

/// What touches one strip. All but the blits are nearest first.
pub(super) struct StripBin {
    pub solids: Vec<u32>,
    pub billboards: Vec<u32>,
    pub translucent: Vec<Thing>,
    pub blits: Vec<u32>,
    /// The blocks of rows that those last two touch.
    pub overlaid: u64,
}

impl Default for StripBin {
    fn default() -> Self {
        let [solids, billboards, blits] = [256, 1024, 256].map(Vec::with_capacity);
        Self { solids, billboards, translucent: Vec::with_capacity(512), blits, overlaid: 0 }
    }
}

/// The bins of `size` that a range of columns or rows touches.
pub(super) fn touched<'a, B>(bins: &'a mut [B], span: &Range<usize>, size: usize) -> &'a mut [B] {
    if span.is_empty() { &mut [] } else { &mut bins[span.start / size..span.end.div_ceil(size)] }
}

/// A scene's things as one frame's camera sees them.
pub(super) struct Things {
    pub solids: Vec<Solid>,
    pub billboards: Vec<Billboard>,
    pub glows: Vec<PlacedGlow>,
    pub bins: Vec<StripBin>,
    /// A depth's bits, above an index that counts on through the three lists.
    by_depth: Vec<u64>,
}

impl Default for Things {
    fn default() -> Self {
        Self {
            solids: Vec::with_capacity(2048),
            billboards: Vec::with_capacity(4096),
            glows: Vec::with_capacity(4096),
            bins: Vec::new(),
            by_depth: Vec::with_capacity(8192),
        }
    }
}

impl Things {
    pub fn place(&mut self, scene: &Scene, models: &[Model], view: &Projection) {
        self.solids.clear();
        self.billboards.clear();
        for instance in &scene.instances {
            let model = &models[instance.model];
            if instance.is_billboard && model.sheets.is_some() {
                self.billboards.extend(Billboard::new(instance, model, scene, view));
            } else {
                self.solids.extend(Solid::new(instance, model, scene, view));
            }
        }
        self.glows.clear();
        self.glows.extend(scene.glows.iter().filter_map(|glow| PlacedGlow::new(glow, view)));
    }

    pub fn fill_bins(&mut self, blits: &[Blit], (width, height): (usize, usize)) {
        let Self { solids, billboards, glows, bins, by_depth } = self;
        bins.resize_with(bins.len().max(width.div_ceil(STRIP_WIDTH)), StripBin::default);
        for bin in bins.iter_mut() {
            bin.solids.clear();
            bin.billboards.clear();
            bin.translucent.clear();
            bin.blits.clear();
            bin.overlaid = 0;
        }
        // Only what is translucent needs its middle: the nearest corner says what hides the rest.
        let order = |it: &Solid| if it.opacity == u32::MAX { it.nearest } else { it.depth };
        let depths = solids.iter().map(order).chain(billboards.iter().map(|it| it.depth));
        let depths = depths.chain(glows.iter().map(|it| it.depth));
        // Positive floats order as their bits do.
        let key = |(depth, index): (f32, u64)| u64::from(depth.max(1.0).to_bits()) << 32 | index;
        by_depth.clear();
        by_depth.extend(depths.zip(0..).map(key));
        by_depth.sort_unstable();

        let (first_billboard, first_glow) =
            (solids.len() as u32, (solids.len() + billboards.len()) as u32);
        for index in by_depth.iter().map(|&key| key as u32) {
            let (thing, columns, rows, opacity) = if let Some(index) = index.checked_sub(first_glow)
            {
                let PlacedGlow { columns, rows, .. } = &glows[index as usize];
                (Thing::Glow(index), columns, rows, 0)
            } else if let Some(index) = index.checked_sub(first_billboard) {
                let Billboard { columns, rows, opacity, .. } = &billboards[index as usize];
                (Thing::Billboard(index), columns, rows, *opacity)
            } else {
                let Solid { columns, rows, opacity, .. } = &solids[index as usize];
                (Thing::Solid(index), columns, rows, *opacity)
            };
            let bins = touched(bins, columns, STRIP_WIDTH).iter_mut();
            match (thing, opacity) {
                (Thing::Solid(index), u32::MAX) => bins.for_each(|bin| bin.solids.push(index)),
                (Thing::Billboard(index), u32::MAX) => {
                    bins.for_each(|bin| bin.billboards.push(index))
                }
                _ => {
                    let blocks = blocks_of(rows, height);
                    bins.for_each(|bin| {
                        bin.translucent.push(thing);
                        bin.overlaid |= blocks;
                    });
                }
            }
        }
        for (blit, index) in blits.iter().zip(0..) {
            let blocks = blocks_of(&blit.span(1, height), height);
            for bin in touched(bins, &blit.span(0, width), STRIP_WIDTH) {
                bin.blits.push(index);
                bin.overlaid |= blocks;
            }
        }
    }
}
