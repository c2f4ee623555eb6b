//! Sizes SQLite's cache and log by the load.

use rusqlite::Connection;

const SMALLEST_CACHE_KIB: u32 = 1024;
/// A larger one pays only for large commits at many tables.
const TABLES_PER_KIB_OF_CACHE: u32 = 2;
const CACHE_KIB_PER_ENTRY_IN_A_COMMIT: u32 = 8;
/// The pages in the log at which it is copied into the file, while moves wait.
const SHORTEST_LOG: u32 = 1024;
const LONGEST_LOG: u32 = 32 * 1024;
/// So that large commits share a checkpoint too, and a page that several change is copied once.
const LOG_PAGES_PER_ENTRY_IN_A_COMMIT: u32 = 8;
const COMMITS_IN_THE_AVERAGE: u32 = 8;
/// The log's file is cut back after a checkpoint, but not so far that it must grow again.
const KEPT_LOG_BYTES_PER_PAGE: i64 = 16 * 1024;

#[derive(Default)]
pub struct Tuning {
    /// The average number of journal entries in a commit, times `COMMITS_IN_THE_AVERAGE`.
    recent_entries: u32,
    applied: Option<Sizes>,
}

/// They grow in steps, so that they are rarely set.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sizes {
    cache_kib: u32,
    log_pages: u32,
}

impl Tuning {
    pub fn record_commit(&mut self, entries: u32) {
        self.recent_entries -= self.recent_entries / COMMITS_IN_THE_AVERAGE;
        self.recent_entries += entries;
    }

    pub fn apply(&mut self, db: &Connection, tables_in_memory: u32) -> rusqlite::Result<()> {
        let sizes = self.sizes(tables_in_memory);
        if self.applied.replace(sizes) != Some(sizes) {
            let kept_bytes = KEPT_LOG_BYTES_PER_PAGE * i64::from(sizes.log_pages);
            db.pragma_update(None, "cache_size", -i64::from(sizes.cache_kib))?;
            db.pragma_update(None, "wal_autocheckpoint", sizes.log_pages)?;
            db.pragma_update(None, "journal_size_limit", kept_bytes)?;
        }
        Ok(())
    }

    fn sizes(&self, tables_in_memory: u32) -> Sizes {
        let entries = self.recent_entries / COMMITS_IN_THE_AVERAGE;
        let cache_kib = (entries * CACHE_KIB_PER_ENTRY_IN_A_COMMIT)
            .min(tables_in_memory / TABLES_PER_KIB_OF_CACHE);
        let log_pages = entries * LOG_PAGES_PER_ENTRY_IN_A_COMMIT;
        Sizes {
            cache_kib: cache_kib.next_power_of_two().max(SMALLEST_CACHE_KIB),
            log_pages: (log_pages.next_power_of_two()).clamp(SHORTEST_LOG, LONGEST_LOG),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_and_the_cache_are_large_only_while_commits_are() {
        let (db, mut tuning) = (Connection::open_in_memory().unwrap(), Tuning::default());
        let mut pragmas_after = |entries, tables| {
            (0..100).for_each(|_| tuning.record_commit(entries));
            tuning.apply(&db, tables).unwrap();
            let read = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
            ["wal_autocheckpoint", "cache_size"].map(|name| read(name).unwrap())
        };
        assert_eq!(pragmas_after(100, 0), [1024, -1024]);
        assert_eq!(pragmas_after(4096, 200_000), [32_768, -32_768]);
        assert_eq!(pragmas_after(4096, 1_000), [32_768, -1024]);
        assert_eq!(pragmas_after(1, 200_000), [1024, -1024]);
    }
}
