//! Points and the order of the entrants, as `protocol/tournaments.md` states them.

use std::cmp::{Ordering, Reverse};

use crate::games::Seat;
use crate::protocol::GameResult;
use crate::store::TournamentGame;

/// Points are counted in parts, so that ties are exact. Half a point for each of up to five
/// opponents divides this.
const PARTS_PER_POINT: u64 = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub games: u32,
    pub wins: u32,
    pub forfeits: u32,
    /// Rounds without a game.
    pub byes: u32,
    parts: u64,
    /// In half parts.
    tiebreak: u64,
}

impl Score {
    pub fn points(&self) -> f64 {
        to_points(self.parts as f64)
    }

    pub fn tiebreak(&self) -> f64 {
        to_points(self.tiebreak as f64 / 2.0)
    }
}

fn to_points(parts: f64) -> f64 {
    (1000.0 * parts / PARTS_PER_POINT as f64).round() / 1000.0
}

/// 2 if `seat` finished ahead of `other`, 1 for a tie, and 0 if it was behind or forfeited.
fn halves_against(result: &GameResult, seat: usize, other: usize) -> u64 {
    if seat == other || result.forfeits.contains(Seat::new(seat)) {
        return 0;
    }
    match result.places.get(seat).cmp(&result.places.get(other)) {
        Ordering::Less => 2,
        Ordering::Equal => 1,
        Ordering::Greater => 0,
    }
}

/// `rounds_in` is the number of rounds that each entrant has been in, which is fewer after
/// withdrawing. `byes_count` gives half a point for each of them without a game.
pub fn scores(games: &[TournamentGame], rounds_in: &[u32], byes_count: bool) -> Vec<Score> {
    let sat_out = |rounds: &u32| Score {
        byes: *rounds,
        ..Score::default()
    };
    let mut scores: Vec<_> = rounds_in.iter().map(sat_out).collect();
    for index in games.iter().flat_map(|game| &game.entrants) {
        scores[*index].byes = scores[*index].byes.saturating_sub(1);
    }
    for score in scores.iter_mut().filter(|_| byes_count) {
        score.parts = u64::from(score.byes) * PARTS_PER_POINT / 2;
    }
    let over =
        (games.iter()).filter_map(|game| Some((&game.entrants, &game.ending.as_ref()?.result)));
    for (lineup, result) in over.clone() {
        for (seat, index) in lineup.iter().enumerate() {
            let halves = (0..lineup.len()).map(|other| halves_against(result, seat, other));
            let score = &mut scores[*index];
            score.parts += halves.sum::<u64>() * PARTS_PER_POINT / (2 * (lineup.len() as u64 - 1));
            score.games += 1;
            score.wins += u32::from(result.winners.contains(Seat::new(seat)));
            score.forfeits += u32::from(result.forfeits.contains(Seat::new(seat)));
        }
    }
    for (lineup, result) in over {
        for (seat, index) in lineup.iter().enumerate() {
            for (other, opponent) in lineup.iter().enumerate() {
                let gain = halves_against(result, seat, other) * scores[*opponent].parts;
                scores[*index].tiebreak += gain;
            }
        }
    }
    scores
}

/// The entrants' indices, the best first.
pub fn order(scores: &[Score]) -> Vec<usize> {
    let mut order: Vec<_> = (0..scores.len()).collect();
    order.sort_by_key(|index| {
        let score = scores[*index];
        (
            Reverse((score.parts, score.tiebreak, score.wins)),
            score.forfeits,
        )
    });
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{EndReason, SeatSet};
    use crate::protocol::Timestamp;
    use crate::store::GameEnding;

    /// Each entrant with its place, where 9 is a forfeit.
    fn game(seats: &[(usize, u8)]) -> TournamentGame {
        let in_place = |place| {
            let seats = (0..seats.len()).filter(|seat| seats[*seat].1 == place);
            seats.map(Seat::new).collect()
        };
        let result = GameResult {
            winners: in_place(1),
            reason: EndReason::Resignation,
            places: seats.iter().map(|(_, place)| Some(*place)).collect(),
            forfeits: in_place(9),
            rating_changes: Vec::new(),
        };
        TournamentGame {
            round: 1,
            table: None,
            entrants: seats.iter().map(|(entrant, _)| *entrant).collect(),
            ending: Some(GameEnding {
                result,
                at: Timestamp(0),
                stayed_away: SeatSet::EMPTY,
            }),
        }
    }

    fn points(scores: &[Score]) -> Vec<f64> {
        scores.iter().map(Score::points).collect()
    }

    #[test]
    fn a_game_gives_the_share_of_opponents_beaten_and_a_forfeit_nothing() {
        let tie = [game(&[(0, 1), (1, 2), (2, 2), (3, 4)])];
        assert_eq!(points(&scores(&tie, &[1; 4], false)), [1.0, 0.5, 0.5, 0.0]);
        let forfeits = [game(&[(0, 2), (1, 9), (2, 1), (3, 9)])];
        let after = scores(&forfeits, &[1; 4], false);
        assert_eq!(points(&after), [0.667, 0.0, 1.0, 0.0]);
        assert_eq!(
            (after[1].forfeits, after[1].games, after[2].wins),
            (1, 1, 1)
        );
    }

    #[test]
    fn a_round_without_a_game_gives_half_a_point_only_where_byes_count() {
        let games = [game(&[(0, 1), (1, 2)])];
        assert_eq!(points(&scores(&games, &[1; 3], true)), [1.0, 0.0, 0.5]);
        assert_eq!(points(&scores(&games, &[1; 3], false)), [1.0, 0.0, 0.0]);
    }

    #[test]
    fn of_two_with_equal_points_the_one_who_beat_the_better_opponents_is_ahead() {
        let wins = [(3, 2), (3, 1), (0, 3), (2, 1), (2, 0), (1, 0)];
        let games = wins.map(|(winner, loser)| game(&[(winner, 1), (loser, 2)]));
        let scores = scores(&games, &[3; 4], false);
        assert_eq!(points(&scores), [1.0, 1.0, 2.0, 2.0]);
        assert_eq!(order(&scores), [3, 2, 0, 1]);
        assert_eq!((scores[3].tiebreak(), scores[2].tiebreak()), (3.0, 2.0));
    }
}
