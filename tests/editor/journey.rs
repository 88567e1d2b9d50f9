//! What Help tells a new user to do, from an empty folder to a night in the real game.

use egui::{Key, Modifiers};
use last_harvest::content::sprite::Stand;
use last_harvest::content::{Content, Role};
use last_harvest::editor::drawing::{Drawing, Part};
use last_harvest::editor::studio::Sources;

use crate::artist::Artist;
use crate::shell::Shell;

const PLAIN: Modifiers = Modifiers::NONE;

fn make_a_zombie(artist: &mut Artist) {
    artist
        .make("Zombie", "old_tom")
        .press("f5a838")
        .draw(16, &[[5, 0], [10, 0]], PLAIN)
        .press("To all");
    artist.press("Stats").fill("Name", "Mad Tom").press("More Health").fill("Chance", "0.6");
    artist.sees("Mad Tom").sees("The game would load this enemy card.");
    artist.press("Play").sees("Only Mad Tom rises.").key(Key::Escape).press("Save");
}

fn carve_a_prop(artist: &mut Artist) {
    artist.make("Prop", "cart").fill("Width", "32");
    artist
        .press("ad7e4a")
        .press("Box")
        .draw(32, &[[1, 2], [30, 13]], Modifiers::SHIFT)
        .press("Carve");
    artist.press("South").press("Select").draw(32, &[[0, 0], [15, 5]], PLAIN).key(Key::Delete);
    artist.sees("The game would load this prop").press("Save");
}

fn lay_out_a_map(artist: &mut Artist) {
    artist.make("Map", "back_forty").fill("Author", "Zoë #1");
    let [west, east, lot] =
        [[3, 22], [36, 22], [10, 8]].map(|tile| artist.cell("Map canvas", 40, tile));
    artist.press("Road (north-south)").stroke(&[west, east], PLAIN);
    artist.stroke(&[artist.find("Place PROP_CART").center(), west, lot], PLAIN);
    artist.sees("The game would load this map.").press("Play");
    let night = artist.window.state().playing().and_then(|game| game.night()).expect("a night");
    assert_eq!(night.farm.size, [40, 28].into(), "it is played before it is saved");
    artist.press("Back to the editor").press("Save");
}

fn make_a_weapon(artist: &mut Artist) {
    artist.make("Weapon", "nail_gun").press("gun").press("pattern ring").fill("Line of count", "6");
    artist
        .press("Level 2")
        .press("More damage")
        .press("Play")
        .sees("You carry only Nail Gun, at level 2.");
    artist.key(Key::Escape).press("Save");
}

#[test]
fn a_zombie_a_carved_prop_a_map_and_a_weapon_are_made_exported_and_played() {
    let (studio, home) = (Shell::new(), Shell::new());
    let artist = &mut Artist::at(&studio);
    artist
        .press("Help")
        .sees("Your first zombie")
        .press("Props")
        .sees("Carve a truck")
        .press("Close");
    for step in [make_a_zombie, carve_a_prop, lay_out_a_map, make_a_weapon] {
        step(artist);
        assert_eq!(artist.unsaved(), [""; 0]);
    }
    artist.press("Export all").sees("data/mods");
    home.write(
        "data/mods/my-cards.pak",
        std::fs::read(studio.path("exports/my-cards.pak")).unwrap(),
    );

    let night = &home.json("sim --seeds 1..2 --map back_forty --kit nail_gun:2 --seconds 40")[0];
    assert!(night["kills_by_kind"]["old_tom"].as_u64().unwrap() > 0, "{night}");
    assert!(night["damage_by_powerup"]["nail_gun"].as_f64().unwrap() > 0.0, "{night}");

    let zombie = Drawing::read(
        Role::Enemy,
        &std::fs::read(studio.path("mod/enemies/old_tom.enemy.png")).unwrap(),
    )
    .unwrap();
    assert_eq!(zombie.text.0, "[old_tom]\nname Mad Tom\nchance 0.6\nhp 15\n");
    assert!(zombie.frames(Part::Front).iter().all(|it| it.row(0)[5..=10] == [0xFFF5_A838; 6]));
    let content: Content =
        Sources { files: artist.window.state().workspace().saved_files(), game_data: None }
            .load()
            .unwrap();
    let cart = content.sprites.id("PROP_CART").unwrap();
    let south = artist.drawing("props/cart.prop.png").frames(Part::South)[0].clone();
    assert_eq!(
        (content.sprites[cart].stand, south.solid(8, 2), south.solid(8, 8)),
        (Stand::Carve, None, Some(0xFFAD_7E4A))
    );
    let map = &content.maps[content.maps.id("back_forty").unwrap()];
    assert_eq!(
        (&*map.author, map.pieces[0].sprite, map.pieces[0].tile),
        ("Zoë #1", cart, [9, 8].into())
    );
    assert_eq!([20, 21, 22, 23, 24].map(|y| map.ground[y * 40 + 20]), *b".hhh.");
}
