//! What the game understood, as JSON. Wherever a file has a key, the JSON has that key, with the
//! value as it would be written there.

mod art;
mod rules;
mod story;

use serde_json::{Map, Value, json};

use crate::map::Piece;
use crate::{Content, Role, SpriteId, Taken};

/// By the role's folder, or `data`, and then by id.
pub fn all(content: &Content, taken: &[&Taken]) -> Value {
    let mut all = Value::Object(Map::new());
    for Taken { role, id, .. } in taken {
        all[group(*role)][id] = one(content, *role, id).unwrap_or_default();
    }
    all
}

pub fn group(role: Role) -> &'static str {
    if role.folder().is_empty() { "data" } else { role.folder() }
}

fn one(content: &Content, role: Role, id: &str) -> Option<Value> {
    Some(match role {
        Role::Enemy => art::enemy_card(content, content.enemies.id(id)?),
        Role::Player => art::player(content, &content.players[content.players.id(id)?]),
        Role::Prop => art::prop(content, content.sprites.id(&format!("PROP_{id}"))?, id),
        Role::Sprite => art::prop(content, content.sprites.id(id)?, id),
        Role::Map => map(content, &content.maps[content.maps.id(id)?]),
        Role::Sound | Role::Music => {
            let sound = content.sounds.of_file(role, id)?;
            let (seconds, it) = (number(sound.recording.seconds()), &sound.recording);
            json!({ "cue": sound.cue, "seconds": seconds, "rate": it.rate, "channels": it.channels })
        }
        Role::Font => json!({ "digest": digest(content.fonts[0].iter().copied()) }),
        Role::Data | Role::Patch => rules::file(content, id),
        Role::Person => story::person(content, &content.story.people[content.story.people.id(id)?]),
        Role::Text => story::text(content, id),
        Role::Lighting => story::lighting(&content.story.lighting[content.story.lighting.id(id)?]),
        Role::Picture => story::picture(&content.pictures.decoded(id).ok()?),
        Role::Info => story::info(content.story.info.as_ref()?),
        Role::Theme => story::theme(content.theme(id)),
        // It is read on its own, by `chapters`.
        Role::Chapter => return None,
    })
}

fn map(content: &Content, map: &crate::Map) -> Value {
    let piece = |piece: &Piece| {
        let (sprite, placing) =
            (&content.sprites[piece.sprite], content.sprites.placing(piece.sprite));
        let rules = placing.rules;
        // A copy with other open rows has them after its name.
        let (name, open) = sprite.name.split_once(" OPEN ").unwrap_or((&sprite.name, ""));
        let motion = match piece.fps.unwrap_or(sprite.fps) {
            0.0 => format!("frame {}", piece.frame),
            fps => format!("fps {fps}"),
        };
        format!(
            "{name} {} {} {motion} open {} hp {} cover {}",
            piece.tile.x,
            piece.tile.y,
            open.parse().unwrap_or(rules.open * u32::from(placing.is_deep_by_size)),
            piece.hp.unwrap_or(rules.hp),
            if piece.cover.unwrap_or(rules.cover) { "yes" } else { "no" },
        )
    };
    let plain = json!({
        "id": map.id,
        "name": map.name,
        "author": map.author,
        "size": map.size.to_array(),
        "spawn": map.spawn.to_array(),
        "home": map.home.to_array(),
        "scatter": map.scatter,
        "ground": Vec::from_iter(map.ground.chunks(map.size.x as usize).map(String::from_utf8_lossy)),
        "props": Vec::from_iter(map.pieces.iter().map(piece)),
    });
    joined(plain, story::scenario(content, &map.scenario))
}

/// From pairs of a minute and a share.
pub fn shares(shares: impl Iterator<Item = (f32, f32)>) -> Value {
    let rounded = |share: f32| number((share * 10_000.0).round() / 10_000.0);
    shares
        .map(|(minute, share)| json!({ "minute": number(minute), "share": rounded(share) }))
        .collect()
}

/// In its shortest spelling, which widening it would lose.
fn number(number: f32) -> Value {
    serde_json::from_str(&number.to_string()).unwrap_or_default()
}

fn colour(pixel: u32) -> Value {
    format!("{:06x}", pixel & 0xFF_FFFF).into()
}

fn name(content: &Content, sprite: SpriteId) -> Value {
    content.sprites[sprite].name.as_str().into()
}

/// The first of `words` that reads as `value`.
fn word<T: PartialEq>(words: &[(&str, T)], value: T) -> Value {
    words.iter().find(|(_, meaning)| *meaning == value).map(|&(word, _)| word).into()
}

/// FNV-1a, which is the same on every machine and in every release.
fn digest(bytes: impl Iterator<Item = u8>) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", bytes.fold(0xCBF2_9CE4_8422_2325, step))
}

/// One object with the fields of both.
fn joined(mut one: Value, other: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (one.as_object_mut(), other) {
        fields.extend(more);
    }
    one
}
