//! The touch controls, and the mouse.

use glam::Vec2;
use last_harvest::app::save::{Grenades, TouchControls};
use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest::ui::grips::{self, Control};
use last_harvest_platform::{Button, Event, Pointer, Side};

use crate::phone::{Phone, SIDEWAYS, UPRIGHT};

#[test]
fn the_stick_floats_to_the_thumb_and_follows_it() {
    for size in [SIDEWAYS, UPRIGHT] {
        let mut phone = Phone::with(size, TouchControls::Auto, Grenades::Touch);
        let (thumb, at) =
            (Pointer::Finger(1), phone.middle(Control::Stick) + Vec2::new(70.0, 90.0));
        phone.desk.press(thumb, at.into());
        assert_eq!(phone.motion(), (Vec2::ZERO, 0.0));
        phone.desk.drag(thumb, (at - Vec2::Y * 400.0).into());
        let (ahead, _) = phone.motion();
        assert!(ahead.y < -10.0 && ahead.x.abs() < 0.01, "{ahead}");
        phone.desk.drag(thumb, (at - Vec2::Y * 240.0).into());
        assert!(phone.motion().0.y > 10.0);
        phone.desk.lift(thumb);
        assert_eq!(phone.motion(), (Vec2::ZERO, 0.0));
    }
}

#[test]
fn the_strip_turns_faster_further_out_and_around_turns_about() {
    let mut phone = Phone::new();
    let [still, gentle, fast, left] = [0.0, 35.0, 200.0, -200.0].map(|offset| {
        phone.hold(Control::Strip, Vec2::X * offset);
        phone.motion().1
    });
    assert!(still == 0.0 && gentle > 0.1 && fast > 2.0 * gentle, "{gentle}, {fast}");
    assert!((left + fast).abs() < 0.1);
    phone.lift(Control::Strip);
    let heading = phone.rig.night().player.heading;
    phone.tap(Control::Around);
    phone.wait(20);
    assert!((phone.rig.night().player.heading - heading).cos() < -0.999);
}

#[test]
fn in_the_touch_style_the_map_comes_and_goes_at_full_speed_and_only_a_tap_throws() {
    let mut phone = Phone::new();
    phone.tap_picture();
    phone.tap(Control::Grenade);
    phone.rig.expect("Tap where to throw");
    let ticks = phone.rig.night().ticks;
    phone.wait(40);
    assert!(phone.rig.night().ticks - ticks >= 38);
    phone.tap(Control::Grenade);
    phone.tap_picture();
    assert_eq!(phone.thrown(), 0);
    phone.tap(Control::Grenade);
    phone.tap_picture();
    phone.tap_picture();
    assert_eq!(phone.thrown(), 1, "the throw puts the map away");
}

#[test]
fn in_the_pad_style_grenade_aims_in_slowed_time_and_throws_when_let_go() {
    let mut phone = Phone::with(SIDEWAYS, TouchControls::Auto, Grenades::Pad);
    phone.hold(Control::Grenade, Vec2::ZERO);
    let (ticks, cursor) = (phone.rig.night().ticks, phone.rig.app.view().aim.unwrap());
    phone.hold(Control::Stick, Vec2::X * 100.0);
    phone.wait(39);
    assert!((19..=21).contains(&(phone.rig.night().ticks - ticks)));
    assert!(phone.rig.app.view().aim.unwrap().x > cursor.x + 20.0);
    phone.lift(Control::Grenade);
    assert_eq!((phone.thrown(), phone.rig.page()), (1, "night"));
}

#[test]
fn a_gamepads_l2_follows_the_style_only_while_the_controls_show() {
    for (touch_controls, grenades, page) in [
        (TouchControls::On, Grenades::Touch, "night"),
        (TouchControls::On, Grenades::Pad, "aim"),
        (TouchControls::Auto, Grenades::Touch, "aim"),
        (TouchControls::Off, Grenades::Touch, "aim"),
    ] {
        let mut phone = Phone::with(SIDEWAYS, touch_controls, grenades);
        phone.desk.hear_pads(|heard| heard.push(Event::Button { button: Button::L2, down: true }));
        phone.wait(2);
        assert_eq!(phone.rig.page(), page);
    }
}

#[test]
fn auto_follows_the_hands_on_stays_and_off_holds_once_a_button_has_been_used() {
    for (setting, expected) in [
        (TouchControls::Auto, [true, false, true]),
        (TouchControls::On, [true, true, true]),
        (TouchControls::Off, [false, false, false]),
    ] {
        let mut phone = Phone::with(SIDEWAYS, setting, Grenades::Touch);
        let at_first = phone.has_grips();
        phone.press("ArrowUp");
        let after_a_key = phone.has_grips();
        phone.tap_picture();
        assert_eq!([at_first, after_a_key, phone.has_grips()], expected, "{setting:?}");
    }
    let mut phone = Phone::with(SIDEWAYS, TouchControls::Off, Grenades::Touch);
    phone.tap_picture();
    assert!(phone.has_grips());
    assert_eq!(phone.rig.app.save().settings.touch_controls, TouchControls::Auto);
}

