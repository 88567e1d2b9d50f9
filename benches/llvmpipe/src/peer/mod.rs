//! A second renderer for the game's scenes, in OpenGL, written to suit llvmpipe.
//!
//! A frame is first a `Plan`, which is plain data, and then the `Device` carries it out.

mod cards;
mod context;
mod device;
mod greedy;
mod ground;
mod lens;
mod meshes;
mod objects;
mod plan;
mod sky;
mod things;

use anyhow::Result;
use last_harvest::content::picture::Picture;

use self::cards::Atlas;
use self::device::Device;
use self::ground::Window;
use self::lens::Lens;
use self::meshes::Meshes;
use self::plan::{Depth, Plan, Texture};
use self::things::Things;
use crate::live::World;
use crate::way::{Backdrop, Ground, Way};

pub struct Llvmpipe {
    device: Device,
    meshes: Meshes,
    atlas: Option<Atlas>,
    things: Things,
    plan: Plan,
}

impl Llvmpipe {
    /// Call it before any other thread starts.
    pub fn new() -> Result<Self> {
        let (meshes, atlas, things, plan) = Default::default();
        Ok(Self { device: Device::new(context::open()?)?, meshes, atlas, things, plan })
    }

    pub fn name(&self) -> String {
        self.device.name()
    }

    /// What a game would have done while loading, and so is not timed: meshes and textures.
    /// Every world must have the same models.
    pub fn prepare(&mut self, world: World) -> Result<()> {
        let lens = Lens::new(world.scene);
        if self.atlas.is_none() {
            let (atlas, texels) = Atlas::new(world.models);
            self.device.upload(Texture::Atlas, &texels);
            self.atlas = Some(atlas);
        }
        if self.meshes.build_missing(world, &lens) {
            self.device.upload_meshes(&self.meshes.vertices);
        }
        let window = Window::round(&lens);
        window.check(&lens)?;
        for (texture, texels) in Texture::GROUND.into_iter().zip(window.mipmaps(world.ground)) {
            self.device.upload(texture, &texels);
        }
        Ok(())
    }

    /// Returns when the last pixel is drawn.
    pub fn draw(&mut self, world: World, way: Way) {
        let Self { device, meshes, atlas, things, plan } = self;
        let (scene, lens) = (world.scene, &Lens::new(world.scene));
        let (window, atlas) = (Window::round(lens), atlas.as_ref().expect("it was prepared"));
        plan.clear();
        if way.ground == Ground::Cached {
            ground::fill_cache(plan, scene, lens, window);
        }
        let backdrop = |plan: &mut Plan, depth| {
            match way.ground {
                Ground::Cached => ground::draw_cache(plan, lens, window, depth),
                Ground::Direct => ground::draw(plan, scene, lens, window, depth),
            }
            sky::draw(plan, scene, lens, depth);
        };
        if way.backdrop == Backdrop::First {
            backdrop(plan, Depth::Ignore);
        }
        things.gather(world, lens, meshes, atlas, way);
        things.draw_opaque(plan, lens);
        if way.backdrop == Backdrop::Last {
            backdrop(plan, Depth::Test);
        }
        things.draw_translucent(plan, lens);

        device.upload(Texture::Light, &window.light_grid(scene, lens));
        device.run(plan, lens.to_clip, window.light_mapping(), scene.air.fog, way.depth);
    }

    pub fn picture(&self) -> Picture {
        self.device.picture()
    }
}
