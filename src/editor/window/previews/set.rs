//! The farm that the previews are on, and drawing it with the game's rasteriser.

use egui::Context;
use glam::IVec2;

use crate::content::map::Piece;
use crate::content::{Content, Map};
use crate::editor::studio::Studio;
use crate::editor::window::kit::pictures::Screen;
use crate::raster::{Overlay, Renderer, Target};
use crate::sim::{Farm, Night, Setup};
use crate::view::View;
use crate::view::exhibit::Exhibit;

const YARD_SIZE: IVec2 = IVec2::new(36, 32);
const YARD_PROPS: [(&str, [i32; 2]); 7] = [
    ("HOUSE", [12, 4]),
    ("TALL_TREE", [22, 6]),
    ("BARN_RED", [27, 13]),
    ("HAY_STACK", [25, 22]),
    ("DEAD_TREE", [16, 26]),
    ("TRACTOR", [7, 20]),
    ("TALL_TREE", [6, 11]),
];

pub struct Set {
    /// The studio's, when it was made.
    pub edition: u64,
    pub night: Night,
    pub view: View,
}

/// Open ground, with things to steer by all round it.
fn yard(content: &Content) -> Map {
    let piece = |(name, tile): (&str, [i32; 2])| {
        Some(Piece::new(content.sprites.id(name)?, tile.into(), 0))
    };
    let (middle, dirt) = (YARD_SIZE / 2, content.grounds.all()[0].code);
    let code = |index: i32| {
        let is_far =
            IVec2::new(index % YARD_SIZE.x, index / YARD_SIZE.x).distance_squared(middle) > 30;
        content.grounds.get(b'g').filter(|_| is_far).map_or(dirt, |grass| grass.code)
    };
    Map {
        id: String::new(),
        name: String::new(),
        author: String::new(),
        size: YARD_SIZE,
        spawn: middle,
        home: IVec2::ONE,
        scatter: false,
        ground: (0..YARD_SIZE.element_product()).map(code).collect(),
        pieces: YARD_PROPS.into_iter().filter_map(piece).collect(),
        scenario: Default::default(),
    }
}

impl Set {
    pub fn new(studio: &Studio) -> Option<Self> {
        let Studio { content, art, edition, .. } = studio;
        // Scatter differs each night, and could not be moved or erased.
        let map =
            studio.map.clone().map_or_else(|| yard(content), |map| Map { scatter: false, ..map });
        let night =
            Night::on_farm(content, &Setup::default(), Farm::from_map(content, &map, 0)).ok()?;
        Some(Self { edition: *edition, view: View::new(content, art, &night), night })
    }

    pub fn draw(
        &mut self,
        studio: &Studio,
        renderer: &mut Renderer,
        exhibit: &Exhibit,
        [main, map]: [Option<&mut Screen>; 2],
        context: &Context,
    ) {
        let (view, art) = (&mut self.view, &studio.art);
        view.compose_exhibit(&studio.content, art, &self.night, exhibit);
        let mut draw =
            |screen: Option<&mut Screen>, (width, height), draw: &dyn Fn(&mut Renderer, Target)| {
                if let Some(screen) = screen {
                    let mut pixels = vec![0; width * height];
                    draw(renderer, Target::new(&mut pixels, width, height, width));
                    screen.set(context, &pixels, (width, height), width);
                }
            };
        draw(main, exhibit.main_size, &|it, target| {
            it.draw_scene(&view.scene, &art.models, &view.ground, Overlay::default(), target)
        });
        draw(map, exhibit.map_size, &|it, target| {
            it.draw_overhead(&view.map, &art.pictures, &view.ground, Overlay::default(), target)
        });
    }
}
