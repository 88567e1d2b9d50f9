//! What makes a fight readable, and what it leaves behind.

use glam::{IVec2, Vec2};
use last_harvest::sim::{Event, Harm, Rank};
use last_harvest::view::Tally;

use crate::studio::{Studio, assert_near};

fn hit(studio: &mut Studio, serial: u32, at: Vec2, damage: f32, crit: bool) {
    let (kind, harm, push) = (studio.assets.content.enemies.last, Harm::Fire, Vec2::ZERO);
    studio.show(Event::ZombieHit { at, serial, kind, damage, crit, harm, push });
}

fn kill(studio: &mut Studio, at: Vec2) {
    let (kind, rank) = (studio.assets.content.enemies.last, Rank::Common);
    let (facing, push) = (Vec2::Y, Vec2::NEG_Y);
    studio.show(Event::ZombieKilled { at, serial: 1, kind, rank, facing, push });
}

fn numbers(studio: &mut Studio) -> Vec<(u32, Tally)> {
    studio.compose();
    studio.view.numbers().iter().map(|number| (number.amount, number.tally)).collect()
}

#[test]
fn a_number_gathers_quick_hits_rises_and_goes() {
    let mut studio = Studio::new();
    let place = studio.spot(0.0, 50.0);
    hit(&mut studio, 1, place, 10.0, false);
    hit(&mut studio, 1, place, 7.2, false);
    assert_eq!(numbers(&mut studio), [(17, Tally::Hit)]);
    let start = studio.view.numbers()[0].pixel;
    studio.pass(0.3);
    let later = studio.view.numbers()[0].pixel;
    assert!(later.y < start.y - 10.0 && later.x == start.x);
    studio.view.comfort.damage_numbers = false;
    assert_eq!(numbers(&mut studio), []);
    studio.view.comfort.damage_numbers = true;
    studio.pass(0.4);
    assert_eq!(numbers(&mut studio), []);
}

#[test]
fn numbers_never_pile_up_and_a_bite_always_has_one() {
    let mut studio = Studio::new();
    studio.compose();
    let place = studio.spot(0.0, 50.0);
    hit(&mut studio, 1, place, 5.0, false);
    hit(&mut studio, 2, place + 1.0, 6.0, false);
    assert_eq!(numbers(&mut studio), [(5, Tally::Hit)]);
    hit(&mut studio, 3, place + 1.0, 12.0, true);
    assert_eq!(numbers(&mut studio), [(12, Tally::Crit)]);
    for serial in 10..300 {
        let place = studio.spot((serial % 17) as f32 * 9.0 - 72.0, (serial / 17) as f32 * 9.0);
        hit(&mut studio, serial, place, 20.0, true);
    }
    studio.show(Event::PlayerHurt { damage: 9.0, from: place });
    let shown = numbers(&mut studio);
    assert!(shown.len() == 12 && shown.contains(&(9, Tally::Hurt)), "{shown:?}");
}

#[test]
fn a_corpse_tips_over_away_from_the_blow() {
    let mut studio = Studio::new();
    let place = studio.spot(30.0, 50.0);
    let body = studio.assets.art.corpse(studio.assets.content.enemies.last.index(), 0);
    kill(&mut studio, place);
    let mut poses = Vec::new();
    for _ in 0..5 {
        studio.pass(0.07);
        let is_body = |model: usize| model >= body.leaning && model < body.leaning + 16;
        let instance = studio.view.scene.instances.iter().find(|it| is_body(it.model)).unwrap();
        let top = studio.assets.art.models[instance.model].bounds().1.z * instance.scale.z;
        poses.push((top, place.y - instance.position.y));
    }
    assert!(poses[0].0 > 10.0 && poses[4].0 <= 2.0, "{poses:?}");
    assert!(poses.is_sorted_by(|a, b| a.0 >= b.0 && a.1 <= b.1), "{poses:?}");
}

#[test]
fn every_corpse_stays_in_the_ground_however_many_fall_at_once() {
    let mut studio = Studio::new();
    let places: Vec<_> = (0..20).map(|at| studio.spot(at as f32 * 31.0 - 300.0, 60.0)).collect();
    // Each lies with its chest here, past the blood at its feet.
    let chests = |studio: &Studio| -> Vec<u32> {
        let texel = |at: Vec2| studio.view.ground.from(at.as_ivec2() - IVec2::Y * 14)[0];
        places.iter().map(|&at| texel(at)).collect()
    };
    let before = chests(&studio);
    places.iter().for_each(|&at| kill(&mut studio, at));
    (0..60).for_each(|_| studio.pass(1.0));
    assert!(chests(&studio).iter().zip(before).all(|(&after, before)| after != before));
}

