//! A chapter's files, and what `check` finds in them.

use last_harvest::content::chapter::Summary;
use last_harvest::content::mods::DataFolder;
use last_harvest::content::picture::Picture;
use last_harvest::content::{Content, Gauge, samples};

use crate::home::{Entry, assert_has, check_path, folder, lines, zip};

const WORDS: &str = "[nan.greeting] Some *pie*?\n[nan.name] Nan.\n[nan.job] None.\n\
    [nan.bye] Bye.\n[nan.unknown] Eh?\n[nan.pie] Pie.\n";
const NAN: &str = "name Nan\n[schedule]\nat 6:00 yard chair\n";
const PERSON: &str = "people/nan.person.txt";
const TEXT: &str = "text/english.txt";
const YARD: &str = "maps/yard.map.txt";

/// A sound chapter, with more lines at the end of one file.
fn tale(path: &'static str, more: &str) -> Vec<Entry<'static>> {
    let yard = format!("day\nplace chair 4 4\n{}[goal out]\nreach home\n", samples::map(""));
    let mut files = vec![
        ("info.txt", "Name=Tale\nLevel=maps/yard.map.txt\n".to_owned()),
        (YARD, yard),
        (PERSON, NAN.into()),
        (TEXT, WORDS.into()),
    ];
    match files.iter_mut().find(|file| file.0 == path) {
        Some(file) => file.1 += more,
        None => files.push((path, more.into())),
    }
    files.into_iter().map(|(path, text)| (path, text.into())).collect()
}

/// Its errors, and its warnings.
fn checked(files: &[Entry]) -> [String; 2] {
    let problems = check_path(folder(files).path()).problems;
    [lines(&problems.errors), lines(&problems.warnings)]
}

fn loaded(data: &[Entry], id: &str) -> (Summary, Content) {
    let mods = DataFolder::at(folder(data).path()).read(&[], &Gauge::default());
    let chapter = mods.chapter(id).unwrap();
    let content = Content::with_mods(&mods.with_chapter(&chapter, ""), &Gauge::default()).unwrap();
    (Summary::of(&chapter, &content), content)
}

#[test]
fn the_games_own_and_the_least_chapter_have_no_faults() {
    assert_eq!(checked(&tale(TEXT, "")), ["", ""]);
    let own = check_path(concat!(env!("CARGO_MANIFEST_DIR"), "/data/chapters/bell").as_ref());
    assert_eq!(own.problems, <_>::default());
}

#[test]
fn check_refuses_what_is_missing() {
    for (path, more, message) in [
        (PERSON, "[pie]\nsay nan.piee", "did you mean `nan.pie`?"),
        (PERSON, "[cake]\nsecret", "nan.cake"),
        (PERSON, "[pie]\nwith player", "$s"),
        (PERSON, "[pie]\ngive shotgum", "did you mean `shotgun`?"),
        (PERSON, "at 9:00 yard chiar", "did you mean `chair`?"),
        (TEXT, "$2 And me.", "needs a `second` line"),
        (TEXT, "[nan.pie] Again.", "there is already a [nan.pie]"),
        (YARD, "[trigger a]\ntalk nan tart", "tart"),
        ("info.txt", "Level=maps/mill.map.txt", "mill"),
        ("info.txt", "Image=icon.png", "icon.png"),
        ("info.txt", "Format=2", "newer"),
        (YARD, "if done out", "cannot wait until it is itself done"),
        (YARD, "[goal cull]\nkill 5", "by day nothing rises"),
        (YARD, "if a != 0", "write `not`"),
        (YARD, "if a or b", "there is no `or`"),
    ] {
        assert_has(&checked(&tale(path, more))[0], message);
    }
}

#[test]
fn check_warns_of_what_leads_nowhere() {
    for (path, more, message) in [
        (TEXT, "[nan.cake] More *cake*.", "nothing leads to the topic `cake`"),
        (TEXT, "With *cream*.", "*cream* is highlighted, but nobody answers it"),
        (TEXT, "*Applet* *apples*\n[nan.applet] A.\n[nan.apples] B.", "alike in their first 5"),
        (PERSON, "[pie]\nif hungry\n[pie]", "nothing sets it"),
        (PERSON, "[pie]\nif done uot\n[pie]", "nothing gives it"),
        (PERSON, "[pie]\n[pie]\nif on yard", "it is never given"),
        (PERSON, "[pie]\nif on yrad\n[pie]", "did you mean `yard`?"),
        (TEXT, "[nam.tea] Tea.", "did you mean [nan.tea]?"),
        (TEXT, "[nan.pie.cold] Cold.", "[nan.pie.cold] is never shown"),
        (TEXT, "[topic.pei] tart", "nobody answers a topic `pei`"),
        (TEXT, "[goal.uot] Leave", "no goal `uot`"),
        (YARD, "optional", "this day never ends"),
        (YARD, "say Go to gate #2", "the words end at the #"),
        ("info.txt.txt", "Name=Tale", "did you mean info.txt?"),
        ("text/french.txt", "[nan.pie] Tarte.", "stays in english (5 in all)"),
        ("text/french.txt", "[nan.pie] $v tartes.", "it has 0 $s and 0 $v"),
    ] {
        let [errors, warnings] = checked(&tale(path, more));
        assert_eq!(errors, "");
        assert_has(&warnings, message);
    }
}

#[test]
fn kills_cannot_be_asked_for_where_nothing_rises() {
    let warnings = |more| {
        let map = format!("rate 0\n{}[goal cull]\n{more}", samples::map(""));
        checked(&[("maps/lull.map.txt", map.into())])[1].clone()
    };
    assert_has(&warnings("kill 5"), "nothing rises to be killed");
    assert_eq!(["kill harvester", "kill 5\n[trigger a]\nraise 5"].map(warnings), ["", ""]);
}

#[test]
fn a_text_checked_alone_is_not_blamed_for_having_no_story() {
    let data = folder(&[(TEXT, WORDS.into())]);
    assert_eq!(check_path(&data.path().join(TEXT)).problems, <_>::default());
}

#[test]
fn one_mistake_is_not_blamed_on_all_that_names_its_file() {
    let [errors, warnings] = checked(&tale(YARD, "hp lots"));
    assert!(!errors.contains("person") && warnings.is_empty(), "{errors}\n{warnings}");
}

#[test]
fn a_price_at_the_start_of_a_paragraph_is_not_a_second_speaker() {
    assert_eq!(checked(&tale(TEXT, "\n$25 a slice.")), ["", ""]);
}

#[test]
fn a_chapters_files_come_first_and_touch_no_other() {
    let data = [
        ("chapters/one.zip", zip(&tale("tuning.patch.txt", "[player]\nhp 11"))),
        ("chapters/two.zip", zip(&tale(TEXT, ""))),
        ("tuning.patch.txt", "[player]\nhp 22\nspeed 33".into()),
    ];
    let player = |id| {
        let player = loaded(&data, id).1.tuning.player;
        [player.hp, player.speed]
    };
    assert_eq!([player("one"), player("two")], [[11.0, 33.0], [22.0, 33.0]]);
    let plain = crate::home::with(&data);
    assert!(plain.maps.id("yard").is_none() && plain.story.people.id("nan").is_none());
}

#[test]
fn a_chapter_reads_the_same_however_it_was_saved_and_zipped() {
    let from_windows = |(path, bytes): Entry| {
        let text =
            String::from_utf8(bytes).unwrap().replace('\n', "\r\n").replace("maps/", "Maps\\");
        (format!("My Tale/{}", path.to_uppercase()), format!("\u{feff}{text}").into_bytes())
    };
    let files = Vec::from_iter(tale(TEXT, "").into_iter().map(from_windows));
    let files = Vec::from_iter(files.iter().map(|(path, bytes)| (path.as_str(), bytes.clone())));
    let read = |files: &[Entry]| {
        let (summary, content) = loaded(&[("chapters/tale.zip", zip(files))], "tale");
        assert_eq!(summary.problems, <_>::default());
        let words = content.story.phrases.all().iter().map(|it| it.flattened());
        (format!("{:?}", summary.info), Vec::from_iter(words))
    };
    assert_eq!(read(&files), read(&tale(TEXT, "")));
}

fn painted(legend: &str) -> Vec<Entry<'static>> {
    let picture = Picture::from_fn(20, 12, |x, y| match (x, y) {
        (2, 2) => 0xFF00_00FF,
        (17, 9) => 0xFFFF_FF00,
        (8, 3..=5) => 0xFF00_FF00,
        (12..=13, 6) => 0xFFFF_0000,
        _ => 0,
    });
    let header =
        "image maze.png\nlegend 0000ff . spawn\nlegend ffff00 . home\nlegend ff0000 = @gate";
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, 20, 12);
    encoder.set_color(png::ColorType::Rgba);
    let pixels =
        Vec::from_iter(picture.pixels().iter().flat_map(|it| it.rotate_left(8).to_be_bytes()));
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    vec![("maps/maze.map.txt", format!("{header}\n{legend}").into()), ("maps/maze.png", png)]
}

#[test]
fn a_painted_map_has_a_tile_for_each_pixel() {
    let content = crate::home::with(&painted("legend 00ff00 g BUSH"));
    let map = &content.maps[content.maps.find("maze").unwrap()];
    assert_eq!([map.size, map.spawn, map.home], [[20, 12], [2, 2], [17, 9]].map(Into::into));
    assert_eq!(&map.ground[4 * 20 + 7..][..3], b".g.");
    assert_eq!(
        Vec::from_iter(map.pieces.iter().map(|it| it.tile.to_array())),
        [[8, 3], [8, 4], [8, 5]]
    );
    let gate = map.place("gate").unwrap();
    assert_eq!([gate.corner, gate.size], [[12, 6], [2, 1]].map(Into::into));
    assert_has(&checked(&painted(""))[0], "the pixel at 8 3 is 00ff00");
}
