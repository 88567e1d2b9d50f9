//! Many farms and many whole nights, looking for the rare fault. It takes minutes, so it runs only
//! when asked: `cargo test --test soak -- --ignored`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::IVec2;
use last_harvest::content::{Content, Difficulty};
use last_harvest::sim::{
    Bot, BotKind, Dice, Night, Outcome, Setup, State, TICKS_A_SECOND, Unlocks,
};

const FARMS: u64 = 1000;
const NIGHTS: u64 = 200;
/// Pixels to a step of the search for home: too few to cross any wall.
const STEP: i32 = 2;
/// Seconds after dawn by which a bot that is making for home must be there.
const OVERTIME: f32 = 180.0;

#[test]
#[ignore = "slow"]
fn home_can_be_walked_to_on_every_farm() {
    let content = Content::base().unwrap();
    let maps: Vec<_> = content.maps.keys().map(String::from).collect();
    let setup = |seed| Setup { seed, map: maps.get(seed as usize).cloned(), ..Setup::default() };
    check_each(FARMS + maps.len() as u64, setup, |setup| {
        assert!(can_walk_home(&content, &Night::new(&content, setup).unwrap()), "no way home");
    });
}

#[test]
#[ignore = "slow"]
fn whole_nights_end_with_nobody_ever_in_a_wall() {
    let content = Content::base().unwrap();
    check_each(
        NIGHTS,
        |seed| mixed_night(&content, seed),
        |(bot, setup)| play(&content, *bot, setup),
    );
}

/// Checks the case of each seed, on every core, and lists all that panic.
fn check_each<Case: std::fmt::Debug>(
    seeds: u64,
    case_of: impl Fn(u64) -> Case + Sync,
    check: impl Fn(&Case) + Sync,
) {
    let (next, failed) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    let work = || {
        let untaken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for case in untaken.take_while(|&seed| seed < seeds).map(&case_of) {
            if catch_unwind(AssertUnwindSafe(|| check(&case))).is_err() {
                failed.lock().unwrap().push(format!("{case:?}"));
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(work);
        }
    });
    let failed = failed.into_inner().unwrap();
    assert!(failed.is_empty(), "{} of {seeds} failed:\n{}", failed.len(), failed.join("\n"));
}

/// Searches with the player's own box, nearest home first, and not by the tiles that paths use.
fn can_walk_home(content: &Content, night: &Night) -> bool {
    let place = |steps: IVec2| night.farm.spawn + (steps * STEP).as_vec2();
    let mut frontier = BinaryHeap::from([(Reverse(0), [0, 0])]);
    let mut tried = HashSet::new();
    while let Some((_, steps)) = frontier.pop() {
        let steps = IVec2::from(steps);
        if !tried.insert(steps) || !night.player_fits(content, place(steps)) {
            continue;
        }
        if place(steps).distance(night.farm.home) <= content.tuning.night.home {
            return true;
        }
        frontier.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| {
            (Reverse(place(steps + step).distance(night.farm.home) as u32), (steps + step).into())
        }));
    }
    false
}

fn mixed_night(content: &Content, seed: u64) -> (BotKind, Setup) {
    use BotKind::{Idle, Novice, Skilled};
    let mut dice = Dice::new(seed);
    let maps: Vec<_> = content.maps.keys().map(Some).chain([None, None]).collect();
    let players: Vec<_> = content.players.keys().collect();
    let bot = dice.pick(&[Skilled, Skilled, Novice, Novice, Idle]).unwrap();
    let setup = Setup {
        seed,
        difficulty: dice.pick(&Difficulty::ALL).unwrap(),
        unlocks: if dice.chance(0.7) { Unlocks::All } else { Unlocks::Start },
        map: dice.pick(&maps).unwrap().map(String::from),
        player: dice.pick(&players).unwrap().into(),
        // These reach the fullest farm and the run home, however badly they play.
        immortal: bot != Idle && dice.chance(0.3),
        ..Setup::default()
    };
    (bot, setup)
}

fn play(content: &Content, kind: BotKind, setup: &Setup) {
    let mut night = Night::new(content, setup).unwrap();
    let mut bot = Bot::new(kind, &night);
    while night.outcome().is_none() {
        let input = bot.input(content, &night);
        night.tick(content, &input);
        let (player, clock) = (&night.player, night.clock());
        assert!(clock < content.tuning.night.length + OVERTIME, "never got home: {player:?}");
        assert!(night.player_fits(content, player.at), "in a wall at {clock} s: {player:?}");
        for zombie in &night.zombies {
            assert!(night.zombie_fits(content, zombie.at), "in a wall at {clock} s: {zombie:?}");
        }
        if night.ticks.is_multiple_of(10 * TICKS_A_SECOND) || night.outcome().is_some() {
            assert_all_finite(&night);
        }
    }
    assert!(kind != BotKind::Idle || night.outcome() == Some(Outcome::Fell), "idle got home");
}

/// JSON has no NaN or infinity, so a state with one anywhere in it does not come back the same.
fn assert_all_finite(state: &State) {
    let copy = serde_json::from_slice::<State>(&serde_json::to_vec(state).unwrap());
    assert!(copy.is_ok_and(|copy| copy == *state), "a number is lost at {} s", state.clock());
}
