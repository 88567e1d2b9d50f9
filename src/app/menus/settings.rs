//! Settings. Those that would change a night in play are only on the title's.

use std::ops::RangeInclusive;

use super::buttons::Buttons;
use super::device_rows;
use super::enemies::Enemies;
use super::players::Players;
use super::speed_test::Testing;
use crate::app::menu::{Item, Menu, button, dial, link};
use crate::app::save::{Choice, Settings as Values};
use crate::app::scenes;
use crate::app::shell::Shell;
use crate::ui::{Step, Value};

pub struct Settings;

impl Menu for Settings {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Settings")
    }

    fn rows(&self, shell: &Shell) -> Vec<Item> {
        let now = shell.settings();
        let mut rows = Vec::new();
        if shell.is_at_title {
            let player = scenes::player(&shell.assets.content, now);
            rows.extend([
                link("Player", Players).note(format!("Who you play as: {}.", player.name)),
                link("Enemies", Enemies).beside(true).note("Which kinds of zombie rise."),
            ]);
        }
        rows.extend([
            link("Buttons", Buttons)
                .beside(shell.is_at_title)
                .note("Which button does what in a night."),
            level("Volume", now.volume, 0..=10, |it, level| it.volume = level),
            level("Music", now.music_volume, 0..=10, |it, level| it.music_volume = level),
            level("Effects", now.effects_volume, 0..=10, |it, level| it.effects_volume = level),
            level("Turn speed", now.turn_speed, 1..=10, |it, level| it.turn_speed = level)
                .note("How fast you turn. 5 is usual."),
            level("Shake", now.shake, 0..=10, |it, level| it.shake = level)
                .note("How much shots, blasts and bites jolt the camera."),
            switch("Flashes", now.flashes, |it, on| it.flashes = on)
                .note("Bright flashes from shots, blasts and hits."),
            switch("Damage numbers", now.damage_numbers, |it, on| it.damage_numbers = on)
                .note("What each hit did, over whoever took it."),
            theme(shell),
        ]);
        rows.extend(device_rows::rows(shell));
        rows.push(
            switch("Frame rate", now.fps, |it, on| it.fps = on)
                .note("Frames a second, in the corner of the main view."),
        );
        // It takes a button to leave.
        if !shell.is_by_touch() {
            rows.push(
                button("Input and display test", Shell::start_input_test)
                    .note("Tries the screens, the buttons, the sound and the motor."),
            );
        }
        // A browser has only one way to draw.
        if shell.is_at_title && !shell.options.is_in_browser {
            rows.push(
                link("Speed test", Testing)
                    .note("Finds the best way to draw on this device, in two minutes."),
            );
        }
        if shell.is_at_title {
            rows.push(
                button("Reset progress", reset)
                    .warning(Some("Press again to lose all your progress"))
                    .note("Clears records, finds, chapters and the stored night. Settings stay."),
            );
        }
        rows
    }
}

pub fn level(
    label: &str,
    now: u8,
    range: RangeInclusive<u8>,
    set: impl Fn(&mut Values, u8) + 'static,
) -> Item {
    let turn = move |shell: &mut Shell, step| {
        let level = match step {
            Step::Less => now.saturating_sub(1),
            Step::More => now + 1,
            Step::To(level) => level,
            Step::Accept => return,
        };
        shell.change_settings(|it| set(it, level.clamp(*range.start(), *range.end())));
    };
    dial(label, turn).value(Value::Level(now))
}

pub fn switch(label: &str, now: bool, set: fn(&mut Values, bool)) -> Item {
    button(label, move |shell| shell.change_settings(|it| set(it, !now))).value(Value::Switch(now))
}

pub fn choice<C: Choice>(label: &str, now: C, set: fn(&mut Values, C)) -> Item {
    let turn = move |shell: &mut Shell, step: Step| {
        let (count, place) = (C::ALL.len(), C::ALL.iter().take_while(|it| it.0 != now).count());
        shell.change_settings(|it| set(it, C::ALL[step.turned(place, count)].0));
    };
    dial(label, turn).value(Value::Dial(now.word().into()))
}

fn theme(shell: &Shell) -> Item {
    let turn = |shell: &mut Shell, step: Step| {
        let themes = &shell.assets.content.themes;
        let place = themes.id(&shell.theme().name).map_or(0, |id| id.index());
        let next = step.turned(place, themes.len());
        let name = themes.get(next).filter(|_| next > 0).map(|theme| theme.name.clone());
        shell.change_settings(|settings| settings.theme = name.unwrap_or_default());
    };
    dial("Theme", turn)
        .value(Value::Dial(shell.theme().name.clone()))
        .note("The colours, buttons and size of text.")
}

fn reset(shell: &mut Shell) {
    shell.keeper.reset_progress();
    shell.toast.say("Your progress is reset.".into());
    // Its Continue row may have gone from under its focus.
    shell.show_menu(super::Title::default());
}
