//! The game's pixels on egui's textures.

use std::collections::HashMap;

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, Vec2, vec2,
};

use crate::content::picture::Picture;

const WHOLE: Rect = Rect { min: Pos2::ZERO, max: Pos2::new(1.0, 1.0) };
const CRISP: TextureOptions =
    TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

/// By a hash of their pixels, each with whether it has been painted in this frame.
#[derive(Clone, Default)]
struct Uploads(HashMap<u64, (TextureHandle, bool)>);

fn with_uploads<T>(context: &Context, visit: impl FnOnce(&mut Uploads) -> T) -> T {
    context.data_mut(|data| visit(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn opaque(pixel: u32) -> Color32 {
    let [_, red, green, blue] = pixel.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn size(picture: &Picture) -> Vec2 {
    vec2(picture.width() as f32, picture.height() as f32)
}

pub fn paint_tinted(painter: &Painter, picture: &Picture, rect: Rect, tint: Color32) {
    if !painter.clip_rect().intersects(rect) {
        return;
    }
    let (context, size) = (painter.ctx(), [picture.width(), picture.height()]);
    let hash = egui::util::hash((size, picture.pixels()));
    let texture =
        with_uploads(context, |it| it.0.remove(&hash)).map(|it| it.0).unwrap_or_else(|| {
            let colour =
                |&pixel: &u32| if pixel >> 31 == 0 { Color32::TRANSPARENT } else { opaque(pixel) };
            let image = ColorImage::new(size, picture.pixels().iter().map(colour).collect());
            context.load_texture("picture", image, CRISP)
        });
    painter.image(texture.id(), rect.round_to_pixels(painter.pixels_per_point()), WHOLE, tint);
    with_uploads(context, |it| it.0.insert(hash, (texture, true)));
}

pub fn paint(painter: &Painter, picture: &Picture, rect: Rect) {
    paint_tinted(painter, picture, rect, Color32::WHITE);
}

/// A scale at which pixels stay square, unless they would be too small for that.
pub fn evened(scale: f32, density: f32) -> f32 {
    if scale * density < 1.0 { scale } else { (scale * density).floor() / density }
}

pub fn paint_fitted(painter: &Painter, picture: &Picture, room: Rect) {
    let scale = evened((room.size() / size(picture)).min_elem(), painter.pixels_per_point());
    paint(painter, picture, Rect::from_center_size(room.center(), size(picture) * scale));
}

/// Call it at the end of each frame.
pub fn forget_unused(context: &Context) {
    with_uploads(context, |it| it.0.retain(|_, (_, is_used)| std::mem::take(is_used)));
}

/// For what the rasteriser draws, which is opaque and seldom the same twice.
#[derive(Default)]
pub struct Screen(Option<TextureHandle>);

impl Screen {
    pub fn set(
        &mut self,
        context: &Context,
        pixels: &[u32],
        (width, height): (usize, usize),
        pitch: usize,
    ) {
        let mut colours = Vec::with_capacity(width * height);
        for row in pixels.chunks(pitch).take(height) {
            colours.extend(row[..width].iter().copied().map(opaque));
        }
        let image = ColorImage::new([width, height], colours);
        match &mut self.0 {
            Some(texture) => texture.set(image, CRISP),
            None => self.0 = Some(context.load_texture("screen", image, CRISP)),
        }
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        if let Some(texture) = &self.0 {
            painter.image(
                texture.id(),
                rect.round_to_pixels(painter.pixels_per_point()),
                WHOLE,
                Color32::WHITE,
            );
        }
    }
}
