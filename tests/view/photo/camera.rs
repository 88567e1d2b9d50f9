use glam::IVec2;
use last_harvest::view::View;
use last_harvest_platform::{Button, Stick};

use super::Shoot;
use crate::studio::{Studio, assert_near};

#[test]
fn it_starts_from_the_play_camera() {
    let mut studio = Studio::new();
    studio.compose();
    let (play, fog_start) = (studio.view.scene.camera, studio.view.scene.air.fog_start);
    let shoot = Shoot::new(studio);
    let camera = shoot.camera();
    assert_eq!((camera.eye, camera.reach), (play.eye, play.reach));
    assert_eq!(shoot.studio.view.scene.air.fog_start, fog_start);
    assert_eq!(camera.field_of_view, play.field_of_view);
    assert_near(camera.shear, play.shear, 1e-5);
}

#[test]
fn left_right_and_either_stick_orbit_the_player() {
    let mut shoot = Shoot::new(Studio::new());
    let player = shoot.studio.spot(0.0, 0.0);
    shoot.hold(&[Button::Right], 1.0);
    assert_near(shoot.camera().heading, 1.5, 0.001);
    assert!(shoot.studio.projection().to_view(player).abs_diff_eq([0.0, 60.0].into(), 0.01));
    shoot.hold(&[Button::Left], 2.0);
    assert_near(shoot.camera().heading, -1.5, 0.001);
    shoot.push(Stick::Left, 0.5, 0.0, 1.0);
    shoot.push(Stick::Right, 0.5, 0.0, 1.0);
    assert_near(shoot.camera().heading, 0.0, 0.001);
}

#[test]
fn up_and_down_zoom_from_one_to_eight() {
    let mut shoot = Shoot::new(Studio::new());
    let widest = shoot.camera().field_of_view;
    for (button, seconds, zoom) in
        [(Button::Up, 1.0, 1.2_f32.exp()), (Button::Up, 9.0, 8.0), (Button::Down, 9.0, 1.0)]
    {
        shoot.hold(&[button], seconds);
        assert_near(widest / shoot.camera().field_of_view, zoom, 0.001);
    }
}

#[test]
fn zooming_in_closes_on_the_player() {
    let mut shoot = Shoot::new(Studio::new());
    shoot.hold(&[Button::Up], 9.0);
    let camera = shoot.camera();
    let height_looked_at = camera.eye.z - 60.0 * camera.shear.tan();
    assert_near(height_looked_at, 8.0, 0.5);
}

#[test]
fn l1_with_up_and_down_raises_it_on_every_setting() {
    let mut studio = Studio::new();
    studio.raise("skinny", 0.0, 40.0);
    let mut shoot = Shoot::new(studio);
    for _ in 0..6 {
        shoot.press(Button::R2);
        let (before, value) = (shoot.camera(), shoot.chosen());
        shoot.hold(&[Button::L1, Button::Up], 0.25);
        assert_near(shoot.camera().eye.z - before.eye.z, 6.0, 0.001);
        assert_eq!((shoot.camera().field_of_view, shoot.chosen()), (before.field_of_view, value));
        shoot.press(Button::L2);
    }
}

#[test]
fn at_its_highest_and_lowest_it_keeps_the_player_in_view_with_a_capped_shear() {
    let mut shoot = Shoot::new(Studio::new());
    let start = shoot.camera().eye.z;
    for (button, height) in [(Button::Up, start + 64.0), (Button::Down, 3.2)] {
        shoot.hold(&[Button::L1, button], 9.0);
        assert_near(shoot.camera().eye.z, height, 0.001);
        assert!(shoot.camera().shear.to_degrees() <= 35.0);
        assert!(shoot.studio.projection().sees(shoot.studio.spot(0.0, 0.0), 0.0));
    }
}

#[test]
fn what_would_fill_the_picture_is_left_out_and_nothing_is_a_ghost() {
    let mut studio = Studio::new();
    let [at_the_lens, at_his_back] = [-50.0, -10.0].map(|ahead| studio.raise("skinny", 0.0, ahead));
    let content = &studio.assets.content.clone();
    let barrel = content.sprites.find("BARREL").unwrap();
    studio.change(|state| state.farm.place(content, barrel, IVec2::new(25, 26), 0));
    studio.view = View::new(content, &studio.assets.art, &studio.night);
    let mut shoot = Shoot::new(studio);
    let opacity_of_barrel = |shoot: &Shoot| {
        let model = shoot.studio.assets.art.cel(barrel, 0).model();
        shoot.studio.view.scene.instances.iter().find(|it| it.model == model).unwrap().opacity
    };
    assert_eq!(shoot.studio.shown_at(at_his_back)[0].2.opacity, 1.0);
    assert_eq!((opacity_of_barrel(&shoot), shoot.studio.shown_at(at_the_lens).len()), (1.0, 1));
    shoot.hold(&[Button::L1, Button::Down], 9.0);
    assert_eq!((opacity_of_barrel(&shoot), shoot.studio.shown_at(at_the_lens).len()), (0.0, 0));
}
