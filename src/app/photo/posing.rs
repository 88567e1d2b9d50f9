//! Picking zombies in the picture, turning them and choosing their frames.

use glam::Vec2;

use crate::app::Assets;
use crate::raster::Projection;
use crate::sim::{Activity, Night, Zombie, heading_of};
use crate::view::{Pose, Stance};

/// R2 goes round this many zombies.
const NEAREST: usize = 8;
/// The frames that follow the walk. The last is dead.
const AFTER_WALK: [Option<Stance>; 3] = [Some(Stance::Hurt), Some(Stance::Flash), None];

#[derive(Default)]
pub struct Posing {
    poses: Vec<Pose>,
    /// An index into them.
    picked: Option<usize>,
    /// In the picked one's walk.
    walk_frames: usize,
}

impl Posing {
    pub fn poses(&self) -> &[Pose] {
        &self.poses
    }

    pub fn picked(&self) -> Option<&Pose> {
        Some(&self.poses[self.picked?])
    }

    /// Gives whether there was anyone to pick.
    pub fn pick_next(
        &mut self,
        assets: &Assets,
        night: &Night,
        view: &Projection,
        focus: Vec2,
    ) -> bool {
        let Assets { content, art } = assets;
        let is_in_picture = |zombie: &&Zombie| {
            let feet = view.to_screen(zombie.at.extend(0.0));
            !matches!(zombie.activity, Activity::Churning { .. } | Activity::Tunnelling)
                && view.sees(zombie.at, art.height_of(content, zombie))
                && feet.is_some_and(|(pixel, _)| pixel.y > 0.0)
        };
        let mut nearest: Vec<&Zombie> = night.zombies.iter().filter(is_in_picture).collect();
        nearest.sort_by(|a, b| a.at.distance(focus).total_cmp(&b.at.distance(focus)));
        nearest.truncate(NEAREST);
        let last = self.picked().map(|pose| pose.serial);
        let next = nearest.iter().skip_while(|zombie| Some(zombie.serial) != last).nth(1);
        let Some(zombie) = next.or(nearest.first()) else { return false };

        let look = &content.enemies[zombie.kind].look;
        self.walk_frames = art.frame_count(look.walk[0]);
        self.picked = self.poses.iter().position(|pose| pose.serial == zombie.serial);
        if self.picked.is_none() {
            self.picked = Some(self.poses.len());
            self.poses.push(Pose {
                serial: zombie.serial,
                heading: heading_of(zombie.facing),
                stance: Some(Stance::walking(art, look, zombie.walk)),
            });
        }
        true
    }

    pub fn turn(&mut self, radians: f32) {
        if let Some(picked) = self.picked {
            self.poses[picked].heading += radians;
        }
    }

    /// Goes round the picked one's frames. Gives whether there is one.
    pub fn step(&mut self, by: isize) -> bool {
        let Some(picked) = self.picked else { return false };
        let walk = (0..self.walk_frames).map(|frame| Some(Stance::Walk(frame)));
        let frames: Vec<_> = walk.chain(AFTER_WALK).collect();
        let stance = &mut self.poses[picked].stance;
        let at = frames.iter().position(|frame| frame == stance).unwrap_or(0).cast_signed();
        *stance = frames[(at + by).rem_euclid(frames.len().cast_signed()).cast_unsigned()];
        true
    }
}
