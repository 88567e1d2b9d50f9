use super::*;

/// A busy night, with something in every list.
fn busy(content: &Content, seed: u64) -> Night {
    let weapons = content.powerups.iter().filter(|powerup| powerup.weapon().is_some());
    let weapons = Vec::from_iter(weapons.map(|weapon| (weapon.id.as_str(), 1)));
    let setup = Setup { seed, clock: 560.0, immortal: true, player: "vet".into(), ..kit(&weapons) };
    let mut night = Night::new(content, &setup).unwrap();
    while night.clock() < 575.0 || night.bullets.is_empty() || night.thrown.is_empty() {
        circle(&mut night, content, 1);
    }
    night
}

fn circle(night: &mut Night, content: &Content, ticks: u32) {
    for _ in 0..ticks {
        let grenade = Some(night.player.at + 50.0);
        night.tick(content, &Input { forward: 1.0, turn: 0.15, grenade, ..Input::default() });
    }
}

fn through_json(state: &State) -> State {
    serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap()
}

#[test]
fn a_seed_gives_one_night_and_another_seed_another() {
    let content = content_with("");
    let [first, again, other] = [1, 1, 2].map(|seed| busy(&content, seed).hash());
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_stored_night_resumes_exactly() {
    let content = content_with("");
    let mut night = busy(&content, 5);
    for _ in 0..8 {
        let mut resumed = Night::try_resume(&content, through_json(&night)).unwrap();
        circle(&mut night, &content, 300);
        circle(&mut resumed, &content, 300);
        assert_eq!(resumed.hash(), night.hash());
    }
    assert!(night.has_dawned());
}

#[test]
fn a_stored_night_opens_after_the_content_changes() {
    let content = content_with("");
    let night = busy(&content, 5);
    let mut files = Files::base();
    let powerups = "[snack]\nkind filler\n[knife]\nkind weapon\ndamage 900";
    files.lay("powerups.txt", powerups.as_bytes().to_vec());
    files.lay("enemies.txt", b"[kid]\nlook KID\n[ghoul]\nlook BIG".to_vec());
    files.lay("sprites/a.prop.png", crate::content::samples::prop("[a]", 1, 1));
    let changed = Content::load(&files).unwrap();

    let mut resumed = Night::resume(&changed, through_json(&night));
    let props = |night: &Night, content: &Content| -> Vec<_> {
        night.farm.props.iter().map(|prop| content.sprites[prop.sprite].name.clone()).collect()
    };
    assert_eq!(props(&resumed, &changed), props(&night, &content));
    let (before, after) = (Report::of(&content, &night), Report::of(&changed, &resumed));
    assert_eq!((resumed.animals.len(), resumed.tacks.len()), (0, 0));
    assert_eq!(after.build, [("knife".to_owned(), 1)].into());
    assert_eq!(after.damage_by_powerup["knife"], before.damage_by_powerup["knife"]);
    assert_eq!(after.kills_by_kind["kid"], before.kills_by_kind["kid"]);
    circle(&mut resumed, &changed, 300);
    assert!(resumed.stats.kills > night.stats.kills);
}
