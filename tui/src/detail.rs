//! Decides, for every game, whether the link has room for the shapes that are only detail.

use std::time::Duration;

const SHORTEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(256);
/// A link that carried detail for this long has had a hiccup, and is not too slow for it.
const PROVEN_AFTER: Duration = Duration::from_secs(10);

/// Detail goes as soon as the link is throttled. It is tried again after a wait, which grows each
/// time that the link fails to carry it, so that the picture does not flicker between the two.
#[derive(Clone, Copy, Debug)]
pub struct DetailControl {
    /// When detail came back, or will.
    returns_at: Duration,
    wait: Duration,
}

impl DetailControl {
    pub fn new() -> Self {
        Self { returns_at: Duration::ZERO, wait: SHORTEST_WAIT }
    }

    /// Whether the frame that is drawn at `now` should have detail.
    pub fn update(&mut self, now: Duration, is_throttled: bool) -> bool {
        if is_throttled {
            self.wait = match now.checked_sub(self.returns_at) {
                Some(carried) if carried >= PROVEN_AFTER => SHORTEST_WAIT,
                Some(_) => (self.wait * 4).min(LONGEST_WAIT),
                None => self.wait,
            };
            self.returns_at = now + self.wait;
        }
        now >= self.returns_at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds in which there is detail, on a link that `is_throttled` by what it last carried.
    fn seconds_with_detail(is_throttled: impl Fn(u64, bool) -> bool) -> usize {
        let (mut control, mut has_detail) = (DetailControl::new(), true);
        let has_detail_at = |&second: &u64| {
            has_detail =
                control.update(Duration::from_secs(second), is_throttled(second, has_detail));
            has_detail
        };
        (0..300).filter(has_detail_at).count()
    }

    #[test]
    fn a_hiccup_costs_a_moment_and_a_slow_link_is_seldom_tried() {
        assert_eq!(seconds_with_detail(|second, _| second % 100 == 50), 294);
        assert_eq!(seconds_with_detail(|_, has_detail| has_detail), 3);
    }
}
