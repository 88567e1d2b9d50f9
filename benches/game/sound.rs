//! One frame's sound.

use std::hint::black_box;

use criterion::Criterion;
use last_harvest::audio::{Cue, Mixer, Mood, Placement};

const SAMPLE_RATE: u32 = 48_000;

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mixer");
    // Asking for every cue in every frame keeps all the voices busy.
    for (name, cues) in [("music", &[][..]), ("every-voice", Cue::ALL)] {
        let (mut mixer, mut frame) =
            (Mixer::new(SAMPLE_RATE, &<_>::default()), [[0; 2]; SAMPLE_RATE as usize / 60]);
        mixer.wait_for_cues();
        mixer.set_mood(Mood::Night { progress: 0.5 });
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                cues.iter().for_each(|&cue| mixer.play(cue, Placement { gain: 0.8, pan: 0.3 }));
                mixer.mix(black_box(&mut frame));
            });
        });
    }
}
