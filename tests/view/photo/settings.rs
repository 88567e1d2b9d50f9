use glam::IVec2;
use last_harvest::content::Files;
use last_harvest::raster::Scene;
use last_harvest::sim::Setup;
use last_harvest::ui::{Fit, Fonts, Painter, Pieces};
use last_harvest_platform::{Button, Device};

use super::Shoot;
use crate::studio::{Studio, assert_near};

/// Presses R2 so many times, and gives the value and a measure of the scene after each.
fn steps<const N: usize>(
    shoot: &mut Shoot,
    measure: impl Fn(&Scene) -> f32,
) -> ([String; N], [f32; N]) {
    let mut measures = [0.0; N];
    let values = std::array::from_fn(|step| {
        shoot.press(Button::R2);
        measures[step] = measure(&shoot.studio.view.scene);
        shoot.value()
    });
    (values, measures)
}

#[test]
fn l2_goes_round_the_settings() {
    let mut shoot = Shoot::new(Studio::new());
    let chosen = [(); 6].map(|()| {
        shoot.press(Button::L2);
        shoot.chosen()
    });
    let expected = "Fog: Usual|Lantern: Usual|Pose: Nobody|Props: Barrier, 0 placed|Place: 1.9 tiles|Time: Now";
    assert_eq!(chosen.join("|"), expected);
}

#[test]
fn time_runs_from_midnight_to_dawn_and_back_to_now() {
    let brightness = |scene: &Scene| scene.air.ambient.element_sum();
    let at = |clock| Shoot::new(Studio::with(&Files::base(), &Setup { clock, ..Setup::default() }));
    let mut shoot = at(0.0);
    let (values, light) = steps(&mut shoot, brightness);
    assert_eq!(values, ["Midnight", "Small hours", "First light", "Daybreak", "Dawn", "Now"]);
    // The sky turns over a night's last three minutes.
    for (light, clock) in light.into_iter().zip([420.0, 474.0, 519.0, 564.0, 600.0, 0.0]) {
        assert_near(light, brightness(&at(clock).studio.view.scene), 0.001);
    }
}

#[test]
fn fog_runs_from_clear_to_pea_soup() {
    let mut shoot = Shoot::on("Fog", Studio::new());
    let (values, starts) = steps(&mut shoot, |scene| scene.air.fog_start.round());
    assert_eq!(values, ["Thick", "Pea soup", "Clear", "Thin", "Usual"]);
    assert_eq!(starts, [81.0, 34.0, 382.0, 179.0, 130.0]);
    let (_, ends) = steps(&mut shoot, |scene| scene.camera.reach.round());
    assert_eq!(ends, [220.0, 137.0, 471.0, 304.0, 304.0]);
}

#[test]
fn the_lantern_runs_from_out_to_blazing() {
    let radius = |scene: &Scene| scene.lights.first().map_or(0.0, |light| light.radius);
    let mut shoot = Shoot::on("Lantern", Studio::new());
    let usual = radius(&shoot.studio.view.scene);
    let (values, radii) = steps(&mut shoot, radius);
    assert_eq!(values, ["Bright", "Blazing", "Out", "Dim", "Usual"]);
    assert_eq!(radii, [1.6, 2.5, 0.0, 0.5, 1.0].map(|factor| usual * factor));
}

#[test]
fn the_help_names_the_buttons_as_it_is_told_to() {
    let shoot = Shoot::new(Studio::new());
    for (by_touch, name) in [(false, "W"), (true, "Tap")] {
        let controls = shoot.photo.help(by_touch, Device::Keyboard).controls;
        assert!(controls.contains(&(name.into(), "Take photo")));
    }
}

#[test]
fn the_help_and_guides_stay_on_one_screen_of_any_size() {
    for size in [(640, 480), (1024, 768), (1920, 1080)] {
        let mut shoot = Shoot::new(Studio { size, ..Studio::new() });
        for _ in 0..6 {
            shoot.press(Button::R2);
            let content = &shoot.studio.assets.content;
            let (mut pieces, mut blits) =
                (Pieces::new(Fonts::new(&content.fonts).unwrap().into()), Vec::new());
            let painter = &mut Painter::new(content, &mut pieces, &mut blits, Fit::new(size));
            shoot.photo.paint(painter, true, Some(shoot.photo.help(false, Device::Pad)));
            let screen = IVec2::new(size.0 as i32, size.1 as i32);
            let ends = blits.iter().flat_map(|blit| [blit.corner, blit.corner + blit.size]);
            assert!(ends.clone().all(|end| end == end.clamp(IVec2::ZERO, screen)));
            let square_corner = (screen - screen.y) / 2;
            assert!(blits.len() > 100 && ends.clone().any(|end| end == square_corner));
            shoot.press(Button::L2);
        }
    }
}
