//! Goals, triggers, answers and schedules.

use super::*;
use crate::content::story::passage::flattened;
use crate::sim::story::{Memory, Records};

const WORDS: &str = "[nan.greeting] Hello.;[nan.name] Nan.;[nan.job] None.;[nan.bye] Bye.;\
    [nan.unknown] Eh?;[goal.wash] Wash;[nan.pie] Pie.;[nan.count] $s has had $v.";
const SHED: &str = "day;place chair 9 9;place mat 4 2;door 1 1 1 2 yard step";

struct Tale {
    content: Content,
    night: Night,
}

impl Tale {
    /// The lines of the sample map, and of Nan's file.
    fn set_up(yard: &str, nan: &str, setup: Setup) -> Self {
        let map = |text| lines(&format!("rate 0;place step 15 5;{text};{}", samples::map("")));
        let content = samples::content([
            ("maps/yard.map.txt", map(yard)),
            ("maps/shed.map.txt", map(if yard.starts_with("day") { SHED } else { "" })),
            ("people/nan.person.txt", lines(&format!("{nan};[count];with player, slices"))),
            ("text/english.txt", lines(WORDS)),
        ]);
        assert_eq!(content.ledger.problems.errors, []);
        let setup = Setup { map: Some("yard".into()), ..setup };
        let mut tale = Self { night: Night::new(&content, &setup).unwrap(), content };
        tale.wait(0.1);
        tale
    }

    fn new(yard: &str, nan: &str) -> Self {
        Self::set_up(yard, nan, Setup { immortal: true, ..kit(&[]) })
    }

    fn wait(&mut self, seconds: f32) -> Option<Outcome> {
        for _ in 0..(seconds / TICK).round() as u32 {
            self.night.tick(&self.content, &Input::default());
        }
        self.night.outcome()
    }

    fn stand(&mut self, x: i32, y: i32) -> Option<Outcome> {
        self.night.stage(&self.content).place_player(centre_of(IVec2::new(x, y)), 0.0);
        self.wait(0.1)
    }

    fn raise(&mut self, x: i32, y: i32) {
        let kind = self.content.enemies.find("skinny").unwrap();
        self.night.stage(&self.content).raise(kind, Rank::Common, centre_of(IVec2::new(x, y)));
    }

    fn memory(&self) -> &Memory {
        &self.night.mission.as_ref().unwrap().memory
    }

    fn line(&self) -> Option<String> {
        self.night.mission.as_ref()?.line.as_ref().map(|(words, _)| flattened(words))
    }

    fn ask(&mut self, words: &str) -> String {
        self.night.greet(&self.content, "nan");
        self.night.ask(&self.content, words);
        flattened(&self.night.talk().unwrap().paragraphs)
    }

    fn nans_tile(&self) -> Option<[i32; 2]> {
        self.night.walkers(&self.content).next().map(|nan| (nan.at / 16.0).as_ivec2().into())
    }
}

const WON: Option<Outcome> = Some(Outcome::Home);

#[test]
fn a_map_sets_its_clock_and_length_and_survival_ends_on_time() {
    let mut tale = Tale::new("[goal a];survive 3", "");
    assert_eq!([tale.wait(2.7), tale.wait(0.4)], [None, WON]);
    let mut tale = Tale::new("length 100;clock 5:00;[goal a];survive", "");
    assert_eq!([tale.wait(9.7), tale.wait(0.4)], [None, WON]);
}

#[test]
fn an_exit_opens_once_everything_is_fetched() {
    let mut tale = Tale::new("[goal cans];fetch HAY 5 5, 9 5;[goal out];reach 12 8 2 2", "");
    let outcomes = [(13, 9), (5, 5), (13, 9), (9, 5), (13, 9)].map(|(x, y)| tale.stand(x, y));
    assert_eq!(outcomes, [None, None, None, None, WON]);
}

#[test]
fn the_dead_go_for_a_charge_and_only_a_needed_one_loses_the_level() {
    for (flag, outcome) in [("", Some(Outcome::Failed)), ("optional", None)] {
        let yard = format!("[goal a];survive;[goal nan];protect nan 15 8;hp 5;{flag}");
        let mut tale = Tale::new(&yard, "");
        tale.raise(12, 8);
        assert_eq!((tale.wait(20.0), tale.night.wards().len()), (outcome, 0));
    }
}

