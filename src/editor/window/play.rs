//! Play: the game itself, with all the work in it, in the editor's own window.

use std::time::Duration;

use egui::{
    Button, CentralPanel, Context, Event, Frame, Key, Panel, PointerButton, Pos2, Rect, Sense,
    TouchPhase, Ui, vec2,
};
use last_harvest_platform::{
    self as platform, Abilities, BACKSPACE, Desk, ENTER, Flow, Game, Pointer, Stacking,
};

use super::Editor;
use super::kit::pictures::Screen;
use super::kit::{self, theme};
use super::premiere::Opening;
use super::previews::Subject;
use crate::app::save::Keeper;
use crate::app::{App, Assets, Device, Options};
use crate::content::files::{File, Origin};
use crate::content::sprite::Stand;
use crate::content::{Content, Difficulty, Role};
use crate::editor::plan::yard_round;
use crate::raster::{Renderer, Simd};
use crate::sim::{Setup, Unlocks};

/// No more pixels are drawn than the handheld has.
const MOST_PIXELS: f32 = 2.0 * 1024.0 * 768.0;
const YARD: &str = "editors_yard";

pub struct Play {
    pub app: App,
    desk: Desk,
    screens: [Screen; 4],
    /// What is special about this night.
    caption: String,
    /// Else it ends at the title.
    shows_menus: bool,
}

impl Editor {
    /// The work, and a night that shows off whatever is open.
    fn trial(&self) -> Result<(Content, Setup, (Opening, String)), String> {
        let (mut sources, shown) = (self.sources(), &self.studio.content);
        self.recalled_file().into_iter().for_each(|file| sources.lay(file));
        let mut setup = Setup { unlocks: Unlocks::All, ..Setup::default() };
        if let Some(opening) = self.opening(&mut sources, &mut setup) {
            return Ok((self.load_with_open(&sources)?, setup, opening));
        }
        let (open, entry) = (self.open.as_ref(), self.entry());
        let subject = open
            .zip(entry.and_then(|it| it.document()))
            .and_then(|(open, document)| self.subject(open, document));
        let powerup = open
            .filter(|it| it.key.starts_with("powerups"))
            .and_then(|it| shown.powerups.id(&it.section));
        let caption = match (
            powerup.map(|id| &shown.powerups[id]).filter(|it| it.weapon().is_some()),
            subject,
        ) {
            (Some(weapon), _) => {
                let level = weapon.max.min(self.level as u32 + 1);
                setup.kit = Some(vec![(weapon.id.clone(), level)]);
                format!("You carry only {}, at level {level}.", weapon.name)
            }
            (_, Some(Subject::Enemy(kind))) => {
                setup.zombie = Some(shown.enemies[kind].id.clone());
                format!("Only {} rises.", shown.enemies[kind].name)
            }
            (_, Some(Subject::Player(card))) => {
                setup.player = shown.players[card].id.clone();
                format!("You are {}.", shown.players[card].name)
            }
            (_, Some(Subject::Farm)) => {
                setup.map = entry.map(|it| it.stem.clone());
                String::new()
            }
            (_, Some(Subject::Sprite(id)))
                if entry.is_some_and(|it| it.role == Role::Prop)
                    || shown.sprites[id].stand != Stand::Figure =>
            {
                let yard = yard_round(&shown.sprites[id].name, shown);
                sources.lay(File::new(Origin::Loose, &Role::Map.path_of(YARD), yard.0));
                setup.map = Some(YARD.into());
                format!("{} stands by you.", shown.sprites[id].name)
            }
            _ => String::new(),
        };
        Ok((self.load_with_open(&sources)?, setup, (Opening::Night, caption)))
    }

    pub(super) fn start_play(&mut self, context: &Context) {
        self.follow_work(context);
        let start = |(content, setup, (opening, caption)): (_, Setup, (Opening, _))| -> anyhow::Result<Play> {
            let mut keeper = Keeper::in_memory();
            keeper.save.settings.one_screen = self.by_touch;
            keeper.save.settings.player = setup.player.clone();
            if let Opening::Theme(name) = &opening {
                keeper.save.settings.theme.clone_from(name);
            }
            let options = Options {
                difficulty: Some(Difficulty::Normal),
                map: Some(setup.map.clone()),
                setup: Setup { seed: super::seed(context), ..setup },
                is_trial: true,
                device: if self.by_touch { Device::Touch } else { Device::Keyboard },
                is_in_browser: cfg!(target_family = "wasm"),
                abilities: Abilities { touch: true, ..Abilities::default() },
                has_fixed_threads: true,
                ..Options::default()
            };
            let threads = std::thread::available_parallelism().map_or(1, |it| it.get().min(4));
            let mut app = App::new(
                Assets::new(content)?,
                Renderer::new(Simd::best(), threads),
                options,
                keeper,
            )?;
            opening.begin(&mut app)?;
            let desk = Desk::new((0, 0), Stacking::WhereLarger, app.wishes());
            Ok(Play { app, desk, screens: <_>::default(), caption, shows_menus: matches!(opening, Opening::Theme(_)) })
        };
        match self.trial().and_then(|trial| start(trial).map_err(|error| format!("{error:#}"))) {
            Ok(play) => self.play = Some(play),
            Err(why) => self.tell("It cannot be played yet", vec![why]),
        }
    }

