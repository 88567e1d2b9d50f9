//! What kernels may do with lanes.

use std::ops::{Add, Div, Mul, Sub};

use bytemuck::{Pod, cast, cast_slice, pod_read_unaligned};

use super::{Kernel, Pair, Ramp};

/// A line of a strip.
pub type Sixteen<Q> = Pair<<Q as Quad>::Eight>;

/// Some `0xAARRGGBB` pixels. Masks are all ones or all zeros in each pixel, unless noted.
pub trait Pixels: Pod {
    /// As many floats.
    type Floats: Floats;

    const COUNT: usize = size_of::<Self>() / size_of::<u32>();

    fn splat(pixel: u32) -> Self;

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn not(self) -> Self;
    /// With `self` as a mask of any bits.
    fn select(self, set: Self, clear: Self) -> Self;
    fn is_zero(self) -> Self;
    fn has_top_bit(self) -> Self;
    /// Compares whole pixels, as unsigned numbers; so do `min` and `max`.
    fn greater(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// Of them all.
    fn least(self) -> u32;
    fn greatest(self) -> u32;
    fn less(floats: Self::Floats, than: Self::Floats) -> Self;
    /// Whole pixels, wrapping.
    fn minus(self, other: Self) -> Self;
    fn shifted_up<const BITS: i32>(self) -> Self;
    fn shifted_down<const BITS: i32>(self) -> Self;
    /// Rounds towards zero. The floats must fit an `i32`.
    fn truncate(floats: Self::Floats) -> Self;
    /// Each pixel, as a number under 2^24.
    fn to_floats(self) -> Self::Floats;

    /// Channel by channel, stopping at 255.
    fn add(self, other: Self) -> Self;
    /// Channel by channel, rounding up.
    fn average(self, other: Self) -> Self;
    /// Multiplies channel by channel, with 255 as one.
    fn scale(self, share: Self) -> Self;
    /// Multiplies channel by channel, with 128 as one, stopping at 255.
    fn light(self, light: Self) -> Self;
    /// Each pixel's top byte, in all four of its channels.
    fn alphas(self) -> Self;

    /// From the start of a slice.
    #[inline(always)]
    fn load(pixels: &[u32]) -> Self {
        pod_read_unaligned(cast_slice(&pixels[..Self::COUNT]))
    }

    /// Moves each pixel up a byte, and puts `low` (0 to 255) in its place.
    #[inline(always)]
    fn push_byte(self, low: Self) -> Self {
        self.shifted_up::<8>().or(low)
    }

    #[inline(always)]
    fn any_zero(self) -> bool {
        self.least() == 0
    }

    /// From `self` at a share of 0 to `other` at 255.
    #[inline(always)]
    fn mix(self, other: Self, share: Self) -> Self {
        self.scale(share.not()).add(other.scale(share))
    }

    /// Lays premultiplied pixels over `below`.
    #[inline(always)]
    fn over(self, below: Self) -> Self {
        self.add(below.scale(self.alphas().not()))
    }
}

/// Four pixels. The type also stands for its instruction set, and names that set's wider types.
pub trait Quad: Pixels {
    type Eight: Pixels;
    /// Four or eight: whichever is one register.
    type Widest: Pixels;

    /// Runs a kernel in a function of its own. Inlined in a larger one, a loop runs out of registers.
    #[inline(never)]
    fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Self>()
    }

    /// A bit for each pixel of a mask, the first lowest.
    fn bits(self) -> u32;
    /// Each pixel twice.
    fn doubled(self) -> Self::Eight;
    /// From indices to what `pick` takes. An index is 0 to 7, or 8 for a pixel of zero.
    fn picks(indices: Self::Eight) -> Self::Eight;
    fn pick(table: Self::Eight, picks: Self::Eight) -> Self::Eight;
    /// Sixteen pixels along a line through a 4x4 block of texels, which stands in for a gather.
    fn sample(block: [Self; 4], across: Ramp, down: Ramp) -> Sixteen<Self>;

    /// Writes a line that will not be read soon, past the caches if that is quicker. Nothing may
    /// touch it again before `finish_streaming`.
    #[inline(always)]
    fn stream(pixels: Sixteen<Self>, line: &mut [u32; 16]) {
        *line = cast(pixels);
    }

    #[inline(always)]
    fn to_array(self) -> [u32; 4] {
        cast(self)
    }

    #[inline(always)]
    fn first(self) -> u32 {
        self.to_array()[0]
    }
}

pub trait Floats:
    Pod + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn splat(value: f32) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn sqrt(self) -> Self;
    /// Each value, or `least` in place of one that is nearer zero than that.
    fn away_from_zero(self, least: Self) -> Self;

    /// From the start of a slice.
    #[inline(always)]
    fn load(values: &[f32]) -> Self {
        pod_read_unaligned(&cast_slice(values)[..size_of::<Self>()])
    }

    #[inline(always)]
    fn lane(self, index: usize) -> f32 {
        cast_slice(&[self])[index]
    }

    #[inline(always)]
    fn clamp(self, low: f32, high: f32) -> Self {
        self.max(Self::splat(low)).min(Self::splat(high))
    }

    /// `start`, `start + step` and so on.
    #[inline(always)]
    fn counting(start: f32, step: f32) -> Self {
        const INDICES: [f32; 16] =
            [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0];
        Self::splat(start) + Self::load(&INDICES) * Self::splat(step)
    }
}
