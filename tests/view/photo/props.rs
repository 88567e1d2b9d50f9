use glam::Vec2;
use last_harvest::app::photo::Request;
use last_harvest::raster::Instance;
use last_harvest_platform::{Button, Stick};

use super::Shoot;
use crate::studio::{Studio, assert_near};

/// Each with the middle of its solid part as its position.
fn barriers(shoot: &Shoot) -> Vec<Instance> {
    let assets = &shoot.studio.assets;
    let model = assets.art.cel(assets.content.sprites.find("BARRIER").unwrap(), 0).model();
    let (least, most) = assets.art.models[model].bounds();
    let centred = |prop: &Instance| {
        let offset = Vec2::from_angle(prop.yaw).rotate(least.midpoint(most).truncate());
        Instance { position: prop.position + offset.extend(0.0), ..*prop }
    };
    shoot
        .studio
        .view
        .scene
        .instances
        .iter()
        .filter(|prop| prop.model == model)
        .map(centred)
        .collect()
}

fn barrier_width(shoot: &Shoot) -> f32 {
    let assets = &shoot.studio.assets;
    assets.art.bulk(assets.content.sprites.find("BARRIER").unwrap()).x
}

#[test]
fn left_and_right_go_round_the_props_then_the_players_own_then_take_back() {
    let mut studio = Studio::new();
    studio.assets.content.own_props = vec![studio.assets.content.sprites.find("BARN_RED").unwrap()];
    let mut shoot = Shoot::on("Props", studio);
    let names = [(); 23].map(|()| {
        shoot.hold(&[Button::Right], 0.1);
        shoot.value().replace(", 0 placed", "")
    });
    assert_eq!(
        names.join(", "),
        "Barrel, Tank, Hay bale, Haystack, Scarecrow, Tombstone, Sign, Mailbox, Skull fence, \
         Dead tree, Tall tree, Stump, Log, Bush, Corpse, Gas pump, Tractor, Truck, Car, Wreck, \
         Barn red, Take back, Barrier"
    );
    shoot.press(Button::Left);
    assert_eq!((shoot.value().as_str(), shoot.camera().heading), ("Take back, 0 placed", 0.0));
}

#[test]
fn a_prop_drops_where_the_camera_looks_facing_it_under_a_marker() {
    let mut shoot = Shoot::new(Studio::new());
    shoot.hold(&[Button::Right], 1.0);
    shoot.go_to("Props");
    let (cross, view) = (shoot.cross(), shoot.studio.projection());
    assert!(view.to_screen(cross.extend(8.0)).unwrap().0.distance([320.0, 240.0].into()) < 0.5);
    shoot.press(Button::R2);
    let prop = barriers(&shoot)[0];
    assert!(prop.position.distance(cross.extend(0.0)) < 0.01);
    assert_eq!((prop.yaw, shoot.value().as_str()), (view.heading, "Barrier, 1 placed"));
    assert_near(shoot.photo.guides().marker.unwrap().x, 320.0, 0.5);
}

#[test]
fn up_and_down_turn_only_the_last_one() {
    let mut shoot = Shoot::on("Props", Studio::new());
    shoot.press(Button::R2);
    shoot.press(Button::R2);
    shoot.hold(&[Button::Up], 1.0);
    shoot.hold(&[Button::Down], 0.6);
    assert_eq!(barriers(&shoot)[0].yaw, 0.0);
    assert_near(barriers(&shoot)[1].yaw, 1.0, 0.001);
}

#[test]
fn y_takes_the_last_back_and_so_does_take_back_on_props_or_place() {
    let mut shoot = Shoot::on("Props", Studio::new());
    let first = shoot.cross();
    for button in [Button::R2, Button::R2, Button::R2, Button::Y] {
        shoot.press(button);
    }
    assert_eq!(barriers(&shoot).len(), 2);
    shoot.press(Button::Left);
    shoot.press(Button::R2);
    assert!(barriers(&shoot).len() == 1 && barriers(&shoot)[0].position.x < first.x + 0.01);
    shoot.go_to("Place");
    assert_eq!(shoot.press(Button::R2), Some(Request::Clicked));
    assert!(barriers(&shoot).is_empty() && shoot.cross() == first);
    assert_eq!([Button::R2, Button::Y].map(|button| shoot.press(button)), [None; 2]);
}

