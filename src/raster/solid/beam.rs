//! Finds which of a model's posts a strip's rays may meet, four boxes at a time.

use std::ops::Range;

use glam::Vec2;

use super::Solid;
use super::fill::{Brush, Lamps};
use super::rays::Rays;
use crate::raster::Projection;
use crate::raster::bins::Thing;
use crate::raster::lanes::{Floats, Kernel, Pixels, Quad, rounded_down, set_lanes};
use crate::raster::model::{Boxes, Face, Mesh};
use crate::raster::renderer::Frame;
use crate::raster::strip::Line;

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
        let (view, mut end, mut touched) = (frame.view, frame.view.height, [frame.view.height, 0]);
        let mut lamps = Lamps::default();
        for &index in solids {
            let Thing::Solid(solid) = &frame.things[index as usize] else { continue };
            let ground = view.horizon + 0.5 + view.eye.z * view.focal / solid.nearest;
            end = end.min(rounded_down(ground));
            let nearness = view.nearness(solid.nearest) | 0xff_ffff;
            while end > solid.rows.start
                && lines[end - 1].load::<Q>().max(billboards[end - 1].load::<Q>()).least()
                    > nearness
            {
                end -= 1;
            }
            if solid.rows.start < end {
                let rays = Rays::new::<Q>(view, solid, left);
                let beam = Beam::new(view, solid, &rays, end);
                let mut brush = Brush {
                    frame,
                    solid,
                    rays: &rays,
                    left,
                    lines,
                    end,
                    touched,
                    lamps: &mut lamps,
                };
                beam.draw::<Q>(&mut brush);
                touched = brush.touched;
            }
        }
        touched[0].min(touched[1])..touched[1]
    }
}

/// A measure that changes evenly across a model's plan.
#[derive(Clone, Copy)]
struct Slope {
    a_voxel: Vec2,
    /// Which edge of a box has the most of it, along each axis.
    uphill: [bool; 2],
    at_eye: f32,
}

impl Slope {
    #[inline(always)]
    fn new(a_voxel: Vec2, eye: Vec2) -> Self {
        Self { a_voxel, uphill: [a_voxel.x > 0.0, a_voxel.y > 0.0], at_eye: a_voxel.dot(eye) }
    }

    /// The most that each box has over the eye.
    #[inline(always)]
    fn most<F: Floats>(&self, boxes: &Boxes) -> F {
        let along = |axis: usize| {
            F::load(&boxes.edges[axis][usize::from(self.uphill[axis])])
                * F::splat(self.a_voxel[axis])
        };
        along(0) + along(1) - F::splat(self.at_eye)
    }
}

/// The wedge of a strip's rays in a model's plan, and the line of sight under which all is hidden.
#[derive(Clone, Copy)]
struct Beam {
    /// Each grows into the wedge from one of its sides.
    inwards: [Slope; 2],
    /// How far the line of sight is under level zero.
    drop: Slope,
    /// How far the eye is along the way that the panels in hand face.
    before: f32,
}

impl Beam {
    #[inline(always)]
    fn new(view: &Projection, solid: &Solid, rays: &Rays, end: usize) -> Self {
        let eye = solid.eye.truncate();
        let drop = Slope::new(
            solid.depth_a_voxel * ((end as f32 - view.horizon) / solid.level_focal),
            eye,
        );
        Self {
            inwards: rays.inwards().map(|inwards| Slope::new(inwards, eye)),
            drop: Slope { at_eye: drop.at_eye + solid.eye.z, ..drop },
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
        let inside = self.inwards[0].most::<Q::Floats>(boxes).min(self.inwards[1].most(boxes));
        let over_sight = load(&boxes.top) + self.drop.most(boxes);
        let faced = splat(self.before) - load(&boxes.rearmost);
        set_lanes(Q::less(splat(0.0), inside.min(over_sight).min(faced)))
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
