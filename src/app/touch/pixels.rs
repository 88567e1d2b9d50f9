//! Drawing the grips.

use std::sync::Arc;

use last_harvest_platform::{Side, Surface};

use super::faces::face;
use crate::app::shell::Shell;
use crate::app::{App, Size};
use crate::raster::{Blit, Overlay};
use crate::ui::{Painter, Pieces, Proof, grips};

const SIDES: [Side; 2] = [Side::Left, Side::Right];

pub struct GripScreens {
    size: Size,
    pieces: Pieces,
    blits: Vec<Blit>,
    shown: [Vec<Blit>; 2],
}

impl GripScreens {
    fn new(shell: &Shell, size: Size) -> Self {
        let [mut blits, left, right] = [(); 3].map(|()| Vec::with_capacity(512));
        let mut pieces = Pieces::new(shell.fonts.clone());
        grips::prepare(&mut Painter::new(
            &shell.assets.content,
            &mut pieces,
            &mut blits,
            grips::fit(size),
        ));
        Self { size, pieces, blits, shown: [left, right] }
    }

    fn compose(&mut self, shell: &Shell, side: Side, proof: Option<&mut Proof>) {
        self.blits.clear();
        let fit = grips::fit(self.size);
        let mut painter =
            Painter::new(&shell.assets.content, &mut self.pieces, &mut self.blits, fit);
        painter.proof = proof;
        grips::paint(&mut painter, side, |control| face(shell, control));
    }
}

impl App {
    /// The left one and the right. One that has not changed is kept as it is.
    pub fn show_grips(&mut self, surfaces: &mut [Surface]) {
        let (shell, size) = (&mut self.shell, (surfaces[0].width, surfaces[0].height));
        shell.touch.size = Some(size);
        self.grips.take_if(|it| it.size != size || !Arc::ptr_eq(&it.pieces.fonts, &shell.fonts));
        let grips = self.grips.get_or_insert_with(|| GripScreens::new(shell, size));
        for (side, surface) in SIDES.into_iter().zip(surfaces) {
            grips.compose(shell, side, None);
            let shown = &mut grips.shown[side as usize];
            if !(*shown == grips.blits && surface.keep()) {
                std::mem::swap(shown, &mut grips.blits);
                let overlay = Overlay { blits: shown, pictures: grips.pieces.pictures() };
                self.screens.renderer.draw_flat(overlay, surface.pixels, surface.pitch);
            }
        }
    }

    /// What would be painted where, on each grip.
    pub fn grip_proofs(&self, size: Size) -> [Proof; 2] {
        let mut grips = GripScreens::new(&self.shell, size);
        SIDES.map(|side| {
            let mut proof = Proof::default();
            grips.compose(&self.shell, side, Some(&mut proof));
            proof
        })
    }
}
