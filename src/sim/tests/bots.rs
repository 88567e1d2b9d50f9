use std::f32::consts::{FRAC_PI_2, PI};

use super::*;
use crate::sim::geometry::wrapped;
use BotKind::{Idle, Novice, Skilled};

/// Bots roll dice, so most habits are judged over this many seeds.
const TRIES: u64 = 10;

impl Scene {
    /// Lets a new bot play for so many seconds.
    fn watch(mut self, kind: BotKind, seconds: f32) -> Self {
        let mut bot = Bot::new(kind, &self);
        for _ in 0..(seconds / TICK) as u32 {
            let input = bot.input(&self.content, &self);
            self.tick(input);
        }
        self
    }

    fn drop_loot(&mut self, loot: Loot, east: f32, south: f32) {
        let at = self.player.at + Vec2::new(east, south);
        self.night.state.pickups.push(Pickup { loot, at, previous: at, dropped: 0, speed: 0.0 });
    }

    /// Stands a knot of zombies round a point.
    fn raise_crowd(&mut self, east: f32, south: f32) {
        for step in 0..8 {
            let offset = forward(step as f32) * 16.0;
            self.raise("big", east + offset.x, south + offset.y);
        }
    }
}

fn carrying(powerups: &[(&str, u32)], seed: u64) -> Setup {
    Setup { seed, ..kit(powerups) }
}

/// With no weapons or grenades, so that only its feet can save it.
fn unarmed(seed: u64) -> Scene {
    let mut scene = Scene::new(carrying(&[], seed));
    (scene.night.state.player.grenades, scene.night.state.player.max_grenades) = (0, 0);
    scene
}

#[track_caller]
fn assert_mostly(holds: impl Fn(u64) -> bool) {
    let times = (0..TRIES).filter(|&seed| holds(seed)).count() as u64;
    assert!(times * 10 >= TRIES * 8, "only {times} times in {TRIES}");
}

#[test]
fn skill_tells_over_whole_nights() {
    let content = content_with("");
    let [idle, novice, skilled] = [Idle, Novice, Skilled].map(|bot| {
        let setup = |seed| Setup { seed, ..Setup::default() };
        [0, 1, 2].map(|seed| play(&content, &setup(seed), bot, None).unwrap())
    });
    let hurt = |nights: &[Report; 3]| {
        nights.iter().map(|night| night.damage_taken / night.seconds).sum::<f32>()
    };
    assert!(idle.iter().all(|night| night.outcome == "fell"));
    assert!(skilled.iter().any(|night| night.outcome == "home"));
    assert!(hurt(&skilled) < hurt(&novice));
}

#[test]
fn a_night_can_be_stopped_early_and_an_endless_one_is() {
    let content = content_with("");
    let dawn = content.tuning.night.length;
    let setup = Setup { clock: dawn - 10.0, immortal: true, ..kit(&[("scythe", 8), ("knife", 8)]) };
    let ending = |seconds| {
        let report = play(&content, &setup, Idle, seconds).unwrap();
        (report.outcome, report.seconds - dawn)
    };
    assert_eq!([ending(Some(5.0)), ending(None)], [("stopped", -5.0), ("stopped", 300.0)]);
}

#[test]
fn a_report_counts_what_was_found() {
    let mut scene = Scene::new(Setup::default());
    let before = Report::of(&scene.content, &scene);
    let pick = scene.answer(Skilled, ["pistol", "scythe", "knife"], "scythe", &[]);
    scene.tick(Input { pick: Some(pick), ..Input::default() });
    let after = Report::of(&scene.content, &scene);
    assert_eq!((after.found, after.unlocked), (vec!["scythe".into()], before.unlocked + 1));
}

#[test]
fn a_bot_takes_a_fifth_of_a_second_or_more_to_react_and_sees_only_the_screens() {
    let reaction = |south: f32| {
        let mut scene = Scene::new(kit(&[("rifle", 1)]));
        let mut bot = Bot::new(Skilled, &scene);
        scene.raise("big", 10.0, south);
        (0..60).position(|_| {
            let input = bot.input(&scene.content, &scene);
            scene.tick(input);
            input != Input::default()
        })
    };
    assert_eq!([reaction(30.0), reaction(230.0)], [Some(12), None]);
}

#[test]
fn the_idle_bot_never_moves() {
    let mut scene = unarmed(0);
    scene.raise("skinny", 30.0, 0.0);
    scene.drop_loot(Loot::Chest, -60.0, 0.0);
    let scene = scene.watch(Idle, 4.0);
    assert!(scene.is_bitten() && scene.stats.distance_walked == 0.0 && scene.player.heading == 0.0);
}

#[test]
fn the_skilled_bot_turns_its_weapons_on_the_dead() {
    for (weapon, bearing) in [("rifle", 0.0), ("shotgun", 0.0), ("holster", PI)] {
        assert_mostly(|seed| {
            let mut scene =
                Scene::built("[zombies]\nleader_hp 100", carrying(&[(weapon, 1)], seed), |_, _| {});
            scene.raise_ranked("big", Rank::Leader, Vec2::X * 90.0);
            let scene = scene.watch(Skilled, 1.2);
            let to_zombie = heading_of(scene.zombies[0].at - scene.player.at);
            wrapped(to_zombie - scene.player.heading - bearing).abs() < FRAC_PI_2 / 2.0
        });
    }
}

