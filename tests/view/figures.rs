//! The player, the dead and portraits, at any size that a card allows.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use last_harvest::content::Files;
use last_harvest::raster::Instance;
use last_harvest::sim::{Activity, Setup};
use last_harvest::view::{FOG_END, Mount, Portrait};

use crate::studio::{Studio, assert_near, block_card};

/// With a kind of zombie and a player, both called `block`.
fn with_blocks(side: u32) -> Studio {
    let mut files = Files::base();
    files.lay(
        "enemies/block.enemy.png",
        block_card("enemy", "[block]\nwalk 8\nburrow 5", (side, side), 8),
    );
    files.lay("players/block.player.png", block_card("player", "[block]", (side, side), 3));
    Studio::with(&files, &Setup { player: "block".into(), ..Setup::default() })
}

/// The figure at a place, if the first zombie is doing something.
fn doing(studio: &mut Studio, place: Vec2, activity: Activity) -> Option<Instance> {
    studio.change(|state| state.zombies[0].activity = activity);
    studio.compose();
    let shown = studio.shown_at(place);
    shown.into_iter().find(|(name, ..)| *name != "MOUND").map(|(.., instance)| instance)
}

#[test]
fn a_figure_of_any_height_goes_all_the_way_under() {
    for side in [8, 16, 64] {
        let mut studio = with_blocks(side);
        let place = studio.raise("block", 0.0, 80.0);
        for (activity, share_under) in [
            (Activity::Walking, 0.0),
            (Activity::Climbing { progress: 0.0 }, 1.0),
            (Activity::Digging { progress: 0.5 }, 0.5),
            (Activity::Digging { progress: 1.0 }, 1.0),
        ] {
            let figure = doing(&mut studio, place, activity).unwrap();
            assert_eq!(-figure.position.z, share_under * side as f32, "{activity:?}");
        }
    }
}

#[test]
fn a_tunneller_is_a_mound_on_both_screens_and_no_figure() {
    let mut studio = Studio::new();
    let place = studio.spot(20.0, 60.0);
    let altered = studio.altered_by(|studio| {
        studio.raise("gravedigger", 20.0, 60.0);
        doing(studio, place, Activity::Tunnelling);
    });
    assert!(altered.iter().all(Option::is_some));
    assert_eq!((studio.names_at(place), studio.view.zombies_drawn), (vec!["MOUND"], 0));
}

#[test]
fn a_charger_crouches_in_dust_and_a_spitter_swells() {
    let mut studio = Studio::new();
    let place = studio.raise("skinny", 0.0, 60.0);
    doing(&mut studio, place, Activity::Walking);
    let glows = studio.view.scene.glows.len();
    assert!(doing(&mut studio, place, Activity::Charging).unwrap().scale.z < 0.9);
    assert!(studio.view.scene.glows.len() > glows);
    let [early, late] = [0.1, 0.9]
        .map(|progress| doing(&mut studio, place, Activity::Spitting { progress }).unwrap());
    assert!(late.scale.x > early.scale.x + 0.15 && late.tint.y > late.tint.z + 0.3);
}

#[test]
fn a_long_walk_shows_every_frame() {
    let mut studio = with_blocks(16);
    let place = studio.raise("block", 0.0, 60.0);
    let frames = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|walked| {
        studio.change(|state| state.zombies[0].walk = walked as f32);
        studio.compose();
        studio.shown_at(place)[0].1
    });
    assert_eq!(frames, [0, 1, 2, 3, 4, 5, 6, 7, 0]);
}

#[test]
fn a_large_zombie_is_a_ghost_where_a_small_one_hides_nothing() {
    let opacities = [16, 64].map(|side| {
        let mut studio = with_blocks(side);
        let place = studio.raise("block", 20.0, -30.0);
        doing(&mut studio, place, Activity::Walking).unwrap().opacity
    });
    assert!(opacities[0] == 1.0 && opacities[1] < 0.5, "{opacities:?}");
}

