use super::*;

#[test]
fn the_skilled_bot_gets_home_on_easy_and_nobody_ends_up_in_a_wall() {
    let content = content_with("");
    let gets_home = |&seed: &u64| {
        let mut night = Night::new(&content, &Setup { seed, ..Setup::default() }).unwrap();
        let mut bot = Bot::new(BotKind::Skilled, &night);
        while night.outcome().is_none() && night.clock() < 900.0 {
            let input = bot.input(&content, &night);
            night.tick(&content, &input);
            assert_nobody_in_a_wall(&night, &content);
        }
        assert!(night.stats.grenades_thrown > 0 && night.build.level > 5);
        night.outcome() == Some(Outcome::Home)
    };
    assert!((0..4).filter(gets_home).count() >= 3);
}

#[test]
fn the_idle_bot_falls() {
    let report = play(&content_with(""), &Setup::default(), BotKind::Idle, None).unwrap();
    assert_eq!(report.outcome, "fell");
}

#[test]
fn a_night_can_be_stopped_early_and_an_endless_one_is() {
    let content = content_with("");
    let setup = Setup { clock: 590.0, immortal: true, ..kit(&[("scythe", 8), ("knife", 8)]) };
    let ending = |seconds| {
        let report = play(&content, &setup, BotKind::Idle, seconds).unwrap();
        (report.outcome, report.seconds)
    };
    assert_eq!([ending(Some(5.0)), ending(None)], [("stopped", 595.0), ("stopped", 900.0)]);
}

#[test]
fn a_bot_takes_a_fifth_of_a_second_or_more_to_react_and_sees_only_the_screens() {
    let reaction = |south: f32| {
        let mut scene = Scene::new(kit(&[]));
        let mut bot = Bot::new(BotKind::Skilled, &scene);
        scene.raise("big", 10.0, south);
        (0..60).position(|_| {
            let input = bot.input(&scene.content, &scene);
            scene.tick(input);
            input != Input::default()
        })
    };
    assert_eq!([reaction(30.0), reaction(230.0)], [Some(12), None]);
}
