//! A game between built-in bots, played directly on the rules.

use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::game::{ArenaGame, Progress, check_length};
use crate::games::chance::RngChance;
use crate::games::dynamic::RefusedAction;
use crate::games::{Outcome, Seat, SeatSet};

pub fn play(game: &ArenaGame, progress: &mut Progress) -> Result<Outcome, String> {
    let series = game.series;
    let mut chance = RngChance(ChaCha8Rng::seed_from_u64(game.chance_seed));
    let seats = game.seats();
    let bots: Vec<_> = seats.iter().filter_map(|seat| game.bot(seat)).collect();
    let mut bot_match = series
        .game
        .bot_match(&series.options, &bots, &mut chance)
        .map_err(|error| error.describe("options"))?;
    let mut order = TurnOrder::default();
    loop {
        if let Some(outcome) = bot_match.outcome() {
            return Ok(outcome);
        }
        check_length(progress.actions)?;
        let seat = order.next(bot_match.to_act(), bot_match.due());
        let seat = seat.ok_or("nobody is due to act")?;
        let began = Instant::now();
        bot_match.play(seat, series.budget, &mut chance).map_err(
            |RefusedAction { action, refusal }| {
                game.seat_error(seat, format!("was refused {action}: {refusal}"))
            },
        )?;
        progress.actions += 1;
        progress.thinking[seat.index()] += began.elapsed();
    }
}

/// Lets each seat that may act but is not due, such as one that was offered a trade, act once
/// before a due seat goes on.
#[derive(Default)]
struct TurnOrder {
    /// The seats that have acted since a due seat last did.
    answered: SeatSet,
}

impl TurnOrder {
    fn next(&mut self, to_act: SeatSet, due: SeatSet) -> Option<Seat> {
        let answering = to_act.minus(due).minus(self.answered).first();
        self.answered = answering.map_or(SeatSet::EMPTY, |seat| self.answered.with(seat));
        answering.or(due.first())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_asked_seat_acts_once_before_the_due_seat_goes_on() {
        let (all, due) = (SeatSet::first_n(3), SeatSet::only(Seat::new(0)));
        let mut order = TurnOrder::default();
        for expected in [1, 2, 0, 1, 2, 0] {
            assert_eq!(order.next(all, due), Some(Seat::new(expected)));
        }
    }
}
