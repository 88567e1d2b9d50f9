//! The frame loop on simulated panels. Times are in microseconds.

use std::time::Duration;

use super::simulated::{Outage, Shown, SimulatedPanels};
use crate::{Button, Event, Flow, Frame, Game, Wishes};

const REFRESH: u64 = SimulatedPanels::PERIOD.as_micros() as u64;
const RUN: u64 = 600 * REFRESH;

fn micros(time: u64) -> Duration {
    Duration::from_micros(time)
}

/// Draws a new picture every step, or only for a press.
#[derive(Default)]
struct Counter {
    waits_for_presses: bool,
    wishes: Wishes,
    steps: usize,
    time: Duration,
    missed: u32,
}

impl Game for Counter {
    fn step(&mut self, frame: Frame) -> Flow {
        (self.steps, self.time) = (self.steps + 1, self.time + frame.elapsed);
        for screen in frame.screens {
            if !(self.waits_for_presses && frame.events.is_empty() && screen.keep()) {
                screen.pixels.fill(self.steps as u32);
            }
        }
        Flow::Continue
    }

    fn wishes(&mut self) -> Wishes {
        self.wishes
    }

    fn shown(&mut self, refreshes: u32) {
        self.missed += refreshes.saturating_sub(1);
    }
}

fn panels(phase: u64) -> SimulatedPanels {
    SimulatedPanels { size: (1, 1), ..SimulatedPanels::handheld(micros(phase)) }
}

/// `cost` is given the refresh in which a frame starts.
fn play(
    panels: &SimulatedPanels,
    game: &mut Counter,
    cost: impl Fn(u64) -> u64,
) -> Vec<Vec<Shown>> {
    let cost = |now: Duration| micros(cost(now.as_micros() as u64 / REFRESH));
    let shown = panels.run(game, micros(RUN), &cost);
    for pictures in &shown {
        assert!(pictures.is_sorted_by(|a, b| a.started < b.started), "pictures appear in order");
    }
    shown
}

fn last_lag(shown: &[Shown]) -> Duration {
    shown.last().map(|last| last.at - last.started).unwrap()
}

/// For how many refreshes each picture that appeared in a span of them stayed.
fn stays(shown: &[Shown], span: std::ops::Range<u64>) -> Vec<u64> {
    let refresh = |shown: Shown| shown.at.as_micros() as u64 / REFRESH;
    let pairs = shown.windows(2).filter(|pair| span.contains(&refresh(pair[0])));
    let mut stays = Vec::from_iter(pairs.map(|pair| refresh(pair[1]) - refresh(pair[0])));
    stays.dedup();
    stays
}

fn press_at(time: u64) -> (Duration, Event) {
    (micros(time), Event::Button { button: Button::A, down: true })
}

#[test]
fn both_panels_show_every_frame_that_fits_a_refresh() {
    for cost in [1000, 7350, 7450, 12_000, 15_900] {
        let game = &mut Counter::default();
        let shown = play(&panels(8000), game, |_| cost);
        assert!((597..=601).contains(&game.steps), "{} frames at {cost} us", game.steps);
        assert!(shown.iter().all(|panel| panel.len() >= game.steps - 2), "{cost} us");
        assert_eq!(last_lag(&shown[0]), micros(REFRESH));
    }
}

#[test]
fn frames_that_end_either_side_of_the_bottom_vblank_all_show() {
    let game = &mut Counter::default();
    let shown = play(&panels(8000), game, |refresh| [7000, 9000][refresh as usize % 2]);
    assert!(game.steps >= 597 && shown[1].len() >= game.steps - 2);
}

#[test]
fn lag_returns_to_one_refresh_after_a_hiccup() {
    let game = &mut Counter::default();
    let shown = play(&panels(8000), game, |refresh| if refresh == 500 { 20_000 } else { 5000 });
    assert_eq!((last_lag(&shown[0]), game.missed), (micros(REFRESH), 1));
}

