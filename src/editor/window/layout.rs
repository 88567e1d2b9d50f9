//! Which pages a document has, and where they and the previews go in a window of some shape.

use egui::{Align, CentralPanel, Frame, Label, Layout, Panel, RichText, ScrollArea, Ui, Vec2};

use super::kit::theme::{self, CREAM, DIM, GOLD};
use super::kit::{self, pictures};
use super::previews::Subject;
use super::{Command, Editor};
use crate::content::Role;
use crate::editor::document::Document;
use crate::editor::drawing::Drawing;
use crate::editor::fresh::Kind;
use crate::editor::import::plain_sheet;
use crate::editor::weapon::is_weapon;
use crate::editor::workspace::{Entry, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Draw,
    /// What a wide window has under the previews.
    Setup,
    Stats,
    Coats,
    Map,
    Weapon,
    Lines,
    Text,
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub size: Vec2,
    /// The previews are under the page, and not beside it.
    pub is_upright: bool,
    pub is_phone: bool,
    pub has_list: bool,
}

impl Shape {
    pub fn of(size: Vec2) -> Self {
        let is_upright = size.x < size.y.max(640.0);
        Self {
            size,
            is_upright,
            is_phone: size.min_elem() < 520.0,
            has_list: !is_upright && size.x >= 1100.0,
        }
    }
}

pub fn fixed(panel: Panel, size: f32) -> Panel {
    panel.exact_size(size).resizable(false).frame(theme::panel())
}

impl Editor {
    fn pages(&self, open: &Target, document: &Document) -> Vec<Page> {
        let (role, stem) = self.entry().map_or((Role::Data, ""), |it| (it.role, &it.stem));
        let mut pages = match document {
            Document::Opaque(_) => return Vec::new(),
            Document::Card(drawing) if drawing.role == Role::Picture => {
                return vec![Page::Draw, Page::Setup];
            }
            Document::Text(_) if role.is_of_a_story() => return vec![Page::Text],
            Document::Card(drawing) if drawing.is_figure() => vec![Page::Draw, Page::Stats],
            Document::Card(_) => vec![Page::Draw, Page::Coats],
            Document::Text(_) if role == Role::Map => vec![Page::Map],
            Document::Text(_) if open.section.is_empty() => vec![Page::Lines],
            Document::Text(text) if stem == "powerups" && is_weapon(text, &open.section) => {
                vec![Page::Weapon, Page::Lines]
            }
            Document::Text(_) if (role, stem) == (Role::Data, "enemies") => {
                vec![Page::Stats, Page::Lines]
            }
            Document::Text(_) => vec![Page::Lines],
        };
        if self.shape.is_upright && !role.is_rules() {
            pages.insert(1, Page::Setup);
        }
        pages.push(Page::Text);
        pages
    }

    pub(super) fn show_document(&mut self, ui: &mut Ui, open: &Target, document: &mut Document) {
        let pages = self.pages(open, document);
        if !pages.contains(&self.page) {
            self.page = pages.first().copied().unwrap_or(Page::Text);
        }
        self.show_side(ui, open, document);
        fixed(Panel::top("pages"), ui.spacing().interact_size.y + 13.0)
            .show(ui, |ui| self.show_tabs(ui, open, &pages));
        ui.push_id(open, |ui| match (self.page, document) {
            (Page::Draw, Document::Card(drawing)) => self.show_draw(ui, drawing),
            (Page::Map, Document::Text(text)) => self.show_map(ui, text),
            (page, document) => {
                CentralPanel::no_frame().frame(theme::panel().inner_margin(12)).show(
                    ui,
                    |ui| match (page, document.text_mut()) {
                        (Page::Text, Some(text)) => self.show_source(
                            ui,
                            text,
                            text.span(&open.section).and_then(|it| it.start.checked_sub(1)),
                        ),
                        _ => drop(
                            ScrollArea::vertical()
                                .id_salt(page as u8)
                                .auto_shrink(false)
                                .show(ui, |ui| self.show_form(ui, open, document)),
                        ),
                    },
                );
            }
        });
    }

