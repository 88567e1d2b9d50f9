//! Changing a farm while its night runs.

use glam::{IVec2, Vec2};

use super::geometry::{centre_of, tile_of};
use super::night::Night;
use super::player;
use super::story::Mission;
use super::terrain::{Flow, Obstacles};
use super::zombies::{self, Rank};
use crate::content::{Content, EnemyId, SpriteId};

const MOST_PROPS: usize = 22_000;

/// What a touch leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Ground(u8),
    Prop(SpriteId),
    Zombie(EnemyId),
    Eraser,
}

impl Night {
    /// Nothing then rises by itself, and dawn never comes.
    pub fn make_playground(&mut self) {
        self.state.mission = Some(Mission::endless().into());
        (self.state.immortal, self.state.pacing.spawning) = (true, false);
        self.state.pacing.cap = zombies::MOST as u32 - 1;
    }

    /// Gives whether the ground or what stands on it has changed. The ring at the edge stays.
    pub fn paint(&mut self, content: &Content, brush: Brush, at: Vec2) -> bool {
        let (tile, size) = (tile_of(at), self.farm.size);
        let is_inside = |tile: IVec2| tile.min_element() >= 1 && (tile + 1).cmplt(size).all();
        let Some(index) = self.farm.index_of(tile).filter(|_| is_inside(tile)) else {
            return false;
        };
        let props = self.farm.props.len();
        match brush {
            Brush::Ground(code)
                if std::mem::replace(&mut self.state.farm.ground[index], code) != code =>
            {
                self.tiles = self.farm.tiles(content);
                return true;
            }
            Brush::Prop(sprite) if props < MOST_PROPS => {
                let span = content.sprites[sprite].span();
                let corner = tile - (span - 1) / 2;
                if is_inside(corner) && is_inside(corner + span - 1) && self.is_clear(corner, span)
                {
                    self.state.farm.place(content, sprite, corner, (tile.x + 2 * tile.y) as usize);
                }
            }
            Brush::Zombie(kind)
                if self.has_room_for_a_zombie() && self.zombie_fits(content, at) =>
            {
                zombies::raise(self, content, kind, Rank::Common, at);
            }
            Brush::Eraser => {
                self.state.zombies.retain(|zombie| tile_of(zombie.at) != tile);
                self.state.farm.props.retain(|prop| {
                    let first = tile_of(prop.at - Vec2::Y * prop.lift);
                    let is_under = tile.cmpge(first).all()
                        && tile.cmplt(first + content.sprites[prop.sprite].span()).all();
                    !is_under || !is_inside(tile_of(prop.at))
                });
            }
            _ => {}
        }
        let has_changed = self.farm.props.len() != props;
        if has_changed {
            self.follow_props(content);
        }
        has_changed
    }

    /// Of anything solid, and of anyone who would be walled in.
    fn is_clear(&self, corner: IVec2, span: IVec2) -> bool {
        let (first, last) = (centre_of(corner), centre_of(corner + span - 1));
        let half = (last - first) / 2.0 + 7.0;
        let is_under = |at: Vec2| (at - first.midpoint(last)).abs().cmplt(half + 5.0).all();
        let is_placed =
            self.farm.props.iter().any(|prop| !prop.broken && tile_of(prop.at) == corner);
        !is_placed
            && self.obstacles.has_room(first.midpoint(last), half.min(Vec2::splat(7.0)))
            && !self.zombies.iter().map(|zombie| zombie.at).chain([self.player.at]).any(is_under)
    }

    fn follow_props(&mut self, content: &Content) {
        let farm = &self.state.farm;
        (self.obstacles, self.flow) = (Obstacles::new(content, farm), Flow::new(farm.size));
        self.barrels = (0..farm.props.len()).filter(|&prop| farm.props[prop].explosive).collect();
        self.state.player.at =
            self.obstacles.nearest_room(self.player.at, player::half_size(content));
    }
}
