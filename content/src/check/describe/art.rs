//! Cards and props.

use serde_json::{Value, json};

use super::{colour, digest, joined, number, rules};
use crate::figure::FACINGS;
use crate::sprite::{Frame, Stand};
use crate::{Content, Difficulty, EnemyId, Look, PlayerCard, SpriteId};

pub fn enemy_card(content: &Content, id: EnemyId) -> Value {
    let kind = &content.enemies[id];
    let mut card = joined(rules::enemy(content, id), figure(content, &kind.look));
    card["walk"] = content.sprites[kind.look.walk[0]].frames.len().into();
    let carried = content.sounds.variants(&kind.sound).first();
    card["sound_seconds"] = carried.map(|sound| number(sound.recording.seconds())).into();
    card
}

pub fn player(content: &Content, card: &PlayerCard) -> Value {
    let kit = |difficulty: Difficulty| {
        let weapons = card.start(difficulty)?.iter().map(|&id| content.powerups[id].id.as_str());
        Some(Vec::from_iter([difficulty.id()].into_iter().chain(weapons)).join(" "))
    };
    let worn = FACINGS.iter().enumerate().map(|(facing, &name)| {
        let place = |frame| card.belt.place(facing, frame).map(|at| at.to_array().map(number));
        (name, json!([0, 1, 2].map(place)))
    });
    let own = json!({
        "id": card.id,
        "name": card.name,
        "about": card.about,
        "hp": card.hp.map(number),
        "speed": card.speed.map(number),
        "magnet": card.magnet.map(number),
        "start": Vec::from_iter(Difficulty::ALL.into_iter().filter_map(kit)),
        "grenade": Value::from_iter(worn),
    });
    joined(own, figure(content, &card.look))
}

fn figure(content: &Content, look: &Look) -> Value {
    let sprites = look.walk.into_iter().chain([look.flash, look.hurt]).chain(look.dead);
    let mut figure = drawing(content, sprites);
    figure["dead_row"] = look.dead.is_some().into();
    figure
}

/// What the first sprite is like, and a digest of them all.
fn drawing(content: &Content, sprites: impl Iterator<Item = SpriteId> + Clone) -> Value {
    let sprites = sprites.map(|id| &content.sprites[id]);
    let pictures = sprites.clone().flat_map(|sprite| &sprite.frames).flat_map(Frame::pictures);
    let words = pictures.flat_map(|picture| {
        [picture.width() as u32, picture.height() as u32]
            .into_iter()
            .chain(picture.pixels().iter().copied())
    });
    let Some(first) = sprites.clone().next() else { return Value::Null };
    let picture = &first.frames[0].picture;
    json!({
        "frame_size": [picture.width(), picture.height()],
        "detail": first.detail,
        "glow": Vec::from_iter(first.glow.iter().copied().map(colour)),
        "pixels": digest(words.flat_map(u32::to_le_bytes)),
    })
}

pub fn prop(content: &Content, id: SpriteId, written_id: &str) -> Value {
    let (sprite, placing) = (&content.sprites[id], content.sprites.placing(id));
    let views = sprite.frames[0].views.as_ref();
    let own = json!({
        "id": written_id,
        "sprite": sprite.name,
        "frames": placing.coat_frames + usize::from(placing.wreckage.is_some()),
        "fps": number(sprite.fps),
        "stand": stand(sprite.stand),
        "views": views.map_or(0, |views| views.south.height()),
        "footprint": views.is_some_and(|views| views.footprint.is_some()),
        "roof": views.is_some_and(|views| views.roof.is_some()),
        "north": views.is_some_and(|views| views.north.is_some()),
        "west": views.is_some_and(|views| views.west.is_some()),
        "broken": placing.wreckage.is_some(),
        "coats": sprite.frames.len() / placing.coat_frames,
        "tiles": sprite.span().to_array(),
    });
    let own = joined(own, rules::prop_rules(placing.rules));
    joined(own, drawing(content, [id].into_iter().chain(placing.wreckage)))
}

fn stand(stand: Stand) -> String {
    match stand {
        Stand::Prop { depth } => format!("prop {depth}"),
        Stand::Fold { row } => format!("fold {row}"),
        Stand::Slab { height, float: 0 } => format!("slab {height}"),
        Stand::Slab { height, float } => format!("slab {height} float {float}"),
        Stand::Figure => "figure".into(),
        Stand::Ground => "ground".into(),
        Stand::Carve => "carve".into(),
        Stand::Turned { depth } => format!("turned {depth}"),
    }
}
