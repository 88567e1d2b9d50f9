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
    /// Walls must be one voxel long, and flats one voxel from north to south. They come cell by
    /// cell and row by row, within a model of this `size`.
    pub fn new(face: Face, size: [usize; 3], panels: &mut Vec<Panel>) -> Self {
        match face {
            Face::West | Face::East => join::<1>(panels, size, u16::MAX),
            Face::North | Face::South => join::<0>(panels, size, u16::MAX),
            Face::Top | Face::Bottom => {
                join::<0>(panels, size, LONGEST_FLAT);
                join::<1>(panels, size, LONGEST_FLAT);
            }
        }
        let (mut posts, mut bands) = (Vec::new(), Vec::with_capacity(panels.len()));
        let cells = panels.chunk_by_mut(|a, b| a.least[..2] == b.least[..2]);
        let mut cells: Vec<_> = cells.map(|cell| (zigzag(cell[0].least), cell)).collect();
        cells.sort_unstable_by_key(|&(order, _)| order);
        for (_, cell) in cells {
            // Nearly sorts them, as they came lowest first.
            cell.reverse();
            cell.sort_unstable_by_key(|&Panel { most: [x, y, top], .. }| packed([x, y, !top]));
            for panels in cell.chunk_by(|a, b| a.most[..2] == b.most[..2]) {
                let first = bands.len() as u32;
                bands.extend(panels.iter().map(|panel| Band {
                    top: panel.most[2].into(),
                    bottom: panel.least[2].into(),
                    colour: panel.colour,
                    glows: if panel.glows { u32::MAX } else { 0 },
                }));
                let in_plan = |[x, y, _]: [u16; 3]| Vec2::new(x.into(), y.into());
                let (least, most) = (in_plan(panels[0].least), in_plan(panels[0].most));
                posts.push(Post { least, most, bands: [first, bands.len() as u32] });
            }
        }
        Self::of_posts(face, &posts, bands)
    }

    /// The north side of a model one voxel deep, of which this is the south.
    pub fn turned_north(&self) -> Self {
        let moved =
            |post: &Post| Post { least: post.least - Vec2::Y, most: post.most - Vec2::Y, ..*post };
        Self::of_posts(Face::North, &Vec::from_iter(self.posts().map(moved)), self.bands.clone())
    }

    fn of_posts(face: Face, posts: &[Post], bands: Vec<Band>) -> Self {
        let normal = Vec3::from(face.normal().map(|way| way as f32));
        let blocks: Vec<_> =
            posts.chunks(16).map(|posts| Block::new(posts, &bands, normal)).collect();
        let rearmost =
            blocks.iter().flat_map(|block| block.fours.rearmost).fold(f32::MAX, f32::min);
        Self { blocks, bands, rearmost }
    }

    fn posts(&self) -> impl Iterator<Item = &Post> {
        let places = self.blocks.iter().flat_map(|block| block.posts.as_flattened());
        places.filter(|post| !self.bands(post).is_empty())
    }

    #[inline(always)]
    pub fn bands(&self, post: &Post) -> &[Band] {
        &self.bands[post.bands[0] as usize..post.bands[1] as usize]
    }

    pub fn panels(&self) -> impl Iterator<Item = Panel> {
        self.posts().flat_map(|post| {
            self.bands(post).iter().map(|band| Panel {
                least: post.least.extend(band.bottom).as_u16vec3().into(),
                most: post.most.extend(band.top).as_u16vec3().into(),
                colour: band.colour,
                glows: band.glows != 0,
            })
        })
    }
}

/// Makes one panel of those that are alike and side by side along an axis. The order is kept.
fn join<const AXIS: usize>(panels: &mut Vec<Panel>, size: [usize; 3], longest: u16) {
    let (other, levels) = (1 - AXIS, size[2] + 1);
    // For each line along the axis, the last panel that was kept with its least corner on it.
    let mut latest = vec![u32::MAX; (size[other] + 1) * levels];
    let mut kept = 0;
    for index in 0..panels.len() {
        let next = panels[index];
        let line =
            &mut latest[usize::from(next.least[other]) * levels + usize::from(next.least[2])];
        match panels.get_mut(*line as usize) {
            Some(panel)
                if next.colour == panel.colour
                    && next.least[AXIS] == panel.most[AXIS]
                    && next.most[other] == panel.most[other]
                    && next.most[2] == panel.most[2]
                    && next.most[AXIS] - panel.least[AXIS] <= longest =>
            {
                panel.most[AXIS] = next.most[AXIS];
            }
            _ => {
                (panels[kept], *line) = (next, kept as u32);
                kept += 1;
            }
        }
    }
    panels.truncate(kept);
}

/// As one number, which compares faster.
fn packed([first, second, third]: [u16; 3]) -> u64 {
    u64::from(first) << 32 | u64::from(second) << 16 | u64::from(third)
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
        let (mut least, mut most, mut top, mut rearmost) = (Vec2::MAX, Vec2::MIN, 0.0, f32::MAX);
        for post in posts {
            let [first, end] = post.bands;
            let (highest, lowest) = (bands[first as usize].top, bands[end as usize - 1].top);
            let along = |top| post.least.extend(top).dot(normal);
            (least, most, top) = (least.min(post.least), most.max(post.most), highest.max(top));
            rearmost = rearmost.min(along(highest)).min(along(lowest));
        }
        for axis in 0..2 {
            self.edges[axis][0][index] = least[axis];
            self.edges[axis][1][index] = most[axis];
        }
        (self.top[index], self.rearmost[index]) = (top, rearmost);
    }
}