#[test]
fn the_skilled_bot_can_kill_with_every_weapon() {
    let content = content_with("");
    for weapon in content.powerups.iter().filter(|powerup| powerup.weapon().is_some()) {
        let setup = Setup { immortal: true, ..kit(&[(&weapon.id, weapon.max)]) };
        let report = play(&content, &setup, Skilled, Some(90.0)).unwrap();
        assert!(report.damage_by_powerup[&weapon.id] > report.blast_damage, "{report:?}");
    }
}

#[test]
fn the_skilled_bot_keeps_clear_of_spit_charges_and_mounds() {
    let content = scene_content("", &[]);
    let tricksters =
        content.enemies.iter().filter(|kind| kind.ranged + kind.burrow > 0.0 || kind.charge > 1.0);
    assert!(tricksters.clone().count() >= 3);
    for kind in tricksters {
        let hurt = |bot, seed| {
            let mut scene = unarmed(seed);
            scene.raise(&kind.id, 0.0, -100.0);
            scene.watch(bot, 12.0).stats.damage_taken
        };
        let mean = (0..TRIES).map(|seed| hurt(Skilled, seed)).sum::<f32>() / TRIES as f32;
        assert!(mean < hurt(Idle, 0) / 3.0, "{}: {mean}", kind.id);
    }
}

#[test]
fn the_skilled_bot_grenades_a_crowd_but_not_a_straggler() {
    assert_mostly(|seed| {
        let (mut crowded, mut quiet) =
            (Scene::new(carrying(&[], seed)), Scene::new(carrying(&[], seed)));
        crowded.raise_crowd(150.0, 0.0);
        quiet.raise("big", 150.0, 0.0);
        let (crowded, quiet) = (crowded.watch(Skilled, 3.0), quiet.watch(Skilled, 3.0));
        crowded.stats.blast_damage > 0.0 && !crowded.is_bitten() && quiet.stats.grenades_thrown == 0
    });
}

#[test]
fn the_skilled_bot_asks_for_a_barrel_with_a_crowd_round_it_unless_it_is_too_near() {
    let asks = |tiles_north: i32| {
        let mut scene = Scene::with_props(kit(&[("pistol", 1)]), &[("BARREL", 0, -tiles_north)]);
        scene.night.state.player.grenades = 0;
        scene.raise_crowd(0.0, -16.0 * tiles_north as f32);
        let mut bot = Bot::new(Skilled, &scene);
        (0..60).any(|_| bot.input(&scene.content, &scene).aim_barrels)
    };
    assert_eq!([asks(6), asks(2)], [true, false]);
}

#[test]
fn the_skilled_bot_gets_out_of_its_own_blast() {
    assert_mostly(|seed| {
        let mut scene = Scene::built("[grenade]\nflight 1.5", carrying(&[], seed), |_, _| {});
        scene.tick(Input { grenade: Some(scene.player.at + Vec2::X), ..Input::default() });
        let scene = scene.watch(Skilled, 2.0);
        scene.count(|event| matches!(event, Event::Explosion { .. })) == 1 && !scene.is_bitten()
    });
}

#[test]
fn a_novice_fetches_only_what_is_near_and_the_skilled_bot_what_is_best() {
    let taken = |bot, seed| {
        let mut scene = unarmed(seed);
        scene.drop_loot(Loot::Money(1), -70.0, 0.0);
        scene.drop_loot(Loot::Chest, 130.0, 0.0);
        let scene = scene.watch(bot, 3.5);
        (scene.build.money, scene.build.free_levels)
    };
    assert_mostly(|seed| taken(Novice, seed) == (1.0, 0));
    assert_mostly(|seed| taken(Skilled, seed) == (0.0, 1));
}

/// In a pen whose gate faces away from home.
fn penned(clock: f32, seed: u64) -> Scene {
    let setup = Setup { clock, immortal: true, ..carrying(&[], seed) };
    Scene::built("[harvester]\nspeed 0", setup, |farm, content| {
        farm.fence(content, &content.fixtures.rail, MIDDLE - 3, MIDDLE + 3, Some(MIDDLE.x));
    })
}

#[test]
fn the_skilled_bot_is_on_the_step_at_dawn_and_a_novice_only_then_sets_out() {
    let dawn = content_with("").tuning.night.length;
    let arrival = |bot, seed| {
        let scene = penned(dawn - 30.0, seed).watch(bot, 90.0);
        assert_eq!(scene.outcome(), Some(Outcome::Home), "{bot:?}, seed {seed}");
        scene.clock() - dawn
    };
    assert_mostly(|seed| arrival(Skilled, seed) < 2.0 && arrival(Novice, seed) > 3.0);
}

#[test]
fn a_bot_gives_up_on_what_it_cannot_reach() {
    let mut scene = Scene::built("", kit(&[]), |farm, content| {
        let middle = MIDDLE + IVec2::X * 8;
        farm.fence(content, &content.fixtures.rail, middle - 4, middle + 4, None);
    });
    scene.drop_loot(Loot::Chest, 128.0, 0.0);
    scene.drop_loot(Loot::Money(1), -80.0, 0.0);
    let scene = scene.watch(Skilled, 20.0);
    assert_eq!((scene.build.money, scene.build.free_levels), (1.0, 0));
}