#[test]
fn a_slow_bottom_panel_does_not_hold_up_the_top() {
    let mut panels = panels(8000);
    panels.vblanks[1].1 *= 3;
    let shown = play(&panels, &mut Counter::default(), |_| 5000);
    assert!(shown[0].len() >= 597 && shown[1].len() >= 198);
}

#[test]
fn a_lone_display_that_flips_at_once_is_still_paced() {
    let panels = SimulatedPanels { vblanks: vec![(micros(0), micros(50))], ..panels(0) };
    let game = &mut Counter::default();
    play(&panels, game, |_| 1000);
    assert!((600..=645).contains(&game.steps), "{}", game.steps);
}

#[test]
fn a_slow_device_shows_each_picture_for_two_refreshes_and_loses_no_time() {
    for costs in [[20_000; 3], [31_000; 3], [4000, 17_000, 14_000]] {
        let game = &mut Counter::default();
        let shown = play(&panels(8000), game, |refresh| costs[refresh as usize % 3]);
        assert_eq!(stays(&shown[0], 120..600), [2], "{costs:?}");
        assert!(micros(RUN).abs_diff(game.time) <= micros(2 * REFRESH));
    }
}

#[test]
fn the_full_rate_comes_back_only_with_room_to_spare() {
    for (later_cost, stay) in [(15_000, 2), (12_000, 1)] {
        let cost = |refresh| if refresh < 100 { 20_000 } else { later_cost };
        let shown = play(&panels(8000), &mut Counter::default(), cost);
        assert_eq!(stays(&shown[0], 60..340), [2]);
        assert_eq!(stays(&shown[0], 380..600), [stay]);
    }
}

#[test]
fn a_stall_or_a_short_burst_does_not_halve_the_rate() {
    let shown = play(&panels(8000), &mut Counter::default(), |refresh| match refresh {
        100 => 400_000,
        150..160 => 20_000,
        _ => 5000,
    });
    assert_eq!(stays(&shown[0], 165..600), [1]);
}

#[test]
fn a_benchmark_is_not_halved_and_hears_of_each_missed_vblank() {
    let wishes = Wishes { every_refresh: true, ..Wishes::default() };
    let game = &mut Counter { wishes, ..Counter::default() };
    let shown = play(&panels(8000), game, |_| 20_000)[0].len();
    assert!(shown >= (RUN / 20_000) as usize - 3, "{shown}");
    assert!((597..=600).contains(&(shown + game.missed as usize)), "{}", game.missed);
}

#[test]
fn a_kept_screen_is_not_flipped_and_the_game_is_still_stepped_once_a_refresh() {
    let game = &mut Counter { waits_for_presses: true, ..Counter::default() };
    let shown = play(&panels(8000), game, |_| 5000);
    assert_eq!([shown[0].len(), shown[1].len()], [1, 1]);
    assert!((598..=601).contains(&game.steps), "{}", game.steps);
}

#[test]
fn the_last_picture_before_a_rest_reaches_a_panel_that_is_behind() {
    for presses in 2..8 {
        let mut panels = panels(8000);
        panels.vblanks[1].1 *= 4;
        panels.events = (0..presses).map(|press| press_at((50 + press) * REFRESH + 9)).collect();
        let game = &mut Counter { waits_for_presses: true, ..Counter::default() };
        let shown = play(&panels, game, |_| 5000);
        assert_eq!(shown[0].last().unwrap().picture, shown[1].last().unwrap().picture);
    }
}

/// The longest that a press took to reach each panel, over presses all round the refresh.
fn worst_latency(phase: u64, cost: u64, waits_for_presses: bool) -> [Duration; 2] {
    let mut panels = panels(phase);
    panels.events =
        (0..50).map(|press| press_at((60 + 10 * press) * REFRESH + 1 + press * 335)).collect();
    let shown = play(&panels, &mut Counter { waits_for_presses, ..Counter::default() }, |_| cost);
    [0, 1].map(|panel| {
        let latency = |&(pressed, _): &(Duration, Event)| {
            shown[panel].iter().find(|shown| shown.started >= pressed).unwrap().at - pressed
        };
        panels.events.iter().map(latency).max().unwrap()
    })
}

