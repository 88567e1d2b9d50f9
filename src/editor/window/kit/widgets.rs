//! Buttons and fields. Each has a name, by which a screen reader or a test finds it.

use std::ops::RangeInclusive;

use egui::{
    Align, Align2, Button, Color32, FontId, Response, RichText, Sense, Stroke, StrokeKind,
    TextEdit, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::theme::{self, DIM, EDGE, GOLD, INK, RAISED, YELLOW};
use super::{icons, pictures};
use crate::content::picture::Picture;
use crate::content::value::finite;
use crate::editor::text::plain;

pub fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

pub fn title(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(words).font(theme::title_font(20.0)).color(GOLD));
}

pub fn note(ui: &mut Ui, words: impl Into<String>) {
    ui.add(egui::Label::new(RichText::new(words).size(13.0).color(DIM)).wrap());
}

pub fn toggle(ui: &mut Ui, words: &str, is_on: bool) -> Response {
    ui.add(Button::new(words).selected(is_on).wrap_mode(egui::TextWrapMode::Extend))
}

pub fn chief_button(ui: &mut Ui, words: &str, is_enabled: bool) -> Response {
    ui.add_enabled(is_enabled, Button::new(RichText::new(words).color(INK)).fill(GOLD))
}

/// A button with a picture. `hint` follows its name in the tooltip.
pub struct Icon<'a> {
    icon: &'a str,
    name: &'a str,
    hint: &'a str,
    is_on: bool,
    is_enabled: bool,
}

impl<'a> Icon<'a> {
    pub fn new(icon: &'a str, name: &'a str) -> Self {
        Self { icon, name, hint: "", is_on: false, is_enabled: true }
    }

    pub fn hint(self, hint: &'a str) -> Self {
        Self { hint, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        let is_small = ["plus", "minus", "left", "right", "cross"].contains(&self.icon);
        let side = ui.spacing().interact_size.y + if is_small { 0.0 } else { 4.0 };
        let button = Button::new("").selected(self.is_on).min_size(Vec2::splat(side));
        let response = named(ui.add_enabled(self.is_enabled, button), self.name);
        let colour = ui.style().interact_selectable(&response, self.is_on).text_color();
        let colour = if self.is_enabled { colour } else { EDGE };
        icons::paint(ui.painter(), self.icon, response.rect.center(), colour);
        response.on_hover_text(format!("{}\n{}", self.name, self.hint).trim()).clicked()
    }
}

fn framed(ui: &mut Ui, name: &str, size: Vec2, fill: Color32, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_on, name));
    ui.painter().rect_filled(rect, 1.0, fill);
    if is_on || response.hovered() || response.has_focus() {
        let stroke = Stroke::new(2.0, if is_on { YELLOW } else { DIM });
        ui.painter().rect_stroke(rect.shrink(2.0), 0.0, Stroke::new(1.0, INK), StrokeKind::Inside);
        ui.painter().rect_stroke(rect, 1.0, stroke, StrokeKind::Inside);
    }
    response
}

pub fn swatch(ui: &mut Ui, name: &str, colour: u32, size: Vec2, is_on: bool) -> Response {
    framed(ui, name, size, pictures::opaque(colour), is_on)
}

/// A picture to press, with any caption under it. With no picture, it shows a plus.
pub fn tile(
    ui: &mut Ui,
    name: &str,
    caption: &str,
    picture: Option<&Picture>,
    side: f32,
    is_on: bool,
) -> Response {
    let colour = if is_on { YELLOW } else { DIM };
    let words = ui.painter().layout_no_wrap(caption.into(), FontId::proportional(12.0), colour);
    let foot = if caption.is_empty() { 0.0 } else { 14.0 };
    let size = vec2(side.max(words.size().x + 8.0), side + foot);
    let response = framed(
        ui,
        name,
        size,
        if picture.is_some() { EDGE.lerp_to_gamma(RAISED, 0.5) } else { INK },
        is_on,
    );
    let room = response.rect.with_max_y(response.rect.top() + side).shrink(3.0);
    match picture {
        Some(picture) => pictures::paint_fitted(ui.painter(), picture, room),
        None => icons::paint(ui.painter(), "plus", room.center(), DIM),
    }
    let place = Align2::CENTER_BOTTOM
        .anchor_size(response.rect.center_bottom() - vec2(0.0, 3.0), words.size());
    ui.painter().galley(place.min, words, colour);
    response
}

/// While it has the keyboard it shows what was typed, whatever the document has made of that.
fn typed_in(
    ui: &mut Ui,
    name: &str,
    value: &str,
    dress: impl FnOnce(TextEdit) -> TextEdit,
) -> (Response, String) {
    let id = ui.make_persistent_id(name);
    let is_in_use = ui.memory(|it| it.has_focus(id) || it.had_focus_last_frame(id));
    let mut text = ui.data(|it| it.get_temp(id)).filter(|_| is_in_use).unwrap_or(value.to_owned());
    let field = TextEdit::singleline(&mut text).id(id).vertical_align(Align::Center);
    let field = dress(field.margin(vec2(4.0, (ui.spacing().interact_size.y - 17.0) / 2.0)));
    let response = named(ui.add(field), name);
    ui.data_mut(|it| it.insert_temp(id, text.clone()));
    (response, text)
}

