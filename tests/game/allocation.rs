//! A frame of play allocates nothing.

use last_harvest::app::scenes::{FRAME, Scene};
use last_harvest::sim::{BotKind, Setup, Unlocks};
use last_harvest_platform::{Event, Frame, Game, MemoryScreens};

use crate::rig::Rig;

/// Plays `frames`, drawing every `drawn_every`th, and counts the allocations of those in the fight.
fn allocations(rig: &mut Rig, frames: u32, drawn_every: u32) -> u64 {
    let (mut memory, mut sound) = (MemoryScreens::new(512, 384, 2), [[0; 2]; 800]);
    rig.app.wait_for_cues();
    rig.app.show(&mut memory.surfaces());
    let frame = |frame: u32| {
        let counted = allocation_counter::measure(|| {
            if frame.is_multiple_of(drawn_every) {
                let screens = &mut memory.surfaces();
                rig.app.step(Frame { events: &[], elapsed: FRAME, screens, sound: &mut sound });
            } else {
                rig.app.update(&[], FRAME);
            }
        });
        if rig.app.page_name() == "night" { counted.count_total } else { 0 }
    };
    (0..frames).map(frame).sum()
}

#[test]
fn a_horde_allocates_nothing() {
    let mut rig = Rig::on_title(Setup::default(), None);
    rig.app.stage(Scene::Horde);
    assert_eq!(allocations(&mut rig, 200, 1), 0);
    // The sign stays once the warning has gone.
    rig.app.update(&[Event::Battery { percent: 8, is_charging: false }], FRAME);
    rig.wait(200);
    assert_eq!(allocations(&mut rig, 20, 1), 0);
}

#[test]
fn a_chapters_day_and_night_allocate_nothing_between_notices() {
    for scene in [Scene::Farmstead, Scene::Goals] {
        assert_eq!(allocations(&mut Rig::in_scene(scene), 120, 1), 0, "{scene}");
    }
}

#[test]
fn a_whole_night_allocates_nothing() {
    let setup = Setup { unlocks: Unlocks::All, immortal: true, ..Setup::default() };
    let mut rig = Rig::on_title(setup, Some(BotKind::Skilled));
    rig.app.start_night().unwrap();
    assert_eq!(allocations(&mut rig, 42_000, 37), 0);
    assert!(rig.night().has_dawned());
}
