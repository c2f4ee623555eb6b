//! How often the entrants have met, and have had each seat.

use crate::games::MAX_SEATS;
use crate::store::Lineup;

pub struct Tally {
    meetings: Vec<Vec<u32>>,
    seats: Vec<[u32; MAX_SEATS]>,
}

impl Tally {
    pub fn new(entrants: usize) -> Self {
        Self {
            meetings: vec![vec![0; entrants]; entrants],
            seats: vec![[0; MAX_SEATS]; entrants],
        }
    }

    pub fn add(&mut self, lineup: &Lineup) {
        for (seat, entrant) in lineup.iter().enumerate() {
            self.seats[*entrant][seat] += 1;
            for other in lineup {
                self.meetings[*entrant][*other] += 1;
            }
        }
    }

    pub fn meetings(&self, one: usize, other: usize) -> u32 {
        self.meetings[one][other]
    }

    pub fn games(&self, entrant: usize) -> u32 {
        self.meetings(entrant, entrant)
    }

    pub fn not_met_by(&self, entrant: usize) -> usize {
        let meetings = self.meetings[entrant].iter();
        meetings.filter(|count| **count == 0).count()
    }

    /// Reorders a lineup that was added, so that its entrants get seats that they have had least
    /// in their other games. Returns whether that changed it.
    pub fn reseat(&mut self, lineup: &mut Lineup) -> bool {
        for (seat, entrant) in lineup.iter().enumerate() {
            self.seats[*entrant][seat] -= 1;
        }
        let best = self.best_seating(&mut lineup.clone(), 0).1;
        for (seat, entrant) in best.iter().enumerate() {
            self.seats[*entrant][seat] += 1;
        }
        std::mem::replace(lineup, best) != *lineup
    }

    /// Tries every order of the seats from `first` on, the present one first.
    fn best_seating(&self, lineup: &mut Lineup, first: usize) -> (u32, Lineup) {
        if first == lineup.len() {
            let counts = (lineup.iter().enumerate()).map(|(seat, index)| self.seats[*index][seat]);
            return (counts.sum(), lineup.clone());
        }
        let seatings = (first..lineup.len()).map(|other| {
            lineup.swap(first, other);
            let best = self.best_seating(lineup, first + 1);
            lineup.swap(first, other);
            best
        });
        seatings.min_by_key(|(cost, _)| *cost).unwrap_or_default()
    }
}
