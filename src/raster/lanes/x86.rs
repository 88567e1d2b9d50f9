//! Lanes for x86-64: SSE2, which every such processor has, and AVX2, chosen at run time.
//!
//! Both hold four pixels. AVX2 adds shorter forms of several operations, and a real table look-up.
#![expect(unsafe_code, reason = "intrinsics")]

use std::arch::x86_64::*;
use std::array::from_fn;

use bytemuck::cast;

use super::{Floats, Kernel, Quad, Ramp};

/// Runs intrinsics that work on registers alone.
macro_rules! x86 {
    ($function:expr, $a:expr, $b:expr) => {
        x86!($function($a, $b))
    };
    ($intrinsics:expr) => {
        // SAFETY: no pointer is involved. SSE2 is always there; anything later is behind
        // `if AVX2`, and only `HasAvx2::run` names the type for which that is true.
        unsafe { $intrinsics }
    };
}

/// Proof that this processor has AVX2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HasAvx2(());

impl HasAvx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        X86::<true>::run(kernel)
    }
}

pub fn run_sse2<K: Kernel>(kernel: K) -> K::Output {
    X86::<false>::run(kernel)
}

#[derive(Clone, Copy)]
struct X86<const AVX2: bool>(__m128i);

impl<const AVX2: bool> X86<AVX2> {
    /// The 16-bit products of the channels of the first two pixels, and of the last two.
    #[inline(always)]
    fn products(self, other: Self) -> (__m128i, __m128i) {
        let (a, b, zero) = (self.0, other.0, x86!(_mm_setzero_si128()));
        x86!((
            _mm_mullo_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero)),
            _mm_mullo_epi16(_mm_unpackhi_epi8(a, zero), _mm_unpackhi_epi8(b, zero)),
        ))
    }

    /// Call it only under `if AVX2`.
    #[inline(always)]
    fn pick_eight(table: [Self; 2], picks: [Self; 2]) -> [Self; 2] {
        let (table, picks) = (cast([table[0].0, table[1].0]), cast([picks[0].0, picks[1].0]));
        let [left, right]: [__m128i; 2] = cast(x86!(_mm256_and_si256(
            _mm256_permutevar8x32_epi32(table, picks),
            _mm256_cmpgt_epi32(_mm256_set1_epi32(8), picks),
        )));
        [Self(left), Self(right)]
    }

    /// `sample` for eight pixels. Call it only under `if AVX2`.
    #[inline(always)]
    fn permute(block: [Self; 4], across: Ramp, down: Ramp, indices: [i32; 8]) -> [Self; 2] {
        // A ramp runs in the top half of each lane, so that its texel is the lane's top two bits.
        let top_half = |value: u16| cast([u32::from(value) << 16; 8]);
        let steps = cast(indices.map(|index| index << 16));
        let (across_step, down_step) = (across.step.cast_unsigned(), down.step.cast_unsigned());
        x86!({
            let x = _mm256_mullo_epi16(top_half(across_step), steps);
            let x = _mm256_add_epi16(x, top_half(across.start));
            let y = _mm256_mullo_epi16(top_half(down_step), steps);
            let y = _mm256_add_epi16(y, top_half(down.start));
            let row = _mm256_slli_epi32::<2>(_mm256_srli_epi32::<30>(y));
            let texel = _mm256_or_si256(row, _mm256_srli_epi32::<30>(x));
            let upper = _mm256_permutevar8x32_ps(cast([block[0].0, block[1].0]), texel);
            let lower = _mm256_permutevar8x32_ps(cast([block[2].0, block[3].0]), texel);
            let [left, right]: [__m128i; 2] = cast(_mm256_blendv_ps(upper, lower, cast(y)));
            [Self(left), Self(right)]
        })
    }
}

