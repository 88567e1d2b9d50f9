//! Lanes for aarch64, in ARMv8.0 instructions only, so that they run on a Cortex-A53.
#![expect(unsafe_code, reason = "intrinsics")]

use std::arch::aarch64::*;

use bytemuck::{Pod, Zeroable, cast};

use super::{Floats, Pair, Pixels, Quad, Ramp, Sixteen};

/// Runs intrinsics that work on registers alone.
macro_rules! neon {
    ($function:expr, $a:expr, $b:expr) => {
        neon!($function($a, $b))
    };
    ($intrinsics:expr) => {
        // SAFETY: every aarch64 target has NEON, and no pointer is involved.
        unsafe { $intrinsics }
    };
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Neon(uint32x4_t);

impl Neon {
    #[inline(always)]
    fn bytes(self) -> uint8x16_t {
        neon!(vreinterpretq_u8_u32(self.0))
    }

    #[inline(always)]
    fn from_bytes(bytes: uint8x16_t) -> Self {
        Self(neon!(vreinterpretq_u32_u8(bytes)))
    }

    /// The 16-bit products of the channels of the first two pixels, and of the last two.
    #[inline(always)]
    fn products(self, other: Self) -> (uint16x8_t, uint16x8_t) {
        let (a, b) = (self.bytes(), other.bytes());
        neon!((vmull_u8(vget_low_u8(a), vget_low_u8(b)), vmull_high_u8(a, b)))
    }
}

/// The high byte of the ramp's value at each of sixteen pixels.
#[inline(always)]
fn high_bytes(ramp: Ramp) -> uint8x16_t {
    let (start, step) = neon!((vdupq_n_u16(ramp.start), vdupq_n_u16(ramp.step.cast_unsigned())));
    let at = |indices: [u16; 8]| neon!(vreinterpretq_u8_u16(vmlaq_u16(start, step, cast(indices))));
    let (left, right) = (at([0, 1, 2, 3, 4, 5, 6, 7]), at([8, 9, 10, 11, 12, 13, 14, 15]));
    neon!(vuzp2q_u8(left, right))
}

impl Pixels for Neon {
    type Floats = NeonFloats;

    #[inline(always)]
    fn splat(pixel: u32) -> Self {
        Self(neon!(vdupq_n_u32(pixel)))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(neon!(vandq_u32(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(neon!(vorrq_u32(self.0, other.0)))
    }

    #[inline(always)]
    fn not(self) -> Self {
        Self(neon!(vmvnq_u32(self.0)))
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        Self(neon!(vbslq_u32(self.0, set.0, clear.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(neon!(vceqzq_u32(self.0)))
    }

    #[inline(always)]
    fn has_top_bit(self) -> Self {
        Self(neon!(vcltzq_s32(vreinterpretq_s32_u32(self.0))))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        Self(neon!(vcgtq_u32(self.0, other.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(neon!(vminq_u32(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(neon!(vmaxq_u32(self.0, other.0)))
    }

    #[inline(always)]
    fn least(self) -> u32 {
        neon!(vminvq_u32(self.0))
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        neon!(vmaxvq_u32(self.0))
    }

    #[inline(always)]
    fn less(floats: NeonFloats, than: NeonFloats) -> Self {
        Self(neon!(vcltq_f32(floats.0, than.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(neon!(vsubq_u32(self.0, other.0)))
    }

    #[inline(always)]
    fn shifted_up<const BITS: i32>(self) -> Self {
        Self(neon!(vshlq_n_u32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shifted_down<const BITS: i32>(self) -> Self {
        Self(neon!(vshrq_n_u32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn push_byte(self, low: Self) -> Self {
        Self(neon!(vsliq_n_u32::<8>(low.0, self.0)))
    }

    #[inline(always)]
    fn truncate(floats: NeonFloats) -> Self {
        Self(neon!(vreinterpretq_u32_s32(vcvtq_s32_f32(floats.0))))
    }

    #[inline(always)]
    fn to_floats(self) -> NeonFloats {
        NeonFloats(neon!(vcvtq_f32_u32(self.0)))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_bytes(neon!(vqaddq_u8(self.bytes(), other.bytes())))
    }

    #[inline(always)]
    fn average(self, other: Self) -> Self {
        Self::from_bytes(neon!(vrhaddq_u8(self.bytes(), other.bytes())))
    }

    #[inline(always)]
    fn scale(self, share: Self) -> Self {
        let (low, high) = self.products(share);
        let round_up = neon!(vdupq_n_u16(255));
        Self::from_bytes(neon!(vaddhn_high_u16(vaddhn_u16(low, round_up), high, round_up)))
    }

    #[inline(always)]
    fn light(self, light: Self) -> Self {
        let (low, high) = self.products(light);
        Self::from_bytes(neon!(vqshrn_high_n_u16::<7>(vqshrn_n_u16::<7>(low), high)))
    }

    #[inline(always)]
    fn alphas(self) -> Self {
        let top_bytes: [u8; 16] = [3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15];
        Self::from_bytes(neon!(vqtbl1q_u8(self.bytes(), cast(top_bytes))))
    }
}

impl Quad for Neon {
    type Eight = Pair<Self>;
    type Widest = Self;

    #[inline(always)]
    fn bits(self) -> u32 {
        neon!(vaddvq_u32(self.and(Self::load(&[1, 2, 4, 8])).0))
    }

    #[inline(always)]
    fn doubled(self) -> Pair<Self> {
        Pair(neon!([Self(vzip1q_u32(self.0, self.0)), Self(vzip2q_u32(self.0, self.0))]))
    }

    #[inline(always)]
    fn picks(Pair([left, right]): Pair<Self>) -> Pair<Self> {
        let bytes =
            |at: Self| Self(neon!(vmlaq_n_u32(vdupq_n_u32(0x0302_0100), at.0, 0x0404_0404)));
        Pair([bytes(left), bytes(right)])
    }

    #[inline(always)]
    fn pick(Pair(table): Pair<Self>, Pair([left, right]): Pair<Self>) -> Pair<Self> {
        let table = uint8x16x2_t(table[0].bytes(), table[1].bytes());
        let quad = |picks: Self| Self::from_bytes(neon!(vqtbl2q_u8(table, picks.bytes())));
        Pair([quad(left), quad(right)])
    }

    #[inline(always)]
    fn sample(block: [Self; 4], across: Ramp, down: Ramp) -> Sixteen<Self> {
        let [a, b, c, d] = block;
        let table = uint8x16x4_t(a.bytes(), b.bytes(), c.bytes(), d.bytes());
        // Each pixel's row and column, as the offset of its texel in the table: 0b00rrcc00.
        let texels = neon!(vsriq_n_u8::<2>(high_bytes(down), high_bytes(across)));
        let offsets = neon!(vandq_u8(vshrq_n_u8::<2>(texels), vdupq_n_u8(0b0011_1100)));
        let quad = |first: u32| {
            let spread = cast([first, first + 1, first + 2, first + 3].map(|at| at * 0x0101_0101));
            let channels = cast([0x0302_0100_u32; 4]);
            let indices = neon!(vorrq_u8(vqtbl1q_u8(offsets, spread), channels));
            Self::from_bytes(neon!(vqtbl4q_u8(table, indices)))
        };
        Pair([Pair([quad(0), quad(4)]), Pair([quad(8), quad(12)])])
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct NeonFloats(float32x4_t);

super::arithmetic!(NeonFloats, neon: vaddq_f32, vsubq_f32, vmulq_f32, vdivq_f32);

impl Floats for NeonFloats {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(neon!(vdupq_n_f32(value)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(neon!(vminq_f32(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(neon!(vmaxq_f32(self.0, other.0)))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(neon!(vsqrtq_f32(self.0)))
    }

    #[inline(always)]
    fn away_from_zero(self, least: Self) -> Self {
        Self(neon!(vbslq_f32(vcaltq_f32(self.0, least.0), least.0, self.0)))
    }
}
