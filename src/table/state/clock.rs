//! The turn clock.

use std::time::{Duration, Instant};

use crate::games::SeatSet;
use crate::protocol::Clock;

pub struct TurnClock {
    /// The time for a turn. `None` at a table without a clock, where it never runs.
    allowance: Option<Duration>,
    turn: u32,
    due: SeatSet,
    countdown: Countdown,
}

#[derive(Clone, Copy)]
enum Countdown {
    RunningUntil(Instant),
    Stopped(Duration),
}

impl TurnClock {
    /// A table that is loaded again starts with a full clock, so downtime counts against nobody.
    pub fn new(clock: Option<Clock>) -> Self {
        let allowance = clock.map(|clock| Duration::from_secs(clock.turn_s.into()));
        Self {
            allowance,
            turn: 0,
            due: SeatSet::EMPTY,
            countdown: Countdown::Stopped(allowance.unwrap_or_default()),
        }
    }

    /// A new turn gets a full clock, and so does a seat that the game was not yet waiting for.
    pub fn update(&mut self, turn: u32, due: SeatSet, running: bool, now: Instant) {
        if turn != self.turn || !due.minus(self.due).is_empty() {
            self.refill();
        }
        (self.turn, self.due) = (turn, due);
        self.countdown = match (self.countdown, running && self.allowance.is_some()) {
            (Countdown::Stopped(left), true) => Countdown::RunningUntil(now + left),
            (Countdown::RunningUntil(end), false) => {
                Countdown::Stopped(end.saturating_duration_since(now))
            }
            (unchanged, _) => unchanged,
        };
    }

    pub fn refill(&mut self) {
        self.countdown = Countdown::Stopped(self.allowance.unwrap_or_default());
    }

    /// Gives a running clock all its time again, counted from the end of an outage.
    pub fn restart_from(&mut self, outage_end: Instant) {
        if let Countdown::RunningUntil(end) = &mut self.countdown {
            *end = (outage_end + self.allowance.unwrap_or_default()).max(*end);
        }
    }

    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        self.deadline()
            .map(|end| end.saturating_duration_since(now))
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.countdown {
            Countdown::RunningUntil(end) => Some(end),
            Countdown::Stopped(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn only_a_new_turn_or_a_new_seat_refills_the_clock() {
        let (mut clock, start) = (TurnClock::new(Some(Clock { turn_s: 90 })), Instant::now());
        let mut update = |turn, seats, seconds| {
            clock.update(
                turn,
                SeatSet::first_n(seats),
                true,
                start + seconds * SECOND,
            );
            (clock.deadline().unwrap() - start).as_secs()
        };
        assert_eq!(update(1, 1, 0), 90);
        assert_eq!(update(1, 1, 10), 90);
        assert_eq!(update(1, 3, 20), 110);
        assert_eq!(update(1, 2, 30), 110);
        assert_eq!(update(2, 1, 40), 130);
    }

    #[test]
    fn a_pause_keeps_the_time_that_was_left() {
        let (mut clock, start) = (TurnClock::new(Some(Clock { turn_s: 90 })), Instant::now());
        let due = SeatSet::first_n(1);
        clock.update(1, due, true, start);
        clock.update(1, due, false, start + 30 * SECOND);
        assert_eq!(clock.deadline(), None);
        clock.update(1, due, true, start + 1000 * SECOND);
        assert_eq!(clock.deadline(), Some(start + 1060 * SECOND));
    }
}
