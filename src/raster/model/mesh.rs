//! A model's exposed faces, merged into rectangles and packed so that a strip finds its own quickly.

use glam::{Vec2, Vec3};

use super::Face;

/// Flats are lit at one point, so none is longer than this many voxels.
pub const LONGEST_FLAT: u16 = 8;

/// A rectangle of one colour. Walls have no thickness in the plan, and flats have no height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Panel {
    /// The least and greatest corners, in voxels east, south and up.
    pub least: [u16; 3],
    pub most: [u16; 3],
    pub colour: u32,
    pub glows: bool,
}

/// A panel, less the place in the plan that it shares with the rest of its post.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub top: f32,
    pub bottom: f32,
    pub colour: u32,
    /// All ones or all zeros.
    pub glows: u32,
}

/// Panels that are one above another, which a ray meets at the same depth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Post {
    pub least: Vec2,
    pub most: Vec2,
    /// Where its bands start and end in `Mesh::bands`. They are highest first.
    pub bands: [u32; 2],
}

/// Four boxes, laid out for testing at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Boxes {
    /// By axis: the least, and the most.
    pub edges: [[[f32; 4]; 2]; 2],
    pub top: [f32; 4],
    /// As `Mesh::rearmost`.
    pub rearmost: [f32; 4],
}

/// Up to sixteen posts that are near each other, in fours.
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// Round each four.
    pub fours: Boxes,
    pub boxes: [Boxes; 4],
    pub posts: [[Post; 4]; 4],
}

/// All the panels that face one way.
#[derive(Debug, Default)]
pub struct Mesh {
    pub blocks: Vec<Block>,
    pub bands: Vec<Band>,
    /// The least that any panel is along the way that they face. An eye sees none from behind that.
    pub rearmost: f32,
}

impl Mesh {
    /// Walls must be one voxel long, and flats one voxel from north to south.
    pub fn new(face: Face, mut panels: Vec<Panel>) -> Self {
        match face {
            Face::West | Face::East => join(&mut panels, 1, u16::MAX),
            Face::North | Face::South => join(&mut panels, 0, u16::MAX),
            Face::Top | Face::Bottom => {
                (0..2).for_each(|axis| join(&mut panels, axis, LONGEST_FLAT))
            }
        }
        let place = |panel: &Panel| [panel.least[0], panel.least[1], panel.most[0], panel.most[1]];
        panels.sort_by_cached_key(|it| {
            let [x, y, top] = it.most;
            u128::from(zigzag(it.least)) << 64 | u128::from(packed([0, x, y, !top]))
        });
        let mut bands = Vec::with_capacity(panels.len());
        let post = |panels: &[Panel]| {
            let first = bands.len() as u32;
            bands.extend(panels.iter().map(|panel| Band {
                top: panel.most[2].into(),
                bottom: panel.least[2].into(),
                colour: panel.colour,
                glows: if panel.glows { u32::MAX } else { 0 },
            }));
            let [least, most] =
                [panels[0].least, panels[0].most].map(|[x, y, _]| Vec2::new(x.into(), y.into()));
            Post { least, most, bands: [first, bands.len() as u32] }
        };
        let posts: Vec<_> = panels.chunk_by(|a, b| place(a) == place(b)).map(post).collect();
        let normal = Vec3::from(face.normal().map(|way| way as f32));
        let blocks: Vec<_> =
            posts.chunks(16).map(|posts| Block::new(posts, &bands, normal)).collect();
        let rearmost =
            blocks.iter().flat_map(|block| block.fours.rearmost).fold(f32::MAX, f32::min);
        Self { blocks, bands, rearmost }
    }

    #[inline(always)]
    pub fn bands(&self, post: &Post) -> &[Band] {
        &self.bands[post.bands[0] as usize..post.bands[1] as usize]
    }

    pub fn panels(&self) -> impl Iterator<Item = Panel> {
        let posts = self.blocks.iter().flat_map(|block| block.posts.as_flattened());
        posts.flat_map(|post| {
            self.bands(post).iter().map(|band| Panel {
                least: post.least.extend(band.bottom).as_u16vec3().into(),
                most: post.most.extend(band.top).as_u16vec3().into(),
                colour: band.colour,
                glows: band.glows != 0,
            })
        })
    }
}

/// Makes one panel of those that are alike and side by side along an axis.
fn join(panels: &mut Vec<Panel>, axis: usize, longest: u16) {
    let other = 1 - axis;
    let likeness = |Panel { least, most, colour, .. }: &Panel| {
        u128::from(packed([least[other], most[other], least[2], most[2]])) << 64
            | u128::from(*colour) << 16
    };
    panels.sort_by_cached_key(|panel| likeness(panel) | u128::from(panel.least[axis]));
    panels.dedup_by(|next, panel| {
        let joins = likeness(next) == likeness(panel)
            && next.least[axis] == panel.most[axis]
            && next.most[axis] - panel.least[axis] <= longest;
        if joins {
            panel.most[axis] = next.most[axis];
        }
        joins
    });
}

/// As one number, which compares faster.
fn packed(parts: [u16; 4]) -> u64 {
    parts.into_iter().fold(0, |word, part| word << 16 | u64::from(part))
}

/// An order in which places that are near each other mostly come together: their bits, interleaved.
fn zigzag([x, y, _]: [u16; 3]) -> u32 {
    let spread = |bits: u16| {
        let steps = [(8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)];
        steps.into_iter().fold(u32::from(bits), |bits, (by, kept)| (bits | bits << by) & kept)
    };
    spread(x) | spread(y) << 1
}

impl Block {
    fn new(posts: &[Post], bands: &[Band], normal: Vec3) -> Self {
        let mut block = Self { fours: Boxes::EMPTY, boxes: [Boxes::EMPTY; 4], ..Self::default() };
        for (four, posts) in posts.chunks(4).enumerate() {
            block.fours.enclose(four, posts, bands, normal);
            for (one, post) in posts.chunks(1).enumerate() {
                block.boxes[four].enclose(one, post, bands, normal);
                block.posts[four][one] = post[0];
            }
        }
        block
    }
}

impl Boxes {
    /// Every eye is behind them.
    const EMPTY: Self = Self { edges: [[[0.0; 4]; 2]; 2], top: [0.0; 4], rearmost: [f32::MAX; 4] };

    fn enclose(&mut self, index: usize, posts: &[Post], bands: &[Band], normal: Vec3) {
        let least = posts.iter().fold(Vec2::MAX, |least, post| least.min(post.least));
        let most = posts.iter().fold(Vec2::MIN, |most, post| most.max(post.most));
        for axis in 0..2 {
            self.edges[axis][0][index] = least[axis];
            self.edges[axis][1][index] = most[axis];
        }
        let tops = posts.iter().map(|post| bands[post.bands[0] as usize].top);
        self.top[index] = tops.fold(0.0, f32::max);
        let ends = |post: &Post| {
            [post.bands[0], post.bands[1] - 1].map(|at| post.least.extend(bands[at as usize].top))
        };
        let along = posts.iter().flat_map(ends).map(|corner| corner.dot(normal));
        self.rearmost[index] = along.fold(f32::MAX, f32::min);
    }
}
