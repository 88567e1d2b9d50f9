//! Colours as numbers to work with, and as pixels.

use glam::Vec3;

/// Red, green and blue, where 1 is full. Light can go above that.
pub type Colour = Vec3;

/// The bits of a pixel that are its colour.
pub(super) const RGB: u32 = 0x00ff_ffff;
/// The channel value of a light that changes nothing. The brightest is twice that.
pub(super) const FULL_LIGHT: f32 = 128.0;

/// From `0xRRGGBB`.
pub const fn colour(hex: u32) -> Colour {
    let [blue, green, red, _] = hex.to_le_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

fn pack(channels: Colour) -> u32 {
    let [red, green, blue] = channels.to_array().map(|channel| (channel + 0.5) as u8);
    u32::from_le_bytes([blue, green, red, 0])
}

/// As `0x00RRGGBB`.
pub(super) fn to_pixel(colour: Colour) -> u32 {
    pack(colour * 255.0)
}

/// As what `Pixels::light` multiplies by.
pub(super) fn to_light(light: Colour) -> u32 {
    pack(light * FULL_LIGHT)
}

/// A share from 0 to 1 in all four channels, as what `Pixels::scale` multiplies by.
pub(super) fn to_share(share: f32) -> u32 {
    u32::from((share * 255.0 + 0.5) as u8) * 0x0101_0101
}

/// As a pixel with premultiplied alpha.
pub fn with_opacity(colour: Colour, opacity: f32) -> u32 {
    to_pixel(colour.min(Colour::ONE) * opacity.min(1.0)) | to_share(opacity) & !RGB
}
