//! Where a chapter's levels have gone since its maker added, removed, renamed or moved some.

use crate::content::story::info::Level;

/// Each level that is in both lists, by its index in the old and in the new.
pub struct Reordering {
    kept: Vec<[usize; 2]>,
    lengths: [usize; 2],
}

pub fn maps_of(levels: &[Level]) -> Vec<String> {
    levels.iter().map(|level| level.map.clone()).collect()
}

impl Reordering {
    /// None if nothing has changed, or either list is unknown.
    pub fn between(old: &[String], new: &[Level]) -> Option<Self> {
        if old.is_empty() || new.is_empty() || old.iter().eq(new.iter().map(|it| &it.map)) {
            return None;
        }
        let (mut kept, mut lengths) = (Vec::new(), [0, 0]);
        for step in diff::slice(old, &maps_of(new)) {
            match step {
                diff::Result::Left(_) => lengths[0] += 1,
                diff::Result::Right(_) => lengths[1] += 1,
                diff::Result::Both(..) => {
                    kept.push(lengths);
                    lengths = lengths.map(|length| length + 1);
                }
            }
        }
        Some(Self { kept, lengths })
    }

    /// The number that a level has now, counted from 1, or that of what has taken its place.
    pub fn now(&self, level: u32) -> u32 {
        self.across(level, 0, 1)
    }

    /// The other way round.
    pub fn then(&self, level: u32) -> u32 {
        self.across(level, 1, 0)
    }

    fn across(&self, level: u32, from: usize, to: usize) -> u32 {
        let index = (level as usize).saturating_sub(1);
        let (before, rest) = self.kept.split_at(self.kept.partition_point(|it| it[from] < index));
        let across = match rest.first() {
            Some(pair) if pair[from] == index => pair[to],
            next => {
                let in_step = before.last().map_or(index, |pair| pair[to] + (index - pair[from]));
                in_step.min(next.unwrap_or(&self.lengths)[to])
            }
        };
        across as u32 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A letter is a map. Gives what becomes of each level, and of the place past the last.
    fn numbers(old: &str, new: &str) -> Vec<u32> {
        let level =
            |map: char| Level { map: map.into(), name: String::new(), is_day: false, fault: None };
        let [old, new] = [old, new].map(|maps| Vec::from_iter(maps.chars().map(level)));
        let reordering = Reordering::between(&maps_of(&old), &new).unwrap();
        (1..=old.len() as u32 + 1).map(|level| reordering.now(level)).collect()
    }

    #[test]
    fn a_level_is_followed_through_each_kind_of_change() {
        assert_eq!(numbers("abc", "xabc"), [2, 3, 4, 5], "one is put first");
        assert_eq!(numbers("abc", "abcxy"), [1, 2, 3, 4], "a finished chapter goes on");
        assert_eq!(numbers("abc", "ac"), [1, 2, 2, 3], "one is removed");
        assert_eq!(numbers("abc", "a"), [1, 2, 2, 2], "the last are removed");
        assert_eq!(numbers("abc", "xyz"), [1, 2, 3, 4], "all are renamed");
        assert_eq!(numbers("fafbf", "fafxfbf"), [1, 2, 3, 6, 7, 8], "a map comes often");
    }
}