/// The texel of each of sixteen pixels.
#[inline(always)]
fn texels(ramp: Ramp) -> [u8; 16] {
    let (start, step) = (cast([ramp.start; 8]), cast([ramp.step; 8]));
    let at = |indices: [u16; 8]| {
        x86!(_mm_srli_epi16::<14>(_mm_add_epi16(start, _mm_mullo_epi16(step, cast(indices)))))
    };
    let (left, right) = (at([0, 1, 2, 3, 4, 5, 6, 7]), at([8, 9, 10, 11, 12, 13, 14, 15]));
    cast(x86!(_mm_packus_epi16(left, right)))
}

impl<const AVX2: bool> Quad for X86<AVX2> {
    type Floats = X86Floats;

    #[inline(never)]
    fn run<K: Kernel>(kernel: K) -> K::Output {
        #[target_feature(enable = "avx2")]
        fn compiled_for_avx2<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<X86<true>>()
        }
        if AVX2 { x86!(compiled_for_avx2(kernel)) } else { kernel.run::<Self>() }
    }

    #[inline(always)]
    fn splat(pixel: u32) -> Self {
        Self(x86!(_mm_set1_epi32(pixel.cast_signed())))
    }

    #[inline(always)]
    fn load(pixels: &[u32; 4]) -> Self {
        Self(cast(*pixels))
    }

    #[inline(always)]
    fn to_array(self) -> [u32; 4] {
        cast(self.0)
    }

    #[inline(always)]
    fn first(self) -> u32 {
        x86!(_mm_cvtsi128_si32(self.0)).cast_unsigned()
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(x86!(_mm_and_si128(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(x86!(_mm_or_si128(self.0, other.0)))
    }

    #[inline(always)]
    fn not(self) -> Self {
        Self(x86!(_mm_xor_si128(self.0, _mm_set1_epi32(-1))))
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        self.and(set).or(Self(x86!(_mm_andnot_si128(self.0, clear.0))))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(x86!(_mm_cmpeq_epi32(self.0, _mm_setzero_si128())))
    }

    #[inline(always)]
    fn has_top_bit(self) -> Self {
        Self(x86!(_mm_srai_epi32::<31>(self.0)))
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        // x86 compares only signed numbers.
        let sign = Self::splat(1 << 31).0;
        Self(x86!(_mm_cmpgt_epi32(_mm_xor_si128(self.0, sign), _mm_xor_si128(other.0, sign))))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        if AVX2 {
            return Self(x86!(_mm_min_epu32(self.0, other.0)));
        }
        self.greater(other).select(other, self)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        if AVX2 {
            return Self(x86!(_mm_max_epu32(self.0, other.0)));
        }
        self.greater(other).select(self, other)
    }

    #[inline(always)]
    fn least(self) -> u32 {
        let pairs = self.min(Self(x86!(_mm_shuffle_epi32::<0b01_00_11_10>(self.0))));
        pairs.min(Self(x86!(_mm_shuffle_epi32::<0b10_11_00_01>(pairs.0)))).first()
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        let pairs = self.max(Self(x86!(_mm_shuffle_epi32::<0b01_00_11_10>(self.0))));
        pairs.max(Self(x86!(_mm_shuffle_epi32::<0b10_11_00_01>(pairs.0)))).first()
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        x86!(_mm_movemask_ps(cast(self.0))).cast_unsigned()
    }

    #[inline(always)]
    fn less(floats: X86Floats, than: X86Floats) -> Self {
        Self(cast(x86!(_mm_cmplt_ps(floats.0, than.0))))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(x86!(_mm_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn shifted_up<const BITS: i32>(self) -> Self {
        Self(x86!(_mm_slli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shifted_down<const BITS: i32>(self) -> Self {
        Self(x86!(_mm_srli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn push_byte(self, low: Self) -> Self {
        Self(x86!(_mm_slli_epi32::<8>(self.0))).or(low)
    }

    #[inline(always)]
    fn truncate(floats: X86Floats) -> Self {
        Self(x86!(_mm_cvttps_epi32(floats.0)))
    }

    #[inline(always)]
    fn to_floats(self) -> X86Floats {
        X86Floats(x86!(_mm_cvtepi32_ps(self.0)))
    }

    #[inline(always)]
    fn picks(self) -> Self {
        self
    }

    #[inline(always)]
    fn pick(table: [Self; 2], picks: [Self; 4]) -> [Self; 4] {
        if AVX2 {
            let [a, b] = Self::pick_eight(table, [picks[0], picks[1]]);
            let [c, d] = Self::pick_eight(table, [picks[2], picks[3]]);
            return [a, b, c, d];
        }
        let table: [u32; 12] = cast([table[0].0, table[1].0, Self::splat(0).0]);
        picks.map(|picks| Self::load(&picks.to_array().map(|at| table[at as usize])))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(x86!(_mm_adds_epu8(self.0, other.0)))
    }

    #[inline(always)]
    fn average(self, other: Self) -> Self {
        Self(x86!(_mm_avg_epu8(self.0, other.0)))
    }

    #[inline(always)]
    fn scale(self, share: Self) -> Self {
        let (low, high) = self.products(share);
        let round_up = cast([255_u16; 8]);
        Self(x86!(_mm_packus_epi16(
            _mm_srli_epi16::<8>(_mm_add_epi16(low, round_up)),
            _mm_srli_epi16::<8>(_mm_add_epi16(high, round_up)),
        )))
    }

    #[inline(always)]
    fn light(self, light: Self) -> Self {
        let (low, high) = self.products(light);
        Self(x86!(_mm_packus_epi16(_mm_srli_epi16::<7>(low), _mm_srli_epi16::<7>(high))))
    }

    #[inline(always)]
    fn alphas(self) -> Self {
        if AVX2 {
            let top_bytes: [u8; 16] = [3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15];
            return Self(x86!(_mm_shuffle_epi8(self.0, cast(top_bytes))));
        }
        let once = Self(x86!(_mm_srli_epi32::<24>(self.0)));
        let twice = once.push_byte(once);
        twice.or(Self(x86!(_mm_slli_epi32::<16>(twice.0))))
    }

    #[inline(always)]
    fn doubled(self) -> [Self; 2] {
        x86!([Self(_mm_unpacklo_epi32(self.0, self.0)), Self(_mm_unpackhi_epi32(self.0, self.0))])
    }

    #[inline(always)]
    fn sample(block: [Self; 4], across: Ramp, down: Ramp) -> [Self; 4] {
        if AVX2 {
            let [a, b] = Self::permute(block, across, down, [0, 1, 2, 3, 4, 5, 6, 7]);
            let [c, d] = Self::permute(block, across, down, [8, 9, 10, 11, 12, 13, 14, 15]);
            return [a, b, c, d];
        }
        // SSE2 cannot shuffle by a variable, so only the coordinates are vectors.
        let (block, columns, rows) = (block.map(Self::to_array), texels(across), texels(down));
        let pixel = |at: usize| block[usize::from(rows[at]) % 4][usize::from(columns[at]) % 4];
        from_fn(|quad| Self::load(&from_fn(|lane| pixel(quad * 4 + lane))))
    }
}

#[derive(Clone, Copy)]
struct X86Floats(__m128);

super::arithmetic!(X86Floats, x86: _mm_add_ps, _mm_sub_ps, _mm_mul_ps, _mm_div_ps);

impl Floats for X86Floats {
    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self(x86!(_mm_set1_ps(value)))
    }

    #[inline(always)]
    fn load(values: &[f32; 4]) -> Self {
        Self(cast(*values))
    }

    #[inline(always)]
    fn to_array(self) -> [f32; 4] {
        cast(self.0)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(x86!(_mm_min_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(x86!(_mm_max_ps(self.0, other.0)))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(x86!(_mm_sqrt_ps(self.0)))
    }

    #[inline(always)]
    fn away_from_zero(self, least: Self) -> Self {
        let small = x86!(_mm_cmplt_ps(_mm_andnot_ps(_mm_set1_ps(-0.0), self.0), least.0));
        Self(x86!(_mm_or_ps(_mm_and_ps(small, least.0), _mm_andnot_ps(small, self.0))))
    }
}
