//! Which kind of zombie comes next.
//!
//! One roll serves the whole list. It goes to the first kind whose threshold is above it, and what
//! is left over belongs to the last kind. `instead` kinds share out only that remainder, so adding
//! one takes nothing from any kind but the last.

use super::{Enemies, Enemy, EnemyId};

impl Enemies {
    /// The kind that a roll from 0 to 1 gives, so many minutes into the night.
    pub fn pick(&self, roll: f32, minutes: f32) -> EnemyId {
        self.pick_among(roll, minutes, |_| true)
    }

    /// As [`Self::pick`], with some kinds turned off. Something always rises: if no kind is due
    /// yet, one comes early.
    pub fn pick_among(
        &self,
        roll: f32,
        minutes: f32,
        enabled: impl Fn(EnemyId) -> bool,
    ) -> EnemyId {
        let on = self.entries().filter(|&(id, _)| enabled(id));
        let due = on.clone().filter(|(_, kind)| minutes >= kind.after);
        let mut taken = 0.0_f32;
        for (id, kind) in due.clone().filter(|&(id, kind)| is_rolled(kind) && id != self.last) {
            let threshold = kind.chance + kind.per_minute * minutes;
            if roll < threshold {
                return id;
            }
            taken = taken.max(threshold);
        }
        let filler = on.clone().filter(|(_, kind)| is_rolled(kind)).last().map(|(id, _)| id);
        let shares = due.filter_map(|(id, kind)| Some((id, kind.instead?)));
        let total: f32 = shares.clone().map(|(_, share)| share).sum();
        // Shares are scaled down if they come to over 1, and up if no other kind can take the rest.
        let whole = if filler.is_some() { total.max(1.0) } else { total };
        let mut left = (roll - taken) / (1.0 - taken) * whole;
        for (id, share) in shares {
            if left < share {
                return id;
            }
            left -= share;
        }
        let earliest = || on.min_by(|(_, a), (_, b)| a.after.total_cmp(&b.after)).map(|(id, _)| id);
        filler.or_else(earliest).unwrap_or(self.last)
    }

    /// Each kind's share of all rolls, by its index, with none turned off.
    pub fn shares(&self, minutes: f32) -> Vec<f32> {
        let (mut shares, mut taken) = (vec![0.0; self.len()], 0.0_f32);
        let due = self.entries().filter(|(_, kind)| minutes >= kind.after);
        for (id, kind) in due.clone().filter(|&(id, kind)| is_rolled(kind) && id != self.last) {
            let threshold = (kind.chance + kind.per_minute * minutes).clamp(taken, 1.0);
            shares[id.index()] = threshold - std::mem::replace(&mut taken, threshold);
        }
        let insteads = due.filter_map(|(id, kind)| Some((id, kind.instead?)));
        let total: f32 = insteads.clone().map(|(_, share)| share).sum();
        let whole = if is_rolled(&self[self.last]) { total.max(1.0) } else { total };
        for (id, share) in insteads.filter(|&(_, share)| share > 0.0) {
            shares[id.index()] = share / whole * (1.0 - taken);
        }
        let rest = 1.0 - shares.iter().sum::<f32>();
        shares[self.pick(f32::MAX, minutes).index()] += rest.max(0.0);
        shares
    }

    /// The kind that leads hordes or, if it is turned off, the toughest that is on.
    pub fn leader_among(&self, enabled: impl Fn(EnemyId) -> bool) -> EnemyId {
        self.or_toughest(self.leader, enabled)
    }

    /// The Harvester's kind or, if it is turned off, the toughest that is on.
    pub fn harvester_among(&self, enabled: impl Fn(EnemyId) -> bool) -> EnemyId {
        self.or_toughest(self.harvester, enabled)
    }

    fn or_toughest(&self, wanted: EnemyId, enabled: impl Fn(EnemyId) -> bool) -> EnemyId {
        if enabled(wanted) {
            return wanted;
        }
        let on = self.entries().filter(|&(id, _)| enabled(id));
        on.max_by(|(_, a), (_, b)| a.hp.total_cmp(&b.hp)).map_or(wanted, |(id, _)| id)
    }
}

pub(super) fn is_rolled(kind: &Enemy) -> bool {
    kind.instead.is_none()
}
