//! Hermes's walks.

use super::gods::Power;
use super::position::Position;
use super::rules::Rules;
use super::square::{SQUARES, Square, Squares};

impl<P: Power + ?Sized> Rules<'_, P> {
    /// Each way to end a walk, once, as the squares of the first and the second worker. A lone
    /// worker's square is given twice. A build may still be impossible.
    #[inline(always)]
    pub fn walks(&self, position: &Position) -> impl Iterator<Item = [Square; 2]> + use<P> {
        let limits = self.limits;
        let workers = position.own.ends();
        let is_alone = position.own.len() == 1;
        let ranges = workers.map(|from| match self.power.walk_range(position, from) {
            _ if limits.must_climb || position.own.is_empty() => Squares::NONE,
            range if limits.frozen.contains(from) => range & from.only(),
            range => range,
        });
        let share_a_range = ranges[0] == ranges[1] && !ranges[0].is_empty() && !is_alone;
        // Workers that share a range are alike, unless only one of them is bound.
        let unlike = (share_a_range && limits.bound.len() == 1).then(|| {
            let [bound, other] =
                [limits.bound, position.own - limits.bound].map(|set| set.ends()[0]);
            other_ends(ranges[0], bound, other)
        });
        let [first, second] = match unlike {
            Some(_) => ranges,
            None => [0, 1].map(|worker| ranges[worker] & self.stops(workers[worker])),
        };
        let pairs = first.iter().flat_map(move |one| {
            let others = match () {
                () if is_alone => one.only(),
                () if share_a_range => second - Squares::before(one) - one.only(),
                () => second,
            };
            others.iter().map(move |other| [one, other])
        });
        pairs.filter(move |&[one, other]| {
            unlike.as_ref().is_none_or(|other_ends| {
                let can_end = |bound: Square, other| {
                    limits.bound_to.contains(bound) && other_ends[bound.index()].contains(other)
                };
                can_end(one, other) || can_end(other, one)
            })
        })
    }

    /// Where either worker may build after a walk that ends on `ends`.
    #[inline(always)]
    pub fn sites_after_walk(&self, position: &Position, ends: Squares) -> Squares {
        let walked = Position {
            own: ends,
            ..*position
        };
        (ends.with_neighbours() & walked.free()) - self.banned_sites(position)
    }
}

/// For each square where the worker on `one` can end, where the worker on `other` can then be.
/// Both keep to `range`, and cannot pass each other where it is narrow.
fn other_ends(range: Squares, one: Square, other: Square) -> [Squares; SQUARES] {
    let mut ends = [Squares::NONE; SQUARES];
    ends[one.index()] = other.only().flood(range - one.only());
    let mut changed = one.only();
    while let Some(from) = changed.first() {
        changed ^= from.only();
        for to in from.neighbours() & range {
            let new = ends[from.index()] - to.only() - ends[to.index()];
            if !new.is_empty() {
                ends[to.index()] |= new.flood(range - to.only());
                changed |= to.only();
            }
        }
    }
    ends
}
