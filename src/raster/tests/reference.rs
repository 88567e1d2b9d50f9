//! A slow, plain renderer to hold the fast one to: every face of every voxel, and a depth buffer.

use glam::{DVec2, DVec3, Vec3};

use super::random::{GLOWING, Random, plain_frame, plain_views};
use super::*;
use crate::content::sprite::{Frame, Stand};
use crate::raster::camera::NEAR;

const SIZE: (usize, usize) = (250, 190);

struct DepthBuffer {
    view: Projection,
    depths: Vec<f64>,
    pixels: Picture,
    is_billboard: bool,
}

impl DepthBuffer {
    /// The step that a pixel's ray takes for each unit of depth.
    fn ray(view: &Projection, x: usize, y: usize) -> DVec3 {
        let across = (x as f64 + 0.5 - view.width as f64 / 2.0) / f64::from(view.focal);
        let rise = (f64::from(view.horizon) - (y as f64 + 0.5)) / f64::from(view.focal);
        (view.forward.as_dvec2() + view.right.as_dvec2() * across).extend(rise)
    }

    fn with_backdrop(world: &World) -> Self {
        let view = Projection::new(&world.scene.camera, SIZE);
        let mut depths = Vec::new();
        let pixels = Picture::from_fn(SIZE.0, SIZE.1, |x, y| {
            let (ray, reach) = (Self::ray(&view, x, y), f64::from(view.reach));
            let depth = f64::from(view.eye.z) / -ray.z;
            depths.push(if depth > 0.0 { depth.min(reach) } else { reach });
            let texel = (view.eye.as_dvec3() + ray * depth).truncate().floor().as_ivec2();
            match depth {
                ..0.0 => colour::to_pixel(world.scene.sky.zenith),
                _ if depth > reach => colour::to_pixel(world.scene.air.fog),
                _ => {
                    let levels = light::depths_by_level(&view);
                    let level = levels.iter().rposition(|it| depth > it.start.into()).unwrap();
                    let texel = texel >> level as u32;
                    let within = (texel & 3_i32).as_usizevec2();
                    world.ground.level(level).block(texel & !3_i32)[within.y][within.x]
                }
            }
        });
        Self { view, depths, pixels, is_billboard: false }
    }

    fn draw(&mut self, shape: &Shape, instance: &Instance) {
        self.is_billboard = instance.is_billboard;
        let turn = DVec2::from_angle(instance.yaw.into());
        let to_world = |v: DVec3| {
            let v = v * (shape.voxel * instance.scale).as_dvec3();
            turn.rotate(v.truncate()).extend(v.z)
        };
        let [width, depth, height] = shape.size;
        let anchor = (instance.position + Vec3::Z * shape.base * instance.scale.z).as_dvec3();
        let corner = anchor - to_world(DVec3::new(width as f64, depth as f64, 0.0) / 2.0);
        for index in 0..width * depth * height {
            let voxel = [index % width, index / width % depth, index / width / depth];
            for face in Face::ALL {
                let step = face.normal();
                let neighbour = [0, 1, 2].map(|axis| voxel[axis].wrapping_add_signed(step[axis]));
                let (Some(pixel), None) =
                    (shape.colour(voxel, face), shape.colour(neighbour, face))
                else {
                    continue;
                };
                let out = DVec3::from(step.map(|step| step as f64));
                let middle =
                    corner + to_world(DVec3::from(voxel.map(|at| at as f64)) + 0.5 + out / 2.0);
                let edges = [DVec3::new(out.y, out.z, out.x), DVec3::new(out.z, out.x, out.y)];
                self.draw_face(middle, edges.map(to_world), to_world(out).normalize(), pixel);
            }
        }
    }

    fn draw_face(&mut self, middle: DVec3, [u, v]: [DVec3; 2], normal: DVec3, pixel: u32) {
        let (view, eye) = (self.view, self.view.eye.as_dvec3());
        if (middle - eye).dot(normal) >= 0.0 {
            return;
        }
        let corners =
            [u + v, u - v, v - u, -u - v].map(|to| view.to_screen((middle + to / 2.0).as_vec3()));
        let (least, most) = match corners {
            [None, None, None, None] => return,
            [Some((a, _)), Some((b, _)), Some((c, _)), Some((d, _))] => {
                (a.min(b).min(c).min(d), a.max(b).max(c).max(d) + 1.0)
            }
            _ => (glam::Vec2::ZERO, glam::Vec2::MAX),
        };
        let flat = normal.truncate().as_vec2();
        let seen = Vec3::new(flat.dot(view.right), flat.dot(view.forward), normal.z as f32);
        let brightness = match self.is_billboard {
            _ if pixel == GLOWING => 1.0,
            true if seen.y > -0.5 => billboard::RIM_BRIGHTNESS,
            _ => face_brightness(seen),
        };
        let pixel = colour::to_pixel(colour(pixel) * brightness);
        for y in least.y as usize..(most.y as usize).min(SIZE.1) {
            for x in least.x as usize..(most.x as usize).min(SIZE.0) {
                let ray = Self::ray(&view, x, y);
                let depth = (middle - eye).dot(normal) / ray.dot(normal);
                let within = |edge: DVec3| {
                    (eye + ray * depth - middle).dot(edge).abs() <= edge.dot(edge) / 2.0
                };
                let index = y * SIZE.0 + x;
                if depth >= NEAR.into() && depth < self.depths[index] && within(u) && within(v) {
                    (self.depths[index], self.pixels.pixels_mut()[index]) = (depth, pixel);
                }
            }
        }
    }
}

