//! Lane types: several pixels or floats at once, on each instruction set.
//!
//! Kernels are written once, as arithmetic on these types. `scalar` is the plain twin of every
//! operation, and the others must match it bit for bit. That rules out fused multiply-adds and
//! reciprocal estimates, and NaN must never reach `min` or `max`, where processors disagree.

#[cfg(target_arch = "aarch64")]
mod neon;
mod operations;
mod pair;
mod scalar;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use operations::{Floats, Pixels, Quad, Sixteen};
pub use pair::Pair;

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
    #[cfg(target_feature = "simd128")]
    Simd128,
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
            #[cfg(target_feature = "simd128")]
            Some(InstructionSet::Simd128),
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
            #[cfg(target_feature = "simd128")]
            InstructionSet::Simd128 => "simd128",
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
            #[cfg(target_feature = "simd128")]
            InstructionSet::Simd128 => simd128::Simd128::run(kernel),
        }
    }
}

/// A row, column or channel: zero for what is negative or NaN, and about four billion at most.
#[inline(always)]
pub fn rounded_down(value: f32) -> usize {
    #[cfg(target_arch = "x86_64")]
    return x86::rounded_down(value);
    #[cfg(not(target_arch = "x86_64"))]
    return value as u32 as usize;
}

/// Must follow `Quad::stream`, before that memory is touched again.
pub fn finish_streaming() {
    #[cfg(target_arch = "x86_64")]
    x86::fence();
}

/// Implements `+ - * /` for a float lane type, from a function for each.
macro_rules! arithmetic {
    ($lanes:ident, $wrap:ident: $add:expr, $sub:expr, $mul:expr, $div:expr) => {
        $crate::raster::lanes::arithmetic!($lanes, $wrap, Add::add = $add);
        $crate::raster::lanes::arithmetic!($lanes, $wrap, Sub::sub = $sub);
        $crate::raster::lanes::arithmetic!($lanes, $wrap, Mul::mul = $mul);
        $crate::raster::lanes::arithmetic!($lanes, $wrap, Div::div = $div);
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
