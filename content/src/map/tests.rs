use super::*;
use crate::Content;
use crate::samples::{self, left_out, map, prop};

fn load(bytes: impl Into<Vec<u8>>) -> Content {
    samples::content([
        ("maps/Test.Map.txt", bytes.into()),
        ("props/shed.prop.png", prop("[shed]\nframes 2\nfps 4\nopen 1", 64, 48)),
    ])
}

fn read(bytes: impl Into<Vec<u8>>) -> Map {
    let content = load(bytes);
    assert_eq!(left_out(&content), "");
    content.maps[content.maps.find("test").unwrap()].clone()
}

/// Leaves only rows 1 and 2 between the spawn and home.
fn wall(sprite: &str) -> String {
    (3..11).map(|y| format!("{sprite} 9 {y}\n")).collect()
}

#[test]
fn the_example_in_the_docs_loads() {
    let example = include_str!("../../../docs/maps.md").split("```").nth(1).unwrap();
    assert_eq!(read(example.strip_prefix("text").unwrap()).name, "Back Yard");
}

#[test]
fn a_header_may_come_in_any_order_with_an_author() {
    let plain = read(map("").replace("props\n", ""));
    assert_eq!((&*plain.name, &*plain.author, plain.scatter), ("test", "", false));
    assert_eq!(
        [plain.size, plain.spawn, plain.home].map(|it| it.to_array()),
        [[20, 12], [2, 2], [17, 9]]
    );
    let full = read(format!("scatter\n#! Author Zoë\nname {}\n{}", "é".repeat(50), map("")));
    assert_eq!((full.name, &*full.author, full.scatter), ("é".repeat(40), "Zoë", true));
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() {
    let props = "SIGN 5 5 hp 60 cover yes\nfence rail 8 2 5 4 gate 1\n";
    let clean = format!("name Back Yard\n{}", map(props).replacen("...", "=gc", 1));
    let expected = read(clean.clone());
    assert_eq!((&expected.ground[..4], expected.pieces.len()), (&b"=gc."[..], 13));
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings: [Vec<u8>; 7] = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', " # note\r\r  ").into(),
        clean.replace(' ', "\t").into(),
        clean.replace(' ', "\u{a0}").into(),
        clean
            .replace("SIGN", "sign")
            .replace("ground", "Ground")
            .replace("fence rail", "FENCE Rail")
            .into(),
        clean.replace("size ", "size = ").replace("hp 60 cover yes", "Cover = Yes hp=60").into(),
        utf16,
    ];
    for bytes in spellings {
        assert_eq!(read(bytes), expected);
    }
}

#[test]
fn a_bad_map_is_left_out_with_its_first_mistake() {
    let edited = |old, new| map("").replacen(old, new, 1);
    for (text, expected) in [
        (String::new(), ": a map needs a `ground` line"),
        (edited("home 17 9\n", ""), ": the file needs a `home` line"),
        (edited("20 12", "20 11"), ":1: `size`: a map is from 16 x 12 to 160 x 120 tiles"),
        (edited("20 12", "20 13"), ":4: `size` says 13 rows, but 12 follow"),
        (edited(".", ""), ":5: `size` says 20 tiles across, but this row has 19"),
        (edited(".", "G"), ":5: ground.txt has no code `G`"),
        (edited("...", "…"), ":5: `…` is not a ground code"),
        (edited("props", "HAY 3 3"), ":17: a row of ground has no spaces; props go below"),
        (edited("2 2", "0 2"), ":2: `spawn` must be inside the ring"),
        (edited("17 9", "17 11"), ":3: `home` must be inside the ring"),
        (map("HAY 2 2"), ":2: `spawn` is on a tile that HAY blocks"),
        (map(&format!("{}SIGN 9 1\nSIGN 10 2", wall("HAY"))), ":3: no open ground joins"),
        (map("HOWSE 3 3\nHAY 0 0"), ":18: unknown sprite `HOWSE`; did you mean `HOUSE`?"),
        (map("PROP_GONE 3 3"), ":18: unknown sprite `PROP_GONE`"),
        (map("HAY 3"), ":18: write a prop as"),
        (map("HAY 0 3"), ":18: HAY is 1 x 1 tiles, and must stand clear"),
        (map("HOUSE 14 1"), ":18: HOUSE is 6 x 5 tiles, and must stand clear"),
        (map("HAY 3 3 hp"), ":18: `hp` needs a value"),
        (map("HAY 3 3 hp 1001"), ":18: `hp`: 1001 is not between 0 and 1000"),
        (map("PROP_SHED 5 3 frame 2"), ":18: `frame`: 2 is not between 0 and 1"),
        (map("fence wire 5 3 4 3"), ":18: unknown word `wire`"),
        (map("fence rail 5 3 3 3"), ":18: a fence is at least 4 x 3"),
        (map("fence rail 5 3 4 9"), ":18: the fence is 4 x 9 tiles, and must stand clear"),
        (map("fence rail 5 3 5 3 gate 3"), ":18: `gate`: 3 is not between 1 and 2"),
        (map(&"fence rail 4 3 4 3\n".repeat(9)), ":26: over 8 pieces cover the tile 4 3"),
    ] {
        let content = load(text);
        let message = left_out(&content);
        assert!(message.starts_with(&format!("maps/Test.Map.txt{expected}")), "{message}");
        assert_eq!((content.ledger.left_out.len(), content.maps.id("test")), (1, None));
    }
    let content = samples::content([("maps/old farm.map.txt", map("").into())]);
    assert!(left_out(&content).starts_with("maps/old farm.map.txt: `old farm` is not an id"));
}

#[test]
fn the_way_home_may_be_one_tile_wide_and_cross_what_lies_flat() {
    assert_eq!(
        read(map(&format!("{}HAY 9 1\nCORPSE 9 2\nHOUSE 13 1", wall("HAY")))).pieces.len(),
        11
    );
}

#[test]
fn open_rows_on_a_line_set_the_depth_of_a_prop_that_has_none() {
    let shed = |options| map(&format!("{}PROP_SHED 9 1 {options}", wall("HAY")));
    assert!(left_out(&load(shed(""))).contains("no open ground"));
    assert_eq!(read(shed("open 1")).pieces.len(), 9);
}

#[test]
fn only_a_players_prop_moves_unasked_and_a_frame_pins_it() {
    let pieces =
        read(map("TRUCK 5 5\nTRUCK 5 5 fps 99\nPROP_SHED 5 5\nPROP_SHED 5 5 frame 1")).pieces;
    let motion: Vec<_> = pieces.iter().map(|piece| (piece.frame, piece.fps)).collect();
    assert_eq!(motion, [(0, Some(0.0)), (0, Some(60.0)), (0, None), (1, Some(0.0))]);
}
