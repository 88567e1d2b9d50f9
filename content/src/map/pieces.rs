//! The lines under a map's `props`: sprites and fences.

use glam::IVec2;

use super::{Piece, SMALLEST_FENCE};
use crate::Content;
use crate::fixtures::Fixtures;
use crate::keys::Keys;
use crate::problem::{Place, Report};
use crate::props::{hit_points, open_rows};
use crate::sprites::{OWN_PREFIX, Sprites};
use crate::text::{Line, Section, Written};
use crate::value::{keyword, whole, yes_no};

/// More than one on every tile of the largest map.
const MOST_PIECES: usize = 20_000;
/// Each is drawn, so a heap of houses would stall every frame.
const MOST_ON_A_TILE: u8 = 8;
const FARTHEST: u32 = u16::MAX as u32;

pub fn read(
    lines: &[Written],
    size: IVec2,
    content: &mut Content,
    report: &mut Report,
) -> Vec<Piece> {
    let (mut pieces, mut heaps) = (Vec::new(), vec![0; size.element_product() as usize]);
    for line in lines {
        let placed = read_line(line, size, content, report);
        let placed = report.check(Some(&line.at), placed).unwrap_or_default();
        let heaped =
            placed.iter().try_for_each(|it| heap(it, &content.sprites, size.x, &mut heaps));
        pieces.extend(placed);
        let counted = match pieces.len() {
            ..=MOST_PIECES => heaped,
            _ => Err(format!("a map holds at most {MOST_PIECES} pieces")),
        };
        if report.check(Some(&line.at), counted).is_none() || report.is_full() {
            break;
        }
    }
    pieces
}

/// Counts a piece on each tile that it covers.
fn heap(piece: &Piece, sprites: &Sprites, width: i32, heaps: &mut [u8]) -> Result<(), String> {
    let (first, span) = (piece.tile, sprites[piece.sprite].span());
    for (x, y) in (0..span.y).flat_map(|y| (0..span.x).map(move |x| (first.x + x, first.y + y))) {
        let Some(heap) = heaps.get_mut((y * width + x) as usize) else { continue };
        *heap += 1;
        if *heap > MOST_ON_A_TILE {
            return Err(format!(
                "over {MOST_ON_A_TILE} pieces cover the tile {x} {y}; spread them out"
            ));
        }
    }
    Ok(())
}

fn read_line(
    line: &Written,
    size: IVec2,
    content: &mut Content,
    report: &mut Report,
) -> Result<Vec<Piece>, String> {
    let code = line.code.replace('=', " ");
    let words: Vec<_> = code.split_whitespace().collect();
    let is_fence = words.first().is_some_and(|word| word.eq_ignore_ascii_case("fence"));
    match words[..] {
        [_, kind, x, y, width, height, ref rest @ ..] if is_fence => {
            let (first, span) = (pair(x, y)?, pair(width, height)?);
            check_inside("the fence", first, span, size)?;
            let options = options(rest, &line.at)?;
            fence(kind, first, span, &content.fixtures, &mut Keys::new(&options, report))
        }
        _ if is_fence => Err("write a fence as `fence rail X Y WIDTH HEIGHT`, or `picket`".into()),
        [name, x, y, ref rest @ ..] => {
            let mut warnings = Vec::new();
            let sprite = content.sprites.find_or_skip(name, &mut warnings)?;
            warnings.into_iter().for_each(|warning| report.warn(Some(&line.at), warning));
            let Some(sprite) = sprite else { return Ok(Vec::new()) };
            let piece = Piece::new(sprite, pair(x, y)?, 0);
            check_inside(name, piece.tile, content.sprites[piece.sprite].span(), size)?;
            let options = options(rest, &line.at)?;
            Ok(vec![prop(piece, &mut content.sprites, &mut Keys::new(&options, report))?])
        }
        _ => Err("write a prop as `SPRITE X Y`".into()),
    }
}

fn pair(x: &str, y: &str) -> Result<IVec2, String> {
    let read = whole(0..=FARTHEST);
    Ok(IVec2::new(read(x)? as i32, read(y)? as i32))
}

/// The pairs of words at a line's end, as if each were a line.
fn options(words: &[&str], at: &Place) -> Result<Section, String> {
    let line = |pair: &[&str]| match *pair {
        [key, value] => Ok(Line { at: at.clone(), key: key.to_lowercase(), value: value.into() }),
        _ => Err(format!("`{}` needs a value after it", pair[0])),
    };
    Ok(Section {
        lines: words.chunks(2).map(line).collect::<Result<_, _>>()?,
        ..Section::default()
    })
}

fn check_inside(what: &str, first: IVec2, span: IVec2, size: IVec2) -> Result<(), String> {
    let is_inside = first.min_element() >= 1 && (first + span).cmplt(size).all();
    is_inside.then_some(()).ok_or_else(|| {
        format!("{what} is {} x {} tiles, and must stand clear of the map's edge", span.x, span.y)
    })
}

fn prop(piece: Piece, sprites: &mut Sprites, keys: &mut Keys) -> Result<Piece, String> {
    let sprite = &sprites[piece.sprite];
    let is_own = sprite.name.starts_with(OWN_PREFIX);
    // A map may have been made for other art than ours, so the frames of ours wrap round.
    let last_frame = if is_own { sprite.frames.len() as u32 - 1 } else { FARTHEST };
    let frame = keys.get("frame", whole(0..=last_frame));
    let fps = keys.capped("fps", 0.0..=60.0);
    if frame.is_some() && fps.is_some() {
        keys.warn("fps", "`fps` does nothing here, as `frame` pins one frame");
    }
    let open = open_rows(keys).unwrap_or(0);
    let (hp, cover) = (keys.get("hp", hit_points), keys.get("cover", yes_no));
    Ok(Piece {
        sprite: sprites.with_open_rows(piece.sprite, open)?,
        frame: frame.unwrap_or(0) as usize,
        fps: if frame.is_some() { Some(0.0) } else { fps.or((!is_own).then_some(0.0)) },
        hp,
        cover,
        ..piece
    })
}

fn fence(
    kind: &str,
    first: IVec2,
    span: IVec2,
    fixtures: &Fixtures,
    keys: &mut Keys,
) -> Result<Vec<Piece>, String> {
    let gate = keys.get("gate", whole(1..=(span.x.max(SMALLEST_FENCE.x) - 3) as u32));
    let (hp, cover) = (keys.get("hp", hit_points), keys.get("cover", yes_no));
    let fence = keyword(&[("rail", fixtures.rail), ("picket", fixtures.picket)])(kind)?;
    if span.cmplt(SMALLEST_FENCE).any() {
        let IVec2 { x, y } = SMALLEST_FENCE;
        return Err(format!("a fence is at least {x} x {y} tiles"));
    }
    let pieces = fence.pieces(first, first + span - 1, gate.map(|gate| first.x + gate as i32));
    Ok(pieces.map(|piece| Piece { hp, cover, ..piece }).collect())
}
