//! Random files, from the ranges that the reference gives.

use last_harvest::content::picture::Picture;
use last_harvest::content::samples::{self, card};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::table::{Row, table};

/// Keys that must agree with a card's sheet, or that choose which other keys there are.
const SHAPING: [&str; 5] = ["frames", "views", "broken", "walk", "kind"];

/// As often at or near an end as anywhere between.
fn line(row: Row) -> Option<BoxedStrategy<String>> {
    let Some([least, most]) = row.ends() else {
        let lines = Vec::from_iter(row.words().iter().map(|word| format!("{} {word}", row.key)));
        return (!lines.is_empty()).then(|| select(lines).boxed());
    };
    let least = if row.refuses_zero() { 0.001 } else { least };
    let share = prop_oneof![Just(0.0), Just(1.0), (0.0..1.0).prop_map(|it: f64| it.powi(6))];
    let line = move |share| {
        let number: f64 = least + (most - least) * share;
        row.line_with(if row.is_whole() { number.round() } else { number })
    };
    Some(share.prop_map(line).boxed())
}

/// Lines for the section under this heading, each there with this chance.
pub fn lines(heading: &str, chance: f64) -> BoxedStrategy<String> {
    let rows = table(heading).all_rows().into_iter().filter(|row| !SHAPING.contains(&row.key));
    let lines = rows.filter_map(line).map(|line| proptest::option::weighted(chance, line));
    let joined =
        |lines: Vec<Option<String>>| lines.iter().flatten().map(|it| it.clone() + "\n").collect();
    Vec::from_iter(lines).prop_map(joined).boxed()
}

/// Each section is its first lines, and the heading that the rest come from.
pub fn sections(sections: &[(&'static str, &'static str)], chance: f64) -> BoxedStrategy<String> {
    let section = |&(start, heading): &(&'static str, _)| {
        lines(heading, chance).prop_map(move |lines| format!("{start}\n{lines}"))
    };
    Vec::from_iter(sections.iter().map(section)).prop_map(|all| all.concat()).boxed()
}

/// A patch for each data file, in the order that they are read.
pub fn patches() -> impl Strategy<Value = Vec<String>> {
    let tuning = crate::table::tables().into_iter().filter(|table| table.path() == "tuning.txt");
    let powerups = [
        ("", "Before the first section"),
        ("[first]\nkind weapon\ndoes gun\nicon HAY", "Weapon"),
        ("[second]\nkind weapon\ndoes lob\nicon HAY", "Weapon"),
        ("[third]\nkind weapon\ndoes blade\nicon HAY", "Weapon"),
        ("[boost]\nkind passive\nicon HAY", "Passive"),
        ("[gift]\nkind filler\nicon HAY", "Filler"),
    ];
    let effects = ["[slash]", "[explosion]", "[fire]", "[money]"].map(|id| (id, "Effect"));
    vec![
        sections(&Vec::from_iter(tuning.map(|table| (table.heading, table.heading))), 0.15),
        sections(&["[fence]", "[other]", "[house]"].map(|id| (id, "Sprite's rules")), 0.4),
        sections(&[("[x]\nart PATH\ncrop HAY LOG CORN", "Ground")], 0.8),
        sections(&[("[farm]", "[farm]"), ("[house]", "Building"), ("[barn]", "Building")], 0.3),
        sections(&[&effects[..], &[("[colors]", "[colors]")]].concat(), 0.5),
        sections(&powerups, 0.5),
        sections(&[("[skinny]", "Zombie"), ("[odd]\nlook BIG", "Zombie")], 0.5),
    ]
}

/// Blank, solid or speckled.
pub fn picture(width: usize, height: usize) -> impl Strategy<Value = Picture> {
    vec(prop_oneof![Just(0), 0xFF00_0000..=u32::MAX], 1..8).prop_map(move |pixels| {
        Picture::from_fn(width, height, |x, y| pixels[(x * x + 3 * y) % pixels.len()])
    })
}

fn detail() -> impl Strategy<Value = &'static str> {
    select(&["1", "2", "4"][..])
}

/// An enemy or player card with the id `own`.
pub fn figure(keyword: &'static str, heading: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let walk = if keyword == "enemy" { 1..=8_usize } else { 3..=3 };
    let shape = (walk, 5..=6_usize, 1..=40_usize, 1..=40_usize);
    let sheet = shape.prop_flat_map(|(walk, rows, width, height)| {
        (Just(walk), Just(rows.to_string()), picture(width * walk.max(3), height * rows))
    });
    (lines(heading, 0.5), detail(), sheet).prop_map(move |(lines, detail, (walk, rows, sheet))| {
        let walk = if walk == 3 { String::new() } else { format!("walk {walk}") };
        let notes = [("detail", detail), ("rows", &rows)];
        card(keyword, &format!("[own]\n{lines}{walk}"), &notes, &sheet)
    })
}

/// A prop's sheet, the lines that fit it, and its detail.
pub fn prop() -> impl Strategy<Value = (Picture, String, &'static str)> {
    let stands = "prop,prop 0,prop 256,fold 0,fold 9,fold 256,slab 0,slab 256 float 256,slab 2,\
        figure,ground,carve,turned,turned 64";
    let side = || prop_oneof![Just(1), 1..=70_usize];
    let shape = (select(Vec::from_iter(stands.split(','))), 1..=4_usize, side(), side(), side());
    let sheet = shape.prop_flat_map(|(stand, frames, width, height, views)| {
        let views = if stand.starts_with(['c', 't']) { views } else { 0 };
        let across = (frames * width).max(if views > 0 { width + height } else { 0 });
        let broken = if frames == 4 { "yes" } else { "no" };
        let text = format!("stand {stand}\nframes {frames}\nviews {views}\nbroken {broken}\n");
        (picture(across, height + views), Just(text))
    });
    (sheet, lines("Sprite's rules", 0.5), detail())
        .prop_map(|((sheet, shape), rules, detail)| (sheet, shape + &rules, detail))
}

pub fn prop_card(id: &str, (sheet, lines, detail): &(Picture, String, &str)) -> Vec<u8> {
    card("prop", &format!("[{id}]\n{lines}"), &[("detail", detail)], sheet)
}

/// With a way home along its west and south sides.
pub fn map() -> impl Strategy<Value = String> {
    let sprite = select(&["BARREL", "HAY", "TALL_TREE", "TRUCK", "WINDMILL"][..]);
    let piece = (sprite, 5..12, 1..3, lines("Placed sprite", 0.4))
        .prop_map(|(it, x, y, options)| format!("{it} {x} {y} {}\n", options.replace('\n', " ")));
    ("[.,gspcvh=]{240}", vec(piece, 0..6), lines("Map", 0.5)).prop_map(
        |(ground, pieces, header)| {
            let mut codes = ground.chars();
            let plain = samples::map(&pieces.concat());
            let (top, rest) = plain.split_once("ground").unwrap();
            let rest =
                rest.chars().map(|it| if it == '.' { codes.next().unwrap_or(it) } else { it });
            format!("{header}{top}ground{}", String::from_iter(rest))
        },
    )
}
