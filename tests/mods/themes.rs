//! A theme's lines, colours and pictures.

use last_harvest::content::samples::{self, prop};
use last_harvest::content::theme::{Lie, Paint, Theme};

use crate::home::{assert_has, with, zip};

fn read(text: &str) -> Result<Theme, String> {
    let files = [
        ("mine.txt", text.into()),
        ("strip.png", prop("", 32, 8)),
        ("odd.png", prop("", 30, 8)),
        ("art/sky.png", prop("", 5, 7)),
    ];
    let content = with(&[("themes/mine.zip", zip(&files))]);
    let faults = samples::left_out(&content);
    faults.is_empty().then(|| content.themes.iter().last().unwrap().clone()).ok_or(faults)
}

#[test]
fn a_colour_is_three_numbers_hex_or_a_name_before_any_of_four_comments() {
    let theme = read(
        "# a\n; b\n/ c\n' d\nname = Ann's blue ; hers\nbg-color 25 25 112 # e\n\
         text-color=#f80 ; f\nfocus-color #FF8800 / g\nLink-Colour Midnight Blue ' h",
    )
    .unwrap();
    let paints = [Paint::Background, Paint::Text, Paint::Focus, Paint::Link];
    let [blue, orange] = [0xFF19_1970, 0xFFFF_8800].map(Some);
    assert_eq!(paints.map(|it| theme.colour(it)), [blue, orange, orange, blue]);
    assert_eq!((&*theme.name, theme.colour(Paint::Bad)), ("Ann's blue", None));
}

#[test]
fn it_has_strips_of_tiles_and_a_background() {
    let theme = read("img-tiles strip.png\nbg-img art/sky.png\nbg-img-x scale\nbg-img-y bottom");
    let Theme { tiles: Some(tiles), background: Some(background), .. } = theme.unwrap() else {
        panic!("a picture is missing");
    };
    assert_eq!((tiles.count, background.picture.height()), (4, 7));
    assert_eq!(background.lies, [Lie::Scale, Lie::End]);
}

#[test]
fn a_pack_may_be_a_theme_itself() {
    let (theme, manifest) = (b"name Red\nbg-color red".to_vec(), b"name = \"red\"".to_vec());
    for files in [
        vec![("red.txt", theme.clone())],
        vec![("red.txt", theme.clone()), ("manifest.toml", manifest.clone())],
        vec![("Red/red.txt", theme), ("Red/manifest.toml", manifest)],
    ] {
        assert!(with(&[("mods/red.pak", zip(&files))]).themes.id("Red").is_some());
    }
}

#[test]
fn a_mistake_is_named() {
    for (text, message) in [
        ("bg-color ornage", "did you mean `orange`?"),
        ("bg-color #12", "write #rgb or #rrggbb"),
        ("bg-color 1 2 300", "255"),
        ("bg-img sea.png", "sea.png"),
        ("img-tiles odd.png\ncolor-max 4", "is not 4 equal tiles"),
        ("img-tiles strip.png\nimg-hover odd.png", "it must be 32 x 8"),
        ("bg-color red\nformat 2", "newer"),
    ] {
        assert_has(&read(text).unwrap_err(), message);
    }
}

#[test]
fn a_value_may_be_in_quotes() {
    let colour =
        |value| read(&format!("name A\nbg-color {value}")).unwrap().colour(Paint::Background);
    assert_eq!(["\"red\"", "\"#f00\" ; warm", "= \"255 0 0\""].map(colour), [Some(0xffff_0000); 3]);
}
