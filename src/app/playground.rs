//! The playground: a night with no dawn, where the stylus paints ground, props and zombies.

use glam::Vec2;
use last_harvest_platform::TouchPhase;

use super::bindings::Verb;
use super::session::{Pilot, Session};
use super::shell::Shell;
use crate::audio::Cue;
use crate::content::sprite::TILE;
use crate::content::{Content, SpriteId};
use crate::sim::{Brush, Night, Setup, forward};
use crate::ui::toolbar::{self, Key, TOOLS};
use crate::ui::{Painter, hud};

/// In pixels: the room between the player and what a button paints, and between a stroke's dabs.
const CLEARANCE: f32 = 23.0;
const DAB: f32 = 10.0;
pub const CURSOR_RADIUS: f32 = 9.0;
/// Seconds after dusk at which the hints stop.
const HINTS_UNTIL: f32 = 25.0;

struct Choice {
    brush: Brush,
    name: String,
    sprite: Option<SpriteId>,
}

pub struct Playground {
    /// The id of the map that it began as.
    pub map: Option<String>,
    /// For each of [`TOOLS`], what it offers and which of those is in hand.
    tools: [(Vec<Choice>, usize); TOOLS.len()],
    tool: usize,
    /// On one screen.
    pub is_map_up: bool,
    /// The finger that is painting, and where it or the button last did.
    finger: Option<u8>,
    last_dab: Option<Vec2>,
    started: f32,
}

impl Playground {
    fn new(content: &Content, map: Option<String>, started: f32) -> Self {
        let choice = |brush, name: &str, sprite| Choice { brush, name: name.into(), sprite };
        let grounds = content.grounds.all().iter();
        let grounds = grounds.map(|it| {
            choice(Brush::Ground(it.code), &it.name, Some(it.crop.map_or(it.art, |crop| crop[1])))
        });
        let props = content.scenery().into_iter().map(|id| {
            let name = content.sprites[id].name.trim_start_matches("PROP_").replace('_', " ");
            let (first, rest) = name.split_at_checked(1).unwrap_or_default();
            choice(Brush::Prop(id), &format!("{first}{}", rest.to_lowercase()), Some(id))
        });
        let kinds = content.enemies.entries().rev();
        let kinds =
            kinds.map(|(id, kind)| choice(Brush::Zombie(id), &kind.name, Some(kind.look.walk[0])));
        let eraser = vec![choice(Brush::Eraser, "Props and the dead", None)];
        let tools =
            [grounds.collect(), props.collect(), kinds.collect(), eraser].map(|all| (all, 0));
        Self { map, tools, tool: 2, is_map_up: true, finger: None, last_dab: None, started }
    }

    fn chosen(&self) -> Option<&Choice> {
        let (choices, chosen) = &self.tools[self.tool];
        choices.get(*chosen)
    }

    /// Where a button paints: for a large prop, far enough off that it does not land on the player.
    pub fn cursor(&self, content: &Content, night: &Night) -> Vec2 {
        let span = match self.chosen().map(|choice| choice.brush) {
            Some(Brush::Prop(sprite)) => content.sprites[sprite].span().as_vec2(),
            _ => Vec2::ONE,
        };
        let ahead = (span * TILE as f32 / 2.0 + CLEARANCE).length();
        night.player.at + forward(night.player.heading) * ahead
    }

    pub fn press(&mut self, key: Key) {
        let (choices, chosen) = &mut self.tools[self.tool];
        let count = choices.len().max(1);
        match key {
            Key::Tool(tool) => self.tool = tool % TOOLS.len(),
            Key::Previous => *chosen = (*chosen + count - 1) % count,
            Key::Next | Key::Chosen => *chosen = (*chosen + 1) % count,
            Key::Flip => self.is_map_up = !self.is_map_up,
        }
    }

