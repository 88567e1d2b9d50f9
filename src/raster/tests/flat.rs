//! Blits, and the map from above.

use glam::IVec2;

use super::random::Random;
use super::*;

#[test]
fn the_map_shows_ground_and_sprites_at_its_zoom() {
    let mut random = Random::new(5);
    let (tile, sprites) = (random.picture(16, 16), [random.picture(13, 30)]);
    let ground = Ground::new(48, 48, &tile);
    let place = IVec2::new(-9, 11);
    for zoom in 1..=3 {
        let figures = vec![Blit::picture(&sprites, 0, place)];
        let overhead =
            Overhead { corner: IVec2::new(-5, -7), zoom, figures, ..Overhead::default() };
        let drawn = capture((131, 107), |target| {
            Renderer::new(Simd::best(), 1).draw_overhead(
                &overhead,
                &sprites,
                &ground,
                Overlay::default(),
                target,
            );
        });
        let expected = Picture::from_fn(131, 107, |x, y| {
            let on_map = overhead.corner + IVec2::new((x / zoom) as i32, (y / zoom) as i32);
            let (in_sprite, in_tile) =
                ((on_map - place).as_uvec2().as_usizevec2(), (on_map & 15).as_usizevec2());
            let pixel =
                sprites[0].solid(in_sprite.x, in_sprite.y).or(tile.solid(in_tile.x, in_tile.y));
            pixel.unwrap_or(0) & colour::RGB
        });
        assert!(drawn == expected, "zoom {zoom}");
    }
}

#[test]
fn a_fitted_picture_is_centred_and_keeps_its_shape() {
    let halves = Picture::from_fn(40, 20, |x, _| if x < 20 { 1 } else { 2 });
    let drawn = capture((4, 4), |target| draw_fitted(&halves, target));
    assert_eq!(drawn.pixels(), [[0; 4], [1, 1, 2, 2], [1, 1, 2, 2], [0; 4]].as_flattened());
}

#[test]
fn an_overlay_lands_on_the_same_pixels_of_either_screen() {
    let mut random = Random::new(6);
    let pictures = [random.picture(40, 33), random.picture(5, 5)];
    let mut blits = vec![Blit::rectangle(IVec2::splat(-4), IVec2::splat(999), 0xff10_2030)];
    blits.extend(random.blits(&pictures));
    blits.push(Blit::picture(&pictures, 0, IVec2::new(9, 21)));
    let (world, overlay) = (World::empty(), Overlay { blits: &blits, pictures: &pictures });
    let mut renderer = Renderer::new(Simd::best(), 1);
    let main_view = world.draw_with(&mut renderer, (190, 170), overlay);
    let overhead = Overhead { zoom: 2, ..Overhead::default() };
    let map = capture((190, 170), |target| {
        renderer.draw_overhead(&overhead, &[], &world.ground, overlay, target)
    });
    assert!(main_view == map);
    for (index, &pixel) in pictures[0].pixels().iter().enumerate().filter(|(_, pixel)| **pixel != 0)
    {
        assert_eq!(map.row(21 + index / 40)[9 + index % 40], pixel & colour::RGB);
    }
}
