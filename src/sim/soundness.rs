//! Whether a stored state is safe to play on from.
//!
//! Ids need no check here, since resuming drops or replaces any that mean nothing.

use glam::Vec2;
use serde_json::Value;

use super::geometry::FARTHEST;
use super::phase::Phase;
use super::state::State;
use super::zombies::{self, Activity, HARDEST_KNOCK};
use super::{bullets, decoys, patches, pickups, spits, thrown, weapons};

/// In tiles. The flow field numbers them with 16 bits.
const FARM_SIDES: std::ops::RangeInclusive<i32> = 4..=250;
/// Leaves every counter far from overflowing.
const LARGEST_COUNT: u64 = 1 << 30;
const LARGEST_NUMBER: f64 = 1e24;
/// Keys whose whole numbers may be anything.
const UNBOUNDED: [&str; 7] =
    ["seed", "records", "dice", "Money", "next_peck", "slowed_until", "hits_left"];
/// How far off the farm a prop's corner may hang.
const OVERHANG: f32 = 1024.0;
/// How far off it a shot, patch or animal may be: a hundred of the widest patches in a row.
const ASTRAY: f32 = 100.0 * FARTHEST;
const FASTEST_BULLET: f32 = 5000.0;
/// Pixels a second, from the most neighbours that there can be.
const HARDEST_JOSTLE: f32 = 1e6;

pub fn check(state: &State) -> Result<(), String> {
    let text = serde_json::to_vec(state).map_err(|error| error.to_string())?;
    let json = serde_json::from_slice(&text).map_err(|error| error.to_string())?;
    // JSON has no infinities, so a state that holds one does not come back from it.
    let is_finite = serde_json::from_slice(&text).is_ok_and(|copy: State| copy == *state);
    let parts = [
        ("numbers", is_finite && is_modest(&json)),
        ("farm", has_a_sound_farm(state)),
        ("player", has_a_sound_player(state)),
        ("zombies", has_sound_zombies(state)),
        ("shots and pickups", has_sound_things(state)),
        ("story", state.mission.as_ref().is_none_or(|it| it.is_sound(|at| is_on_farm(state, at)))),
        ("cards", !matches!(&state.phase, Phase::Choosing { cards } if cards.is_empty())),
    ];
    match parts.into_iter().find(|(_, is_sound)| !is_sound) {
        Some((part, _)) => Err(format!("the stored night has impossible values in its {part}")),
        None => Ok(()),
    }
}

fn is_modest(json: &Value) -> bool {
    match json {
        Value::Number(number) => match number.as_u64() {
            Some(count) => count <= LARGEST_COUNT,
            None => number.as_f64().is_some_and(|number| number.abs() <= LARGEST_NUMBER),
        },
        Value::Array(items) => items.iter().all(is_modest),
        Value::Object(fields) => {
            fields.iter().all(|(key, value)| UNBOUNDED.contains(&key.as_str()) || is_modest(value))
        }
        _ => true,
    }
}

fn is_within(state: &State, margin: f32, at: Vec2) -> bool {
    at.min_element() >= -margin && at.cmplt(state.farm.extent() + margin).all()
}

fn is_on_farm(state: &State, places: &[Vec2]) -> bool {
    places.iter().all(|&at| is_within(state, 0.0, at))
}

fn is_share(number: f32) -> bool {
    (0.0..=1.0).contains(&number)
}

fn is_direction(vector: Vec2) -> bool {
    (vector.length() - 1.0).abs() < 0.01
}

fn has_a_sound_farm(state: &State) -> bool {
    let farm = &state.farm;
    let corners = farm.props.iter().flat_map(|prop| [prop.at, Vec2::splat(prop.lift)]);
    farm.size.to_array().iter().all(|side| FARM_SIDES.contains(side))
        && farm.ground.len() == farm.size.element_product() as usize
        && is_on_farm(state, &[farm.spawn, farm.home])
        && corners
            .chain(farm.decals.iter().map(|decal| decal.at))
            .all(|at| is_within(state, OVERHANG, at))
        && farm.props.iter().all(|prop| (0.0..=1000.0).contains(&prop.fps))
}

