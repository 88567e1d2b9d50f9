//! The seven data files, read together, since each may name things in another.

use super::effects::Effects;
use super::enemies::Enemies;
use super::farm::FarmPlan;
use super::files::Files;
use super::ground::Grounds;
use super::layers;
use super::powerups::Powerups;
use super::problem::{Problems, Report};
use super::props::PropsFile;
use super::sounds::Cues;
use super::sprites::Sprites;
use super::text::Section;
use super::tuning::Tuning;

pub struct Rules {
    pub tuning: Tuning,
    pub props: PropsFile,
    pub grounds: Grounds,
    pub farm: FarmPlan,
    pub effects: Effects,
    pub powerups: Powerups,
    pub enemies: Enemies,
}

impl Rules {
    /// Reads on past a bad file, so that one attempt shows every mistake.
    pub fn read(files: &Files, sprites: &Sprites, problems: &mut Problems) -> Option<Self> {
        let (errors, cues) = (problems.errors.len(), &Cues::of(files));
        let tuning = read(files, "tuning", problems, |file, it| Some(Tuning::read(file, it)));
        let props = read(files, "props", problems, |file, it| PropsFile::read(file, sprites, it));
        let grounds = read(files, "ground", problems, |file, it| Grounds::read(file, sprites, it));
        let farm = read(files, "farm", problems, |file, report| {
            FarmPlan::read(file, sprites, grounds.as_ref()?, report)
        });
        let stock = Effects::stock(files, sprites);
        let effects = read(files, "effects", problems, |file, report| {
            Some(stock.clone().with(file, sprites, report))
        });
        let powerups = read(files, "powerups", problems, |file, report| {
            Powerups::read(file, sprites, effects.as_ref().unwrap_or(&stock), cues, report)
        });
        let enemies =
            read(files, "enemies", problems, |file, it| Enemies::read(file, sprites, cues, it));
        (problems.errors.len() == errors).then_some(Self {
            tuning: tuning?,
            props: props?,
            grounds: grounds?,
            farm: farm?,
            effects: effects?,
            powerups: powerups?,
            enemies: enemies?,
        })
    }
}

fn read<T>(
    files: &Files,
    name: &str,
    problems: &mut Problems,
    read: impl FnOnce(&[Section], &mut Report) -> Option<T>,
) -> Option<T> {
    let report = &mut problems.about_source(layers::foundation(files, name)?.source());
    read(&layers::merge(files, name, report)?, report)
}
