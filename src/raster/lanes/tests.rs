use std::array::from_fn;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;

/// Every operation's result on the same three inputs, by name.
#[derive(Clone, Copy)]
struct EveryOperation([[u32; 4]; 3]);

impl Kernel for EveryOperation {
    type Output = Vec<(&'static str, [u32; 4])>;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Self::Output {
        let [a, b, c] = self.0.map(|pixels| Q::load(&pixels));
        let floats = |pixels: [u32; 4]| pixels.map(|pixel| pixel.cast_signed() as f32 / 1e6 + 0.1);
        let [x, y, _] = self.0.map(|pixels| Q::Floats::load(&floats(pixels)));
        let bits = |floats: Q::Floats| Q::load(&floats.to_array().map(f32::to_bits));
        let ramp = |bits: u32| Ramp { start: bits as u16, step: (bits >> 16) as i16 };
        let sampled = Q::sample([a, b, c, a.not()], ramp(b.first()), ramp(c.first()));
        let results = [
            ("and", a.and(b)),
            ("or", a.or(b)),
            ("select", a.select(b, c)),
            ("is_zero", a.is_zero()),
            ("has_top_bit", a.has_top_bit()),
            ("greater", a.greater(b)),
            ("min", a.min(b)),
            ("max", a.max(b)),
            ("least, greatest, bits", Q::load(&[a.least(), a.greatest(), a.greater(b).bits(), 0])),
            ("less", Q::less(x, y)),
            ("minus", a.minus(b)),
            ("shifted_up", a.shifted_up::<2>()),
            ("shifted_down", a.shifted_down::<2>()),
            ("push_byte", a.push_byte(b.and(Q::splat(255)))),
            ("truncate", Q::truncate(x)),
            ("to_floats", bits(a.and(Q::splat(0xff_ffff)).to_floats())),
            ("add", a.add(b)),
            ("average", a.average(b)),
            ("scale", a.scale(b)),
            ("light", a.light(b)),
            ("alphas", a.alphas()),
            ("arithmetic", bits((x + y) * x / y - x)),
            ("float min", bits(x.min(y))),
            ("float max", bits(x.max(y))),
            ("sqrt", bits((x * x + y * y).sqrt())),
            ("away_from_zero", bits(x.away_from_zero(Q::Floats::splat(500.0)))),
        ];
        let results = results.into_iter().chain(a.doubled().map(|quad| ("doubled", quad)));
        let results = results.chain(sampled.map(|quad| ("sample", quad)));
        let picks = [a, b, c, c.not()].map(|it| it.and(Q::splat(15)).min(Q::splat(8)).picks());
        let results = results.chain(Q::pick([a, b], picks).map(|quad| ("pick", quad)));
        results.map(|(name, quad)| (name, quad.to_array())).collect()
    }
}

#[test]
fn every_operation_matches_its_scalar_twin() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let extremes = [0, 1, 0x7f7f_7f7f, 0x8080_8080, u32::MAX];
    let mut pixel = || match random.next_u32() as usize % 16 {
        at if at < extremes.len() => extremes[at],
        _ => random.next_u32(),
    };
    for _ in 0..5000 {
        let inputs = EveryOperation(from_fn(|_| from_fn(|_| pixel())));
        let twin = inputs.run::<scalar::Scalar>();
        for simd in Simd::available() {
            for (result, expected) in simd.run(inputs).iter().zip(&twin) {
                assert_eq!(result, expected, "{} on {:08x?}", simd.name(), inputs.0);
            }
        }
    }
}

#[test]
fn full_strength_changes_nothing() {
    for value in 0..=255 {
        let grey = scalar::Scalar::splat(value * 0x0101_0101);
        assert_eq!(grey.scale(Quad::splat(u32::MAX)).first(), grey.first());
        assert_eq!(grey.light(Quad::splat(0x8080_8080)).first(), grey.first());
        assert_eq!(grey.scale(Quad::splat(0)).first(), 0);
    }
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn the_best_lanes_are_vectors() {
    assert_ne!(Simd::best().name(), "scalar");
}
