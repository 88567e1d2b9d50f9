//! Lane types: four pixels or four floats, on each instruction set.
//!
//! Kernels are written once, as arithmetic on these types. `scalar` is the plain twin of every
//! operation, and the others must match it bit for bit. That rules out fused multiply-adds and
//! reciprocal estimates, and NaN must never reach `min` or `max`, where processors disagree.

#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{Add, Div, Mul, Sub};

/// Four `0xAARRGGBB` pixels. Masks are all ones or all zeros in each pixel, unless noted.
pub trait Quad: Copy {
    type Floats: Floats;

    /// Runs a kernel in a function of its own. Inlined in a larger one, a loop runs out of registers.
    #[inline(never)]
    fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Self>()
    }

    fn splat(pixel: u32) -> Self;
    fn load(pixels: &[u32; 4]) -> Self;
    fn to_array(self) -> [u32; 4];
    fn first(self) -> u32;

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
    /// Of the four.
    fn least(self) -> u32;
    fn greatest(self) -> u32;
    /// A bit for each pixel of a mask, the first lowest.
    fn bits(self) -> u32;
    fn less(floats: Self::Floats, than: Self::Floats) -> Self;
    /// Whole pixels, wrapping.
    fn minus(self, other: Self) -> Self;
    fn shifted_up<const BITS: i32>(self) -> Self;
    fn shifted_down<const BITS: i32>(self) -> Self;
    /// Moves each pixel up a byte, and puts `low` (0 to 255) in its place.
    fn push_byte(self, low: Self) -> Self;
    /// Rounds towards zero. The floats must fit an `i32`.
    fn truncate(floats: Self::Floats) -> Self;

    /// Each pixel, as a number under 2^24.
    fn to_floats(self) -> Self::Floats;
    /// From indices to what `pick` takes. An index is 0 to 7, or 8 for a pixel of zero.
    fn picks(self) -> Self;
    /// Sixteen pixels out of eight.
    fn pick(table: [Self; 2], picks: [Self; 4]) -> [Self; 4];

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
    /// Each pixel twice.
    fn doubled(self) -> [Self; 2];
    /// Sixteen pixels along a line through a 4x4 block of texels, which stands in for a gather.
    fn sample(block: [Self; 4], across: Ramp, down: Ramp) -> [Self; 4];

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

pub trait Floats:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn splat(value: f32) -> Self;
    fn load(values: &[f32; 4]) -> Self;
    fn to_array(self) -> [f32; 4];
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn sqrt(self) -> Self;
    /// Each value, or `least` in place of one that is nearer zero than that.
    fn away_from_zero(self, least: Self) -> Self;

    #[inline(always)]
    fn clamp(self, low: f32, high: f32) -> Self {
        self.max(Self::splat(low)).min(Self::splat(high))
    }

    /// `start`, `start + step` and so on.
    #[inline(always)]
    fn counting(start: f32, step: f32) -> Self {
        Self::splat(start) + Self::load(&[0.0, 1.0, 2.0, 3.0]) * Self::splat(step)
    }
}

/// The pixels that a mask has, from the first.
#[inline(always)]
pub fn set_lanes<Q: Quad>(mask: Q) -> impl Iterator<Item = usize> + use<Q> {
    // The remainder spares callers a bounds check.
    set_bits(mask.bits().into()).map(|lane| lane % 4)
}

/// The lowest first.
#[inline(always)]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A coordinate within a block of texels, for each of sixteen pixels: `start + index * step`,
/// wrapping, where the top two bits are the texel.
#[derive(Clone, Copy, Debug)]
pub struct Ramp {
    pub start: u16,
    pub step: i16,
}

impl Ramp {
    pub const FRACTION_BITS: u32 = 14;
}

/// Work that is written once for all instruction sets.
pub trait Kernel {
    type Output;

    /// Mark it `#[inline(always)]`: only inlined code is compiled with the chosen instructions.
    fn run<Q: Quad>(self) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::HasAvx2),
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Simd {
    /// Slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(InstructionSet::Scalar),
            #[cfg(target_arch = "x86_64")]
            Some(InstructionSet::Sse2),
            #[cfg(target_arch = "x86_64")]
            x86::HasAvx2::detect().map(InstructionSet::Avx2),
            #[cfg(target_arch = "aarch64")]
            Some(InstructionSet::Neon),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(InstructionSet::Scalar))
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            InstructionSet::Scalar => "scalar",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Sse2 => "sse2",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => "neon",
        }
    }

    #[inline]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            InstructionSet::Scalar => scalar::Scalar::run(kernel),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Sse2 => x86::run_sse2(kernel),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(proof) => proof.run(kernel),
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => neon::Neon::run(kernel),
        }
    }
}

/// Implements `+ - * /` for a float lane type, from a function for each.
macro_rules! arithmetic {
    ($lanes:ident, $wrap:ident: $add:expr, $sub:expr, $mul:expr, $div:expr) => {
        super::arithmetic!($lanes, $wrap, Add::add = $add);
        super::arithmetic!($lanes, $wrap, Sub::sub = $sub);
        super::arithmetic!($lanes, $wrap, Mul::mul = $mul);
        super::arithmetic!($lanes, $wrap, Div::div = $div);
    };
    ($lanes:ident, $wrap:ident, $operator:ident::$method:ident = $function:expr) => {
        impl std::ops::$operator for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self($wrap!($function, self.0, other.0))
            }
        }
    };
}
use arithmetic;
