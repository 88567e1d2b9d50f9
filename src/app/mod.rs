//! The game as a whole, and the steps of a frame.

mod aim;
mod bindings;
mod chapters;
mod controls;
mod display_check;
mod haste;
mod hints;
mod hosted;
mod input;
mod input_test;
mod legend;
pub mod library;
mod likeness;
mod menu;
mod menus;
mod meter;
mod nights;
mod numbers;
mod open_menu;
mod options;
mod overlay;
mod passing;
pub mod photo;
mod playground;
mod power;
mod quitting;
pub mod save;
pub mod scanout;
pub mod scenes;
mod screens;
pub mod screenshot;
pub mod script;
mod session;
mod shell;
pub mod speed_test;
pub mod stopwatch;
mod story;
mod swap;
mod touch;
mod transition;
mod trial;

use std::time::Duration;

use anyhow::{Result, anyhow};
pub use last_harvest_platform::Device;
use last_harvest_platform::{Event, Flow, MemoryScreens, Surface};

use self::chapters::Reading;
pub use self::display_check::DisplayCheck;
pub use self::options::{DisplayChoice, Options};
use self::save::{Keeper, Save};
use self::screens::{Dressed, Screens};
use self::shell::{Page, Shell, Snap};
use self::speed_test::SpeedTest;
use self::touch::GripScreens;
use self::transition::Place;
use crate::content::Content;
use crate::content::picture::Picture;
use crate::raster::Renderer;
use crate::sim::story::Memory;
use crate::sim::{Night, Setup, SetupError};
use crate::ui::Proof;
use crate::view::{Art, View};

/// A frame this long is a stall, and pauses the night rather than being caught up with.
const STALL: Duration = Duration::from_secs(1);

/// A screen's width and height.
pub type Size = (usize, usize);

/// The loaded game, and what is made from it to draw with.
pub struct Assets {
    pub content: Content,
    pub art: Art,
}

impl Assets {
    pub fn new(content: Content) -> Result<Self> {
        Ok(Self { art: Art::new(&content).map_err(|missing| anyhow!(missing))?, content })
    }

    pub fn base() -> Result<Self> {
        Self::new(Content::base()?)
    }
}

pub struct App {
    shell: Shell,
    screens: Screens,
    grips: Option<GripScreens>,
    speed_test: Option<Box<SpeedTest>>,
}

impl App {
    /// Opens on the title.
    pub fn new(
        assets: Assets,
        renderer: Renderer,
        options: Options,
        keeper: Keeper,
    ) -> Result<Self> {
        if let Some(map @ Some(_)) = options.map.clone() {
            Night::new(&assets.content, &Setup { map, ..Setup::default() })?;
        }
        let fonts = library::fonts(&assets.content)?;
        let screens = Screens::new(renderer, fonts.clone());
        let shell = Shell::new(assets, fonts, options, keeper);
        let mut app = Self { shell, screens, grips: None, speed_test: None };
        app.follow_tuning();
        if app.shell.options.library.as_ref().is_some_and(library::Library::is_unread) {
            app.shell.refresh(|_| {});
        }
        Ok(app)
    }

    pub fn start_night(&mut self) -> Result<(), SetupError> {
        self.shell.start_night()
    }

    /// A maker's trial of a chapter's level, which keeps nobody's place.
    pub fn try_level(&mut self, chapter: &str, start: Memory) {
        self.shell.start_level(Reading { id: chapter.into(), start, is_kept: false });
        self.shell.follow_loading(true);
    }

    /// Wherever the survivor with this id is.
    pub fn greet(&mut self, person: &str) {
        self.shell.converse(|night, content| night.greet(content, person));
    }

    /// See [`DisplayCheck::prepare`].
    pub fn start_display_check(&mut self) {
        self.shell.start_display_check();
    }

    pub fn is_in_display_check(&self) -> bool {
        matches!(self.shell.page, Page::DisplayCheck(_))
    }

    pub fn is_loading(&self) -> bool {
        self.page_name() == menus::Loading::NAME
    }

