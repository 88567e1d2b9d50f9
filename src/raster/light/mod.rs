//! Light and fog: worked out once a frame on a coarse grid, then spread over the ground in view.
//!
//! The result is a cache of lit texels, so that a ground pixel on the screen is only a look-up.
//! It is built in bands of rows that share nothing, which is what spreads it over threads.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::camera::within;
use super::colour::{FULL_LIGHT, to_pixel};
use super::lanes::{Floats, Kernel, Quad};
use super::{Colour, Ground, Light, Projection, Scene, Shadow};

/// Texels between the grid's nodes.
const SPACING: usize = 4;
const BAND_ROWS: usize = 16;
/// A band has nodes along both its edges.
const NODE_ROWS: usize = BAND_ROWS / SPACING + 1;
/// Texels kept round the view, for look-ups that read a block.
const MARGIN: f32 = 6.0;
/// Light over one is held under the inverse of this, keeping its hue, so that lights which
/// overlap do not bleach the picture.
const ROLL_OFF: f32 = 0.72;

/// How much of a light reaches a point, from its squared distance as a share of the squared radius.
/// Cubing gives a bright core and a soft edge with no square root.
#[inline(always)]
fn falloff<F: Floats>(squared_share: F) -> F {
    let left = (F::splat(1.0) - squared_share).max(F::splat(0.0));
    left * left * left
}

impl Scene {
    /// The light at one point: the same sum that the grid makes for many.
    pub fn light_at(&self, point: Vec2) -> Colour {
        let sum = self.lights.iter().fold(self.air.ambient, |sum, light| {
            let left = 1.0 - point.distance_squared(light.position) / (light.radius * light.radius);
            if left > 0.0 { sum + light.colour * (left * left * left) } else { sum }
        });
        sum / (1.0 + (sum.max_element() - 1.0).max(0.0) * ROLL_OFF)
    }

    /// From 1 where the air is clear to 0 where the fog is solid.
    pub fn clearness_at(&self, point: Vec2) -> f32 {
        let inside = self.camera.reach - point.distance(self.camera.eye.truncate());
        let (steepness, least) = self.fog_ramp();
        let share = within(inside * steepness, least, 1.0);
        share * share * (3.0 - 2.0 * share)
    }

    /// How fast the air clears, inwards from the camera's reach; and its least, 1 if there is no fog.
    fn fog_ramp(&self) -> (f32, f32) {
        let depth = self.camera.reach - self.air.fog_start;
        (1.0 / depth.max(1.0), if depth > 0.0 { 0.0 } else { 1.0 })
    }
}

#[derive(Default)]
pub(super) struct LitGround {
    /// The place on the map of the first texel.
    pub origin: IVec2,
    /// Texels from one row to the next.
    pub stride: usize,
    /// Only those in view are up to date.
    pub texels: Vec<u32>,
    /// Light, dimmed by the fog, under the fog's own share in the top byte.
    nodes: Vec<u32>,
}

