//! Where a survivor is at each time of day. That follows from the clock alone, so it is never stored.

use glam::{IVec2, Vec2};

use super::Sourced;
use super::clock::{self, Time};
use super::condition::{self, Asked, Conditions, Test};
use crate::keys::Keys;
use crate::map::{Floor, centre_of};
use crate::problem::Report;
use crate::sprite::TILE;
use crate::{Content, MapId, value};

/// At the usual pace of the clock, that is half the player's speed.
const TILES_A_MINUTE: f32 = 0.75;
const MOST_STOPS: usize = 48;

#[derive(Clone, Debug)]
pub struct Schedule {
    pub conditions: Conditions,
    /// In the order of their times.
    pub stops: Vec<Sourced<Stop>>,
}

#[derive(Clone, Debug)]
pub struct Stop {
    /// When they set off for it.
    pub minute: f32,
    pub map: String,
    pub place: String,
    /// They go out of sight on getting there, as into a house.
    pub is_inside: bool,
    /// Each tile on the way from the stop before.
    route: Vec<(MapId, IVec2)>,
}

/// Where somebody is, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Whereabouts {
    pub map: MapId,
    pub at: Vec2,
    pub heading: Vec2,
    /// Pixels since they set off, unless they have arrived.
    pub walked: Option<f32>,
}

impl Schedule {
    pub(super) fn read(keys: &mut Keys) -> Self {
        let conditions = condition::read(keys, Asked::Always);
        if conditions.iter().any(|condition| matches!(condition.test, Test::Near(_))) {
            keys.error("if", "who is `near` depends on the schedules, so it cannot choose one");
        }
        keys.insist_on("at");
        let stops = keys.sourced("at", &Stop::read);
        if stops.len() > MOST_STOPS {
            keys.error("at", format!("a schedule has at most {MOST_STOPS} stops"));
        }
        let mut ordered: Vec<Sourced<Stop>> = Vec::new();
        for stop in stops.into_iter().take(MOST_STOPS) {
            if ordered.iter().any(|other| other.minute == stop.minute) {
                keys.error("at", format!("two stops are at {}", Time(stop.minute)));
            }
            ordered.insert(ordered.partition_point(|other| other.minute < stop.minute), stop);
        }
        Self { conditions, stops: ordered }
    }

    pub fn whereabouts(&self, minute: f32) -> Option<Whereabouts> {
        let stop = self.stops.iter().rfind(|stop| stop.minute <= minute).or(self.stops.last())?;
        let tiles = clock::until(stop.minute, minute) * TILES_A_MINUTE;
        let Some(&[(map, from), (next_map, to)]) =
            stop.route.get(tiles as usize..tiles as usize + 2)
        else {
            let &(map, tile) = stop.route.last().filter(|_| !stop.is_inside)?;
            return Some(Whereabouts { map, at: centre_of(tile), heading: Vec2::Y, walked: None });
        };
        let step = if map == next_map { (to - from).as_vec2() } else { Vec2::ZERO };
        let at = centre_of(from) + step * TILE as f32 * tiles.fract();
        Some(Whereabouts {
            map,
            at,
            heading: step.normalize_or(Vec2::Y),
            walked: Some(tiles * TILE as f32),
        })
    }
}

impl Stop {
    fn read(text: &str) -> Result<Self, String> {
        let words = Vec::from_iter(text.split_whitespace());
        let (time, map, place, is_inside) = match words[..] {
            [time, map, place] => (time, map, place, false),
            [time, map, place, last] if last.eq_ignore_ascii_case("inside") => {
                (time, map, place, true)
            }
            _ => return Err("write `at TIME MAP PLACE`, and perhaps `inside`".into()),
        };
        let (map, place) = (value::id(map)?, value::id(place)?);
        Ok(Self { minute: clock::time(time)?, map, place, is_inside, route: Vec::new() })
    }
}

/// Finds everybody's way from each stop to the next.
pub(super) fn plan_routes(content: &mut Content, report: &mut Report) {
    let mut people = std::mem::take(&mut content.story.people);
    let mut planner = Planner { content, floors: vec![None; content.maps.len()] };
    for id in Vec::from_iter(people.entries().map(|(id, _)| id)) {
        for Schedule { stops, .. } in &mut people.get_mut(id).schedules {
            let ends = Vec::from_iter(
                stops.iter().map(|stop| report.check(Some(&stop.at), planner.end(stop))),
            );
            for (index, end) in ends.iter().enumerate() {
                let (count, Some(to)) = (ends.len(), *end) else { continue };
                let route = planner.route(ends[(index + count - 1) % count].unwrap_or(to), to);
                let route = report.check(Some(&stops[index].at), route).unwrap_or(vec![to]);
                let walk = (route.len() - 1) as f32 / TILES_A_MINUTE;
                if count > 1
                    && walk > clock::until(stops[index].minute, stops[(index + 1) % count].minute)
                {
                    let message = format!(
                        "the walk here takes {walk:.0} minutes, so the next stop comes too soon"
                    );
                    report.warn(Some(&stops[index].at), message);
                }
                stops[index].value.route = route;
            }
        }
    }
    content.story.people = people;
}

struct Planner<'a> {
    content: &'a Content,
    /// By the map's index, once it has been needed.
    floors: Vec<Option<Floor>>,
}

type Spot = (MapId, IVec2);

impl Planner<'_> {
    fn floor(&mut self, map: MapId) -> &Floor {
        let Content { maps, sprites, .. } = self.content;
        self.floors[map.index()].get_or_insert_with(|| Floor::of(&maps[map], sprites))
    }

    fn end(&mut self, stop: &Stop) -> Result<Spot, String> {
        self.spot(&stop.map, &stop.place)
    }

    fn spot(&mut self, map: &str, place: &str) -> Result<Spot, String> {
        let id = self.content.maps.find(map)?;
        let area = self.content.maps[id].place(place)?;
        let tile = self.floor(id).footing(area);
        Ok((id, tile.ok_or(format!("there is no open ground at `{place}`"))?))
    }

    fn route(&mut self, mut from: Spot, to: Spot) -> Result<Vec<Spot>, String> {
        let (maps, mut route) = (&self.content.maps, Vec::new());
        let blocked = |map: MapId| {
            format!("no open ground in `{}` leads here from the stop before", maps[map].id)
        };
        while from.0 != to.0 {
            let door = maps[from.0].door_towards(to.0, maps).ok_or(format!(
                "no doors lead from `{}` to `{}`",
                maps[from.0].id, maps[to.0].id
            ))?;
            let floor = self.floor(from.0);
            let tiles = floor.footing(door.area).and_then(|tile| floor.route(from.1, tile));
            route.extend(tiles.ok_or(blocked(from.0))?.into_iter().map(|tile| (from.0, tile)));
            from = self.spot(&door.map, &door.place)?;
        }
        let tiles = self.floor(to.0).route(from.1, to.1).ok_or(blocked(to.0))?;
        route.extend(tiles.into_iter().map(|tile| (to.0, tile)));
        Ok(route)
    }
}
