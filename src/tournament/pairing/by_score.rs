//! One round in which entrants meet those nearest in the standings whom they have met least.

use super::split_into_tables;
use super::tally::Tally;
use crate::store::{Lineup, StoredTournament};
use crate::tournament::ranking::{self, Score};
use crate::tournament::standings::scores_of;

/// More than any distance in the standings costs.
const COST_OF_A_MEETING: u32 = 100_000;

pub fn by_score(stored: &StoredTournament) -> Vec<Lineup> {
    let (meta, scores) = (&stored.meta, scores_of(stored));
    let mut tally = Tally::new(scores.len());
    for game in &stored.games {
        tally.add(&game.entrants);
    }
    let mut order = ranking::order(&scores);
    order.retain(|index| !meta.entrants[*index].has_withdrawn);
    pair(order, meta.seats, &scores, &mut tally)
}

fn pair(mut order: Vec<usize>, seats: usize, scores: &[Score], tally: &mut Tally) -> Vec<Lineup> {
    let size = seats.min(order.len());
    // The lowest of those who have sat out least do so now.
    for _ in 0..order.len() % size {
        let lowest_first = (0..order.len()).rev();
        let sitting_out = lowest_first.min_by_key(|place| scores[order[*place]].byes);
        order.remove(sitting_out.unwrap_or(0));
    }
    let mut places = vec![0_u32; scores.len()];
    for (place, index) in (0..).zip(&order) {
        places[*index] = place;
    }
    let mut round = split_into_tables(order, size, |one, other| {
        let distance = places[one].abs_diff(places[other]);
        COST_OF_A_MEETING * tally.meetings(one, other) + distance.pow(2)
    });
    for lineup in &mut round {
        tally.add(lineup);
        tally.reseat(lineup);
    }
    round
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(mut round: Vec<Lineup>) -> Vec<Lineup> {
        round.iter_mut().for_each(|lineup| lineup.sort());
        round.sort();
        round
    }

    #[test]
    fn neighbours_in_the_standings_meet_unless_they_have_met() {
        let (scores, mut tally) = ([Score::default(); 4], Tally::new(4));
        let mut next = || pair(vec![2, 0, 1, 3], 2, &scores, &mut tally);
        assert_eq!(next(), [[2, 0], [1, 3]]);
        assert_eq!(sorted(next()), [[0, 3], [1, 2]]);
        assert_eq!(sorted(next()), [[0, 1], [2, 3]]);
        assert_eq!(sorted(next()), [[0, 2], [1, 3]]);
    }

    #[test]
    fn the_lowest_of_those_who_have_sat_out_least_sit_out() {
        let mut scores = [Score::default(); 6];
        scores[5].byes = 1;
        let round = pair((0..6).collect(), 4, &scores, &mut Tally::new(6));
        assert_eq!(sorted(round), [[0, 1, 2, 5]]);
    }

    #[test]
    fn two_who_play_each_other_again_change_seats() {
        let (scores, mut tally) = ([Score::default(); 2], Tally::new(2));
        let rounds = [(); 2].map(|()| pair(vec![0, 1], 2, &scores, &mut tally));
        assert_eq!(rounds, [[[0, 1]], [[1, 0]]]);
    }
}
