//! The plain twin of every lane operation, and so their definition.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast};

use super::{Floats, Pair, Pixels, Quad, Ramp, Sixteen};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Scalar([u32; 4]);

impl Scalar {
    fn pixels(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    fn channels(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        self.pixels(other, |a, b| {
            let (a, b) = (a.to_le_bytes(), b.to_le_bytes());
            u32::from_le_bytes(from_fn(|at| combine(a[at].into(), b[at].into()).min(255) as u8))
        })
    }
}

fn mask(set: bool) -> u32 {
    if set { u32::MAX } else { 0 }
}

fn texel(ramp: Ramp, index: usize) -> usize {
    let position = ramp.start.wrapping_add_signed(ramp.step.wrapping_mul(index as i16));
    usize::from(position >> Ramp::FRACTION_BITS)
}

impl Pixels for Scalar {
    type Floats = ScalarFloats;

    fn splat(pixel: u32) -> Self {
        Self([pixel; 4])
    }

    fn and(self, other: Self) -> Self {
        self.pixels(other, |a, b| a & b)
    }

    fn or(self, other: Self) -> Self {
        self.pixels(other, |a, b| a | b)
    }

    fn not(self) -> Self {
        Self(self.0.map(|pixel| !pixel))
    }

    fn select(self, set: Self, clear: Self) -> Self {
        self.and(set).or(self.not().and(clear))
    }

    fn is_zero(self) -> Self {
        Self(self.0.map(|pixel| mask(pixel == 0)))
    }

    fn has_top_bit(self) -> Self {
        Self(self.0.map(|pixel| mask(pixel >> 31 == 1)))
    }

    fn greater(self, other: Self) -> Self {
        self.pixels(other, |a, b| mask(a > b))
    }

    fn min(self, other: Self) -> Self {
        self.pixels(other, u32::min)
    }

    fn max(self, other: Self) -> Self {
        self.pixels(other, u32::max)
    }

    fn least(self) -> u32 {
        self.0.into_iter().fold(u32::MAX, u32::min)
    }

    fn greatest(self) -> u32 {
        self.0.into_iter().fold(0, u32::max)
    }

    fn less(floats: ScalarFloats, than: ScalarFloats) -> Self {
        Self(from_fn(|lane| if floats.0[lane] < than.0[lane] { u32::MAX } else { 0 }))
    }

    fn minus(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    fn shifted_up<const BITS: i32>(self) -> Self {
        Self(self.0.map(|pixel| pixel << BITS))
    }

    fn shifted_down<const BITS: i32>(self) -> Self {
        Self(self.0.map(|pixel| pixel >> BITS))
    }

    fn truncate(floats: ScalarFloats) -> Self {
        Self(floats.0.map(|value| (value as i32).cast_unsigned()))
    }

    fn to_floats(self) -> ScalarFloats {
        ScalarFloats(self.0.map(|value| value as f32))
    }

    fn add(self, other: Self) -> Self {
        self.channels(other, |a, b| a + b)
    }

    fn average(self, other: Self) -> Self {
        self.channels(other, |a, b| (a + b).div_ceil(2))
    }

    fn scale(self, share: Self) -> Self {
        self.channels(share, |a, b| (a * b).div_ceil(256))
    }

    fn light(self, light: Self) -> Self {
        self.channels(light, |a, b| a * b / 128)
    }

    fn alphas(self) -> Self {
        Self(self.0.map(|pixel| (pixel >> 24) * 0x0101_0101))
    }
}

impl Quad for Scalar {
    type Eight = Pair<Self>;
    type Widest = Self;

    fn bits(self) -> u32 {
        (0..4).map(|lane| self.0[lane] & 1 << lane).sum()
    }

    fn doubled(self) -> Pair<Self> {
        cast(self.0.map(|pixel| [pixel; 2]))
    }

    fn picks(indices: Pair<Self>) -> Pair<Self> {
        indices
    }

    fn pick(table: Pair<Self>, picks: Pair<Self>) -> Pair<Self> {
        let [table, picks]: [[u32; 8]; 2] = cast([table, picks]);
        cast(picks.map(|at| table.get(at as usize).copied().unwrap_or(0)))
    }

    fn sample(block: [Self; 4], across: Ramp, down: Ramp) -> Sixteen<Self> {
        cast::<[u32; 16], _>(from_fn(|index| block[texel(down, index)].0[texel(across, index)]))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct ScalarFloats([f32; 4]);

macro_rules! each {
    ($function:expr, $a:expr, $b:expr) => {
        from_fn(|lane| $function($a[lane], $b[lane]))
    };
}

super::arithmetic!(ScalarFloats, each: f32::add, f32::sub, f32::mul, f32::div);

impl Floats for ScalarFloats {
    fn splat(value: f32) -> Self {
        Self([value; 4])
    }

    fn min(self, other: Self) -> Self {
        Self(each!(f32::min, self.0, other.0))
    }

    fn max(self, other: Self) -> Self {
        Self(each!(f32::max, self.0, other.0))
    }

    fn sqrt(self) -> Self {
        Self(self.0.map(f32::sqrt))
    }

    fn away_from_zero(self, least: Self) -> Self {
        let keep = |value: f32, least| if value.abs() < least { least } else { value };
        Self(each!(keep, self.0, least.0))
    }
}
