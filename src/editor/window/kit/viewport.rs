//! A grid of pixels or tiles that is zoomed, panned and drawn on.
//!
//! It reads the pointer's own events, so that a quick stroke keeps every point however slow a frame is.

use egui::emath::GuiRounding;
use egui::{
    Area, Color32, Event, Id, Modifiers, Painter, PointerButton, Pos2, Rect, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use glam::IVec2;

use super::Icon;
use super::pictures::evened;
use super::theme::INK;

/// No colour of the game's, so that a picture's edge shows against it.
const BACKDROP: Color32 = Color32::from_rgb(0x31, 0x2f, 0x3a);
const MARGIN: f32 = 18.0;
/// In points to a cell.
const CLOSEST: f32 = 96.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Press(IVec2, Modifiers),
    Drag(IVec2),
    Release(Pos2),
    /// A second finger came down, so the first meant no stroke.
    Cancel,
    RightClick(IVec2),
}

#[derive(Default)]
pub struct Viewport {
    /// Points to a cell, and from the room's middle to the grid's. With none, the grid is fitted.
    framing: Option<(f32, Vec2)>,
    /// As last shown.
    scale: f32,
    is_pressed: bool,
}

/// A viewport in one frame.
pub struct Surface {
    pub painter: Painter,
    pub room: Rect,
    pub grid: Rect,
    pub scale: f32,
    pub touches: Vec<Touch>,
    pub hovered: Option<IVec2>,
}

impl Viewport {
    pub fn fit(&mut self) {
        self.framing = None;
    }

    pub fn pan(&mut self, by: Vec2) {
        self.framing.get_or_insert((self.scale, Vec2::ZERO)).1 += by;
    }

    fn zoom(&mut self, factor: f32, about: Vec2) {
        let (scale, offset) = self.framing.get_or_insert((self.scale, Vec2::ZERO));
        let factor = (*scale * factor).clamp(1.0, CLOSEST) / *scale;
        (*scale, *offset) = (*scale * factor, about + (*offset - about) * factor);
    }

