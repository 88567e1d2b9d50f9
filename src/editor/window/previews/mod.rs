//! The 2.5D view to walk round, and the map, both as the game draws them.

mod acts;
mod set;
mod subject;

use egui::{
    Align, Align2, Context, FontId, Layout, Rect, Response, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use self::acts::Act;
use self::set::Set;
pub use self::subject::Subject;
use super::Editor;
use super::kit::pictures::Screen;
use super::kit::{self, Icon, theme};
use crate::audio::Mixer;
use crate::content::map::centre_of;
use crate::editor::studio::Studio;
use crate::raster::{Face, Renderer, Simd};
use crate::sim::heading_of;
use crate::view::exhibit::{Exhibit, Orbit, Shown};

const USUAL_PITCH: f32 = 0.42;
/// Radians from square on, so that two sides of a solid thing show.
const ASLANT: f32 = 0.5;
const MOST_PIXELS_A_POINT: f32 = 2.0;

pub struct Previews {
    /// Of a prop. With none, it is shown as drawn.
    pub coat: Option<usize>,
    renderer: Renderer,
    set: Option<Set>,
    /// The camera's turn from its usual place, its pitch, and how much further off than usual it is.
    turn: f32,
    pitch: f32,
    remove: f32,
    map_zoom: f32,
    is_night: bool,
    hides_grenade: bool,
    /// With the seconds since it began.
    act: Option<(Act, f32)>,
    /// With the studio's edition that it has the sounds of, and the seconds that it is yet to play.
    mixer: Option<(Mixer, u64, f32)>,
    screens: [Screen; 2],
    drawn: Option<Exhibit>,
    /// The whole of the open map, and the edition that it shows.
    whole: (Screen, Option<u64>),
}

impl Default for Previews {
    fn default() -> Self {
        Self {
            coat: Some(0),
            renderer: Renderer::new(Simd::best(), 1),
            set: None,
            turn: 0.0,
            pitch: USUAL_PITCH,
            remove: 1.0,
            map_zoom: 2.0,
            is_night: false,
            hides_grenade: false,
            act: None,
            mixer: None,
            screens: <_>::default(),
            drawn: None,
            whole: <_>::default(),
        }
    }
}

impl Previews {
    pub fn start_afresh(&mut self) {
        (self.coat, self.act, self.turn, self.pitch, self.remove) =
            (Some(0), None, 0.0, USUAL_PITCH, 1.0);
    }

    /// To a side, counted in quarters from the south by way of the west.
    pub fn go_round(&mut self, quarters: f32) {
        self.turn = quarters * std::f32::consts::FRAC_PI_2;
    }

    fn follow(&mut self, studio: &Studio) {
        if self.set.as_ref().is_none_or(|set| set.edition != studio.edition) {
            (self.set, self.drawn) = (Set::new(studio), None);
        }
    }

    /// The open map from above, as it last could be drawn.
    pub fn whole_map(&mut self, studio: &Studio, context: &Context) -> &Screen {
        self.follow(studio);
        if let Some(set) = self
            .set
            .as_mut()
            .filter(|_| studio.map.is_some() && self.whole.1 != Some(studio.edition))
        {
            let extent = set.night.farm.extent();
            let orbit = Orbit {
                focus: (extent / 2.0).extend(0.0),
                heading: 0.0,
                distance: 50.0,
                pitch: USUAL_PITCH,
            };
            let map_size = (extent.x as usize, extent.y as usize);
            let exhibit = Exhibit {
                shown: Shown::FarmAlone,
                orbit,
                is_night: false,
                main_size: (64, 64),
                map_size,
                map_zoom: 1,
            };
            set.draw(
                studio,
                &mut self.renderer,
                &exhibit,
                [None, Some(&mut self.whole.0)],
                context,
            );
            self.whole.1 = Some(studio.edition);
        }
        &self.whole.0
    }

    fn steer(&mut self, ui: &Ui, [main, map]: &[Response; 2]) {
        let is_pinching = ui.input(|it| it.multi_touch().is_some());
        let zoom = ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta.y / 250.0).exp());
        let drag = if is_pinching { Vec2::ZERO } else { main.drag_delta() };
        (self.turn, self.pitch) =
            (self.turn + drag.x / 90.0, (self.pitch + drag.y / 240.0).clamp(0.0, 0.75));
        if main.contains_pointer() {
            self.remove = (self.remove / zoom).clamp(0.4, 3.0);
        } else if map.contains_pointer() {
            self.map_zoom = (self.map_zoom * zoom).clamp(1.0, 4.0);
        }
    }
}

