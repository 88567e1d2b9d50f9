//! A map's text: its header, then its ground, then its props, and any goals and triggers.

use glam::IVec2;

use super::painted::Painting;
use super::{Floor, LARGEST, Map, SMALLEST, Scenario, goals, pieces};
use crate::Content;
use crate::ground::Grounds;
use crate::keys::Keys;
use crate::problem::Report;
use crate::text::{self, Section, Written};
use crate::value::{self, array, whole};

const LONGEST_AUTHOR: usize = 40;
/// In all the maps that are loaded.
const MOST_PIECES: usize = 250_000;
const MOST_MAPS: usize = 1024;

const HEADER_KEYS: &str = "name size spawn home scatter image legend day clock length rate zombies \
    music lighting facing place lamp bed door";

impl Map {
    /// `content` may gain sprites: see [`crate::Sprites::with_open_rows`].
    pub(crate) fn read(
        id: &str,
        bytes: &[u8],
        content: &mut Content,
        report: &mut Report,
    ) -> Option<Self> {
        Self::read_despite_mistakes(id, bytes, content, report).filter(|_| report.is_clean())
    }

    /// As much as can be understood. Its ground may not fill it.
    pub(crate) fn read_despite_mistakes(
        id: &str,
        bytes: &[u8],
        content: &mut Content,
        report: &mut Report,
    ) -> Option<Self> {
        let named = value::id(id).map_err(|why| format!("{why}, and rename the file"));
        let id = report.check(None, named).unwrap_or_default();
        let room = MOST_PIECES - content.maps.iter().map(|it| it.pieces.len()).sum::<usize>();
        if content.maps.len() == MOST_MAPS {
            report.error(None, no_room());
            return None;
        }
        let mut lines = text::lines(bytes, report)?;
        let author = text::annotation(&lines, "author");
        let author =
            author.and_then(|it| value::words(LONGEST_AUTHOR)(&it.value, &mut vec![]).ok());
        lines.retain(|line| !line.code.is_empty());
        let sections = text::sections(&take_sections(&mut lines), report)?;
        let is_painted = lines.iter().filter_map(Written::split).any(|line| line.key == "image");
        let (header, rows, props) = match split_at("ground", &lines) {
            Some((header, rest)) => {
                let (rows, props) = split_at("props", rest).unwrap_or((rest, &[]));
                (header, Some((&lines[header.len()].at, rows)), props)
            }
            None if is_painted => {
                let (header, props) = split_at("props", &lines).unwrap_or((&lines, &[]));
                (header, None, props)
            }
            None => {
                report.error(None, "a map needs a `ground` line, with its rows of tiles below");
                return None;
            }
        };
        let header =
            Section { lines: header.iter().filter_map(Written::split).collect(), ..<_>::default() };

        let mut keys = Keys::new(&header, report);
        let (name, scatter) = (content.story.phrases.name(keys.name(&id)), keys.flag("scatter"));
        let (size, mut painting) = read_size(&mut keys, rows.is_some(), content);
        let [spawn, home] = ["spawn", "home"].map(|key| match painting.take(key) {
            Some(painted) => keys.get(key, pair).or(Some(painted)),
            // The picture that could not be read may well have it.
            None if rows.is_none() && size.is_none() => keys.get(key, pair),
            None => keys.require(key, pair),
        });
        let mut scenario = Scenario::read(&mut keys, size.unwrap_or(LARGEST), content);
        drop(keys);
        let Painting { mut ground, mut pieces, mut places } = painting;
        scenario.places.append(&mut places);
        if let Some((ground_line, rows)) = rows {
            ground = read_ground(rows, size, &content.grounds, report);
            let are_rows = !rows.iter().any(|row| row.code.contains(char::is_whitespace));
            if let Some(size) = size.filter(|size| are_rows && rows.len() != size.y as usize) {
                let message = format!("`size` says {} rows, but {} follow", size.y, rows.len());
                report.error(Some(ground_line), message);
            }
        }
        pieces.append(&mut pieces::read(props, size.unwrap_or(LARGEST), content, report));
        if pieces.len() > room {
            report.error(None, no_room());
        }
        let (author, size, spawn, home) = (author.unwrap_or_default(), size?, spawn?, home?);
        let mut map =
            Self { id, name, author, size, spawn, home, scatter, ground, pieces, scenario };
        let floor = Floor::of(&map, &content.sprites);
        for (key, message) in floor.check_way_home(&map, &content.sprites) {
            report.error(header.line(key).map(|line| &line.at), message);
        }
        goals::read(&sections[1..], &mut map, &floor, content, report);
        Some(map)
    }
}

