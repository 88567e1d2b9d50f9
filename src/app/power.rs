//! Sleep and the battery. Either may end in the power going, so both store the night.

use super::menus::Testing;
use super::save::Receipt;
use super::shell::Shell;
use crate::audio::Cue;

/// The player is warned as the charge falls to each of these percentages.
const WARNINGS: [(u8, &str); 2] = [(10, "The battery is low"), (4, "The battery is nearly empty")];
/// A warning comes again only once the charge has been this far above it, as gauges waver.
const RECOVERY: u8 = 5;

#[derive(Clone, Copy)]
pub struct Battery {
    pub percent: u8,
    pub is_charging: bool,
}

impl Battery {
    pub fn is_low(self) -> bool {
        self.percent <= WARNINGS[0].0 && !self.is_charging
    }
}

#[derive(Default)]
pub struct Power {
    pub battery: Option<Battery>,
    has_warned: [bool; WARNINGS.len()],
    sleep: Sleep,
}

#[derive(Default)]
enum Sleep {
    #[default]
    Awake,
    Saving(Receipt),
    Ready,
}

impl Power {
    pub fn is_ready_to_sleep(&mut self) -> bool {
        if matches!(&self.sleep, Sleep::Saving(receipt) if receipt.has_come()) {
            log::info!("ready to sleep");
            self.sleep = Sleep::Ready;
        }
        matches!(self.sleep, Sleep::Ready)
    }
}

impl Shell {
    pub fn go_to_sleep(&mut self) {
        self.stop_for_sleep();
        log::info!("going to sleep, on page {}", self.page.name());
        self.power.sleep = Sleep::Saving(self.keeper.start_flush());
    }

    pub fn wake(&mut self) {
        self.stop_for_sleep();
        log::info!("woke, on page {}", self.page.name());
        self.power.sleep = Sleep::Awake;
    }

    fn stop_for_sleep(&mut self) {
        // Its timings would be worthless.
        if self.page.name() == Testing::NAME {
            self.go_back();
        }
        self.pause_unattended();
    }

    pub fn follow_battery(&mut self, battery: Battery) {
        self.power.battery = Some(battery);
        let mut warning = None;
        for ((level, words), has_warned) in WARNINGS.into_iter().zip(&mut self.power.has_warned) {
            *has_warned &= battery.percent <= level + RECOVERY;
            if battery.percent <= level && !battery.is_charging && !*has_warned {
                (warning, *has_warned) = (Some(words), true);
            }
        }
        let Some(words) = warning else { return };
        log::warn!("{words}: {}%", battery.percent);
        self.store_night();
        self.play(Cue::Refuse);
        let is_stored = self.session.keeps_records && self.keeper.stored_night().is_some();
        self.toast.say(if is_stored {
            format!("{words}. Your night is stored")
        } else {
            words.into()
        });
    }
}
