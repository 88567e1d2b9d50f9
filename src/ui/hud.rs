//! What is shown over a night: health, the clock and the level on top; the kit on the map.

use std::fmt::Display;

use glam::Vec2;

use super::layout::{PAGE, Rect};
use super::painter::{Align, Painter, Text};
use super::panel::Panel;
use super::theme::{
    ALARM, BLUES, BONE, GOLD, GOLDS, INK, IRON, MIST, REDS, SKY, STONE, TextSize, WHITES,
};
use super::trail::Trail;
use super::words::Minutes;
use crate::raster::Colour;
use crate::sim::{Night, Rank};

const MARGIN: f32 = 18.0;
const SLOT: f32 = 64.0;
const ICON_ZOOM: f32 = 3.0;
const ICON: f32 = 48.0;
const GAUGE: Vec2 = Vec2::new(236.0, 38.0);
/// How far a gauge's icon sticks out before it.
const ICON_LEAD: f32 = 30.0;
const CLOCK_WIDTH: f32 = 220.0;

/// Draws all of the HUD's pieces now, so that no frame of play has to.
pub fn prepare(painter: &mut Painter) {
    painter.prepare(|painter| {
        for size in [TextSize::Small, TextSize::Body, TextSize::Heading] {
            for letter in '!'..='z' {
                painter.text(letter, Vec2::ZERO, Text::new(size, BONE, Align::Left));
            }
            painter.every_cap(size);
        }
        for icon in painter.content.powerups.iter().filter_map(|powerup| powerup.icon) {
            painter.icon(Some(icon), Vec2::ZERO, ICON, Colour::ONE);
        }
        for name in ["ICON_GRENADE", "ICON_SKULL", "ICON_HEART", "ICON_COIN", "UI_MOON", "UI_SUN"] {
            painter.named_sprite(name, Vec2::ZERO, ICON_ZOOM, ICON / ICON_ZOOM);
        }
        painter.slot(Vec2::ZERO, SLOT);
        for panel in [Panel::Gauge, Panel::Outline, Panel::Board, Panel::Warning] {
            painter.panel(Rect::default(), panel);
        }
        // The largest letters are slow enough to make that the first level-up would stumble.
        for heading in [super::cards::LEVEL_UP, super::cards::CHEST] {
            painter.text(heading, Vec2::ZERO, Text::new(TextSize::Banner, BONE, Align::Left));
        }
    });
}

pub fn paint_main(painter: &mut Painter, night: &Night, trail: &Trail) {
    let (screen, player, build) = (painter.fit.screen().inset(MARGIN), &night.player, &night.build);
    let label = Text::new(TextSize::Body, BONE, Align::Centre);

    let health = Rect { corner: screen.corner + Vec2::X * ICON_LEAD, size: GAUGE };
    let is_blinking = player.is_badly_hurt() && night.ticks % 40 < 20;
    let left = (player.hp / player.max_hp, if is_blinking { ALARM } else { REDS });
    painter.gauge(health, Panel::Gauge, &[left, (trail.end, WHITES)]);
    paint_badge(painter, health, "ICON_HEART");
    painter.text(player.hp.max(0.0).ceil(), health.middle(), label);

    let money = Rect { corner: Vec2::new(screen.end().x - GAUGE.x, screen.corner.y), size: GAUGE };
    let saved = if build.fixed { 0.0 } else { build.money / build.next_cost as f32 };
    painter.gauge(money, Panel::Gauge, &[(saved, GOLDS)]);
    paint_badge(painter, money, "ICON_COIN");
    painter.text(format_args!("Level {}", build.level), money.middle(), label);

    if !night.is_endless() {
        paint_clock(painter, night, Vec2::new(PAGE.x / 2.0, health.middle().y - 4.0));
    }
    if let Some(harvester) = night.zombies.iter().find(|zombie| zombie.rank == Rank::Harvester) {
        let bar = Rect::centred(screen.end().y - GAUGE.y, 460.0, GAUGE.y);
        painter.gauge(bar, Panel::Gauge, &[(harvester.hp / harvester.max_hp, REDS)]);
        paint_badge(painter, bar, "ICON_SKULL");
        painter.text("The Harvester", bar.middle(), label);
    }
}

/// Says what a gauge measures, at its start.
fn paint_badge(painter: &mut Painter, gauge: Rect, sprite: &str) {
    let middle = Vec2::new(gauge.corner.x - ICON_LEAD + ICON / 3.0, gauge.middle().y);
    painter.named_sprite(sprite, middle, ICON_ZOOM, ICON / ICON_ZOOM);
}

/// The time left, over a track along which the moon makes its way to the sun.
fn paint_clock(painter: &mut Painter, night: &Night, middle: Vec2) {
    let style = |colour| Text::new(TextSize::Heading, colour, Align::Centre);
    if night.has_dawned() {
        if night.phase.is_live() {
            let has_goals = night.has_goals(painter.content);
            painter.text(if has_goals { "Dawn" } else { "Run home!" }, middle, style(GOLD));
        }
        return;
    }
    let length = night.length(painter.content);
    painter.text(Minutes((length - night.clock()).ceil()), middle, style(BONE));
    let (track, gone) = (Rect::centred(middle.y + 31.0, CLOCK_WIDTH, 14.0), night.clock() / length);
    painter.gauge(track, Panel::Outline, &[(gone, BLUES), (1.0, [MIST, IRON, STONE])]);
    let along = |share: f32| Vec2::new(track.corner.x + track.size.x * share, track.middle().y);
    painter.named_sprite("UI_SUN", along(1.06), ICON_ZOOM, ICON / ICON_ZOOM);
    painter.named_sprite("UI_MOON", along(gone), ICON_ZOOM, ICON / ICON_ZOOM);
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
        painter.slot(slot.middle(), SLOT);
        painter.faded(if grenade < player.grenades { 1.0 } else { 0.3 }, |painter| {
            painter.named_sprite("ICON_GRENADE", slot.middle(), ICON_ZOOM, ICON / ICON_ZOOM);
        });
        if grenade == player.grenades {
            painter.bar(
                Rect::new(slot.corner.x, slot.end().y - 8.0, SLOT, 14.0),
                player.recharge,
                BLUES,
            );
        }
    }
    let tally = Vec2::new(screen.end().x - 24.0, first_slot.middle().y);
    painter.named_sprite("ICON_SKULL", tally, ICON_ZOOM, ICON / ICON_ZOOM);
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
        painter.slot(slot.middle(), SLOT);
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
    let above_bottom = if is_on_map { MARGIN + SLOT + 50.0 } else { 64.0 };
    let line = Rect::centred(painter.fit.screen().end().y - above_bottom, 980.0, 40.0);
    painter.line(hint, line, Text::new(TextSize::Body, BONE, Align::Centre));
}

/// How long is left to aim a grenade, as a share.
pub fn paint_fuse(painter: &mut Painter, left: f32) {
    let bar = Rect::centred(painter.fit.screen().corner.y + 34.0, 280.0, 32.0);
    painter.gauge(bar, Panel::Gauge, &[(left, GOLDS)]);
}

pub fn paint_frame_rate(painter: &mut Painter, figures: impl Display) {
    let strip =
        Rect { corner: painter.fit.screen().corner + Vec2::Y * 92.0, size: Vec2::new(520.0, 32.0) };
    painter.rectangle(strip, INK, 0.85);
    painter.line(figures, strip.narrowed(MARGIN), Text::new(TextSize::Small, SKY, Align::Left));
}
