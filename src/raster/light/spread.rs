//! From the grid's nodes to lit texels at each level, with shadows on them.

use std::ops::Range;

use bytemuck::cast;
use glam::IVec2;

use super::{BAND_ROWS, LightBand, NODE_ROWS};
use crate::raster::Shadow;
use crate::raster::colour::to_pixel;
use crate::raster::lanes::{Floats, Pixels, Quad, Sixteen, rounded_down};

impl LightBand<'_> {
    /// The blocks of 4x4 texels that are in view, counted eastwards.
    #[inline(always)]
    fn blocks<const LEVEL: usize>(&self) -> Range<usize> {
        self.in_view[LEVEL].start / (4 << LEVEL)..self.in_view[LEVEL].end.div_ceil(4 << LEVEL)
    }

    #[inline(always)]
    pub(super) fn spread<Q: Quad, const LEVEL: usize>(&mut self) {
        let (fog, ground) =
            (Sixteen::<Q>::splat(to_pixel(self.scene.air.fog)), self.ground.level(LEVEL));
        let (blocks, blocks_a_row) = (self.blocks::<LEVEL>(), self.nodes.len() / NODE_ROWS);
        let texels: &mut [[u32; 4]] = self.texels[LEVEL].as_chunks_mut().0;
        for block in blocks {
            let nodes = |row: usize| &self.nodes[row * blocks_a_row + (block << LEVEL)..];
            let mut upper = across::<Q, LEVEL>(nodes(0));
            for row in 0..(BAND_ROWS / 4) >> LEVEL {
                let below = |rows: usize| across::<Q, LEVEL>(nodes((row << LEVEL) + rows));
                let lower = below(1 << LEVEL);
                let middle = if LEVEL == 0 { upper.average(lower) } else { below(1 << LEVEL >> 1) };
                let lights = match LEVEL {
                    2 => [upper, below(1), middle, below(3)],
                    _ => [upper, upper.average(middle), middle, middle.average(lower)],
                };
                let place =
                    (self.corner >> LEVEL as u32) + IVec2::new(block as i32, row as i32) * 4;
                let [a, b, c, d] = ground.block(place);
                let [unlit, light]: [Sixteen<Q>; 2] = [cast([*a, *b, *c, *d]), cast(lights)];
                let lit: [[u32; 4]; 4] = cast(unlit.light(light).add(fog.scale(light.alphas())));
                for (line, lit) in lit.into_iter().enumerate() {
                    texels[(row * 4 + line) * blocks_a_row + block] = lit;
                }
                upper = lower;
            }
        }
    }

    #[inline(always)]
    pub(super) fn cast<Q: Quad, const LEVEL: usize>(&mut self, shadow: &Shadow) {
        let (splat, texel) = (Q::Floats::splat, (1 << LEVEL) as f32);
        let (centre, radius) =
            ((self.local(shadow.position) + 0.5) / texel - 0.5, shadow.radius / texel);
        let in_view = self.blocks::<LEVEL>();
        let block = |x: f32| (rounded_down(x) / 4).clamp(in_view.start, in_view.end);
        let blocks = block(centre.x - radius)..block(centre.x + radius + 4.0);
        if blocks.is_empty() {
            return;
        }
        let row = |y: f32| rounded_down(y + 1.0).min(BAND_ROWS >> LEVEL);
        let rows = row(centre.y - radius)..row(centre.y + radius);
        let darkness = shadow.darkness.min(1.0) * self.scene.clearness_at(shadow.position);
        let blocks_a_row = self.nodes.len() / NODE_ROWS;
        let texels: &mut [[u32; 4]] = self.texels[LEVEL].as_chunks_mut().0;
        // Flat in the middle, and soft only near the rim.
        let (darkest, steepness) = (255.0 - darkness * 255.0, darkness * 510.0 / (radius * radius));
        let at_middle = splat(2.0 * darkest - 255.0);
        let mut dy = rows.start as f32 - centre.y;
        for row in texels.chunks_exact_mut(blocks_a_row).take(rows.end).skip(rows.start) {
            let in_row = at_middle + splat(dy * dy * steepness);
            let mut dx = Q::Floats::counting((blocks.start * 4) as f32 - centre.x, 1.0);
            for texels in &mut row[blocks.clone()] {
                let kept = Q::truncate((in_row + dx * dx * splat(steepness)).clamp(darkest, 255.0));
                *texels = Q::load(texels).scale(kept.shifted_up::<24>().alphas()).to_array();
                dx = dx + splat(4.0);
            }
            dy += 1.0;
        }
    }
}

/// The light at four texels in a row, from the nodes at the first and after it.
#[inline(always)]
fn across<Q: Quad, const LEVEL: usize>(nodes: &[u32]) -> Q {
    let (a, b) = (nodes[0], nodes[1]);
    match LEVEL {
        0 => Q::splat(a).mix(Q::splat(b), Q::load(&[0, 0x4040_4040, 0x8080_8080, 0xc0c0_c0c0])),
        1 => Q::load(&[a, a, b, b]).average(Q::load(&[a, b, b, nodes[2]])),
        _ => Q::load(nodes),
    }
}
