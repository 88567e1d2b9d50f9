//! Fires its `pattern` at what its `aim` finds.

use super::{Attack, Ready, aim};
use crate::content::powerups::Pattern;
use crate::sim::night::Night;

pub fn attack(night: &mut Night, weapon: &Ready) -> Option<Attack> {
    let (count, reach) = (weapon.count(), weapon.stats.range);
    let direction = aim::barrel(night, weapon).or_else(|| aim::as_told(night, weapon, reach))?;
    match weapon.lines.pattern {
        Pattern::Fan => return Some(weapon.fan(night, direction, count)),
        Pattern::Ring => {
            for shot in 0..count {
                weapon.shoot(night, direction, 360.0 * shot as f32 / count as f32);
            }
        }
        Pattern::Spray => {
            for _ in 0..count {
                let degrees = night.state.dice.between(-0.5, 0.5) * weapon.stats.spread;
                weapon.shoot(night, direction, degrees);
            }
        }
    }
    Some(Attack { direction, reach })
}
