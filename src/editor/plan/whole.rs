//! Whole maps: new ones, random ones, and changes of size.

use glam::IVec2;

use super::{Placed, Plan, set_tile, span_of};
use crate::content::Content;
use crate::content::map::{LARGEST, SMALLEST};
use crate::content::sprite::TILE;
use crate::editor::text::Text;
use crate::sim::Farm;

const USUAL_SIZE: IVec2 = IVec2::new(40, 28);

/// All of the first kind of ground.
pub fn blank(name: &str, content: &Content) -> Text {
    let (IVec2 { x: width, y: height }, middle) = (USUAL_SIZE, USUAL_SIZE / 2);
    let row = char::from(content.grounds.all()[0].code).to_string().repeat(width as usize) + "\n";
    let (IVec2 { x, y }, ground) = (middle, row.repeat(height as usize));
    let (spawn, home) = (y + 4, y - 4);
    Text(format!(
        "name {name}\nsize {width} {height}\nspawn {x} {spawn}\nhome {x} {home}\n\nground\n{ground}\nprops\n"
    ))
}

/// Where a prop can be tried: it stands just ahead of the player.
pub fn yard_round(sprite: &str, content: &Content) -> Text {
    let (mut text, span) = (blank("Yard", content), span_of(sprite, content));
    let spawn = USUAL_SIZE / 2 + IVec2::Y * 8;
    let corner = (spawn - IVec2::new(span.x / 2, span.y + 3)).max(IVec2::ONE);
    set_tile(&mut text, "spawn", spawn);
    set_tile(&mut text, "home", spawn + IVec2::Y * 3);
    super::set_header(&mut text, "scatter", Some(""));
    text.insert(usize::MAX, &format!("{sprite} {} {}", corner.x, corner.y));
    text
}

/// The ground and the props become a farm from the game's generator, piece by piece.
pub fn random(text: &mut Text, content: &Content, seed: u64) {
    let farm = Farm::generate(content, seed);
    let tile = |at: glam::Vec2| (at / TILE as f32).as_ivec2();
    let mut story = String::new();
    if let Some(first) = text.rows().iter().position(|row| row.code.eq_ignore_ascii_case("ground"))
    {
        story = text.split_off(super::farm_end(text));
        text.split_off(first);
    }
    for (key, value) in
        [("size", farm.size), ("spawn", tile(farm.spawn)), ("home", tile(farm.home))]
    {
        set_tile(text, key, value);
    }
    text.insert(usize::MAX, "ground");
    for codes in farm.ground.chunks(farm.size.x as usize) {
        text.insert(usize::MAX, &String::from_utf8_lossy(codes));
    }
    text.insert(usize::MAX, "props");
    // The ring round the edge comes with any map, and a fan with its windmill.
    let props = farm.props.iter().skip(Farm::bare(content, farm.size).props.len());
    let props = props.filter(|it| it.lift == 0.0).map(|it| (it.sprite, it.frame, it.at));
    for (sprite, frame, at) in
        props.chain(farm.decals.iter().map(|it| (it.sprite, it.frame, it.at)))
    {
        let (name, span) = (content.sprites[sprite].name.clone(), content.sprites[sprite].span());
        let options = Vec::from_iter((frame > 0).then(|| ("frame".into(), frame.to_string())));
        let tile = tile(at).min(farm.size - 1 - span).max(IVec2::ONE);
        text.insert(usize::MAX, &Placed { row: 0, name, tile, span, options }.code());
    }
    text.0.push_str(&story);
}

/// At the east and the south. Gives how many pieces were left outside, and removed.
pub fn resize(text: &mut Text, content: &Content, size: IVec2) -> usize {
    let Some(old) = Plan::read(text, content) else { return 0 };
    let new = Plan { size: size.clamp(SMALLEST, LARGEST), ..old.clone() };
    // From the last line up, so that no row moves before it is reached.
    let is_outside = |piece: &&Placed| (piece.tile + piece.span).cmpge(new.size).any();
    let removed = old.pieces.iter().rev().filter(is_outside).map(|it| text.remove(it.row)).count();
    let line = |codes: &[u8]| {
        let filled = codes.iter().copied().chain(std::iter::repeat(content.grounds.all()[0].code));
        String::from_iter(filled.take(new.size.x as usize).map(char::from))
    };
    let end = old.ground.last().map_or(0, |(row, _)| row + 1);
    (old.size.y..new.size.y).for_each(|_| text.insert(end, &line(&[])));
    for (y, (row, codes)) in old.ground.iter().enumerate().rev() {
        if y < new.size.y as usize { text.set_code(*row, &line(codes)) } else { text.remove(*row) }
    }
    set_tile(text, "size", new.size);
    for (key, tile) in [("spawn", old.spawn), ("home", old.home)] {
        set_tile(text, key, new.inside(tile, IVec2::ONE));
    }
    removed
}
