//! The list of everything that can be opened.

use egui::{
    Align2, CollapsingHeader, FontId, Key, Panel, Rect, RichText, ScrollArea, Sense, TextEdit, Ui,
    Vec2, WidgetInfo, WidgetType, vec2,
};

use super::dialogs::Dialog;
use super::items::{Item, items_of, sprite_of_section};
use super::kit::theme::{self, CREAM, DIM, GOLD, RAISED, RED};
use super::kit::{self, icons, pictures};
use super::{Command, Editor};
use crate::content::Role;
use crate::editor::workspace::{Entry, Target};

#[derive(Default)]
pub struct List {
    search: String,
    /// With the studio's edition that they were listed at.
    items: Option<(u64, Vec<Item>)>,
    wants_keyboard: bool,
    /// The frames for which it unfolds and scrolls to what is open, as that takes a few.
    following: u8,
}

impl List {
    pub fn forget(&mut self) {
        self.items = None;
    }

    pub fn follow(&mut self) {
        (self.items, self.following) = (None, 12);
    }
}

impl Editor {
    /// Those that match the search, in the order shown.
    fn items(&mut self) -> Vec<Item> {
        self.list.items.take_if(|(edition, _)| *edition != self.studio.edition);
        let (_, items) = self.list.items.get_or_insert_with(|| {
            let mut items = Vec::from_iter(
                self.workspace.entries().flat_map(|(key, entry)| items_of(key, entry)),
            );
            items.sort_by_key(|it| {
                let role = if it.role == Role::Info { Role::Text } else { it.role };
                (
                    it.role.is_rules(),
                    it.role == Role::Sprite,
                    role.min(if role.is_rules() { Role::Data } else { role }),
                )
            });
            (self.studio.edition, items)
        });
        let search = self.list.search.to_lowercase();
        let matches = |item: &&Item| {
            let name = format!("{} {}", item.title, item.group).to_lowercase();
            search.split_whitespace().all(|word| name.contains(word))
        };
        items.iter().filter(matches).cloned().collect()
    }

    /// Through a card's parts, and on to the next in the list.
    pub(super) fn step(&mut self, by: isize) {
        let drawing = self.entry().and_then(Entry::document).and_then(|it| it.drawing()).cloned();
        if drawing.is_some_and(|drawing| self.step_part(&drawing, by)) {
            return;
        }
        let items = self.items();
        let at = items.iter().position(|item| Some(&item.target) == self.open.as_ref());
        let next = at.map_or(Some(0), |at| at.checked_add_signed(by)).and_then(|at| items.get(at));
        self.commands.extend(next.map(|item| Command::Open(item.target.clone())));
    }

    pub(super) fn browse(&mut self) {
        self.list.search.clear();
        self.list.wants_keyboard = !self.by_touch;
        self.list.follow();
        self.dialogs.extend((!self.shape.has_list).then_some(Dialog::List));
    }

    pub(super) fn show_list_panel(&mut self, ui: &mut Ui) {
        if self.shape.has_list {
            let panel = Panel::left("list")
                .frame(theme::panel())
                .default_size(210.0)
                .size_range(140.0..=400.0);
            panel.show(ui, |ui| self.show_list(ui));
        }
    }

