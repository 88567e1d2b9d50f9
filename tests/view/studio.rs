//! A bare farm with the player in the middle, facing north, and a view of it.

use glam::{IVec2, Vec2};
use last_harvest::app::Assets;
use last_harvest::content::picture::Picture;
use last_harvest::content::{Content, Files};
use last_harvest::raster::{Instance, Overlay, Projection, Renderer, Simd, Target};
use last_harvest::sim::{Event, Farm, Night, Rank, Setup, State};
use last_harvest::view::{Art, Framing, View};

pub struct Studio {
    pub assets: Assets,
    pub night: Night,
    pub view: View,
    pub size: (usize, usize),
}

impl Studio {
    pub fn new() -> Self {
        Self::with(&Files::base(), &Setup::default())
    }

    pub fn with(files: &Files, setup: &Setup) -> Self {
        let content = Content::load(files).unwrap();
        let farm = Farm::bare(&content, IVec2::splat(50));
        let mut night = Night::on_farm(&content, setup, farm).unwrap();
        night.stage(&content).set_spawning(false);
        let art = Art::new(&content).unwrap();
        let view = View::new(&content, &art, &night);
        Self { assets: Assets { content, art }, night, view, size: (640, 480) }
    }

    /// So far to the player's right, and ahead of them.
    pub fn spot(&self, right: f32, ahead: f32) -> Vec2 {
        self.night.player.at + Vec2::new(right, -ahead)
    }

    pub fn raise(&mut self, kind: &str, right: f32, ahead: f32) -> Vec2 {
        let (content, place) = (&self.assets.content, self.spot(right, ahead));
        let kind = content.enemies.find(kind).unwrap();
        self.night.stage(content).raise(kind, Rank::Common, place).unwrap();
        place
    }

    pub fn change(&mut self, change: impl FnOnce(&mut State)) {
        let mut state = self.night.state().clone();
        change(&mut state);
        self.night = Night::resume(&self.assets.content, state);
    }

    pub fn react(&mut self) {
        for event in self.night.events() {
            self.view.react(&self.assets.content, &self.assets.art, &self.night, event);
        }
    }

    pub fn show(&mut self, event: Event) {
        self.view.react(&self.assets.content, &self.assets.art, &self.night, &event);
    }

    /// For the view alone: the night stands still.
    pub fn pass(&mut self, seconds: f32) {
        self.view.advance(&self.assets.content, &self.assets.art, &self.night, seconds);
        self.compose();
    }

    pub fn look_afresh(&mut self) {
        self.view = View::new(&self.assets.content, &self.assets.art, &self.night);
    }

    pub fn compose(&mut self) {
        let Self { assets: Assets { content, art }, night, view, size } = self;
        view.compose(content, art, night, 1.0, *size, Framing::Near(*size));
    }

    pub fn projection(&self) -> Projection {
        Projection::new(&self.view.scene.camera, self.size)
    }

    /// Each model that stands within three pixels of a place, with its sprite's name and frame.
    pub fn shown_at(&self, place: Vec2) -> Vec<(&str, usize, Instance)> {
        let Assets { content, art } = &self.assets;
        let named = |&instance: &Instance| {
            let sprite = content.sprites.entries().find_map(|(id, sprite)| {
                let frame = instance.model.checked_sub(art.cel(id, 0).model())?;
                let in_coat = frame % art.frame_count(id);
                (frame < sprite.frames.len()).then_some((sprite.name.as_str(), in_coat))
            });
            let (name, frame) = sprite.unwrap_or_default();
            (name, frame, instance)
        };
        let near = |instance: &&Instance| instance.position.truncate().distance(place) < 3.0;
        self.view.scene.instances.iter().filter(near).map(named).collect()
    }

    pub fn names_at(&self, place: Vec2) -> Vec<&str> {
        self.shown_at(place).into_iter().map(|(name, ..)| name).collect()
    }

    /// The main view and the map, as last composed.
    pub fn pictures(&self) -> [Picture; 2] {
        self.pictures_under([Overlay::default(); 2])
    }

    pub fn pictures_under(&self, overlays: [Overlay; 2]) -> [Picture; 2] {
        let ((width, height), art, view) = (self.size, &self.assets.art, &self.view);
        let mut renderer = Renderer::new(Simd::best(), 1);
        let [mut main, mut map] = [(); 2].map(|()| Picture::filled(width, height, 0));
        let target = Target::new(main.pixels_mut(), width, height, width);
        renderer.draw_scene(&view.scene, &art.models, &view.ground, overlays[0], target);
        let target = Target::new(map.pixels_mut(), width, height, width);
        renderer.draw_overhead(&view.map, &art.pictures, &view.ground, overlays[1], target);
        [main, map]
    }

    /// The corners of the box round the pixels that a change alters, on each screen.
    pub fn altered_by(&mut self, change: impl FnOnce(&mut Self)) -> [Option<[Vec2; 2]>; 2] {
        self.compose();
        let before = self.pictures();
        change(self);
        self.compose();
        let after = self.pictures();
        [0, 1].map(|screen| {
            let differs = |x, y| (before[screen].row(y)[x] ^ after[screen].row(y)[x]) & 0xff_ffff;
            let (x, y) = Picture::from_fn(self.size.0, self.size.1, differs).solid_bounds()?;
            Some([(x.start, y.start), (x.end, y.end)].map(|(x, y)| Vec2::new(x as f32, y as f32)))
        })
    }
}

/// An enemy or player card whose every frame is a solid block of some size.
pub fn block_card(kind: &str, text: &str, (width, height): (u32, u32), columns: u32) -> Vec<u8> {
    let (mut file, width, height) = (Vec::new(), width * columns, height * 5);
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.add_itxt_chunk(format!("last-harvest-{kind}"), text.into()).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&vec![200; (width * height) as usize]).unwrap();
    writer.finish().unwrap();
    file
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, within: f32) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
