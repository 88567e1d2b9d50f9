//! One figure of any look, on both screens.

use glam::{Vec2, Vec3};

use super::art::{Art, Cel};
use super::stage::Stage;
use crate::content::Look;
use crate::content::belt::Belt;
use crate::raster::{Colour, direction, with_opacity};

/// The height of the game's own figures, which the camera and the mounds are made for.
pub const USUAL_HEIGHT: f32 = 16.0;
/// Seconds after a hit for which the flash frame shows, and then the hurt frame.
const FLASH_UNTIL: f32 = 0.08;
pub const HURT_UNTIL: f32 = 0.18;
/// Seen from above at its full depth, a crowd is all tops and no faces.
const FLATTENED: Vec3 = Vec3::new(1.0, 0.6, 1.0);
const WORN_SIZE: Vec3 = Vec3::new(0.7, 0.35, 0.7);
/// From a figure's middle to what it wears, towards the eye.
const WORN_PROUD: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Facing {
    Front,
    Side,
    Back,
}

/// Which way a figure shows to someone looking along `line_of_sight`, and whether it is mirrored.
fn facing(heading: Vec2, line_of_sight: Vec2) -> (Facing, bool) {
    match heading.dot(line_of_sight) {
        ..-0.45 => (Facing::Front, false),
        0.6.. => (Facing::Back, false),
        _ => (Facing::Side, heading.dot(line_of_sight.perp()) < 0.0),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// In this frame of its walk.
    Walk(usize),
    Hurt,
    Flash,
}

impl Stance {
    /// After so many frames walked.
    pub fn walking(art: &Art, look: &Look, walked: f32) -> Self {
        // Of three frames, the first is the stance that comes between the two strides.
        let (step, frames) = (walked as usize, art.frame_count(look.walk[0]));
        Self::Walk(if frames == 3 { [0, 1, 0, 2][step % 4] } else { step % frames })
    }

    /// Just after a hit, it shows that instead.
    pub fn unless_hit(self, since_hit: f32, flashes: bool) -> Self {
        match since_hit {
            ..FLASH_UNTIL if flashes => Self::Flash,
            ..HURT_UNTIL => Self::Hurt,
            _ => self,
        }
    }
}

pub struct Figure<'a> {
    pub look: &'a Look,
    pub coat: usize,
    pub stance: Stance,
    /// Of its feet, which may be under the ground.
    pub position: Vec3,
    pub heading: Vec2,
    /// Across and up.
    pub scale: Vec2,
    pub least_light: f32,
    pub tint: Colour,
    pub opacity: f32,
    /// Turning part of the way to its true heading shows that it is a solid, but costs more.
    pub turns: bool,
    /// Where it wears a grenade, if it has one.
    pub belt: Option<&'a Belt>,
}

impl<'a> Figure<'a> {
    /// Standing still, and fully lit.
    pub fn new(look: &'a Look, place: Vec2, heading: Vec2) -> Self {
        Self {
            look,
            coat: 0,
            stance: Stance::Walk(0),
            position: place.extend(0.0),
            heading,
            scale: Vec2::ONE,
            least_light: 1.0,
            tint: Colour::ONE,
            opacity: 1.0,
            turns: true,
            belt: None,
        }
    }

    /// Its width and height.
    pub fn size(&self, art: &Art) -> Vec2 {
        art.extent(self.look) * self.scale
    }

    /// Lowers it until `share` of it is under the ground.
    pub fn sink(&mut self, art: &Art, share: f32) {
        self.position.z = -share * self.size(art).y;
    }

    fn cel(&self, art: &Art, facing: Facing) -> Cel {
        let (sprite, frame) = match self.stance {
            Stance::Walk(frame) => (self.look.walk[facing as usize], frame),
            Stance::Hurt => (self.look.hurt, facing as usize),
            Stance::Flash => (self.look.flash, facing as usize),
        };
        art.cel_in_coat(sprite, frame, self.coat)
    }

