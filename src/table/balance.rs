//! Keeps tables on as few arbiters as can serve them without a queue.
//!
//! A thread that wakes up finds the processor's caches cold, so a move costs less the more moves
//! share its thread. All figures here are shares of a thread's time.

/// A busier arbiter gets no new tables, if another can take them.
const FULL: f32 = 0.75;
/// A busier one gives tables away. The brief peaks of a half-busy one rarely exceed this.
const OVERLOADED: f32 = 0.9;
const SMALLEST_DIFFERENCE: f32 = 0.3;
/// What is left of a peak at the next measurement, so that a lull does not gather the tables.
const PEAK_KEPT: f32 = 0.7;

#[derive(Clone, Copy, Default)]
pub struct Load {
    now: f32,
    peak: f32,
}

impl Load {
    pub fn record(&mut self, busy: f32) {
        (self.now, self.peak) = (busy, busy.max(self.peak * PEAK_KEPT));
    }
}

/// A share of an arbiter's tables goes to another, each with its next move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transfer {
    pub to: usize,
    pub share: f32,
}

pub fn for_new_tables(loads: &[Load]) -> usize {
    let least_busy = || (0..loads.len()).min_by(|a, b| loads[*a].peak.total_cmp(&loads[*b].peak));
    let with_room = loads.iter().position(|load| load.peak < FULL);
    with_room.or_else(least_busy).unwrap_or_default()
}

/// For each arbiter, the tables that it gives away.
pub fn transfers(loads: &[Load]) -> Vec<Option<Transfer>> {
    let mut transfers = vec![None; loads.len()];
    // Those that are in no transfer yet.
    let mut free = Vec::from_iter(0..loads.len());
    for from in (0..loads.len()).filter(|from| loads[*from].now > OVERLOADED) {
        if let Some(transfer) = free.iter().find_map(|to| even_out(loads, from, *to)) {
            free.retain(|other| ![from, transfer.to].contains(other));
            transfers[from] = Some(transfer);
        }
    }
    // Each with the load that it will have.
    let mut keeping: Vec<(usize, f32)> = Vec::new();
    for from in free {
        let peak = loads[from].peak;
        match keeping.iter_mut().find(|(_, load)| load + peak < FULL) {
            Some((to, load)) => {
                *load += peak;
                transfers[from] = Some(Transfer {
                    to: *to,
                    share: 1.0,
                });
            }
            None => keeping.push((from, peak)),
        }
    }
    transfers
}

fn even_out(loads: &[Load], from: usize, to: usize) -> Option<Transfer> {
    let (busy, difference) = (loads[from].now, loads[from].now - loads[to].now);
    let share = difference / 2.0 / busy;
    (difference > SMALLEST_DIFFERENCE).then_some(Transfer { to, share })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The percent of a core that each of 8 arbiters is asked for, after `rounds` of balancing.
    fn settle(work: &mut [f32; 8], rounds: usize) -> [u32; 8] {
        let mut loads = [Load::default(); 8];
        for _ in 0..rounds {
            (loads.iter_mut().zip(*work)).for_each(|(load, work)| load.record(work.min(1.0)));
            for (from, transfer) in transfers(&loads).into_iter().enumerate() {
                if let Some(Transfer { to, share }) = transfer {
                    let moved = work[from] * share;
                    (work[from], work[to]) = (work[from] - moved, work[to] + moved);
                }
            }
        }
        work.map(|work| (100.0 * work).round() as u32)
    }

    #[test]
    fn a_rush_spreads_until_nothing_queues_and_then_stays_put() {
        let mut work = [0.0; 8];
        work[0] = 4.0;
        assert_eq!(settle(&mut work, 3), [50; 8]);
        assert_eq!(settle(&mut work, 20), [50; 8]);
    }

    #[test]
    fn little_work_gathers_on_few_arbiters() {
        assert_eq!(settle(&mut [0.04; 8], 1), [32, 0, 0, 0, 0, 0, 0, 0]);
        let mut busy = settle(&mut [0.11; 8], 20);
        busy.sort();
        assert_eq!(busy, [0, 0, 0, 0, 0, 0, 22, 66]);
    }

    #[test]
    fn a_half_busy_arbiter_keeps_its_tables_through_its_peaks() {
        let mut loads = [Load::default(); 2];
        for busy in [0.45, 0.65, 0.85, 0.5] {
            loads[0].record(busy);
            assert_eq!(transfers(&loads)[0], None);
        }
        assert_eq!(for_new_tables(&loads), 0);
    }

    #[test]
    fn a_short_lull_gathers_nothing() {
        let mut loads = [Load::default(); 2];
        for busy in [0.8, 0.0, 0.0] {
            loads.iter_mut().for_each(|load| load.record(busy));
            assert_eq!(transfers(&loads), [None, None]);
        }
    }

    #[test]
    fn a_new_table_goes_to_the_first_arbiter_with_room_or_else_the_least_busy() {
        let choice = |busy: [f32; 3]| for_new_tables(&busy.map(|now| Load { now, peak: now }));
        let loads = [[0.7, 0.0, 0.0], [0.8, 0.7, 0.0], [1.0, 0.9, 0.8]];
        assert_eq!(loads.map(choice), [0, 1, 2]);
    }
}
