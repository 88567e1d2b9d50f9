//! Turning and packing, against a plain twin that goes a pixel at a time.

use super::*;

const UNTOUCHED: u8 = 0xA5;
const ROTATIONS: [Rotation; 4] =
    [Rotation::Upright, Rotation::Quarter, Rotation::Half, Rotation::ThreeQuarters];

fn format(bits: u32, channels: [(u32, u32); 3]) -> Result<Format, String> {
    Format::new(bits, channels.map(|(length, offset)| Channel { offset, length }))
}

fn pattern(x: usize, y: usize) -> u32 {
    ((y * 1000 + x + 1) as u32).wrapping_mul(0x9E37_79B1)
}

/// Draws the pattern, and gives its rows.
fn draw(surface: Surface) -> Vec<Vec<u32>> {
    let row = |y| Vec::from_iter((0..surface.width).map(|x| pattern(x, y)));
    let rows: Vec<_> = (0..surface.height).map(row).collect();
    for (to, row) in surface.pixels.chunks_mut(surface.pitch).zip(&rows) {
        to[..row.len()].copy_from_slice(row);
    }
    rows
}

/// Each quarter turn makes the left column, read upwards, the top row.
fn turned(rows: Vec<Vec<u32>>, rotation: Rotation) -> Vec<Vec<u32>> {
    (0..rotation as u32).fold(rows, |rows, _| {
        (0..rows[0].len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect()
    })
}

#[test]
fn every_rotation_and_format_matches_the_plain_twin_and_spares_the_padding() {
    type Pack = fn(u8, u8, u8) -> Vec<u8>;
    let formats: [(_, Pack); 4] = [
        (format(32, [(8, 16), (8, 8), (8, 0)]), |r, g, b| vec![b, g, r, 0xFF]),
        (format(32, [(8, 0), (8, 8), (8, 16)]), |r, g, b| vec![r, g, b, 0xFF]),
        (format(32, [(8, 24), (8, 16), (8, 8)]), |r, g, b| vec![0xFF, b, g, r]),
        (format(16, [(5, 11), (6, 5), (5, 0)]), |r, g, b| {
            vec![(g / 4 % 8) * 32 + b / 8, r / 8 * 8 + g / 32]
        }),
    ];
    for (format, pack) in formats.map(|(format, pack)| (format.unwrap(), pack)) {
        for size in [(1, 1), (3, 2), (16, 32), (33, 17), (70, 95)] {
            for rotation in ROTATIONS {
                let mut picture = Picture::new(Shape { size, rotation });
                let rows = turned(draw(picture.surface(false)), rotation);
                let pitch = size.0.next_multiple_of(6) * format.bytes();
                let mut panel = vec![u32::from_ne_bytes([UNTOUCHED; 4]); pitch * size.1 / 4];
                let panel = cast_slice_mut(&mut panel);
                picture.copy_to(panel, pitch, format);
                let expected = rows.iter().flat_map(|row| {
                    let pixels = row.iter().map(|pixel| pixel.to_be_bytes());
                    let bytes = pixels.flat_map(|[_, r, g, b]| pack(r, g, b));
                    bytes.chain(std::iter::repeat(UNTOUCHED)).take(pitch)
                });
                assert!(expected.eq(panel.iter().copied()), "{format} {size:?} {rotation:?}");
            }
        }
    }
}

#[test]
fn an_easel_leaves_the_picture_on_the_panel_whichever_way_it_lies() {
    for rotation in ROTATIONS {
        let (mut easel, mut panel) = (Easel::new(Shape { size: (5, 3), rotation }), [0_u32; 8 * 4]);
        let rows = turned(draw(easel.surface(cast_slice_mut(&mut panel), 32, false)), rotation);
        easel.finish(cast_slice_mut(&mut panel), 32);
        let colours = |row: &[u32]| Vec::from_iter(row[..5].iter().map(|pixel| pixel << 8));
        assert!(panel.chunks(8).take(3).map(colours).eq(rows.iter().map(|row| colours(row))));
    }
}

#[test]
fn pixels_that_cannot_be_drawn_are_refused_by_name() {
    let refusal = format(24, [(8, 16), (8, 8), (8, 0)]).unwrap_err();
    assert_eq!(refusal, "has 24 bits a pixel, and the game needs 16 or 32");
    assert!(format(32, [(10, 20), (10, 10), (10, 0)]).unwrap_err().contains("red 10 at 20"));
    assert!(format(16, [(8, 16), (8, 8), (8, 0)]).is_err());
    assert!(format(32, [(0, 0); 3]).is_err());
}
