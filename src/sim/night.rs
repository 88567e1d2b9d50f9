//! A night in play: its state, what is worked out from that, and the order of a tick.

use std::f32::consts::FRAC_PI_2;
use std::ops::Deref;

use glam::Vec2;

use super::build::Build;
use super::deck::Deck;
use super::dice::Dice;
use super::event::{Event, Events};
use super::farm::{Farm, Tile};
use super::pacing::Pacing;
use super::phase::{Outcome, Phase};
use super::player::{Input, Player};
use super::resume::Names;
use super::setup::{self, LATEST_START, Setup, SetupError};
use super::state::{State, Stats};
use super::story::{self, Mission};
use super::terrain::{Flow, Obstacles};
use super::zombies::Crowd;
use super::{
    TICKS_A_SECOND, bullets, decoys, level_up, pacing, patches, phase, pickups, player, props,
    spits, thrown, weapons, zombies,
};
use crate::content::map::centre_of;
use crate::content::stats::Boosts;
use crate::content::{Content, Map};

/// Always pass a night the `Content` that it was made or resumed with.
#[derive(Debug)]
pub struct Night {
    pub(super) state: State,
    pub(super) events: Events,
    pub(super) boosts: Boosts,
    pub(super) obstacles: Obstacles,
    /// The way to the player.
    pub(super) flow: Flow,
    pub(super) crowd: Crowd,
    /// Indices into the farm's props.
    pub(super) barrels: Vec<usize>,
    pub(super) tiles: Vec<Tile>,
}

impl Deref for Night {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Night {
    /// A night on the setup's map, or else on a newly generated farm.
    pub fn new(content: &Content, setup: &Setup) -> Result<Self, SetupError> {
        let Some(id) = &setup.map else {
            return Self::on_farm(content, setup, Farm::generate(content, setup.seed));
        };
        let map = &content.maps[content.maps.find(id).map_err(SetupError::UnknownMap)?];
        let farm = Farm::from_map(content, map, setup.seed);
        let has_visitors = content.story.people.iter().any(|person| person.visits(&map.id));
        match setup.is_plain || map.scenario.is_plain() && setup.memory.is_none() && !has_visitors {
            true => Self::on_farm(content, setup, farm),
            false => Self::on_mission(content, setup, map, farm),
        }
    }

    fn on_mission(
        content: &Content,
        given: &Setup,
        map: &Map,
        farm: Farm,
    ) -> Result<Self, SetupError> {
        let (scenario, mut setup) = (&map.scenario, given.clone());
        if setup.clock == 0.0 {
            setup.clock = scenario.start(content);
        }
        if scenario.is_day {
            setup.kit = Some(Vec::new());
        }
        if scenario.zombies.iter().any(|id| content.enemies.id(id).is_some()) {
            let others =
                content.enemies.keys().filter(|id| !scenario.zombies.iter().any(|it| it == id));
            setup.enemies_off = others.map(String::from).collect();
        }
        let mut night = Self::on_farm(content, &setup, farm)?;
        night.state.mission = Some(Mission::begin(content, map, &setup).into());
        night
            .stage(content)
            .place_player(centre_of(map.spawn), f32::from(scenario.facing) * FRAC_PI_2);
        story::hand_over_gifts(&mut night, content);
        Ok(night)
    }

    pub fn on_farm(content: &Content, setup: &Setup, farm: Farm) -> Result<Self, SetupError> {
        if !(0.0..=LATEST_START).contains(&setup.clock) {
            return Err(SetupError::Clock(setup.clock));
        }
        let card = setup::card_named(content, &setup.player);
        let build = Build::new(content, setup, &content.players[card])?;
        let only = setup.zombie.as_ref().map(|id| content.enemies.find(id));
        let only = only.transpose().map_err(SetupError::UnknownZombie)?;
        let off = Vec::from_iter(setup.enemies_off.iter().filter_map(|id| content.enemies.id(id)));
        let is_off = |kind| only.map_or_else(|| off.contains(&kind), |only| kind != only);
        let state = State {
            seed: setup.seed,
            difficulty: setup.difficulty,
            card,
            enemies_off: setup::all_but_one(content, is_off),
            deck: Deck::new(content, &setup.unlocks),
            immortal: setup.immortal,
            ticks: (setup.clock * TICKS_A_SECOND as f32) as u32,
            phase: Phase::Fighting,
            player: Player::new(farm.spawn),
            farm,
            build,
            zombies: Vec::new(),
            bullets: Vec::new(),
            thrown: Vec::new(),
            fires: Vec::new(),
            flares: Vec::new(),
            tacks: Vec::new(),
            decoys: Vec::new(),
            animals: Vec::new(),
            spits: Vec::new(),
            pickups: Vec::new(),
            stats: Stats {
                kills_by_kind: vec![0; content.enemies.len()],
                damage_by_powerup: vec![0.0; content.powerups.len()],
                ..Stats::default()
            },
            mission: None,
            pacing: Pacing::new(content),
            // The farm is rolled from the seed itself.
            dice: Dice::new(!setup.seed),
            names: Names::of(content),
        };
        let mut night = Self::around(content, state);
        player::refit(&mut night, content);
        Ok(night)
    }

