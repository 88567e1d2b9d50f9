//! `check`: whether the game takes some files, and what it makes of them.

use std::fmt::Write;
use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::Value;

use super::{Common, Refused, flags, progress};
use crate::content::check::{Checker, Verdict};
use crate::content::mods::DataFolder;
use crate::content::picture::Picture;
use crate::content::problem::printable;
use crate::content::{Gauge, Problem};

/// In pixels, each of which takes a column of the terminal.
const WIDEST_SHOWN: usize = 100;
/// Of a pack's files of one kind, and of a data file's sections.
const MOST_LISTED: usize = 40;

#[derive(clap::Args)]
pub struct Check {
    /// Cards, props, maps, data files, sounds, chapters, themes, packs or folders
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, common: &Common) -> Result<()> {
        let (gauge, mut all_ok) = (&Gauge::default(), true);
        let checker = checker(common, &self.paths, gauge)?;
        for path in &self.paths {
            let verdict = progress::shown(gauge, || checker.check(path))?;
            common.print(&verdict, account(&verdict))?;
            all_ok &= verdict.ok;
        }
        if all_ok { Ok(()) } else { Err(Refused.into()) }
    }
}

/// One that knows what the player has installed.
pub fn checker<'a>(common: &Common, paths: &[PathBuf], gauge: &'a Gauge) -> Result<Checker<'a>> {
    let home = common.home()?;
    let installed = DataFolder::at(&home.join("data")).read(&flags::packs_off(&home), gauge);
    Ok(Checker::new(installed, paths, gauge))
}

/// Every problem, with its line beneath it.
pub fn problems(verdict: &Verdict) -> String {
    let errors = verdict.problems.errors.iter().map(|it| ("error", it));
    let all = errors.chain(verdict.problems.warnings.iter().map(|it| ("warning", it)));
    let entry = |(label, problem): (_, &Problem)| {
        let quoted = problem.line.zip(problem.text.as_ref());
        let quoted = quoted.map(|(line, text)| format!("{line:>7} | {text}\n"));
        format!("{label}: {problem}\n{}", quoted.unwrap_or_default())
    };
    all.map(entry).collect()
}

fn account(verdict: &Verdict) -> String {
    let count = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (errors, warnings) = (verdict.problems.errors.len(), verdict.problems.warnings.len());
    let outcome = match (errors, warnings) {
        (0, 0) => "ok".into(),
        (0, _) => format!("ok, with {}", count(warnings, "warning")),
        _ => format!("{}, {}", count(errors, "error"), count(warnings, "warning")),
    };
    let what = [verdict.kind.as_str(), verdict.id.as_deref()].into_iter().flatten();
    let heading = format!("{}: {outcome} ({})", verdict.path, Vec::from_iter(what).join(" "));
    let mut text = format!("{}\n{}", printable(&heading, 1000), problems(verdict));
    if std::io::stdout().is_terminal() {
        text.extend(verdict.sheet.iter().filter(|it| it.width() <= WIDEST_SHOWN).map(blocks));
    }
    let is_many = matches!(verdict.kind.as_str(), Some("pack" | "folder"));
    let lines = if is_many { holdings(&verdict.content) } else { fields(&verdict.content) };
    let shares = verdict.spawn_shares.iter().take(MOST_LISTED).map(|(id, it)| share_line(id, it));
    let needs =
        verdict.needs_this_game.iter().map(|why| format!("not for the original game: {why}"));
    for line in lines.into_iter().chain(shares).chain(needs) {
        writeln!(text, "  {}", printable(&line, 1000)).ok();
    }
    text.trim_end().into()
}

fn holdings(content: &Value) -> Vec<String> {
    let line = |(group, things): (&String, &Value)| {
        let ids = things.as_object().into_iter().flatten().map(
            |(id, thing)| match &thing["frame_size"] {
                Value::Null => id.clone(),
                size => format!("{id} ({} x {})", size[0], size[1]),
            },
        );
        format!("{group}: {}", some(ids.collect()))
    };
    let mut lines = Vec::from_iter(content.as_object().into_iter().flatten().map(line));
    for (id, chapter) in content["chapters"].as_object().into_iter().flatten() {
        lines.push(format!("{id}, levels: {}", words(&chapter["data"]["info"]["levels"])));
        lines.extend(holdings(chapter).into_iter().map(|line| format!("{id}, {line}")));
    }
    lines
}

fn fields(content: &Value) -> Vec<String> {
    let line = |(key, value): (&String, &Value)| {
        let words = match (key.as_str(), value) {
            ("id" | "pixels" | "digest" | "grenade", _) | (_, Value::Null) => return None,
            ("answers" | "schedules", Value::Array(all)) => all.len().to_string(),
            ("sections" | "goals" | "triggers", Value::Array(all)) => {
                some(all.iter().map(|it| words(&it["id"])).filter(|id| !id.is_empty()).collect())
            }
            ("props", Value::Array(all)) => format!("{} pieces", all.len()),
            ("ground", Value::Array(_)) => return None,
            ("frame_size" | "tiles" | "size", size) => format!("{} x {}", size[0], size[1]),
            ("start", Value::Array(all)) => some(all.iter().map(words).collect()),
            _ => words(value),
        };
        (!words.is_empty()).then(|| format!("{key:<14}{words}"))
    };
    content.as_object().into_iter().flatten().filter_map(line).collect()
}

fn words(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Bool(is_so) => if *is_so { "yes" } else { "no" }.into(),
        Value::Array(all) => Vec::from_iter(all.iter().map(words)).join(" "),
        other => other.to_string(),
    }
}

fn some(mut names: Vec<String>) -> String {
    if names.len() > MOST_LISTED {
        let more = names.drain(MOST_LISTED..).count();
        names.push(format!("and {more} more"));
    }
    names.join(", ")
}

fn share_line(id: &str, moments: &Value) -> String {
    let moments = moments.as_array().map_or(&[][..], Vec::as_slice);
    let share = |moment: &Value| moment["share"].as_f64().unwrap_or(0.0);
    let each =
        moments.iter().map(|it| format!("{:.1}% at minute {}", 100.0 * share(it), it["minute"]));
    let advice = match () {
        () if moments.iter().all(|it| share(it) == 0.0) => {
            "; its `chance` must be above those of the kinds before it, and its `after` before dawn"
        }
        () if moments.iter().any(|it| share(it) == 1.0) => {
            "; a `chance` under 1 leaves room for others"
        }
        () => "",
    };
    format!("{id}'s share of spawns: {}{advice}", Vec::from_iter(each).join(", "))
}

/// Two pixels to a character, in the terminal's true colours.
fn blocks(sheet: &Picture) -> String {
    const CLEAR: u32 = 0x3030_3030;
    let mut text = String::new();
    for y in (0..sheet.height()).step_by(2) {
        text += "  ";
        for x in 0..sheet.width() {
            for (layer, y) in [(38, y), (48, y + 1)] {
                let [_, red, green, blue] = sheet.solid(x, y).unwrap_or(CLEAR).to_be_bytes();
                write!(text, "\x1b[{layer};2;{red};{green};{blue}m").ok();
            }
            text.push('\u{2580}');
        }
        text += "\x1b[0m\n";
    }
    text
}
