//! Photo mode's help and guides.

use glam::Vec2;

use super::caps::Cap;
use super::layout::{PAGE, Rect};
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::shapes::Way;
use super::theme::{BONE, GOLD, INK, TextSize};

const MARGIN: f32 = 8.0;
const PLATE_WIDTH: f32 = PAGE.x - 2.0 * MARGIN;
/// Where each column of settings starts, and its width. The second holds a prop's name.
const SETTING_COLUMNS: [(f32, f32); 3] = [(20.0, 292.0), (316.0, 392.0), (712.0, 292.0)];
const SETTING_LINE: f32 = 38.0;
/// Where the controls' columns start.
const CONTROL_COLUMNS: [f32; 4] = [30.0, 320.0, 570.0, 820.0];
const LARGE_CONTROL_COLUMNS: [f32; 2] = [60.0, 560.0];
const FIXED_CONTROLS: usize = 4;
/// Guides stay above this, where the help may be.
const HELP_HEIGHT: f32 = 84.0;
/// Each of the cross's arms.
const ARM: f32 = 18.0;
/// From what the marker points at to its middle.
const MARKER_LIFT: f32 = 28.0;

pub struct Help {
    pub settings: [String; 6],
    /// An index into them.
    pub chosen: usize,
    /// Buttons, and what they do. The last four are those that never change.
    pub controls: Vec<(String, &'static str)>,
}

impl Help {
    /// The settings go along the top and the controls along the bottom, clear of the subject.
    /// Over the picture, the controls are small.
    pub fn paint(&self, painter: &mut Painter, is_over_picture: bool) {
        let screen = painter.fit.screen().inset(MARGIN);
        let plate = Rect::centred(screen.corner.y, PLATE_WIDTH, 2.0 * SETTING_LINE + 16.0);
        painter.panel(plate, Panel::Slot);
        for (index, setting) in self.settings.iter().enumerate() {
            let y = plate.middle().y + ((index / 3) as f32 - 1.0) * SETTING_LINE;
            let (x, width) = SETTING_COLUMNS[index % 3];
            let colour = if index == self.chosen { GOLD } else { BONE };
            let style = Text::new(TextSize::Body, colour, Align::Centre);
            painter.line(setting, Rect::new(x, y, width, SETTING_LINE), style);
        }

        let (size, columns) = match is_over_picture {
            true => (TextSize::Small, &CONTROL_COLUMNS[..]),
            false => (TextSize::Body, &LARGE_CONTROL_COLUMNS[..]),
        };
        let (line, lines) = (size.units() + 3.0, 2 * FIXED_CONTROLS / columns.len());
        let height = lines as f32 * line + 16.0;
        let plate = Rect::centred(screen.end().y - height, PLATE_WIDTH, height);
        painter.panel(plate, Panel::Slot);
        let (changing, fixed) = self.controls.split_at(self.controls.len() - FIXED_CONTROLS);
        let style = |colour| Text::new(size, colour, Align::Left);
        for (place, (buttons, does)) in (0..).zip(changing).chain((FIXED_CONTROLS..).zip(fixed)) {
            let y = plate.corner.y + 8.0 + ((place / columns.len()) as f32 + 0.5) * line;
            let at = Vec2::new(columns[place % columns.len()], y);
            let width = painter.text(as_caps(buttons), at, style(GOLD));
            painter.text(does, at + Vec2::X * (width + 10.0), style(BONE));
        }
    }
}

/// From names like `L1 + Up/Down`.
fn as_caps(buttons: &str) -> String {
    let either = |names: &str| String::from_iter(names.split('/').map(|it| Cap(it).to_string()));
    Vec::from_iter(buttons.split(" + ").map(either)).join("+")
}

/// Outlines the screen's middle square.
pub fn paint_square(painter: &mut Painter) {
    const LINE: f32 = 2.0;
    let screen = painter.fit.screen();
    let side = screen.size.min_element();
    let corner = screen.middle() - side / 2.0;
    for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for offset in [0.0, side - LINE] {
            let edge =
                Rect { corner: corner + across * offset, size: along * side + across * LINE };
            painter.rectangle(edge, BONE, 0.55);
        }
    }
}

/// Each is in its screen's pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guides {
    /// What the marker points at.
    pub marker: Option<Vec2>,
    pub cross: Option<Vec2>,
    pub cross_on_map: Option<Vec2>,
}

impl Guides {
    pub fn paint_on_view(&self, painter: &mut Painter) {
        if let Some(pixel) = self.marker {
            let middle = painter.fit.to_page(pixel) - Vec2::Y * MARKER_LIFT;
            painter.arrow(kept_on_screen(painter, middle, MARKER_LIFT), Way::Down);
        }
        if let Some(pixel) = self.cross {
            paint_cross(painter, pixel);
        }
    }

    pub fn paint_on_map(&self, painter: &mut Painter) {
        if let Some(pixel) = self.cross_on_map {
            paint_cross(painter, pixel);
        }
    }
}

fn kept_on_screen(painter: &Painter, point: Vec2, margin: f32) -> Vec2 {
    let mut room = painter.fit.screen().inset(margin);
    room.cut_bottom(HELP_HEIGHT);
    point.clamp(room.corner, room.end())
}

fn paint_cross(painter: &mut Painter, pixel: Vec2) {
    let middle = kept_on_screen(painter, painter.fit.to_page(pixel), ARM + 4.0);
    for (rim, colour) in [(3.0, INK), (0.0, GOLD)] {
        for half_size in [Vec2::new(ARM, 3.0) + rim, Vec2::new(3.0, ARM) + rim] {
            painter.rectangle(
                Rect { corner: middle - half_size, size: half_size * 2.0 },
                colour,
                1.0,
            );
        }
    }
}
