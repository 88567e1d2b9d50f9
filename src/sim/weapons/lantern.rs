//! Sears and slows everything in view.

use super::aim::{self, Cone};
use super::{Attack, Ready};
use crate::sim::combat::{self, Blow, Harm};
use crate::sim::geometry::forward;
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    aim::ahead(night, weapon)?;
    let stats = &weapon.stats;
    let beam = Cone::ahead(night, stats.range, night.half_view(weapon.content));
    let blow = Blow { force: 0.0, harm: Harm::Light, ..weapon.blow() };
    aim::each_in(night, beam, |night, index, away| {
        combat::strike(night, weapon.content, index, blow, away);
    });
    Some(Attack { direction: forward(night.player.heading), reach: stats.range })
}
