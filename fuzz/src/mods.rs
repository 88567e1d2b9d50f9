//! The files that a mod can hold.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::{Component, Path};
use std::sync::LazyLock;

use last_harvest::content::card::{self, Card};
use last_harvest::content::files::Origin;
use last_harvest::content::mods::source::{Archive, LARGEST_TOTAL};
use last_harvest::content::mods::{Pack, write};
use last_harvest::content::picture::Picture;
use last_harvest::content::prop_card::PropCard;
use last_harvest::content::rules::Rules;
use last_harvest::content::sounds::Recording;
use last_harvest::content::{Content, Files, Gauge, Problems, Role, samples};

static BASE: LazyLock<Content> = LazyLock::new(|| Content::base().unwrap());
static OWN_FILES: LazyLock<Files> = LazyLock::new(Files::base);
/// For the files that are not being fuzzed, since the game's own would take most of the time.
const STAND_INS: [(&str, &str); 6] = [
    ("props", "[fence]\n[other]"),
    ("ground", "[.]\n[,]\n[g]"),
    ("farm", "[farm]\ntufts 0\ngrass 0\ncorpses 0\nfields 0\nmore_fields 0"),
    ("effects", "[slash]\nart SLASH"),
    ("powerups", "[tea]\nkind filler\nicon HAY"),
    ("enemies", "[kid]\nlook KID"),
];

/// As the whole file if its length is even, and otherwise as a patch.
pub fn data_file(name: &str, bytes: &[u8]) {
    let (mut files, mut problems) = (Files::default(), Problems::default());
    for own in BTreeSet::from(["tuning", name]) {
        files.lay_file(OWN_FILES.versions(&[Role::Data.path_of(own)])[0].clone());
    }
    for (other, text) in STAND_INS.into_iter().filter(|&(other, _)| other != name) {
        files.lay(&Role::Data.path_of(other), text);
    }
    let role = if bytes.len().is_multiple_of(2) { Role::Data } else { Role::Patch };
    files.lay(&role.path_of(name), bytes.to_vec());
    let rules = Rules::read(&files, &BASE.sprites, &mut problems);
    assert_eq!(rules.is_some(), problems.errors.is_empty(), "a refusal gives its reason");
}

/// A PNG is itself. Anything else is put into one, since mutation seldom gets through compression:
/// four bytes of the sheet's size, detail and rows, then the text, then a NUL and the `worn` text.
fn as_card(role: Role, bytes: &[u8]) -> Vec<u8> {
    let Some((&[width, height, detail, rows], rest)) =
        bytes.split_first_chunk().filter(|_| !bytes.starts_with(b"\x89PNG"))
    else {
        return bytes.into();
    };
    let sheet = Picture::from_fn(usize::from(width.max(1)), usize::from(height.max(1)), |x, y| {
        if (x + y) % 7 == 0 { 0 } else { samples::GREEN }
    });
    let mut texts = rest.split(|&byte| byte == 0);
    let text = String::from_utf8_lossy(texts.next().unwrap_or_default());
    let [detail, rows, worn] = [&[detail], &[rows], texts.next().unwrap_or_default()]
        .map(|latin| String::from_iter(latin.iter().copied().map(char::from)));
    let notes = [(card::DETAIL, &*detail), (card::ROWS, &rows), (card::WORN, &worn)];
    samples::card(card::keyword(role).unwrap(), &text, &notes, &sheet)
}

fn take_in(role: Role, bytes: Vec<u8>) {
    let (mut content, mut files) = (BASE.clone(), Files::default());
    files.lay(&role.path_of("fuzzed"), bytes);
    let take = if role == Role::Map { Content::take_story } else { Content::take_in };
    take(&mut content, &files, &Gauge::default());
    let ledger = content.ledger;
    assert_eq!(ledger.taken.len() + ledger.left_out.len(), 1, "it is taken, or has a reason");
}

pub fn enemy_card(bytes: &[u8]) {
    take_in(Role::Enemy, as_card(Role::Enemy, bytes));
}

pub fn player_card(bytes: &[u8]) {
    take_in(Role::Player, as_card(Role::Player, bytes));
}

pub fn map(bytes: &[u8]) {
    take_in(Role::Map, bytes.into());
}

/// The files of a story and a theme, with a NUL between each and the next.
pub fn story(bytes: &[u8]) {
    const PATHS: [&str; 7] = [
        "info.txt",
        "text/english.txt",
        "people/maud.person.txt",
        "maps/hollow.map.txt",
        "text/other.txt",
        "lighting/hollow.txt",
        "themes/a/a.txt",
    ];
    let (mut content, mut files) = (BASE.clone(), Files::default());
    for (path, bytes) in PATHS.into_iter().zip(bytes.split(|&byte| byte == 0)) {
        files.lay(path, bytes.to_vec());
    }
    content.take_story(&files, &Gauge::default());
    content.take_themes(&files, &Gauge::default());
}

pub fn prop_card(bytes: &[u8]) {
    let Ok(card) = Card::read(&as_card(Role::Prop, bytes), Role::Prop) else { return };
    let mut problems = Problems::default();
    let prop = PropCard::cut(&card, 64 << 20, &mut problems.about("fuzzed"));
    assert_eq!(prop.is_some(), problems.errors.is_empty(), "a refusal gives its reason");
}

pub fn pack(bytes: &[u8]) {
    let Ok(mut archive) = Archive::open(Cursor::new(bytes)) else { return };
    for (path, _) in write::entries(&mut archive).into_iter().flat_map(|(entries, _)| entries) {
        assert!(Path::new(&path).components().all(|it| matches!(it, Component::Normal(_))));
    }
    Pack::read(Origin::Pack("fuzzed".into()), Ok(archive), LARGEST_TOTAL, &Gauge::default());
}

pub fn sound(bytes: &[u8]) {
    let Ok(recording) = Recording::open(bytes.to_vec().into(), 30.0) else { return };
    let is_tame = |sample: &f32| sample.abs() <= 1.0;
    recording.decode(|frames| assert!(frames.as_flattened().iter().all(is_tame))).ok();
}
