//! Where the marker and the cross fall on each screen.

use glam::{Vec2, Vec3};

use super::Photo;
use super::settings::Setting;
use crate::app::Assets;
use crate::raster::Projection;
use crate::sim::Night;
use crate::ui::photo::Guides;
use crate::view::View;

/// How high the marker points over a corpse.
const LYING_HEIGHT: f32 = 3.0;
/// A cross behind the camera moves along the bottom as if it were this far in front.
const BEHIND_AS: f32 = 60.0;

impl Photo {
    pub(super) fn place_guides(&self, assets: &Assets, night: &Night, view: &View) -> Guides {
        let (projection, cross) = (self.projection(), self.cross());
        let marked =
            self.marked(assets, night).filter(|top| projection.may_see(top.truncate(), 0.0));
        Guides {
            marker: marked.and_then(|top| Some(projection.to_screen(top)?.0)),
            cross: cross.map(|cross| in_picture(&projection, cross)),
            cross_on_map: cross.map(|cross| view.on_map(cross)),
        }
    }

    /// The top of the picked zombie, or of the last prop.
    fn marked(&self, Assets { content, art }: &Assets, night: &Night) -> Option<Vec3> {
        match self.setting {
            Setting::Time | Setting::Fog | Setting::Lantern => None,
            Setting::Pose => {
                let pose = self.posing.picked()?;
                let zombie = night.zombies.iter().find(|zombie| zombie.serial == pose.serial)?;
                let height = pose.stance.map_or(LYING_HEIGHT, |_| art.height_of(content, zombie));
                Some(zombie.at.extend(height))
            }
            Setting::Props | Setting::Place => {
                self.props.dropped().last().map(|prop| prop.place.extend(art.bulk(prop.sprite).z))
            }
        }
    }
}

/// The pixel of a place on the ground, or the nearest on the picture's edge.
fn in_picture(view: &Projection, place: Vec2) -> Vec2 {
    let size = Vec2::new(view.width as f32, view.height as f32);
    let behind = Vec2::new(size.x / 2.0 + view.to_view(place).x * view.focal / BEHIND_AS, size.y);
    view.to_screen(place.extend(0.0)).map_or(behind, |(pixel, _)| pixel).clamp(Vec2::ZERO, size)
}
