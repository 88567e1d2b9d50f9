//! Cuts all round, but lets the first zombie come well in, so that the slow swing catches more.

use std::f32::consts::PI;

use super::{Attack, Ready, aim};
use crate::sim::night::Night;

/// The share of its area that a zombie must come within.
const PATIENCE: f32 = 0.85;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let direction = aim::nearest(night, weapon.stats.area * PATIENCE)?;
    Some(weapon.cut(night, direction, PI))
}
