//! Puts one picture together, in the order that its parts need.

use std::f32::consts::PI;

use glam::Vec2;

use super::noise::{ease, waver};
use super::pointers::{self, Goal};
use super::rig::{self, Mount};
use super::scenery::Fading;
use super::sky::{self, FOG_END, FOG_START, Hour};
use super::stage::{Stage, interpolate};
use super::wounds::Wounds;
use super::{
    Art, Framing, Portrait, Shot, View, aim, figures, map, player, story, things, wildlife,
};
use crate::content::Content;
use crate::raster::{Camera, Projection, direction};
use crate::sim::Night;

const LANTERN_RADIUS: f32 = 140.0;
/// The lantern's pool is centred ahead of the player, where the fight is.
const LANTERN_AHEAD: f32 = 26.0;
/// Seconds for the camera to swing round at either ending.
const SWING_SECONDS: f32 = 1.2;
const FALLEN: Mount = Mount { behind: 58.0, height: 32.0, shear: 14.0, swing: PI, aside: 0.0 };
/// Its swing is whatever faces the house.
const SAFE: Mount = Mount { behind: 96.0, height: 24.0, shear: -6.0, swing: 0.0, aside: 0.0 };

#[derive(Clone, Copy)]
enum Subject<'a> {
    Play,
    Portrait(Portrait),
    Shot(&'a Shot<'a>),
}

/// How a picture is taken.
struct Take {
    camera: Camera,
    fog_start: f32,
    hour: Hour,
    /// Multiplies the lantern's radius.
    lantern: f32,
    between: f32,
    main_size: (usize, usize),
    framing: Framing,
}

/// The player's place and heading `between` the last two ticks.
fn player_at(night: &Night, between: f32) -> (Vec2, f32) {
    let player = &night.player;
    let heading = player.previous_heading + (player.heading - player.previous_heading) * between;
    (interpolate(player.previous, player.at, between), heading)
}

impl View {
    /// Fills `scene` and `map` `between` the last two ticks.
    pub fn compose(
        &mut self,
        content: &Content,
        art: &Art,
        night: &Night,
        between: f32,
        main_size: (usize, usize),
        framing: Framing,
    ) {
        if let Some(yaw) = self.gallery {
            return self.compose_gallery(content, art, yaw, main_size.0);
        }
        let (player, heading) = player_at(night, between);
        let look = self.portrait.map(|portrait| portrait.look);
        if look != self.sitter.0 {
            self.sitter = (look, self.time);
        }
        let (subject, mount, [fog_start, reach], lantern) = match self.portrait {
            Some(portrait) => (Subject::Portrait(portrait), portrait.mount(), Portrait::FOG, 0.0),
            None => {
                let mount = self.swung_mount(night, heading);
                let fitted = mount.fitted(content, art, night);
                // However far back the camera is, the player sees as far.
                let fog = [FOG_START, FOG_END].map(|fog| fog + (fitted.behind - mount.behind));
                (Subject::Play, fitted, fog, 1.0)
            }
        };
        let jolt = self.jolt.scaled(self.comfort.shake);
        let take = Take {
            camera: Camera { reach, ..rig::camera(mount, player, heading, jolt, self.time) },
            fog_start,
            hour: self.hour(content, night),
            lantern,
            between,
            main_size,
            framing,
        };
        self.fill(content, art, night, take, subject);
    }

    /// Fills `scene` and `map` with a photograph of the last tick, and changes nothing else.
    pub fn compose_shot(
        &mut self,
        content: &Content,
        art: &Art,
        night: &Night,
        shot: &Shot,
        main_size: (usize, usize),
        framing: Framing,
    ) {
        let Shot { camera, fog_start, dawn, lantern, .. } = *shot;
        let now = Hour::of(content, night);
        let hour = dawn.map_or(now, Hour::dawning);
        let take = Take { camera, fog_start, hour, lantern, between: 1.0, main_size, framing };
        self.fill(content, art, night, take, Subject::Shot(shot));
    }

    /// It swings round at either ending.
    fn swung_mount(&self, night: &Night, heading: f32) -> Mount {
        let fallen = night.fall().map_or(0.0, |fall| ease(fall.seconds / SWING_SECONDS));
        let safe = ease(self.safe_for / SWING_SECONDS);
        self.mount.towards(FALLEN, fallen).towards(Mount { swing: -heading, ..SAFE }, safe)
    }