#[test]
fn thumbs_on_the_grips_neither_move_nor_hold_up_the_cards() {
    let mut phone = Phone::new();
    phone.rig.app.stage(Scene::LevelUp);
    phone.wait(2);
    let before = phone.rig.app.proofs(phone.rig.size, 1).remove(0).focused;
    phone.hold(Control::Stick, Vec2::Y * 100.0);
    phone.tap(Control::Around);
    assert_eq!(phone.rig.app.proofs(phone.rig.size, 1)[0].focused, before);
    phone.tap_picture();
    assert_eq!(phone.rig.page(), "night");
    assert!(phone.motion().0.y > 5.0, "the thumb that stayed down walks on");
}

#[test]
fn an_upright_phone_has_its_menus_where_the_grips_were() {
    let mut phone = Phone::with(UPRIGHT, TouchControls::Auto, Grenades::Touch);
    phone.hold(Control::Stick, Vec2::Y * 100.0);
    phone.tap(Control::Pause);
    assert_eq!((phone.rig.page(), phone.rig.screens), ("pause", 2));
    phone.rig.tap_each(&["Resume"]);
    assert!(phone.has_grips());
    assert_eq!(phone.motion().0, Vec2::ZERO, "the stick was let go with its grip");
}

#[test]
fn in_photo_mode_grenade_chooses_map_changes_and_the_stick_picks_props() {
    let mut phone = Phone::new();
    phone.rig.app.stage(Scene::Photo);
    let heading = |phone: &Phone| phone.rig.app.view().scene.camera.heading;
    for control in [Control::Strip, Control::Stick] {
        phone.wait(1);
        let before = heading(&phone);
        phone.hold(control, Vec2::X * 100.0);
        phone.wait(10);
        phone.lift(control);
        assert!((heading(&phone) - before).abs() > 0.1);
    }
    (0..4).for_each(|_| phone.tap(Control::Grenade));
    phone.hold(Control::Stick, Vec2::X * 100.0);
    phone.lift(Control::Stick);
    phone.tap(Control::Map);
    phone.rig.expect("[Props: Barrel, 1 placed]");
    phone.tap(Control::Pause);
    assert_eq!(phone.rig.page(), "pause");
}

#[test]
fn the_mouse_turns_as_far_however_quickly_it_moves() {
    for moves in [1, 8] {
        let mut phone = Phone::new();
        phone.press("KeyW");
        for _ in 0..moves {
            phone.desk.move_mouse((800.0 / moves as f32, 5.0));
            phone.wait(1);
        }
        phone.wait(2);
        assert!((phone.rig.night().player.heading - 2.4).abs() < 1e-4);
    }
}

#[test]
fn a_frame_of_play_by_touch_allocates_nothing() {
    let mut phone = Phone::new();
    phone.rig.app.stage(Scene::Quiet);
    // The renderer's lists grow to their size, for the map and all round the player.
    for button in [Button::L1, Button::A] {
        phone.rig.set(button, true);
        phone.wait(160);
        phone.rig.set(button, false);
    }
    let controls = [Control::Stick, Control::Strip, Control::Grenade, Control::Around];
    let presses = controls.map(|it| (Pointer::Finger(it as u64), phone.middle(it)));
    let counted = allocation_counter::measure(|| {
        for (finger, at) in presses {
            phone.desk.press(finger, at.into());
            phone.desk.drag(finger, (at + 30.0).into());
            phone.desk.step(&mut phone.rig.app, FRAME, &mut []);
        }
    });
    assert_eq!((counted.count_total, phone.rig.page()), (0, "night"));
}

#[test]
fn the_grips_labels_fit_and_their_controls_do_not_overlap() {
    let mut phone = Phone::new();
    for scene in [Scene::Quiet, Scene::Photo] {
        phone.rig.app.stage(scene);
        for size in [(142, 369), (480, 1080), (540, 1080), (195, 229), (448, 1640), (820, 708)] {
            let fit = grips::fit(size);
            for proof in phone.rig.app.grip_proofs(size) {
                assert_eq!(proof.faults(fit.screen()), [""; 0], "{size:?}");
            }
            for control in Control::ALL {
                let place = control.place(fit).inset(1.0);
                let found =
                    [place.corner, place.end()].map(|at| Control::at(at, control.side(), fit));
                assert_eq!(found, [Some(control); 2]);
            }
            assert_eq!(Control::at(fit.screen().corner + 20.0, Side::Left, fit), None);
        }
    }
}
