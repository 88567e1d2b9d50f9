//! Criterion benchmarks. `docs/benchmarks.md` lists them.

mod kernels;
mod loading;
mod simulation;
mod sound;

use criterion::{criterion_group, criterion_main};

criterion_group!(benches, kernels::bench, simulation::bench, sound::bench, loading::bench);
criterion_main!(benches);
