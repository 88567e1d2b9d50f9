//! A map's text: its header, then its ground, then its props.

use glam::IVec2;

use super::{Map, pieces};
use crate::content::Content;
use crate::content::ground::Grounds;
use crate::content::problem::Report;
use crate::content::text::{self, Keys, Section, Written};
use crate::content::value::{self, array, whole};

const SMALLEST: IVec2 = IVec2::new(16, 12);
const LARGEST: IVec2 = IVec2::new(160, 120);
const LONGEST_NAME: usize = 40;

impl Map {
    /// `content` may gain sprites: see [`crate::content::Sprites::with_open_rows`].
    pub(in crate::content) fn read(
        id: &str,
        bytes: &[u8],
        content: &mut Content,
        report: &mut Report,
    ) -> Option<Self> {
        let id = report.check(None, value::id(id))?;
        let mut lines = text::lines(bytes, report);
        let author = text::annotation(&lines, "author").unwrap_or_default();
        lines.retain(|line| !line.code.is_empty());
        let Some((header, rest)) = split_at("ground", &lines) else {
            report.error(None, "a map needs a `ground` line, with its rows of tiles below");
            return None;
        };
        let (rows, props) = split_at("props", rest).unwrap_or((rest, &[]));
        let ground_line = lines[header.len()].number;
        let lines = header.iter().filter_map(Written::split).collect();
        let header = Section { lines, ..Section::default() };

        let mut map = Self { author, ..Self::read_header(id, &mut Keys::new(&header, report))? };
        map.read_ground(rows, &content.grounds, report)?;
        if rows.len() != map.size.y as usize {
            let message = format!("`size` says {} rows, but {} follow", map.size.y, rows.len());
            report.error(Some(ground_line), message);
        }
        map.pieces = pieces::read(props, map.size, content, report);
        if report.is_clean()
            && let Err((key, message)) = map.check_way_home(&content.sprites)
        {
            report.error(header.line_of(key), message);
        }
        report.is_clean().then_some(map)
    }

    fn read_header(id: String, keys: &mut Keys) -> Option<Self> {
        let name = keys.name(&id);
        let scatter = keys.flag("scatter");
        let size = keys.require("size", size);
        let [spawn, home] = ["spawn", "home"].map(|key| keys.require(key, pair));
        Some(Self {
            name: name.chars().take(LONGEST_NAME).collect(),
            id,
            author: String::new(),
            size: size?,
            spawn: spawn?,
            home: home?,
            scatter,
            ground: Vec::new(),
            pieces: Vec::new(),
        })
    }

    /// Stops at the first bad row: the rest would most likely repeat its mistake.
    fn read_ground(
        &mut self,
        rows: &[Written],
        grounds: &Grounds,
        report: &mut Report,
    ) -> Option<()> {
        for row in rows {
            let codes =
                report.check(Some(row.number), read_row(&row.code, self.size.x, grounds))?;
            self.ground.extend(codes);
        }
        Some(())
    }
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

fn read_row(row: &str, width: i32, grounds: &Grounds) -> Result<Vec<u8>, String> {
    if row.contains(char::is_whitespace) {
        return Err("a row of ground has no spaces; props go below a `props` line".into());
    }
    let code = |code: char| grounds.find(code.encode_utf8(&mut [0; 4]));
    let codes: Vec<_> = row.chars().map(code).collect::<Result<_, _>>()?;
    if codes.len() != width as usize {
        return Err(format!("`size` says {width} tiles across, but this row has {}", codes.len()));
    }
    Ok(codes)
}