    fn show_form(&mut self, ui: &mut Ui, open: &Target, document: &mut Document) {
        ui.set_max_width(ui.available_width().min(900.0));
        match (self.page, document) {
            (Page::Coats, Document::Card(drawing)) => self.show_coats(ui, drawing),
            (Page::Stats, Document::Card(drawing)) => self.show_card_stats(ui, drawing),
            (Page::Stats, Document::Text(text)) => {
                self.show_zombie_stats(ui, text, &open.section, None)
            }
            (Page::Weapon, Document::Text(text)) => self.show_weapon(ui, text, &open.section),
            (Page::Lines, Document::Text(text)) => self.show_lines(ui, text, open),
            (_, Document::Opaque(bytes)) => self.show_opaque(ui, bytes),
            (_, Document::Card(drawing)) => self.show_setup(ui, drawing),
            (_, Document::Text(text)) => self.show_map_setup(ui, text),
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, open: &Target, pages: &[Page]) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for &page in pages.iter().rev() {
                if kit::toggle(ui, &format!("{page:?}"), self.page == page).clicked() {
                    self.page = page;
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let title = self.entry().map(Entry::title).unwrap_or_default();
                let title = if open.section.is_empty() {
                    title
                } else {
                    format!("{title} [{}]", open.section)
                };
                let is_unsaved = self.entry().is_some_and(Entry::is_unsaved);
                let title = RichText::new(title).font(theme::title_font(24.0));
                ui.add(Label::new(title.color(if is_unsaved { GOLD } else { CREAM })).truncate());
                if is_unsaved && ui.available_width() > 60.0 {
                    kit::note(ui, "unsaved");
                }
            });
        });
    }

    /// The previews and, where there is room, the settings that change them.
    fn show_side(&mut self, ui: &mut Ui, open: &Target, document: &mut Document) {
        let Some(subject) = self.subject(open, document) else { return };
        let Shape { size, is_upright, is_phone, .. } = self.shape;
        if is_upright {
            let panel = Panel::bottom("previews under").resizable(true).frame(theme::panel());
            panel
                .default_size(size.y * if is_phone { 0.16 } else { 0.2 })
                .size_range(80.0..=size.y * 0.6)
                .show(ui, |ui| self.show_previews(ui, subject, ui.available_size()));
            return;
        }
        let panel = Panel::right(egui::Id::new(("previews beside", is_phone)))
            .frame(theme::panel())
            .default_size((size.x * 0.27).min(440.0));
        panel.size_range(220.0..=size.x * 0.6).show(ui, |ui| {
            // A map's text needs room too.
            let (width, share) =
                (ui.available_width(), if subject == Subject::Farm { 0.38 } else { 0.48 });
            self.show_previews(ui, subject, Vec2::new(width, (width * 1.1).min(size.y * share)));
            ui.push_id(open, |ui| match document {
                Document::Card(drawing) => drop(
                    ScrollArea::vertical()
                        .auto_shrink(false)
                        .show(ui, |ui| self.show_setup(ui, drawing)),
                ),
                Document::Text(text) if self.entry().is_some_and(|it| it.role == Role::Map) => {
                    self.show_map_side(ui, text)
                }
                _ => {}
            });
        });
    }

    fn show_opaque(&mut self, ui: &mut Ui, bytes: &[u8]) {
        let Some((role, stem)) = self.entry().map(|it| (it.role, it.stem.clone())) else { return };
        ui.label(format!(
            "This {} of {} KB goes in your mod as it is. The editor cannot change it.",
            role.noun(),
            bytes.len().div_ceil(1000)
        ));
        let sheet = plain_sheet(bytes).filter(|_| role != Role::Sprite && !role.is_of_a_story());
        if let Some(sheet) = sheet.filter(|_| ui.button("Make a card of its pixels").clicked()) {
            self.offer_to_cut(sheet, stem.clone());
        }
        if role == Role::Sound && ui.button("Listen").clicked() {
            self.previews.sound(&self.studio, [&stem, stem.rsplit_once('-').map_or("", |it| it.0)]);
        }
    }

    pub(super) fn show_welcome(&mut self, ui: &mut Ui) {
        let content = &self.studio.content;
        let first =
            |name: &str| content.sprites.id(name).map(|id| &content.sprites[id].frames[0].picture);
        CentralPanel::no_frame().frame(Frame::new().fill(theme::INK).inner_margin(16)).show(
            ui,
            |ui| {
                ui.vertical_centered(|ui| {
                    ui.add_space((ui.available_height() / 2.0 - 220.0).max(0.0));
                    let (room, _) = ui.allocate_exact_size(
                        Vec2::new(ui.available_width().min(420.0), 128.0),
                        egui::Sense::hover(),
                    );
                    first("LOGO")
                        .into_iter()
                        .for_each(|logo| pictures::paint_fitted(ui.painter(), logo, room));
                    ui.heading("What will you make?");
                    ui.add_space(8.0);
                    let (width, mut wanted) = (ui.available_width(), None);
                    let side = (width / 5.0 - 6.0).min(102.0);
                    ui.horizontal(|ui| {
                        ui.add_space((width - 5.0 * (side + 5.0)) / 2.0);
                        let sprites =
                            ["SKINNY_FRONT", "PLAYER_FRONT", "TRUCK", "BARN_RED", "ICON_SHOTGUN"];
                        for ((kind, name, _), sprite) in Kind::ALL.into_iter().zip(sprites) {
                            let tile = kit::tile(
                                ui,
                                &format!("New {}", name.to_lowercase()),
                                name,
                                first(sprite),
                                side,
                                false,
                            );
                            wanted = wanted.or(tile.clicked().then_some(kind));
                        }
                    });
                    self.commands.extend(wanted.map(Command::New));
                    ui.add_space(8.0);
                    ui.colored_label(
                        DIM,
                        "New also makes chapters and themes. Or open one of the game's own, or drop files here.",
                    );
                    self.commands
                        .extend(ui.button("How it works").clicked().then_some(Command::Help));
                });
            },
        );
    }

    fn show_card_stats(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let id = drawing.id();
        match drawing.role {
            Role::Player => self.show_player_stats(ui, &mut drawing.text, &id),
            _ => self.show_zombie_stats(ui, &mut drawing.text, &id, Some(&mut drawing.sound)),
        }
    }
}
