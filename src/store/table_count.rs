//! How many tables are in memory. The store spaces its commits by it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// Its clones share one count.
#[derive(Clone, Default)]
pub struct TableCount(Arc<AtomicU32>);

/// Counts as one table until it is dropped.
pub struct CountedTable(TableCount);

impl TableCount {
    pub fn add_one(&self) -> CountedTable {
        self.0.fetch_add(1, Ordering::Relaxed);
        CountedTable(self.clone())
    }

    pub fn get(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

impl Drop for CountedTable {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Ordering::Relaxed);
    }
}
