//! The pixels: the main view on top and the map below, or one at a time on a single screen.

use std::sync::Arc;

use arrayvec::ArrayVec;
use last_harvest_platform::Surface;

use super::likeness::{Likeness, Subject};
use super::menu::Backdrop;
use super::scanout::{ScanoutWriter, target};
use super::screenshot::OPAQUE;
use super::shell::{Page, Shell};
use super::speed_test::Tuning;
use super::{Assets, Size, overlay, playground};
use crate::content::picture::Picture;
use crate::raster::{Blit, Overlay, Renderer, Target, draw_fitted};
use crate::sim::{Night, Setup};
use crate::ui::{Fonts, PAGE, Painter, Pieces, Proof, hud};
use crate::view::{Comfort, Framing, Mount, Portrait, View};

/// How much is painted over the farm.
#[derive(Clone, Copy, PartialEq)]
pub enum Dressed {
    Fully,
    /// For a screenshot.
    WithoutNotices,
    /// For a photo.
    NotAtAll,
}

/// The map and the seed of a farm.
pub type Previewed = (Option<String>, u64);

pub struct Screens {
    pub renderer: Renderer,
    scanout: ScanoutWriter,
    pieces: Pieces,
    blits: [Vec<Blit>; 2],
    /// What the pieces were drawn for.
    sizes: ArrayVec<Size, 2>,
    /// While the whole map is up, it is drawn here and then shrunk to fit.
    whole_map: Option<Picture>,
    /// The farm that the pieces hold a picture of.
    previewed: Option<Previewed>,
    /// The setting that they follow.
    theme: Option<String>,
}

impl Screens {
    pub fn new(renderer: Renderer, fonts: Arc<Fonts>) -> Self {
        let pieces = Pieces::new(fonts);
        let blits = [(); 2].map(|()| Vec::with_capacity(1024));
        let sizes = ArrayVec::new();
        let scanout = ScanoutWriter::default();
        Self {
            renderer,
            scanout,
            pieces,
            blits,
            sizes,
            whole_map: None,
            previewed: None,
            theme: None,
        }
    }

    pub fn tune(&mut self, Tuning { threads, scanout }: Tuning) {
        if threads != self.renderer.threads() {
            self.renderer = Renderer::new(self.renderer.simd(), threads);
        }
        self.scanout = ScanoutWriter::new(scanout);
    }

    /// Forgets all that was made from assets, or for a theme, that have since been replaced.
    fn follow_assets(&mut self, shell: &mut Shell) {
        if !Arc::ptr_eq(&self.pieces.fonts, &shell.fonts) {
            (self.pieces, self.previewed, self.theme) =
                (Pieces::new(shell.fonts.clone()), None, None);
        }
        if self.theme.as_ref() != Some(&shell.settings().theme) {
            self.theme = Some(shell.settings().theme.clone());
            self.pieces.set_theme(shell.theme().clone());
            self.sizes.clear();
            shell.session.stills.shown = Default::default();
        }
    }

    pub fn compose(&mut self, shell: &mut Shell, dressed: Dressed) {
        self.follow_assets(shell);
        let is_resized = self.sizes != shell.sizes;
        if is_resized {
            self.sizes = shell.sizes.clone();
            self.pieces.forget();
        }
        self.set_backdrop(shell);
        self.compose_view(shell, dressed);
        for (screen, blits) in self.blits.iter_mut().enumerate() {
            blits.clear();
            let Some(fit) = shell.fit(screen).filter(|_| dressed != Dressed::NotAtAll) else {
                continue;
            };
            let painter = &mut Painter::new(&shell.assets.content, &mut self.pieces, blits, fit);
            if is_resized {
                hud::prepare(painter);
            }
            overlay::paint(shell, painter, screen);
            if dressed == Dressed::Fully {
                shell.transition.paint_curtain(painter);
            }
            if screen == 0 && dressed == Dressed::Fully {
                overlay::paint_notices(shell, painter);
            }
        }
    }

    pub fn proof(&mut self, shell: &mut Shell, screen: usize) -> Option<Proof> {
        let (fit, mut proof, mut blits) = (shell.fit(screen)?, Proof::default(), Vec::new());
        self.follow_assets(shell);
        // Its guides are placed as the view is composed.
        if matches!(shell.page, Page::Photo(_)) {
            self.compose_view(shell, Dressed::Fully);
        }
        let painter = &mut Painter::new(&shell.assets.content, &mut self.pieces, &mut blits, fit);
        painter.proof = Some(&mut proof);
        overlay::paint(shell, painter, screen);
        if screen == 0 {
            overlay::paint_notices(shell, painter);
        }
        Some(proof)
    }

    fn set_backdrop(&mut self, shell: &mut Shell) {
        let (Page::Menu(open), true) = (&shell.page, shell.is_at_title) else { return };
        let (layout, backdrop) =
            (open.menu.layout(shell.room()), open.menu.backdrop(shell, open.list.focus));
        // Whoever is on show stands in the middle of the showcase.
        let aside = layout.showcase.map_or(0.0, |rect| rect.middle().x / PAGE.x * 2.0 - 1.0);
        // On one screen the picture is lifted clear of the progress line.
        let shear = Mount::PORTRAIT.shear + if shell.is_one_screen() { 6.0 } else { 0.0 };
        let view = &mut shell.session.view;
        (view.mount, view.portrait) = (Mount { aside, shear, ..Mount::PORTRAIT }, None);
        match backdrop {
            Backdrop::Usual => {}
            Backdrop::Walking(look) => view.portrait = Some(Portrait { look, aside }),
            Backdrop::Farm(map) => self.preview(&shell.assets, map, shell.options.setup.seed),
        }
    }

