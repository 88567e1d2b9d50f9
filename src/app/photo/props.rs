//! Dressing the picture: choosing props, dropping them and taking them back.

use glam::Vec2;

use super::cross::{Cross, Limits};
use super::lens::Lens;
use crate::app::Assets;
use crate::content::SpriteId;
use crate::content::sprite::TILE;
use crate::raster::direction;
use crate::sim::Night;
use crate::view::Dressing;

/// Sprites, and what the help calls them.
const BUILT_IN: [(&str, &str); 21] = [
    ("BARRIER", "Barrier"),
    ("BARREL", "Barrel"),
    ("TANK", "Tank"),
    ("HAY", "Hay bale"),
    ("HAY_STACK", "Haystack"),
    ("SCARECROW", "Scarecrow"),
    ("TOMBSTONE", "Tombstone"),
    ("SIGN", "Sign"),
    ("MAILBOX", "Mailbox"),
    ("SKULL_FENCE", "Skull fence"),
    ("DEAD_TREE", "Dead tree"),
    ("TALL_TREE", "Tall tree"),
    ("STUMP", "Stump"),
    ("LOG", "Log"),
    ("BUSH", "Bush"),
    ("CORPSE", "Corpse"),
    ("GAS_PUMP", "Gas pump"),
    ("TRACTOR", "Tractor"),
    ("TRUCK", "Truck"),
    ("CAR_H", "Car"),
    ("WRECK_H", "Wreck"),
];
/// Game pixels a second at which the cross moves.
const SLIDING: f32 = 4.0 * TILE as f32;

struct Kind {
    sprite: SpriteId,
    name: String,
    width: f32,
}

pub struct Props {
    kinds: Vec<Kind>,
    /// An index into them. One past the last is Take back.
    chosen: usize,
    dropped: Vec<Dressing>,
    cross: Cross,
    /// What the cross was before each drop since it was last moved.
    earlier_crosses: Vec<Cross>,
    limits: Limits,
}

/// `PROP_OLD_WELL` is "Old well".
fn name_of_own(sprite: &str) -> String {
    let words = sprite.strip_prefix("PROP_").unwrap_or(sprite).replace('_', " ");
    let mut letters = words.chars();
    letters.next().into_iter().chain(letters.flat_map(char::to_lowercase)).collect()
}

impl Props {
    pub fn new(Assets { content, art }: &Assets, night: &Night) -> Self {
        let built_in = BUILT_IN
            .into_iter()
            .filter_map(|(sprite, name)| Some((content.sprites.id(sprite)?, name.to_owned())));
        let own = content.own_props.iter().map(|&id| (id, name_of_own(&content.sprites[id].name)));
        let kind = |(sprite, name)| Kind { sprite, name, width: art.bulk(sprite).x };
        Self {
            kinds: built_in.chain(own).map(kind).collect(),
            chosen: 0,
            dropped: Vec::new(),
            cross: Cross::WhereTheCameraLooks,
            earlier_crosses: Vec::new(),
            limits: Limits { player: night.player.at, farm: night.farm.extent() },
        }
    }

    pub fn dropped(&self) -> &[Dressing] {
        &self.dropped
    }

    /// `None` for Take back.
    pub fn chosen_name(&self) -> Option<&str> {
        Some(&self.kinds.get(self.chosen)?.name)
    }

    pub fn choose(&mut self, by: isize) {
        let choices = self.kinds.len().cast_signed() + 1;
        self.chosen = (self.chosen.cast_signed() + by).rem_euclid(choices).cast_unsigned();
    }

    pub fn cross(&self, lens: &Lens) -> Vec2 {
        let width = self.kinds.get(self.chosen).map_or(TILE as f32, |kind| kind.width);
        self.cross.place(lens, self.limits, width)
    }

    /// From the player to the cross.
    pub fn tiles_out(&self, lens: &Lens) -> f32 {
        self.cross(lens).distance(self.limits.player) / TILE as f32
    }

    /// Drops the chosen prop, or takes one back. Gives whether it could.
    pub fn act(&mut self, lens: &Lens) -> bool {
        let Some(&Kind { sprite, width, .. }) = self.kinds.get(self.chosen) else {
            return self.take_back();
        };
        let place = self.cross(lens);
        self.dropped.push(Dressing { sprite, place, yaw: lens.heading });
        self.earlier_crosses.push(self.cross);
        self.cross.step_aside(lens, place, width);
        true
    }

    /// Gives whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.cross = self.earlier_crosses.pop().unwrap_or(self.cross);
        self.dropped.pop().is_some()
    }

    pub fn turn_last(&mut self, radians: f32) {
        if let Some(last) = self.dropped.last_mut() {
            last.yaw += radians;
        }
    }

    /// `push` is to the camera's right, and away from it.
    pub fn slide(&mut self, lens: &Lens, push: Vec2, seconds: f32) {
        if push != Vec2::ZERO {
            let ahead = direction(lens.heading);
            let velocity = (ahead.perp() * push.x + ahead * push.y) * SLIDING * lens.steadiness();
            self.put_cross(Cross::At(self.limits.nearest(self.cross(lens) + velocity * seconds)));
        }
    }

    pub fn recentre(&mut self) {
        self.put_cross(Cross::WhereTheCameraLooks);
    }

    fn put_cross(&mut self, cross: Cross) {
        self.cross = cross;
        self.earlier_crosses.clear();
    }
}
