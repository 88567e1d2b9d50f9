//! The effects and sprites that the view plays, looked up once.

use crate::content::{Content, Effect, SpriteId};

pub struct Cast {
    pub explosion: Effect,
    pub explosion_smoke: Effect,
    pub blood: Effect,
    pub zombie_rises: Effect,
    pub player_rises: Effect,
    pub dawn_burns: Effect,
    pub prop_crumbles: Effect,
    pub drum_returns: Effect,
    pub bullet: Effect,
    pub bullet_3d: Effect,
    pub flare: Effect,
    pub tacks: Effect,
    pub spit: Effect,
    pub mound_breaks: Effect,
    pub fire: Effect,
    pub grenade: Effect,
    pub health: Effect,
    pub chest: Effect,
    pub money: Effect,
    pub crow: Effect,
    pub mound: Effect,
    pub pecking_crow: SpriteId,
    pub stain: Option<SpriteId>,
    pub worn_grenade: Option<SpriteId>,
    pub lit_barrel: Option<SpriteId>,
    pub home: Option<SpriteId>,
}

impl Cast {
    /// Fails with the name of an effect that `effects.txt` lacks.
    pub fn new(content: &Content) -> Result<Self, String> {
        let effect = |name| content.effects.find(name).map(|id| content.effects[id].clone());
        let sprite = |name| content.sprites.id(name);
        let crow = effect("crow")?;
        Ok(Self {
            explosion: effect("explosion")?,
            explosion_smoke: effect("explosion_smoke")?,
            blood: effect("blood")?,
            zombie_rises: effect("zombie_rises")?,
            player_rises: effect("player_rises")?,
            dawn_burns: effect("dawn_burns")?,
            prop_crumbles: effect("prop_crumbles")?,
            drum_returns: effect("drum_returns")?,
            bullet: effect("bullet")?,
            bullet_3d: effect("bullet_3d")?,
            flare: effect("flare")?,
            tacks: effect("tacks")?,
            spit: effect("spit")?,
            mound_breaks: effect("mound_breaks")?,
            fire: effect("fire")?,
            grenade: effect("grenade")?,
            health: effect("health")?,
            chest: effect("chest")?,
            money: effect("money")?,
            mound: effect("mound")?,
            pecking_crow: sprite("CROW_PECK").unwrap_or(crow.art),
            crow,
            stain: sprite("BLOOD_STAIN"),
            worn_grenade: sprite("GRENADE_WORN"),
            lit_barrel: sprite("BARREL_FLASH"),
            home: sprite("ICON_HOME"),
        })
    }
}