    /// Works out all that follows from a state, and reserves the room that its ticks will need.
    pub(super) fn around(content: &Content, mut state: State) -> Self {
        state.zombies.reserve(zombies::MOST);
        state.bullets.reserve(bullets::MOST);
        state.thrown.reserve(thrown::MOST);
        state.fires.reserve(patches::MOST);
        state.flares.reserve(patches::MOST);
        state.tacks.reserve(patches::MOST);
        state.decoys.reserve(decoys::MOST);
        state.animals.reserve(weapons::animals::MOST);
        state.spits.reserve(spits::MOST);
        state.pickups.reserve(pickups::MOST);
        state.build.held.reserve(content.powerups.len());
        state.deck.found.reserve(content.powerups.len());
        state.deck.banished.reserve(content.powerups.len());
        let farm = &state.farm;
        let is_barrel = |&prop: &usize| farm.props[prop].explosive;
        Self {
            events: Events::new(),
            boosts: state.build.boosts(content),
            obstacles: Obstacles::new(content, farm),
            flow: Flow::new(farm.size),
            crowd: Crowd::new(farm.extent()),
            barrels: (0..farm.props.len()).filter(is_barrel).collect(),
            tiles: farm.tiles(content),
            state,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// What happened in the last tick, and in any staging since.
    pub fn events(&self) -> &[Event] {
        self.events.all()
    }

    /// For before anything that is done between ticks, and has events of its own.
    pub fn forget_events(&mut self) {
        self.events.clear();
    }

    /// The ground's art, row by row from the north.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// What the passives held come to, all told.
    pub fn boosts(&self) -> &Boosts {
        &self.boosts
    }

    /// Whether the player could stand there.
    pub fn player_fits(&self, content: &Content, at: Vec2) -> bool {
        self.obstacles.has_room(at, player::half_size(content))
    }

    pub fn zombie_fits(&self, content: &Content, at: Vec2) -> bool {
        self.obstacles.has_room(at, zombies::half_size(content))
    }

    pub fn tick(&mut self, content: &Content, input: &Input) {
        self.events.clear();
        self.remember_positions();
        match self.phase {
            // Nothing moves while somebody is talking.
            _ if self.talk().is_some() => {}
            Phase::Fighting if self.is_day() => {
                self.state.ticks += 1;
                player::act(self, content, &Input { grenade: None, ..*input });
                story::tick(self, content);
            }
            Phase::Fighting | Phase::LevellingUp { .. } => {
                self.state.ticks += 1;
                player::act(self, content, input);
                self.move_the_dead(content);
                pacing::tick(self, content);
                weapons::tick(self, content, input.aim_barrels);
                self.deal_damage(content);
                pickups::tick(self, content);
                if self.mission.is_some() && self.phase.is_live() {
                    story::tick(self, content);
                }
                phase::check_home(self, content);
                level_up::tick(self, content);
            }
            Phase::Choosing { .. } => level_up::choose(self, content, input.pick),
            Phase::Falling { .. } | Phase::Over(Outcome::Fell) => {
                phase::fall(self, content);
                self.move_the_dead(content);
                self.deal_damage(content);
            }
            Phase::Over(Outcome::Failed) => {}
            Phase::Over(Outcome::Home) => {
                phase::burn_the_dead(self);
                self.move_the_dead(content);
                self.deal_damage(content);
            }
        }
    }

    fn move_the_dead(&mut self, content: &Content) {
        self.flow.lead_to(self.state.player.at, &self.obstacles, zombies::half_size(content));
        zombies::tick(self, content);
        self.crowd.sort_and_jostle(&mut self.state.zombies);
    }

    /// The killed stay in their list until the end, so that the crowd's indices hold.
    fn deal_damage(&mut self, content: &Content) {
        bullets::tick(self, content);
        thrown::tick(self, content);
        decoys::tick(self, content);
        patches::tick(self, content);
        spits::tick(self, content);
        props::tick_barrels(self, content);
        self.state.zombies.retain(|zombie| zombie.hp > 0.0);
    }

    fn remember_positions(&mut self) {
        let State { player, zombies, bullets, thrown, animals, spits, pickups, .. } =
            &mut self.state;
        (player.previous, player.previous_heading) = (player.at, player.heading);
        zombies.iter_mut().for_each(|zombie| zombie.previous = zombie.at);
        bullets.iter_mut().for_each(|bullet| bullet.previous = bullet.at);
        animals.iter_mut().for_each(|animal| animal.previous = animal.at);
        spits.iter_mut().for_each(|spit| spit.previous = spit.at);
        pickups.iter_mut().for_each(|pickup| pickup.previous = pickup.at);
        thrown.iter_mut().for_each(|thrown| thrown.previous_progress = thrown.progress);
    }
}

/// Steps each thing in one of a night's lists, in order, and drops those for which `step` is false.
/// `step` may add to the list; what it adds is stepped too.
pub(super) fn step_each<T: Copy>(
    night: &mut Night,
    list: fn(&mut State) -> &mut Vec<T>,
    mut step: impl FnMut(&mut Night, &mut T) -> bool,
) {
    let (mut next, mut kept) = (0, 0);
    while let Some(mut thing) = list(&mut night.state).get(next).copied() {
        next += 1;
        if step(night, &mut thing) {
            list(&mut night.state)[kept] = thing;
            kept += 1;
        }
    }
    list(&mut night.state).truncate(kept);
}
