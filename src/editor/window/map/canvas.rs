//! The map from above, its markers, and the pointer's work on it.

use egui::{Align2, Area, Color32, FontId, Id, Key, Rect, Ui, Vec2, vec2};
use glam::IVec2;

use crate::content::sprite::TILE;
use crate::editor::plan::{MapTool, Plan};
use crate::editor::text::Text;
use crate::editor::window::keys::pressed;
use crate::editor::window::kit::theme::{BLUE, CREAM, DIM, GOLD, INK, YELLOW};
use crate::editor::window::kit::viewport::{Surface, Touch};
use crate::editor::window::kit::{Icon, icons, pictures};
use crate::editor::window::{Command, Editor};

/// The points that an arrow key moves the map by.
const STRIDE: f32 = 48.0;

impl Editor {
    pub(super) fn show_map_canvas(&mut self, ui: &mut Ui, text: &mut Text, size: IVec2) {
        if self.has_keyboard(ui.ctx()) {
            self.read_map_keys(ui, text);
        }
        let surface = self.viewport.show(ui, "Map canvas", size);
        let bin = self.show_bin(ui, &surface, text);
        let (content, drafter) = (&self.studio.content, &mut self.map.drafter);
        for touch in &surface.touches {
            match *touch {
                Touch::Press(tile, keys) => {
                    drafter.press(text, content, tile, self.shift.take() || keys.shift)
                }
                Touch::Drag(tile) => drafter.drag(text, content, tile),
                Touch::Release(at) => {
                    if drafter.is_carrying() && bin.contains(at) {
                        drafter.remove_picked(text);
                    }
                    drafter.release();
                }
                Touch::Cancel => self.commands.push(Command::Abandon),
                Touch::RightClick(_) => {}
            }
        }
        self.carry_from_the_list(ui, &surface, text);

        let drawn = self.studio.map.as_ref().map_or(size, |map| map.size);
        self.previews
            .whole_map(&self.studio, ui.ctx())
            .paint(&surface.painter, surface.rect_of(IVec2::ZERO, drawn));
        surface.rule(1, INK.gamma_multiply(0.18));
        match Plan::read(text, &self.studio.content) {
            Some(plan) => self.paint_marks(&surface, &plan),
            None if text.get("", "image").is_some() => {}
            None => drop(surface.painter.rect_filled(surface.grid, 0.0, INK.gamma_multiply(0.5))),
        }
        self.paint_places(&surface);
        if self.by_touch {
            self.shift.show_pads(ui.ctx(), surface.room);
        }
    }

    fn read_map_keys(&mut self, ui: &Ui, text: &mut Text) {
        for (key, way) in [
            (Key::ArrowLeft, Vec2::RIGHT),
            (Key::ArrowRight, Vec2::LEFT),
            (Key::ArrowUp, Vec2::DOWN),
            (Key::ArrowDown, Vec2::UP),
        ] {
            if pressed(ui.ctx(), key) {
                self.viewport.pan(way * STRIDE * self.shift.times(4.0));
            }
        }
        if pressed(ui.ctx(), Key::Delete) || pressed(ui.ctx(), Key::Backspace) {
            self.map.drafter.remove_picked(text);
        }
    }

    /// Gives where a piece can be dropped.
    fn show_bin(&mut self, ui: &Ui, surface: &Surface, text: &mut Text) -> Rect {
        let drafter = &mut self.map.drafter;
        let area = Area::new(Id::new("bin"))
            .pivot(Align2::RIGHT_TOP)
            .fixed_pos(surface.room.right_top() + vec2(-6.0, 6.0));
        let shown = area.fade_in(false).show(ui.ctx(), |ui| {
            ui.spacing_mut().interact_size.y = 40.0;
            let bin = Icon::new("bin", "Bin")
                .hint("Drop a piece here, or pick one and press this (Delete)");
            if bin.on(drafter.is_carrying()).clicked(ui) {
                drafter.remove_picked(text);
            }
        });
        shown.response.rect.expand(6.0)
    }

    fn carry_from_the_list(&mut self, ui: &Ui, surface: &Surface, text: &mut Text) {
        let (at, is_down) = ui.input(|it| (it.pointer.interact_pos(), it.pointer.any_down()));
        let (content, map) = (&self.studio.content, &mut self.map);
        if let Some((name, at)) =
            map.lifted.clone().zip(at.filter(|&at| surface.is_open_at(ui, at)))
        {
            (map.drafter.tool, map.drafter.sprite, map.drafter.picked) =
                (MapTool::Prop, name, None);
            if !is_down {
                map.drafter.press(text, content, surface.cell_at(at), false);
                map.drafter.release();
                map.drafter.tool = MapTool::Move;
            }
        }
        map.lifted.take_if(|_| !is_down);
    }

    fn paint_marks(&self, surface: &Surface, plan: &Plan) {
        let (content, drafter, painter) =
            (&self.studio.content, &self.map.drafter, &surface.painter);
        for (icon, tile, colour) in [("spawn", plan.spawn, BLUE), ("home", plan.home, GOLD)] {
            let middle = surface.rect_of(tile, IVec2::ONE).center();
            painter.circle(middle, 13.0, INK.gamma_multiply(0.8), (1.5, colour));
            icons::paint(painter, icon, middle, colour);
        }
        for piece in plan.pieces.iter().filter(|piece| Some(piece.row) == drafter.picked) {
            surface.outline(surface.rect_of(piece.tile, piece.span), YELLOW);
        }
        let Some(tile) =
            surface.hovered.filter(|&tile| plan.code_at(tile).is_some() && !drafter.is_carrying())
        else {
            return;
        };
        let (corner, span) = drafter.reach(plan, content, tile);
        let rect = surface.rect_of(corner, span);
        if let Some(id) =
            content.sprites.id(&drafter.sprite).filter(|_| drafter.tool == MapTool::Prop)
        {
            let sprite = &content.sprites[id];
            let size = pictures::size(&sprite.frames[0].picture) * surface.scale
                / (sprite.detail * TILE) as f32;
            let place = Align2::LEFT_TOP.anchor_size(rect.min, size);
            pictures::paint_tinted(
                painter,
                &sprite.frames[0].picture,
                place,
                Color32::WHITE.gamma_multiply(0.7),
            );
        }
        surface.outline(rect, CREAM);
        let (place, words) =
            (surface.room.left_top() + vec2(8.0, 2.0), format!("{}, {}", tile.x, tile.y));
        painter.text(place, Align2::LEFT_TOP, words, FontId::monospace(11.0), DIM);
    }
}