    /// Gives whether it is in the main view.
    pub fn draw(&self, stage: &mut Stage) -> bool {
        self.draw_on_map(stage);
        let (place, size) = (self.position.truncate(), self.size(stage.art));
        let line_of_sight = place - stage.view.eye.truncate();
        let radius = size.x / 2.0 + 4.0;
        if !stage.view.may_see(place, radius) {
            return false;
        }
        let (facing, mirrored) =
            facing(self.heading, line_of_sight.normalize_or(stage.view.forward));
        let across = self.heading.dot(stage.view.right);
        let yaw = stage.view.heading + [-0.4 * across, 0.0, 0.4 * across][facing as usize];
        let Vec2 { x: wide, y: tall } = self.scale;
        let scale = Vec3::new(if mirrored { -wide } else { wide }, wide, tall);
        stage.shadow(place, size.x * 0.4);
        let model = self.cel(stage.art, facing).model();
        if let Some(body) = stage.stand_model(model, self.position, radius, self.least_light) {
            (body.yaw, body.scale, body.tint, body.opacity) =
                (yaw, scale * FLATTENED, self.tint, self.opacity);
            body.is_billboard = !self.turns;
        }
        if let Some(belt) = self.belt {
            self.wear_grenade(stage, belt, facing, yaw, scale);
        }
        stage.view.sees(place, size.y)
    }

    fn draw_on_map(&self, stage: &mut Stage) {
        let (from_above, mirrored) = facing(self.heading, Vec2::NEG_Y);
        // The map draws every figure at the size of its art.
        let position = self.position.with_z(self.position.z / self.scale.y);
        if let Some(blit) = stage.mark(self.cel(stage.art, from_above), position, mirrored) {
            blit.size.y += position.z.min(0.0) as i32;
            blit.tint = with_opacity(self.tint / self.tint.max_element(), 1.0);
        }
    }

    fn wear_grenade(&self, stage: &mut Stage, belt: &Belt, facing: Facing, yaw: f32, scale: Vec3) {
        let frame = if let Stance::Walk(frame) = self.stance { frame } else { 0 };
        let (Some(spot), Some(sprite)) =
            (belt.place(facing as usize, frame), stage.art.cast.worn_grenade)
        else {
            return;
        };
        let (away, size) = (direction(yaw), WORN_SIZE * scale);
        let half_height = stage.content.sprites[sprite].size().1 as f32 * size.z / 2.0;
        let offset = away.perp() * spot.x * scale.x - away * WORN_PROUD * scale.y;
        let position = self.position + offset.extend(spot.y * scale.z - half_height);
        if let Some(grenade) = stage.stand(stage.art.cel(sprite, 0), position, self.least_light) {
            (grenade.yaw, grenade.scale) = (yaw, size);
        }
    }
}

/// How grown a mound is before a hand claws out of it.
pub const NO_HAND: f32 = 0.6;

/// Heaped earth, `grown` from 0 to 1, round a figure of some width.
pub fn draw_mound(stage: &mut Stage, place: Vec2, grown: f32, width: f32) {
    let sprite = stage.art.cast.mound.art;
    let frames = stage.art.frame_count(sprite);
    let cel = stage.art.cel(sprite, ((grown * frames as f32) as usize).min(frames - 1));
    let size = (width / USUAL_HEIGHT).max(1.0);
    stage.mark(cel, (place + Vec2::Y * 3.0).extend(0.0), false);
    if let Some(mound) = stage.stand_model(cel.model(), place.extend(0.0), 14.0 * size, 0.45) {
        mound.scale = Vec3::splat(size);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_shows_the_side_that_faces_the_eye() {
        let looking_north = |heading| facing(heading, Vec2::NEG_Y);
        assert_eq!(looking_north(Vec2::Y), (Facing::Front, false));
        assert_eq!(looking_north(Vec2::NEG_Y), (Facing::Back, false));
        assert_eq!(looking_north(Vec2::X), (Facing::Side, false));
        assert_eq!(looking_north(Vec2::NEG_X), (Facing::Side, true));
    }
}