#[test]
fn a_press_reaches_the_panels_within_two_refreshes_at_any_phase() {
    for phase in (0..REFRESH).step_by(500) {
        for is_at_rest in [false, true] {
            for (cost, prompt_panels) in [(1000, 2), (4000, 2), (6800, 2), (11_000, 1), (15_900, 1)]
            {
                let worst = worst_latency(phase, cost, is_at_rest);
                let is_prompt = |&latency: &Duration| latency <= micros(2 * REFRESH);
                assert!(worst[..prompt_panels].iter().all(is_prompt), "{phase} {cost}: {worst:?}");
                assert!(worst[1] <= micros(3 * REFRESH), "{phase} {cost}: {worst:?}");
            }
        }
    }
}

const SECOND: Duration = Duration::from_secs(1);

/// Plays for 30 seconds, with the panels dark from the first to `until`.
fn play_through(
    game: &mut Counter,
    (until, is_frozen, refuses_flips): (Duration, bool, bool),
    events: &[(Duration, Event)],
) -> std::io::Result<Vec<Vec<Shown>>> {
    let outage = Outage { from: SECOND, until, is_frozen, refuses_flips };
    let panels = SimulatedPanels { events: events.into(), ..panels(8000) };
    panels.run_through(Some(outage), game, 30 * SECOND, &|_| micros(5000))
}

#[test]
fn a_long_sleep_is_no_hang_and_waking_redraws_both_panels() {
    let woken = 20 * SECOND;
    // Some firmwares only darken the panels, and word of a waking comes a little after it.
    let events = [(SECOND, Event::GoingToSleep), (woken + SECOND / 2, Event::Woke)];
    for (is_frozen, events) in [(false, &events[..]), (true, &events), (true, &events[1..])] {
        for refuses_flips in [false, true] {
            let outage = (woken, is_frozen, refuses_flips);
            for panel in play_through(&mut Counter::default(), outage, events).unwrap() {
                assert_eq!(stays(&panel, 1270..1800), [1]);
            }
        }
    }
}

#[test]
fn no_picture_can_be_kept_through_a_waking() {
    /// Notes, at each waking and the step after it, whether the screens could be kept.
    struct Keeper(Vec<bool>);

    impl Game for Keeper {
        fn step(&mut self, frame: Frame) -> Flow {
            if frame.events == [Event::Woke] || self.0.len() == 2 {
                self.0.extend(frame.screens.iter_mut().map(|screen| screen.keep()));
            }
            Flow::Continue
        }
    }

    let panels = SimulatedPanels { events: vec![(SECOND, Event::Woke)], ..panels(8000) };
    let game = &mut Keeper(Vec::new());
    panels.run(game, 2 * SECOND, &|_| micros(5000));
    assert_eq!(game.0, [false, false, true, true]);
}

#[test]
fn panels_that_go_dark_unannounced_are_lit_again() {
    for refuses_flips in [false, true] {
        let outage = (2 * SECOND, false, refuses_flips);
        for panel in play_through(&mut Counter::default(), outage, &[]).unwrap() {
            assert_eq!(stays(&panel, 240..1800), [1]);
        }
    }
}

#[test]
fn panels_that_stay_dark_end_the_game_with_the_reason_after_five_seconds() {
    for (refuses, reason) in
        [(false, "it no longer finishes page flips"), (true, "the panel is off")]
    {
        let game = &mut Counter::default();
        let error = play_through(game, (60 * SECOND, false, refuses), &[]).unwrap_err();
        assert_eq!((error.to_string().as_str(), game.time.as_secs_f32().round()), (reason, 6.0));
    }
}
