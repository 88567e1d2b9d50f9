//! Some mods to show on the Mods page: one that loads, one that is off, and one with a mistake.

use last_harvest_platform::Button;

use crate::app::library::Library;
use crate::app::menus::Loading;
use crate::app::{App, Assets};
use crate::content::files::{File, Origin};
use crate::content::gauge::Stage;
use crate::content::mods::{Mods, Pack};
use crate::content::{Content, Gauge};

const PACKS: [(&str, &str, &str); 2] = [
    ("long-nights.pak", "tuning.txt", "[night]\nlength 900\nrair 0.2"),
    ("quick-feet.zip", "tuning.txt", "[player]\nspeed 62,5"),
];

impl App {
    /// The player's own are shown instead, if they have any.
    pub(super) fn stage_mods(&mut self) {
        let content = self.content();
        if content.packs.is_empty() && content.ledger == <_>::default() {
            let mut mods = Mods::default();
            for (name, path, text) in PACKS {
                let origin = Origin::Pack(name.into());
                let files = vec![File::new(origin.clone(), path, text)];
                mods.add(|_| Pack { files, ..Pack::empty(origin) });
            }
            mods.add_off("winter.pak");
            let content = Content::with_mods(&mods, &Gauge::default());
            let assets = content.map_err(Into::into).and_then(Assets::new);
            self.shell.assets = assets.expect("the game's own files load");
            self.shell.restage_title();
        }
        self.press_each(&[Button::Up, Button::Right, Button::A]);
    }

    pub(super) fn stage_loading(&mut self) {
        let library = Library::new("data".into(), false);
        library.gauge.begin(Stage::LoadingCards, 500);
        (0..320).for_each(|_| library.gauge.tick());
        self.shell.options.library = Some(library);
        self.shell.show_menu(Loading);
        self.press_each(&[]);
    }
}
