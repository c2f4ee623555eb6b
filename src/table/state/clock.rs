//! The turn clock.

use std::time::{Duration, Instant};

use super::timers::TimerTask;
use crate::games::{MAX_SEATS, Match, Seat, SeatSet};
use crate::protocol::Clock;
use crate::store::StoredClock;

const LEAST_TIME_AFTER_UNDO: Duration = Duration::from_secs(15);
const ASK_AGAIN_AFTER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct TurnClock {
    /// `None` at a table without a clock, where it never runs.
    setting: Option<Clock>,
    turn: u32,
    due: SeatSet,
    countdown: Countdown,
    /// Whether the store has said that a slow game's time is up.
    has_run_out: bool,
    /// For each seat, the seconds that it had when it last acted. `None` if that is not known.
    left_at_last_act: [Option<u32>; MAX_SEATS],
}

#[derive(Clone, Copy, PartialEq)]
enum Countdown {
    RunningUntil(Instant),
    Stopped(Duration),
}

/// What a decision does to the clock, apart from what follows from the game.
#[derive(Clone, Copy)]
pub enum ClockEvent {
    Acted(Seat),
    Undone(Seat),
    /// Another player has this seat now.
    NewPlayer(Seat),
}

impl TurnClock {
    /// It starts full, so that after a restart downtime counts against nobody.
    pub fn new(setting: Option<Clock>) -> Self {
        let mut clock = Self {
            setting,
            turn: 0,
            due: SeatSet::EMPTY,
            countdown: Countdown::Stopped(Duration::ZERO),
            has_run_out: false,
            left_at_last_act: [None; MAX_SEATS],
        };
        clock.refill();
        clock
    }

    /// The clock of a slow or a paused game that is loaded.
    pub fn resumed(setting: Option<Clock>, game: &dyn Match, stored: StoredClock) -> Self {
        let full = Self::new(setting);
        Self {
            turn: game.turn(),
            due: game.due(),
            countdown: Countdown::Stopped(stored.left.min(full.allowance())),
            has_run_out: stored.left.is_zero(),
            left_at_last_act: stored.left_at_last_act,
            ..full
        }
    }

    /// A new turn gets a full clock, and so does a seat that the game was not yet waiting for.
    pub fn update(
        &mut self,
        (turn, due): (u32, SeatSet),
        event: Option<ClockEvent>,
        running: bool,
        now: Instant,
    ) {
        if self.setting.is_none() {
            return;
        }
        if let Some(ClockEvent::Acted(seat)) = event {
            self.left_at_last_act[seat.index()] = Some(self.left(now).as_secs() as u32);
        }
        let is_new = turn != self.turn || !due.minus(self.due).is_empty();
        match event {
            Some(ClockEvent::Undone(seat)) if is_new => self.give_back(seat),
            Some(ClockEvent::NewPlayer(seat)) if due.contains(seat) => self.refill(),
            _ if is_new => self.refill(),
            _ => {}
        }
        (self.turn, self.due) = (turn, due);
        self.countdown = match (self.countdown, running) {
            (Countdown::Stopped(left), true) => Countdown::RunningUntil(now + left),
            (Countdown::RunningUntil(_), false) => Countdown::Stopped(self.left(now)),
            (unchanged, _) => unchanged,
        };
    }

    /// A slow game has time to spare for a write that fails.
    pub fn on_failed_move(&mut self) {
        if !self.is_slow() {
            self.refill();
        }
    }

    /// Gives a running clock all its time again, counted from the end of an outage. For a slow
    /// game the store leaves the outage out, and so must be asked again.
    pub fn restart_from(&mut self, outage_end: Instant) {
        let Some(end) = self.deadline() else { return };
        if !self.is_slow() {
            self.countdown = Countdown::RunningUntil(end.max(outage_end + self.allowance()));
        } else if end <= outage_end {
            self.countdown = Countdown::RunningUntil(outage_end + ASK_AGAIN_AFTER);
            self.has_run_out = false;
        }
    }

    /// Takes the store's word for a slow game's running clock.
    pub fn set_time_left(&mut self, left: Duration, now: Instant) {
        if self.is_slow() && self.deadline().is_some() {
            (self.countdown, self.has_run_out) =
                (Countdown::RunningUntil(now + left), left.is_zero());
        }
    }

    /// What the store must have, if a slow game's clock has changed since `before`.
    pub fn to_store(&self, before: &Self, now: Instant) -> Option<StoredClock> {
        (self.countdown != before.countdown).then(|| StoredClock {
            left: self.left(now),
            is_running: self.deadline().is_some(),
            left_at_last_act: self.left_at_last_act,
        })
    }

    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        self.deadline().map(|_| self.left(now))
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.countdown {
            Countdown::RunningUntil(end) => Some(end),
            Countdown::Stopped(_) => None,
        }
    }

    /// What is to be done at the deadline.
    pub fn task(&self) -> Option<(Instant, TimerTask)> {
        let task = match self.is_slow() && !self.has_run_out {
            true => TimerTask::CheckClock,
            false => TimerTask::TimeOut,
        };
        Some((self.deadline()?, task))
    }

    fn refill(&mut self) {
        self.stop_at(self.allowance());
    }

    /// An undo must not be a way to a full clock.
    fn give_back(&mut self, seat: Seat) {
        let had = self.left_at_last_act[seat.index()].map(|left| Duration::from_secs(left.into()));
        let left = had.map_or(Duration::MAX, |left| left.max(LEAST_TIME_AFTER_UNDO));
        self.stop_at(left.min(self.allowance()));
    }

    fn stop_at(&mut self, left: Duration) {
        (self.countdown, self.has_run_out) = (Countdown::Stopped(left), false);
    }

    /// Also while it is stopped.
    pub fn left(&self, now: Instant) -> Duration {
        match self.countdown {
            Countdown::RunningUntil(end) => end.saturating_duration_since(now),
            Countdown::Stopped(left) => left,
        }
    }

    fn allowance(&self) -> Duration {
        Duration::from_secs(self.setting.map_or(0, |clock| clock.turn_s.into()))
    }

    fn is_slow(&self) -> bool {
        self.setting.is_some_and(Clock::is_slow)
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
                (turn, SeatSet::first_n(seats)),
                None,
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
        clock.update((1, due), None, true, start);
        clock.update((1, due), None, false, start + 30 * SECOND);
        assert_eq!(clock.deadline(), None);
        clock.update((1, due), None, true, start + 1000 * SECOND);
        assert_eq!(clock.deadline(), Some(start + 1060 * SECOND));
    }
}