impl LitGround {
    /// Fits the cache to a view, and gives the bands that fill it.
    pub fn bands<'a>(
        &'a mut self,
        scene: &'a Scene,
        ground: &'a Ground,
        view: &'a Projection,
    ) -> impl Iterator<Item = LightBand<'a>> + Send {
        let eye = view.eye.truncate();
        let (ahead, across) =
            (view.forward * view.reach, view.right * view.reach * view.edge_slope());
        let wedge = [eye, eye + ahead - across, eye + ahead + across];
        let least = wedge[0].min(wedge[1]).min(wedge[2]) - MARGIN;
        self.origin = (least / SPACING as f32).floor().as_ivec2() * SPACING as i32;
        let wedge = wedge.map(|corner| corner - self.origin.as_vec2());

        // Room for any heading, in steps so large that a changing lens seldom needs more.
        let side = (2.0 * across.length()).max((ahead + across).length()) + 4.0 * MARGIN;
        let rows = (side as usize).next_multiple_of(128);
        if rows >= self.stride {
            // An odd number of cache lines, so that a column of texels uses every set of the cache.
            self.stride = rows + 16;
            self.texels.resize(self.stride * rows, 0);
            self.nodes.resize(self.stride / SPACING * NODE_ROWS * rows / BAND_ROWS, 0);
        }
        let (origin, stride) = (self.origin, self.stride);
        let texels = self.texels.chunks_exact_mut(stride * BAND_ROWS);
        let nodes = self.nodes.chunks_exact_mut(stride / SPACING * NODE_ROWS);
        texels.zip(nodes).enumerate().filter_map(move |(index, (texels, nodes))| {
            let top = index * BAND_ROWS;
            let blocks = blocks_in_view(wedge, top)?;
            let corner = origin + IVec2::new(0, top as i32);
            Some(LightBand { scene, ground, view, corner, blocks, texels, nodes })
        })
    }

    /// The grid's value at a point in view, given from `origin`.
    #[inline(always)]
    pub fn light_near<Q: Quad>(&self, point: Vec2) -> Q {
        // In 256ths of the spacing, from the first texel's middle.
        let [x, y] =
            point.to_array().map(|at| ((at - 0.5) * (256 / SPACING) as f32) as u32 as usize);
        let (nodes_a_row, row) = (self.stride / SPACING, y >> 8);
        let first = (row + row / (NODE_ROWS - 1)) * nodes_a_row + (x >> 8);
        let Some([a, b, .., c, d]) = self.nodes.get(first..first + nodes_a_row + 2) else {
            return Q::splat(0);
        };
        let share = |at: usize| Q::splat((at & 255) as u32 * 0x0101_0101);
        let [upper, lower, ..] =
            Q::load(&[*a, *c, 0, 0]).mix(Q::load(&[*b, *d, 0, 0]), share(x)).to_array();
        Q::splat(upper).mix(Q::splat(lower), share(y))
    }
}

/// Which blocks of texels, counted eastwards, a band shares with the triangle in view.
fn blocks_in_view(wedge: [Vec2; 3], top: usize) -> Option<Range<usize>> {
    let (top, bottom) = (top as f32 - MARGIN, (top + BAND_ROWS) as f32 + MARGIN);
    let (mut west, mut east) = (f32::MAX, f32::MIN);
    for (index, from) in wedge.into_iter().enumerate() {
        let to = wedge[(index + 1) % 3];
        let crossings = [top, bottom].map(|y| (y - from.y) / (to.y - from.y));
        let corner = (top..=bottom).contains(&from.y).then_some(0.0);
        for share in crossings.into_iter().filter(|share| (0.0..=1.0).contains(share)).chain(corner)
        {
            let x = from.x + (to.x - from.x) * share;
            (west, east) = (west.min(x), east.max(x));
        }
    }
    let block = |x: f32| x as usize / SPACING;
    (west <= east).then(|| block(west - MARGIN)..block(east + MARGIN) + 1)
}

pub(super) struct LightBand<'a> {
    scene: &'a Scene,
    ground: &'a Ground,
    view: &'a Projection,
    /// The place on the map of the band's first texel.
    corner: IVec2,
    blocks: Range<usize>,
    texels: &'a mut [u32],
    nodes: &'a mut [u32],
}

impl Kernel for LightBand<'_> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(mut self) {
        self.light_nodes::<Q>();
        self.light_texels::<Q>();
        for shadow in &self.scene.shadows {
            self.cast::<Q>(shadow);
        }
    }
}