#[test]
fn the_player_is_drawn_from_their_card_and_seen_past_if_tall() {
    let mut studio = with_blocks(64);
    studio.compose();
    let players = &studio.assets.content.players;
    let back = players[players.find("block").unwrap()].look.walk[2];
    let body = studio.shown_at(studio.spot(0.0, 0.0))[0].2;
    assert_eq!(body.model, studio.assets.art.cel(back, 0).model());
    assert!(body.opacity < 1.0 && studio.view.scene.camera.eye.z > 64.0);
    let view = studio.projection();
    assert_near(
        view.reach - view.to_view(studio.spot(0.0, 0.0)).y,
        FOG_END - Mount::PLAY.behind,
        0.01,
    );
}

#[test]
fn a_ready_grenade_is_worn_where_the_card_puts_it_from_every_side() {
    let mut studio = Studio::new();
    let content = studio.assets.content.clone();
    let (belt, sprite) = (&content.players.as_ref()[0].belt, content.sprites.id("GRENADE_WORN"));
    let model = studio.assets.art.cel(sprite.unwrap(), 0).model();
    let worn = |studio: &mut Studio| {
        studio.compose();
        studio.view.scene.instances.iter().find(|instance| instance.model == model).copied()
    };
    for (quarters, facing, mirror) in [(0.0, 2, 1.0), (1.0, 1, -1.0), (2.0, 0, 1.0), (3.0, 1, 1.0)]
    {
        studio.view.mount = Mount { swing: quarters * FRAC_PI_2, ..Mount::PLAY };
        let (grenade, spot) = (worn(&mut studio).unwrap(), belt.place(facing, 0).unwrap());
        let view = studio.projection();
        let offset =
            view.to_view(grenade.position.truncate()) - view.to_view(studio.spot(0.0, 0.0));
        let height = content.sprites[sprite.unwrap()].size().1 as f32 * grenade.scale.z;
        assert_near(offset.x, spot.x * mirror, 0.01);
        assert_near(grenade.position.z + height / 2.0, spot.y, 0.01);
        assert!(offset.y < -1.5, "it is outside the body");
    }
    studio.change(|state| state.player.grenades = 0);
    assert!(worn(&mut studio).is_none());
}

#[test]
fn a_portrait_of_any_size_is_large_and_whole_on_its_side_of_the_screen() {
    for side in [8, 16, 64] {
        let mut studio = with_blocks(side);
        let enemies = &studio.assets.content.enemies;
        let look = enemies[enemies.find("block").unwrap()].look;
        let other = studio.raise("skinny", 0.0, -30.0);
        studio.view.portrait = Some(Portrait { look, aside: 0.5 });
        studio.compose();
        let (view, feet) = (studio.projection(), studio.spot(0.0, 0.0));
        let size = studio.shown_at(feet)[0].2.scale.z * side as f32;
        let corner = |right: f32, up: f32| {
            view.to_screen((feet + view.right * right * size).extend(up * size)).unwrap().0
        };
        let (least, most) = (corner(-0.5, 1.0), corner(0.5, 0.0));
        assert!(least.cmpgt(Vec2::new(320.0, 168.0)).all(), "{least}");
        assert!(most.cmplt(Vec2::new(640.0, 394.0)).all() && most.y - least.y > 160.0, "{most}");
        assert!(studio.shown_at(other).is_empty());
    }
}

#[test]
fn a_portrait_walks_and_turns_from_its_front_through_every_facing() {
    let mut studio = Studio::new();
    let look = studio.assets.content.players.as_ref()[0].look;
    studio.view.advance(&studio.assets.content, &studio.assets.art, &studio.night, 4.0);
    studio.view.portrait = Some(Portrait { look, aside: 0.0 });
    let (mut facings, mut frames) = (Vec::new(), [false; 3]);
    for _ in 0..80 {
        studio.compose();
        let (name, frame, _) = studio.shown_at(studio.spot(0.0, 0.0))[0];
        facings.push(name.trim_start_matches("PLAYER_").to_owned());
        frames[frame] = true;
        studio.view.advance(&studio.assets.content, &studio.assets.art, &studio.night, 0.1);
    }
    facings.dedup();
    assert_eq!(facings, ["FRONT", "SIDE", "BACK", "SIDE", "FRONT"]);
    assert_eq!(frames, [true; 3]);
}
