//! Billboards as textured quads: the front, and a darker back that shows as the top and the side.

use glam::{USizeVec2, Vec2, Vec3, Vec3Swizzles};
use last_harvest::raster::{Face, Model};

use super::lens::{Lens, on_screen};
use super::meshes::{Placement, size_in_voxels};
use super::plan::{CORNERS, Texture, Vertex, bytes};
use super::things::{RIM_BRIGHTNESS, Shade};

const SIDE: usize = Texture::Atlas.side();
/// Alphas, as `quad.glsl` reads them.
const LIT: u32 = 0xff00_0000;
const GLOWS: u32 = 0x8000_0000;

/// By model: where its front is, if it is an upright picture and there was room.
pub struct Atlas(Vec<Option<Vec2>>);

impl Atlas {
    pub fn new(models: &[Model]) -> (Self, Vec<u32>) {
        let (mut texels, mut next, mut shelf) = (vec![0; SIDE * SIDE], USizeVec2::ONE, 0);
        let add = |model: &Model| {
            let size = size_in_voxels(model).as_usizevec3();
            if next.x + size.x >= SIDE {
                next = USizeVec2::new(1, shelf + 1);
            }
            if size.y != 1 || (next + size.xz()).max_element() >= SIDE {
                return None;
            }
            let corner = next;
            (next.x, shelf) = (next.x + size.x + 1, shelf.max(next.y + size.z));
            for panel in model.panels(Face::South) {
                let span = |axis: usize| usize::from(panel.least[axis])..panel.most[axis].into();
                for level in span(2) {
                    texels[(corner.y + level) * SIDE + corner.x..][span(0)]
                        .fill(panel.colour | if panel.glows { GLOWS } else { LIT });
                }
            }
            Some(corner.as_vec2())
        };
        (Self(models.iter().map(add).collect()), texels)
    }

    pub fn corner(&self, model: usize) -> Option<Vec2> {
        self.0[model]
    }
}

/// The front first. `corner` is in the atlas.
pub fn quads(corner: Vec2, placement: &Placement, shade: &Shade, lens: &Lens) -> [[Vertex; 4]; 2] {
    let buried = (-placement.corner.z / placement.up).clamp(0.0, placement.size.z);
    [(1.0, 1.0), (0.0, RIM_BRIGHTNESS)].map(|(south, brightness)| {
        let light = (shade.light * (brightness / 2.0)).extend(shade.glow);
        let colours = [bytes(light), bytes(shade.haze.extend(1.0))];
        CORNERS.map(|share| {
            let texel = (share * placement.size.xz()).max(Vec2::Y * buried);
            let point = placement.point(Vec3::new(texel.x, south, texel.y));
            let (pixel, depth) = lens.view.to_screen(point).unwrap_or((Vec2::ZERO, f32::MAX));
            Vertex::new(on_screen(pixel, lens.z_at(depth)), (corner + texel) / SIDE as f32, colours)
        })
    })
}
