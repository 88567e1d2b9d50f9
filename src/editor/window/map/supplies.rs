//! The kinds of ground and the props that a map is made of.

use egui::Ui;

use crate::editor::plan::MapTool;
use crate::editor::window::{Editor, kit};

impl Editor {
    pub(super) fn show_grounds(&mut self, ui: &mut Ui, side: f32) {
        let (content, drafter) = (&self.studio.content, &mut self.map.drafter);
        let is_painting = matches!(drafter.tool, MapTool::Ground | MapTool::Fill);
        for ground in content.grounds.all() {
            let frames = &content.sprites[ground.crop.map_or(ground.art, |crop| crop[1])].frames;
            // A path's last frame joins every side, and a road's middle one has its line.
            let frame = if ground.joins.is_some() { frames.len() / 2 } else { frames.len() - 1 };
            let tile = kit::tile(
                ui,
                &ground.name,
                "",
                Some(&frames[frame].picture),
                side,
                is_painting && drafter.ground == ground.code,
            );
            if tile.on_hover_text(&ground.name).clicked() {
                (drafter.ground, drafter.picked) = (ground.code, None);
                drafter.tool = if is_painting { drafter.tool } else { MapTool::Ground };
            }
        }
    }

    /// A drag that stays in the list scrolls it, and one that reaches the canvas carries a prop.
    pub(super) fn show_scenery(&mut self, ui: &mut Ui, side: f32) {
        let (content, map) = (&self.studio.content, &mut self.map);
        for name in content.scenery().into_iter().map(|id| content.sprites[id].name.clone()) {
            let picture =
                content.sprites.id(&name).map(|id| &content.sprites[id].frames[0].picture);
            let is_chosen = map.drafter.tool == MapTool::Prop && map.drafter.sprite == name;
            let tile = kit::tile(ui, &format!("Place {name}"), "", picture, side, is_chosen)
                .on_hover_text(&name);
            if tile.is_pointer_button_down_on() {
                map.lifted = Some(name.clone());
            }
            if tile.clicked() {
                (map.drafter.tool, map.drafter.sprite, map.drafter.picked) =
                    (MapTool::Prop, name, None);
            }
        }
    }
}