    pub(super) fn show_play(&mut self, ui: &mut Ui) {
        let Some(play) = &mut self.play else { return };
        let mut is_over = ui.input(|it| it.key_pressed(Key::Escape) || it.key_pressed(Key::F5));
        Panel::top("playing").frame(theme::panel().fill(theme::INK)).show(ui, |ui| {
            ui.horizontal(|ui| {
                // It cannot take the keyboard, since the game uses Tab and Enter.
                is_over |= ui.add(Button::new("Back to the editor").sense(Sense::CLICK)).clicked();
                kit::note(
                    ui,
                    format!(
                        "{} {}",
                        play.caption,
                        if self.by_touch { "" } else { "The arrows walk, and Esc comes back." }
                    ),
                );
            });
        });
        CentralPanel::no_frame()
            .frame(Frame::new().fill(theme::INK))
            .show(ui, |ui| is_over |= !play.show(ui));
        self.host.sound(&mut |sound| play.app.mix(sound));
        self.play.take_if(|_| is_over);
        ui.ctx().request_repaint();
    }
}

impl Play {
    /// Gives whether it goes on.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let (room, _) = ui.allocate_exact_size(ui.available_size(), Sense::DRAG);
        let scale = ui.pixels_per_point().min((MOST_PIXELS / room.area()).sqrt());
        let size = ((room.width() * scale) as usize, (room.height() * scale) as usize);
        if size != self.desk.size() {
            self.desk.resize(size);
        }
        let (events, seconds, is_touched) = ui.input(|it| {
            let is_touched = it.any_touches()
                || it.events.iter().any(|event| matches!(event, Event::Touch { .. }));
            (it.events.clone(), it.unstable_dt, is_touched)
        });
        for event in events {
            self.hear(&event, is_touched, |at| ((at - room.min) * scale).into());
        }
        let flow = self.desk.step(
            &mut self.app,
            Duration::from_secs_f32(seconds.clamp(0.0, 2.0)),
            &mut [],
        );
        for (pane, screen) in self.desk.panes().zip(&mut self.screens) {
            if pane.was_drawn {
                screen.set(ui.ctx(), pane.pixels, pane.place.size, pane.pitch);
            }
            let [corner, size] =
                [pane.place.corner, pane.place.size].map(|(x, y)| vec2(x as f32, y as f32) / scale);
            screen.paint(ui.painter(), Rect::from_min_size(room.min + corner, size));
        }
        flow == Flow::Continue && (self.shows_menus || self.app.night().is_some())
    }

    /// egui also gives the first finger as a mouse, which must not be heard twice.
    fn hear(&mut self, event: &Event, is_touched: bool, place: impl Fn(Pos2) -> (f32, f32)) {
        let desk = &mut self.desk;
        match *event {
            Event::Key { key, physical_key, pressed, .. } => {
                let name = format!("{:?}", physical_key.unwrap_or(key))
                    .replace("Num", "Digit")
                    .replace("Equals", "Equal");
                let code = if name.len() == 1 { format!("Key{name}") } else { name };
                platform::Key::in_browser(&code).into_iter().for_each(|key| desk.key(key, pressed));
                let written = [(Key::Backspace, BACKSPACE), (Key::Enter, ENTER)].into_iter();
                written
                    .filter(|it| pressed && it.0 == key)
                    .for_each(|it| _ = desk.write(&it.1.to_string()));
            }
            Event::Text(ref text) => _ = desk.write(text),
            Event::Touch { id, phase, pos, .. } => match (phase, Pointer::Finger(id.0)) {
                (TouchPhase::Start, finger) => desk.press(finger, place(pos)),
                (TouchPhase::Move, finger) => desk.drag(finger, place(pos)),
                (TouchPhase::End, finger) => desk.lift(finger),
                (TouchPhase::Cancel, finger) => desk.cancel(finger),
            },
            Event::WindowFocused(false) => desk.lose_focus(),
            _ if is_touched => {}
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                desk.press(Pointer::Mouse, place(pos))
            }
            Event::PointerButton { button: PointerButton::Primary, .. } => {
                desk.lift(Pointer::Mouse)
            }
            Event::PointerButton { button: PointerButton::Secondary, pressed, .. } => {
                desk.right_button(pressed)
            }
            Event::PointerMoved(pos) => desk.drag(Pointer::Mouse, place(pos)),
            Event::MouseMoved(by) => desk.move_mouse(by.into()),
            _ => {}
        }
    }
}