    fn preview(&mut self, assets: &Assets, map: Option<String>, seed: u64) {
        let wanted = Some((map.clone(), seed));
        if self.previewed == wanted {
            return;
        }
        self.previewed = wanted;
        let Assets { content, art } = assets;
        let Ok(night) = Night::new(content, &Setup { map, seed, ..Setup::default() }) else {
            return;
        };
        let (mut view, mut picture) = (View::new(content, art, &night), blank_map(&night));
        view.compose(content, art, &night, 1.0, self.sizes[0], Framing::WholeFarm);
        draw_whole_map(&mut self.renderer, assets, &view, &mut picture);
        picture.pixels_mut().iter_mut().for_each(|pixel| *pixel |= OPAQUE);
        self.pieces.set_preview(picture);
    }

    fn compose_view(&mut self, shell: &mut Shell, dressed: Dressed) {
        let (screens, settings) = (shell.screens(), shell.settings());
        let (top, bottom) = (screens[0], screens[screens.len() - 1]);
        let comfort = Comfort {
            shake: f32::from(settings.shake) / 10.0,
            flashes: settings.flashes,
            damage_numbers: settings.damage_numbers,
        };
        let shows_map = (0..screens.len()).any(|screen| shell.shows_map(screen));
        let Shell { assets, session, page, .. } = shell;
        let (night, view) = (&session.night, &mut session.view);
        let is_whole = matches!(page, Page::WholeMap(_));
        let framing = match (is_whole, shows_map) {
            (true, _) => Framing::WholeFarm,
            (false, true) => Framing::Near(bottom),
            (false, false) => Framing::Unseen(bottom),
        };
        self.whole_map =
            is_whole.then(|| self.whole_map.take().unwrap_or_else(|| blank_map(night)));
        view.comfort = comfort;
        (view.aim, view.aim_radius) = match page {
            Page::Aiming(aim) => (Some(night.player.at + aim.cursor), None),
            Page::Night => {
                let cursor =
                    session.playground.as_ref().map(|it| it.cursor(&assets.content, night));
                (cursor, cursor.map(|_| playground::CURSOR_RADIUS))
            }
            _ => (None, None),
        };
        if let Page::Photo(photo) = page {
            photo.compose(assets, night, view, top, framing, dressed != Dressed::NotAtAll);
        } else {
            view.compose(&assets.content, &assets.art, night, session.between as f32, top, framing);
        }
        // The title's farm is alive, but under its menus the map holds still.
        if shell.is_at_title && view.gallery.is_none() {
            session.stills.freeze(&mut view.map, bottom);
        }
    }

    /// A copy of all that [`Self::draw`] would read. A night in play has none: it always changes.
    pub fn likeness(&self, shell: &Shell, screen: usize) -> Option<Likeness> {
        if screen >= shell.screens().len() {
            return Some(Likeness::Black);
        }
        let view = &shell.session.view;
        let subject = match (shell.shows_map(screen), &self.whole_map) {
            _ if matches!(shell.page, Page::Night | Page::Aiming(_)) => return None,
            (false, _) => Subject::Scene(Box::new(view.scene.clone())),
            (true, None) => Subject::Map(view.map.clone()),
            (true, Some(_)) => Subject::WholeMap(view.map.clone()),
        };
        Some(Likeness::Picture {
            subject,
            ground_paints: view.ground.paints(),
            overlay: self.blits[screen].clone(),
            sizes: self.sizes.to_vec(),
            previewed: self.previewed.clone(),
        })
    }

    pub fn draw(&mut self, shell: &Shell, screen: usize, surface: &mut Surface) {
        if screen >= shell.screens().len() {
            return surface.pixels.fill(0);
        }
        let overlay = Overlay { blits: &self.blits[screen], pictures: self.pieces.pictures() };
        let (art, view) = (&shell.assets.art, &shell.session.view);
        match (shell.shows_map(screen), &mut self.whole_map) {
            (false, _) => self.scanout.write(surface, |target| {
                self.renderer.draw_scene(&view.scene, &art.models, &view.ground, overlay, target)
            }),
            // The maps write whole rows as it is.
            (true, None) => self.renderer.draw_overhead(
                &view.map,
                &art.pictures,
                &view.ground,
                overlay,
                target(surface),
            ),
            (true, Some(whole)) => {
                draw_whole_map(&mut self.renderer, &shell.assets, view, whole);
                draw_fitted(whole, target(surface));
            }
        }
    }
}

fn blank_map(night: &Night) -> Picture {
    let size = night.farm.extent().as_usizevec2();
    Picture::filled(size.x, size.y, 0)
}

fn draw_whole_map(renderer: &mut Renderer, assets: &Assets, view: &View, picture: &mut Picture) {
    let (width, height) = (picture.width(), picture.height());
    let target = Target::new(picture.pixels_mut(), width, height, width);
    let bare = Overlay { blits: &[], pictures: &[] };
    renderer.draw_overhead(&view.map, &assets.art.pictures, &view.ground, bare, target);
}