    /// Gives whether one was chosen.
    pub(super) fn show_list(&mut self, ui: &mut Ui) -> bool {
        if self.list.following > 0
            && !ui.ctx().text_edit_focused()
            && !self.items().iter().any(|it| Some(&it.target) == self.open.as_ref())
        {
            self.list.search.clear();
        }
        let field = TextEdit::singleline(&mut self.list.search)
            .hint_text("Search  /")
            .margin(vec2(6.0, 5.0));
        let search = kit::named(ui.add(field.desired_width(f32::INFINITY)), "Search");
        if std::mem::take(&mut self.list.wants_keyboard) {
            search.request_focus();
        }
        let is_left_by = |key| search.lost_focus() && ui.input(|it| it.key_pressed(key));
        let (items, is_searching) = (self.items(), !self.list.search.trim().is_empty());
        let mut chosen =
            items.first().filter(|_| is_left_by(Key::Enter)).map(|it| it.target.clone());
        if is_left_by(Key::Escape) {
            self.list.search.clear();
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if items.is_empty() {
                kit::note(ui, "Nothing has that name.");
            }
            for items in
                items.chunk_by(|a, b| a.role.is_rules() && b.role.is_rules() || a.group == b.group)
            {
                let (first, is_data) = (&items[0], items[0].role.is_rules());
                let name = RichText::new(if is_data { "Data" } else { &first.group })
                    .font(theme::title_font(19.0))
                    .color(GOLD);
                self.header(CollapsingHeader::new(name), items, is_searching)
                    .default_open(!matches!(
                        first.role,
                        Role::Sprite | Role::Lighting | Role::Theme
                    ))
                    .show_unindented(ui, |ui| {
                        for items in items.chunk_by(|a, b| a.group == b.group) {
                            let mut rows = |ui: &mut Ui| {
                                chosen = items
                                    .iter()
                                    .filter_map(|item| self.show_item(ui, item))
                                    .last()
                                    .or(chosen.take())
                            };
                            let is_unsaved = self
                                .workspace
                                .get(&items[0].target.key)
                                .is_some_and(Entry::is_unsaved);
                            let name = RichText::new(&items[0].group).color(if is_unsaved {
                                GOLD
                            } else {
                                CREAM
                            });
                            match is_data {
                                true => drop(
                                    self.header(CollapsingHeader::new(name), items, is_searching)
                                        .show(ui, rows),
                                ),
                                false => rows(ui),
                            }
                        }
                    });
            }
        });
        if self.list.following > 0 {
            self.list.following -= 1;
            ui.ctx().request_repaint();
        }
        self.commands.extend(chosen.clone().map(Command::Open));
        chosen.is_some()
    }

    fn header(
        &self,
        header: CollapsingHeader,
        items: &[Item],
        is_searching: bool,
    ) -> CollapsingHeader {
        let has_open = self.list.following > 0
            && items.iter().any(|it| Some(&it.target) == self.open.as_ref());
        header
            .id_salt((&items[0].group, is_searching))
            .open((is_searching || has_open).then_some(true))
    }

    fn show_item(&self, ui: &mut Ui, item: &Item) -> Option<Target> {
        let (is_open, side) =
            (Some(&item.target) == self.open.as_ref(), ui.spacing().interact_size.y);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, &item.title));
        if is_open && self.list.following > 0 {
            response.scroll_to_me(None);
        }
        let entry = self.workspace.get(&item.target.key).filter(|_| ui.is_rect_visible(rect));
        if let Some(entry) = entry {
            let (painter, content) = (ui.painter_at(rect), &self.studio.content);
            if is_open || response.hovered() || response.has_focus() {
                painter.rect_filled(
                    rect,
                    2.0,
                    if is_open { ui.visuals().selection.bg_fill } else { RAISED },
                );
            }
            let by_name = |ending| {
                content
                    .sprites
                    .id(&format!("{}{ending}", item.title))
                    .filter(|_| !item.role.is_rules())
            };
            let room = Rect::from_min_size(rect.min, Vec2::splat(side)).shrink(2.0);
            match (
                by_name("").or(by_name("_FRONT")).or(sprite_of_section(content, &item.target)),
                item.role,
            ) {
                (Some(sprite), _) => pictures::paint_fitted(
                    &painter,
                    &content.sprites[sprite].frames[0].picture,
                    room,
                ),
                (_, Role::Map) => icons::paint(&painter, "home", room.center(), DIM),
                (_, Role::Sound) => icons::paint(&painter, "sound", room.center(), DIM),
                _ => icons::paint(&painter, "page", room.center(), DIM),
            }
            let is_refused = self.studio.refusal(&entry.path).is_some();
            let colour = if is_refused {
                RED
            } else if entry.is_yours() || is_open {
                CREAM
            } else {
                DIM
            };
            let place = rect.left_center() + vec2(side + 4.0, 0.0);
            painter.text(
                place,
                Align2::LEFT_CENTER,
                &item.title,
                FontId::proportional(13.0),
                colour,
            );
            if entry.is_unsaved() && !item.role.is_rules() {
                painter.circle_filled(rect.right_center() - vec2(8.0, 0.0), 3.5, GOLD);
            }
        }
        response.clicked().then(|| item.target.clone())
    }
}
