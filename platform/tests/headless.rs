//! The headless host, as a game sees it.

use last_harvest_platform::{Backend, Flow, Frame, Game, Options, open};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

/// Checks each frame, and on the third raises its signal or, with none, quits.
struct ThreeSteps {
    steps: u32,
    signal: Option<i32>,
}

impl Game for ThreeSteps {
    fn step(&mut self, frame: Frame<'_, '_>) -> Flow {
        let sizes: Vec<_> = frame.screens.iter().map(|s| (s.width, s.height)).collect();
        assert_eq!(sizes, [(50, 30)]);
        assert_eq!((frame.elapsed.as_nanos(), frame.sound.len()), (16_666_667, 800));
        self.steps += 1;
        match (self.steps, self.signal) {
            (3, Some(signal)) => signal_hook::low_level::raise(signal).unwrap(),
            (3.., _) => return Flow::Quit,
            _ => {}
        }
        Flow::Continue
    }
}

#[test]
fn runs_until_the_game_quits_or_a_signal_arrives() {
    let options = Options { headless_size: (50, 30), headless_screens: 1, ..Options::default() };
    for signal in [None, Some(SIGTERM), Some(SIGINT), Some(SIGHUP)] {
        let host = open(Backend::Headless, &options).unwrap();
        assert_eq!(host.name(), "headless");
        let mut game = ThreeSteps { steps: 0, signal };
        host.run(&mut game).unwrap();
        assert_eq!(game.steps, 3, "{signal:?}");
    }
}

#[test]
fn a_screen_without_pixels_is_refused() {
    let options = Options { headless_size: (0, 30), ..Options::default() };
    let error = open(Backend::Headless, &options).err().unwrap();
    assert_eq!(error.to_string(), "headless: a side must be 1 to 16384 pixels, not 0x30");
}
