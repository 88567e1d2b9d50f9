//! Lanes for x86-64: SSE2, which every such processor has, and AVX2, chosen at run time.
#![expect(unsafe_code, reason = "intrinsics")]

/// Runs intrinsics that work on registers alone.
macro_rules! x86 {
    ($function:expr, $a:expr, $b:expr) => {
        x86!($function($a, $b))
    };
    ($intrinsics:expr) => {
        // SAFETY: no pointer is involved. SSE2 is always there. Anything later is used only by
        // `Four<true>` and its `Eight`, which only `HasAvx2::run` gives to a kernel.
        unsafe { $intrinsics }
    };
}

#[macro_use]
mod shared;
mod eight;
mod four;

use std::arch::x86_64::*;

use super::{Kernel, Quad};

/// Proof that this processor has AVX2, and the bit operations that came with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HasAvx2(());

impl HasAvx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2"))
        .then_some(Self(()))
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        four::Four::<true>::run(kernel)
    }
}

pub fn run_sse2<K: Kernel>(kernel: K) -> K::Output {
    four::Four::<false>::run(kernel)
}

/// As `lanes::rounded_down`. x86 has no conversion that saturates, and `as` makes a long one.
#[inline(always)]
pub fn rounded_down(value: f32) -> usize {
    // With a NaN, `max` gives its second operand.
    x86!({
        let at_least_zero = _mm_max_ss(_mm_set1_ps(value), _mm_setzero_ps());
        _mm_cvttss_si64(_mm_min_ss(at_least_zero, _mm_set1_ps(4_294_967_040.0))) as usize
    })
}

pub fn fence() {
    x86!(_mm_sfence());
}
