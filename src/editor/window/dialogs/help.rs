//! Help, which is the manual's page on the editor, a chapter at a time.

use egui::text::LayoutJob;
use egui::{Label, ScrollArea, TextFormat, TextStyle, Ui, vec2};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::answer;
use crate::editor::window::kit;
use crate::editor::window::kit::theme::{BLUE, CREAM, YELLOW};

const MANUAL: &str = include_str!("../../../../docs/editor.md");

pub fn show(ui: &mut Ui, chapter: &mut usize, height: f32) -> bool {
    let chapters =
        Vec::from_iter(MANUAL.split("\n## ").skip(1).filter_map(|it| it.split_once('\n')));
    ui.heading("Help");
    let top = ui.cursor().top();
    ui.horizontal_wrapped(|ui| {
        for (index, (title, _)) in chapters.iter().enumerate() {
            *chapter =
                if kit::toggle(ui, title, *chapter == index).clicked() { index } else { *chapter };
        }
    });
    ui.separator();
    let height = (height - (ui.cursor().top() - top)).clamp(60.0, 600.0);
    let scroll = ScrollArea::vertical()
        .id_salt(*chapter)
        .auto_shrink(false)
        .min_scrolled_height(height)
        .max_height(height);
    scroll.show(ui, |ui| show_markdown(ui, chapters[*chapter].1));
    answer(ui, ["Close"], true).is_some()
}

/// As much of Markdown as the page uses.
fn show_markdown(ui: &mut Ui, markdown: &str) {
    let (mut job, mut cells) = (LayoutJob::default(), Vec::new());
    let (mut number, mut bullet, mut ink) = (None, String::new(), CREAM);
    let format = |ui: &Ui, style: TextStyle, ink| TextFormat {
        line_height: Some(20.0),
        valign: egui::Align::Center,
        ..TextFormat::simple(style.resolve(ui.style()), ink)
    };
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Text(words) => job.append(&words, 0.0, format(ui, TextStyle::Body, ink)),
            Event::Code(words) => job.append(&words, 0.0, format(ui, TextStyle::Monospace, BLUE)),
            Event::SoftBreak => job.append(" ", 0.0, format(ui, TextStyle::Body, ink)),
            Event::Start(Tag::Strong | Tag::TableHead) => ink = YELLOW,
            Event::Start(Tag::CodeBlock(_)) => ink = BLUE,
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                bullet = number.map_or("•".into(), |it| format!("{it}."));
                number = number.map(|it| it + 1);
            }
            Event::End(TagEnd::Strong) => ink = CREAM,
            Event::End(TagEnd::Heading(_)) => kit::title(ui, &std::mem::take(&mut job).text),
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut job)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                ink = CREAM;
                show_columns(
                    ui,
                    (ui.available_width() * 0.35).min(220.0),
                    std::mem::take(&mut cells),
                );
            }
            Event::End(TagEnd::Item) => {
                let bullet =
                    LayoutJob::single_section(bullet.clone(), format(ui, TextStyle::Body, YELLOW));
                show_columns(ui, 18.0, vec![bullet, std::mem::take(&mut job)]);
            }
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock) => {
                ink = CREAM;
                ui.add(Label::new(std::mem::take(&mut job)).wrap().selectable(true));
                ui.add_space(4.0);
            }
            _ => {}
        }
    }
}

/// The first is so wide, and the second has the rest.
fn show_columns(ui: &mut Ui, width: f32, cells: Vec<LayoutJob>) {
    ui.horizontal_top(|ui| {
        for (cell, width) in cells.into_iter().zip([width, ui.available_width() - width - 20.0]) {
            ui.allocate_ui_with_layout(
                vec2(width, 0.0),
                egui::Layout::top_down(egui::Align::Min),
                |ui| {
                    ui.set_width(width);
                    ui.add(Label::new(cell).wrap());
                },
            );
        }
    });
}
