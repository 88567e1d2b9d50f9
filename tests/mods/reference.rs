//! `docs/keys.md` says what the game does.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use last_harvest::content::card::Card;
use last_harvest::content::prop_card::PropCard;
use last_harvest::content::rules::Rules;
use last_harvest::content::{Content, Files, Gauge, Problems, Role, sounds};

use crate::home::assert_has;
use crate::table::{Row, Table, literals, tables};

static BASE: LazyLock<Content> = LazyLock::new(|| Content::base().unwrap());

struct Outcome {
    meaning: String,
    messages: Vec<String>,
    is_refused: bool,
}

impl Outcome {
    fn faults(&self, key: &str) -> bool {
        self.messages.iter().any(|message| message.starts_with(&format!("`{key}`: ")))
    }

    /// The list that follows these words in a message.
    #[track_caller]
    fn list_after(&self, words: &str) -> BTreeSet<&str> {
        let list = self.messages.iter().find_map(|message| message.split_once(words));
        list.expect(words).1.trim_end_matches(')').split(", ").collect()
    }
}

/// Reads only as much of the game as the table's file needs, since there are thousands of tries.
fn tried(table: &Table, key: &str, lines: &str) -> Outcome {
    let (path, bytes, mut problems) = (table.path(), table.file(key, lines), Problems::default());
    let meaning = match Role::of(path).unwrap() {
        Role::Data => {
            let mut files = Files::base();
            files.lay(path, bytes);
            Rules::read(&files, &BASE.sprites, &mut problems).map(|it| match path {
                "tuning.txt" => format!("{:?}", it.tuning),
                "powerups.txt" => format!("{:?}", it.powerups),
                _ => format!("{:?}", (it.props, it.grounds, it.farm, it.effects, it.enemies)),
            })
        }
        Role::Prop => {
            let card = Card::read(&bytes, Role::Prop).unwrap();
            PropCard::cut(&card, usize::MAX, &mut problems.about(path)).map(|it| format!("{it:?}"))
        }
        _ => {
            let (mut content, mut files) = (BASE.clone(), Files::default());
            files.lay(path, bytes);
            files.lay("text/english.txt", "[tried.name] Tried.");
            for take in [Content::take_in, Content::take_story, Content::take_themes] {
                take(&mut content, &files, &Gauge::default());
            }
            let Content { players, maps, story, themes, ledger, .. } = content;
            problems = ledger.problems;
            let story = (story.info, story.people, story.lighting, themes);
            Some(format!("{:?}", (players.iter().last(), maps.iter().last(), story)))
        }
    };
    let is_refused = !problems.errors.is_empty();
    let messages = problems.iter_mut().map(|problem| problem.message.clone()).collect();
    Outcome { meaning: meaning.unwrap_or_default(), messages, is_refused }
}

fn each_row(test: impl Fn(&Row, &dyn Fn(&str) -> Outcome, String)) {
    for table in tables() {
        for row in &table.rows {
            let name = format!("`{}` in {}", row.key, table.heading);
            test(row, &|lines| tried(&table, row.key, lines), name);
        }
    }
}

#[test]
fn it_lists_every_key_and_no_other() {
    for table in tables() {
        let outcome = tried(&table, "", &format!("{} 1", "z".repeat(40)));
        let listed = BTreeSet::from_iter(table.all_rows().iter().map(|row| row.key));
        assert_eq!(outcome.list_after("the keys here are "), listed, "{}", table.heading);
    }
    let headings = Vec::from_iter(tables().iter().map(|table| table.heading));
    for (section, _) in BASE.tuning.each() {
        assert!(headings.contains(&&*format!("[{section}]")), "{section}");
    }
}

#[test]
fn each_default_means_the_same_as_no_line() {
    each_row(|row, tried, name| {
        let bare = tried("");
        // The weapon that is tried has no behaviour's id.
        assert_eq!(bare.is_refused, row.default == "Needed" || row.key == "does", "{name}");
        for default in literals(row.default).iter().filter(|_| row.default.starts_with('`')) {
            let written = tried(&format!("{} {default}", row.key));
            assert!(!written.is_refused && written.meaning == bare.meaning, "{name}");
        }
    });
}

#[test]
fn each_range_ends_where_it_says() {
    each_row(|row, tried, name| {
        for (end, outwards) in row.ends().into_iter().flatten().zip([-1.0, 1.0]) {
            let step = if row.is_whole() { 1.0 } else { end.abs().max(1.0) / 1000.0 };
            let faults = |number| tried(&row.line_with(number)).faults(row.key);
            assert_eq!(faults(end), end == 0.0 && row.refuses_zero(), "{name} at {end}");
            assert!(faults(end + outwards * step), "{name} past {end}");
            if outwards > 0.0 && end > 1.0 {
                assert_eq!(faults(end - 0.5), row.is_whole(), "{name} between whole numbers");
            }
        }
        if let Some(length) = row.range.strip_suffix(" characters") {
            let length: usize = length.split(' ').next().unwrap().parse().unwrap();
            let faults =
                |length| tried(&format!("{} {}", row.key, "a".repeat(length))).faults(row.key);
            assert_eq!([faults(length), faults(length + 1)], [false, true], "{name}");
        }
        if !row.words().is_empty() {
            let outcome = tried(&format!("{} zzzz", row.key));
            assert_eq!(outcome.list_after("the choices are "), BTreeSet::from_iter(row.words()));
        }
    });
}

#[test]
fn each_data_file_lists_its_keys_in_its_header() {
    let base = Files::base();
    for table in tables().iter().filter(|table| Role::of(table.path()) == Some(Role::Data)) {
        let text = str::from_utf8(base.get(table.path()).unwrap()).unwrap();
        let header = text.split("\n\n").next().unwrap();
        let words =
            BTreeSet::from_iter(header.split(|it: char| !it.is_alphanumeric() && it != '_'));
        for Row { key, .. } in &table.rows {
            assert!(words.contains(key), "`{key}` is not in the header of {}", table.path());
        }
    }
}

#[test]
fn the_page_on_sound_lists_every_cue() {
    for cue in sounds::STOCK.split_whitespace() {
        assert_has(include_str!("../../docs/sound.md"), &format!("`{cue}`"));
    }
}
