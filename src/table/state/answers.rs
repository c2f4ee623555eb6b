//! How long people have to answer a built-in bot that has asked them something, such as a trade.

use std::time::{Duration, Instant};

use crate::games::{Seat, SeatSet};

const PACES_TO_ANSWER: u32 = 50;
const SHORTEST_TIME: Duration = Duration::from_secs(10);
const LONGEST_TIME: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Answers {
    /// The seats that may act, but that the game is not waiting for.
    asked: SeatSet,
    /// Those of them that have not acted since.
    unanswered: SeatSet,
    asked_at: Option<Instant>,
}

impl Answers {
    pub fn update(&mut self, asked: SeatSet, mover: Option<Seat>, now: Instant) {
        let newly_asked = asked.minus(self.asked);
        if !newly_asked.is_empty() {
            self.asked_at = Some(now);
        }
        let unanswered = self.unanswered.union(newly_asked).intersection(asked);
        self.unanswered = mover.map_or(unanswered, |seat| unanswered.without(seat));
        self.asked = asked;
    }

    pub fn unanswered(&self) -> SeatSet {
        self.unanswered
    }

    /// `None` unless one of `people` has yet to answer.
    pub fn deadline(&self, people: SeatSet, pace: Duration) -> Option<Instant> {
        let time = (pace * PACES_TO_ANSWER).clamp(SHORTEST_TIME, LONGEST_TIME);
        let is_awaited = !self.unanswered.intersection(people).is_empty();
        self.asked_at.filter(|_| is_awaited).map(|at| at + time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn people_have_time_until_they_answer_also_with_a_counter_offer() {
        let [person, bot] = [1, 2].map(Seat::new);
        let (people, asked) = (SeatSet::only(person), SeatSet::only(person).with(bot));
        let (mut answers, now, second) =
            (Answers::default(), Instant::now(), Duration::from_secs(1));
        answers.update(asked, Some(Seat::new(0)), now);
        answers.update(people, Some(bot), now + second);
        let seconds = |pace_ms| {
            (answers
                .deadline(people, Duration::from_millis(pace_ms))
                .unwrap()
                - now)
                .as_secs()
        };
        assert_eq!([0, 600, 10_000].map(seconds), [10, 30, 60]);
        // The maker of a counter-offer may still act, to withdraw it.
        answers.update(people, Some(person), now + 2 * second);
        assert_eq!(answers.deadline(people, second), None);
    }
}
