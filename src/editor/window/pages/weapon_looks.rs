//! How a weapon looks and sounds.

use std::collections::BTreeSet;

use egui::{Sense, Ui, Vec2};

use crate::content::SpriteId;
use crate::content::effects::EffectId;
use crate::content::powerups::{Behaviour, Weapon};
use crate::content::sounds::is_loop;
use crate::content::sprites::OWN_PREFIX;
use crate::editor::text::{Text, name_for};
use crate::editor::window::Editor;
use crate::editor::window::kit::{self, Icon, pictures, row, theme};

/// Gives any that is chosen. Own leaves the line out.
fn show_chooser(
    ui: &mut Ui,
    text: &mut Text,
    id: &str,
    key: &str,
    options: &[&str],
    now: &str,
) -> Option<String> {
    let chosen = kit::chooser(ui, key, options, now).map(|at| options[at].to_owned());
    chosen.iter().for_each(|chosen| text.set(id, key, chosen));
    let own = kit::toggle(ui, "Own", text.get(id, key).is_none())
        .on_hover_text("What it has with no line of its own");
    if kit::named(own, &format!("Own {key}")).clicked() {
        text.set_or_unset(id, key, None);
    }
    chosen
}

impl Editor {
    pub(super) fn show_weapon_looks(
        &mut self,
        ui: &mut Ui,
        text: &mut Text,
        id: &str,
        weapon: &Weapon,
    ) {
        kit::title(ui, "Looks and sound");
        let content = &self.studio.content;
        let icon = content.powerups.id(id).and_then(|it| content.powerups[it].icon);
        let icons = Vec::from_iter(content.sprites.keys().filter(|it| {
            (it.starts_with("ICON_") || it.starts_with(OWN_PREFIX)) && !it.contains(' ')
        }));
        row(ui, "Icon", |ui| {
            show_chooser(
                ui,
                text,
                id,
                "icon",
                &icons,
                icon.map_or("", |it| &content.sprites[it].name),
            );
            self.play_sprite(ui, icon.map(|icon| (icon, 0.0)));
        });
        let effects = Vec::from_iter(content.effects.keys());
        for (key, effect) in [("effect", weapon.effect), ("bullet", weapon.bullet)] {
            row(ui, &name_for(key), |ui| {
                show_chooser(
                    ui,
                    text,
                    id,
                    key,
                    &effects,
                    effect.map_or("", |it| &content.effects[it].id),
                );
                self.play_sprite(
                    ui,
                    effect.map(|it: EffectId| (content.effects[it].art, content.effects[it].fps)),
                );
            });
        }
        let files =
            content.sounds.all().iter().map(|it| it.cue.as_str()).filter(|cue| !is_loop(cue));
        let cues = Vec::from_iter(BTreeSet::from_iter(
            files.chain(Behaviour::all().map(|it| -> &str { it.sound() })),
        ));
        let heard = row(ui, "Sound", |ui| {
            let chosen = show_chooser(ui, text, id, "sound", &cues, &weapon.sound);
            Icon::new("sound", "Listen").clicked(ui).then(|| weapon.sound.clone()).or(chosen)
        });
        heard
            .into_iter()
            .for_each(|cue| self.previews.sound(&self.studio, [&cue, weapon.usual_sound]));
    }

    /// At so many frames a second.
    fn play_sprite(&self, ui: &mut Ui, sprite: Option<(SpriteId, f32)>) {
        let Some((sprite, fps)) = sprite else { return };
        let (frames, (rect, _)) = (
            &self.studio.content.sprites[sprite].frames,
            ui.allocate_exact_size(Vec2::new(96.0, 56.0), Sense::hover()),
        );
        let frame = (ui.input(|it| it.time) * f64::from(fps)) as usize % frames.len();
        ui.painter().rect_filled(rect, 2.0, theme::RAISED);
        pictures::paint_fitted(ui.painter(), &frames[frame].picture, rect.shrink(3.0));
        if fps > 0.0 && frames.len() > 1 && ui.is_rect_visible(rect) {
            ui.ctx().request_repaint_after_secs(1.0 / fps);
        }
    }
}
