//! What Play does for the files of a story or a theme.

use super::Editor;
use crate::app::App;
use crate::content::Role;
use crate::content::files::{File, Origin};
use crate::editor::plan::{self, set_header};
use crate::editor::studio::Sources;
use crate::sim::Setup;
use crate::sim::story::Memory;

const YARD: &str = "editors_day";

/// What follows once the game has opened.
pub enum Opening {
    Night,
    /// The chapter's, by its number.
    Level(u32),
    /// With the survivor who has this id.
    Talk(String),
    /// Its menus, by the theme's name.
    Theme(String),
}

impl Editor {
    /// Gives its caption too, unless the open file is not a story's or a theme's.
    pub(super) fn opening(
        &self,
        sources: &mut Sources,
        setup: &mut Setup,
    ) -> Option<(Opening, String)> {
        let (entry, content) = (self.entry()?, &self.studio.content);
        let level_of = |map: &str| {
            let levels = content.story.levels();
            levels.iter().position(|level| level.map == map).map(|index| index as u32 + 1)
        };
        match entry.role {
            Role::Map => level_of(&entry.stem)
                .map(|it| (Opening::Level(it), format!("Level {it}, with no flags set."))),
            Role::Info | Role::Text => {
                content.story.info.as_ref().map(|_| (Opening::Level(1), String::new()))
            }
            Role::Theme => {
                let taken = content.ledger.taken.iter().find(|it| it.path == entry.path)?;
                Some((Opening::Theme(taken.id.clone()), String::new()))
            }
            Role::Person | Role::Lighting => {
                let mut yard = plan::blank("Yard", content);
                set_header(&mut yard, "day", Some(""));
                set_header(&mut yard, "length", Some("60"));
                set_header(&mut yard, "scatter", Some(""));
                set_header(
                    &mut yard,
                    "lighting",
                    (entry.role == Role::Lighting).then_some(&entry.stem),
                );
                sources.lay(File::new(Origin::Loose, &Role::Map.path_of(YARD), yard.0));
                setup.map = Some(YARD.into());
                setup.memory = Some(Memory { level: 1, ..Memory::default() });
                Some(match entry.role {
                    Role::Person => (
                        Opening::Talk(entry.stem.clone()),
                        "As at level 1, with no flags set.".into(),
                    ),
                    _ => (Opening::Night, "A day passes in a minute.".into()),
                })
            }
            _ => None,
        }
    }
}

impl Opening {
    pub fn begin(&self, app: &mut App) -> anyhow::Result<()> {
        match self {
            Self::Night => app.start_night()?,
            &Self::Level(level) => app.try_level("", Memory { level, ..Memory::default() }),
            Self::Talk(person) => {
                app.start_night()?;
                app.greet(person);
            }
            Self::Theme(_) => {}
        }
        Ok(())
    }
}
