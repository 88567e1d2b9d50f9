//! A map's own settings, a tool's, and those of the piece that is picked.

use egui::{Button, Ui};
use glam::IVec2;

use crate::content::map::{LARGEST, SMALLEST};
use crate::content::value::{finite, flag};
use crate::editor::plan::{self, MapTool, Placed, Plan, set_author, set_header};
use crate::editor::text::{Text, plain};
use crate::editor::window::kit::{self, row, stepper};
use crate::editor::window::{Editor, Page, seed};

impl Editor {
    pub(in crate::editor::window) fn show_map_setup(&mut self, ui: &mut Ui, text: &mut Text) {
        self.show_farm_setup(ui, text);
        if self.page == Page::Setup {
            kit::title(ui, "Story");
            self.show_map_story(ui, text);
        }
    }

    fn show_farm_setup(&mut self, ui: &mut Ui, text: &mut Text) {
        let name = text.get("", "name").unwrap_or_default().to_owned();
        if let Some(name) = row(ui, "Name", |ui| {
            kit::field(ui, "Name", &name, ui.available_size_before_wrap().x - 12.0)
        }) {
            set_header(text, "name", Some(&*name).filter(|it| !it.trim().is_empty()));
        }
        self.show_author(ui, text);
        let Some(old) = Plan::read(text, &self.studio.content).map(|plan| plan.size) else {
            return;
        };
        let step = 4.0 * self.shift.times(4.0);
        let size = IVec2::from([(0, "Width"), (1, "Height")].map(|(axis, name)| {
            let range = SMALLEST[axis] as f32..=LARGEST[axis] as f32;
            row(ui, name, |ui| stepper(ui, name, old[axis] as f32, step, range))
                .map_or(old[axis], |it| it as i32)
        }));
        if size != old {
            self.let_go();
            self.map.drafter.last_touched = None;
            match plan::resize(text, &self.studio.content, size) {
                0 => {}
                lost => self.say(format!(
                    "Pieces that no longer fit were taken off: {lost}. Undo brings them back."
                )),
            }
        }
        ui.horizontal_wrapped(|ui| {
            if ui
                .button("Randomise")
                .on_hover_text("Lays out a farm as the game does. Undo takes it back")
                .clicked()
            {
                self.let_go();
                plan::random(text, &self.studio.content, seed(ui.ctx()));
                self.viewport.fit();
                self.map.drafter.last_touched = None;
                self.say("It is a new farm, of a new size. Undo brings yours back.");
            }
            let scatters = text.get("", "scatter").is_some_and(|it| flag(it) == Ok(true));
            if kit::toggle(ui, "Scatter", scatters)
                .on_hover_text("The game adds small things, anew each night")
                .clicked()
            {
                set_header(text, "scatter", (!scatters).then_some(""));
            }
        });
    }

    /// The name is remembered for the next map.
    pub(in crate::editor::window) fn show_author(&mut self, ui: &mut Ui, text: &mut Text) {
        let author = text.annotation("author").unwrap_or_default().to_owned();
        if let Some(author) = row(ui, "Author", |ui| {
            kit::free_field(ui, "Author", &author, ui.available_size_before_wrap().x - 12.0)
        }) {
            set_author(text, &author);
            self.preferences.author = author;
        }
    }

    pub(super) fn show_map_options(&mut self, ui: &mut Ui, text: &mut Text, plan: &Plan) {
        ui.set_min_height(ui.spacing().interact_size.y + 2.0);
        if let Some(piece) = plan.pieces.iter().find(|it| Some(it.row) == self.map.drafter.picked) {
            let mut changed = piece.clone();
            self.show_piece(ui, &mut changed);
            if changed != *piece {
                changed.write(text);
            }
            return;
        }
        let drafter = &mut self.map.drafter;
        ui.label(format!("{:?}", drafter.tool));
        match drafter.tool {
            MapTool::Ground => {
                kit::note(ui, "with a brush of");
                drafter.brush = stepper(ui, "Brush", drafter.brush as f32, 1.0, 1.0..=9.0)
                    .map_or(drafter.brush, |it| it as i32);
            }
            MapTool::Fence => {
                for (name, is_picket) in [("Rail", false), ("Picket", true)] {
                    if kit::toggle(ui, name, drafter.is_picket == is_picket).clicked() {
                        drafter.is_picket = is_picket;
                    }
                }
            }
            MapTool::Prop => kit::note(ui, &drafter.sprite),
            tool => {
                super::TOOLS.iter().filter(|it| it.0 == tool).for_each(|it| kit::note(ui, it.2))
            }
        }
    }

    fn show_piece(&mut self, ui: &mut Ui, piece: &mut Placed) {
        let content = &self.studio.content;
        let id = if piece.is_fence() {
            Some(content.fixtures.rail.top)
        } else {
            content.sprites.id(&piece.name)
        };
        ui.label(&piece.name);
        let Some(id) = id else { return };
        let (usual, frames) = (content.sprites.placing(id).rules, content.sprites[id].frames.len());
        let mut number = |ui: &mut Ui, key, name, usual, step, range| {
            kit::note(ui, name);
            let value = piece.option(key).and_then(|it| finite(it).ok()).unwrap_or(usual);
            stepper(ui, name, value, step, range)
                .into_iter()
                .for_each(|new| piece.set_option(key, Some(plain(new.round()))));
        };
        number(ui, "hp", "HP", usual.hp, 5.0 * self.shift.times(10.0), 0.0..=1000.0);
        if frames > 1 && id != content.fixtures.rail.top {
            number(ui, "frame", "Frame", 0.0, 1.0, 0.0..=frames as f32 - 1.0);
        }
        let is_cover = piece.option("cover").and_then(|it| flag(it).ok()).unwrap_or(usual.cover);
        if kit::toggle(ui, "Cover", is_cover).on_hover_text("It stops shots").clicked() {
            piece.set_option("cover", Some(if is_cover { "no" } else { "yes" }.into()));
        }
        let is_changed = piece.option("hp").or(piece.option("cover")).is_some();
        if ui
            .add_enabled(is_changed, Button::new("Defaults"))
            .on_hover_text("Its sprite's own HP and cover")
            .clicked()
        {
            ["hp", "cover"].into_iter().for_each(|key| piece.set_option(key, None));
        }
    }
}
