//! The title's backdrop: the player before their house, with company.

use std::f32::consts::PI;

use glam::Vec2;

use super::still_night;
use crate::app::Assets;
use crate::app::save::Settings;
use crate::app::session::{Pilot, Session};
use crate::content::{Content, PlayerCard};
use crate::sim::{Rank, Setup};

/// From the door.
const COMPANY: [(f32, f32); 6] =
    [(-34.0, 36.0), (44.0, 34.0), (-62.0, 12.0), (74.0, 8.0), (-22.0, 12.0), (30.0, 10.0)];

/// A saved card that is no longer there is the farmer, and stays in the save.
pub fn player<'a>(content: &'a Content, settings: &Settings) -> &'a PlayerCard {
    &content.players.as_ref()[content.players.id(&settings.player).map_or(0, |id| id.index())]
}

pub fn title(assets: &Assets, seed: u64, settings: &Settings) -> Session {
    let content = &assets.content;
    let player = player(content, settings).id.clone();
    let mut night = still_night(content, &Setup { seed, clock: 40.0, player, ..Setup::default() });
    let door = night.farm.home;
    let mut stage = night.stage(content);
    stage.place_player(door + Vec2::new(4.0, 44.0), PI);
    for (place, (kind, _)) in COMPANY.into_iter().zip(content.enemies.entries().cycle()) {
        stage.raise(kind, Rank::Common, door + Vec2::from(place));
    }
    Session::new(assets, night, Pilot::Person)
}
