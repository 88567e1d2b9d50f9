//! Lanes for WebAssembly. Relaxed SIMD is left alone, as its results differ between processors.

use std::arch::wasm32::*;

use bytemuck::{Pod, Zeroable, cast};

use super::{Floats, Pair, Pixels, Quad, Ramp, Sixteen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Simd128(v128);

/// Methods that are each one instruction.
macro_rules! single {
    ($($method:ident($($other:ident),*) = $instruction:ident),+ $(,)?) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)*) -> Self {
            Self($instruction(self.0 $(, $other.0)*))
        }
    )+};
}

impl Simd128 {
    /// Multiplies channel by channel, adds `bias`, and drops so many bits. It stops at 255.
    #[inline(always)]
    fn multiply(self, other: Self, bias: u16, dropped: u32) -> Self {
        let finish = |products| u16x8_shr(u16x8_add(products, u16x8_splat(bias)), dropped);
        let low = finish(u16x8_extmul_low_u8x16(self.0, other.0));
        let high = finish(u16x8_extmul_high_u8x16(self.0, other.0));
        Self(u8x16_narrow_i16x8(low, high))
    }

    /// Combines all four pixels.
    #[inline(always)]
    fn fold(self, combine: impl Fn(Self, Self) -> Self) -> u32 {
        let pairs = combine(self, Self(u32x4_shuffle::<2, 3, 0, 1>(self.0, self.0)));
        combine(pairs, Self(u32x4_shuffle::<1, 0, 3, 2>(pairs.0, pairs.0))).first()
    }
}

/// The texel of each of sixteen pixels, times `scale`.
#[inline(always)]
fn texels(ramp: Ramp, scale: u16) -> v128 {
    let (start, step) = (u16x8_splat(ramp.start), i16x8_splat(ramp.step));
    let at = |indices: [u16; 8]| {
        let position = u16x8_add(start, u16x8_mul(step, cast(indices)));
        u16x8_mul(u16x8_shr(position, Ramp::FRACTION_BITS), u16x8_splat(scale))
    };
    u8x16_narrow_i16x8(at([0, 1, 2, 3, 4, 5, 6, 7]), at([8, 9, 10, 11, 12, 13, 14, 15]))
}

/// Deals the 64 bytes of the first two and the last two vectors out in turn. Twice over, that turns
/// four planes of channels into pixels; and four times over, back again.
#[inline(always)]
fn riffle([a, b, c, d]: [v128; 4]) -> [v128; 4] {
    let low = |a, b| u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b);
    let high =
        |a, b| u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b);
    [low(a, c), high(a, c), low(b, d), high(b, d)]
}

impl Pixels for Simd128 {
    type Floats = Simd128Floats;

    single! {
        and(other) = v128_and,
        or(other) = v128_or,
        not() = v128_not,
        greater(other) = u32x4_gt,
        min(other) = u32x4_min,
        max(other) = u32x4_max,
        minus(other) = u32x4_sub,
        add(other) = u8x16_add_sat,
        average(other) = u8x16_avgr,
    }

    #[inline(always)]
    fn splat(pixel: u32) -> Self {
        Self(u32x4_splat(pixel))
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        Self(v128_bitselect(set.0, clear.0, self.0))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(u32x4_eq(self.0, u32x4_splat(0)))
    }

    #[inline(always)]
    fn has_top_bit(self) -> Self {
        Self(i32x4_shr(self.0, 31))
    }

    #[inline(always)]
    fn least(self) -> u32 {
        self.fold(Self::min)
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        self.fold(Self::max)
    }

    #[inline(always)]
    fn any_zero(self) -> bool {
        !u32x4_all_true(self.0)
    }

    #[inline(always)]
    fn less(floats: Simd128Floats, than: Simd128Floats) -> Self {
        Self(f32x4_lt(floats.0, than.0))
    }

    #[inline(always)]
    fn shifted_up<const BITS: i32>(self) -> Self {
        Self(u32x4_shl(self.0, BITS.cast_unsigned()))
    }

    #[inline(always)]
    fn shifted_down<const BITS: i32>(self) -> Self {
        Self(u32x4_shr(self.0, BITS.cast_unsigned()))
    }

    #[inline(always)]
    fn truncate(floats: Simd128Floats) -> Self {
        Self(i32x4_trunc_sat_f32x4(floats.0))
    }

    #[inline(always)]
    fn to_floats(self) -> Simd128Floats {
        Simd128Floats(f32x4_convert_i32x4(self.0))
    }

    #[inline(always)]
    fn scale(self, share: Self) -> Self {
        self.multiply(share, 255, 8)
    }

    #[inline(always)]
    fn light(self, light: Self) -> Self {
        self.multiply(light, 0, 7)
    }

    #[inline(always)]
    fn alphas(self) -> Self {
        Self(u8x16_swizzle(self.0, u8x16(3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15)))
    }
}

impl Quad for Simd128 {
    type Eight = Pair<Self>;
    type Widest = Self;

    #[inline(always)]
    fn bits(self) -> u32 {
        u32x4_bitmask(self.0).into()
    }

    #[inline(always)]
    fn doubled(self) -> Pair<Self> {
        let Self(it) = self;
        Pair([Self(u32x4_shuffle::<0, 0, 1, 1>(it, it)), Self(u32x4_shuffle::<2, 2, 3, 3>(it, it))])
    }

    #[inline(always)]
    fn picks(Pair([left, right]): Pair<Self>) -> Pair<Self> {
        let bytes = |at: Self| {
            Self(u32x4_add(u32x4_mul(at.0, u32x4_splat(0x0404_0404)), u32x4_splat(0x0302_0100)))
        };
        Pair([bytes(left), bytes(right)])
    }

    #[inline(always)]
    fn pick(Pair([first, second]): Pair<Self>, Pair([left, right]): Pair<Self>) -> Pair<Self> {
        // A swizzle gives zero for a byte that is not in its half of the table.
        let quad = |Self(picks)| {
            let later = u8x16_swizzle(second.0, u8x16_sub(picks, u8x16_splat(16)));
            Self(v128_or(u8x16_swizzle(first.0, picks), later))
        };
        Pair([quad(left), quad(right)])
    }

    #[inline(always)]
    fn sample([a, b, c, d]: [Self; 4], across: Ramp, down: Ramp) -> Sixteen<Self> {
        // A swizzle's table is sixteen bytes, which is one channel of the whole block.
        let [a, b, c, d] = riffle(riffle(riffle(riffle([a.0, b.0, c.0, d.0]))));
        let at = v128_or(texels(down, 4), texels(across, 1));
        let look_up = |plane| u8x16_swizzle(plane, at);
        cast(riffle(riffle([look_up(a), look_up(b), look_up(c), look_up(d)])))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Simd128Floats(v128);

macro_rules! call {
    ($function:expr, $a:expr, $b:expr) => {
        $function($a, $b)
    };
}

super::arithmetic!(Simd128Floats, call: f32x4_add, f32x4_sub, f32x4_mul, f32x4_div);

impl Floats for Simd128Floats {
    // The plain `min` and `max` mind NaN, which takes an x86 eight instructions.
    single!(min(other) = f32x4_pmin, max(other) = f32x4_pmax, sqrt() = f32x4_sqrt);

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(f32x4_splat(value))
    }

    #[inline(always)]
    fn away_from_zero(self, least: Self) -> Self {
        Self(v128_bitselect(least.0, self.0, f32x4_lt(f32x4_abs(self.0), least.0)))
    }
}
