//! The end of a night: how it went, what did the damage, and what it opened.

use glam::Vec2;

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::sheet;
use super::theme::{BONE, CLAY, DANGER, GOLD, GOLDS, LEAF, MIST, REDS, SKY, TextSize};
use super::words::{self, Minutes};
use crate::content::{Content, PowerupId, SpriteId};
use crate::raster::Colour;
use crate::sim::story::Mission;
use crate::sim::{Night, Outcome, Progress, Standing};

const MOST_BARS: usize = 7;
const FIGURE_ICONS: [&str; 6] = [
    "ICON_SCYTHE",
    "ICON_BRIGHTER_LANTERN",
    "ICON_COIN",
    "ICON_SKULL",
    "ICON_HEART",
    "ICON_GRENADE",
];

pub fn paint_verdict(painter: &mut Painter, mut rect: Rect, outcome: Outcome, night: &Night) {
    let is_level = night.mission.as_ref().is_some_and(|mission| mission.memory.level > 0);
    let (verdict, colour, sprite, after) = match outcome {
        Outcome::Home if night.has_goals(painter.content) => {
            ("You made it", GOLD, "UI_SUN", "That will do for one night.")
        }
        Outcome::Fell if is_level => {
            ("You fell", DANGER, "ICON_SKULL", "That is not how the story goes.")
        }
        Outcome::Failed => ("Too late", DANGER, "ICON_HEART", "The dead got there first."),
        Outcome::Home => ("You made it home", GOLD, "UI_SUN", "The sun takes the rest."),
        Outcome::Fell => ("You fell", DANGER, "ICON_SKULL", "There is another farm down the road."),
    };
    let line = rect.cut_top(92.0);
    let width = painter.line(verdict, line, Text::new(TextSize::Banner, colour, Align::Centre));
    for side in [Vec2::NEG_X, Vec2::X] {
        painter.named_icon(sprite, line.middle() + side * (width / 2.0 + 56.0), 72.0);
    }
    let sign = Rect::centred(rect.corner.y, painter.width(after, TextSize::Body) + 64.0, 52.0);
    painter.panel(sign, Panel::Sign);
    painter.line(after, sign, Text::new(TextSize::Body, BONE, Align::Centre));
}

/// `progress` is the player's, with this night in it, unless the night keeps no records.
pub fn paint(painter: &mut Painter, mut rect: Rect, night: &Night, progress: Option<&Progress>) {
    let news = sheet::plate(painter, rect.cut_bottom(116.0));
    paint_news(painter, news, night, progress);
    rect.cut_bottom(10.0);
    let figures = [
        ("Difficulty", words::difficulty(night.difficulty).into()),
        ("Survived", Minutes(night.clock()).to_string()),
        ("Level", night.build.level.to_string()),
        ("Kills", night.stats.kills.to_string()),
        ("Damage taken", format!("{:.0}", night.stats.damage_taken)),
        ("Grenades", night.stats.grenades_thrown.to_string()),
    ];
    let mut inside = sheet::headed(painter, rect.cut_left(400.0), "The night");
    let first = { inside }.cut_left(44.0).cut_top(inside.size.y / figures.len() as f32);
    for (index, sprite) in FIGURE_ICONS.into_iter().enumerate() {
        painter.named_icon(sprite, first.row(index, 0.0).middle(), first.size.y.min(48.0) - 2.0);
    }
    inside.cut_left(54.0);
    sheet::figures(painter, inside, &figures, 1);
    rect.cut_left(10.0);
    let inside = sheet::headed(painter, rect, "Damage dealt");
    paint_damage(painter, inside, night);
}

