//! The editor's colours, which are the game's, and its type.

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Stroke, Style,
    TextStyle, Theme, vec2,
};

use crate::content::Files;

pub const INK: Color32 = Color32::from_rgb(0x14, 0x10, 0x1e);
pub const PANEL: Color32 = Color32::from_rgb(0x20, 0x1b, 0x2c);
pub const RAISED: Color32 = Color32::from_rgb(0x33, 0x2d, 0x45);
pub const EDGE: Color32 = Color32::from_rgb(0x45, 0x40, 0x5a);
pub const DIM: Color32 = Color32::from_rgb(0x9a, 0x9c, 0xab);
pub const CREAM: Color32 = Color32::from_rgb(0xf7, 0xf1, 0xdc);
pub const GOLD: Color32 = Color32::from_rgb(0xf5, 0xa8, 0x38);
pub const YELLOW: Color32 = Color32::from_rgb(0xff, 0xe0, 0x70);
pub const ORANGE: Color32 = Color32::from_rgb(0xe2, 0x70, 0x2c);
pub const RED: Color32 = Color32::from_rgb(0xff, 0x7a, 0x70);
pub const GREEN: Color32 = Color32::from_rgb(0xa6, 0xcc, 0x58);
pub const BLUE: Color32 = Color32::from_rgb(0xa0, 0xd4, 0xe4);
const CHOSEN: Color32 = Color32::from_rgb(0x6e, 0x46, 0x26);

const GAME_FONT: &str = "fonts/Jersey15-Regular.ttf";

pub fn title_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}

pub fn panel() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(8, 6))
}

/// It takes effect in the next frame.
pub fn apply(context: &Context, by_touch: bool) {
    let mut fonts = FontDefinitions::empty();
    let title = Files::base().get(GAME_FONT).unwrap_or_default().to_vec();
    for (name, data) in [
        ("body", FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT)),
        ("code", FontData::from_static(epaint_default_fonts::HACK_REGULAR)),
        ("title", FontData::from_owned(title)),
    ] {
        fonts.font_data.insert(name.into(), data.into());
    }
    for (family, names) in [
        (FontFamily::Proportional, ["body", "code"]),
        (FontFamily::Monospace, ["code", "body"]),
        (title_font(0.0).family, ["title", "code"]),
    ] {
        fonts.families.insert(family, names.map(String::from).into());
    }
    context.set_fonts(fonts);
    context.set_theme(Theme::Dark);
    // Or a slow frame would lose a press, and a finger at rest on the canvas would be a right-click.
    context.options_mut(|it| it.input_options.max_click_duration = f64::INFINITY);
    context.global_style_mut(|style| dress(style, by_touch));
}

fn dress(style: &mut Style, by_touch: bool) {
    style.text_styles.extend([
        (TextStyle::Heading, title_font(26.0)),
        (TextStyle::Body, FontId::proportional(14.5)),
        (TextStyle::Button, FontId::proportional(14.5)),
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Monospace, FontId::monospace(12.5)),
    ]);
    let side = if by_touch { 34.0 } else { 26.0 };
    let spacing = &mut style.spacing;
    (spacing.interact_size, spacing.item_spacing) = (vec2(side, side), vec2(5.0, 5.0));
    (spacing.button_padding, spacing.window_margin) = (vec2(8.0, 3.0), Margin::same(14));
    (spacing.combo_height, spacing.icon_width, spacing.indent) = (360.0, 16.0, 14.0);
    spacing.scroll = egui::style::ScrollStyle::thin();
    style.interaction.selectable_labels = false;

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, INK);
    (visuals.window_stroke, visuals.code_bg_color) = (Stroke::new(1.0, EDGE), INK);
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.weak_text_color) =
        (YELLOW, RED, Some(DIM));
    (visuals.selection.bg_fill, visuals.selection.stroke) = (CHOSEN, Stroke::new(1.0, YELLOW));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (4.into(), 3.into());
    visuals.indent_has_left_vline = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge, text) in [
        (&mut widgets.noninteractive, PANEL, RAISED, CREAM),
        (&mut widgets.inactive, RAISED, RAISED, CREAM),
        (&mut widgets.hovered, EDGE, DIM, Color32::WHITE),
        (&mut widgets.active, EDGE, GOLD, Color32::WHITE),
        (&mut widgets.open, EDGE, EDGE, CREAM),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) =
            (fill, fill, Stroke::new(1.0, edge));
        (widget.fg_stroke.color, widget.corner_radius, widget.expansion) = (text, 2.into(), 0.0);
    }
}
