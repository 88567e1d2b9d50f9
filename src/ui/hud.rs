//! What is shown over a night: health, the clock and the level on top; the kit on the map.

use std::fmt::Display;

use glam::Vec2;

use super::layout::{PAGE, Rect};
use super::painter::{Align, Painter, Text};
use super::theme::{AMBER, BLOOD, BONE, DANGER, GOLD, INK, Panel, SKY, TextSize};
use super::words::Minutes;
use crate::raster::Colour;
use crate::sim::{Night, Rank};

const MARGIN: f32 = 18.0;
const SLOT: f32 = 64.0;
const ICON_ZOOM: f32 = 3.0;
const ICON: f32 = 48.0;

/// Draws all of the HUD's pieces now, so that no frame of play has to.
pub fn prepare(painter: &mut Painter) {
    painter.prepare(|painter| {
        for size in [TextSize::Small, TextSize::Body, TextSize::Heading] {
            for letter in '!'..='z' {
                painter.text(letter, Vec2::ZERO, Text::new(size, BONE, Align::Left));
            }
        }
        for icon in painter.content.powerups.iter().filter_map(|powerup| powerup.icon) {
            painter.icon(Some(icon), Vec2::ZERO, ICON, Colour::ONE);
        }
        for name in ["ICON_GRENADE", "ICON_SKULL", "ICON_HEART"] {
            painter.named_sprite(name, Vec2::ZERO, ICON_ZOOM);
        }
        painter.panel(Rect::new(0.0, 0.0, SLOT, SLOT), Panel::Plate);
        painter.panel(super::banner::PLATE, Panel::Plate);
    });
}

pub fn paint_main(painter: &mut Painter, night: &Night) {
    let (screen, player, build) = (painter.fit.screen(), &night.player, &night.build);
    let (left, top, right) = (screen.corner.x + MARGIN, screen.corner.y, screen.end().x - MARGIN);
    painter.bar(
        Rect::new(screen.corner.x, top, screen.size.x, 16.0),
        if build.fixed { 0.0 } else { build.money / build.next_cost as f32 },
        AMBER,
    );

    let line = top + 50.0;
    let health = Rect::new(left + 38.0, line - 16.0, 230.0, 32.0);
    let is_blinking = player.is_badly_hurt() && night.ticks % 40 < 20;
    painter.bar(health, player.hp / player.max_hp, if is_blinking { DANGER } else { BLOOD });
    painter.named_sprite("ICON_HEART", Vec2::new(left + 22.0, line), ICON_ZOOM);
    painter.text(
        player.hp.max(0.0).ceil(),
        health.middle(),
        Text::new(TextSize::Body, BONE, Align::Centre),
    );
    let level = format_args!("Level {}", build.level);
    painter.text(level, Vec2::new(right, line), Text::new(TextSize::Heading, GOLD, Align::Right));

    let middle = Vec2::new(PAGE.x / 2.0, line);
    if !night.has_dawned() {
        let left_of_night = Minutes((painter.content.tuning.night.length - night.clock()).ceil());
        painter.text(left_of_night, middle, Text::new(TextSize::Heading, BONE, Align::Centre));
    } else if night.phase.is_live() {
        painter.text("Run home!", middle, Text::new(TextSize::Heading, GOLD, Align::Centre));
    }
    if let Some(harvester) = night.zombies.iter().find(|zombie| zombie.rank == Rank::Harvester) {
        let bar = Rect::centred(screen.end().y - 44.0, 520.0, 22.0);
        painter.bar(bar, harvester.hp / harvester.max_hp, DANGER);
        painter.text(
            "The Harvester",
            bar.middle() - Vec2::Y * 32.0,
            Text::new(TextSize::Body, BONE, Align::Centre),
        );
    }
}

pub fn paint_map(painter: &mut Painter, night: &Night) {
    let (screen, player, content) =
        (painter.fit.screen().inset(MARGIN), &night.player, painter.content);
    let first_slot = Rect { corner: screen.corner, size: Vec2::splat(SLOT) };
    let nth = |slot: Rect, step: f32| Rect {
        corner: slot.corner + Vec2::X * (SLOT + 6.0) * step,
        ..slot
    };

    for grenade in 0..player.max_grenades {
        let slot = nth(first_slot, grenade as f32);
        painter.panel(slot, Panel::Plate);
        painter.opacity = if grenade < player.grenades { 1.0 } else { 0.3 };
        painter.named_sprite("ICON_GRENADE", slot.middle(), ICON_ZOOM);
        painter.opacity = 1.0;
        if grenade == player.grenades {
            painter.bar(
                Rect::new(slot.corner.x, slot.end().y - 8.0, SLOT, 14.0),
                player.recharge,
                SKY,
            );
        }
    }
    let tally = Vec2::new(screen.end().x - 24.0, first_slot.middle().y);
    painter.named_sprite("ICON_SKULL", tally, ICON_ZOOM);
    painter.text(
        night.stats.kills,
        tally - Vec2::X * 34.0,
        Text::new(TextSize::Heading, BONE, Align::Right),
    );

    // Weapons fill from the left, and passives from the right.
    let (mut weapons, mut passives) = (0.0, 0.0);
    let bottom_left =
        Rect { corner: Vec2::new(screen.corner.x, screen.end().y - SLOT), ..first_slot };
    let bottom_right = Rect { corner: screen.end() - SLOT, ..first_slot };
    for held in &night.build.held {
        let powerup = &content.powerups[held.powerup];
        let (first, count, step) = if powerup.weapon().is_some() {
            (bottom_left, &mut weapons, 1.0)
        } else {
            (bottom_right, &mut passives, -1.0)
        };
        let slot = nth(first, *count);
        *count += step;
        painter.panel(slot, Panel::Plate);
        painter.icon(powerup.icon, slot.middle(), ICON, Colour::ONE);
        let colour = if held.level == powerup.max { GOLD } else { BONE };
        painter.text(
            held.level,
            slot.end() - Vec2::new(4.0, 15.0),
            Text::new(TextSize::Body, colour, Align::Right),
        );
    }
}

/// A line along the bottom: on the map, above its icons.
pub fn paint_hint(painter: &mut Painter, hint: impl Display, is_on_map: bool) {
    let above_bottom = if is_on_map { MARGIN + SLOT + 44.0 } else { 64.0 };
    let line = Rect::centred(painter.fit.screen().end().y - above_bottom, 980.0, 40.0);
    painter.line(hint, line, Text::new(TextSize::Body, BONE, Align::Centre));
}

/// How long is left to aim a grenade, as a share.
pub fn paint_fuse(painter: &mut Painter, left: f32) {
    painter.bar(Rect::centred(painter.fit.screen().corner.y + 38.0, 280.0, 24.0), left, AMBER);
}

pub fn paint_frame_rate(painter: &mut Painter, figures: impl Display) {
    let strip =
        Rect { corner: painter.fit.screen().corner + Vec2::Y * 92.0, size: Vec2::new(520.0, 32.0) };
    painter.rectangle(strip, INK, 0.85);
    painter.line(figures, strip.narrowed(MARGIN), Text::new(TextSize::Small, SKY, Align::Left));
}