impl LightBand<'_> {
    /// A point on the map, from the middle of the band's first texel.
    #[inline(always)]
    fn local(&self, point: Vec2) -> Vec2 {
        point - (self.corner.as_vec2() + 0.5)
    }

    #[inline(always)]
    fn light_nodes<Q: Quad>(&mut self) {
        let splat = Q::Floats::splat;
        let (air, eye) = (self.scene.air, self.local(self.view.eye.truncate()));
        let (steepness, least_clearness) = self.scene.fog_ramp();
        let nodes_a_row = self.nodes.len() / NODE_ROWS;
        for quad in self.blocks.start / 4..=self.blocks.end / 4 {
            let left = (quad * 4 * SPACING) as f32;
            let x = Q::Floats::counting(left, SPACING as f32);
            let y = |row: usize| (row * SPACING) as f32;
            let mut sums = [air.ambient.to_array().map(splat); NODE_ROWS];
            for &Light { position, radius, colour } in &self.scene.lights {
                let light = self.local(position);
                let half_box = Vec2::new(1.5 * SPACING as f32, BAND_ROWS as f32 / 2.0);
                let gap = (light - half_box - Vec2::new(left, 0.0)).abs() - half_box;
                if gap.x < radius && gap.y < radius {
                    let (dx, inverse) = (x - splat(light.x), splat(1.0 / (radius * radius)));
                    for (row, sum) in sums.iter_mut().enumerate() {
                        let dy = splat(y(row) - light.y);
                        let strength = falloff((dx * dx + dy * dy) * inverse);
                        for (channel, colour) in sum.iter_mut().zip(colour.to_array()) {
                            *channel = *channel + strength * splat(colour);
                        }
                    }
                }
            }
            for (row, sum) in sums.into_iter().enumerate() {
                let (dx, dy) = (x - splat(eye.x), splat(y(row) - eye.y));
                let inside = splat(self.view.reach) - (dx * dx + dy * dy).sqrt();
                let share = (inside * splat(steepness)).clamp(least_clearness, 1.0);
                let clearness = share * share * (splat(3.0) - share - share);
                let mut node = Q::truncate(splat(255.5) - clearness * splat(255.0));
                let excess = (sum[0].max(sum[1]).max(sum[2]) - splat(1.0)).max(splat(0.0));
                let gain = clearness * splat(FULL_LIGHT) / (splat(1.0) + excess * splat(ROLL_OFF));
                for channel in sum {
                    let light = channel * gain + splat(0.5);
                    node = node.push_byte(Q::truncate(light.clamp(0.0, 255.0)));
                }
                self.nodes[row * nodes_a_row..].as_chunks_mut().0[quad] = node.to_array();
            }
        }
    }

    #[inline(always)]
    fn light_texels<Q: Quad>(&mut self) {
        let fog = Q::splat(to_pixel(self.scene.air.fog));
        let quarters = Q::load(&[0, 0x4040_4040, 0x8080_8080, 0xc0c0_c0c0]);
        let blocks_a_row = self.nodes.len() / NODE_ROWS;
        let texels: &mut [[u32; 4]] = self.texels.as_chunks_mut().0;
        for block in self.blocks.clone() {
            let across = |row: usize| {
                let pair = &self.nodes[row * blocks_a_row + block..][..2];
                Q::splat(pair[0]).mix(Q::splat(pair[1]), quarters)
            };
            let mut upper = across(0);
            for row in 0..NODE_ROWS - 1 {
                let lower = across(row + 1);
                let middle = upper.average(lower);
                let lights = [upper, upper.average(middle), middle, middle.average(lower)];
                let place = self.corner + IVec2::new(block as i32, row as i32) * SPACING as i32;
                let unlit = self.ground.block(place);
                for line in 0..SPACING {
                    let light = lights[line];
                    let lit = Q::load(unlit[line]).light(light).add(fog.scale(light.alphas()));
                    texels[(row * SPACING + line) * blocks_a_row + block] = lit.to_array();
                }
                upper = lower;
            }
        }
    }

    #[inline(always)]
    fn cast<Q: Quad>(&mut self, shadow: &Shadow) {
        let splat = Q::Floats::splat;
        let (centre, radius) = (self.local(shadow.position), shadow.radius);
        let rows =
            (centre.y - radius + 1.0) as usize..((centre.y + radius + 1.0) as usize).min(BAND_ROWS);
        if rows.is_empty() {
            return;
        }
        let block = |x: f32| (x as usize / SPACING).clamp(self.blocks.start, self.blocks.end);
        let blocks = block(centre.x - radius)..block(centre.x + radius + SPACING as f32);
        let darkness = shadow.darkness.min(1.0) * self.scene.clearness_at(shadow.position);
        let blocks_a_row = self.nodes.len() / NODE_ROWS;
        let texels: &mut [[u32; 4]] = self.texels.as_chunks_mut().0;
        // Flat in the middle, and soft only near the rim.
        let softness = splat(2.0 / (radius * radius));
        for block in blocks {
            let dx = Q::Floats::counting((block * SPACING) as f32 - centre.x, 1.0);
            for row in rows.clone() {
                let dy = splat(row as f32 - centre.y);
                let depth = (splat(2.0) - (dx * dx + dy * dy) * softness).clamp(0.0, 1.0);
                let taken = Q::truncate(depth * splat(darkness * 255.0));
                let kept = taken.push_byte(taken).push_byte(taken).not();
                let texel = &mut texels[row * blocks_a_row + block];
                *texel = Q::load(texel).scale(kept).to_array();
            }
        }
    }
}
