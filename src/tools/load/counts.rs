//! What a load has counted so far.

use std::time::Duration;

use hdrhistogram::Histogram;

use super::LoadError;

pub struct Counts {
    /// Tables that have their spectators and have played their warm-up.
    pub ready_tables: u64,
    /// A task is the players of one table, a spectator, or the host of a table of bots.
    pub running_tasks: u64,
    pub finished_games: u64,
    /// In microseconds, one for each turn.
    pub latencies: Histogram<u64>,
    pub errors: u64,
    pub first_error: Option<LoadError>,
}

impl Default for Counts {
    fn default() -> Self {
        Self {
            ready_tables: 0,
            running_tasks: 0,
            finished_games: 0,
            latencies: Histogram::new(3).expect("three significant digits are supported"),
            errors: 0,
            first_error: None,
        }
    }
}

impl Counts {
    pub fn record_turn(&mut self, latency: Duration) {
        self.latencies += latency.as_micros() as u64;
    }

    pub fn record_task_end(&mut self, result: Result<(), LoadError>) {
        self.running_tasks -= 1;
        if let Err(error) = result {
            self.errors += 1;
            self.first_error.get_or_insert(error);
        }
    }
}
