//! Whatever the camera, the screen or the model, every pixel is written and nothing else is.
//! `capture` checks both.

use glam::Vec3;

use super::random::{Random, STANDS, plain_frame};
use super::*;
use crate::content::sprite::Stand;

const WILD: [f32; 10] =
    [0.0, -0.0, 1e-30, -3.0, 5000.0, -1e9, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];

#[test]
fn any_camera_on_any_screen() {
    let mut random = Random::new(1);
    let mut world = random.world(1, 14.0);
    random.dress(&mut world.scene);
    let mut renderer = Renderer::new(Simd::best(), 1);
    for _ in 0..400 {
        let mut value =
            |usual| if random.whole(0..5) == 0 { random.pick(&WILD) } else { random.number(usual) };
        // The usual places are among the models, and often inside one.
        let eye = Vec3::new(value(70.0..130.0), value(70.0..130.0), value(0.0..30.0));
        let (heading, field_of_view) = (value(-7.0..7.0), value(0.0..3.2));
        let (shear, reach) = (value(-1.6..1.6), value(0.0..300.0));
        world.scene.camera = Camera { eye, heading, field_of_view, shear, reach };
        let size = random.pick(&[(1, 1), (2, 90), (17, 3), (400, 2), (64, 48), (99, 71)]);
        world.draw_with(&mut renderer, size, Overlay::default());
    }
}

#[test]
fn any_numbers_in_a_scene() {
    let mut renderer = Renderer::new(Simd::best(), 1);
    let mut world = Random::new(2).world(1, 14.0);
    let plain = world.scene.instances.clone();
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let scene = &mut world.scene;
        scene.clear();
        scene.instances.extend(&plain);
        random.dress(scene);
        let instances = scene.instances.iter_mut().flat_map(|it| {
            [
                &mut it.position.x,
                &mut it.position.z,
                &mut it.yaw,
                &mut it.scale.y,
                &mut it.scale.z,
                &mut it.opacity,
            ]
        });
        let lights = scene
            .lights
            .iter_mut()
            .flat_map(|it| [&mut it.position.x, &mut it.radius, &mut it.colour.x]);
        let shadows = scene.shadows.iter_mut().flat_map(|it| [&mut it.position.y, &mut it.radius]);
        let glows = scene.glows.iter_mut().flat_map(|it| [&mut it.position.x, &mut it.half_size.y]);
        for number in instances.chain(lights).chain(shadows).chain(glows) {
            if random.whole(0..8) == 0 {
                *number = random.pick(&WILD);
            }
        }
        world.draw_with(&mut renderer, (70, 50), Overlay::default());
    }
}

#[test]
fn the_largest_and_smallest_models() {
    let mut random = Random::new(3);
    let limits = [
        Stand::Prop { depth: 0 },
        Stand::Prop { depth: 256 },
        Stand::Fold { row: 255 },
        Stand::Slab { height: 0, float: 0 },
        Stand::Slab { height: 256, float: 256 },
        Stand::Turned { depth: 64 },
    ];
    let bare_ground = World::empty().draw((96, 72));
    for (side, detail) in [(1, 1), (1, 4), (7, 2), (256, 1), (256, 4)] {
        let frame = random.frame(side, side, side);
        let mut world = World::empty();
        for stand in STANDS.into_iter().chain(limits) {
            // Voxels at the limit take a while to compile, and the finer detail adds no more.
            if side * detail < 1024 || !matches!(stand, Stand::Carve | Stand::Fold { row: 255 }) {
                world.add(Shape::new(&frame, stand, detail), Vec3::new(100.0, 100.0, 0.0));
            }
        }
        assert!(
            side == 1 || world.draw((96, 72)) != bare_ground,
            "{side} at {detail} is not drawn"
        );
        for eye in [Vec3::new(100.0, 100.0, 20.0), Vec3::new(100.0, 330.0, 300.0)] {
            world.scene.camera.eye = eye;
            world.draw((96, 72));
        }
    }
}

#[test]
fn a_clear_sprite_draws_nothing() {
    let mut world = World::empty();
    let bare_ground = world.draw((96, 72));
    for stand in STANDS {
        let shape = Shape::new(&plain_frame(Picture::filled(16, 16, 0)), stand, 1);
        world.add(shape, Vec3::new(100.0, 140.0, 0.0));
    }
    assert!(world.draw((96, 72)) == bare_ground);
}

#[test]
fn hundreds_of_deep_boxes_in_one_place() {
    let mut random = Random::new(4);
    let mut world = World::empty();
    let shape = Shape::new(&random.frame(20, 20, 20), Stand::Carve, 1);
    let first = *world.add(shape, Vec3::new(100.0, 140.0, 0.0));
    world.scene.instances.extend((0..700).map(|index| Instance { yaw: index as f32, ..first }));
    assert!(world.draw((64, 48)) != World::empty().draw((64, 48)));
}
