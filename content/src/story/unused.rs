//! Warnings of pictures and words that no file names, which are most often misspelt.

use crate::problem::nearest;
use crate::{Content, Problem, Role, Taken};

/// Of each kind.
const MOST: usize = 100;

pub(super) fn warn(content: &mut Content) {
    // A file that was left out may be the one that names them.
    if content.ledger.problems.errors.is_empty() {
        let warnings =
            Vec::from_iter(pictures(content).take(MOST).chain(words(content).take(MOST)));
        content.ledger.problems.warnings.extend(warnings);
    }
}

/// Such a one may well be a card whose name has lost part of its ending.
fn pictures(content: &Content) -> impl Iterator<Item = Problem> {
    let is_unnamed = |it: &&Taken| {
        it.role == Role::Picture && !content.pictures.is_named(&it.role.path_of(&it.id))
    };
    let message = "it is not used, as no map, survivor or info.txt names it; a card's name ends in .enemy.png, .player.png or .prop.png";
    let unnamed = content.ledger.taken.iter().filter(is_unnamed);
    unnamed.map(move |it| Problem::with(&it.origin.source(&it.path), message))
}

fn words(content: &Content) -> impl Iterator<Item = Problem> {
    let (people, phrases) = (&content.story.people, &content.story.phrases);
    // With none in use, the text is being checked apart from its story.
    let is_in_story = phrases.unused().count() < phrases.all().len();
    phrases.unused().filter(move |_| is_in_story).map(|passage| {
        let (first, rest) = passage.key.split_once('.').unwrap_or_default();
        let why = match first {
            "topic" => format!("nobody answers a topic `{rest}`"),
            "goal" => format!("no goal `{rest}` takes its words from here"),
            _ => match nearest(first, people.keys()).filter(|id| *id != first) {
                Some(id) => format!("no line names it; did you mean [{id}.{rest}]?"),
                None => "no line names it".into(),
            },
        };
        Problem::at(&passage.at, format!("[{}] is never shown: {why}", passage.key))
    })
}
