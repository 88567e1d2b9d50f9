//! No page has text that is cut or overlaps, or a target too small for a finger, at any size.

use clap::ValueEnum;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest::app::{Assets, Device, Options};
use last_harvest::content::{Content, Files};
use last_harvest::sim::{Card, Held, Night, Setup};
use last_harvest::ui::{Fit, Fonts, Painter, Pieces, Proof, Rect, cards};
use last_harvest_platform::{Button, Event};

use crate::rig::{Rig, usual};

const SIZES: [(usize, usize); 6] =
    [(640, 480), (720, 480), (720, 720), (1024, 768), (1280, 720), (1920, 1080)];

fn faults(rig: &mut Rig, size: (usize, usize), screens: usize) -> Vec<String> {
    let proofs = rig.app.proofs(size, screens);
    let faults = proofs.iter().flat_map(|proof| proof.faults(Fit::new(size).screen()));
    faults.map(|fault| format!("{} on {screens} of {size:?}: {fault}", rig.page())).collect()
}

fn proofread(assets: impl Fn() -> Assets, device: Device, sizes: &[(usize, usize)]) -> Vec<String> {
    proofread_in("Default", assets, device, sizes)
}

/// With each row in focus in turn, for its note and its showcase.
fn proofread_in(
    theme: &str,
    assets: impl Fn() -> Assets,
    device: Device,
    sizes: &[(usize, usize)],
) -> Vec<String> {
    let mut found = Vec::new();
    for &scene in Scene::value_variants() {
        let options = Options { setup: usual(), device, ..Options::default() };
        let mut keeper = Keeper::in_memory();
        keeper.save.settings.theme = theme.into();
        let mut rig = Rig::with_assets(assets(), options, keeper);
        assert!(rig.app.content().themes.id(theme).is_some());
        rig.app.update(&[Event::Battery { percent: 100, is_charging: true }], FRAME);
        rig.app.stage(scene);
        let (button, moves) = match scene {
            Scene::Unlocks => (Button::Right, 9),
            Scene::Settings | Scene::SettingsDisplay | Scene::Buttons => (Button::Down, 18),
            Scene::Map | Scene::Player | Scene::Enemies | Scene::Pause => (Button::Down, 6),
            Scene::Chapters | Scene::Chapter | Scene::Journal => (Button::Down, 6),
            _ => (Button::Down, 0),
        };
        for (&size, screens) in sizes.iter().flat_map(|size| [(size, 1), (size, 2)]) {
            found.extend(faults(&mut rig, size, screens));
            for step in 0..moves * if scene == Scene::Unlocks { 4 } else { 1 } {
                let turn = (scene == Scene::Unlocks && step % 9 == 0).then_some(Button::Down);
                for button in turn.into_iter().chain([button]) {
                    rig.app
                        .update(&[true, false].map(|down| Event::Button { button, down }), FRAME);
                }
                found.extend(faults(&mut rig, size, screens));
            }
        }
    }
    found.sort();
    found.dedup();
    found
}

#[test]
fn every_page_fits_every_screen() {
    let found = proofread(|| Assets::base().unwrap(), Device::Pad, &SIZES);
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_page_fits_in_every_theme() {
    for theme in ["High contrast", "Orchard"] {
        let found = proofread_in(theme, || Assets::base().unwrap(), Device::Pad, &SIZES[..1]);
        assert!(found.is_empty(), "{theme}: {}", found.join("\n"));
    }
}

#[test]
fn every_page_fits_a_phone_and_names_the_keys_beside_a_mouse() {
    for (device, size) in [(Device::Touch, (1080, 1080)), (Device::Wasd, (2400, 1000))] {
        let found = proofread(|| Assets::base().unwrap(), device, &[size]);
        assert!(found.is_empty(), "{}", found.join("\n"));
    }
}

#[test]
fn a_mods_long_words_and_a_keyboards_keys_are_cut_short_rather_than_run_over() {
    let mut files = Files::base();
    for file in ["powerups.txt", "enemies.txt"] {
        let text = String::from_utf8(files.get(file).unwrap().into()).unwrap();
        let text = text.replace("\nname ", &format!("\nname {} ", "W".repeat(60)));
        files.lay(
            file,
            text.replace("\nblurb ", &format!("\nblurb {}", "wordy ".repeat(60))).into_bytes(),
        );
    }
    let content = Content::load(&files).unwrap();
    let mut found =
        proofread(|| Assets::new(content.clone()).unwrap(), Device::Keyboard, &SIZES[..1]);
    found.retain(|fault| {
        !(fault.ends_with("is cut") && (fault.contains("WWW") || fault.contains("wordy")))
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_card_fits_at_every_level() {
    let content = Content::base().unwrap();
    let (mut build, mut found) =
        (Night::new(&content, &usual()).unwrap().build.clone(), Vec::new());
    let (mut pieces, held) =
        (Pieces::new(Fonts::new(&content.fonts).unwrap().into()), build.held[0]);
    for (powerup, max) in content.powerups.entries().map(|(id, powerup)| (id, powerup.max)) {
        for (from, gain) in (0..max).flat_map(|from| [(from, 1), (from, 2)]) {
            build.held =
                Vec::from_iter((from > 0).then_some(Held { powerup, level: from, ..held }));
            let card =
                Card { powerup, level: max.min(from + gain), rare: gain == 2, find: from == 0 };
            for size in SIZES {
                let (mut blits, mut proof) = (Vec::new(), Proof::default());
                let mut painter = Painter::new(&content, &mut pieces, &mut blits, Fit::new(size));
                painter.proof = Some(&mut proof);
                cards::paint(
                    &mut painter,
                    Rect::centred(100.0, 944.0, cards::HEIGHT),
                    &build,
                    card,
                    true,
                );
                found.extend(proof.faults(Fit::new(size).screen()));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_name_fits_in_a_full_build_and_in_the_results() {
    let content = Content::base().unwrap();
    let of_kind = |weapons: bool| {
        let kind = content
            .powerups
            .iter()
            .filter(|it| !it.is_filler() && it.weapon().is_some() == weapons);
        Vec::from_iter(kind.map(|powerup| (powerup.id.clone(), powerup.max)))
    };
    for (weapons, passives) in of_kind(true).chunks(6).zip(of_kind(false).chunks(6)) {
        let kit = Some([weapons, passives].concat());
        let mut rig = Rig::in_night(Setup { kit, clock: 900.0, ..usual() });
        let check = |rig: &mut Rig| {
            for (size, screens) in SIZES.into_iter().flat_map(|size| [(size, 1), (size, 2)]) {
                assert_eq!(faults(rig, size, screens), [""; 0]);
            }
        };
        rig.press(Button::Start);
        check(&mut rig);
        rig.press(Button::Start);
        rig.wait_for_page("ending", 60_000);
        check(&mut rig);
    }
}
