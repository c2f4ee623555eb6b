//! The turn clock.

use std::time::{Duration, Instant};

use crate::games::SeatSet;
use crate::protocol::Clock;

pub struct TurnClock {
    allowance: Duration,
    turn: u32,
    due: SeatSet,
    countdown: Countdown,
}

#[derive(Clone, Copy)]
enum Countdown {
    RunsOutAt(Instant),
    HeldAt(Duration),
}

impl TurnClock {
    /// A table that is loaded again starts with a full clock, so downtime counts against nobody.
    pub fn new(clock: Clock) -> Self {
        let allowance = Duration::from_secs(clock.turn_s.into());
        Self {
            allowance,
            turn: 0,
            due: SeatSet::EMPTY,
            countdown: Countdown::HeldAt(allowance),
        }
    }

    /// A new turn gets a full clock, and so does a seat that the game was not yet waiting for.
    pub fn follow(&mut self, turn: u32, due: SeatSet, running: bool, now: Instant) {
        if turn != self.turn || !due.minus(self.due).is_empty() {
            self.refill();
        }
        (self.turn, self.due) = (turn, due);
        self.countdown = match (self.countdown, running) {
            (Countdown::HeldAt(left), true) => Countdown::RunsOutAt(now + left),
            (Countdown::RunsOutAt(end), false) => {
                Countdown::HeldAt(end.saturating_duration_since(now))
            }
            (unchanged, _) => unchanged,
        };
    }

    pub fn refill(&mut self) {
        self.countdown = Countdown::HeldAt(self.allowance);
    }

    /// Gives a running clock all its time again, counted from the end of an outage.
    pub fn excuse(&mut self, until: Instant) {
        if let Countdown::RunsOutAt(end) = &mut self.countdown {
            *end = (until + self.allowance).max(*end);
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.countdown {
            Countdown::RunsOutAt(end) => Some(end),
            Countdown::HeldAt(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn only_a_new_turn_or_a_new_seat_refills_the_clock() {
        let (mut clock, start) = (TurnClock::new(Clock { turn_s: 90 }), Instant::now());
        let mut follow = |turn, seats, seconds| {
            clock.follow(
                turn,
                SeatSet::first_n(seats),
                true,
                start + seconds * SECOND,
            );
            (clock.deadline().unwrap() - start).as_secs()
        };
        assert_eq!(follow(1, 1, 0), 90);
        assert_eq!(follow(1, 1, 10), 90);
        assert_eq!(follow(1, 3, 20), 110);
        assert_eq!(follow(1, 2, 30), 110);
        assert_eq!(follow(2, 1, 40), 130);
    }

    #[test]
    fn a_pause_keeps_the_time_that_was_left() {
        let (mut clock, start) = (TurnClock::new(Clock { turn_s: 90 }), Instant::now());
        let due = SeatSet::first_n(1);
        clock.follow(1, due, true, start);
        clock.follow(1, due, false, start + 30 * SECOND);
        assert_eq!(clock.deadline(), None);
        clock.follow(1, due, true, start + 1000 * SECOND);
        assert_eq!(clock.deadline(), Some(start + 1060 * SECOND));
    }
}
