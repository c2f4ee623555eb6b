//! Sizes SQLite's cache and log by how large the commits are.
//!
//! Large commits need a large cache, and gain from a long log: a page that several of them change
//! is copied into the file once. But the cache takes memory, and moves wait for that checkpoint.
//! So both grow with the square of the size, and stay small until the writer is short of time.

use rusqlite::Connection;

/// Up to so many journal entries in a commit, both have their smallest size.
const SMALL_COMMIT: u32 = 256;
const SMALLEST_CACHE_KIB: u32 = 1024;
const SMALLEST_LOG_PAGES: u32 = 1024;
const LARGEST_FACTOR: u32 = 64;
const COMMITS_IN_THE_AVERAGE: u32 = 8;
/// The log's file is cut back after a checkpoint, but not so far that it must grow again.
const KEPT_LOG_BYTES_PER_PAGE: i64 = 16 * 1024;

#[derive(Default)]
pub struct Tuning {
    /// The average number of entries in a commit, times `COMMITS_IN_THE_AVERAGE`.
    recent_entries: u32,
    applied_factor: Option<u32>,
}

impl Tuning {
    pub fn record_commit(&mut self, entries: u32) {
        self.recent_entries -= self.recent_entries / COMMITS_IN_THE_AVERAGE;
        self.recent_entries += entries;
    }

    pub fn apply(&mut self, db: &Connection) -> rusqlite::Result<()> {
        let factor = self.factor();
        if self.applied_factor.replace(factor) != Some(factor) {
            let (cache_kib, log_pages) = (SMALLEST_CACHE_KIB * factor, SMALLEST_LOG_PAGES * factor);
            let kept_bytes = KEPT_LOG_BYTES_PER_PAGE * i64::from(log_pages);
            db.pragma_update(None, "cache_size", -i64::from(cache_kib))?;
            db.pragma_update(None, "wal_autocheckpoint", log_pages)?;
            db.pragma_update(None, "journal_size_limit", kept_bytes)?;
        }
        Ok(())
    }

    /// A power of two, so that it rarely changes.
    fn factor(&self) -> u32 {
        let entries = self.recent_entries / COMMITS_IN_THE_AVERAGE;
        let square = entries.saturating_pow(2).div_ceil(SMALL_COMMIT.pow(2));
        square.min(LARGEST_FACTOR).next_power_of_two()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_and_the_cache_are_large_only_while_commits_are() {
        let (db, mut tuning) = (Connection::open_in_memory().unwrap(), Tuning::default());
        let pragmas_after = |entries| {
            (0..100).for_each(|_| tuning.record_commit(entries));
            tuning.apply(&db).unwrap();
            let read = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
            ["wal_autocheckpoint", "cache_size"].map(|name| read(name).unwrap())
        };
        assert_eq!(
            [0, 250, 1_000, 4_096, 1].map(pragmas_after),
            [1024, 1024, 16_384, 65_536, 1024].map(|size| [size, -size])
        );
    }
}