/// How many pixels in ten thousand differ by more than rounding.
fn disagreement(world: &World) -> usize {
    let mut reference = DepthBuffer::with_backdrop(world);
    for instance in &world.scene.instances {
        reference.draw(&world.shapes[instance.model], instance);
    }
    let differs = |(a, b): &(&u32, &u32)| {
        channels(**a).into_iter().zip(channels(**b)).any(|(a, b)| a.abs_diff(b) > 5)
    };
    let drawn = world.draw(SIZE);
    drawn.pixels().iter().zip(reference.pixels.pixels()).filter(differs).count() * 10_000
        / (SIZE.0 * SIZE.1)
}

#[test]
fn every_stand_at_every_detail_agrees_with_the_reference() {
    for (detail, seeds) in [(1, 0..24), (2, 24..30), (4, 30..32)] {
        for seed in seeds {
            let differing = disagreement(&Random::new(seed).world(detail, 38.0));
            // At detail 4 a voxel is less deep than a step of nearness.
            let most = if detail == 4 { 20 } else { 10 };
            assert!(differing <= most, "seed {seed}: {differing} pixels in 10,000 differ");
        }
    }
}

/// Solids that pass through each other are ordered to within a third of a pixel, not exactly.
#[test]
fn a_heap_of_solids_nearly_agrees_with_the_reference() {
    for seed in 100..112 {
        let differing = disagreement(&Random::new(seed).world(1, 9.0));
        assert!(differing <= 120, "seed {seed}: {differing} pixels in 10,000 differ");
    }
}

#[test]
fn figures_under_a_roof_and_on_a_slab_are_in_order() {
    let mut random = Random::new(7);
    let mut world = World::empty();
    let posts_and_roof = |length: usize| {
        let is_solid = move |x, y| y < 3 || x < 2 || x >= length - 2;
        Picture::from_fn(length, 24, move |x, y| if is_solid(x, y) { 0xff80_6040 } else { 0 })
    };
    let views = Some(plain_views(posts_and_roof(60), posts_and_roof(50)));
    let shelter = Frame { views, ..plain_frame(Picture::filled(60, 50, 0xff20_80c0)) };
    world.add(Shape::new(&shelter, Stand::Carve, 1), Vec3::new(100.0, 100.0, 0.0));
    let floor = plain_frame(Picture::filled(40, 30, 0xffc0_c020));
    world.add(Shape::new(&floor, Stand::Prop { depth: 36 }, 1), Vec3::new(100.0, 100.0, -27.0));
    let figure = plain_frame(random.picture(12, 16));
    for (x, y, base) in
        [(90.0, 92.0, 3.0), (108.0, 110.0, 3.0), (100.0, 100.0, 24.0), (76.0, 100.0, 0.0)]
    {
        world.add(Shape::new(&figure, Stand::Figure, 1), Vec3::new(x, y, base));
    }
    for step in 0..12 {
        let heading = step as f32 * 0.52;
        world.scene.camera.heading = heading;
        world.scene.camera.eye = (100.0 - direction(heading) * 70.0).extend(36.0);
        for figure in &mut world.scene.instances[2..] {
            figure.yaw = heading;
        }
        let differing = disagreement(&world);
        assert!(differing <= 10, "heading {heading}: {differing} pixels in 10,000 differ");
    }
}

/// They are thin enough here to keep their whole depth. In one colour they are exact; in many, the
/// corners between top and side may take the wrong one of two.
#[test]
fn a_crowd_of_billboards_agrees_with_the_reference() {
    for (seed, detail) in (200..216).zip([1, 1, 2, 4].into_iter().cycle()) {
        let (mut random, mut world) = (Random::new(seed), World::empty());
        let (heading, is_plain) = (random.number(0.0..6.0), seed < 208);
        world.scene.camera.heading = heading;
        for index in 0..40 {
            let mut picture = random.picture(14 * detail, 16 * detail);
            if is_plain {
                let solid = picture.pixels_mut().iter_mut().filter(|pixel| **pixel != 0);
                solid.for_each(|pixel| *pixel = 0xff40_8000 + index * 6);
            }
            let frame = plain_frame(picture);
            let ahead = 30.0 + index as f32 * 3.1;
            let offset =
                direction(heading).rotate(glam::Vec2::new(1.0, random.number(-0.8..0.8))) * ahead;
            let place =
                (world.scene.camera.eye.truncate() + offset).extend(random.pick(&[0.0, -3.0, 4.0]));
            let scale = Vec3::new(random.pick(&[1.0, -1.0]), 0.3 / detail as f32, 1.0);
            let instance = world.add(Shape::new(&frame, Stand::Figure, detail), place);
            (instance.yaw, instance.scale, instance.is_billboard) = (heading, scale, true);
        }
        let differing = disagreement(&world);
        assert!(
            differing <= if is_plain { 10 } else { 100 },
            "seed {seed}: {differing} pixels in 10,000 differ"
        );
    }
}
