//! Scripts: a text file of steps that plays through the same input as a person.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use last_harvest_platform::{Button, ENTER, Event, Stick, TouchPhase};

const STEPS: &str = "wait FRAMES, skip FRAMES, press BUTTON [FRAMES], hold BUTTON, release BUTTON, \
                     stick X Y, tap X Y, sleep, wake, battery PERCENT [charging], type WORD, shot FILE, quit";
/// No real finger has this number, so a script's taps never tangle with a person's.
const FINGER: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Wait(u32),
    Skip(u32),
    Send(Event),
    Shot(PathBuf),
    Quit,
}

/// What a script asks for besides input.
#[derive(Debug, PartialEq)]
pub enum Request {
    Skip(u32),
    Shot(PathBuf),
    Quit,
}

#[derive(Debug, PartialEq)]
pub struct Script {
    /// Last first.
    steps: Vec<Step>,
}

impl Script {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed || text.contains('\0') {
            bail!("it is not UTF-8 text; save it as UTF-8");
        }
        let mut steps = Vec::new();
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let line = without_comment(line).trim();
            if !line.is_empty() {
                steps.extend(parse_line(line).with_context(|| format!("line {number}, `{line}`"))?);
            }
        }
        steps.reverse();
        Ok(Self { steps })
    }

    pub fn is_over(&self) -> bool {
        self.steps.is_empty()
    }

    /// Adds this frame's input to `events`, stopping at a request. Call it until it gives none.
    /// Taps land on `touch_screen`.
    pub fn advance(&mut self, touch_screen: usize, events: &mut Vec<Event>) -> Option<Request> {
        loop {
            match self.steps.pop()? {
                Step::Wait(0) => {}
                Step::Wait(frames) => {
                    self.steps.extend((frames > 1).then(|| Step::Wait(frames - 1)));
                    return None;
                }
                Step::Send(Event::Touch { finger, phase, x, y, .. }) => {
                    events.push(Event::Touch { finger, phase, screen: touch_screen, x, y });
                }
                Step::Send(event) => events.push(event),
                Step::Skip(frames) => return Some(Request::Skip(frames)),
                Step::Shot(path) => return Some(Request::Shot(path)),
                Step::Quit => return Some(Request::Quit),
            }
        }
    }
}

/// A `#` inside a word, as in a file's name, starts no comment.
fn without_comment(line: &str) -> &str {
    let starts_word = |&at: &usize| line[..at].chars().next_back().is_none_or(char::is_whitespace);
    &line[..line.match_indices('#').map(|(at, _)| at).find(starts_word).unwrap_or(line.len())]
}

fn parse_line(line: &str) -> Result<Vec<Step>> {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let words: Vec<&str> = rest.split_whitespace().collect();
    let button = |label: &str, down| {
        Ok::<_, anyhow::Error>(Step::Send(Event::Button { button: label.parse::<Button>()?, down }))
    };
    // The frame after a release is waited for too, so that two presses are never one.
    let press = |label, held| {
        Ok(vec![button(label, true)?, Step::Wait(held), button(label, false)?, Step::Wait(1)])
    };
    let battery = |percent: &str, is_charging| {
        let percent = number(percent.trim_end_matches('%'), 0.0, 100.0)? as u8;
        Ok(vec![Step::Send(Event::Battery { percent, is_charging }), Step::Wait(1)])
    };
    match (verb.to_lowercase().as_str(), &words[..]) {
        ("wait", [count]) => Ok(vec![Step::Wait(frames(count)?)]),
        ("skip", [count]) => Ok(vec![Step::Skip(frames(count)?)]),
        ("press", [label]) => press(label, 1),
        ("press", [label, count]) => press(label, frames(count)?),
        ("hold", [label]) => Ok(vec![button(label, true)?]),
        ("release", [label]) => Ok(vec![button(label, false)?]),
        ("stick", [x, y]) => {
            let (x, y) = (number(x, -1.0, 1.0)?, number(y, -1.0, 1.0)?);
            Ok(vec![Step::Send(Event::Stick { stick: Stick::Left, x, y })])
        }
        ("tap", [x, y]) => {
            let (x, y) = (number(x, 0.0, 16384.0)?, number(y, 0.0, 16384.0)?);
            let touch = |phase| Step::Send(Event::Touch { finger: FINGER, phase, screen: 0, x, y });
            Ok(vec![touch(TouchPhase::Down), Step::Wait(1), touch(TouchPhase::Up), Step::Wait(1)])
        }
        ("type", [_, ..]) => {
            let letters = rest.trim().chars().chain([ENTER]).map(|it| Step::Send(Event::Typed(it)));
            Ok(letters.chain([Step::Wait(1)]).collect())
        }
        ("shot", [_, ..]) => Ok(vec![Step::Shot(rest.trim().trim_matches('"').into())]),
        ("sleep", []) => Ok(vec![Step::Send(Event::GoingToSleep), Step::Wait(1)]),
        ("wake", []) => Ok(vec![Step::Send(Event::Woke), Step::Wait(1)]),
        ("battery", [percent]) => battery(percent, false),
        ("battery", [percent, word]) if word.eq_ignore_ascii_case("charging") => {
            battery(percent, true)
        }
        ("quit", []) => Ok(vec![Step::Quit]),
        _ => bail!("a step is one of: {STEPS}"),
    }
}

fn frames(word: &str) -> Result<u32> {
    word.parse().map_err(|_| anyhow!("`{word}` is not a whole number of frames"))
}

fn number(word: &str, least: f32, most: f32) -> Result<f32> {
    let hint = if word.contains(',') { "; write a point, not a comma" } else { "" };
    let number = word.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| anyhow!("`{word}` is not a number from {least} to {most}{hint}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "wait 2\npress a 2\nstick 0 -0.5\nshot my picture#1.png\nquit\n";

    #[test]
    fn steps_come_on_their_frames() {
        let mut script = Script::parse(CLEAN.as_bytes()).unwrap();
        let mut frame = || {
            let mut events = Vec::new();
            (script.advance(1, &mut events), events)
        };
        let a = |down| vec![Event::Button { button: Button::A, down }];
        for expected in [vec![], vec![], a(true), vec![], a(false)] {
            assert_eq!(frame(), (None, expected));
        }
        let stick = Event::Stick { stick: Stick::Left, x: 0.0, y: -0.5 };
        assert_eq!(frame(), (Some(Request::Shot("my picture#1.png".into())), vec![stick]));
        assert_eq!(frame(), (Some(Request::Quit), vec![]));
    }

    #[test]
    fn a_script_as_people_save_it_means_the_same() {
        let clean = Script::parse(CLEAN.as_bytes()).unwrap();
        let typed = "\u{feff}# start\r\n\r\n  WAIT\t2 \r\nPress A  2 # hold it\rstick +0 -.5\r\nshot \"my picture#1.png\"\r\nquit";
        let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Script::parse(typed.as_bytes()).unwrap(), clean);
        assert_eq!(Script::parse(&utf16).unwrap(), clean);
    }

    #[test]
    fn a_mistake_names_its_line_and_cause() {
        for (text, cause) in [
            ("wait 1\r\njump", "line 2, `jump`: a step is one of"),
            ("press q", "`q` is not one of: up"),
            ("wait -1", "not a whole number"),
            ("stick 0,5 0", "not a comma"),
            ("stick 0 nan", "from -1 to 1"),
        ] {
            let message = format!("{:#}", Script::parse(text.as_bytes()).unwrap_err());
            assert!(message.contains(cause), "{message}");
        }
    }
}
