//! Who plays whom, and in which seat.

mod by_score;
mod round_robin;
mod tally;

pub use by_score::by_score;
pub use round_robin::round_robin;

use crate::store::Lineup;

/// Splits `entrants` into tables of `size`, so that the `cost` of all pairs at a table is low.
/// Among equal choices it keeps their order.
fn split_into_tables(
    mut entrants: Vec<usize>,
    size: usize,
    cost: impl Fn(usize, usize) -> u32,
) -> Vec<Lineup> {
    // What `entrant` would cost in the place of the one at `position`, among those before `end`.
    let cost_at = |entrants: &[usize], entrant, position: usize, end: usize| -> u32 {
        let first = position / size * size;
        let others = (first..end.min(first + size)).filter(|other| *other != position);
        others.map(|other| cost(entrant, entrants[other])).sum()
    };
    let count = entrants.len();
    for position in 0..count {
        let cheapest = (position..count)
            .min_by_key(|later| cost_at(&entrants, entrants[*later], position, position));
        entrants[position..=cheapest.unwrap_or(position)].rotate_right(1);
    }
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for one in 0..count {
            for other in (one / size + 1) * size..count {
                let cost_of = |at_one: usize, at_other: usize| {
                    cost_at(&entrants, entrants[at_one], one, count)
                        + cost_at(&entrants, entrants[at_other], other, count)
                };
                if cost_of(other, one) < cost_of(one, other) {
                    entrants.swap(one, other);
                    has_improved = true;
                }
            }
        }
    }
    entrants.chunks(size).map(<[usize]>::to_vec).collect()
}
