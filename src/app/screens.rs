//! What goes on which screen.
//!
//! With two, the main view is on top and the map and menus are below. With one, menus lie over the
//! main view, and the map takes its place for as long as it is asked for.

use anyhow::{Result, anyhow};
use arrayvec::ArrayVec;
use last_harvest_platform::Surface;

use super::Assets;
use super::pages::Page;
use super::session::Session;
use crate::content::Content;
use crate::content::picture::Picture;
use crate::raster::{Blit, Overlay, Renderer, Target, draw_fitted};
use crate::ui::{Fit, Painter, Pieces, Prompts, Title, hud};
use crate::view::{Framing, View};

type Size = (usize, usize);

/// What is assumed until the first frame says otherwise.
const HANDHELD: [Size; 2] = [(1024, 768); 2];

pub struct Screens {
    pub renderer: Renderer,
    pieces: Pieces,
    blits: [Vec<Blit>; 2],
    /// Empty until the first frame.
    sizes: ArrayVec<Size, 2>,
    map_on_top: bool,
    /// While the whole map is up, it is drawn here and then shrunk to fit.
    whole_map: Option<Picture>,
}

impl Screens {
    pub fn new(renderer: Renderer, content: &Content) -> Result<Self> {
        let pieces =
            Pieces::new(&content.font).map_err(|why| anyhow!("the font cannot be read: {why}"))?;
        let blits = [(); 2].map(|()| Vec::with_capacity(1024));
        Ok(Self {
            renderer,
            pieces,
            blits,
            sizes: ArrayVec::new(),
            map_on_top: false,
            whole_map: None,
        })
    }

    fn sizes(&self) -> &[Size] {
        if self.sizes.is_empty() { &HANDHELD } else { &self.sizes }
    }

    pub fn is_last(&self, screen: usize) -> bool {
        screen + 1 == self.sizes().len()
    }

    pub fn shows_map(&self, screen: usize) -> bool {
        screen == 1 || self.map_on_top
    }

    pub fn fit(&self, screen: usize) -> Fit {
        Fit::new(self.sizes()[screen.min(self.sizes().len() - 1)])
    }

    pub fn compose(
        &mut self,
        Assets { content, art }: &Assets,
        session: &mut Session,
        page: &Page,
        prompts: &Prompts,
        sizes: impl IntoIterator<Item = Size>,
        wants_map: bool,
    ) {
        let sizes: ArrayVec<Size, 2> = sizes.into_iter().take(2).collect();
        let is_resized = std::mem::replace(&mut self.sizes, sizes) != self.sizes;
        if is_resized {
            self.pieces.forget();
        }
        let (top, bottom) = (self.sizes()[0], self.sizes()[self.sizes().len() - 1]);
        let is_whole = matches!(page, Page::WholeMap(_));
        self.map_on_top = self.is_last(0) && (is_whole || wants_map && matches!(page, Page::Night));
        let Session { night, view, banner, between, .. } = session;
        let framing = if is_whole { Framing::WholeFarm } else { Framing::Near(bottom) };
        view.compose(content, art, night, *between as f32, top, framing);
        let farm = night.farm.extent().as_uvec2().as_usizevec2();
        let blank = || Picture::filled(farm.x, farm.y, 0);
        self.whole_map = is_whole.then(|| self.whole_map.take().unwrap_or_else(blank));

        for screen in 0..self.sizes.len() {
            let (has_view, has_menu) = (screen == 0, self.is_last(screen));
            let (has_map, fit) = (self.shows_map(screen), self.fit(screen));
            self.blits[screen].clear();
            let painter =
                &mut Painter::new(content, &mut self.pieces, &mut self.blits[screen], fit);
            if is_resized {
                hud::prepare(painter);
            }
            match page {
                Page::Night if has_map => hud::paint_map(painter, night, prompts),
                Page::Night => {
                    hud::paint_main(painter, night);
                    banner.paint(painter);
                    if has_menu {
                        hud::paint_hint(painter, night, prompts.throw_on_one_screen, 44.0);
                    }
                }
                Page::Cards(cards) => cards.paint(painter, night, prompts),
                Page::Pause(pause) if has_menu => {
                    painter.dim(0.6);
                    pause.paint(painter);
                }
                Page::WholeMap(_) if has_map => {}
                Page::Pause(_) | Page::WholeMap(_) => hud::paint_main(painter, night),
                Page::Title(title) => {
                    if has_view {
                        Title::paint_logo(painter);
                    } else {
                        painter.dim(0.55);
                        Title::paint_help(painter, prompts);
                    }
                    if has_menu {
                        title.paint_menu(painter);
                    }
                }
                Page::Ending(ending) => {
                    if has_view {
                        ending.paint_verdict(painter)
                    } else {
                        painter.dim(0.55)
                    }
                    if has_menu {
                        ending.paint_menu(painter, night);
                    }
                }
            }
        }
    }

    pub fn draw(&mut self, assets: &Assets, view: &View, screen: usize, surface: &mut Surface) {
        let target = Target::new(surface.pixels, surface.width, surface.height, surface.pitch);
        let shows_map = self.shows_map(screen);
        let overlay = Overlay { blits: &self.blits[screen], pictures: self.pieces.pictures() };
        if let Some(whole) = self.whole_map.as_mut().filter(|_| shows_map) {
            let (width, height) = (whole.width(), whole.height());
            let full_size = Target::new(whole.pixels_mut(), width, height, width);
            self.renderer.draw_overhead(
                &view.map,
                &assets.art.pictures,
                &view.ground,
                overlay,
                full_size,
            );
            draw_fitted(whole, target);
        } else if shows_map {
            self.renderer.draw_overhead(
                &view.map,
                &assets.art.pictures,
                &view.ground,
                overlay,
                target,
            );
        } else {
            self.renderer.draw_scene(
                &view.scene,
                &assets.art.models,
                &view.ground,
                overlay,
                target,
            );
        }
    }
}
