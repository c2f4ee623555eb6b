//! Rounds in which everyone meets everyone, and all play equally often.

use std::cmp::Reverse;

use super::split_into_tables;
use super::tally::Tally;
use crate::games::Chance;
use crate::games::chance::FastChance;
use crate::store::{Lineup, Schedule};

/// A first meeting is worth more than the rarest of repeated ones.
const COST_OF_MEETING_AGAIN: u32 = 10;

/// With fewer entrants than `seats`, they all share one table. It takes 2 to 255.
pub fn round_robin(entrants: usize, seats: usize) -> Schedule {
    match seats.min(entrants) {
        2 => in_pairs(entrants),
        size => at_larger_tables(entrants, size),
    }
}

/// Each pair meets once. In a round, the numbers of every pair have the same sum.
fn in_pairs(entrants: usize) -> Schedule {
    let rounds = entrants - 1 + entrants % 2;
    let round = |sum: usize| {
        let opponent = |one: usize| match (sum + rounds - one) % rounds {
            // With an odd number of entrants there is no such last one, and `one` sits out.
            other if other == one => rounds,
            other => other,
        };
        let pairs = (0..rounds).map(|one| (one, opponent(one)));
        let pairs = pairs.filter(|(one, other)| one < other && *other < entrants);
        let seated = |(one, other): (usize, usize)| match (one + other) % 2 {
            0 => vec![other, one],
            _ => vec![one, other],
        };
        pairs.map(seated).collect()
    };
    (0..rounds).map(round).collect()
}

fn at_larger_tables(entrants: usize, size: usize) -> Schedule {
    let (mut tally, mut chance) = (Tally::new(entrants), FastChance::new(0));
    let mut schedule = Vec::new();
    while (0..entrants).any(|one| tally.not_met_by(one) > 0 || tally.games(one) != tally.games(0)) {
        let mut playing: Vec<_> = (0..entrants).collect();
        chance.shuffle(&mut playing);
        playing.sort_by_cached_key(|one| (tally.games(*one), Reverse(tally.not_met_by(*one))));
        playing.truncate(entrants / size * size);
        let mut round = split_into_tables(playing, size, |one, other| {
            match tally.meetings(one, other) {
                0 => 0,
                meetings => COST_OF_MEETING_AGAIN + meetings,
            }
        });
        for lineup in &mut round {
            tally.add(lineup);
            tally.reseat(lineup);
        }
        schedule.push(round);
    }
    // Later games can make a better seating of earlier ones possible.
    let mut reseat = |changed: bool, lineup: &mut Lineup| tally.reseat(lineup) | changed;
    while schedule.iter_mut().flatten().fold(false, &mut reseat) {}
    schedule
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn check(entrants: usize, seats: usize) {
        let (schedule, size) = (round_robin(entrants, seats), seats.min(entrants));
        let case = format!("{entrants} entrants at {seats} seats");
        let (mut pairs, mut in_seat) = (Vec::new(), vec![vec![0; size]; entrants]);
        for round in &schedule {
            let playing: HashSet<_> = round.iter().flatten().collect();
            assert_eq!(round.len(), entrants / size, "{case}");
            assert_eq!(playing.len(), round.len() * size, "{case}");
        }
        for lineup in schedule.iter().flatten() {
            for (seat, one) in lineup.iter().enumerate() {
                in_seat[*one][seat] += 1;
                pairs.extend(
                    lineup
                        .iter()
                        .filter(|other| *other < one)
                        .map(|other| (one, other)),
                );
            }
        }
        let pair_count = entrants * (entrants - 1) / 2;
        assert_eq!(
            pairs.iter().collect::<HashSet<_>>().len(),
            pair_count,
            "{case}"
        );
        assert!(size > 2 || pairs.len() == pair_count, "{case}");
        assert!(schedule.len() <= entrants, "{case}: {}", schedule.len());
        let games: HashSet<usize> = in_seat.iter().map(|counts| counts.iter().sum()).collect();
        assert_eq!(games.len(), 1, "{case}");
        for counts in in_seat {
            let spread = counts.iter().max().unwrap() - counts.iter().min().unwrap();
            assert!(
                spread <= if size == 2 { 1 } else { 2 },
                "{case}: {counts:?}"
            );
        }
    }

    #[test]
    fn everyone_meets_everyone_and_all_play_as_often_and_in_every_seat() {
        for seats in 2..=6 {
            (2..=16).for_each(|entrants| check(entrants, seats));
        }
    }

    #[test]
    #[ignore = "takes a minute"]
    fn that_holds_for_any_number_of_entrants() {
        for seats in 2..=6 {
            (17..=100).for_each(|entrants| check(entrants, seats));
        }
    }
}
