//! The renderer's kernels on each instruction set, each given its own part of a frame of `horde`.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion};
use glam::IVec2;
use last_harvest::app::save::Keeper;
use last_harvest::app::{App, Assets, Options, scenes};
use last_harvest::content::picture::Picture;
use last_harvest::raster::{Blit, Instance, Overlay, Renderer, Scene, Simd, Target};
use last_harvest::sim::Setup;
use last_harvest_platform::MemoryScreens;

const WIDTH: usize = 1024;
const HEIGHT: usize = 768;

fn horde() -> App {
    let options = Options { setup: Setup { seed: 1, ..Setup::default() }, ..Options::default() };
    let (assets, renderer) = (Assets::base().unwrap(), Renderer::new(Simd::best(), 1));
    let mut app = App::new(assets, renderer, options, Keeper::in_memory()).unwrap();
    app.compose([(WIDTH, HEIGHT); 2]);
    app.stage(scenes::Scene::Horde);
    app.compose([(WIDTH, HEIGHT); 2]);
    app
}

/// The backdrop, which every picture has, with some of a scene's instances.
fn with_instances(scene: &Scene, keep: fn(&Instance) -> bool) -> Scene {
    Scene {
        sky: scene.sky.clone(),
        lights: scene.lights.clone(),
        shadows: scene.shadows.clone(),
        instances: scene.instances.iter().copied().filter(keep).collect(),
        glows: Vec::new(),
        ..*scene
    }
}

/// Like a page of text: a translucent panel under rows of glyphs with soft edges.
fn page() -> (Vec<Blit>, [Picture; 1]) {
    let glyph = [Picture::from_fn(18, 28, |x, y| [0, 0x8080_8080, u32::MAX][(x + y) / 3 % 3])];
    let panel = Blit::rectangle(IVec2::splat(100), IVec2::new(824, 568), 0xc010_1018);
    let corner = |index: i32| IVec2::new(112 + index % 40 * 20, 120 + index / 40 * 44);
    let glyphs = (0..480).map(|index| Blit::picture(&glyph, 0, corner(index)));
    (std::iter::once(panel).chain(glyphs).collect(), glyph)
}

fn on_each_simd(criterion: &mut Criterion, name: &str, draw: impl Fn(&mut Renderer, Target)) {
    let mut group = criterion.benchmark_group("kernels");
    for simd in Simd::available() {
        let (mut renderer, mut screen) =
            (Renderer::new(simd, 1), MemoryScreens::new(WIDTH, HEIGHT, 1));
        group.bench_function(BenchmarkId::new(name, simd.name()), |bencher| {
            bencher.iter(|| {
                let surface = &mut black_box(&mut screen).surfaces()[0];
                draw(&mut renderer, Target::new(surface.pixels, WIDTH, HEIGHT, surface.pitch));
            });
        });
    }
}

pub fn bench(criterion: &mut Criterion) {
    let (app, art, (blits, pictures)) = (horde(), Assets::base().unwrap().art, page());
    let (view, bare) = (app.view(), Overlay::default());
    let only = |keep| with_instances(&view.scene, keep);
    for (name, scene, overlay) in [
        ("backdrop", &only(|_| false), bare),
        ("billboards", &only(|it| it.is_billboard), bare),
        ("solids", &only(|it| !it.is_billboard), bare),
        ("glows", &Scene { glows: view.scene.glows.clone(), ..only(|_| false) }, bare),
        ("blits", &only(|_| false), Overlay { blits: &blits, pictures: &pictures }),
        ("whole", &view.scene, bare),
    ] {
        on_each_simd(criterion, name, |renderer, target| {
            renderer.draw_scene(scene, &art.models, &view.ground, overlay, target);
        });
    }
    on_each_simd(criterion, "map", |renderer, target| {
        renderer.draw_overhead(&view.map, &art.pictures, &view.ground, bare, target);
    });
}
