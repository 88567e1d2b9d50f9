//! What each page paints over each screen.

use glam::Vec2;

use super::hints;
use super::menus::Testing;
use super::open_menu::OpenMenu;
use super::session::Session;
use super::shell::{Page, Shell};
use crate::ui::{Painter, battery, header, hud, story, title};

pub fn paint(shell: &Shell, painter: &mut Painter, screen: usize) {
    let (night, is_map) = (&shell.session.night, shell.shows_map(screen));
    painter.has_keyboard = shell.has_keyboard();
    match &shell.page {
        _ if shell.session.view.gallery.is_some() => {}
        Page::Menu(open) => painter
            .faded(shell.transition.cover(), |painter| paint_menu(shell, painter, open, screen)),
        Page::Photo(photo) => {
            let has_help = screen + 1 == shell.screens().len();
            photo.paint(
                painter,
                !is_map,
                has_help.then(|| photo.help(shell.is_by_touch(), shell.device)),
            );
        }
        Page::DisplayCheck(check) => check.paint(shell, painter, screen),
        Page::InputTest(test) => test.paint(shell, painter, screen),
        Page::WholeMap(_) if is_map => {}
        Page::Aiming(aim) if is_map => {
            hud::paint_map(painter, night);
            hud::paint_fuse(painter, aim.time_left(painter.content));
            hints::paint_aiming(shell, painter);
        }
        _ if night.mission.is_some() => paint_story(shell, painter, screen),
        _ if is_map => {
            hud::paint_map(painter, night);
            hints::paint(shell, painter, true);
        }
        _ => {
            super::numbers::paint(painter, shell.session.view.numbers());
            hud::paint_main(painter, night, &shell.session.trail);
            shell.session.banner.paint(painter, night);
            hints::paint(shell, painter, false);
        }
    }
    paint_battery(shell, painter, screen);
}

/// Over a night or a day that is more than the usual.
fn paint_story(shell: &Shell, painter: &mut Painter, screen: usize) {
    let Session { night, view, trail, banner, playground, .. } = &shell.session;
    let is_map = shell.shows_map(screen);
    match (night.is_day(), is_map) {
        (true, _) => story::paint_day(painter, night),
        (false, true) if playground.is_some() => {}
        (false, true) => hud::paint_map(painter, night),
        (false, false) => {
            super::numbers::paint(painter, view.numbers());
            hud::paint_main(painter, night, trail);
        }
    }
    for walker in night.walkers(painter.content).filter(|_| is_map) {
        story::paint_name(painter, walker.person, painter.fit.to_page(view.on_map(walker.at)));
    }
    let doors = night.scenario(painter.content).filter(|_| is_map && night.is_day());
    for door in doors.iter().flat_map(|scenario| &scenario.doors) {
        let at = painter.fit.to_page(view.on_map(door.area.middle()));
        story::paint_signpost(painter, night, door, at);
    }
    if let Some(playground) = playground {
        return playground.paint(shell, painter, screen);
    }
    // By day the map has room for the goals, which leaves the view clear.
    let has_goals =
        if night.is_day() && !shell.is_one_screen() { is_map } else { !is_map && !banner.is_up() };
    let mut column = story::column(painter, if night.is_day() { 18.0 } else { 84.0 });
    if has_goals {
        story::paint_goals(painter, night, &mut column);
    }
    if !is_map {
        if !banner.is_up() {
            story::paint_notices(painter, night, &mut column, has_goals);
        }
        banner.paint(painter, night);
        story::paint_saying(painter, night);
    }
    if is_map || !super::story::paint_prompt(shell, painter) {
        hints::paint(shell, painter, is_map);
    }
}

/// It is on every menu, and over a night only when it is low.
fn paint_battery(shell: &Shell, painter: &mut Painter, screen: usize) {
    const UNDER_THE_HUD: f32 = 108.0;
    let Some(charge) = shell.power.battery else { return };
    let edges = painter.fit.screen();
    let height = match &shell.page {
        Page::Night | Page::Aiming(_) if screen == 0 && charge.is_low() => {
            edges.corner.y + UNDER_THE_HUD
        }
        Page::Menu(open) if screen + 1 == shell.screens().len() => {
            let has_legend =
                !open.menu.layout(shell.room()).is_on_both && !open.menu.rows(shell).is_empty();
            if has_legend { header::LEGEND_MIDDLE } else { header::BACK.middle().y }
        }
        _ => return,
    };
    let right = Vec2::new(edges.end().x - 18.0, height);
    battery::paint(painter, right, charge.percent, charge.is_charging, charge.is_low());
}

/// Messages, the frame rate and a speed test's progress, which lie over any page.
pub fn paint_notices(shell: &Shell, painter: &mut Painter) {
    if shell.settings().fps {
        let (alive, drawn) = (shell.session.night.zombies.len(), shell.session.view.zombies_drawn);
        hud::paint_frame_rate(painter, format_args!("{}, {drawn} of {alive} zombies", shell.meter));
    }
    if let Some(progress) = shell.test_progress {
        Testing::paint_progress(shell, painter, progress);
    }
    shell.toast.paint(painter);
}

fn paint_menu(shell: &Shell, painter: &mut Painter, open: &OpenMenu, screen: usize) {
    let layout = open.menu.layout(shell.room());
    let has_menu = shell.shows_menu(screen);
    if has_menu {
        open.paint(shell, painter, layout, &open.menu.rows(shell));
    }
    match layout.showcase {
        Some(rect) if screen == 0 => {
            open.menu.paint_showcase(shell, painter, rect, open.list.focus)
        }
        None if !has_menu && shell.is_at_title => {
            title::paint_logo(painter, painter.fit.screen(), shell.options.is_in_browser)
        }
        _ => {}
    }
}
