//! What is seen and heard as a day's clock goes round.

use last_harvest::content::samples;

use crate::reader::Reader;
use crate::shell::Shell;
use crate::tone::{RATE, pitch, wav};

const TALE: &str = "data/chapters/tale";

/// A day that starts at noon, by a bed, with these lines on its map.
fn day(lines: &str) -> Reader {
    let home = Shell::new();
    home.write(&format!("{TALE}/info.txt"), "Name=Tall Tale\nLevel=yard");
    let header = format!("day\nclock 12:00\nbed 2 3\n{lines}\n[goal out]\nreach home");
    home.write(&format!("{TALE}/maps/yard.map.txt"), format!("{header}\n{}", samples::map("")));
    home.write(&format!("{TALE}/lighting/cellar.txt"), "at 0:00 202020");
    for (name, hertz) in [("sounds/ambience", 0.0), ("music/lark", 880.0), ("music/owl", 1760.0)] {
        home.write(&format!("{TALE}/{name}.wav"), wav(hertz, 1.0, 22_050, 1, 16));
    }
    let mut reader = Reader::at(home);
    reader.choose_each(&["Chapters", "Tall Tale", "Begin"]);
    reader.rig.wait(5);
    reader
}

/// Once what came before has died away.
fn tune(reader: &mut Reader) -> u32 {
    reader.rig.app.wait_for_cues();
    reader.rig.app.mix(&mut vec![[0; 2]; 5 * RATE as usize]);
    pitch(|frames| reader.rig.app.mix(frames))
}

/// The mean of every channel of both screens, from 0 to 255.
fn brightness(reader: &mut Reader) -> f32 {
    reader.rig.wait(60);
    let picture = reader.rig.app.picture((320, 240), 2);
    let channels = picture.pixels().iter().flat_map(|it| it.to_le_bytes().into_iter().take(3));
    channels.map(u32::from).sum::<u32>() as f32 / (3 * picture.pixels().len()) as f32
}

#[test]
fn a_maps_own_tunes_change_at_dusk_and_at_dawn() {
    let reader = &mut day("music lark owl");
    assert_eq!(tune(reader), 880);
    reader.sleep("Until dusk");
    assert_eq!(tune(reader), 1760);
    reader.sleep("Until dawn");
    assert_eq!(tune(reader), 880);
}

#[test]
fn the_light_follows_the_hour_and_the_maps_table_and_lamps_are_lit_only_after_dusk() {
    let [bare, lamplit, cellar] = ["", "lamp 4 2", "lighting cellar"].map(|lines| {
        let reader = &mut day(lines);
        let noon = brightness(reader);
        reader.sleep("Until midnight");
        [noon, brightness(reader)]
    });
    assert!(bare[1] < 0.7 * bare[0], "{bare:?}");
    assert!(cellar[0] < 0.7 * bare[0], "{cellar:?} against {bare:?}");
    assert_eq!(lamplit[0], bare[0]);
    assert!(lamplit[1] > bare[1] + 1.0, "{lamplit:?} against {bare:?}");
}
