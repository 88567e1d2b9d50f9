//! A tick with more and more zombies, and a whole night.

use std::f32::consts::TAU;

use criterion::{BatchSize, BenchmarkId, Criterion, SamplingMode, Throughput};
use last_harvest::content::Content;
use last_harvest::sim::{self, BotKind, Dice, Input, Night, Rank, Setup, forward};

/// A crowd is raised afresh after so many ticks, so that every sample sees the same ones.
const TICKS_A_CROWD: u64 = 300;

/// Closing in on a player who has no weapons and cannot fall, so that its number stays the same.
fn crowd(content: &Content, zombies: u32) -> Night {
    let setup = Setup { seed: 1, kit: Some(Vec::new()), immortal: true, ..Setup::default() };
    let (mut night, mut dice) = (Night::new(content, &setup).unwrap(), Dice::new(setup.seed));
    night.stage(content).set_spawning(false);
    night.stage(content).set_cap(zombies);
    for _ in 0..20 * zombies {
        let place = night.player.at + forward(dice.between(0.0, TAU)) * dice.between(40.0, 300.0);
        let kind = content.enemies.pick(dice.roll(), 5.0);
        night.stage(content).raise(kind, Rank::Common, place);
    }
    assert_eq!(night.zombies.len(), zombies as usize, "the farm has no room for them");
    night
}

fn close_in(content: &Content, night: &mut Night) {
    let raised = night.zombies.len();
    (0..TICKS_A_CROWD).for_each(|_| night.tick(content, &Input::default()));
    assert!(night.phase.is_live(), "the night stopped");
    assert!(night.zombies.len() * 10 >= raised * 9, "the crowd thinned");
}

pub fn bench(criterion: &mut Criterion) {
    let content = &Content::base().unwrap();
    let mut group = criterion.benchmark_group("simulation");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("night", |bencher| {
        let setup = Setup { seed: 1, immortal: true, ..Setup::default() };
        bencher.iter(|| sim::play(content, &setup, BotKind::Skilled, None).unwrap());
    });
    for zombies in [100, 300, 1000, 2000] {
        group.throughput(Throughput::Elements(u64::from(zombies) * TICKS_A_CROWD));
        let id = BenchmarkId::new(format!("{TICKS_A_CROWD}-ticks"), zombies);
        group.bench_function(id, |bencher| {
            let raise = || crowd(content, zombies);
            bencher.iter_batched_ref(
                raise,
                |night| close_in(content, night),
                BatchSize::PerIteration,
            );
        });
    }
}