/// Goals and triggers, which may come before the ground, or after it or the props. Before it, a
/// line of the header is the header's wherever it stands.
fn take_sections(lines: &mut Vec<Written>) -> Vec<Written> {
    let (mut is_within, mut is_past_header) = (false, false);
    let is_theirs = |line: &mut Written| {
        let is_other = ["ground", "props"].iter().any(|word| line.code.eq_ignore_ascii_case(word));
        is_within = goals::is_header(&line.code) || is_within && !is_other;
        is_past_header |= is_other;
        let is_of_header = |line: text::Line| HEADER_KEYS.split(' ').any(|key| key == line.key);
        is_within && (is_past_header || !line.split().is_some_and(is_of_header))
    };
    lines.extract_if(.., is_theirs).collect()
}

/// From the `size` line of a map that has rows, or else from its picture.
fn read_size(keys: &mut Keys, has_rows: bool, content: &mut Content) -> (Option<IVec2>, Painting) {
    if has_rows {
        keys.get_with("image", |_, warnings| {
            warnings.push("it is not used, as the map has a `ground` line".into());
            Ok(())
        });
        return (keys.require("size", size), Painting::read(None, keys, content));
    }
    let picture = keys.picture("image", &mut |name| {
        let picture = content.pictures.named(name)?;
        size(&format!("{} {}", picture.width(), picture.height()))
            .map_err(|why| format!("a pixel is a tile, and {why}"))?;
        Ok(picture)
    });
    let painted = picture.as_ref().map(|it| IVec2::new(it.width() as i32, it.height() as i32));
    if keys.get("size", size).zip(painted).is_some_and(|(written, painted)| written != painted) {
        keys.error("size", "the picture is another size; leave this line out");
    }
    (painted, Painting::read(picture.as_deref(), keys, content))
}

fn no_room() -> String {
    format!(
        "the game holds at most {MOST_MAPS} maps, and {MOST_PIECES} pieces in them all; remove some"
    )
}

/// A mistake that row after row repeats is named once.
fn read_ground(
    rows: &[Written],
    size: Option<IVec2>,
    grounds: &Grounds,
    report: &mut Report,
) -> Vec<u8> {
    let (mut ground, mut mistakes) = (Vec::new(), Vec::<(String, &Written, usize)>::new());
    for row in rows.iter().take(2 * LARGEST.y as usize) {
        let (codes, found) = read_row(&row.code, size, grounds);
        ground.extend(codes);
        for mistake in found {
            match mistakes.iter_mut().find(|(known, ..)| *known == mistake) {
                Some((.., repeats)) => *repeats += 1,
                None => mistakes.push((mistake, row, 0)),
            }
        }
    }
    for (mistake, row, repeats) in mistakes {
        let more =
            if repeats > 0 { format!(" (and so for {repeats} more rows)") } else { "".into() };
        report.error(Some(&row.at), mistake + &more);
    }
    ground
}

/// The lines before and after the first that is just `word`.
fn split_at<'a>(word: &str, lines: &'a [Written]) -> Option<(&'a [Written], &'a [Written])> {
    let at = lines.iter().position(|line| line.code.eq_ignore_ascii_case(word))?;
    Some((&lines[..at], &lines[at + 1..]))
}

fn pair(text: &str) -> Result<IVec2, String> {
    array(whole(0..=u16::MAX.into()))(text).map(|[x, y]| IVec2::new(x as i32, y as i32))
}

fn size(text: &str) -> Result<IVec2, String> {
    let size = pair(text)?;
    (size.clamp(SMALLEST, LARGEST) == size).then_some(size).ok_or(format!(
        "a map is from {} x {} to {} x {} tiles",
        SMALLEST.x, SMALLEST.y, LARGEST.x, LARGEST.y
    ))
}

/// Its codes, and its mistakes.
fn read_row(row: &str, size: Option<IVec2>, grounds: &Grounds) -> (Vec<u8>, Vec<String>) {
    const MOST_MISTAKES: usize = 8;
    if row.contains(char::is_whitespace) {
        let mistake = "a row of ground has no spaces; props go below a `props` line";
        return (Vec::new(), vec![mistake.into()]);
    }
    let (mut codes, mut mistakes) = (Vec::new(), Vec::new());
    for code in row.chars().take(LARGEST.x as usize) {
        match grounds.find(code.encode_utf8(&mut [0; 4])) {
            Ok(code) => codes.push(code),
            Err(why) if mistakes.len() < MOST_MISTAKES && !mistakes.contains(&why) => {
                mistakes.push(why)
            }
            Err(_) => {}
        }
    }
    let width = row.chars().count();
    if let Some(size) = size.filter(|size| width != size.x as usize) {
        mistakes.push(format!("`size` says {} tiles across, but this row has {width}", size.x));
    }
    (codes, mistakes)
}
