//! Somebody who plays chapters with buttons alone, and leaves the fighting to a bot.

use std::process::Command;

use glam::Vec2;
use last_harvest::app::Options;
use last_harvest::app::library::Library;
use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::FRAME;
use last_harvest::content::map::{Area, Floor};
use last_harvest::sim::story::{Memory, Usable};
use last_harvest::sim::{BotKind, State, forward};
use last_harvest_platform::Button::*;
use last_harvest_platform::Event;

use crate::rig::{Rig, usual};
use crate::shell::Shell;

const TILE: f32 = 16.0;

pub struct Reader {
    pub home: Shell,
    pub rig: Rig,
}

fn launch(home: &Shell) -> Rig {
    let mut library = Library::new(home.path("data"), true);
    let assets = library.first_assets(&[], false).unwrap();
    let (library, bot) = (Some(library), Some(BotKind::Skilled));
    let options = Options { setup: usual(), library, bot, lacks_touch: true, ..<_>::default() };
    Rig::with_assets(assets, options, Keeper::open(&home.path("")))
}

#[track_caller]
fn assert_same(one: &State, other: &State) {
    let [one, other] = [one, other].map(|state| serde_json::to_value(state).unwrap());
    for (key, value) in one.as_object().unwrap() {
        assert_eq!(*value, other[key], "{key}");
    }
}

impl Reader {
    pub fn at(home: Shell) -> Self {
        Self { rig: launch(&home), home }
    }

    pub fn memory(&self) -> &Memory {
        &self.rig.night().mission.as_ref().unwrap().memory
    }

