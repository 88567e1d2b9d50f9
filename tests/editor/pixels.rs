//! The pixel tools, and changes to a whole drawing.

use glam::IVec2;
use last_harvest::content::Role;
use last_harvest::content::picture::Picture;
use last_harvest::editor::drawing::{Drawing, Part};
use last_harvest::editor::easel::pictures::mirrored;
use last_harvest::editor::easel::{Easel, Tool};
use last_harvest::editor::palette::Palette;

const RED: u32 = 0xFFC8_0000;

/// Rows, with spaces between them.
fn picture(rows: &str) -> Picture {
    let rows = Vec::from_iter(rows.split(' '));
    Picture::from_fn(
        rows[0].len(),
        rows.len(),
        |x, y| if rows[y].as_bytes()[x] == b'#' { RED } else { 0 },
    )
}

fn stroke(
    easel: &mut Easel,
    picture: &mut Picture,
    tool: Tool,
    points: &[[i32; 2]],
    is_shifted: bool,
) {
    easel.choose_colour(RED);
    easel.take_up(tool);
    easel.press(picture, points[0].into(), is_shifted);
    points[1..].iter().for_each(|&at| easel.drag(picture, at.into()));
    easel.release();
}

#[test]
fn each_tool_draws_what_it_says() {
    let (clear, ring) = ("..... ..... ..... ..... .....", ".###. #...# #...# #...# .###.");
    let cases = [
        (
            Tool::Pencil,
            &[[-3, 0], [2, 0], [4, 2]][..],
            false,
            clear,
            "###.. ...#. ....# ..... .....",
        ),
        (Tool::Eraser, &[[2, 0], [2, 9]], false, ring, ".#.#. #...# #...# #...# .#.#."),
        (Tool::Fill, &[[2, 2]], false, ring, ".###. ##### ##### ##### .###."),
        (Tool::Line, &[[0, 0], [4, 0], [4, 4]], false, clear, "#.... .#... ..#.. ...#. ....#"),
        (Tool::Line, &[[0, 1], [4, 2]], true, clear, "..... ##### ..... ..... ....."),
        (Tool::Box, &[[3, 3], [1, 1]], false, clear, "..... .###. .#.#. .###. ....."),
        (Tool::Box, &[[3, 3], [1, 1]], true, clear, "..... .###. .###. .###. ....."),
        (Tool::Oval, &[[0, 0], [4, 4]], false, clear, ring),
        (Tool::Oval, &[[0, 0], [4, 4]], true, clear, ".###. ##### ##### ##### .###."),
    ];
    for (tool, points, is_shifted, before, after) in cases {
        let mut drawn = picture(before);
        stroke(&mut Easel::default(), &mut drawn, tool, points, is_shifted);
        assert_eq!(drawn, picture(after), "{tool:?} {is_shifted}");
    }
}

#[test]
fn a_shift_click_draws_from_the_last_pixel_and_the_mirror_doubles_it() {
    let (mut easel, mut drawn) = (Easel::default(), picture("..... ..... ....."));
    easel.is_mirroring = true;
    stroke(&mut easel, &mut drawn, Tool::Pencil, &[[0, 0]], false);
    stroke(&mut easel, &mut drawn, Tool::Pencil, &[[2, 2]], true);
    assert_eq!(drawn, picture("#...# .#.#. ..#.."));
}

#[test]
fn what_floats_harms_nothing_that_it_passes_over() {
    let (mut easel, mut drawn) = (Easel::default(), picture("#.#.. ##..."));
    stroke(&mut easel, &mut drawn, Tool::Select, &[[0, 0], [1, 1]], false);
    stroke(&mut easel, &mut drawn, Tool::Select, &[[0, 0], [1, 0], [9, 0], [3, 0]], false);
    assert_eq!(drawn, picture("..##. ...##"));
    easel.flip(&mut drawn, mirrored);
    easel.cut(&mut drawn);
    assert_eq!(drawn, picture("..#.. ....."));
    easel.paste(&mut drawn);
    easel.nudge(&mut drawn, IVec2::new(-3, 0));
    assert_eq!(drawn, picture(".##.. ##..."));
}

#[test]
fn a_card_grows_about_its_bottom_centre_and_finer_detail_goes_back_exactly() {
    let before = Drawing::plain(Role::Player, "sam");
    let mut drawing = before.clone();
    drawing.place_grenade(0, None, Some(IVec2::new(9, 10)));
    drawing.resize(20, 18);
    assert_eq!(drawing.frames(Part::Back)[2].crop(2, 2, 16, 16), *before.frames(Part::Back)[2]);
    assert_eq!(drawing.grenades(0), [Some(IVec2::new(11, 12)); 3]);
    let coarse = drawing.clone();
    drawing.refine();
    assert_eq!((drawing.size(), drawing.detail()), ((40, 36), 2));
    drawing.coarsen();
    assert_eq!(drawing, coarse);
}

#[test]
fn a_zombies_walks_keep_one_count_of_frames_and_a_players_keep_three() {
    let [mut zombie, mut player] =
        [Role::Enemy, Role::Player].map(|role| Drawing::plain(role, "sam"));
    for _ in 0..9 {
        [&mut zombie, &mut player].into_iter().for_each(|it| it.add_frame(Part::Side, 0));
    }
    assert_eq!(
        (Part::WALKS.map(|it| zombie.frames(it).len()), zombie.get("walk")),
        ([8; 3], Some("8"))
    );
    assert_eq!(player.frames(Part::Side).len(), 3);
}

#[test]
fn a_coat_repaints_only_the_paint_in_shades_of_the_palette() {
    let (mut drawing, palette) = (Drawing::plain(Role::Prop, "car"), Palette::pico_8());
    let ([light, dark, tyre], blue) = ([0xFFFF_FFFF, 0xFF80_8080, 0xFF00_0000], 0xFF29_ADFF);
    [dark, light].into_iter().for_each(|it| drawing.toggle_paint(it, &palette));
    drawing.add_coat(blue, &palette);
    let painted = drawing
        .in_coat(&Picture::from_fn(3, 1, |x, _| [light, dark, tyre][x]), &drawing.coats()[0]);
    assert_eq!(painted.pixels(), [blue, 0xFF12_5359, tyre]);
    assert_eq!(drawing.text.0, "[car]\npaint ffffff 808080\ncoat 29adff 125359\n");
}

#[test]
fn a_palette_reads_alike_however_it_was_saved() {
    for file in [
        "ff0000\n00ff00",
        "\u{feff}FF0000\r\n00FF00\r\n\r\n",
        "#ff0000\r#00ff00\r",
        " ff0000 # red\n\t00ff00\n",
    ] {
        assert_eq!(
            Palette::read("a.hex", file.as_bytes()).unwrap().colours,
            [0xFFFF_0000, 0xFF00_FF00],
            "{file:?}"
        );
    }
    assert_eq!(
        Palette::read("a.hex", b"ff0000\nred").unwrap_err(),
        "a.hex:2: `red` is not a colour; write RRGGBB"
    );
    assert!(Palette::read("a.hex", b"").unwrap_err().contains("0 colours"));
}