    pub fn paint(&self, shell: &Shell, painter: &mut Painter, screen: usize) {
        if screen + 1 < shell.screens().len() {
            return;
        }
        let flip = shell.is_one_screen().then_some(if self.is_map_up { "View" } else { "Map" });
        toolbar::paint(
            painter,
            self.tool,
            self.chosen().map_or(("", None), |it| (&it.name, it.sprite)),
            flip,
        );
        if shell.session.night.clock() - self.started > HINTS_UNTIL {
            return;
        }
        let [paint, tool, back, on] =
            [Verb::Grenade, Verb::Barrels, Verb::Map, Verb::WholeMap].map(|it| shell.prompt(it));
        match shell.is_by_touch() {
            true => hud::paint_hint(painter, "Draw on the map", true),
            false => hud::paint_hint(
                painter,
                format_args!(
                    "Draw on the map, or hold {paint}    {tool} Tool    {back}{on} Choose"
                ),
                true,
            ),
        }
    }
}

impl Shell {
    /// On a map, or a new farm. It has whatever kit the Trial night page has.
    pub fn start_playground(&mut self, map: Option<String>) {
        self.refresh(move |shell| {
            let content = &shell.assets.content;
            let setup = Setup {
                map: map.clone(),
                is_plain: true,
                ..shell.trial.setup(content, shell.next_setup())
            };
            let mut night = match Night::new(content, &setup) {
                Ok(night) => night,
                Err(error) => {
                    return shell.toast.say(format!("The playground cannot start: {error}"));
                }
            };
            night.make_playground();
            let playground = Playground::new(content, map, night.clock());
            shell.options.setup.seed = night.seed.wrapping_add(1);
            shell.enter(Session::new(&shell.assets, night, Pilot::Person));
            shell.session.playground = Some(playground.into());
        });
    }

    /// Gives whether the playground has a use for the verb.
    pub fn press_in_playground(&mut self, verb: Verb) -> bool {
        let Some(playground) = &mut self.session.playground else { return false };
        match verb {
            Verb::Barrels => playground.press(Key::Tool(playground.tool + 1)),
            Verb::Map => playground.press(Key::Previous),
            Verb::WholeMap => playground.press(Key::Next),
            Verb::Grenade => {
                playground.last_dab = None;
                let ahead = playground.cursor(&self.assets.content, &self.session.night);
                self.stroke_to(ahead);
                return true;
            }
            _ => return false,
        }
        self.play(Cue::MenuMove);
        true
    }

    /// Goes on painting ahead of the player, for as long as the button is held.
    pub fn paint_by_button(&mut self) {
        if let Some(playground) = &self.session.playground
            && playground.finger.is_none()
            && self.controls.does(Verb::Grenade)
        {
            self.stroke_to(playground.cursor(&self.assets.content, &self.session.night));
        }
    }

    pub fn touch_playground(&mut self, finger: u8, phase: TouchPhase, screen: usize, pixel: Vec2) {
        let (is_map, is_one_screen) = (self.shows_map(screen), self.is_one_screen());
        let Some(fit) = self.fit(screen).filter(|_| is_map || is_one_screen) else { return };
        let Some(playground) = &mut self.session.playground else { return };
        let on_page = fit.to_page(pixel);
        if phase == TouchPhase::Down && toolbar::bar(fit).inset(-8.0).contains(on_page) {
            let mut keys = toolbar::keys(fit, is_one_screen);
            keys.find(|(_, rect)| rect.inset(-3.0).contains(on_page))
                .into_iter()
                .for_each(|(key, _)| playground.press(key));
            return self.play(Cue::MenuMove);
        } else if phase == TouchPhase::Down && is_map {
            (playground.finger, playground.last_dab) = (Some(finger), None);
        }
        if playground.finger == Some(finger) {
            playground.finger.take_if(|_| phase == TouchPhase::Up);
            self.stroke_to(self.session.view.on_farm(pixel));
        }
    }

    fn stroke_to(&mut self, end: Vec2) {
        let (Session { playground: Some(playground), night, view, .. }, assets) =
            (&mut self.session, &self.assets)
        else {
            return;
        };
        night.forget_events();
        let Some(brush) = playground.chosen().map(|choice| choice.brush) else { return };
        let end = end.clamp(Vec2::ZERO, night.farm.extent());
        while playground.last_dab.is_none_or(|last| last.distance(end) >= DAB) {
            let at = playground.last_dab.map_or(end, |last| last.move_towards(end, DAB));
            playground.last_dab = Some(at);
            if night.paint(&assets.content, brush, at) {
                view.follow_edit(&assets.content, &assets.art, night, at);
            }
        }
        self.session.take_events(&self.assets, &mut self.mixer);
    }
}
