//! The bottom screen's frame of reference, and what only it shows.

use glam::{IVec2, Vec2};

use super::sky::Hour;
use super::stage::Stage;
use crate::raster::{Colour, Light, Overhead, colour, with_opacity};

/// About how much of the farm a screen shows across, whatever its size.
const ACROSS: usize = 512;
/// Sets where a screen changes to the next zoom: one 640 wide has twice the art's size.
const ROUND_UP_FROM: usize = 400;
/// How far past the farm's edge the map scrolls, which keeps the player clear of the HUD.
const BORDER: i32 = 40;
const DOT_SPACING: f32 = 11.0;

#[derive(Clone, Copy)]
pub enum Framing {
    /// Round the player, on a screen of this size.
    Near((usize, usize)),
    /// At the art's own size, whatever that comes to.
    WholeFarm,
    /// As `Near`, but nothing is put on it, since no screen shows it.
    Unseen((usize, usize)),
}

/// Empties the map and places it on a farm of some extent. Gives how much of the farm it shows.
pub fn frame(map: &mut Overhead, framing: Framing, player: Vec2, farm: Vec2) -> IVec2 {
    map.scenery.clear();
    map.figures.clear();
    let (Framing::Near((width, height)) | Framing::Unseen((width, height))) = framing else {
        (map.zoom, map.corner) = (1, IVec2::ZERO);
        return farm.as_ivec2();
    };
    map.zoom = ((width.min(height * 4 / 3) + ROUND_UP_FROM) / ACROSS).max(1);
    let size = IVec2::new(width.div_ceil(map.zoom) as i32, height.div_ceil(map.zoom) as i32);
    let slack = farm.as_ivec2() - size;
    let (least, most) = ((slack / 2).min(IVec2::splat(-BORDER)), (slack / 2).max(slack + BORDER));
    map.corner = (player.floor().as_ivec2() - size / 2).clamp(least, most);
    size
}

/// The map is for reading, so it is never as dark as the farm.
pub fn light(map: &mut Overhead, hour: &Hour, player: Vec2) {
    map.ambient = hour.ambient.lerp(Colour::new(1.12, 1.04, 0.9), 0.36);
    map.lantern = Light { position: player.floor(), radius: 190.0, colour: hour.lantern * 0.55 };
}

/// Dots along the two edges of what the main view faces, and across its far end.
pub fn draw_view_dots(stage: &mut Stage) {
    let (view, player) = (stage.view, stage.player.floor() + 0.5);
    let length = view.reach * 0.56;
    let edge = |slope: f32| (view.forward + view.right * slope * view.edge_slope()).normalize();
    let sides = (2..=(length / DOT_SPACING) as i32)
        .flat_map(|step| [-1.0, 1.0].map(|side| edge(side) * step as f32 * DOT_SPACING));
    for offset in sides.chain((-7..=7).map(|step| edge(step as f32 / 8.0) * length)) {
        stage.dot(player + offset, 4, with_opacity(Colour::ZERO, 0.45));
        stage.dot(player + offset, 2, with_opacity(colour(0xffe070), 1.0));
    }
}

/// Finds the player in a crowd.
pub fn draw_player_ring(stage: &mut Stage, framing: Framing) {
    let radii: &[f32] = match framing {
        Framing::Unseen(_) => &[],
        Framing::Near(_) => &[12.0],
        Framing::WholeFarm => &[12.0, 14.0, 16.0, 18.0, 20.0],
    };
    for &radius in radii {
        stage.ring(
            stage.player.floor() + Vec2::new(0.5, -4.5),
            radius,
            with_opacity(colour(0xf7f1dc), 0.85),
        );
    }
}
