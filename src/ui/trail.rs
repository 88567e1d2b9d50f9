//! The part of the health bar that has just been lost.

/// It waits this many seconds after a hurt, and then drains by this share of the bar each second.
const WAIT: f32 = 0.35;
const DRAIN: f32 = 0.9;

#[derive(Default)]
pub struct Trail {
    /// Where it ends, as a share of the bar.
    pub end: f32,
    health: f32,
    since_hurt: f32,
}

impl Trail {
    /// `health` is a share of the bar too.
    pub fn follow(&mut self, health: f32, seconds: f32) {
        self.since_hurt = if health < self.health { 0.0 } else { self.since_hurt + seconds };
        let drained = if self.since_hurt > WAIT { DRAIN * seconds } else { 0.0 };
        (self.end, self.health) = ((self.end - drained).max(health), health);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_marks_a_loss_for_a_moment_and_never_lags_a_gain() {
        let mut trail = Trail::default();
        let ends = [(1.0, 0.1), (0.5, 0.1), (0.5, 0.3), (0.5, 0.25), (0.5, 1.0), (0.8, 0.1)].map(
            |(health, seconds)| {
                trail.follow(health, seconds);
                trail.end
            },
        );
        assert_eq!(ends, [1.0, 1.0, 1.0, 0.775, 0.5, 0.8]);
    }
}
