//! The pixel tools' buttons and keys.

use egui::{Context, Event, Key, Ui};
use glam::IVec2;

use crate::content::Role;
use crate::editor::drawing::{Drawing, Part};
use crate::editor::easel::Tool;
use crate::editor::easel::pictures::{mirrored, upside_down};
use crate::editor::window::Editor;
use crate::editor::window::keys::{commanded, pressed};
use crate::editor::window::kit::Icon;

/// Each with its icon and its tooltip.
const TOOLS: [(Tool, &str, &str); 10] = [
    (Tool::Pencil, "pencil", "B. Shift-click draws a line from the last pixel"),
    (Tool::Eraser, "eraser", "E"),
    (Tool::Fill, "fill", "G"),
    (Tool::Eyedropper, "dropper", "Or right-click, or hold I or Alt"),
    (Tool::Line, "line", "Shift at the start straightens it"),
    (Tool::Box, "box", "Shift at the start fills it"),
    (Tool::Oval, "oval", "Shift at the start fills it"),
    (Tool::Select, "select", "S. Drag it or use the arrows to move it"),
    (Tool::Grenade, "grenade", "W. Where a ready grenade is worn. Shift-click sets every frame"),
    (Tool::Fold, "fold", "Drag the line between the roof and the front"),
];
/// egui hears of a paste only if the system's clipboard has some text.
const CLIPPING: &str = "(pixels in the Last Harvest editor)";

#[derive(Clone, Copy)]
enum Edit {
    Copy,
    Cut,
    Paste,
    Erase,
    SelectAll,
    FlipAcross,
    FlipOver,
    Nudge(IVec2),
}

pub fn suits(tool: Tool, drawing: &Drawing, part: Part) -> bool {
    match tool {
        Tool::Grenade => drawing.role == Role::Player && Part::WALKS.contains(&part),
        Tool::Fold => part == Part::Frames && drawing.stand() == "fold",
        _ => true,
    }
}

impl Editor {
    pub(super) fn show_tools(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let (part, draw) = (self.draw.cel().0, &mut self.draw);
        let mut show = |ui: &mut Ui, tools: &[(Tool, &str, &str)]| {
            for &(tool, icon, hint) in tools.iter().filter(|it| suits(it.0, drawing, part)) {
                if Icon::new(icon, &format!("{tool:?}"))
                    .hint(hint)
                    .on(draw.easel.tool() == tool)
                    .clicked(ui)
                {
                    draw.easel.take_up(tool);
                }
            }
        };
        show(ui, &TOOLS);
        for (icon, name, hint, is_on) in [
            ("mirror", "Mirror", "M. Draws on both sides at once", &mut draw.easel.is_mirroring),
            ("onion", "Onion skin", "O. Shows the frame before", &mut draw.has_onion_skin),
            (
                "compare",
                "Compare",
                "C. Shows its parts, or its family, side by side",
                &mut draw.is_comparing,
            ),
        ] {
            *is_on ^= Icon::new(icon, name).hint(hint).on(*is_on).clicked(ui);
        }
        if Icon::new("fit", "Fit")
            .hint("Scroll or pinch to zoom, and right-drag to move")
            .clicked(ui)
        {
            self.viewport.fit();
        }
        for (icon, name, hint, edit) in [
            ("copy", "Copy pixels", "Ctrl+C. The selection, or the frame", Edit::Copy),
            ("cut", "Cut pixels", "Ctrl+X", Edit::Cut),
            ("paste", "Paste pixels", "Ctrl+V", Edit::Paste),
            ("across", "Flip across", "The selection, or the frame", Edit::FlipAcross),
            ("upturn", "Flip over", "The selection, or the frame", Edit::FlipOver),
        ] {
            let is_enabled = !matches!(edit, Edit::Paste) || self.draw.easel.clipboard.is_some();
            if Icon::new(icon, name).hint(hint).enabled(is_enabled).clicked(ui) {
                self.edit_pixels(edit, drawing, ui.ctx());
            }
        }
        self.shift.show_button(ui);
    }

    fn edit_pixels(&mut self, edit: Edit, drawing: &mut Drawing, context: &Context) {
        let ((part, frame), easel) = (self.draw.cel(), &mut self.draw.easel);
        let Some(picture) = drawing.picture_mut(part, frame) else { return };
        match edit {
            Edit::Copy => easel.copy(picture),
            Edit::Cut => easel.cut(picture),
            Edit::Paste => easel.paste(picture),
            Edit::Erase => easel.erase_selection(picture),
            Edit::SelectAll => easel.select_all(picture),
            Edit::FlipAcross => easel.flip(picture, mirrored),
            Edit::FlipOver => easel.flip(picture, upside_down),
            Edit::Nudge(by) => easel.nudge(picture, by),
        }
        if matches!(edit, Edit::Copy | Edit::Cut) {
            context.copy_text(CLIPPING.into());
        }
        self.draw.is_playing = false;
    }

    pub(super) fn read_drawing_keys(&mut self, context: &Context, drawing: &mut Drawing) {
        let (is_down, has_selection) =
            (|key| pressed(context, key), self.draw.easel.selection().is_some());
        let clipped = |event: &Event| match event {
            Event::Copy => Some(Edit::Copy),
            Event::Cut => Some(Edit::Cut),
            Event::Paste(_) => Some(Edit::Paste),
            _ => None,
        };
        let mut edits = context.input(|it| Vec::from_iter(it.events.iter().filter_map(clipped)));
        edits.extend(commanded(context, Key::A).then_some(Edit::SelectAll));
        let arrows = [
            (Key::ArrowLeft, IVec2::NEG_X),
            (Key::ArrowRight, IVec2::X),
            (Key::ArrowUp, IVec2::NEG_Y),
            (Key::ArrowDown, IVec2::Y),
        ];
        let nudges = arrows.into_iter().filter(|it| has_selection && is_down(it.0));
        edits.extend(nudges.map(|it| Edit::Nudge(it.1 * self.shift.times(8.0) as i32)));
        let (part, frame) = self.draw.cel();
        match is_down(Key::Delete) || is_down(Key::Backspace) {
            true if has_selection => edits.push(Edit::Erase),
            true => drawing.remove_part(part),
            false => {}
        }
        edits.into_iter().for_each(|edit| self.edit_pixels(edit, drawing, context));

        let (draw, count) = (&mut self.draw, drawing.frames(part).len().max(1));
        let pencil = if draw.easel.tool() == Tool::Pencil { Tool::Eraser } else { Tool::Pencil };
        let tools = [
            (Key::B, pencil),
            (Key::E, Tool::Eraser),
            (Key::G, Tool::Fill),
            (Key::S, Tool::Select),
            (Key::W, Tool::Grenade),
        ];
        let wanted = tools.into_iter().filter(|it| is_down(it.0) && suits(it.1, drawing, part));
        wanted.for_each(|it| draw.easel.take_up(it.1));
        draw.easel.is_mirroring ^= is_down(Key::M);
        draw.has_onion_skin ^= is_down(Key::O);
        draw.is_comparing ^= is_down(Key::C);
        if is_down(Key::X) {
            draw.easel.choose_colour(draw.easel.colours()[1]);
        }
        if is_down(Key::H) || is_down(Key::ArrowLeft) {
            draw.go_to_frame((frame + count - 1) % count);
        }
        if is_down(Key::L) || is_down(Key::ArrowRight) {
            draw.go_to_frame((frame + 1) % count);
        }
        let plays = is_down(Key::Space);
        draw.is_playing ^= plays;
        if plays || has_selection && (is_down(Key::Enter) || is_down(Key::Escape)) {
            draw.easel.let_go();
        }
    }
}
