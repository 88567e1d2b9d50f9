//! The page that a map is laid out on.

mod canvas;
mod setup;
mod story;
mod supplies;

use egui::{CentralPanel, CollapsingHeader, Panel, RichText, ScrollArea, Ui};

use super::Editor;
use super::kit::{self, Icon, theme};
use super::layout::fixed;
use crate::editor::plan::{Drafter, MapTool, Plan};
use crate::editor::text::Text;

/// Each with its icon and its tooltip.
const TOOLS: [(MapTool, &str, &str); 9] = [
    (MapTool::Ground, "ground", "Paints the ground. Shift-click paints a line from the last tile"),
    (MapTool::Fill, "fill", "Paints all the ground that is alike and joined"),
    (MapTool::Prop, "prop", "Places the chosen prop. You can also drag one onto the map"),
    (MapTool::Fence, "fence", "Drag out a fence. Its gate is at the bottom"),
    (MapTool::Move, "move", "Drag a piece to move it, or to the bin"),
    (MapTool::Erase, "eraser", "Takes a piece off"),
    (MapTool::Spawn, "spawn", "Where the night begins"),
    (MapTool::Home, "home", "Where the player must be after dawn"),
    (MapTool::Place, "select", "Drag out a place, for goals, triggers and schedules to name"),
];

#[derive(Default)]
pub struct MapPage {
    pub drafter: Drafter,
    /// The sprite that the pointer went down on, in the list of props.
    lifted: Option<String>,
}

impl Editor {
    pub(super) fn show_map(&mut self, ui: &mut Ui, text: &mut Text) {
        let button = ui.spacing().interact_size.y + 9.0;
        if self.shape.is_upright {
            fixed(Panel::bottom("supplies under"), 2.0 * button + 62.0).show(ui, |ui| {
                kit::strip(ui, "tools", |ui| self.show_map_tools(ui));
                kit::strip(ui, "grounds", |ui| self.show_grounds(ui, button - 5.0));
                kit::strip(ui, "props", |ui| self.show_scenery(ui, 48.0));
            });
        } else {
            fixed(Panel::left("supplies"), 4.0 * button + 24.0).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| self.show_map_tools(ui));
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    let side = ((ui.available_width() - 11.0) / 3.0).floor();
                    kit::title(ui, "Ground");
                    ui.horizontal_wrapped(|ui| self.show_grounds(ui, side));
                    kit::title(ui, "Props");
                    ui.horizontal_wrapped(|ui| self.show_scenery(ui, side));
                });
            });
        }
        let plan = Plan::read(text, &self.studio.content);
        fixed(Panel::top("options"), button + 6.0).show(ui, |ui| {
            kit::strip(ui, "options", |ui| match &plan {
                Some(plan) => self.show_map_options(ui, text, plan),
                None if text.get("", "image").is_some() => {
                    kit::note(ui, "It is painted: open its picture to change the ground.")
                }
                None => drop(ui.colored_label(
                    theme::RED,
                    "The tools wait until the text is mended, or undone.",
                )),
            });
        });
        if let Some(size) = plan.map(|it| it.size).or(self.studio.map.as_ref().map(|it| it.size)) {
            CentralPanel::no_frame().show(ui, |ui| self.show_map_canvas(ui, text, size));
        }
    }

    fn show_map_tools(&mut self, ui: &mut Ui) {
        let drafter = &mut self.map.drafter;
        for (tool, icon, hint) in TOOLS {
            if Icon::new(icon, &format!("{tool:?}")).hint(hint).on(drafter.tool == tool).clicked(ui)
            {
                (drafter.tool, drafter.picked) = (tool, None);
            }
        }
        if Icon::new("fit", "Fit")
            .hint("Scroll or pinch to zoom. Right-drag or use the arrows to move")
            .clicked(ui)
        {
            self.viewport.fit();
        }
        self.shift.show_button(ui);
    }

    /// Beside the canvas.
    pub(super) fn show_map_side(&mut self, ui: &mut Ui, text: &mut Text) {
        let header = |name| {
            CollapsingHeader::new(
                RichText::new(name).font(theme::title_font(20.0)).color(theme::GOLD),
            )
        };
        header("Setup")
            .default_open(self.shape.size.y >= 700.0)
            .show_unindented(ui, |ui| self.show_map_setup(ui, text));
        header("Story").show_unindented(ui, |ui| self.show_map_story(ui, text));
        if self.page == super::Page::Map {
            self.show_source(ui, text, self.map.drafter.picked);
        }
    }
}
