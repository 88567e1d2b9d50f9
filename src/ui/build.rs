//! What the player carries, and the numbers that it comes to.

use super::layout::Rect;
use super::painter::{Align, Painter, Text};
use super::sheet::{self, Figure};
use super::theme::{AMBER, BARK, BONE, GOLD, GOLDS, GREYS, IRON, TextSize};
use super::words;
use crate::content::Content;
use crate::raster::Colour;
use crate::sim::Night;

pub fn paint(painter: &mut Painter, rect: Rect, night: &Night) {
    let mut inside = sheet::plate(painter, rect);
    let is_wide = rect.size.x > 700.0;
    let (difficulty, clock) = (
        words::difficulty(night.difficulty),
        if night.is_endless() {
            "Playground".into()
        } else {
            words::time_left(night.length(painter.content) - night.clock())
        },
    );
    let (level, kills) = (night.build.level, night.stats.kills);
    let ending = if kills == 1 { "" } else { "s" };
    let summary = format_args!("{difficulty}, {clock}, level {level}, {kills} kill{ending}");
    painter.line(summary, inside.cut_top(44.0), Text::new(TextSize::Body, AMBER, Align::Centre));
    let numbers = inside.cut_bottom(if is_wide { 200.0 } else { 216.0 });
    sheet::figures(painter, numbers, &figures(painter.content, night), if is_wide { 3 } else { 2 });
    painter.rectangle(inside.cut_bottom(22.0).cut_top(12.0).cut_bottom(3.0), BARK, 1.0);
    inside.cut_top(8.0);
    let gap = if is_wide { 36.0 } else { 4.0 };
    paint_slots(painter, inside.column(0, 2, gap), night, true);
    paint_slots(painter, inside.column(1, 2, gap), night, false);
}

fn paint_slots(painter: &mut Painter, mut rect: Rect, night: &Night, weapons: bool) {
    let is_roomy = rect.size.x > 290.0;
    let (size, widest_slot) =
        if is_roomy { (TextSize::Body, 60.0) } else { (TextSize::Small, 32.0) };
    let powerups = &painter.content.powerups;
    let held = night.build.held.iter().map(|held| (&powerups[held.powerup], held.level));
    let mut held = held.filter(|(powerup, _)| powerup.weapon().is_some() == weapons);
    let slots = if weapons { powerups.weapon_slots } else { powerups.passive_slots };
    let lines = held.clone().count().max(slots as usize).min((rect.size.y / 26.0) as usize);
    let height = (rect.size.y / lines as f32).min(66.0);
    let side = (height - 4.0).min(widest_slot);
    for _ in 0..lines {
        let mut line = rect.cut_top(height);
        let icon = line.cut_left(side).middle();
        line.cut_left(side / 6.0);
        if is_roomy {
            painter.slot(icon, side);
        }
        let Some((powerup, level)) = held.next() else {
            painter.line("free slot", line, Text::new(size, IRON, Align::Left));
            continue;
        };
        painter.icon(powerup.icon, icon, side.min(48.0), Colour::ONE);
        if line.size.x < 340.0 {
            let colour = if level == powerup.max { GOLD } else { BONE };
            painter.text(
                level,
                icon + side * 0.3,
                Text::new(TextSize::Small, colour, Align::Centre),
            );
        } else {
            let ramp = |pip| if pip <= level { GOLDS } else { GREYS };
            let strip = line.cut_right(powerup.max.min(8) as f32 * 14.0 + 4.0).band(26.0);
            painter.pips(strip, powerup.max, ramp);
            line.cut_right(6.0);
        }
        painter.line(&powerup.name, line, Text::new(size, BONE, Align::Left));
    }
}

fn figures(content: &Content, night: &Night) -> [Figure; 12] {
    let (boosts, player, tuning) = (night.boosts(), &night.player, &content.tuning);
    let change = |multiplier: f32| format!("{:+.0}%", (multiplier - 1.0) * 100.0);
    let chance = |share: f32| format!("{:.0}%", share.clamp(0.0, 1.0) * 100.0);
    [
        ("Health", format!("{:.0}/{:.0}", player.hp.ceil(), player.max_hp.ceil())),
        ("Armour", format!("{:.0}", boosts.armor)),
        ("Healing", format!("{:.1}/s", boosts.regen)),
        ("Speed", change(boosts.speed)),
        ("Damage", change(boosts.damage)),
        ("Crits", chance(tuning.player.crit + boosts.crit)),
        ("Cooldown", change(boosts.cooldown)),
        ("Area", change(boosts.area)),
        ("Range", change(boosts.reach)),
        ("Magnet", change(boosts.magnet)),
        ("Money", change(boosts.greed)),
        ("Rare cards", chance(tuning.night.rare + boosts.luck)),
    ]
}
