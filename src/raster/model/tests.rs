//! Each stand against the format's own description. The picture tests take shapes as given.

use glam::{Vec2, Vec3};

use super::*;
use crate::content::picture::Picture;
use crate::content::sprite::{Frame, Stand, Views};
use crate::raster::tests::random::{plain_frame, plain_views};

/// Rows split by spaces; a dot is clear, and any other character is its own colour.
fn drawing(rows: &str) -> Picture {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    let pixel = |code: u8| if code == b'.' { 0 } else { 0xff00_0000 | u32::from(code) };
    Picture::from_fn(rows[0].len(), rows.len(), |x, y| pixel(rows[y][x]))
}

fn seen(shape: &Shape, voxel: [usize; 3], face: Face) -> char {
    shape.colour(voxel, face).map_or('.', |pixel| char::from(pixel as u8))
}

/// The least and greatest corners, from the sprite's top-left on the map.
fn box_on_map(shape: &Shape) -> [[f32; 3]; 2] {
    let model = Model::new(shape, &[]);
    let (least, most) = model.bounds();
    [least, most].map(|corner| (corner + model.middle().extend(0.0)).to_array())
}

#[test]
fn stands_fill_the_same_box_at_any_detail() {
    for detail in [1, 2, 4] {
        let solid = |width: usize, height: usize| {
            Picture::filled(width * detail, height * detail, u32::MAX)
        };
        let views = Some(plain_views(solid(10, 7), solid(20, 7)));
        let frame = Frame { views, ..plain_frame(solid(10, 20)) };
        for (stand, least, most) in [
            (Stand::Prop { depth: 6 }, [0.0, 14.0, 0.0], [10.0, 20.0, 20.0]),
            (Stand::Figure, [0.0, 17.0, 0.0], [10.0, 20.0, 20.0]),
            (Stand::Fold { row: 8 }, [0.0, 12.0, 0.0], [10.0, 20.0, 13.0]),
            (Stand::Slab { height: 5, float: 0 }, [0.0, 0.0, 0.0], [10.0, 20.0, 5.0]),
            (Stand::Slab { height: 2, float: 4 }, [0.0, 0.0, 4.0], [10.0, 20.0, 6.0]),
            (Stand::Ground, [0.0, 0.0, 0.0], [10.0, 20.0, 0.125]),
            (Stand::Carve, [0.0, 0.0, 0.0], [10.0, 20.0, 7.0]),
            (Stand::Turned { depth: 2 }, [4.0, 0.0, 0.0], [6.0, 20.0, 7.0]),
        ] {
            assert_eq!(
                box_on_map(&Shape::new(&frame, stand, detail)),
                [least, most],
                "{stand:?} at {detail}"
            );
        }
    }
}

#[test]
fn a_fold_lays_its_top_rows_on_its_front() {
    let shape = Shape::new(&plain_frame(drawing("ab cd ef g.")), Stand::Fold { row: 2 }, 1);
    assert_eq!([[0, 0, 2], [1, 1, 2]].map(|voxel| seen(&shape, voxel, Face::Top)), ['a', 'd']);
    let front = [[0, 1, 1], [1, 1, 1], [0, 1, 0], [1, 1, 0]];
    assert_eq!(front.map(|voxel| seen(&shape, voxel, Face::South)), ['e', 'f', 'g', '.']);
}

#[test]
fn a_turned_sprite_has_south_on_its_left_and_stands_on_its_solid_columns() {
    let views = Some(plain_views(drawing("xxxx"), drawing("sn")));
    let frame = Frame { views, ..plain_frame(drawing("...x ...x")) };
    let shape = Shape::new(&frame, Stand::Turned { depth: 1 }, 1);
    assert_eq!([[0, 0, 0], [0, 1, 0]].map(|voxel| seen(&shape, voxel, Face::East)), ['n', 's']);
    assert_eq!(shape.middle, Vec2::new(3.5, 1.0));
}

#[test]
fn a_carving_is_where_three_views_agree_and_each_face_takes_its_own_view() {
    let views = Views {
        north: Some(drawing("nN .o")),
        west: Some(drawing("Ww v.")),
        footprint: Some(drawing("xx x.")),
        roof: Some(drawing("R. ..")),
        ..plain_views(drawing("S. st"), drawing(".E fe"))
    };
    let shape =
        Shape::new(&Frame { views: Some(views), ..plain_frame(drawing("12 34")) }, Stand::Carve, 1);
    let faces = |voxel| String::from_iter(Face::ALL.map(|face| seen(&shape, voxel, face)));
    assert_eq!(faces([0, 0, 1]), "WENSRS");
    assert_eq!(faces([1, 0, 0]), "vett2t");
    assert_eq!(faces([0, 1, 0]), "ffos3s");
    for cut_away in [[1, 1, 0], [1, 0, 1], [0, 1, 1]] {
        assert_eq!(faces(cut_away), "......");
    }
}

#[test]
fn a_model_keeps_only_the_faces_that_can_be_seen() {
    let solid = Picture::filled(70, 70, u32::MAX);
    let frame =
        Frame { views: Some(plain_views(solid.clone(), solid.clone())), ..plain_frame(solid) };
    let model = Model::new(&Shape::new(&frame, Stand::Carve, 1), &[]);
    assert_eq!(model.bounds().1, Vec3::new(35.0, 35.0, 70.0));
    // One for each wall, and flats of 8x8 voxels.
    assert_eq!(Face::ALL.map(|face| model.panels(face).count()), [1, 1, 1, 1, 81, 81]);
}
