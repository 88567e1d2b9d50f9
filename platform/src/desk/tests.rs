use super::*;
use crate::{Keys, Side, Surface, TouchPhase};

/// Notes what it hears, and paints each pane a colour of its own.
#[derive(Default)]
struct Listener {
    wishes: Wishes,
    heard: Vec<Event>,
}

fn paint(surfaces: &mut [Surface], first_colour: u32) {
    for (surface, colour) in surfaces.iter_mut().zip(first_colour..) {
        if !surface.keep() {
            surface.pixels.fill(colour);
        }
    }
}

impl Game for Listener {
    fn step(&mut self, frame: Frame) -> Flow {
        self.heard = frame.events.into();
        paint(frame.screens, 0);
        Flow::Continue
    }

    fn draw_grips(&mut self, grips: &mut [Surface]) {
        paint(grips, 2);
    }

    fn wishes(&mut self) -> Wishes {
        self.wishes
    }
}

fn step_wishing(desk: &mut Desk, wishes: Wishes) -> Vec<Event> {
    let mut game = Listener { wishes, ..Listener::default() };
    desk.step(&mut game, Duration::ZERO, &mut []);
    game.heard
}

fn step(desk: &mut Desk) -> Vec<Event> {
    step_wishing(desk, desk.wishes)
}

fn button(button: Button, down: bool) -> Event {
    Event::Button { button, down }
}

fn phone() -> Desk {
    let wishes = Wishes { one_screen: true, thumbs: Thumbs::OnGrips, ..Wishes::default() };
    Desk::new((2400, 1080), Stacking::Always, wishes)
}

#[test]
fn a_press_anywhere_on_a_pane_is_heard_at_that_pixel_of_that_pane() {
    let mut desk = phone();
    step(&mut desk);
    let panes = Vec::from_iter(desk.panes().map(|it| (it.place, it.pixels[0], it.was_drawn)));
    assert_eq!(Vec::from_iter(panes.iter().map(|it| (it.1, it.2))), [0, 2, 3].map(|it| (it, true)));
    for (Place { corner, size }, colour, _) in panes {
        for (x, y) in [(0.0, 0.0), (size.0 as f32 - 1.0, size.1 as f32 - 1.0)] {
            desk.press(Pointer::Mouse, (corner.0 as f32 + x, corner.1 as f32 + y));
            desk.lift(Pointer::Mouse);
            let (finger, phase) = (0, TouchPhase::Down);
            let expected = match colour {
                0 => Event::Touch { finger, phase, screen: 0, x, y },
                _ => {
                    let side = if colour == 2 { Side::Left } else { Side::Right };
                    Event::Grip { finger, phase, side, x: x / 480.0, y: y / 1080.0 }
                }
            };
            assert_eq!(step(&mut desk)[0], expected);
            assert!(!desk.has_drawn());
        }
    }
}

#[test]
fn fingers_keep_their_numbers_and_their_grips_until_the_phone_is_turned() {
    let mut desk = phone();
    desk.press(Pointer::Finger(71), (100.0, 900.0));
    desk.press(Pointer::Finger(5), (2040.0, 540.0));
    step(&mut desk);
    desk.lift(Pointer::Finger(5));
    desk.resize((1200, 540));
    desk.drag(Pointer::Finger(71), (300.0, 405.0));
    let grip = |finger, phase, side, x, y| Event::Grip { finger, phase, side, x, y };
    let expected = [
        grip(1, TouchPhase::Up, Side::Right, 0.25, 0.5),
        grip(0, TouchPhase::Moved, Side::Left, 1.25, 0.75),
    ];
    assert_eq!(step(&mut desk), expected);
    desk.resize((1080, 2400));
    assert_eq!(step(&mut desk), [grip(0, TouchPhase::Up, Side::Left, 1.25, 0.75)]);
}

#[test]
fn the_layout_waits_for_a_tap_to_end() {
    let mut desk = phone();
    desk.press(Pointer::Finger(1), (1200.0, 500.0));
    step_wishing(&mut desk, Wishes::default());
    step(&mut desk);
    desk.lift(Pointer::Finger(1));
    step(&mut desk);
    assert_eq!(desk.panes().count(), 3);
    step(&mut desk);
    assert_eq!(desk.panes().count(), 2);
}

#[test]
fn a_drag_stays_on_its_screen_and_losing_focus_lets_go_without_a_tap() {
    let mut desk = Desk::new((500, 600), Stacking::Always, Wishes::default());
    desk.press(Pointer::Mouse, (10.0, 310.0));
    assert_eq!(step(&mut desk), [], "the bars are not a screen");
    desk.press(Pointer::Mouse, (60.0, 320.0));
    desk.drag(Pointer::Mouse, (499.0, 0.0));
    for _ in 0..2 {
        desk.key(Key::in_browser("KeyX").unwrap(), true);
    }
    desk.lose_focus();
    desk.lift(Pointer::Mouse);
    let touch = |phase, x, y| Event::Touch { finger: 0, phase, screen: 1, x, y };
    let expected = [
        touch(TouchPhase::Down, 10.0, 20.0),
        touch(TouchPhase::Moved, 399.0, 0.0),
        Event::Using(Device::Keyboard),
        button(Button::A, true),
        button(Button::A, false),
        Event::FocusLost,
    ];
    assert_eq!(step(&mut desk), expected);
}

#[test]
fn a_pad_shares_buttons_with_the_keyboard() {
    let mut desk = phone();
    desk.hear_pads(|heard| heard.push(button(Button::A, true)));
    assert_eq!(step(&mut desk), [Event::Using(Device::Pad), button(Button::A, true)]);
    for down in [true, false] {
        desk.key(Key::in_browser("KeyX").unwrap(), down);
    }
    assert_eq!(step(&mut desk), [Event::Using(Device::Keyboard)]);
    desk.hear_pads(|heard| heard.push(button(Button::A, false)));
    assert_eq!(step(&mut desk), [button(Button::A, false)]);
}

#[test]
fn a_click_on_the_view_gives_the_mouse_the_turning_unless_the_arrows_are_chosen() {
    let clicks = |keys| {
        let wishes = Wishes { is_steering: true, keys, ..Wishes::default() };
        let mut desk = Desk::new((400, 600), Stacking::Always, wishes);
        for _ in 0..2 {
            desk.move_mouse((3.0, 4.0));
            desk.press(Pointer::Mouse, (10.0, 10.0));
            desk.lift(Pointer::Mouse);
        }
        desk.right_button(true);
        step(&mut desk)
    };
    let expected = [
        Event::Using(Device::Wasd),
        Event::Mouse { x: 3.0, y: 4.0 },
        button(Button::L2, true),
        button(Button::L2, false),
        button(Button::B, true),
    ];
    assert_eq!(clicks(Keys::Auto), expected);
    assert_eq!(clicks(Keys::Arrows), []);
}

#[test]
fn a_minimised_window_keeps_its_size() {
    let mut desk = phone();
    desk.resize((0, 0));
    assert_eq!(desk.size(), (2400, 1080));
}

#[test]
fn keys_write_letters_only_while_the_game_is_typing() {
    let mut desk = phone();
    for (is_typing, expected) in [(true, Event::Typed('z')), (false, button(Button::B, true))] {
        step_wishing(&mut desk, Wishes { is_typing, ..Wishes::default() });
        desk.key(Key::in_browser("KeyZ").unwrap(), true);
        desk.write("z");
        let mut heard = step(&mut desk);
        heard.retain(|event| matches!(event, Event::Typed(_) | Event::Button { .. }));
        assert_eq!(heard, [expected]);
    }
}
