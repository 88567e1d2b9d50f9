//! Light, fog, the sky and translucency, which the plain reference does not draw.

use glam::{Vec2, Vec3};

use super::random::{GLOWING, plain_frame};
use super::*;
use crate::content::sprite::Stand;

const SIZE: (usize, usize) = (1024, 768);
const NEAR_SPOT: Vec3 = Vec3::new(100.0, 140.0, 0.0);
const FAR_SPOT: Vec3 = Vec3::new(100.0, -30.0, 0.0);
const GREY: [u8; 3] = [0x40; 3];

fn colour_at(world: &World, point: Vec3) -> [u8; 3] {
    let (place, _) = Projection::new(&world.scene.camera, SIZE).to_screen(point).unwrap();
    channels(world.draw(SIZE).row(place.y as usize)[place.x as usize])
}

fn block(pixel: u32) -> Shape {
    Shape::new(&plain_frame(Picture::filled(16, 16, pixel)), Stand::Figure, 1)
}

/// The middle of the front of a `block` that stands at `place`.
fn chest(place: Vec3) -> Vec3 {
    place + Vec3::new(0.0, 1.5, 8.0)
}

fn assert_near(found: [u8; 3], expected: [u8; 3]) {
    let is_near = found.into_iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 4);
    assert!(is_near, "found {found:?}, expected about {expected:?}");
}

#[test]
fn a_coloured_light_reaches_the_ground_and_models_within_its_radius() {
    for lighting in [Lighting::ByFace, Lighting::Whole { least: 0.0 }] {
        let mut world = World::empty();
        world.scene.air.ambient = Colour::splat(0.5);
        world.scene.lights.push(Light {
            position: NEAR_SPOT.truncate(),
            radius: 60.0,
            colour: Colour::X / 2.0,
        });
        assert_near(colour_at(&world, NEAR_SPOT), [0x40, 0x20, 0x20]);
        assert_near(colour_at(&world, FAR_SPOT), [0x20; 3]);
        world.add(block(0xff80_8080), NEAR_SPOT).lighting = lighting;
        assert_near(colour_at(&world, chest(NEAR_SPOT)), [0x80, 0x40, 0x40]);
    }
}

#[test]
fn a_blinding_light_keeps_its_hue() {
    let mut world = World::empty();
    let colour = Colour::new(100.0, 50.0, 0.0);
    world.scene.lights.push(Light { position: NEAR_SPOT.truncate(), radius: 60.0, colour });
    assert_near(colour_at(&world, NEAR_SPOT), [0x58, 0x2c, 0]);
    world.add(block(0xff80_8080), NEAR_SPOT);
    assert_near(colour_at(&world, chest(NEAR_SPOT)), [0xb0, 0x58, 0]);
}

#[test]
fn glowing_colours_need_no_light() {
    let mut world = World::empty();
    world.scene.air.ambient = Colour::ZERO;
    world.add(block(GLOWING), NEAR_SPOT);
    assert_near(colour_at(&world, chest(NEAR_SPOT)), channels(GLOWING));
}

#[test]
fn fog_takes_the_ground_and_models_with_distance() {
    let mut world = World::empty();
    world.scene.air = Air { ambient: Colour::ONE, fog: Colour::Y, fog_start: 180.0 };
    assert_near(colour_at(&world, NEAR_SPOT), GREY);
    assert_near(colour_at(&world, FAR_SPOT), [0x20, 0xa0, 0x20]);
    world.add(block(0xff80_0000), FAR_SPOT);
    assert_near(colour_at(&world, chest(FAR_SPOT)), [0x40, 0x80, 0]);
}

#[test]
fn a_shadow_darkens_only_its_disc() {
    let mut world = World::empty();
    world.scene.shadows.push(Shadow { position: NEAR_SPOT.truncate(), radius: 6.0, darkness: 0.5 });
    assert_near(colour_at(&world, NEAR_SPOT), [0x20; 3]);
    assert_eq!(colour_at(&world, NEAR_SPOT + Vec3::X * 8.0), GREY);
}

#[test]
fn translucent_things_blend_in_front_and_are_hidden_behind() {
    for (offset, expected) in [(6.0, [0x40, 0x40, 0]), (-6.0, [0x80, 0, 0])] {
        let place = NEAR_SPOT + Vec3::Y * offset;
        let mut world = World::empty();
        world.add(block(0xff80_0000), NEAR_SPOT);
        let pixel = with_opacity(Colour::Y * 0.5, 0.5);
        for soft in [false, true] {
            world.scene.glows.push(Glow {
                position: chest(place),
                half_size: Vec2::splat(40.0),
                pixel,
                soft,
            });
            assert_near(colour_at(&world, chest(place)), expected);
            world.scene.glows.clear();
        }
        world.add(block(0xff00_8000), place).opacity = 0.5;
        assert_near(colour_at(&world, chest(NEAR_SPOT)), expected);
    }
}

#[test]
fn the_skyline_hides_what_is_in_the_sky() {
    let mut world = World::empty();
    world.scene.sky.hills.rises = vec![0.1];
    let in_the_sky = |rise: f32| world.scene.camera.eye + Vec3::new(0.0, -1.0, rise) * 2000.0;
    let (low, high) = (in_the_sky(0.08), in_the_sky(0.12));
    assert_eq!(colour_at(&world, high), [0, 0, 255]);
    world.scene.glows.push(Glow {
        position: low,
        half_size: Vec2::splat(200.0),
        pixel: u32::MAX,
        soft: false,
    });
    assert_eq!((colour_at(&world, low), colour_at(&world, high)), ([0; 3], [255; 3]));
}

/// Stripes one texel wide are the worst case. Where rows skip texels, they show only some of them.
#[test]
fn far_ground_does_not_shimmer_as_the_camera_creeps_forward() {
    for (size, height) in [(SIZE, 41.0), ((640, 480), 41.0), (SIZE, 15.0)] {
        let mut world = World::empty();
        let stripes = Picture::from_fn(16, 16, |_, y| [0xff00_0000, 0xffc8_c8c8][y % 2]);
        world.ground = Ground::new(200, 200, &stripes);
        world.scene.camera.eye.z = height;
        let view = Projection::new(&world.scene.camera, size);
        let depth = |row: usize| height * view.focal / (row as f32 + 0.5 - view.horizon);
        let skips = |&row: &usize| depth(row) < view.reach && depth(row) - depth(row + 1) > 1.0;
        let rows: Vec<_> = (view.horizon as usize + 1..size.1).filter(skips).collect();
        assert!(rows.len() > 10);
        for _ in 0..4 {
            world.scene.camera.eye.y -= 0.3;
            let picture = world.draw(size);
            for &row in &rows {
                assert_near(channels(picture.row(row)[size.0 / 2]), [100; 3]);
            }
        }
    }
}

#[test]
fn paint_shows_at_any_distance() {
    let mut world = World::empty();
    world.ground = Ground::new(200, 400, &Picture::filled(16, 16, 0xff40_4040));
    world.scene.camera.eye.y = 390.0;
    world.ground.paint(glam::IVec2::new(83, 0), (35, 400), |_, _, _| 0xc8_0000);
    for depth in [60.0, 180.0, 260.0] {
        assert_near(colour_at(&world, Vec3::new(100.0, 390.0 - depth, 0.0)), [0xc8, 0, 0]);
        assert_near(colour_at(&world, Vec3::new(130.0, 390.0 - depth, 0.0)), GREY);
    }
}
