//! Enemy and player cards.

use glam::Vec2;

use super::picture::Picture;
use super::samples::{self, GREEN, card, enemy, left_out, player};
use super::*;

const KINDS: &str = "[big]\nlook BIG\nchance 0.1\nleader\nharvester\n\
                     [skinny]\nlook SKINNY\n[mole]\nlook KID\ninstead 0.5";

fn with_enemies(cards: &[Vec<u8>]) -> Content {
    let paths: Vec<_> = (0..cards.len()).map(|at| format!("enemies/{at:02}.enemy.png")).collect();
    let cards = paths.iter().map(String::as_str).zip(cards.iter().cloned());
    samples::content(cards.chain([("enemies.txt", KINDS.into())]))
}

fn ghoul(lines: &str, notes: &[(&str, &str)], sheet: &Picture) -> Content {
    with_enemies(&[card("enemy", &format!("[ghoul]\n{lines}"), notes, sheet)])
}

fn look_of(content: &Content, id: &str) -> Look {
    content.enemies[content.enemies.find(id).unwrap()].look
}

/// The top-left pixel of each frame.
fn corners(content: &Content, sprite: SpriteId) -> Vec<u32> {
    content.sprites[sprite].frames.iter().map(|frame| frame.picture.pixels()[0]).collect()
}

fn with_sam(lines: &str, notes: &[(&str, &str)], sheet: &Picture) -> (Content, PlayerCard) {
    let bytes = card("player", &format!("[sam]\n{lines}"), notes, sheet);
    let content = samples::content([("players/sam.player.png", bytes)]);
    let sam = content.players[content.players.find("sam").unwrap()].clone();
    (content, sam)
}

#[test]
fn a_sheet_is_cut_by_its_walk_length_and_detail() {
    let at = |column: usize, row: usize| 0xFF00_0000 | (row << 8 | column) as u32;
    for (walk, columns) in [(1, 3), (3, 3), (8, 8)] {
        let sheet = Picture::from_fn(columns * 4, 6 * 6, |x, y| at(x / 4, y / 6));
        let content = ghoul(&format!("walk {walk}"), &[("rows", "6"), ("detail", "2")], &sheet);
        let look = look_of(&content, "ghoul");
        let row = |row, length| (0..length).map(|column| at(column, row)).collect::<Vec<_>>();
        let walks = look.walk.map(|sprite| corners(&content, sprite));
        assert_eq!(walks, [0, 1, 2].map(|facing| row(facing, walk)));
        let rest = [look.flash, look.hurt, look.dead.unwrap()].map(|it| corners(&content, it));
        assert_eq!(rest, [3, 4, 5].map(|part| row(part, 3)));
        assert_eq!(content.sprites[look.hurt].size(), (2, 3));
    }
}

#[test]
fn blank_cells_are_drawn_from_their_own_facing() {
    let (white, outline, grey) = (0xFFFF_FFFF, 0xFF27_2727, 0xFF80_8080);
    let sheet = |dead| {
        Picture::from_fn(3, 6, |x, y| match (x, y) {
            (0, ..3) => [white, outline, grey][y],
            (1, 3) => GREEN,
            (1, 5) => dead,
            _ => 0,
        })
    };
    let content = ghoul("#! glow ffffff", &[("rows", "6")], &sheet(GREEN));
    let look = look_of(&content, "ghoul");
    assert_eq!(corners(&content, look.flash), [0xFFEA_C9DA, GREEN, 0xFFEA_C9DA]);
    assert_eq!(corners(&content, look.hurt), [0xFFC2_4723, outline, 0xFF95_3117]);
    assert_eq!(corners(&content, look.dead.unwrap()), [0xFFC2_4723, GREEN, 0xFF95_3117]);
    assert_eq!(content.sprites[look.walk[0]].glow, [white]);
    assert_eq!(look_of(&ghoul("", &[("rows", "6")], &sheet(0)), "ghoul").dead, None);
}

#[test]
fn a_bad_card_is_left_out_and_changes_nothing() {
    let sprites = with_enemies(&[]).sprites.len();
    for (lines, notes, (width, height), expected) in [
        (
            "walk 5",
            &[][..],
            (48, 80),
            ": a 48 x 80 sheet does not divide into 5 columns and 5 rows",
        ),
        ("walk 9", &[], (48, 80), ":2: `walk`: 9 is not between 1 and 8"),
        ("", &[], (195, 80), ": frames are 65 x 16; the most is 64 a side"),
        ("", &[("detail", "4")], (387, 80), ": frames are 129 x 16; the most is 128 a side"),
        ("", &[("rows", "7")], (48, 84), ": it says that it has `7` rows, but must have 5 or 6"),
        ("look KID", &[], (48, 80), ":2: `look`: a card's look is its picture"),
        ("leader\nhp lots", &[], (48, 80), ":3: `hp`: `lots` is not a plain number"),
        ("[other]", &[], (48, 80), ":2: a card has only one [id] line"),
    ] {
        let content = ghoul(lines, notes, &Picture::filled(width, height, GREEN));
        let message = left_out(&content);
        assert!(message.starts_with(&format!("enemies/00.enemy.png{expected}")), "{message}");
        assert_eq!((content.enemies.len(), content.sprites.len()), (3, sprites));
    }
}

