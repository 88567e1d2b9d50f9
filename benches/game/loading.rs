//! What is made at the start, and before each night.

use criterion::{Criterion, SamplingMode};
use last_harvest::app::Assets;
use last_harvest::content::Content;
use last_harvest::sim::{Night, Setup};
use last_harvest::view::{Art, View};

pub fn bench(criterion: &mut Criterion) {
    let Assets { content, art } = &Assets::base().unwrap();
    let new_night = || Night::new(content, &Setup { seed: 1, ..Setup::default() }).unwrap();
    let night = new_night();
    criterion
        .benchmark_group("loading")
        .sampling_mode(SamplingMode::Flat)
        .sample_size(20)
        .bench_function("content", |bencher| bencher.iter(|| Content::base().unwrap()))
        .bench_function("art", |bencher| bencher.iter(|| Art::new(content).unwrap()))
        .bench_function("farm", |bencher| bencher.iter(new_night))
        .bench_function("view", |bencher| bencher.iter(|| View::new(content, art, &night)));
}