#[test]
fn ground_that_has_its_share_of_bodies_and_blood_takes_no_more() {
    let mut studio = Studio::new();
    let place = studio.spot(0.0, 60.0);
    let mut massacre = || {
        (0..40).for_each(|_| kill(&mut studio, place));
        studio.pass(1.0);
        let row = |y| studio.view.ground.from(place.as_ivec2() - IVec2::new(20, y))[..40].to_vec();
        (-10..30).map(row).collect::<Vec<_>>()
    };
    assert!(massacre() == massacre());
}

#[test]
fn the_world_turns_to_blood_while_health_is_low() {
    let redness = |studio: &mut Studio| {
        studio.pass(2.0);
        let [main, _] = studio.pictures();
        [(2, 300), (500, 110)].map(|(x, y)| {
            let [blue, _, red, _] = main.row(y)[x].to_le_bytes();
            f32::from(red) / f32::from(blue)
        })
    };
    let mut studio = Studio::new();
    studio.change(|state| state.ticks = 300 * 60);
    let well = redness(&mut studio);
    studio.change(|state| state.player.hp = 10.0);
    let hurt = redness(&mut studio);
    assert!(hurt[0] > 2.0 * well[0] && hurt[1] > 2.0 * well[1], "{well:?} {hurt:?}");
    studio.change(|state| state.player.hp = 100.0);
    assert_near(redness(&mut studio)[1], well[1], 0.01);
}

#[test]
fn a_zombie_at_the_players_back_stoops_and_stays_solid() {
    let mut studio = Studio::new();
    let places = [(0.0, -7.0), (30.0, -7.0)].map(|(x, y)| studio.raise("skinny", x, y));
    studio.compose();
    let [behind, beside] = places.map(|place| studio.shown_at(place)[0].2);
    assert!(behind.scale.z < 0.75 && behind.opacity == 1.0);
    assert_eq!(beside.scale.z, 1.0);
}

#[test]
fn when_many_are_hit_at_once_they_brighten_and_keep_their_shapes() {
    let shown = [2, 9].map(|count| {
        let mut studio = Studio::new();
        let places: Vec<_> =
            (0..count).map(|at| studio.raise("skinny", at as f32 * 12.0 - 48.0, 60.0)).collect();
        studio.change(|state| state.zombies.iter_mut().for_each(|zombie| zombie.since_hit = 0.0));
        studio.compose();
        let (name, _, instance) = studio.shown_at(places[0])[0];
        (name.ends_with("_FLASH"), instance.tint.x > 1.5)
    });
    assert_eq!(shown, [(true, false), (false, true)]);
}

#[test]
fn only_a_packed_crowd_climbs() {
    let highest = [14.0, 4.0].map(|spacing| {
        let mut studio = Studio::new();
        for at in 0..64 {
            studio.raise("skinny", (at % 8) as f32 * spacing, 60.0 + (at / 8) as f32 * spacing);
        }
        studio.compose();
        let figures =
            studio.view.scene.instances.iter().filter(|it| it.is_billboard && it.tint.x > 1.1);
        figures.map(|figure| figure.position.z).fold(0.0, f32::max)
    });
    assert!(highest[0] == 0.0 && highest[1] > 3.0, "{highest:?}");
}

#[test]
fn corn_bows_round_a_zombie_and_springs_back() {
    let mut studio = Studio::new();
    studio.change(|state| state.farm.ground.fill(b'c'));
    studio.look_afresh();
    let place = studio.spot(32.0, 96.0);
    let height = |studio: &Studio| {
        let near = |position: Vec2| (position - place).abs().max_element() < 8.0;
        let instances = studio.view.scene.instances.iter();
        instances.filter(|it| near(it.position.truncate())).map(|it| it.scale.z).reduce(f32::min)
    };
    studio.pass(1.0);
    assert_eq!(height(&studio), Some(1.0));
    studio.raise("skinny", 32.0, 96.0);
    studio.pass(0.2);
    assert!(height(&studio).unwrap() < 0.5);
    studio.change(|state| state.zombies.clear());
    studio.pass(2.0);
    assert_eq!(height(&studio), Some(1.0));
}

#[test]
fn the_gallery_stands_every_sprite_on_the_screen() {
    let mut studio = Studio::new();
    studio.view.gallery = Some(0.0);
    studio.compose();
    let (view, instances) = (studio.projection(), &studio.view.scene.instances);
    assert_eq!(instances.len(), studio.assets.content.sprites.iter().count());
    for instance in instances {
        assert!(view.sees(instance.position.truncate(), 0.0), "{instance:?}");
    }
}
