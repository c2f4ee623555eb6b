//! Turns the way a game ended into its one result: the winners, the places and the forfeits.

use std::cmp::Reverse;

use super::log::GameLog;
use crate::games::{EndReason, Match, Outcome, Registry, Seat, SeatSet};
use crate::protocol::GameResult;
use crate::store::{Occupants, TableMeta};

/// `absent` are the seats that stayed away from a rated game. `game` is needed only to rank
/// those who did not win; without it they tie.
pub fn result(
    outcome: Outcome,
    occupants: &Occupants,
    absent: SeatSet,
    game: Option<&dyn Match>,
) -> GameResult {
    let forfeits = occupants.resigned().union(absent);
    let stayed = occupants.taken().minus(forfeits);
    let is_called_off = outcome.reason.is_called_off();
    let score = |seat| {
        game.filter(|_| !is_called_off)
            .map_or(0, |game| game.score(seat))
    };

    let (mut winners, mut reason) = (outcome.winners.minus(forfeits), outcome.reason);
    // A draw needs two who stayed to share it.
    let is_draw = reason.is_draw() && stayed.len() > 1;
    if winners.is_empty() && !is_called_off && !is_draw {
        let best = stayed.iter().map(score).max();
        winners = stayed
            .iter()
            .filter(|seat| Some(score(*seat)) == best)
            .collect();
        reason = best.map_or(EndReason::Aborted, |_| EndReason::Resignation);
    }

    // The smallest is best.
    let rank = |seat: Seat| match (winners.contains(seat), forfeits.contains(seat)) {
        (true, _) => (0, Reverse(0)),
        (_, false) if is_draw => (1, Reverse(0)),
        (_, false) => (1, Reverse(score(seat))),
        (_, true) => (2, Reverse(0)),
    };
    let place = |seat| {
        let ahead = occupants
            .taken()
            .iter()
            .filter(|other| rank(*other) < rank(seat));
        occupants.get(seat).map(|_| ahead.count() as u8 + 1)
    };
    GameResult {
        winners,
        reason,
        places: SeatSet::first_n(occupants.size())
            .iter()
            .map(place)
            .collect(),
        forfeits,
        rating_changes: Vec::new(),
    }
}

/// The result of a record of format 1, which has no places and may name a forfeit as a winner.
/// It has no `rating_changes`. `None` if the table is not over.
pub fn result_of_old_record(games: &Registry, meta: &TableMeta, steps: &str) -> Option<GameResult> {
    let ending = meta.ending.as_ref()?;
    let outcome = ending.result.outcome();
    let absent = if meta.settings.rated {
        ending.stand_ins
    } else {
        SeatSet::EMPTY
    };
    let others =
        (meta.seats.taken().minus(meta.seats.resigned())).minus(absent.union(outcome.winners));
    // Replaying is slow, and only scores can tell several who did not win apart.
    let needs_scores = others.len() > 1 && !outcome.reason.is_called_off();
    let log = needs_scores.then(|| GameLog::load(games, meta, steps).ok().flatten());
    Some(result(
        outcome,
        &meta.seats,
        absent,
        log.flatten().as_ref().map(GameLog::game),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::{Name, PlayerId};
    use crate::store::Occupant;

    #[test]
    fn a_draw_is_shared_by_those_who_stayed_and_won_by_one_who_stayed_alone() {
        let person = |_| Some(Occupant::person(PlayerId::random(), Name::trusted("Ada")));
        let draw = Outcome {
            winners: SeatSet::EMPTY,
            reason: EndReason::from_win_reason("draw"),
        };
        let occupants = (0..3).map(person).collect();
        let [two, one] =
            [1, 2].map(|absent| result(draw, &occupants, SeatSet::first_n(absent), None));
        assert_eq!(
            (two.outcome(), two.places),
            (draw, [3, 1, 1].map(Some).into())
        );
        let winner = SeatSet::only(Seat::new(2));
        assert_eq!((one.winners, one.reason), (winner, EndReason::Resignation));
    }
}