    fn felt_wounds(&self) -> Wounds {
        if self.comfort.flashes { self.wounds } else { self.wounds.steady() }
    }

    /// The hour's light, as the lantern's flicker and the player's wounds change it.
    fn hour(&self, content: &Content, night: &Night) -> Hour {
        let flicker = if self.comfort.flashes { waver(self.time * 9.0, 7) } else { 0.0 };
        self.felt_wounds().stain(Hour::of(content, night), flicker)
    }

    fn fill(&mut self, content: &Content, art: &Art, night: &Night, take: Take, subject: Subject) {
        let Take { hour, between, framing, .. } = take;
        let (player, heading) = player_at(night, between);
        let wounds = self.felt_wounds();
        self.scene.clear();
        self.scene.camera = take.camera;
        let view = Projection::new(&take.camera, take.main_size);
        sky::draw(&mut self.scene, &view, &hour, &self.stars, self.time);
        self.scene.air.fog_start = take.fog_start;
        self.map_size = map::frame(&mut self.map, framing, player, night.farm.extent());
        map::light(&mut self.map, &hour, player);
        let stage = &mut Stage {
            content,
            art,
            scene: &mut self.scene,
            view,
            map: &mut self.map,
            map_size: self.map_size,
            shows_map: !matches!(framing, Framing::Unseen(_)),
            time: self.time,
            between,
            player,
            flashes: self.comfort.flashes,
        };
        let is_play = matches!(subject, Subject::Play);
        let aim = self
            .aim
            .filter(|_| is_play)
            .map(|at| (at, self.aim_radius.unwrap_or_else(|| night.grenade_radius(content))));

        if take.lantern > 0.0 {
            let radius = LANTERN_RADIUS * night.boosts().view.max(0.1) * take.lantern;
            stage.light(player + direction(heading) * LANTERN_AHEAD, radius, hour.lantern);
        }
        if let Subject::Portrait(_) = subject {
            Portrait::light(stage);
        }
        if let Some((place, radius)) = aim {
            aim::light(stage, place, radius);
        }
        if stage.flashes {
            self.fleeting.light(stage);
        }
        figures::mark_champions(stage, night);
        things::light(stage, night);
        let has_story = night.mission.is_some();
        if has_story {
            story::light(stage, night);
        }
        let fading = match subject {
            Subject::Play => Fading::Over(std::mem::take(&mut self.unshown)),
            Subject::Portrait(_) | Subject::Shot(_) => Fading::AllOrNothing,
        };
        self.scenery.draw(stage, night, fading, hour.darkness);

        let is_steering = is_play && night.phase.is_live() && self.mount == Mount::PLAY;
        if is_steering && !night.is_day() {
            map::draw_view_dots(stage);
        }
        things::draw(stage, night);
        if has_story {
            story::draw(stage, night);
        }
        self.crows.draw(stage);
        self.zombies_drawn = match subject {
            Subject::Play => figures::draw_zombies(stage, night),
            Subject::Portrait(_) => 0,
            Subject::Shot(shot) => shot.draw(stage, night),
        };
        self.fleeting.draw(stage);
        map::draw_player_ring(stage, framing);
        match subject {
            Subject::Portrait(portrait) => portrait.draw(stage, self.time - self.sitter.1),
            Subject::Play | Subject::Shot(_) => player::draw(stage, night, heading, is_steering),
        }
        wildlife::draw_fireflies(stage, content.effects.colours.firefly.into(), hour.darkness);
        self.particles.draw(stage.scene, &view);
        self.numbers.compose(&view, is_play && self.comfort.damage_numbers);
        if is_play {
            wounds.draw(stage);
        }

        for (goal, place) in pointers::goals(night, content).filter(|_| is_play) {
            pointers::draw_in_view(stage, goal, place);
            pointers::draw_on_map(stage, goal, place);
        }
        if has_story && is_play && night.phase.is_live() {
            story::point(stage, night);
        }
        if matches!(framing, Framing::WholeFarm) && !night.has_goals(content) {
            pointers::draw_on_map(stage, Goal::Home, night.farm.home);
        }
        if let Some((place, radius)) = aim {
            aim::draw(stage, place, radius);
        }
    }
}
