//! Every sprite standing in rows under an even light, for looking the art over.

use glam::{IVec2, Vec2, Vec3};

use super::art::{Art, Cel};
use super::{FIELD_OF_VIEW, View};
use crate::content::Content;
use crate::raster::{Air, Blit, Camera, Colour, Instance, Shadow, colour};

/// Off the farm, where the ground is bare.
const EYE: Vec3 = Vec3::new(-4000.0, -4000.0, 270.0);
const SHEAR: f32 = 0.68;
const REACH: f32 = 768.0;
const FIRST_ROW: f32 = 204.0;
/// A row's width, for each step of its distance.
const SPREAD: f32 = 1.46;
const GAP: f32 = 3.0;
/// Anything larger is shrunk.
const LARGEST: f32 = 100.0;
const FRAMES_A_SECOND: f32 = 4.0;

struct Exhibit {
    cel: Cel,
    scale: f32,
    /// Its longer side, and its height.
    size: Vec2,
}

impl Exhibit {
    fn new(art: &Art, cel: Cel) -> Self {
        let (least, most) = art.models[cel.model()].bounds();
        let size = Vec2::new(most.max(-least).truncate().max_element() * 2.0, most.z);
        let scale = (LARGEST / size.max_element()).min(1.0);
        Self { cel, scale, size: size * scale }
    }
}

impl View {
    /// Each sprite is turned `yaw` radians clockwise. The map shows their pictures.
    pub(super) fn compose_gallery(
        &mut self,
        content: &Content,
        art: &Art,
        yaw: f32,
        across: usize,
    ) {
        let frame = (self.time * FRAMES_A_SECOND) as usize;
        let cels = content.sprites.entries().map(|(id, _)| art.cel_in_coat(id, frame, 0));
        let mut exhibits: Vec<_> = cels.map(|cel| Exhibit::new(art, cel)).collect();
        exhibits.sort_by_key(|exhibit| (exhibit.size.max_element() / 18.0).ceil() as u32);
        self.stand_in_rows(&exhibits, yaw);
        self.lay_in_rows(art, &exhibits, across as i32);
    }

    fn stand_in_rows(&mut self, mut exhibits: &[Exhibit], yaw: f32) {
        let (scene, field_of_view) = (&mut self.scene, FIELD_OF_VIEW.to_radians());
        scene.clear();
        scene.camera = Camera { eye: EYE, heading: 0.0, field_of_view, shear: SHEAR, reach: REACH };
        scene.air = Air { ambient: Colour::ONE, fog: colour(0x2a2438), fog_start: REACH };
        scene.sky = Default::default();
        let mut depth = FIRST_ROW;
        while !exhibits.is_empty() {
            let (width, mut used) = (depth * SPREAD, 0.0);
            let fits = |exhibit: &&Exhibit| {
                used += exhibit.size.x + GAP;
                used <= width
            };
            let row = exhibits.split_off(..exhibits.iter().take_while(fits).count().max(1));
            let row = row.unwrap_or_default();
            let largest = row.iter().fold(Vec2::ZERO, |most, exhibit| most.max(exhibit.size));
            let mut left = -width / 2.0;
            for Exhibit { cel, scale, size } in row {
                let position =
                    EYE.truncate() + Vec2::new(left, -depth) + Vec2::new(size.x, -largest.x) / 2.0;
                scene.shadows.push(Shadow { position, radius: size.x * 0.4, darkness: 0.25 });
                let instance = Instance::new(cel.model(), position.extend(0.0));
                scene.instances.push(Instance { yaw, scale: Vec3::splat(*scale), ..instance });
                left += size.x + GAP;
            }
            // Far enough back to be seen over this row.
            depth += largest.x.max(largest.x * 0.3 + largest.y * depth / EYE.z) + 2.0 * GAP;
        }
    }

    fn lay_in_rows(&mut self, art: &Art, exhibits: &[Exhibit], across: i32) {
        let map = &mut self.map;
        (map.corner, map.ambient) = (EYE.truncate().as_ivec2(), Colour::ONE);
        map.zoom = (across as usize / 512).max(1);
        map.scenery.clear();
        map.figures.clear();
        let (mut pen, mut bottom) = (IVec2::ONE, 0);
        for exhibit in exhibits.iter().filter(|exhibit| exhibit.scale == 1.0) {
            let blit = Blit::picture(&art.pictures, exhibit.cel.picture(false), IVec2::ZERO);
            if (pen.x + blit.size.x) * map.zoom as i32 > across {
                pen = IVec2::new(1, bottom + 1);
            }
            map.figures.push(Blit { corner: map.corner + pen, ..blit });
            (pen.x, bottom) = (pen.x + blit.size.x + 1, bottom.max(pen.y + blit.size.y));
        }
    }
}
