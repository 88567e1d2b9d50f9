//! Changes in the music, and in the volumes while it plays.

use super::*;

#[test]
fn a_horde_stirs_the_music_for_a_while() {
    let levels = |cue| {
        let mut mixer = mixer();
        mixer.set_effects_volume(0);
        mixer.set_mood(Mood::Night { progress: 0.1 });
        mixer.play(cue, Placement::default());
        [15, 15, 60].map(|seconds| rms(&channel(&record(&mut mixer, seconds * RATE), 0)))
    };
    let ([during, _, after], [usual, _, later]) = (levels(Cue::Horde), levels(Cue::Bell));
    assert!(during > 1.2 * usual, "{during} against {usual}");
    assert!(after < 1.15 * later, "{after} against {later}");
}

#[test]
fn no_change_of_volume_or_mood_is_a_step() {
    let changes: [fn(&mut Mixer); 4] = [
        |mixer| mixer.set_volume(0),
        |mixer| mixer.set_music_volume(0),
        |mixer| mixer.set_effects_volume(0),
        |mixer| mixer.set_mood(Mood::Home),
    ];
    let heard = |change: fn(&mut Mixer)| {
        let mut mixer = mixer();
        mixer.set_mood(Mood::Chase);
        record(&mut mixer, 2 * RATE);
        mixer.play(Cue::Bell, Placement::default());
        record(&mut mixer, 4 * TICK);
        change(&mut mixer);
        channel(&record(&mut mixer, 4 * RATE), 0)
    };
    let unchanged = heard(|_| {});
    for (index, changed) in changes.map(heard).iter().enumerate() {
        let gaps = changed.iter().zip(&unchanged).map(|(a, b)| a - b);
        let gaps: Vec<_> = gaps.skip_while(|&gap| gap == 0.0).collect();
        let (at_once, in_the_end) = (peak(&gaps[..4]), peak(&gaps));
        assert!(at_once < 0.05 * in_the_end, "change {index}: {at_once} of {in_the_end}");
    }
}
