//! Neither the instruction set nor the number of threads changes a pixel.

use glam::IVec2;

use super::random::Random;
use super::*;

fn renderers() -> Vec<Renderer> {
    let sets = Simd::available().map(|simd| Renderer::new(simd, 1));
    sets.chain([2, 4].map(|threads| Renderer::new(Simd::best(), threads))).collect()
}

/// The first picture is the scalar twin's, on one thread.
fn assert_all_the_same(
    renderers: &mut [Renderer],
    seed: u64,
    draw: impl Fn(&mut Renderer) -> Picture,
) {
    let twin = draw(&mut renderers[0]);
    for renderer in &mut renderers[1..] {
        let (simd, threads) = (renderer.simd().name(), renderer.threads());
        assert!(draw(renderer) == twin, "seed {seed} differs on {simd} with {threads} threads");
    }
}

#[test]
fn the_main_view_is_the_same_everywhere() {
    let mut renderers = renderers();
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let mut world = random.world([1, 1, 2][seed as usize % 3], 20.0);
        random.dress(&mut world.scene);
        let pictures = [random.picture(37, 21), random.picture(3, 50)];
        let overlay = Overlay { blits: &random.blits(&pictures), pictures: &pictures };
        let size =
            if seed == 0 { (1024, 768) } else { (random.whole(100..400), random.whole(100..300)) };
        assert_all_the_same(&mut renderers, seed, |renderer| {
            world.draw_with(renderer, size, overlay)
        });
    }
}

#[test]
fn the_map_is_the_same_everywhere() {
    let mut renderers = renderers();
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let ground = Ground::new(100, 100, &random.picture(16, 16));
        let pictures = [random.picture(16, 16), random.picture(33, 7)];
        let overhead = Overhead {
            corner: IVec2::new(-13, 20),
            zoom: 1 + seed as usize % 3,
            ambient: random.colour(),
            lantern: Light {
                position: glam::Vec2::splat(60.0),
                radius: 70.0,
                colour: random.colour(),
            },
            scenery: random.blits(&pictures),
            figures: random.blits(&pictures),
        };
        let overlay = Overlay { blits: &random.blits(&pictures)[..4], pictures: &pictures };
        let size = (random.whole(100..400), random.whole(100..300));
        assert_all_the_same(&mut renderers, seed, |renderer| {
            capture(size, |target| {
                renderer.draw_overhead(&overhead, &pictures, &ground, overlay, target)
            })
        });
    }
}

#[test]
fn nothing_of_one_frame_shows_in_the_next() {
    let mut used = Renderer::new(Simd::best(), 1);
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let mut world = random.world(1, 30.0);
        random.dress(&mut world.scene);
        let size = (random.whole(50..300), random.whole(50..200));
        assert!(
            world.draw_with(&mut used, size, Overlay::default()) == world.draw(size),
            "seed {seed}"
        );
    }
}
