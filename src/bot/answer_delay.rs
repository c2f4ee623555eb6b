//! How long a bot waits while others have been asked something, such as a trade.

use std::time::{Duration, Instant};

use crate::games::{Seat, SeatSet};
use crate::protocol::TableInfo;

/// The bot that asked waits this many paces for all the answers.
const PACES_FOR_ANSWERS: u32 = 15;
const LEAST_WAIT_FOR_ANSWERS: Duration = Duration::from_secs(2);
/// A bot that was asked lets people answer first for this many paces.
const PACES_FOR_PEOPLE: u32 = 6;

#[derive(Default)]
pub struct AnswerDelay {
    people: SeatSet,
    due: SeatSet,
    /// Those who may answer but block nothing.
    asked: SeatSet,
    asked_at: Option<Instant>,
    /// Until when the table has promised people to wait for them.
    promised_until: Option<Instant>,
}

impl AnswerDelay {
    pub fn on_table(&mut self, table: &TableInfo) {
        let present = table
            .occupants()
            .filter(|seat| seat.player.is_some() && seat.connected && !seat.stand_in);
        self.people = present.map(|seat| seat.seat).collect();
    }

    pub fn on_state(&mut self, to_act: SeatSet, due: SeatSet, now: Instant) {
        let asked = to_act.minus(due);
        if !asked.minus(self.asked).is_empty() {
            self.asked_at = Some(now);
        }
        (self.asked, self.due) = (asked, due);
    }

    /// `answer_ms` is that of the latest state.
    pub fn set_promise(&mut self, answer_ms: Option<u64>, now: Instant) {
        self.promised_until = answer_ms.map(|left| now + Duration::from_millis(left));
    }

    pub fn hold_until(&self, seat: Seat, pace: Duration) -> Option<Instant> {
        if self.due.contains(seat) && self.promised_until.is_some() {
            return self.promised_until;
        }
        let others = self.asked.without(seat);
        let (awaited, wait) = if self.due.contains(seat) {
            (
                others,
                (pace * PACES_FOR_ANSWERS).max(LEAST_WAIT_FOR_ANSWERS),
            )
        } else {
            (others.intersection(self.people), pace * PACES_FOR_PEOPLE)
        };
        self.asked_at
            .filter(|_| !awaited.is_empty())
            .map(|asked_at| asked_at + wait)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bots_wait_for_a_person_to_answer_an_offer_and_no_longer() {
        let [offerer, bot, person] = [0, 1, 2].map(Seat::new);
        let (now, pace) = (Instant::now(), Duration::from_secs(1));
        let mut answer_delay = AnswerDelay {
            people: SeatSet::only(person),
            ..AnswerDelay::default()
        };
        let due = SeatSet::only(offerer);

        answer_delay.on_state(SeatSet::first_n(3), due, now);
        assert_eq!(
            answer_delay.hold_until(offerer, pace),
            Some(now + 15 * pace)
        );
        assert_eq!(answer_delay.hold_until(bot, pace), Some(now + 6 * pace));

        answer_delay.on_state(due.with(bot), due, now + pace);
        assert_eq!(
            answer_delay.hold_until(offerer, pace),
            Some(now + 15 * pace)
        );
        assert_eq!(answer_delay.hold_until(bot, pace), None);

        answer_delay.on_state(due, due, now + 2 * pace);
        assert_eq!(answer_delay.hold_until(offerer, pace), None);
    }
}