/// Drops so many barriers, and gives how far each is right of the first, in barriers.
fn row(shoot: &mut Shoot, count: usize) -> Vec<i32> {
    let (first, pitch) = (shoot.cross(), barrier_width(shoot) + 3.0);
    let drop = |_| {
        let place = (shoot.cross() - first) / pitch;
        assert!(place.abs_diff_eq(Vec2::X * place.x.round(), 0.01), "{place}");
        shoot.press(Button::R2);
        place.x.round() as i32
    };
    (0..count).map(drop).collect()
}

#[test]
fn a_row_grows_right_until_its_reach_ends_and_then_from_its_left() {
    let mut shoot = Shoot::on("Props", Studio::new());
    let ahead = shoot.cross().distance(shoot.studio.spot(0.0, 0.0));
    let fit = ((192.0 * 192.0 - ahead * ahead).sqrt() / (barrier_width(&shoot) + 3.0)) as i32;
    let expected: Vec<_> = (0..=fit).chain([-1, -2]).collect();
    assert_eq!(row(&mut shoot, expected.len()), expected);
}

#[test]
fn the_edge_of_the_map_stops_a_row_and_the_cross() {
    let mut studio = Studio::new();
    let edge = studio.night.farm.extent().x;
    let pitch = barrier_width(&Shoot::new(Studio::new())) + 3.0;
    studio.change(|state| state.player.at.x = edge - 1.5 * pitch);
    let mut shoot = Shoot::on("Place", studio);
    assert_eq!(row(&mut shoot, 4), [0, 1, -1, -2]);
    shoot.hold(&[Button::Right], 9.0);
    assert_near(shoot.cross().x, edge, 0.01);
}

#[test]
fn place_slides_the_cross_as_the_camera_sees_it_and_x_puts_it_back() {
    let mut shoot = Shoot::new(Studio::new());
    shoot.hold(&[Button::Right], 1.0);
    assert!(shoot.photo.guides().cross.is_none() && shoot.photo.guides().cross_on_map.is_none());
    shoot.go_to("Place");
    let (start, view) = (shoot.cross(), shoot.studio.projection());
    shoot.hold(&[Button::Up], 1.0);
    shoot.push(Stick::Left, -0.5, 0.0, 1.0);
    let moved = view.to_view(shoot.cross()) - view.to_view(start);
    assert!(moved.abs_diff_eq(Vec2::new(-32.0, 64.0), 0.01), "{moved}");
    assert_eq!(shoot.camera().heading, view.heading);

    let cross = shoot.cross();
    shoot.press(Button::R2);
    assert!(barriers(&shoot)[0].position.distance(cross.extend(0.0)) < 0.01);
    shoot.hold(&[Button::Up], 9.0);
    assert_eq!(shoot.value(), "12.0 tiles");
    shoot.press(Button::X);
    assert_eq!(shoot.cross(), start);
}

#[test]
fn out_of_the_picture_the_cross_waits_at_the_nearest_edge() {
    let mut shoot = Shoot::on("Place", Studio::new());
    let on_screen = |shoot: &Shoot| shoot.photo.guides().cross.unwrap();
    let level = on_screen(&shoot).y;
    shoot.hold(&[Button::Left], 2.0);
    assert_eq!(on_screen(&shoot), Vec2::new(0.0, level));
    shoot.hold(&[Button::Right], 2.2);
    shoot.hold(&[Button::Down], 3.0);
    assert!(shoot.studio.projection().to_view(shoot.cross()).y < 0.0);
    assert!(on_screen(&shoot).y == 480.0 && (330.0..500.0).contains(&on_screen(&shoot).x));
}