    /// Moves the focus to the row that starts with these words, and presses it.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        for _ in 0..40 {
            let proof = self.rig.app.proofs(self.rig.size, self.rig.screens).pop().unwrap();
            let focus = proof.focused[0];
            let rows = proof.lines.iter().filter(|(text, _)| text.starts_with(label));
            let button = match rows.min_by_key(|(text, _)| text.len()) {
                Some((_, row)) if focus.encloses(*row) => return self.rig.press_each(&[A]),
                Some((_, row)) => {
                    let way = row.middle() - focus.middle();
                    let is_beside = way.y.abs() < focus.size.y / 2.0;
                    [[Up, Down], [Left, Right]][usize::from(is_beside)]
                        [usize::from(if is_beside { way.x } else { way.y } > 0.0)]
                }
                None => Down,
            };
            self.rig.press(button);
        }
        panic!("the focus never reaches `{label}` in: {}", self.rig.text());
    }

    #[track_caller]
    pub fn choose_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(label);
        }
    }

    /// Quits, and starts the game on a copy of what that leaves.
    pub fn twin(&mut self) -> Self {
        self.rig.app.close();
        let home = Shell::new();
        let copy = Command::new("cp").arg("-r").args([self.home.path("."), home.path("")]).status();
        assert!(copy.unwrap().success());
        Self::at(home)
    }

    /// Quits, and finds that one press on the title goes on just where it was.
    #[track_caller]
    pub fn relaunch(&mut self) {
        let page = self.rig.page();
        let state = self.rig.night().state().clone();
        *self = self.twin();
        self.rig.press_each(&[A]);
        if self.rig.page() == "pause" {
            assert_same(self.rig.night(), &state);
            return self.rig.press_each(&[Start]);
        }
        let night = self.rig.night();
        assert_eq!((self.rig.page(), night.talk()), (page, state.talk()));
        assert_eq!(
            (night.player.at, self.memory()),
            (state.player.at, &state.mission.unwrap().memory)
        );
        assert!(night.ticks.abs_diff(state.ticks) <= 1, "the clock has moved");
    }

    /// Finds on the disk just what is in play, as quitting now would leave it.
    #[track_caller]
    pub fn check_bookmark(&mut self) {
        self.rig.app.close();
        let stored = Keeper::open(&self.home.path("")).latest_bookmark().unwrap().night.clone();
        assert_same(&stored.unwrap(), self.rig.night());
    }

    /// Turns the pages of what is being said, and gives its words.
    pub fn listen(&mut self) -> String {
        let mut heard = String::new();
        while self.rig.page() == "talk" {
            self.check_bookmark();
            let proofs = self.rig.app.proofs(self.rig.size, self.rig.screens);
            heard += &self.rig.text();
            if proofs[1].lines.iter().any(|(text, _)| text == "Type") {
                break;
            }
            self.rig.press(A);
        }
        heard
    }

    #[track_caller]
    pub fn ask(&mut self, topic: &str) -> String {
        self.choose(topic);
        self.listen()
    }

    pub fn say_goodbye(&mut self) {
        self.listen();
        if self.rig.page() == "talk" {
            self.rig.press(B);
            self.listen();
        }
    }

    /// Steers by the d-pad towards wherever `goal` says, until `is_there` or a page comes up.
    #[track_caller]
    fn walk(&mut self, goal: impl Fn(&Rig) -> Option<Area>, is_there: impl Fn(&Rig) -> bool) {
        let content = self.rig.app.content();
        let floor = Floor::of(self.rig.night().map(content).unwrap(), &content.sprites);
        let steer = |rig: &mut Rig, way: Vec2| {
            let ahead = forward(rig.night().player.heading);
            let pulls = [(Up, ahead), (Down, -ahead), (Right, ahead.perp()), (Left, -ahead.perp())];
            let hold =
                |(button, pull): (_, Vec2)| Event::Button { button, down: way.dot(pull) > 1.0 };
            rig.app.update(&pulls.map(hold), FRAME);
        };
        for _ in 0..30_000 {
            if self.rig.page() != "night" || is_there(&self.rig) {
                return steer(&mut self.rig, Vec2::ZERO);
            }
            let player = &self.rig.night().player;
            let way = goal(&self.rig).and_then(|area| {
                let from = floor.footing(Area::of((player.at / TILE).as_ivec2()))?;
                let next = floor.route(from, floor.footing(area)?)?.get(1).copied();
                Some(next.map_or(area, Area::of).middle() - player.at)
            });
            steer(&mut self.rig, way.unwrap_or_default());
        }
        panic!("still at {}: {}", self.rig.night().player.at / TILE, self.rig.text());
    }

    /// Waits for them, if they are elsewhere.
    #[track_caller]
    pub fn greet(&mut self, id: &str) -> String {
        let person = self.rig.app.content().story.people.find(id).unwrap();
        let spot = |rig: &Rig| {
            let walker = rig.night().walkers(rig.app.content()).find(|it| it.person == person)?;
            Some(Area::of((walker.at / TILE).as_ivec2()))
        };
        self.walk(spot, |rig| {
            rig.night().usable(rig.app.content()) == Some(Usable::Person(person))
        });
        self.rig.press(X);
        assert_eq!(self.rig.night().talk().map(|talk| &*talk.person), Some(id));
        self.listen()
    }

    #[track_caller]
    pub fn sleep(&mut self, until: &str) {
        let bed = self.rig.night().scenario(self.rig.app.content()).unwrap().beds[0];
        self.walk(|_| Some(bed), |rig| rig.night().usable(rig.app.content()) == Some(Usable::Bed));
        self.rig.press(X);
        self.choose(until);
        self.rig.wait(5);
        self.check_bookmark();
    }

    /// Or until the map changes.
    #[track_caller]
    fn walk_into(&mut self, area: Area) {
        let map = |rig: &Rig| rig.night().mission.as_ref().unwrap().map.clone();
        let from = map(&self.rig);
        self.walk(|_| Some(area), |rig| map(rig) != from || area.holds(rig.night().player.at));
        self.rig.wait(60);
    }

    #[track_caller]
    pub fn go_to(&mut self, place: &str) {
        self.walk_into(self.rig.night().map(self.rig.app.content()).unwrap().place(place).unwrap());
    }

    #[track_caller]
    pub fn take_the_door(&mut self) {
        self.walk_into(self.rig.night().scenario(self.rig.app.content()).unwrap().doors[0].area);
    }
}
