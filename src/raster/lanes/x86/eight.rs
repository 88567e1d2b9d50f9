//! 256-bit lanes, and the kernels' operations for AVX2.

use std::arch::x86_64::{
    _mm256_add_epi16 as add_epi16, _mm256_add_ps as add_ps, _mm256_adds_epu8 as adds_epu8,
    _mm256_and_ps as and_ps, _mm256_and_si256 as and, _mm256_andnot_ps as andnot_ps,
    _mm256_andnot_si256 as andnot, _mm256_avg_epu8 as avg_epu8, _mm256_cmpeq_epi32 as cmpeq_epi32,
    _mm256_cmpgt_epi32 as cmpgt_epi32, _mm256_cvtepi32_ps as cvtepi32_ps,
    _mm256_cvttps_epi32 as cvttps_epi32, _mm256_div_ps as div_ps, _mm256_max_ps as max_ps,
    _mm256_min_ps as min_ps, _mm256_movemask_ps as movemask_ps, _mm256_mul_ps as mul_ps,
    _mm256_mullo_epi16 as mullo_epi16, _mm256_or_ps as or_ps, _mm256_or_si256 as or,
    _mm256_packus_epi16 as packus_epi16, _mm256_set1_epi32 as set1_epi32,
    _mm256_set1_ps as set1_ps, _mm256_slli_epi32 as slli_epi32, _mm256_sqrt_ps as sqrt_ps,
    _mm256_srai_epi32 as srai_epi32, _mm256_srli_epi16 as srli_epi16,
    _mm256_srli_epi32 as srli_epi32, _mm256_sub_epi32 as sub_epi32, _mm256_sub_ps as sub_ps,
    _mm256_unpackhi_epi8 as unpackhi_epi8, _mm256_unpacklo_epi8 as unpacklo_epi8,
    _mm256_xor_si256 as xor, *,
};

use bytemuck::{Pod, Zeroable, cast, try_cast_mut};

use super::four::{Four, TOP_BYTES};
use crate::raster::lanes::{Floats, Kernel, Pair, Pixels, Quad, Ramp, Sixteen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Eight(__m256i);

shared_floats!(EightFloats(__m256));
whole!(__m256i, ymm_reg, "avx");

#[inline]
#[target_feature(enable = "avx")]
fn cmplt_ps(floats: __m256, than: __m256) -> __m256 {
    _mm256_cmp_ps::<_CMP_LT_OQ>(floats, than)
}

impl Pixels for Eight {
    type Floats = EightFloats;

    shared_pixels!();
    plain!(min = _mm256_min_epu32);

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(x86!(whole(_mm256_max_epu32(self.0, other.0))))
    }

    #[inline(always)]
    fn least(self) -> u32 {
        cast::<_, Pair<Four<true>>>(self).least()
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        cast::<_, Pair<Four<true>>>(self).greatest()
    }

    #[inline(always)]
    fn alphas(self) -> Self {
        Self(x86!(_mm256_shuffle_epi8(self.0, cast([TOP_BYTES; 2]))))
    }
}

impl Quad for Four<true> {
    type Eight = Eight;
    type Widest = Eight;

    shared_quad!();

    #[inline(never)]
    fn run<K: Kernel>(kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn compiled_for_avx2<K: Kernel>(kernel: K) -> K::Output {
            kernel.run::<Four<true>>()
        }
        x86!(compiled_for_avx2(kernel))
    }

    #[inline(always)]
    fn pick(table: Eight, picks: Eight) -> Eight {
        let is_in_table = x86!(cmpgt_epi32(set1_epi32(8), picks.0));
        Eight(x86!(and(_mm256_permutevar8x32_epi32(table.0, picks.0), is_in_table)))
    }

    #[inline(always)]
    fn sample(block: [Self; 4], across: Ramp, down: Ramp) -> Sixteen<Self> {
        // Each lane runs both ramps, with `down` in its top half.
        let both = |across: u16, down: u16| u32::from(down) << 16 | u32::from(across);
        let start = Eight::splat(both(across.start, down.start)).0;
        let step = Eight::splat(both(across.step.cast_unsigned(), down.step.cast_unsigned())).0;
        let indices = cast([0_u16, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]);
        let left = x86!(add_epi16(start, mullo_epi16(step, indices)));
        let right = x86!(add_epi16(left, _mm256_slli_epi16::<3>(step)));
        Pair([look_up(cast(block), left), look_up(cast(block), right)])
    }

    #[inline(always)]
    fn stream(pixels: Sixteen<Self>, line: &mut [u32; 16]) {
        let Ok([left, right]) = try_cast_mut::<_, [__m256i; 2]>(line) else {
            return *line = cast(pixels);
        };
        // SAFETY: both are aligned, and borrowed for writing. The fence is the caller's part.
        unsafe {
            _mm256_stream_si256(left, pixels.0[0].0);
            _mm256_stream_si256(right, pixels.0[1].0);
        }
    }
}

#[inline(always)]
fn look_up([upper, lower]: [__m256; 2], places: __m256i) -> Eight {
    cast(x86!({
        let texels = _mm256_madd_epi16(srli_epi16::<14>(places), set1_epi32(4 << 16 | 1));
        let (upper, lower) =
            (_mm256_permutevar8x32_ps(upper, texels), _mm256_permutevar8x32_ps(lower, texels));
        _mm256_blendv_ps(upper, lower, cast(places))
    }))
}