    pub fn show(&mut self, ui: &mut Ui, name: &str, cells: IVec2) -> Surface {
        let (room, response) = ui.allocate_exact_size(
            ui.available_size().max(Vec2::splat(40.0)),
            Sense::click_and_drag(),
        );
        let pinch = ui.input(|it| it.multi_touch()).filter(|it| room.contains(it.start_pos));
        if let Some(pinch) = pinch {
            self.zoom(pinch.zoom_delta, pinch.center_pos - room.center());
            self.pan(pinch.translation_delta);
        } else if let Some(pointer) = response.hover_pos() {
            let factor = ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta.y / 200.0).exp());
            if factor != 1.0 {
                self.zoom(factor, pointer - room.center());
            }
        }
        if [PointerButton::Secondary, PointerButton::Middle]
            .into_iter()
            .any(|it| response.dragged_by(it))
        {
            self.pan(response.drag_delta());
        }

        let (cells, density) = (vec2(cells.x as f32, cells.y as f32), ui.pixels_per_point());
        let fitted = ((room.size() - Vec2::splat(2.0 * MARGIN)) / cells).min_elem().min(CLOSEST);
        if let Some((scale, offset)) = &mut self.framing {
            // Some of it always stays in sight.
            let reach =
                ((room.size() + cells * *scale) / 2.0 - Vec2::splat(3.0 * MARGIN)).max(Vec2::ZERO);
            *offset = offset.clamp(-reach, reach);
        }
        let (scale, offset) = self.framing.unwrap_or((fitted, Vec2::ZERO));
        self.scale = evened(scale, density);
        let size = cells * self.scale;
        let grid = Rect::from_min_size(
            (room.center() + offset - size / 2.0).round_to_pixels(density),
            size,
        );
        ui.interact(grid, response.id.with("grid"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name));

        if self.framing.is_some() {
            let area =
                Area::new(Id::new("fit")).fixed_pos(room.min + vec2(6.0, 20.0)).fade_in(false);
            self.framing.take_if(|_| {
                area.show(ui.ctx(), |ui| Icon::new("fit", "Fit it again").clicked(ui)).inner
            });
        }

        let painter = ui.painter_at(room);
        painter.rect_filled(room, 0.0, BACKDROP);
        let mut surface =
            Surface { painter, room, grid, scale: self.scale, touches: Vec::new(), hovered: None };
        surface.hovered = ui
            .input(|it| it.pointer.hover_pos())
            .filter(|&at| surface.is_open_at(ui, at))
            .map(|at| surface.cell_at(at));
        surface.touches = self.touches(ui, &surface, pinch.is_some());
        let right_click = response
            .interact_pointer_pos()
            .filter(|_| response.clicked_by(PointerButton::Secondary));
        surface.touches.extend(right_click.map(|at| Touch::RightClick(surface.cell_at(at))));
        surface
    }

    fn touches(&mut self, ui: &Ui, surface: &Surface, is_pinching: bool) -> Vec<Touch> {
        if is_pinching {
            return Vec::from_iter(std::mem::take(&mut self.is_pressed).then_some(Touch::Cancel));
        }
        let mut touches = Vec::new();
        for event in ui.input(|it| it.events.clone()) {
            match event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed,
                    modifiers,
                } => {
                    let was_pressed = std::mem::replace(
                        &mut self.is_pressed,
                        pressed && surface.is_open_at(ui, pos),
                    );
                    touches.extend(was_pressed.then_some(Touch::Release(pos)));
                    touches.extend(
                        self.is_pressed.then(|| Touch::Press(surface.cell_at(pos), modifiers)),
                    );
                }
                Event::PointerMoved(pos) if self.is_pressed => {
                    touches.push(Touch::Drag(surface.cell_at(pos)))
                }
                _ => {}
            }
        }
        if !ui.input(|it| it.pointer.primary_down()) && std::mem::take(&mut self.is_pressed) {
            touches.push(Touch::Release(Pos2::ZERO));
        }
        touches
    }
}

impl Surface {
    /// Whether nothing lies over it there.
    pub fn is_open_at(&self, ui: &Ui, at: Pos2) -> bool {
        let is_uppermost = ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
        let is_free = ui.memory(|it| it.allows_interaction(ui.layer_id()))
            && !egui::Popup::is_any_open(ui.ctx());
        self.room.contains(at) && is_uppermost && is_free
    }

    pub fn cell_at(&self, at: Pos2) -> IVec2 {
        let cell = ((at - self.grid.min) / self.scale).floor();
        IVec2::new(cell.x as i32, cell.y as i32)
    }

    pub fn rect_of(&self, corner: IVec2, size: IVec2) -> Rect {
        let scaled = |cells: IVec2| vec2(cells.x as f32, cells.y as f32) * self.scale;
        Rect::from_min_size(self.grid.min + scaled(corner), scaled(size))
    }

    /// It shows on any colour.
    pub fn outline(&self, rect: Rect, colour: Color32) {
        self.painter.rect_stroke(rect, 0.0, Stroke::new(1.0, INK), StrokeKind::Inside);
        self.painter.rect_stroke(rect, 0.0, Stroke::new(1.5, colour), StrokeKind::Outside);
    }

    /// Lines between every so many cells, once those are large enough.
    pub fn rule(&self, every: usize, colour: Color32) {
        let (stroke, gap) =
            (Stroke::new(1.0 / self.painter.pixels_per_point(), colour), self.scale * every as f32);
        if gap >= 9.0 {
            for line in (1..)
                .map(|line| line as f32 * gap)
                .take_while(|&at| at < self.grid.size().max_elem())
            {
                if line < self.grid.width() {
                    self.painter.vline(self.grid.left() + line, self.grid.y_range(), stroke);
                }
                if line < self.grid.height() {
                    self.painter.hline(self.grid.x_range(), self.grid.top() + line, stroke);
                }
            }
        }
    }
}
