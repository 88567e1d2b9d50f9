//! What a story puts on the farm: survivors, things to fetch, exits and lamps.

use glam::{Vec2, Vec3};

use super::figure::{Figure, Stance};
use super::noise::waver;
use super::pointers::{self, Goal};
use super::stage::Stage;
use super::things::draw_beam;
use crate::content::SpriteId;
use crate::content::story::person::PersonId;
use crate::raster::{colour, with_opacity};
use crate::sim::Night;
use crate::sim::story::Mark;

/// In pixels.
const LAMP_HEIGHT: f32 = 20.0;
const LAMP_REACH: f32 = 72.0;
const PIXELS_A_FRAME: f32 = 4.0;
/// Somebody who stands still turns to a player this near.
const NOTICES_WITHIN: f32 = 56.0;
/// More arrows than this would hide the fight.
const MOST_POINTERS: usize = 5;

#[inline(never)]
pub fn light(stage: &mut Stage, night: &Night) {
    let content = stage.content;
    let lamps = night.scenario(content).filter(|_| night.are_lamps_lit(content));
    for (lamp, index) in lamps.iter().flat_map(|scenario| &scenario.lamps).zip(0..) {
        let flicker = if stage.flashes { 0.06 * waver(stage.time * 7.0, index) } else { 0.0 };
        let light = colour(lamp.colour) * (0.8 + flicker);
        stage.light(lamp.at, LAMP_REACH, light);
        stage.halo(lamp.at.extend(LAMP_HEIGHT), 10.0, light);
        stage.dot(lamp.at - Vec2::Y * 4.0, 4, lamp.colour);
    }
}

#[inline(never)]
pub fn draw(stage: &mut Stage, night: &Night) {
    let content = stage.content;
    for walker in night.walkers(content) {
        let figure = figure(stage, walker.person, walker.at, walker.heading, walker.walked);
        Figure { least_light: 0.75, ..figure }.draw(stage);
        stage.ring(walker.at - Vec2::Y * 4.0, 11.0, with_opacity(colour(0xa0d4e4), 0.9));
    }
    for ward in night.wards() {
        let Some(person) = night.scenario(content).and_then(|it| ward.charge(it)?.person) else {
            continue;
        };
        let (at, step) = (stage.moving(ward.previous, ward.at), ward.at - ward.previous);
        let walked = (step != Vec2::ZERO).then_some(stage.time * 8.0 * PIXELS_A_FRAME);
        let figure = figure(stage, person, at, step.normalize_or(Vec2::Y), walked);
        Figure { stance: figure.stance.unless_hit(ward.since_hurt, stage.flashes), ..figure }
            .draw(stage);
    }
    night.each_mark(content, |mark, _| match mark {
        Mark::Thing(at, sprite) => draw_thing(stage, at, sprite),
        Mark::Exit(at) if night.phase.is_live() && !night.is_day() => draw_beam(stage, at),
        Mark::Exit(_) | Mark::Ward(_) => {}
    });
}

fn figure<'a>(
    stage: &Stage<'a>,
    person: PersonId,
    at: Vec2,
    heading: Vec2,
    walked: Option<f32>,
) -> Figure<'a> {
    let look = &stage.content.players[stage.content.story.people[person].figure].look;
    let turns = walked.is_none() && at.distance(stage.player) < NOTICES_WITHIN;
    let heading = if turns { (stage.player - at).normalize_or(heading) } else { heading };
    let stance = Stance::walking(stage.art, look, walked.unwrap_or(0.0) / PIXELS_A_FRAME);
    Figure { stance, ..Figure::new(look, at, heading) }
}

fn draw_thing(stage: &mut Stage, at: Vec2, sprite: SpriteId) {
    let (cel, position) =
        (stage.art.cel(sprite, 0), at.extend(3.0 + 2.0 * libm::sinf(stage.time * 3.0)));
    stage.mark(cel, position, false);
    stage.stand(cel, position, 1.0);
    stage.shadow(at, 5.0);
    stage.halo(position + Vec3::Z * 6.0, 14.0, colour(0x806828));
}

/// To the nearest things to fetch, and to every exit and charge.
#[inline(never)]
pub fn point(stage: &mut Stage, night: &Night) {
    let (content, player) = (stage.content, stage.player);
    night.each_mark(content, |mark, _| {
        let (goal, at) = match mark {
            Mark::Exit(at) => (Goal::Exit, at),
            Mark::Ward(at) => (Goal::Ward, at),
            Mark::Thing(at, sprite) => (Goal::Thing(sprite), at),
        };
        let mut nearer = 0;
        night.each_mark(content, |other, _| {
            nearer += usize::from(
                matches!(other, Mark::Thing(it, _) if it.distance(player) < at.distance(player)),
            );
        });
        if !matches!(goal, Goal::Thing(_)) || nearer < MOST_POINTERS {
            pointers::draw_in_view(stage, goal, at);
            pointers::draw_on_map(stage, goal, at);
        }
    });
}
