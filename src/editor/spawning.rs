//! Giving a new zombie a place in the night, and noticing one that has none.

use super::drawing::Drawing;
use super::workspace::Workspace;
use crate::content::{Content, EnemyId, Role};

/// Above that of each of the game's kinds, so that it comes all night and leaves room for the rest.
pub const USUAL_CHANCE: &str = "0.5";
pub const USUAL_SHARE: &str = "0.25";
pub const MOMENTS: usize = 60;

/// The original game reads only a chance. But of two kinds with one chance, the second never comes.
pub fn make_room_for(drawing: &mut Drawing, workspace: &Workspace) {
    if drawing.role == Role::Enemy && drawing.get("instead").is_none() {
        let is_first = workspace.entries().all(|(_, entry)| entry.role != Role::Enemy);
        drawing.set("per_minute", None);
        drawing.set("chance", is_first.then_some(USUAL_CHANCE));
        drawing.set("instead", (!is_first).then_some(USUAL_SHARE));
    }
}

/// Each kind's share of the spawns, at even moments from dusk to dawn.
pub struct Shares {
    pub minutes: f32,
    pub moments: Vec<Vec<f32>>,
}

impl Shares {
    pub fn of(content: &Content) -> Self {
        let minutes = content.tuning.night.length / 60.0;
        let at = |moment| content.enemies.shares(minutes * (moment as f32 + 0.5) / MOMENTS as f32);
        Self { minutes, moments: (0..MOMENTS).map(at).collect() }
    }

    pub fn mean(&self, kind: EnemyId) -> f32 {
        self.moments.iter().map(|shares| shares[kind.index()]).sum::<f32>() / MOMENTS as f32
    }

    /// What to say of a kind that is not coming at dawn.
    pub fn absence(&self, kind: EnemyId) -> Option<String> {
        match self.moments.iter().rposition(|shares| shares[kind.index()] > 1e-5).map(|it| it + 1) {
            Some(MOMENTS) => None,
            Some(end) => Some(format!(
                "stops coming at minute {:.1}",
                self.minutes * end as f32 / MOMENTS as f32
            )),
            None => Some("never comes".into()),
        }
    }
}
