//! How long a bot waits when it has asked or been asked something, such as a trade.

use std::time::{Duration, Instant};

use crate::games::{Seat, SeatSet};

/// The bot that asked waits this many paces for all the answers.
const PACES_FOR_ANSWERS: u32 = 15;
const LEAST_WAIT_FOR_ANSWERS: Duration = Duration::from_secs(2);
const SLOWEST_PACE_OF_AN_ANSWER: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct AnswerDelay {
    due: SeatSet,
    /// Those who may answer but block nothing.
    asked: SeatSet,
    asked_at: Option<Instant>,
    /// Whether an answer, such as a counter-offer, waits for a reply from whoever is due.
    has_open_answer: bool,
    /// Until when the table has promised people to wait for them.
    promised_until: Option<Instant>,
}

impl AnswerDelay {
    pub fn on_state(&mut self, to_act: SeatSet, due: SeatSet, now: Instant) {
        let asked = to_act.minus(due);
        if !asked.minus(self.asked).is_empty() {
            self.asked_at = Some(now);
        }
        (self.asked, self.due) = (asked, due);
    }

    pub fn set_open_answer(&mut self, has_open_answer: bool) {
        self.has_open_answer = has_open_answer;
    }

    /// `answer_ms` is that of the latest state.
    pub fn set_promise(&mut self, answer_ms: Option<u64>, now: Instant) {
        self.promised_until = answer_ms.map(|left| now + Duration::from_millis(left));
    }

    pub fn hold_until(&self, seat: Seat, pace: Duration) -> Option<Instant> {
        let wait = (pace * PACES_FOR_ANSWERS).max(LEAST_WAIT_FOR_ANSWERS);
        let asked_at = self.asked_at.filter(|_| !self.asked.is_empty());
        let until = self.promised_until.or(asked_at.map(|at| at + wait));
        until.filter(|_| self.due.contains(seat))
    }

    /// Whether the next move of `seat` replies to something that it was asked.
    pub fn is_answering(&self, seat: Seat) -> bool {
        self.asked.contains(seat) || self.has_open_answer
    }

    /// The least time that the next move takes. Bots answer within a second at any `table_pace`,
    /// and one after another, so that each sees what those before it said.
    pub fn pace(&self, seat: Seat, table_pace: Duration) -> Duration {
        match self.is_answering(seat) {
            true => table_pace.min(SLOWEST_PACE_OF_AN_ANSWER) * (10 + seat.index() as u32) / 10,
            false => table_pace,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::MAX_SEATS;

    #[test]
    fn only_the_bot_that_asked_waits_and_only_until_all_have_answered() {
        let [offerer, bot] = [0, 1].map(Seat::new);
        let (now, pace) = (Instant::now(), Duration::from_secs(1));
        let (mut answer_delay, due) = (AnswerDelay::default(), SeatSet::only(offerer));

        for (to_act, at) in [(SeatSet::first_n(3), now), (due.with(bot), now + pace)] {
            answer_delay.on_state(to_act, due, at);
            let holds = [offerer, bot].map(|seat| answer_delay.hold_until(seat, pace));
            assert_eq!(holds, [Some(now + 15 * pace), None]);
        }

        answer_delay.on_state(due, due, now + 2 * pace);
        assert_eq!(answer_delay.hold_until(offerer, pace), None);
    }

    #[test]
    fn bots_answer_one_after_another_and_within_a_second_at_the_slowest_pace() {
        let (all, offerer) = (SeatSet::first_n(MAX_SEATS), Seat::new(0));
        let (mut answer_delay, pace) = (AnswerDelay::default(), Duration::from_secs(10));
        answer_delay.on_state(all, SeatSet::only(offerer), Instant::now());
        assert_eq!(answer_delay.pace(offerer, pace), pace);
        let asked = all.without(offerer).iter();
        let paces: Vec<Duration> = asked.map(|seat| answer_delay.pace(seat, pace)).collect();
        assert!(paces.is_sorted_by(|a, b| a < b), "{paces:?}");
        assert!(paces.iter().all(|pace| pace.as_millis() < 1000));

        answer_delay.set_open_answer(true);
        assert!(answer_delay.pace(offerer, pace).as_millis() < 1000);
    }
}
