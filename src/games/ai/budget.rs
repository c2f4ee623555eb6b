//! Limits on how long a bot thinks.

use std::time::{Duration, Instant};

/// The most that one decision may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// It can be as short as a millisecond on a busy server.
    Time(Duration),
    /// Positions searched. The same seed and inputs then give the same decision.
    Nodes(u64),
}

/// Tells a search when its budget is spent.
pub struct BudgetTracker {
    deadline: Option<Instant>,
    nodes_left: u64,
}

impl BudgetTracker {
    const NODES_PER_CLOCK_READING: u64 = 256;

    pub fn start(budget: Budget) -> Self {
        match budget {
            Budget::Time(time) => Self {
                deadline: Some(Instant::now() + time),
                nodes_left: u64::MAX,
            },
            Budget::Nodes(nodes_left) => Self {
                deadline: None,
                nodes_left,
            },
        }
    }

    pub fn count_node(&mut self) {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        if self
            .nodes_left
            .is_multiple_of(Self::NODES_PER_CLOCK_READING)
            && self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        {
            self.nodes_left = 0;
        }
    }

    pub fn is_spent(&self) -> bool {
        self.nodes_left == 0
    }
}
