//! The picture, what lies over and under it, and the pointer's work on it.

use egui::{Align2, Color32, FontId, Key, Shape, Stroke, Ui, vec2};
use glam::IVec2;

use crate::content::picture::Picture;
use crate::editor::drawing::{Drawing, Part};
use crate::editor::easel::Tool;
use crate::editor::easel::pictures::{pixel, size_of};
use crate::editor::window::kit::theme::{BLUE, CREAM, DIM, GREEN, INK, ORANGE};
use crate::editor::window::kit::viewport::{Surface, Touch};
use crate::editor::window::kit::{icons, pictures};
use crate::editor::window::{Command, Editor};

/// Lighter than the game's outlines, and of another hue than its greys.
const CHEQUER: [u32; 2] = [0xFF5A_6262, 0xFF50_5858];

fn caption(drawing: &Drawing, part: Part) -> &'static str {
    match part {
        Part::Front => "Walking towards you",
        Part::Side => "Walking to the right",
        Part::Back => "Walking away",
        Part::Flash | Part::Hurt | Part::Dead => "Leave it clear, and the game draws it for you",
        Part::Frames if !drawing.frames(Part::Footprint).is_empty() => "As the map shows it",
        Part::Frames if drawing.needs_views() || drawing.stand() == "slab" => {
            "From above, north at the top"
        }
        Part::Frames => "",
        Part::South => "From the south, west on the left. Erase to carve",
        Part::East => "From the east, south on the left. Erase to carve",
        Part::Footprint => "Its outline from above. Only what is clear counts",
        Part::Top => "The colours of its top",
        Part::North => "The colours of its north side, east on the left",
        Part::West => "The colours of its west side, north on the left",
    }
}

impl Editor {
    pub(super) fn show_canvas(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let (part, frame) = self.draw.cel();
        let surface = self.viewport.show(ui, "Canvas", size_of(&drawing.frames(part)[frame]));
        let is_picking = ui.input(|it| it.modifiers.alt || it.key_down(Key::I));
        surface.touches.iter().for_each(|&touch| self.touch_canvas(touch, is_picking, drawing));
        self.paint_picture(&surface, drawing);
        self.paint_guides(&surface, drawing);
        self.paint_pointer(&surface, &drawing.frames(part)[frame], is_picking);
        let place = surface.room.left_top() + vec2(8.0, 2.0);
        surface.painter.text(
            place,
            Align2::LEFT_TOP,
            caption(drawing, part),
            FontId::proportional(12.0),
            DIM,
        );
        if self.by_touch {
            self.shift.show_pads(ui.ctx(), surface.room);
        }
    }

    fn touch_canvas(&mut self, touch: Touch, is_picking: bool, drawing: &mut Drawing) {
        let ((part, frame), easel) = (self.draw.cel(), &mut self.draw.easel);
        self.draw.is_playing = false;
        match (touch, easel.tool(), part.facing()) {
            (Touch::RightClick(at), ..) => easel.pick(&drawing.frames(part)[frame], at),
            (Touch::Press(at, _), ..) if is_picking => easel.pick(&drawing.frames(part)[frame], at),
            (Touch::Press(at, _) | Touch::Drag(at), Tool::Fold, _) => drawing.set_fold(at.y),
            (Touch::Press(at, keys), Tool::Grenade, Some(facing)) => {
                let sets_all =
                    self.shift.take() || keys.shift || !drawing.has_placed_grenade(facing);
                if pixel(&drawing.frames(part)[frame], at).is_some() {
                    drawing.place_grenade(facing, Some(frame).filter(|_| !sets_all), Some(at));
                }
            }
            (Touch::Press(at, keys), ..) => {
                let is_shifted = self.shift.take() || keys.shift;
                drawing
                    .picture_mut(part, frame)
                    .into_iter()
                    .for_each(|it| easel.press(it, at, is_shifted));
            }
            (Touch::Drag(at), ..) => {
                drawing.picture_mut(part, frame).into_iter().for_each(|it| easel.drag(it, at))
            }
            (Touch::Release(_), ..) => easel.release(),
            (Touch::Cancel, ..) => self.commands.push(Command::Abandon),
        }
    }

    fn paint_picture(&self, surface: &Surface, drawing: &Drawing) {
        let ((part, frame), Surface { painter, grid, .. }) = (self.draw.cel(), surface);
        let (frames, faint) =
            (drawing.frames(part), |opacity| Color32::WHITE.gamma_multiply(opacity));
        let picture = &frames[frame];
        let chequer =
            Picture::from_fn(picture.width(), picture.height(), |x, y| CHEQUER[(x + y) % 2]);
        pictures::paint(painter, &chequer, *grid);
        if let Some(usual) =
            drawing.generated(part, frame).filter(|_| picture.solid_bounds().is_none())
        {
            pictures::paint_tinted(painter, &usual, *grid, faint(0.25));
        }
        pictures::paint(painter, picture, *grid);
        if self.draw.has_onion_skin && frames.len() > 1 && !self.draw.is_playing {
            let before = &frames[(frame + frames.len() - 1) % frames.len()];
            let differences = Picture::from_fn(picture.width(), picture.height(), |x, y| {
                before.solid(x, y).filter(|_| picture.solid(x, y).is_none()).unwrap_or(0)
            });
            pictures::paint_tinted(painter, &differences, *grid, faint(0.4));
        }
        surface.rule(1, INK.gamma_multiply(0.15));
    }

    fn paint_guides(&self, surface: &Surface, drawing: &Drawing) {
        let ((part, frame), Surface { painter, grid, .. }) = (self.draw.cel(), surface);
        if self.draw.easel.is_mirroring {
            painter.vline(grid.center().x, grid.y_range().expand(8.0), Stroke::new(1.5, BLUE));
        }
        if let Some(row) =
            drawing.stand_number(1).filter(|_| part == Part::Frames && drawing.stand() == "fold")
        {
            let y = grid.top() + row * drawing.detail() as f32 * surface.scale;
            painter.hline(grid.x_range().expand(10.0), y, Stroke::new(2.5, ORANGE));
        }
        let facing = part.facing().filter(|_| self.draw.easel.tool() == Tool::Grenade);
        if let Some(at) = facing.and_then(|facing| drawing.grenades(facing)[frame]) {
            let rect = surface.rect_of(at, IVec2::ONE);
            surface.outline(rect, GREEN);
            icons::paint(painter, "grenade", rect.center(), GREEN);
        }
        if let Some(selection) = self.draw.easel.selection() {
            let rect = surface.rect_of(selection.corner, selection.size);
            let corners = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
                rect.left_top(),
            ];
            painter.line(corners.into(), Stroke::new(2.0, INK));
            painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, CREAM), 5.0, 5.0));
        }
    }

    fn paint_pointer(&self, surface: &Surface, picture: &Picture, is_picking: bool) {
        let Some(at) = surface.hovered.filter(|&at| pixel(picture, at).is_some()) else { return };
        let (rect, easel) = (surface.rect_of(at, IVec2::ONE), &self.draw.easel);
        if !is_picking
            && !self.by_touch
            && matches!(easel.tool(), Tool::Pencil | Tool::Line | Tool::Box | Tool::Oval)
        {
            surface.painter.rect_filled(
                rect.shrink(surface.scale / 4.0),
                0.0,
                pictures::opaque(easel.colour()),
            );
        }
        surface.outline(rect, CREAM);
        let (place, words) =
            (surface.room.right_top() + vec2(-8.0, 2.0), format!("{}, {}", at.x, at.y));
        surface.painter.text(place, Align2::RIGHT_TOP, words, FontId::monospace(11.0), DIM);
    }
}
