//! Getting pixels onto a 2D canvas.

use last_harvest_platform::{Pane, Place};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "CanvasRenderingContext2D")]
    pub type Canvas;

    #[wasm_bindgen(method, js_name = putImageData)]
    fn put(
        this: &Canvas,
        image: &ImageData,
        x: usize,
        y: usize,
        from_x: u8,
        from_y: u8,
        width: usize,
        height: usize,
    );

    #[wasm_bindgen(method, js_name = fillRect)]
    pub fn fill(this: &Canvas, x: usize, y: usize, width: usize, height: usize);

    type ImageData;

    /// It borrows the module's memory, and copies nothing.
    #[wasm_bindgen(constructor)]
    fn new(bytes: Clamped<&[u8]>, width: usize) -> ImageData;
}

impl Canvas {
    /// A canvas has red where the game has blue, so this leaves the pane's two exchanged.
    pub fn show(&self, Pane { place, pixels, pitch, .. }: Pane) {
        for pixel in &mut *pixels {
            *pixel = (*pixel << 8 | 0xff).swap_bytes();
        }
        let Place { corner: (left, top), size: (width, height) } = place;
        let image = ImageData::new(Clamped(bytemuck::cast_slice(pixels)), pitch);
        self.put(&image, left, top, 0, 0, width, height);
    }
}
