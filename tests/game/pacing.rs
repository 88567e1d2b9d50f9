//! The whole game under the real frame loop, on a simulated display clock.

use std::time::Duration;

use last_harvest::app::App;
use last_harvest::app::scenes::Scene;
use last_harvest::sim::{Setup, TICKS_A_SECOND};
use last_harvest_platform::{Button, Event, Flow, Frame, Game, SimulatedPanels};

use crate::rig::{Rig, usual};

const REFRESH: Duration = SimulatedPanels::PERIOD;

fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Unarmed, so that nothing but a turn moves the camera.
fn calm_night() -> Rig {
    Rig::in_night(Setup { kit: Some(Vec::new()), immortal: true, ..usual() })
}

/// Notes when each frame started, and which way its camera faced.
struct Compass<'a> {
    app: &'a mut App,
    now: Duration,
    headings: Vec<(Duration, f32)>,
}

impl Game for Compass<'_> {
    fn step(&mut self, frame: Frame) -> Flow {
        self.now += frame.elapsed;
        let flow = self.app.step(frame);
        self.headings.push((self.now, self.app.view().scene.camera.heading));
        flow
    }
}

#[test]
fn a_turn_is_on_the_panel_within_two_refreshes_at_any_phase() {
    // Each period drifts through the phases of the night's own ticks.
    for period in [REFRESH, Duration::from_micros(16_683), Duration::from_micros(13_333)] {
        let mut panels = SimulatedPanels { refresh: period, ..SimulatedPanels::handheld(ms(8)) };
        panels.vblanks.iter_mut().for_each(|(_, its_period)| *its_period = period);
        let presses = Vec::from_iter((0..25).map(|press| {
            period * (40 + 20 * press) + period * press / 25 + Duration::from_nanos(1)
        }));
        for (&at, button) in presses.iter().zip([Button::Y, Button::A].into_iter().cycle()) {
            let event = |down| Event::Button { button, down };
            panels.events.extend([(at, event(true)), (at + 3 * period, event(false))]);
        }
        let app = &mut calm_night().app;
        let a_tick = app.content().tuning.player.turn / TICKS_A_SECOND as f32;
        let compass = &mut Compass { app, now: Duration::ZERO, headings: Vec::new() };
        let top = &panels.run(compass, period * 560, &|_| ms(9))[0];
        let heading_on_show = |time| {
            let started = top.iter().rfind(|shown| shown.at <= time).unwrap().started;
            compass.headings.iter().find(|(at, _)| *at == started).unwrap().1
        };
        for at in presses {
            let turned = heading_on_show(at + 2 * period) - heading_on_show(at);
            assert!(turned.abs() >= 0.45 * a_tick, "{turned} of {a_tick} at {at:?}, {period:?}");
        }
    }
}

#[test]
fn a_resting_menu_flips_nothing_and_answers_within_two_refreshes() {
    let rig = &mut Rig::in_scene(Scene::Pause);
    for phase in [1, 4, 8, 15] {
        let mut panels = SimulatedPanels::handheld(ms(phase));
        let presses = Vec::from_iter((1..8).map(|press| REFRESH * 60 * press + ms(2) * press));
        let events =
            |&at| [true, false].map(|down| (at, Event::Button { button: Button::Down, down }));
        panels.events = presses.iter().flat_map(events).collect();
        let shown = panels.run(&mut rig.app, REFRESH * 480, &|_| ms(5));
        assert_eq!(shown[0].len(), 1);
        for at in presses {
            let on_show = |time| shown[1].iter().rfind(|shown| shown.at <= time).unwrap();
            assert!(on_show(at).at < at - 30 * REFRESH, "it was not at rest");
            assert_ne!(on_show(at).picture, on_show(at + 2 * REFRESH).picture, "{phase} {at:?}");
        }
    }
}

#[test]
fn a_slow_device_draws_every_other_frame_and_the_night_keeps_its_speed() {
    let rig = &mut calm_night();
    let before = rig.night().ticks;
    let top = &SimulatedPanels::handheld(ms(8)).run(&mut rig.app, ms(10_000), &|_| ms(22))[0];
    assert!(top[30..].windows(2).all(|pair| pair[1].at - pair[0].at == 2 * REFRESH));
    assert!((597..=600).contains(&(rig.night().ticks - before)), "{}", rig.night().ticks - before);
}
