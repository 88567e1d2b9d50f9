use super::*;
use crate::picture::Picture;
use crate::problem::Problems;
use crate::samples;
use crate::sprite::Stand;

const RED: u32 = 0xFFC8_0000;
const DARK_RED: u32 = 0xFF64_0000;

/// A prop card's file.
pub fn png(text: &str, detail: usize, sheet: &Picture) -> Vec<u8> {
    samples::card("prop", text, &[("detail", &detail.to_string())], sheet)
}

fn read(bytes: &[u8]) -> Result<PropCard, String> {
    let mut problems = Problems::default();
    let card = Card::read(bytes, Role::Prop)?;
    let prop = PropCard::cut(&card, usize::MAX, &mut problems.about("test"));
    prop.ok_or(problems.to_string())
}

fn plain(lines: &str, width: usize, height: usize) -> Result<PropCard, String> {
    read(&png(&format!("[test]\n{lines}"), 1, &Picture::filled(width, height, RED)))
}

#[test]
fn the_frame_size_follows_from_the_sheet_and_the_text() {
    let size = |lines, width, height| plain(lines, width, height).map(|card| card.sprite.size());
    assert_eq!(size("frames 2", 20, 6), Ok((10, 6)));
    assert_eq!(size("frames 2\nstand carve\nviews 4\nfootprint yes", 30, 10), Ok((10, 6)));
    assert_eq!(size("stand turned\nviews 3", 12, 11), Ok((4, 8)));
    assert_eq!(size("frames 2.9\nfps 999\nopen 999", 20, 6), Ok((10, 6)));
    assert_eq!(size("frames 99", 32, 6), Ok((2, 6)));
    assert!(size("frames 3", 20, 6).unwrap_err().contains("does not divide"));
    assert!(size("stand carve\nviews 6", 20, 6).unwrap_err().contains("does not divide"));
    assert!(size("stand carve", 20, 6).unwrap_err().contains("`views`"));
    assert!(size("", 257, 6).unwrap_err().contains("the most is 256"));
}

#[test]
fn each_view_is_cut_from_its_own_place() {
    let at = |x: usize, y: usize| 0xFF00_0000 | (x << 8 | y) as u32;
    let text = "[test]\nstand carve\nviews 5\nfootprint yes\nroof yes\nnorth yes\nwest yes";
    let card = read(&png(text, 1, &Picture::from_fn(14, 8, at))).unwrap();
    let views = card.sprite.frames[0].views.clone().unwrap();
    let cut = |view: Picture| (view.pixels()[0], view.width(), view.height());
    assert_eq!(cut(views.footprint.unwrap()), (at(4, 0), 4, 3));
    assert_eq!(cut(views.roof.unwrap()), (at(8, 0), 4, 3));
    assert_eq!(cut(views.south), (at(0, 3), 4, 5));
    assert_eq!(cut(views.east), (at(4, 3), 3, 5));
    assert_eq!(cut(views.north.unwrap()), (at(7, 3), 4, 5));
    assert_eq!(cut(views.west.unwrap()), (at(11, 3), 3, 5));
}

#[test]
fn stands_take_their_defaults_from_the_drawing() {
    let stand = |lines, width, height| plain(lines, width, height).unwrap().sprite.stand;
    assert_eq!(stand("", 16, 48), Stand::Prop { depth: 3 });
    assert_eq!(stand("open 2", 80, 89), Stand::Prop { depth: 57 });
    assert_eq!(stand("stand fold 40", 16, 16), Stand::Fold { row: 15 });
    assert_eq!(stand("STAND Slab 2 Float 4", 6, 6), Stand::Slab { height: 2, float: 4 });
    assert_eq!(stand("stand turned\nviews 3", 12, 11), Stand::Turned { depth: 4 });
}

#[test]
fn coats_repaint_every_frame_and_each_has_its_wreckage() {
    let sheet = Picture::from_fn(2, 2, |_, y| [RED, DARK_RED][y]);
    let text = "[car]\nframes 2\nbroken yes\npaint c80000 640000\nclear 640000\n\
                coat 0000ff 000011\ncoat 500000\nglow FFE070";
    let card = read(&png(text, 2, &sheet)).unwrap();
    let pixels = |sprite: &Sprite| -> Vec<_> {
        sprite.frames.iter().map(|frame| frame.picture.pixels().to_vec()).collect()
    };
    let coats = [[0xFF00_00FF, 0xFF00_0011], [0xFF50_0000, 0xFF28_0000]];
    assert_eq!(pixels(&card.sprite), coats);
    assert_eq!(pixels(&card.wreckage.unwrap()), coats);
    assert_eq!(card.sprite.frames[0].solid.pixels(), [0xFF00_00FF, 0]);
    assert_eq!((card.sprite.detail, &card.sprite.glow[..]), (2, &[0xFFFF_E070][..]));
}

#[test]
fn a_grey_png_without_alpha_reads_and_one_without_text_says_why() {
    let grey = |text: Option<&str>| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        if let Some(text) = text {
            encoder.add_itxt_chunk("last-harvest-prop".into(), text.into()).unwrap();
        }
        encoder.write_header().unwrap().write_image_data(&[0x40]).unwrap();
        read(&bytes)
    };
    assert_eq!(grey(Some("[stone]")).unwrap().sprite.frames[0].picture.pixels(), [0xFF40_4040]);
    assert!(grey(None).unwrap_err().contains("strip"));
    assert!(read(b"GIF89a").unwrap_err().contains("not a readable PNG"));
}
