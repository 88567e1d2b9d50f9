//! The editor in a desktop window.

use anyhow::{Result, anyhow};
use eframe::{NativeOptions, Renderer};
use egui::{Ui, ViewportBuilder};

use super::Editor;
use crate::editor::store::desk::{Desk, picked};

struct Window(Editor);

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let dropped = ui.input(|it| {
            Vec::from_iter(it.raw.dropped_files.iter().filter_map(|file| file.path.clone()))
        });
        if !dropped.is_empty() {
            self.0.hear(picked(dropped), ui.ctx());
        }
        self.0.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.0.keep_drafts();
    }
}

pub fn run(desk: Desk) -> Result<()> {
    let viewport = ViewportBuilder::default()
        .with_inner_size([1360.0, 860.0])
        .with_min_inner_size([360.0, 360.0])
        .with_app_id("last-harvest-editor");
    let options = NativeOptions {
        viewport,
        renderer: Renderer::Glow,
        dithering: false,
        ..NativeOptions::default()
    };
    let window = Window(Editor::new(Box::new(desk), false));
    eframe::run_native("Last Harvest editor", options, Box::new(|_| Ok(Box::new(window))))
        .map_err(|error| anyhow!("cannot open the editor's window, which needs a desktop with OpenGL ({error}); `edit --serve` needs only a browser"))
}
