//! A drawing's size and detail, how a prop stands in 3D, and what it does on a farm.

use egui::Ui;

use crate::content::Role;
use crate::content::sprite::Stand;
use crate::editor::drawing::{Drawing, STANDS};
use crate::editor::text::plain;
use crate::editor::window::kit::{self, Icon, row, stepper};
use crate::editor::window::{Command, Editor};
use crate::editor::workspace::{Entry, Target};

impl Editor {
    pub(in crate::editor::window) fn show_setup(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        let before = drawing.clone();
        let is_prop = matches!(drawing.role, Role::Prop | Role::Sprite);
        if is_prop {
            self.show_stand(ui, drawing);
        }
        self.show_size(ui, drawing);
        if is_prop {
            self.show_conduct(ui, drawing);
        }
        if *drawing != before {
            self.draw.easel.let_go();
        }
    }

    fn show_size(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        kit::title(ui, "Size");
        let ((width, height), step) = (drawing.size(), self.shift.times(8.0));
        let side = |ui: &mut Ui, name, now: usize| {
            row(ui, name, |ui| stepper(ui, name, now as f32, step, 1.0..=256.0))
                .map_or(now, |new| new as usize)
        };
        let new = (side(ui, "Width", width), side(ui, "Height", height));
        if new != (width, height) {
            drawing.resize(new.0 as i32, new.1 as i32);
        }
        if drawing.role == Role::Picture {
            return;
        }
        row(ui, "Detail", |ui| {
            if Icon::new("minus", "Less Detail")
                .hint("Half as fine")
                .enabled(drawing.detail() > 1)
                .clicked(ui)
            {
                drawing.coarsen();
            }
            ui.label(format!("{}x", drawing.detail()));
            let hint = "Twice as fine, and the same size in the game";
            if Icon::new("plus", "More Detail").hint(hint).enabled(drawing.can_refine()).clicked(ui)
            {
                drawing.refine();
            }
        });
    }

    fn show_stand(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        kit::title(ui, "Stands in 3D as");
        ui.horizontal_wrapped(|ui| {
            for (word, name, meaning) in STANDS {
                if kit::toggle(ui, name, drawing.stand() == word).on_hover_text(meaning).clicked() {
                    drawing.set_stand(word);
                    if !drawing.needs_views() {
                        self.go_to_part(drawing.main_part());
                    }
                }
            }
        });
        let (word, step, sprites) =
            (drawing.stand(), self.shift.times(8.0), &self.studio.content.sprites);
        STANDS.iter().filter(|it| it.0 == word).for_each(|it| kit::note(ui, it.2));
        // The game works out a depth that the card leaves out.
        let depth =
            match self.entry().and_then(|it| sprites.id(&it.title())).map(|id| sprites[id].stand) {
                Some(Stand::Prop { depth } | Stand::Turned { depth }) => depth as f32,
                _ => 1.0,
            };
        let mut number = |name, value, range| {
            row(ui, name, |ui| stepper(ui, name, value, step, range)).map(f32::round)
        };
        let (first, float) = (drawing.stand_number(1), drawing.stand_number(3).unwrap_or(0.0));
        let line = match &*word {
            "prop" => {
                number("Depth", first.unwrap_or(depth), 1.0..=256.0).map(|it| format!("prop {it}"))
            }
            "turned" => {
                number("Depth", first.unwrap_or(depth), 1.0..=64.0).map(|it| format!("turned {it}"))
            }
            "fold" => {
                let last = (drawing.size().1 / drawing.detail()).max(2) as f32 - 1.0;
                let line = |row| if row == 0.0 { "prop".into() } else { format!("fold {row}") };
                number("Fold line", first.unwrap_or(1.0), 0.0..=last).map(line)
            }
            "slab" => {
                let old = [first.unwrap_or(0.0), float];
                let new = [("Thickness", old[0]), ("Float", old[1])]
                    .map(|(name, it)| number(name, it, 0.0..=256.0).unwrap_or(it));
                let lift = if new[1] > 0.0 { format!(" float {}", new[1]) } else { String::new() };
                (new != old).then(|| format!("slab {}{lift}", new[0]))
            }
            _ => None,
        };
        line.into_iter().for_each(|line| drawing.set("stand", Some(&line)));
        if drawing.needs_views() {
            let height = number("Views' height", drawing.view_height() as f32, 1.0..=256.0);
            height.into_iter().for_each(|height| drawing.set_view_height(height as i32));
        } else if drawing.view_height() > 0 && ui.button("Remove its unused views").clicked() {
            drawing.remove_views();
        }
    }

    fn show_conduct(&mut self, ui: &mut Ui, drawing: &mut Drawing) {
        kit::title(ui, "On a farm");
        let (times, is_own) = (self.shift.times(10.0), drawing.role == Role::Prop);
        let mut number = |ui: &mut Ui, key, name, step: f32, most| {
            let value = drawing.number(key).unwrap_or(0.0);
            if let Some(new) =
                row(ui, name, |ui| stepper(ui, name, value, step * times, 0.0..=most))
            {
                drawing.set(key, (new > 0.0).then(|| plain(new)).as_deref());
            }
        };
        number(ui, "fps", "Frames a second", 1.0, 60.0);
        if is_own {
            number(ui, "hp", "HP", 5.0, 1000.0);
            kit::note(ui, "With 0 HP, it never breaks.");
        }
        ui.horizontal_wrapped(|ui| {
            let (is_cover, is_broken) =
                (drawing.flag("cover").unwrap_or(true), drawing.flag("broken") == Some(true));
            if is_own
                && kit::toggle(ui, "Cover", is_cover).on_hover_text("It stops shots").clicked()
            {
                drawing.set("cover", is_cover.then_some("no"));
            }
            if kit::toggle(ui, "Broken frame", is_broken)
                .on_hover_text("Its last frame is what it leaves when it breaks")
                .clicked()
            {
                let main = drawing.main_part();
                if drawing.frames(main).len() == 1 {
                    drawing.add_frame(main, 0);
                }
                drawing.set_flag("broken", !is_broken);
            }
            if let Some(target) = self.section_naming_it()
                && ui
                    .button("Data")
                    .on_hover_text(format!("[{}] in {}", target.section, target.key))
                    .clicked()
            {
                self.commands.push(Command::Open(target));
            }
        });
    }

    fn section_naming_it(&self) -> Option<Target> {
        let (content, title) = (&self.studio.content, self.entry().map(Entry::title)?);
        let is_listed =
            content.props.listed.iter().any(|(name, _)| name.eq_ignore_ascii_case(&title));
        let effect =
            content.effects.iter().find(|effect| content.sprites[effect.art].name == title);
        is_listed
            .then(|| Target::new("props.txt", &title))
            .or(effect.map(|it| Target::new("effects.txt", &it.id)))
    }
}
