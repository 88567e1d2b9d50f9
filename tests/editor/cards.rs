//! Opening and saving a card keeps its pixels and every line of its text.

use last_harvest::content::card::Card;
use last_harvest::content::files::File;
use last_harvest::content::{Files, Role};
use last_harvest::editor::drawing::{Drawing, Part};
use last_harvest::editor::import::{self, Arrival};

pub fn files_in(pack: &[u8]) -> Vec<File> {
    let file = |arrival| {
        if let Arrival::File(file) = arrival { file } else { panic!("it is not all files") }
    };
    import::sort("some.pak", pack.to_vec().into()).into_iter().map(file).collect()
}

#[test]
fn every_card_that_we_have_is_written_as_it_was_read() {
    let packs = [
        &include_bytes!("../../examples/pumpkin-patch.pak")[..],
        include_bytes!("../samples/pack-1.pak"),
    ];
    let files = Vec::from_iter(
        Files::base().stacks().flatten().cloned().chain(packs.into_iter().flat_map(files_in)),
    );
    let cards = Vec::from_iter(
        files
            .iter()
            .filter(|file| file.path.ends_with(".png") && !file.role.unwrap().is_of_a_story()),
    );
    assert!(cards.len() > 100);
    for File { path, bytes, role, .. } in cards {
        let role = role.unwrap();
        let drawing = Drawing::read(role, bytes).expect(path);
        let [old, new] =
            [&bytes[..], &drawing.write(bytes)].map(|it| Card::read(it, role).unwrap());
        assert_eq!((&old.sheet, &old.sound), (&new.sheet, &new.sound), "{path}");
        assert_eq!(Drawing::read(role, &drawing.write(bytes)).unwrap(), drawing, "{path}");
    }
}

#[test]
fn comments_unknown_keys_and_other_programs_text_outlast_an_edit() {
    let text = "# Drawn on a train\r\n[Bob]\r\nhp   = 12    # tough\r\n\r\nsparkle yes\r\n";
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 48, 80);
    encoder.set_color(png::ColorType::Rgba);
    encoder.add_text_chunk("Author".into(), "Zoë".into()).unwrap();
    encoder.add_text_chunk("last-harvest-enemy".into(), text.into()).unwrap();
    encoder.add_text_chunk("last-harvest-future".into(), "kept".into()).unwrap();
    encoder.write_header().unwrap().write_image_data(&[200; 48 * 80 * 4]).unwrap();

    let mut drawing = Drawing::read(Role::Enemy, &png).unwrap();
    drawing.picture_mut(Part::Side, 1).unwrap().pixels_mut()[0] = 0;
    drawing.set("hp", Some("130"));
    let saved = drawing.write(&png);
    let [old, new] = [&png, &saved].map(|it| Card::read(it, Role::Enemy).unwrap());
    let changed = old
        .sheet
        .pixels()
        .iter()
        .zip(new.sheet.pixels())
        .enumerate()
        .filter(|(_, (old, new))| old != new);
    assert_eq!(Vec::from_iter(changed.map(|it| it.0)), [16 * 48 + 16]);
    assert_eq!(Drawing::read(Role::Enemy, &saved).unwrap().text.0, text.replace("12 ", "130"));
    assert_eq!(new.note("future"), Some("kept"));
    let reader = png::Decoder::new(std::io::Cursor::new(&saved)).read_info().unwrap();
    assert!(
        reader
            .info()
            .uncompressed_latin1_text
            .iter()
            .any(|it| it.keyword == "Author" && it.text == "Zoë")
    );
}
