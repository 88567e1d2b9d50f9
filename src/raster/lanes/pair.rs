//! Twice the lanes, as two of a narrower type.

use std::ops::{Add, Div, Mul, Sub};

use bytemuck::{Pod, Zeroable};

use super::{Floats, Pixels};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pair<T>(pub [T; 2]);

/// Methods that do to each half what its own method of that name does. A closure would not always
/// be inlined, and so not compiled for the chosen instructions.
macro_rules! by_halves {
    ($($method:ident($($other:ident),*)),+) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)*) -> Self {
            Self([self.0[0].$method($($other.0[0]),*), self.0[1].$method($($other.0[1]),*)])
        }
    )+};
}

impl<P: Pixels> Pixels for Pair<P> {
    type Floats = Pair<P::Floats>;

    by_halves!(and(other), or(other), not(), select(set, clear), is_zero(), has_top_bit());
    by_halves!(greater(other), min(other), max(other), minus(other));
    by_halves!(add(other), average(other), scale(share), light(light), alphas());

    #[inline(always)]
    fn splat(pixel: u32) -> Self {
        Self([P::splat(pixel); 2])
    }

    #[inline(always)]
    fn least(self) -> u32 {
        self.0[0].min(self.0[1]).least()
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        self.0[0].max(self.0[1]).greatest()
    }

    #[inline(always)]
    fn any_zero(self) -> bool {
        self.0[0].min(self.0[1]).any_zero()
    }

    #[inline(always)]
    fn less(Pair(floats): Self::Floats, Pair(than): Self::Floats) -> Self {
        Self([P::less(floats[0], than[0]), P::less(floats[1], than[1])])
    }

    #[inline(always)]
    fn shifted_up<const BITS: i32>(self) -> Self {
        Self([self.0[0].shifted_up::<BITS>(), self.0[1].shifted_up::<BITS>()])
    }

    #[inline(always)]
    fn shifted_down<const BITS: i32>(self) -> Self {
        Self([self.0[0].shifted_down::<BITS>(), self.0[1].shifted_down::<BITS>()])
    }

    #[inline(always)]
    fn truncate(Pair(floats): Self::Floats) -> Self {
        Self([P::truncate(floats[0]), P::truncate(floats[1])])
    }

    #[inline(always)]
    fn to_floats(self) -> Self::Floats {
        Pair([self.0[0].to_floats(), self.0[1].to_floats()])
    }
}

impl<F: Floats> Floats for Pair<F> {
    by_halves!(min(other), max(other), sqrt(), away_from_zero(least));

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self([F::splat(value); 2])
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident),+) => {$(
        impl<F: Floats> $operator for Pair<F> {
            type Output = Self;

            by_halves!($method(other));
        }
    )+};
}

operators!(Add::add, Sub::sub, Mul::mul, Div::div);