impl Editor {
    pub(super) fn show_previews(&mut self, ui: &mut Ui, subject: Subject, size: Vec2) {
        let (room, _) = ui.allocate_exact_size(size, Sense::hover());
        let (main, rest) = match self.shape.is_upright {
            true => room.split_left_right_at_x(room.right() - (size.x * 0.4).clamp(150.0, 300.0)),
            false => room.split_top_bottom_at_fraction(0.64),
        };
        let map = if self.shape.is_upright {
            rest.with_min_x(rest.left() + 5.0)
        } else {
            rest.with_min_y(rest.top() + 5.0)
        };
        let responses = [("2.5D preview", main), ("Map preview", map)].map(|(name, rect)| {
            let response = ui.interact(rect, ui.id().with(name), Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name));
            response
        });
        self.previews.follow(&self.studio);
        self.previews.steer(ui, &responses);
        let is_moving = self.previews.advance(&self.studio, ui.ctx());

        let (shown, cel) = self.pose(subject);
        let density = ui.pixels_per_point().min(MOST_PIXELS_A_POINT);
        let pixels = |rect: Rect| {
            (
                ((rect.width() * density) as usize).max(16),
                ((rect.height() * density) as usize).max(16),
            )
        };
        let (orbit, previews) = (self.orbit(subject, main.aspect_ratio()), &mut self.previews);
        let map_zoom = (previews.map_zoom * density).round().clamp(1.0, 4.0) as usize;
        let exhibit = Exhibit {
            shown,
            orbit,
            is_night: previews.is_night,
            main_size: pixels(main),
            map_size: pixels(map),
            map_zoom,
        };
        if let Some(set) =
            previews.set.as_mut().filter(|_| is_moving || previews.drawn.as_ref() != Some(&exhibit))
        {
            set.draw(
                &self.studio,
                &mut previews.renderer,
                &exhibit,
                previews.screens.each_mut().map(Some),
                ui.ctx(),
            );
            previews.drawn = Some(exhibit);
        }
        previews
            .screens
            .iter()
            .zip([main, map])
            .for_each(|(screen, rect)| screen.paint(ui.painter(), rect));
        let buttons =
            room.shrink(4.0).with_min_y(room.bottom() - ui.spacing().interact_size.y - 8.0);
        let row = UiBuilder::new().max_rect(buttons).layout(Layout::right_to_left(Align::Center));
        self.show_preview_buttons(&mut ui.new_child(row), subject);
        if let Some((sprite, frame)) = cel {
            let model = &self.studio.art.models[self.studio.art.cel(sprite, frame).model()];
            let quads: usize = Face::ALL.into_iter().map(|face| model.panels(face).count()).sum();
            let words = ui.painter().layout_no_wrap(
                format!("{quads} quads"),
                FontId::proportional(12.0),
                theme::CREAM,
            );
            let place =
                Align2::LEFT_TOP.anchor_size(main.left_top() + vec2(7.0, 5.0), words.size());
            ui.painter().rect_filled(
                place.expand2(vec2(4.0, 2.0)),
                2.0,
                theme::INK.gamma_multiply(0.7),
            );
            ui.painter().galley(place.min, words, theme::CREAM);
        }
    }

    fn orbit(&self, subject: Subject, aspect: f32) -> Orbit {
        let (previews, Studio { content, art, .. }) = (&self.previews, &self.studio);
        let spawn = previews.set.as_ref().map(|set| set.night.farm.spawn).unwrap_or_default();
        let touched = self.map.drafter.last_touched.filter(|_| subject == Subject::Farm);
        let (height, distance) = subject.sprite(content).map_or((8.0, 80.0), |id| {
            let (least, most) = art.models[art.cel(id, 0).model()].bounds();
            // By its frame too, so that the camera holds still while it is drawn in.
            let (width, height) = (content.sprites[id].size().0 as f32, most.z.clamp(12.0, 256.0));
            let breadth = width.max((most - least).y);
            (height / 2.0, (breadth * 1.2).max(height * aspect * 1.1) + 8.0)
        });
        let aslant = if matches!(subject, Subject::Sprite(_)) { -ASLANT } else { 0.0 };
        Orbit {
            focus: touched.map_or(spawn, centre_of).extend(height),
            heading: heading_of(glam::Vec2::NEG_Y) + aslant + previews.turn,
            distance: distance * previews.remove,
            pitch: previews.pitch,
        }
    }

    fn show_preview_buttons(&mut self, ui: &mut Ui, subject: Subject) {
        let previews = &mut self.previews;
        previews.is_night ^= Icon::new("moon", "Night")
            .hint("By the lantern's light")
            .on(previews.is_night)
            .clicked(ui);
        if matches!(subject, Subject::Enemy(_) | Subject::Player(_)) {
            for act in [Act::Kill, Act::Hurt] {
                if kit::named(ui.button(format!("{act:?}")), &format!("{act:?} it")).clicked() {
                    previews.start(act, subject, &self.studio);
                }
            }
        }
        if matches!(subject, Subject::Player(_)) {
            previews.hides_grenade ^=
                Icon::new("grenade", "Grenade shown").on(!previews.hides_grenade).clicked(ui);
        }
    }
}