/// Each weapon's and the blasts', the greatest first.
fn damage<'a>(content: &'a Content, night: &Night) -> Vec<(&'a str, Option<SpriteId>, f32)> {
    let held = night.build.held.iter().map(|held| (held.powerup, &content.powerups[held.powerup]));
    let mut dealt: Vec<_> = (held.filter(|(_, powerup)| powerup.weapon().is_some()))
        .map(|(id, it)| (it.name.as_str(), it.icon, night.stats.damage_by_powerup[id.index()]))
        .chain([("Blasts", content.sprites.id("ICON_GRENADE"), night.stats.blast_damage)])
        .collect();
    dealt.sort_by(|a, b| b.2.total_cmp(&a.2));
    dealt
}

fn paint_damage(painter: &mut Painter, mut rect: Rect, night: &Night) {
    let dealt = damage(painter.content, night);
    let height = (rect.size.y / dealt.len().min(MOST_BARS) as f32).min(70.0);
    for (rank, &(name, icon, amount)) in dealt.iter().take(MOST_BARS).enumerate() {
        let mut line = rect.cut_top(height);
        painter.icon(icon, line.cut_left(48.0).middle(), height.min(50.0) - 2.0, Colour::ONE);
        line.cut_left(6.0);
        let (share, ramp) = (amount / dealt[0].2.max(1.0), if rank == 0 { GOLDS } else { REDS });
        let mut line = line.band(height.min(52.0) - 2.0);
        painter.bar(line, share, ramp);
        line = line.narrowed(12.0);
        let style = |align| Text::new(TextSize::Body, BONE, align);
        line.cut_right(painter.line(format_args!("{amount:.0}"), line, style(Align::Right)) + 12.0);
        painter.line(name, line, style(Align::Left));
    }
}

/// The goal that won a level or lost it, or else the one that was left undone.
fn paint_last_goal(painter: &mut Painter, rect: Rect, night: &Night, mission: &Mission) {
    let latest = || mission.memory.notices.last().cloned();
    let undone = || Some(format!("Not done: {}", night.tallies(painter.content).next()?.0));
    let (words, colour) = match night.outcome() {
        Some(Outcome::Home) => (latest(), LEAF),
        Some(Outcome::Failed) => (latest(), CLAY),
        _ => (undone(), CLAY),
    };
    painter.block(
        &words.unwrap_or_default(),
        rect,
        Text::new(TextSize::Body, colour, Align::Centre),
    );
}

fn paint_news(painter: &mut Painter, mut rect: Rect, night: &Night, progress: Option<&Progress>) {
    let content = painter.content;
    let style = |colour| Text::new(TextSize::Body, colour, Align::Centre);
    let Some(progress) = progress else {
        if let Some(mission) = night.mission.as_ref().filter(|mission| mission.memory.level > 0) {
            return paint_last_goal(painter, rect, night, mission);
        }
        return painter.block("A trial night keeps no records.", rect, style(MIST));
    };
    let names = |ids: &[PowerupId]| {
        let names =
            Vec::from_iter(ids.iter().take(2).map(|&id| content.powerups[id].name.as_str()));
        match ids.len() - names.len() {
            0 => names.join(", "),
            more => format!("{} and {more} more", names.join(", ")),
        }
    };
    let (found, colour) = match night.deck.found.as_slice() {
        [] => ("Nothing new found tonight".into(), MIST),
        found => (format!("Found for good: {}", names(found)), LEAF),
    };
    painter.line(found, rect.cut_top(rect.size.y / 2.0), style(colour));
    let is_new = |&id: &PowerupId| {
        night.deck.standing(id) == Standing::Locked
            && progress.standing(&content.powerups[id]) == Standing::Findable
    };
    let opened = Vec::from_iter(content.powerups.entries().map(|(id, _)| id).filter(is_new));
    if !opened.is_empty() {
        painter.line(format_args!("Now findable: {}", names(&opened)), rect, style(SKY));
    } else if let Some(next) = progress.closest(content).map(|id| &content.powerups[id]) {
        let condition = words::condition(progress, next.unlock);
        painter.line(format_args!("Next: {}, {condition}", next.name), rect, style(SKY));
    }
}
