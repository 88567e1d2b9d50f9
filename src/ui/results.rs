//! The end of a night: how it went, what did the damage, and what it opened.

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::sheet;
use super::theme::{BLOOD, BONE, DANGER, GOLD, LEAF, MIST, SKY, TextSize};
use super::words::{self, Minutes};
use crate::content::{Content, PowerupId, SpriteId};
use crate::raster::Colour;
use crate::sim::{Night, Outcome, Progress, Standing};

const MOST_BARS: usize = 7;

pub fn paint_verdict(painter: &mut Painter, mut rect: Rect, outcome: Outcome) {
    let (verdict, colour, after) = match outcome {
        Outcome::Home => ("You made it home", GOLD, "The sun takes the rest."),
        Outcome::Fell => ("You fell", DANGER, "There is another farm down the road."),
    };
    painter.line(verdict, rect.cut_top(100.0), Text::new(TextSize::Banner, colour, Align::Centre));
    painter.line(after, rect.cut_top(40.0), Text::new(TextSize::Body, BONE, Align::Centre));
}

/// `progress` is the player's, with this night in it, unless the night keeps no records.
pub fn paint(painter: &mut Painter, mut rect: Rect, night: &Night, progress: Option<&Progress>) {
    let news = sheet::plate(painter, rect.cut_bottom(124.0));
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
    let inside = sheet::headed(painter, rect.cut_left(370.0), "The night");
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
    let height = (rect.size.y / dealt.len().min(MOST_BARS) as f32).min(56.0);
    for &(name, icon, amount) in dealt.iter().take(MOST_BARS) {
        let mut line = rect.cut_top(height);
        painter.icon(icon, line.cut_left(48.0).middle(), height - 8.0, Colour::ONE);
        line.cut_left(6.0);
        let mut bar = Rect::new(line.corner.x, line.corner.y + 2.0, line.size.x, height - 4.0);
        painter.rectangle(bar.cut_left(line.size.x * amount / dealt[0].2.max(1.0)), BLOOD, 0.6);
        let mut line = line.narrowed(8.0);
        let style = |align| Text::new(TextSize::Body, BONE, align);
        line.cut_right(painter.line(format_args!("{amount:.0}"), line, style(Align::Right)) + 12.0);
        painter.line(name, line, style(Align::Left));
    }
}

fn paint_news(painter: &mut Painter, mut rect: Rect, night: &Night, progress: Option<&Progress>) {
    let content = painter.content;
    let style = |colour| Text::new(TextSize::Body, colour, Align::Centre);
    let Some(progress) = progress else {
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
