//! The compositor's outputs, and which of them to use.

use std::fmt;
use std::time::Duration;

use wayland_client::WEnum;
use wayland_client::protocol::wl_output::{self, Transform, WlOutput};

use crate::arrangement::{self, Shape};
use crate::frames::USUAL_REFRESH;
use crate::{Profile, Rotation};

pub const VERSION_WITH_NAMES: u32 = 4;

/// What the compositor has said of an output.
#[derive(Clone, Default)]
pub struct Facts {
    name: Option<String>,
    position: (i32, i32),
    mode: (usize, usize),
    millihertz: u32,
    scale: usize,
    /// How far the compositor turns what it is given.
    turn: Rotation,
}

impl Facts {
    pub fn hear(&mut self, event: wl_output::Event) {
        let whole = |number: i32| number.max(0) as usize;
        match event {
            wl_output::Event::Name { name } => self.name = Some(name),
            wl_output::Event::Scale { factor } => self.scale = whole(factor),
            wl_output::Event::Geometry { x, y, transform, .. } => {
                self.position = (x, y);
                // Wayland's angles are anticlockwise.
                self.turn = match transform.into_result() {
                    Ok(Transform::_90 | Transform::Flipped90) => Rotation::ThreeQuarters,
                    Ok(Transform::_180 | Transform::Flipped180) => Rotation::Half,
                    Ok(Transform::_270 | Transform::Flipped270) => Rotation::Quarter,
                    _ => Rotation::Upright,
                };
            }
            wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, refresh }
                if flags.contains(wl_output::Mode::Current) =>
            {
                (self.mode, self.millihertz) =
                    ((whole(width), whole(height)), whole(refresh) as u32);
            }
            _ => {}
        }
    }
}

pub struct Output<P = WlOutput> {
    pub proxy: P,
    facts: Facts,
    /// From the game's picture to the panel, by the compositor and by us together.
    rotation: Rotation,
}

impl<P> Output<P> {
    pub fn refresh(&self) -> Duration {
        Duration::from_secs(1000).checked_div(self.facts.millihertz).unwrap_or(USUAL_REFRESH)
    }

    /// The panel as its touch controller lies on it, in the compositor's units.
    pub fn touched_shape(&self) -> Shape {
        let (Facts { mode, scale, .. }, rotation) = (&self.facts, self.rotation);
        let scaled = |side: usize| side.div_ceil(*scale.max(&1));
        Shape { size: (scaled(mode.0), scaled(mode.1)), rotation }
    }

    /// The surface, with as much of the turn as the compositor leaves to us.
    pub fn surface_shape(&self) -> Shape {
        use Rotation::{Half, Quarter, ThreeQuarters, Upright};
        let quarters = (4 + self.rotation as usize - self.facts.turn as usize) % 4;
        let size = Shape { rotation: self.facts.turn, ..self.touched_shape() }.picture_size();
        Shape { size, rotation: [Upright, Quarter, Half, ThreeQuarters][quarters] }
    }
}

impl<P> fmt::Display for Output<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.facts {
            Facts { name: Some(name), .. } => write!(f, "{name}")?,
            Facts { position: (x, y), .. } => write!(f, "the output at {x},{y}")?,
        }
        write!(f, ", {} at {:.0} Hz", self.surface_shape(), self.refresh().as_secs_f32().recip())
    }
}

/// The top output first: by name if they have names, and otherwise the highest, then the leftmost.
pub fn choose<P: Clone>(found: &[(P, Facts)], profile: &Profile) -> Vec<Output<P>> {
    let lit = found.iter().filter(|(_, facts)| facts.mode.0 > 0 && facts.mode.1 > 0);
    let mut outputs = Vec::from_iter(lit.cloned().map(|(proxy, facts)| {
        let mounting = Some(facts.turn).filter(|&turn| turn != Rotation::Upright);
        Output { proxy, rotation: Shape::of(facts.mode, mounting, profile).rotation, facts }
    }));
    outputs.sort_by_key(|output| (output.facts.position.1, output.facts.position.0));
    arrangement::choose(outputs, |output| output.facts.name.clone().unwrap_or_default(), profile)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_go_by_name_and_else_by_position() {
        let top = |profile, outputs: [(Option<&str>, (i32, i32)); 2]| {
            let found = [0, 1].map(|index| {
                let (name, position) = (outputs[index].0.map(String::from), outputs[index].1);
                (index, Facts { name, position, mode: (640, 480), ..Facts::default() })
            });
            choose(&found, &Profile::named(profile).unwrap())[0].proxy
        };
        let named = [(Some("DSI-1"), (0, 0)), (Some("DSI-2"), (640, 0))];
        assert_eq!([top("stock", named), top("mainline", named), top("generic", named)], [0, 1, 0]);
        assert_eq!(top("stock", [(None, (640, 0)), (None, (0, 0))]), 1);
        assert_eq!(top("stock", [(None, (0, 480)), (None, (90, 0))]), 1);
    }

    #[test]
    fn a_picture_is_turned_only_as_far_as_the_compositor_does_not_turn_it() {
        use Rotation::*;
        for (key, turn, size, ours, in_all) in [
            ("auto", Upright, (240, 320), ThreeQuarters, ThreeQuarters),
            ("auto", Quarter, (320, 240), Upright, Quarter),
            ("90", Quarter, (320, 240), Upright, Quarter),
            ("90", ThreeQuarters, (320, 240), Half, Quarter),
        ] {
            let mut profile = Profile::default();
            profile.set("rotate", key).unwrap();
            let facts = Facts { mode: (480, 640), scale: 2, turn, ..Facts::default() };
            let output = &choose(&[((), facts)], &profile)[0];
            assert_eq!(output.surface_shape(), Shape { size, rotation: ours });
            assert_eq!(output.touched_shape(), Shape { size: (240, 320), rotation: in_all });
        }
    }
}
