//! Someone at the editor, who finds things by their names. The work is in a shell's `mod` folder.

use std::cell::Cell;
use std::rc::Rc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use last_harvest::editor::document::Document;
use last_harvest::editor::drawing::Drawing;
use last_harvest::editor::store::desk::Desk;
use last_harvest::editor::store::{Blob, Host, Order, Reply};
use last_harvest::editor::window::Editor;

use crate::shell::Shell;

/// A desk with no speaker and no file chooser, whose disk can be full.
struct QuietDesk {
    desk: Desk,
    is_full: Rc<Cell<bool>>,
    refusals: Vec<Reply>,
}

impl Host for QuietDesk {
    fn order(&mut self, order: Order) {
        let why = "the disk is full".into();
        match order {
            Order::Save { path, .. } if self.is_full.get() => {
                self.refusals.push(Reply::NotSaved { path, why })
            }
            Order::Keep { .. } if self.is_full.get() => self.refusals.push(Reply::NotKept { why }),
            Order::Pick => {}
            order => self.desk.order(order),
        }
    }

    fn reply(&mut self) -> Option<Reply> {
        self.refusals.pop().or_else(|| self.desk.reply())
    }

    fn sound(&mut self, _: &mut dyn FnMut(&mut [[i16; 2]])) {}
}

pub struct Artist {
    pub window: Harness<'static, Editor>,
    pub is_disk_full: Rc<Cell<bool>>,
}

impl Artist {
    /// In a window so tall that no page need be scrolled.
    pub fn at(shell: &Shell) -> Self {
        Self::in_window(shell, vec2(1400.0, 1300.0), false)
    }

    pub fn in_window(shell: &Shell, size: Vec2, by_touch: bool) -> Self {
        let (desk, is_disk_full) =
            (Desk::open(&shell.path("mod"), &shell.path("")).unwrap(), Rc::default());
        let host = QuietDesk { desk, is_full: Rc::clone(&is_disk_full), refusals: Vec::new() };
        let builder = Harness::builder().with_size(size).with_step_dt(0.05);
        let window = builder.build_ui_state(
            |ui, editor: &mut Editor| editor.show(ui),
            Editor::new(Box::new(host), by_touch),
        );
        let mut artist = Self { window, is_disk_full };
        artist.wait();
        artist
    }

    pub fn wait(&mut self) -> &mut Self {
        self.window.run_steps(4);
        self
    }

    pub fn words(&self) -> String {
        let nodes = self.window.root().children_recursive().map(|node| node.accesskit_node());
        Vec::from_iter(nodes.filter_map(|node| node.label().or(node.value()))).join(" | ")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.words().contains(words), "no {words:?} in: {}", self.words());
        self
    }

    /// The uppermost by that name.
    #[track_caller]
    pub fn find(&self, name: &str) -> Rect {
        let node = self.window.query_all_by_label(name).last();
        node.unwrap_or_else(|| panic!("no {name:?} in: {}", self.words())).rect()
    }

    pub fn stroke(&mut self, points: &[Pos2], modifiers: Modifiers) -> &mut Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers,
        };
        let moves = points[1..].iter().map(|&at| Event::PointerMoved(at));
        let events =
            [Event::PointerMoved(points[0]), button(points[0], true)].into_iter().chain(moves);
        for event in events.chain([button(points[points.len() - 1], false)]) {
            self.window.event_modifiers(event, modifiers);
        }
        self.wait()
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> &mut Self {
        self.stroke(&[self.find(name).center()], Modifiers::NONE)
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.window.key_press_modifiers(modifiers, key);
        self.wait()
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.window.event(Event::Text(text.into()));
        self.wait()
    }

    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str) -> &mut Self {
        self.press(field).chord(Modifiers::COMMAND, Key::A).write(text).key(Key::Enter)
    }

    pub fn make(&mut self, kind: &str, id: &str) -> &mut Self {
        self.press("New").press(kind).write(id).press("Make it")
    }

    pub fn open(&mut self, search: &str) -> &mut Self {
        self.write("/").write(search).key(Key::Enter)
    }

    /// The middle of a cell, on a canvas that is so many across.
    #[track_caller]
    pub fn cell(&self, canvas: &str, across: usize, [x, y]: [usize; 2]) -> Pos2 {
        let grid = self.find(canvas);
        grid.min + vec2(x as f32 + 0.5, y as f32 + 0.5) * grid.width() / across as f32
    }

    #[track_caller]
    pub fn draw(&mut self, across: usize, cells: &[[usize; 2]], modifiers: Modifiers) -> &mut Self {
        let points = Vec::from_iter(cells.iter().map(|&cell| self.cell("Canvas", across, cell)));
        self.stroke(&points, modifiers)
    }

    pub fn drop_in(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        let (context, files) =
            (self.window.ctx.clone(), vec![(name.into(), Blob(bytes.to_vec().into()))]);
        self.window.state_mut().hear(Reply::Picked { files }, &context);
        self.wait().wait()
    }

    #[track_caller]
    pub fn document(&self, key: &str) -> &Document {
        self.window.state().workspace().get(key).and_then(|entry| entry.document()).expect(key)
    }

    #[track_caller]
    pub fn drawing(&self, key: &str) -> &Drawing {
        self.document(key).drawing().unwrap()
    }

    #[track_caller]
    pub fn text(&self, key: &str) -> &str {
        &self.document(key).text().unwrap().0
    }

    pub fn unsaved(&self) -> Vec<String> {
        self.window.state().workspace().unsaved()
    }
}
