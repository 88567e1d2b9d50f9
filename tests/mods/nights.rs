//! Whatever `check` accepts can be played, seen, heard and stored.

use last_harvest::app::save::Keeper;
use last_harvest::app::scenes::FRAME;
use last_harvest::app::{App, Assets, Options};
use last_harvest::content::role::DATA_FILES;
use last_harvest::content::{Content, Files, Role};
use last_harvest::raster::{Renderer, Simd};
use last_harvest::sim::{BotKind, Night, Setup, Unlocks};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::home::{check_path, folder, lines, seeded};
use crate::random;

const SIZE: (usize, usize) = (160, 120);

fn sprite_name() -> impl Strategy<Value = String> {
    let names =
        Files::base().with_role(Role::Sprite).into_iter().map(|it| it.stem()).collect::<Vec<_>>();
    select(Vec::from_iter(names.into_iter().filter(|name| name != "path")))
}

fn play(content: Content, setup: Setup) {
    let options = Options { setup, bot: Some(BotKind::Skilled), is_trial: true, ..<_>::default() };
    let (assets, renderer) = (Assets::new(content).unwrap(), Renderer::new(Simd::best(), 1));
    let mut app = App::new(assets, renderer, options, Keeper::in_memory()).unwrap();
    app.picture(SIZE, 2);
    app.start_night().unwrap();
    for frame in 0..240 {
        app.update(&[], FRAME);
        app.mix(&mut [[0; 2]; 64]);
        if frame % 60 == 59 {
            app.picture(SIZE, 2);
        }
    }
    let state = app.night().unwrap().state();
    assert!(app.ticks() > 0 && state.player.at.is_finite());
    let stored = serde_json::from_slice(&serde_json::to_vec(state).unwrap()).unwrap();
    assert!(Night::try_resume(app.content(), stored).unwrap().state() == state);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn short_nights_on_random_files(
        patches in random::patches(),
        figures in (random::figure("enemy", "Zombie"), random::figure("player", "Player")),
        sprites in vec((sprite_name(), random::prop()), 0..24),
        map in proptest::option::of(random::map()),
        (seed, has_kit, share_of_night) in (any::<u64>(), any::<bool>(), 0.0..1.1_f32),
    ) {
        let patches = DATA_FILES.map(|name| Role::Patch.path_of(name)).into_iter().zip(patches);
        let mut files = Vec::from_iter(patches.map(|(path, text)| (path, text.into_bytes())));
        files.extend([("a.enemy.png".into(), figures.0), ("a.player.png".into(), figures.1)]);
        // Larger sprites may block a map's way, so it is one or the other.
        match &map {
            Some(map) => files.push(("own.map.txt".into(), map.clone().into())),
            None => files.extend(sprites.iter().map(|(id, it)| (Role::Sprite.path_of(id), random::prop_card(id, it)))),
        }
        let data = folder(&Vec::from_iter(files.iter().map(|(at, it)| (at.as_str(), it.clone()))));
        assert_eq!(lines(&check_path(data.path()).problems.errors), "");
        let content = Content::with_player_files(data.path()).unwrap();
        let kit = ["first", "second", "third", "boost"].map(|id| (id.into(), 1));
        let setup = Setup {
            seed,
            unlocks: Unlocks::All,
            map: map.map(|_| "own".into()),
            player: "own".into(),
            kit: has_kit.then(|| kit.into()),
            clock: (share_of_night * content.tuning.night.length).min(86_400.0),
            immortal: true,
            ..Setup::default()
        };
        play(content, setup);
    }
}