#[test]
fn a_new_kind_joins_before_the_last_and_keeps_its_whole_share() {
    let enemies = with_enemies(&[enemy("[ghoul]\nchance 0.4")]).enemies;
    assert_eq!(enemies.keys().collect::<Vec<_>>(), ["big", "ghoul", "skinny", "mole"]);
    assert_eq!(enemies[enemies.last].id, "skinny");
    let picks =
        [0.09, 0.11, 0.39, 0.41, 0.69, 0.71].map(|roll| &enemies[enemies.pick(roll, 0.0)].id);
    assert_eq!(picks, ["big", "ghoul", "ghoul", "mole", "mole", "skinny"]);
}

#[test]
fn a_known_id_is_replaced_in_place_and_the_last_flagged_card_takes_a_role() {
    let cards = ["[skinny]\nleader", "[a]\nleader", "[big]\nhp 5", "[b]", "[a]\nhp 7"];
    let content = with_enemies(&cards.map(enemy));
    let enemies = &content.enemies;
    assert_eq!(enemies.keys().collect::<Vec<_>>(), ["big", "a", "b", "skinny", "mole"]);
    let roles = [enemies.leader, enemies.harvester].map(|id| (&*enemies[id].id, enemies[id].hp));
    assert_eq!(roles, [("a", 7.0), ("big", 5.0)]);
    assert_eq!(corners(&content, look_of(&content, "big").flash), [GREEN; 3]);
}

#[test]
fn there_are_at_most_1024_kinds() {
    let kinds: String = (0..1023).map(|number| format!("[kind{number}]\nlook KID\n")).collect();
    let content = samples::content([
        ("enemies.txt", kinds.into()),
        ("enemies/a.enemy.png", enemy("[last]")),
        ("enemies/b.enemy.png", enemy("[over]")),
        ("enemies/c.enemy.png", enemy("[kind7]")),
    ]);
    let expected = "enemies/b.enemy.png: there are already 1024 kinds, which is the most";
    assert_eq!((&*left_out(&content), content.enemies.len()), (expected, 1024));
}

#[test]
fn a_player_starts_with_what_can_be_carried() {
    let lines = "name Sam\nhp 80\nstart easy\nstart HARD knife nothing vaccine knife rifle";
    let (content, sam) = with_sam(lines, &[], &Picture::filled(48, 80, GREEN));
    assert_eq!((&*sam.name, sam.hp, sam.speed), ("Sam", Some(80.0), None));
    let kit = ["knife", "rifle"].map(|id| content.powerups.find(id).unwrap());
    assert_eq!(Difficulty::ALL.map(|it| sam.start(it)), [Some(&[][..]), None, Some(&kit[..])]);
    assert_eq!(content.ledger.problems.warnings.len(), 3);
    assert_eq!(content.players.keys().next(), Some(""));

    let powerups =
        "slots weapons 1\n[pistol]\nkind weapon\n[knife]\nkind weapon\n[snack]\nkind filler";
    let content = samples::content([
        ("powerups.txt", powerups.into()),
        ("players/sam.player.png", player("[sam]\nstart easy knife pistol")),
        ("players/weak.player.png", player("[weak]\nhp 0")),
    ]);
    let kit = content.players[content.players.find("sam").unwrap()].start(Difficulty::Easy);
    assert_eq!(kit, Some(&[content.powerups.find("knife").unwrap()][..]));
    assert_eq!(left_out(&content), "players/weak.player.png:2: `hp`: must be above 0");
}

#[test]
fn the_grenade_is_worn_where_the_card_says_or_else_on_the_hip() {
    // Frames are 8 x 12, with the two columns on the right clear.
    let sheet = Picture::from_fn(24, 60, |x, _| if x % 8 < 6 { GREEN } else { 0 });
    let places = |worn| {
        let (_, sam) = with_sam("", &[("detail", "2"), ("worn", worn)], &sheet);
        [0, 1, 2].map(|facing| [0, 1, 2].map(|frame| sam.belt.place(facing, frame)))
    };
    let [hip, corner, foot] =
        [(0.25, 1.75), (-1.75, 5.75), (1.75, 0.25)].map(|(x, y)| Some(Vec2::new(x, y)));
    let written = places("front 0 0 ; 7 11\n# none behind\nback hide\n");
    assert_eq!(written, [[corner, foot, foot], [hip; 3], [None; 3]]);
    assert_eq!(places("back hide\nfront 0 0 ;"), [[hip; 3]; 3]);
}