fn has_a_sound_player(state: &State) -> bool {
    let (player, build) = (&state.player, &state.build);
    let is_repeat = |slot: usize| {
        build.held[..slot].iter().any(|held| held.powerup == build.held[slot].powerup)
    };
    is_on_farm(state, &[player.at, player.previous])
        && [player.heading, player.previous_heading, player.about_face]
            .iter()
            .all(|angle| angle.abs() < 10.0)
        && player.max_hp >= 1.0
        && is_share(player.hp / player.max_hp)
        && is_share(player.recharge)
        && player.grenades.max(player.max_grenades) <= 10_000
        && build.next_cost > 0
        && !(0..build.held.len()).any(is_repeat)
}

fn has_sound_zombies(state: &State) -> bool {
    let (pacing, most) = (&state.pacing, zombies::MOST);
    state.zombies.len() <= most
        && (pacing.cap as usize) < most
        && is_share(pacing.due)
        && pacing.fury > 0.0
        && state.zombies.iter().all(|zombie| {
            use Activity::*;
            let progress = match zombie.activity {
                Churning { progress }
                | Climbing { progress }
                | Digging { progress }
                | Spitting { progress } => progress,
                _ => 0.0,
            };
            is_on_farm(state, &[zombie.at, zombie.previous])
                && is_direction(zombie.facing)
                && is_share(progress)
                && is_share(zombie.slow)
                && zombie.knock.length() <= HARDEST_KNOCK + 1.0
                && zombie.jostle.length() <= HARDEST_JOSTLE
        })
}

fn has_sound_things(state: &State) -> bool {
    let patches = [&state.fires, &state.flares, &state.tacks];
    let mut places = (state.bullets.iter().map(|bullet| [bullet.at, bullet.previous]))
        .chain(state.thrown.iter().map(|thrown| [thrown.from, thrown.to]))
        .chain(patches.iter().copied().flatten().map(|patch| [patch.at; 2]))
        .chain(state.decoys.iter().map(|decoy| [decoy.at; 2]))
        .chain(
            state
                .animals
                .iter()
                .flat_map(|animal| [[animal.at, animal.previous], [animal.goal; 2]]),
        )
        .chain(state.spits.iter().map(|spit| [spit.at, spit.previous]))
        .flatten();
    places.all(|at| is_within(state, ASTRAY, at))
        && state.bullets.len() <= bullets::MOST
        && state.bullets.iter().all(|bullet| {
            is_direction(bullet.direction) && (0.0..=FASTEST_BULLET).contains(&bullet.speed)
        })
        && state.thrown.len() <= thrown::MOST
        && state.thrown.iter().all(|thrown| {
            is_share(thrown.progress)
                && is_share(thrown.previous_progress)
                && thrown.missile.load().is_none_or(|load| load.is_sound())
        })
        && patches.iter().all(|patches| {
            patches.len() <= patches::MOST && patches.iter().all(|patch| patch.load.is_sound())
        })
        && state.decoys.len() <= decoys::MOST
        && state.decoys.iter().all(|decoy| decoy.load.is_sound())
        && state.animals.len() <= weapons::animals::MOST
        && state.spits.len() <= spits::MOST
        && state
            .spits
            .iter()
            .all(|spit| is_direction(spit.direction) && (0.0..=FARTHEST).contains(&spit.range_left))
        && state.pickups.len() <= pickups::MOST
        && state.pickups.iter().all(|pickup| {
            pickup.dropped <= state.ticks && is_on_farm(state, &[pickup.at, pickup.previous])
        })
}

impl patches::Load {
    fn is_sound(&self) -> bool {
        (0.0..=FARTHEST).contains(&self.radius) && self.seconds >= 0.0 && is_share(self.slow)
    }
}
