//! The pages' own buttons and keys, and windows of every shape.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use glam::IVec2;
use last_harvest::editor::drawing::Part;

use crate::artist::Artist;
use crate::shell::Shell;

const PLAIN: Modifiers = Modifiers::NONE;

#[test]
fn the_drawing_keys_work_and_a_stroke_is_undone_at_once() {
    let (shell, key) = (Shell::new(), "props/rock.prop.png");
    let artist = &mut Artist::at(&shell);
    let row = |artist: &mut Artist, frame: usize| {
        let picture = &artist.drawing(key).frames(Part::Frames)[frame];
        String::from_iter(picture.row(0).iter().map(|&it| if it == 0 { '.' } else { '#' }))
    };
    artist.make("Prop", "rock").key(Key::M).draw(16, &[[0, 0], [1, 0], [3, 0]], PLAIN).key(Key::M);
    assert_eq!(row(artist.key(Key::B).draw(16, &[[1, 0]], PLAIN), 0), "#.##........####");
    artist
        .press("Add a frame")
        .key(Key::S)
        .draw(16, &[[0, 0], [3, 1]], PLAIN)
        .window
        .event(Event::Copy);
    assert_eq!(
        row(artist.chord(Modifiers::SHIFT, Key::ArrowRight).key(Key::Escape), 1),
        "........#.######"
    );
    artist.window.event(Event::Paste("anything".into()));
    assert_eq!(row(artist.key(Key::ArrowRight), 1), ".#.##...#.######");
    for _ in 0..5 {
        artist.chord(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(row(artist, 0), "####........####");
    assert_eq!(row(artist.chord(Modifiers::COMMAND, Key::Z), 0), "................");
    assert_eq!(
        row(artist.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z), 0),
        "####........####"
    );
}

#[test]
fn a_players_grenade_and_starting_weapons_are_set() {
    let (shell, key) = (Shell::new(), "players/sam.player.png");
    let artist = &mut Artist::at(&shell);
    artist.make("Player", "sam").key(Key::W).draw(16, &[[9, 9]], PLAIN).key(Key::L).draw(
        16,
        &[[8, 9]],
        PLAIN,
    );
    assert_eq!(artist.drawing(key).grenades(0), [9, 8, 9].map(|x| Some(IVec2::new(x, 9))));
    assert_eq!(artist.press("Hide").drawing(key).grenades(0), [None; 3]);
    artist.key(Key::T).press("Shotgun on hard").sees("The game would load this player card.");
    assert!(
        artist
            .drawing(key)
            .get("start")
            .is_some_and(|it| it.starts_with("hard ") && it.ends_with(" shotgun"))
    );
    assert_eq!(artist.press("Default on hard").drawing(key).get("start"), None);
}

#[test]
fn the_chart_flags_a_kind_that_never_comes_or_stops() {
    let shell = Shell::new();
    Artist::at(&shell)
        .make("Zombie", "tom")
        .key(Key::T)
        .sees("Tom 18.5%")
        .fill("Chance", "0.2")
        .sees("Tom stops coming at minute 1.0")
        .fill("Chance", "0")
        .sees("Tom never comes")
        .press("A share")
        .sees("Tom 17.1%");
}

#[test]
fn a_shift_pad_lasts_for_one_stroke_and_the_toolbars_for_all() {
    let (shell, key) = (Shell::new(), "props/rock.prop.png");
    let artist = &mut Artist::in_window(&shell, vec2(820.0, 1180.0), true);
    artist.press("New prop").press("Id").write("rock").press("Make it").press("Box");
    for (button, top) in [("Left Shift pad", 0), ("Box", 3), ("Shift", 6), ("Box", 9)] {
        artist.press(button).draw(16, &[[4, top], [6, top + 2]], PLAIN);
    }
    let picture = &artist.drawing(key).frames(Part::Frames)[0];
    assert_eq!([1, 4, 7, 10].map(|y| picture.solid(5, y).is_some()), [true, false, true, true]);
}

#[test]
fn a_press_counts_however_long_it_is_held() {
    let shell = Shell::new();
    let artist = &mut Artist::at(&shell);
    artist.stroke(&[artist.find("Help").center(); 40], PLAIN).sees("Your first zombie");
}

#[test]
fn looking_at_any_page_in_any_window_changes_nothing() {
    for (size, by_touch) in
        [(vec2(1360.0, 860.0), false), (vec2(360.0, 640.0), true), (vec2(740.0, 360.0), true)]
    {
        let shell = Shell::new();
        let artist = &mut Artist::in_window(&shell, size, by_touch);
        let mut seen = std::collections::BTreeSet::new();
        for search in [
            "granny",
            "car_h sprites",
            "crossroads",
            "shotgun powerups",
            "big enemies",
            "night tuning",
        ] {
            artist.write("/").press("Search").write(search).key(Key::Enter);
            for page in ["Setup", "Stats", "Coats", "Lines", "Text", "Weapon", "Map", "Draw"] {
                let tab = artist
                    .window
                    .query_all_by_label(page)
                    .find(|it| it.accesskit_node().toggled().is_some());
                if let Some(tab) = tab.map(|it| it.rect()) {
                    assert!(tab.left() >= 0.0 && tab.right() <= size.x, "{page} at {size}");
                    seen.insert(page);
                    artist.stroke(&[tab.center()], PLAIN);
                }
            }
            assert_eq!(artist.sees("The game would load").unsaved(), [""; 0]);
        }
        assert_eq!(seen.len(), if size.x < size.y { 8 } else { 7 });
    }
}
