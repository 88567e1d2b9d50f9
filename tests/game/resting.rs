//! A picture that does not change is not drawn, and none is ever stale.

use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest_platform::{Button, Event, Frame, Game, MemoryScreens};

use crate::rig::Rig;
use crate::shell::Shell;

/// Gives which screens were drawn.
fn step(rig: &mut Rig, memory: &mut MemoryScreens, events: &[Event]) -> Vec<bool> {
    let screens = &mut memory.surfaces();
    rig.app.step(Frame { events, elapsed: FRAME, screens, sound: &mut [] });
    screens.iter().map(|screen| !screen.is_kept()).collect()
}

#[test]
fn menus_come_to_rest() {
    let titles = [Scene::Title, Scene::Settings, Scene::Player, Scene::Map, Scene::SpeedResult];
    let stopped = [
        Scene::Pause,
        Scene::PauseSettings,
        Scene::LevelUp,
        Scene::Chest,
        Scene::WholeMap,
        Scene::Photo,
        Scene::Home,
        Scene::Fell,
    ];
    for scene in titles.into_iter().chain(stopped) {
        let (rig, memory) = (&mut Rig::in_scene(scene), &mut MemoryScreens::new(96, 72, 2));
        assert_eq!(step(rig, memory, &[]), [true, true]);
        rig.wait(600);
        step(rig, memory, &[]);
        for _ in 0..90 {
            assert_eq!(step(rig, memory, &[]), [titles.contains(&scene), false], "{scene}");
        }
    }
}

#[test]
fn the_titles_farm_rests_after_a_minute_until_the_player_is_back() {
    for scene in [Scene::Title, Scene::Player, Scene::Enemies] {
        let (rig, memory) = (&mut Rig::in_scene(scene), &mut MemoryScreens::new(96, 72, 2));
        let mut moves_after = |frames, events: &[Event]| {
            rig.wait(frames);
            step(rig, memory, events);
            step(rig, memory, &[])[0]
        };
        assert!(moves_after(3400, &[]), "{scene}");
        assert!(!moves_after(200, &[]), "{scene}");
        assert!(!moves_after(1, &[Event::Battery { percent: 50, is_charging: false }]), "{scene}");
        assert!(moves_after(1, &[Event::Button { button: Button::Y, down: true }]), "{scene}");
    }
}

#[test]
fn a_resting_menu_is_drawn_again_for_a_change_in_the_battery() {
    let (rig, memory) = (&mut Rig::in_scene(Scene::Pause), &mut MemoryScreens::new(96, 72, 2));
    rig.wait(600);
    let drawn = [60, 60, 59]
        .map(|percent| step(rig, memory, &[Event::Battery { percent, is_charging: false }]));
    assert_eq!(drawn, [[true, true], [false, false], [false, true]]);
}

#[test]
fn a_tour_shows_just_what_always_drawing_shows() {
    use Button::*;
    let tours: [(Scene, &[Button]); 5] = [
        (Scene::Title, &[Down, A, Down, Up, B, Down, A, A, Down, A, B, B, Up, Up, A, Start, Back]),
        (Scene::Pause, &[Select, VolumeUp, Down, A, Down, Left, B, Down, A, L2, R2, R1, B, B, R2]),
        (Scene::LevelUp, &[Down, Up, Up, Right, X, X, A, Start, Back, A, B]),
        (Scene::Fell, &[Right, Left, A, Start, Back]),
        (Scene::SpeedResult, &[B, Up, Up, A, B, Up]),
    ];
    let (mut kept, mut drawn) = (0, 0);
    for (scene, buttons) in tours {
        let (mut resting, mut always) = (Rig::in_scene(scene), Rig::in_scene(scene));
        for (buttons, width, count) in [(buttons, 96, 2), (&buttons[..4], 80, 1)] {
            let mut memory = MemoryScreens::new(width, 72, count);
            for frame in 0..24 * buttons.len() {
                let button = buttons[frame / 24];
                let event = Event::Button { button, down: frame % 24 == 0 };
                let events = Vec::from_iter(matches!(frame % 24, 0 | 4).then_some(event));
                for is_drawn in step(&mut resting, &mut memory, &events) {
                    *if is_drawn { &mut drawn } else { &mut kept } += 1;
                }
                // New screens have no picture to keep.
                let mut fresh = MemoryScreens::new(width, 72, count);
                assert!(!step(&mut always, &mut fresh, &events).contains(&false));
                let is_same = (0..count).all(|screen| memory.rows(screen).eq(fresh.rows(screen)));
                assert!(is_same, "{scene}: stale at frame {frame}, on {}", resting.page());
            }
        }
    }
    assert!(kept > drawn / 4, "only {kept} were kept, and {drawn} drawn");
}

#[test]
fn play_counts_the_frames_that_it_drew() {
    let shell = Shell::new();
    std::fs::write(shell.path("pause.txt"), "press a\nwait 60\npress start\nwait 600").unwrap();
    let left = &shell.json("play --backend headless --size 96x72 --script pause.txt")[0];
    let [frames, drawn] = ["frames", "frames_drawn"].map(|key| left[key].as_u64().unwrap());
    assert!(frames >= 660 && (60..100).contains(&drawn), "{left}");
}
