//! 128-bit lanes, and the kernels' operations for SSE2.

use std::arch::x86_64::{
    _mm_add_epi16 as add_epi16, _mm_add_ps as add_ps, _mm_adds_epu8 as adds_epu8,
    _mm_and_ps as and_ps, _mm_and_si128 as and, _mm_andnot_ps as andnot_ps,
    _mm_andnot_si128 as andnot, _mm_avg_epu8 as avg_epu8, _mm_cmpeq_epi32 as cmpeq_epi32,
    _mm_cmpgt_epi32 as cmpgt_epi32, _mm_cmplt_ps as cmplt_ps, _mm_cvtepi32_ps as cvtepi32_ps,
    _mm_cvttps_epi32 as cvttps_epi32, _mm_div_ps as div_ps, _mm_max_ps as max_ps,
    _mm_min_ps as min_ps, _mm_movemask_ps as movemask_ps, _mm_mul_ps as mul_ps,
    _mm_mullo_epi16 as mullo_epi16, _mm_or_ps as or_ps, _mm_or_si128 as or,
    _mm_packus_epi16 as packus_epi16, _mm_set1_epi32 as set1_epi32, _mm_set1_ps as set1_ps,
    _mm_slli_epi32 as slli_epi32, _mm_sqrt_ps as sqrt_ps, _mm_srai_epi32 as srai_epi32,
    _mm_srli_epi16 as srli_epi16, _mm_srli_epi32 as srli_epi32, _mm_sub_epi32 as sub_epi32,
    _mm_sub_ps as sub_ps, _mm_unpackhi_epi8 as unpackhi_epi8, _mm_unpacklo_epi8 as unpacklo_epi8,
    _mm_xor_si128 as xor, *,
};
use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast};

use crate::raster::lanes::{Floats, Pair, Pixels, Quad, Ramp, Sixteen};

/// AVX2 has shorter forms of several operations.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Four<const AVX2: bool>(pub __m128i);

shared_floats!(FourFloats(__m128));
whole!(__m128i, xmm_reg, "sse2");

impl<const AVX2: bool> Pixels for Four<AVX2> {
    type Floats = FourFloats;

    shared_pixels!();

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
        let all = pairs.min(Self(x86!(_mm_shuffle_epi32::<0b10_11_00_01>(pairs.0))));
        x86!(_mm_cvtsi128_si32(all.0)).cast_unsigned()
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        let pairs = self.max(Self(x86!(_mm_shuffle_epi32::<0b01_00_11_10>(self.0))));
        let all = pairs.max(Self(x86!(_mm_shuffle_epi32::<0b10_11_00_01>(pairs.0))));
        x86!(_mm_cvtsi128_si32(all.0)).cast_unsigned()
    }

    #[inline(always)]
    fn alphas(self) -> Self {
        if AVX2 {
            return Self(x86!(_mm_shuffle_epi8(self.0, cast(TOP_BYTES))));
        }
        let once = self.shifted_down::<24>();
        let twice = once.or(once.shifted_up::<8>());
        twice.or(twice.shifted_up::<16>())
    }
}

pub const TOP_BYTES: [u8; 16] = [3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15];

impl Quad for Four<false> {
    type Eight = Pair<Self>;
    type Widest = Self;

    shared_quad!();

    #[inline(always)]
    fn pick(table: Pair<Self>, picks: Pair<Self>) -> Pair<Self> {
        let table: [u32; 16] = cast([table, Pixels::splat(0)]);
        cast(cast::<_, [u32; 8]>(picks).map(|at| table[at as usize]))
    }

    #[inline(always)]
    fn sample(block: [Self; 4], across: Ramp, down: Ramp) -> Sixteen<Self> {
        // SSE2 cannot shuffle by a variable, so only the coordinates are vectors.
        let (block, columns, rows) = (block.map(Self::to_array), texels(across), texels(down));
        let pixel = |at: usize| block[usize::from(rows[at]) % 4][usize::from(columns[at]) % 4];
        cast::<[u32; 16], _>(from_fn(pixel))
    }
}

/// The texel of each of sixteen pixels.
#[inline(always)]
fn texels(ramp: Ramp) -> [u8; 16] {
    let (start, step) = (cast([ramp.start; 8]), cast([ramp.step; 8]));
    let at = |indices: [u16; 8]| {
        x86!(srli_epi16::<14>(add_epi16(start, mullo_epi16(step, cast(indices)))))
    };
    let (left, right) = (at([0, 1, 2, 3, 4, 5, 6, 7]), at([8, 9, 10, 11, 12, 13, 14, 15]));
    cast(x86!(packus_epi16(left, right)))
}