    /// Why the check failed, if it has.
    pub fn fallback(&self) -> Option<&'static str> {
        self.shell.fallback
    }

    /// Shows a message over whatever page is up.
    pub fn say(&mut self, message: String) {
        self.shell.toast.say(message);
    }

    /// The first step of a frame: input, then as much of the night as `elapsed` holds.
    #[inline(never)] // The instruction counter finds each frame by this name.
    pub fn update(&mut self, events: &[Event], elapsed: Duration) -> Flow {
        let shell = &mut self.shell;
        // Taken before the events: a farm that one of them makes shows in the next frame's time.
        let was_loading = std::mem::take(&mut shell.just_loaded);
        let from = Place::of(shell);
        events.iter().for_each(|&event| shell.take(event));
        shell.follow_loading(false);
        shell.meter.count(elapsed);
        shell.count_down_display_check(elapsed);
        let passed =
            if was_loading || shell.just_loaded { elapsed.min(scenes::FRAME) } else { elapsed };
        if passed >= STALL {
            shell.pause_unattended();
        } else {
            shell.advance(passed);
        }
        shell.transition.follow(from, Place::of(shell), passed.as_secs_f32());
        let is_leaving = shell.is_quitting || shell.quit_hold.advance(elapsed);
        if let Some(snap) = shell.snap.take() {
            self.save_snap(snap);
        }
        if is_leaving { Flow::Quit } else { Flow::Continue }
    }

    /// The second step: works out what screens of these sizes show, the top one first.
    pub fn compose(&mut self, sizes: impl IntoIterator<Item = Size>) {
        self.shell.sizes = sizes.into_iter().take(2).collect();
        self.screens.compose(&mut self.shell, Dressed::Fully);
    }

    /// The third step, for each screen.
    pub fn draw(&mut self, screen: usize, surface: &mut Surface) {
        self.screens.draw(&self.shell, screen, surface);
    }

    /// The last step.
    pub fn mix(&mut self, sound: &mut [[i16; 2]]) {
        self.shell.mixer.mix(sound);
    }

    /// For a run that must sound, or cost, the same each time.
    pub fn wait_for_cues(&self) {
        self.shell.mixer.wait_for_cues();
    }

    /// The second and third steps. A screen whose picture has not changed is kept as it is.
    pub fn show(&mut self, surfaces: &mut [Surface]) {
        self.compose(surfaces.iter().map(|surface| (surface.width, surface.height)));
        for (screen, surface) in surfaces.iter_mut().enumerate() {
            let likeness = self.screens.likeness(&self.shell, screen);
            let shown = &mut self.shell.session.stills.shown[screen];
            if !(likeness.is_some() && *shown == likeness && surface.keep()) {
                *shown = likeness;
                self.draw(screen, surface);
            }
        }
    }

    /// Stores the night in play, and waits until all is written.
    pub fn close(&mut self) {
        self.shell.store_night();
        self.shell.keeper.flush();
    }

    /// Draws the frame again, since a real screen's memory may be too slow to read.
    pub fn picture(&mut self, size: Size, screens: usize) -> Picture {
        if let Some(test) = &mut self.speed_test {
            return test.app.picture(size, screens);
        }
        self.compose(std::iter::repeat_n(size, screens));
        self.draw_to_memory(screens)
    }

    fn draw_to_memory(&mut self, screens: usize) -> Picture {
        let mut rows = Vec::new();
        for screen in 0..screens {
            let (width, height) = self.shell.sizes[screen];
            let mut memory = MemoryScreens::new(width, height, 1);
            self.draw(screen, &mut memory.surfaces()[0]);
            rows.extend(memory.rows(0).map(<[u32]>::to_vec));
        }
        screenshot::of_rows(&rows)
    }

    fn save_snap(&mut self, snap: Snap) {
        let (stem, dressed, screens) = match snap {
            Snap::Screens => ("shot", Dressed::WithoutNotices, self.shell.screens().len()),
            Snap::Photo => ("photo", Dressed::NotAtAll, 1),
        };
        self.screens.compose(&mut self.shell, dressed);
        let picture = self.draw_to_memory(screens);
        let square = matches!(snap, Snap::Photo).then(|| ("-square", photo::square(&picture)));
        self.shell.keeper.save_pictures(stem, [("", picture)].into_iter().chain(square).collect());
        self.shell.just_loaded = true;
    }

    /// What would be painted where, on each screen in use.
    pub fn proofs(&mut self, size: Size, screens: usize) -> Vec<Proof> {
        self.shell.sizes = std::iter::repeat_n(size, screens).collect();
        (0..screens).filter_map(|screen| self.screens.proof(&mut self.shell, screen)).collect()
    }

    pub fn content(&self) -> &Content {
        &self.shell.assets.content
    }

    pub fn save(&self) -> &Save {
        &self.shell.keeper.save
    }

    /// The night in play, or just ended.
    pub fn night(&self) -> Option<&Night> {
        (!self.shell.is_at_title).then_some(&self.shell.session.night)
    }

    pub fn zombies_alive(&self) -> usize {
        self.shell.session.night.zombies.iter().filter(|zombie| zombie.hp > 0.0).count()
    }

    pub fn page_name(&self) -> &'static str {
        self.shell.page.name()
    }

    /// On the clocks of all the nights played.
    pub fn ticks(&self) -> u64 {
        self.shell.ticks
    }

    pub fn view(&self) -> &View {
        &self.shell.session.view
    }

    pub fn renderer(&self) -> &Renderer {
        &self.screens.renderer
    }
}
