//! Operations that differ between 128 and 256 bits only in their intrinsics' names.
//!
//! Each width imports its own under the short names that are used here.

/// Methods that are one intrinsic.
macro_rules! plain {
    ($($method:ident = $intrinsic:ident),+) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            Self(x86!($intrinsic(self.0, other.0)))
        }
    )+};
}

macro_rules! shared_pixels {
    () => {
        plain!(and = and, or = or, minus = sub_epi32, add = adds_epu8, average = avg_epu8);

        #[inline(always)]
        fn splat(pixel: u32) -> Self {
            Self(x86!(set1_epi32(pixel.cast_signed())))
        }

        #[inline(always)]
        fn not(self) -> Self {
            Self(x86!(xor(self.0, set1_epi32(-1))))
        }

        #[inline(always)]
        fn select(self, set: Self, clear: Self) -> Self {
            Self(x86!(whole(or(and(self.0, set.0), andnot(self.0, clear.0)))))
        }

        #[inline(always)]
        fn is_zero(self) -> Self {
            Self(x86!(cmpeq_epi32(self.0, set1_epi32(0))))
        }

        #[inline(always)]
        fn any_zero(self) -> bool {
            x86!(movemask_ps(cast(self.is_zero()))) != 0
        }

        #[inline(always)]
        fn has_top_bit(self) -> Self {
            Self(x86!(srai_epi32::<31>(self.0)))
        }

        #[inline(always)]
        fn greater(self, other: Self) -> Self {
            // x86 compares only signed numbers.
            let sign = Self::splat(1 << 31).0;
            Self(x86!(cmpgt_epi32(xor(self.0, sign), xor(other.0, sign))))
        }

        #[inline(always)]
        fn less(floats: Self::Floats, than: Self::Floats) -> Self {
            cast(x86!(cmplt_ps(floats.0, than.0)))
        }

        #[inline(always)]
        fn shifted_up<const BITS: i32>(self) -> Self {
            Self(x86!(slli_epi32::<BITS>(self.0)))
        }

        #[inline(always)]
        fn shifted_down<const BITS: i32>(self) -> Self {
            Self(x86!(srli_epi32::<BITS>(self.0)))
        }

        #[inline(always)]
        fn truncate(floats: Self::Floats) -> Self {
            Self(x86!(cvttps_epi32(floats.0)))
        }

        #[inline(always)]
        fn to_floats(self) -> Self::Floats {
            cast(x86!(cvtepi32_ps(self.0)))
        }

        #[inline(always)]
        fn scale(self, share: Self) -> Self {
            let ((low, high), round_up) = (products!(self, share), Self::splat(0x00ff_00ff).0);
            Self(x86!(packus_epi16(
                srli_epi16::<8>(add_epi16(low, round_up)),
                srli_epi16::<8>(add_epi16(high, round_up)),
            )))
        }

        #[inline(always)]
        fn light(self, light: Self) -> Self {
            let (low, high) = products!(self, light);
            Self(x86!(packus_epi16(srli_epi16::<7>(low), srli_epi16::<7>(high))))
        }
    };
}

/// The 16-bit products of the channels of the first two pixels of each four, and of the last two.
macro_rules! products {
    ($a:ident, $b:ident) => {{
        let (a, b, zero) = ($a.0, $b.0, Self::splat(0).0);
        x86!((
            mullo_epi16(unpacklo_epi8(a, zero), unpacklo_epi8(b, zero)),
            mullo_epi16(unpackhi_epi8(a, zero), unpackhi_epi8(b, zero)),
        ))
    }};
}

/// Defines `whole`, which hides from the compiler how some pixels were made. If it sees that some of
/// those stored are the ones that were there, it makes a masked store, which is slow on AMD's cores.
macro_rules! whole {
    ($register:ty, $class:ident, $feature:literal) => {
        #[inline]
        #[target_feature(enable = $feature)]
        fn whole(mut pixels: $register) -> $register {
            // SAFETY: there is no instruction.
            unsafe {
                std::arch::asm!(
                    "/* {} */",
                    inout($class) pixels,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
            pixels
        }
    };
}

macro_rules! shared_floats {
    ($lanes:ident($register:ty)) => {
        #[derive(Clone, Copy, Pod, Zeroable)]
        #[repr(transparent)]
        pub struct $lanes($register);

        $crate::raster::lanes::arithmetic!($lanes, x86: add_ps, sub_ps, mul_ps, div_ps);

        impl Floats for $lanes {
            plain!(min = min_ps, max = max_ps);

            #[inline(always)]
            fn splat(value: f32) -> Self {
                Self(x86!(set1_ps(value)))
            }

            #[inline(always)]
            fn sqrt(self) -> Self {
                Self(x86!(sqrt_ps(self.0)))
            }

            #[inline(always)]
            fn away_from_zero(self, least: Self) -> Self {
                let small = x86!(cmplt_ps(andnot_ps(set1_ps(-0.0), self.0), least.0));
                Self(x86!(or_ps(and_ps(small, least.0), andnot_ps(small, self.0))))
            }
        }
    };
}

macro_rules! shared_quad {
    () => {
        #[inline(always)]
        fn bits(self) -> u32 {
            x86!(_mm_movemask_ps(cast(self))).cast_unsigned()
        }

        #[inline(always)]
        fn doubled(self) -> Self::Eight {
            cast(x86!([_mm_unpacklo_epi32(self.0, self.0), _mm_unpackhi_epi32(self.0, self.0)]))
        }

        #[inline(always)]
        fn picks(indices: Self::Eight) -> Self::Eight {
            indices
        }
    };
}
