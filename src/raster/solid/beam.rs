//! Finds which of a model's posts a strip's rays may meet, four boxes at a time.

use std::array::from_fn;
use std::ops::Range;

use glam::Vec2;

use super::Solid;
use super::fill::{Brush, Rays};
use crate::raster::bins::Thing;
use crate::raster::lanes::{Floats, Kernel, Quad};
use crate::raster::model::{Boxes, Face, Mesh};
use crate::raster::renderer::Frame;
use crate::raster::strip::{Line, STRIP_WIDTH};

/// Draws into zeroed `lines`, as pixels that need `unpack`.
pub struct DrawSolids<'a> {
    pub frame: &'a Frame<'a>,
    /// In the order of their nearest corners.
    pub solids: &'a [u32],
    pub left: usize,
    pub lines: &'a mut [Line],
    /// Already drawn. What they hide is passed over.
    pub billboards: &'a [Line],
}

impl Kernel for DrawSolids<'_> {
    /// The rows that it touched.
    type Output = Range<usize>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Range<usize> {
        let Self { frame, solids, left, lines, billboards } = self;
        let (view, mut end, mut touched) = (frame.view, lines.len(), [lines.len(), 0]);
        for &index in solids {
 let Thing::Solid(solid) = &frame.things[index as usize] else { continue };
            let ground = view.horizon + 0.5 + view.eye.z * view.focal / solid.nearest;
            end = end.min(ground as usize);
            let nearness = view.nearness(solid.nearest) | 0xff_ffff;
            let is_hidden = |(solids, billboards): &(&Line, &Line)| {
                let (solids, billboards) = (solids.load::<Q>(), billboards.load::<Q>());
                let [a, b, c, d] = from_fn(|quad| solids[quad].max(billboards[quad]));
                a.min(b).min(c.min(d)).least() > nearness
            };
            let rows = solid.rows.start.min(end)..end;
            end -= lines[rows.clone()]
                .iter()
                .zip(&billboards[rows])
                .rev()
                .take_while(is_hidden)
                .count();
            if solid.rows.start < end {
                let rays = Rays::new::<Q>(frame, solid, left);
                let (beam, lines) = (Beam::new(frame, solid, left, end), &mut lines[..end]);
                let mut brush = Brush { frame, solid, rays: &rays, left, lines, touched };
                beam.draw::<Q>(&mut brush);
                touched = brush.touched;
            }
        }
        touched[0].min(touched[1])..touched[1]
    }
}

/// The wedge of a strip's rays in a model's plan, and the line of sight under which all is hidden.
#[derive(Clone, Copy)]
struct Beam {
    /// Each points into the wedge, square to one of its sides.
    inwards: [Vec2; 2],
    eye: Vec2,
    depth_a_voxel: Vec2,
    eye_level: f32,
    levels_down_a_depth: f32,
    /// How far the eye is along the way that the panels in hand face.
    before: f32,
}

impl Beam {
    #[inline(always)]
    fn new(frame: &Frame, solid: &Solid, left: usize, end: usize) -> Self {
        let ray = |x: usize| solid.forward + solid.right * frame.view.slope(x as f32);
        // A mirrored model's plan turns the other way.
        let turn = solid.forward.perp_dot(solid.right).signum();
        Self {
            inwards: [ray(left).perp() * turn, ray(left + STRIP_WIDTH).perp() * -turn],
            eye: solid.eye.truncate(),
            depth_a_voxel: solid.depth_a_voxel,
            eye_level: solid.eye.z,
            levels_down_a_depth: (end as f32 - frame.view.horizon) / solid.level_focal,
 before: 0.0,
        }
    }

    #[inline(always)]
    fn draw<Q: Quad>(self, brush: &mut Brush) {
        let (model, eye) = (&brush.frame.models[brush.solid.model], brush.solid.eye);
        for (face, mesh) in Face::ALL.into_iter().zip(&model.meshes) {
            let normal = face.normal().map(|way| way as f32);
            let before = eye.dot(normal.into());
            if before > mesh.rearmost {
                let beam = Self { before, ..self };
                match face {
                    Face::West | Face::East => Q::run(Sweep::<0> { beam, brush, mesh, face }),
                    Face::North | Face::South => Q::run(Sweep::<1> { beam, brush, mesh, face }),
                    Face::Top | Face::Bottom => Q::run(Sweep::<2> { beam, brush, mesh, face }),
                }
            }
        }
    }

    /// The boxes that may show.
    #[inline(always)]
    fn meets<Q: Quad>(&self, boxes: &Boxes) -> impl Iterator<Item = usize> + use<Q> {
        let (splat, load) = (Q::Floats::splat, Q::Floats::load);
        let [x, y] = [0, 1].map(|axis| load(&boxes.middle[axis]) - splat(self.eye[axis]));
        let [half_x, half_y] = [load(&boxes.half_size[0]), load(&boxes.half_size[1])];
        let furthest_along = |way: Vec2| {
            x * splat(way.x)
                + y * splat(way.y)
                + half_x * splat(way.x.abs())
                + half_y * splat(way.y.abs())
        };
        let inside = furthest_along(self.inwards[0]).min(furthest_along(self.inwards[1]));
        let drop = furthest_along(self.depth_a_voxel * self.levels_down_a_depth);
        let over_sight = load(&boxes.top) - splat(self.eye_level) + drop;
        let mut bits = Q::less(splat(0.0), inside.min(over_sight).min(splat(self.before) - load(&boxes.rearmost))).bits();
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize % 4);
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }
}

/// One mesh through one strip. `AXIS` is the one that its panels are square to.
struct Sweep<'a, 'b, const AXIS: usize> {
    beam: Beam,
    brush: &'a mut Brush<'b>,
    mesh: &'a Mesh,
    face: Face,
}

impl<const AXIS: usize> Kernel for Sweep<'_, '_, AXIS> {
    type Output = ();

    #[inline(always)]
    fn run<Q: Quad>(self) {
        let Self { beam, brush, mesh, face } = self;
        let mut pen = brush.pen::<Q>(face);
        for block in &mesh.blocks {
            for four in beam.meets::<Q>(&block.fours) {
                for one in beam.meets::<Q>(&block.boxes[four]) {
                    let post = &block.posts[four][one];
                    match AXIS {
                        2 => pen.fill_flats(post, mesh.bands(post)),
                        _ => pen.fill_walls::<AXIS>(post, mesh.bands(post)),
                    }
                }
            }
        }
        brush.touched = pen.touched;
    }
}