fn without_hashes((response, text): (Response, String)) -> (Response, String) {
    if text.contains('#') {
        response.show_tooltip_text(
            "A # is left out, since it would start a comment in the game's files.",
        );
    }
    (response, text.replace('#', ""))
}

/// Gives its text at each change.
pub fn free_field(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<String> {
    let (response, text) = typed_in(ui, name, value, |it| it.desired_width(width));
    response.changed().then_some(text)
}

/// The same, for a value in one of the game's files.
pub fn field(ui: &mut Ui, name: &str, value: &str, width: f32) -> Option<String> {
    let (response, text) = without_hashes(typed_in(ui, name, value, |it| it.desired_width(width)));
    response.changed().then_some(text)
}

/// Gives its text only once it is left, since half of a value may do harm.
pub fn entry(ui: &mut Ui, name: &str, value: &str, width: f32, colour: Color32) -> Option<String> {
    let (response, text) = without_hashes(typed_in(ui, name, value, |it| {
        it.desired_width(width).font(egui::TextStyle::Monospace).text_color(colour)
    }));
    if response.gained_focus() && width < 100.0 {
        let mut state = TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
        let ends = [0, text.chars().count()].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(ends[0], ends[1])));
        state.store(ui.ctx(), response.id);
    }
    let is_left = !response.has_focus() && ui.memory(|it| it.had_focus_last_frame(response.id))
        || response.lost_focus();
    let is_cancelled = ui.input(|it| it.key_pressed(egui::Key::Escape));
    Some(text).filter(|text| is_left && !is_cancelled && text.trim() != value)
}

/// A number between a minus and a plus. They go `step` at a time.
pub fn stepper(
    ui: &mut Ui,
    name: &str,
    value: f32,
    step: f32,
    range: RangeInclusive<f32>,
) -> Option<f32> {
    let side = ui.spacing().interact_size.y;
    let layout = egui::Layout::left_to_right(Align::Center);
    let inner = ui.allocate_ui_with_layout(vec2(2.0 * side + 58.0, side), layout, |ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let less =
            Icon::new("minus", &format!("Less {name}")).enabled(value > *range.start()).clicked(ui);
        let typed = entry(ui, name, &plain(value), 48.0, theme::CREAM)
            .and_then(|it| finite(it.trim()).ok());
        let more =
            Icon::new("plus", &format!("More {name}")).enabled(value < *range.end()).clicked(ui);
        let steps = f32::from(more) - f32::from(less);
        (typed.is_some() || steps != 0.0).then(|| typed.unwrap_or(value) + steps * step)
    });
    inner.inner.map(|new| new.clamp(*range.start(), *range.end()))
}

/// One of a list, between arrows. Gives the index of any that is chosen.
pub fn chooser(ui: &mut Ui, name: &str, options: &[&str], current: &str) -> Option<usize> {
    let (at, mut chosen) = (options.iter().position(|it| it.eq_ignore_ascii_case(current)), None);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        if Icon::new("left", &format!("{name}: previous")).clicked(ui) {
            chosen = at.filter(|&at| at > 0).unwrap_or(options.len()).checked_sub(1);
        }
        let list = egui::ComboBox::from_id_salt(name)
            .selected_text(current)
            .width(130.0)
            .truncate()
            .show_ui(ui, |ui| {
                for (index, option) in options.iter().enumerate() {
                    chosen = ui
                        .selectable_label(at == Some(index), *option)
                        .clicked()
                        .then_some(index)
                        .or(chosen);
                }
            });
        named(list.response, name);
        if Icon::new("right", &format!("{name}: next")).clicked(ui) {
            chosen = at.map_or(0, |at| at + 1).checked_rem(options.len());
        }
    });
    chosen
}

/// One row, which scrolls sideways if it must.
pub fn strip(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::horizontal().id_salt(name).show(ui, |ui| ui.horizontal(contents));
}

/// A line of a form: a label of a fixed width, and what it is for.
pub fn row<T>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let line = ui.horizontal_top(|ui| {
        let size =
            vec2((ui.available_width() * 0.3).clamp(84.0, 132.0), ui.spacing().interact_size.y);
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let words = ui.painter().layout(label.into(), FontId::proportional(14.0), DIM, size.x);
        ui.painter().galley(
            Align2::LEFT_CENTER.anchor_size(rect.left_center(), words.size()).min,
            words,
            DIM,
        );
        ui.vertical(|ui| ui.horizontal_wrapped(contents).inner).inner
    });
    line.inner
}
