use std::array::from_fn;

use bytemuck::{Pod, cast_slice};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::*;

/// Every operation's result on the same three inputs, by name.
#[derive(Clone, Copy)]
struct EveryOperation([[u32; 16]; 3]);

type Results = Vec<(&'static str, Vec<u32>)>;

fn words(lanes: impl Pod) -> Vec<u32> {
    cast_slice(&[lanes]).to_vec()
}

impl EveryOperation {
    #[inline(always)]
    fn on_pixels<P: Pixels>(self) -> Results {
        let [a, b, c] = self.0.map(|pixels| P::load(&pixels));
        let float = |pixel: u32| pixel.cast_signed() as f32 / 1e6 + 0.1;
        let [x, y, _] = self.0.map(|pixels| P::Floats::load(&pixels.map(float)));
        vec![
            ("and", words(a.and(b))),
            ("or", words(a.or(b))),
            ("not", words(a.not())),
            ("select", words(a.select(b, c))),
            ("is_zero", words(a.is_zero())),
            ("has_top_bit", words(a.has_top_bit())),
            ("greater", words(a.greater(b))),
            ("min", words(a.min(b))),
            ("max", words(a.max(b))),
            ("least, greatest, any_zero", vec![a.least(), a.greatest(), a.any_zero().into()]),
            ("less", words(P::less(x, y))),
            ("minus", words(a.minus(b))),
            ("shifted_up", words(a.shifted_up::<2>())),
            ("shifted_down", words(a.shifted_down::<2>())),
            ("push_byte", words(a.push_byte(b.and(P::splat(255))))),
            ("truncate", words(P::truncate(x))),
            ("to_floats", words(a.and(P::splat(0xff_ffff)).to_floats())),
            ("add", words(a.add(b))),
            ("average", words(a.average(b))),
            ("scale", words(a.scale(b))),
            ("light", words(a.light(b))),
            ("alphas", words(a.alphas())),
            ("arithmetic", words((x + y) * x / y - x)),
            ("float min", words(x.min(y))),
            ("float max", words(x.max(y))),
            ("sqrt", words((x * x + y * y).sqrt())),
            ("away_from_zero", words(x.away_from_zero(P::Floats::splat(500.0)))),
        ]
    }
}

impl Kernel for EveryOperation {
    type Output = Results;

    #[inline(always)]
    fn run<Q: Quad>(self) -> Results {
        let ([a, b, c], [table, indices, _]) = (self.0.map(|it| Q::load(&it)), self.0);
        let ramp = |bits: u32| Ramp { start: bits as u16, step: (bits >> 16) as i16 };
        let picks = Q::picks(Pixels::load(&indices.map(|index| (index % 16).min(8))));
        // Somewhere new each time, on a cache line or off it.
        let (mut memory, start) = ([0; 32], a.first() as usize % 16);
        Q::stream(Pixels::load(&table), memory[start..].first_chunk_mut().unwrap());
        finish_streaming();
        let of_quads = vec![
            ("bits", vec![a.greater(b).bits()]),
            ("doubled", words(a.doubled())),
            ("pick", words(Q::pick(Pixels::load(&table), picks))),
            ("sample", words(Q::sample([a, b, c, a.not()], ramp(b.first()), ramp(c.first())))),
            ("stream", memory.to_vec()),
        ];
        [self.on_pixels::<Q>(), self.on_pixels::<Sixteen<Q>>(), of_quads].concat()
    }
}

#[test]
fn rounding_down_saturates() {
    let values = [f32::NAN, f32::NEG_INFINITY, -3e9, -0.9, 0.0, 0.99, 1.0, 767.5, 3e9];
    assert_eq!(values.map(rounded_down), [0, 0, 0, 0, 0, 0, 1, 767, 3_000_000_000]);
    assert!((4_000_000_000..=u32::MAX as usize).contains(&rounded_down(f32::INFINITY)));
}

#[test]
fn every_operation_matches_its_scalar_twin() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let extremes = [0, 1, 0x7f7f_7f7f, 0x8080_8080, u32::MAX];
    let mut pixel = || match random.next_u32() as usize % 16 {
        at if at < extremes.len() => extremes[at],
        _ => random.next_u32(),
    };
    for _ in 0..2000 {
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
        assert_eq!(grey.scale(Pixels::splat(u32::MAX)).first(), grey.first());
        assert_eq!(grey.light(Pixels::splat(0x8080_8080)).first(), grey.first());
        assert_eq!(grey.scale(Pixels::splat(0)).first(), 0);
    }
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn the_best_lanes_are_vectors() {
    assert_ne!(Simd::best().name(), "scalar");
}
