//! Hurt and Kill, and the sounds that the editor plays.

use egui::Context;
use glam::Vec2;
use last_harvest_platform::SAMPLE_RATE;

use super::{Previews, Subject};
use crate::audio::{Mixer, Placement};
use crate::editor::store::Host;
use crate::editor::studio::Studio;
use crate::sim::{Event, Harm, Rank};

/// An act's length in seconds, which is also as long as any sound is played for.
const LASTS: [f32; 2] = [1.0, 3.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Hurt,
    Kill,
}

impl Previews {
    pub(super) fn start(&mut self, act: Act, subject: Subject, studio: &Studio) {
        self.act = Some((act, 0.0));
        let (Subject::Enemy(kind), Some(set)) = (subject, &mut self.set) else { return };
        let (at, push) = (set.night.farm.spawn, Vec2::NEG_Y);
        let event = match act {
            Act::Hurt => Event::ZombieHit {
                at,
                serial: 0,
                kind,
                damage: 1.0,
                crit: false,
                harm: Harm::Blow,
                push,
            },
            Act::Kill => Event::ZombieKilled {
                at,
                serial: 0,
                kind,
                rank: Rank::Common,
                facing: Vec2::Y,
                push,
            },
        };
        set.view.react(&studio.content, &studio.art, &set.night, &event);
        if act == Act::Kill {
            self.sound(studio, [&studio.content.enemies[kind].sound, "kill-skinny"]);
        }
    }

    /// Gives whether the picture is changing.
    pub(super) fn advance(&mut self, studio: &Studio, context: &Context) -> bool {
        let (Some((act, since)), Some(set)) = (&mut self.act, &mut self.set) else { return false };
        let seconds = context.input(|it| it.stable_dt).min(0.1);
        set.view.advance(&studio.content, &studio.art, &set.night, seconds);
        *since += seconds;
        if *since >= LASTS[*act as usize] {
            // A new set has no blood on it.
            (self.act, self.set) = (None, None);
        }
        context.request_repaint();
        true
    }

    /// The first of these that is a cue.
    pub fn sound(&mut self, studio: &Studio, cues: [&str; 2]) {
        self.mixer.take_if(|(_, edition, _)| *edition != studio.edition);
        let (mixer, _, left) = self.mixer.get_or_insert_with(|| {
            let mut mixer = Mixer::new(SAMPLE_RATE, &studio.content.sounds);
            mixer.set_music_volume(0);
            mixer.wait_for_cues();
            (mixer, studio.edition, 0.0)
        });
        mixer.play_named(cues, Placement::default());
        *left = LASTS[Act::Kill as usize];
    }

    pub fn feed_speaker(&mut self, host: &mut dyn Host, context: &Context) {
        if let Some((mixer, _, left)) = self.mixer.as_mut().filter(|it| it.2 > 0.0) {
            host.sound(&mut |sound| mixer.mix(sound));
            *left -= context.input(|it| it.stable_dt);
            context.request_repaint();
        }
    }
}