#[test]
fn a_follower_must_be_brought_to_the_exit() {
    let mut tale = Tale::new("[goal nan];protect nan 3 9;follow 60;[goal out];reach 17 9", "");
    assert_eq!(tale.stand(17, 9), None);
    (4..=17).for_each(|x| _ = (tale.stand(x, 9), tale.wait(0.3)));
    assert_eq!(tale.wait(1.0), WON);
}

#[test]
fn a_trigger_shows_its_line_for_its_time_and_once_unless_it_repeats() {
    for (flag, visits) in [("", 1), ("repeat", 2)] {
        let mut tale =
            Tale::new(&format!("[trigger a];at 8 8 2 2;say Boo.;time 2;add visits;{flag}"), "");
        assert_eq!(tale.line(), None);
        _ = (tale.stand(9, 9), tale.wait(1.7));
        assert_eq!(tale.line().as_deref(), Some("Boo."));
        tale.wait(0.4);
        assert_eq!(tale.line(), None);
        _ = (tale.stand(2, 2), tale.stand(8, 8));
        assert_eq!(tale.memory().flag("visits"), visits);
    }
}

#[test]
fn an_answer_depends_on_flags_goals_the_time_and_records() {
    let memory = Memory { level: 3, flags: vec![("clues".into(), 2)], ..Memory::default() };
    let setup =
        Setup { memory: Some(memory), records: Records { dawns: 4, ..<_>::default() }, ..kit(&[]) };
    for (holding, failing) in [
        ("clues", "not clues"),
        ("clues >= 2", "clues > 2"),
        ("level = 3, dawns < 5", "level = 3, dawns < 4"),
        ("goal out", "done out"),
        ("on yard", "on shed"),
        ("time 19:00 1:00", "time 1:00 19:00"),
        ("chance 1", "chance 0"),
    ] {
        let nan = format!("[pie];if {failing};say No!;[pie];if {holding};say Yes!;[pie]");
        let mut tale = Tale::set_up("[goal out];reach home", &nan, setup.clone());
        assert_eq!(tale.ask("pie"), "Yes!", "{holding}");
    }
}

#[test]
fn chance_is_a_roll_at_each_asking() {
    let mut tale = Tale::new("[goal out];reach home", "[pie];if chance 0.25;say Yes!;[pie]");
    assert!((75..125).contains(&(0..400).filter(|_| tale.ask("pie") == "Yes!").count()));
}

#[test]
fn an_answer_sets_flags_gives_goals_and_powerups_and_fills_its_placeholders() {
    let nan = "[pie];once;add slices 2;give shotgun 3;goal wash;notice Crumbs.;say Here!;[pie]";
    let mut tale = Tale::new("[goal out];reach home", nan);
    assert_eq!(
        ["pie", "PIE", "count"].map(|it| tale.ask(it)),
        ["Here!", "Pie.", "Farmer has had 2."]
    );
    assert!(tale.memory().is_open("wash") && tale.memory().notices.contains(&"Crumbs.".into()));

    let memory = Some(tale.night.memory_after());
    let next = Tale::set_up("", "", Setup { memory, ..Setup::default() });
    let shotgun = next.night.build.level_of(next.content.powerups.find("shotgun").unwrap());
    assert_eq!((shotgun, next.memory().is_open("wash")), (3, true));
}

#[test]
fn a_survivor_is_where_the_schedule_says_on_any_map_after_any_sleep() {
    let nan = "[schedule];at 6:00 yard well;at 12:00 shed chair;at 22:00 yard well inside";
    let mut tale = Tale::new("day;place well 4 8;door 18 4 1 3 shed mat", nan);
    let mut at = |hour: f32| {
        tale.night.sleep_until(&tale.content, hour * 60.0);
        let door = &tale.night.scenario(&tale.content).unwrap().doors[0];
        let night = tale.night.through(&tale.content, door).unwrap();
        let inside = Tale { night, content: tale.content.clone() };
        (tale.nans_tile(), inside.nans_tile(), tale.night.are_lamps_lit(&tale.content))
    };
    assert_eq!(at(11.0), (Some([4, 8]), None, false));
    assert!(matches!(at(12.15), (Some([8..=14, _]), None, false)), "she is on her way");
    assert_eq!(at(15.0), (None, Some([9, 9]), false));
    assert_eq!(at(3.0), (None, None, true));
}
