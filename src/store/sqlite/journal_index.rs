//! Which rows of the journal belong to which table. No step takes longer for more tables.

use std::collections::{HashMap, VecDeque};

use foldhash::fast::RandomState;

use crate::protocol::TableId;

pub type RowId = i64;

/// After so many rows of one line, a table's next row repeats them. They are kept in memory.
const ROWS_REPEATED: usize = 7;
const LARGEST_BUFFER_KEPT: usize = 1024;

/// It has the rows that are not yet folded into their table.
#[derive(Default)]
pub struct JournalIndex {
    tables: HashMap<TableId, Box<Unfolded>, RandomState>,
    /// Each table with its first row, oldest first. An entry stays after its table has lost the row.
    first_rows: VecDeque<(RowId, TableId)>,
}

pub struct Unfolded {
    first_row: RowId,
    /// Oldest first, without those that a later row repeats. It is never empty.
    rows: Vec<RowId>,
    entries: u32,
    /// It is counted when it is first needed.
    folded_entries: Option<u32>,
    /// A copy of the last few rows, which have one entry each. Every entry ends in a line feed.
    recent: String,
    recent_count: u32,
}

impl JournalIndex {
    pub fn get(&self, table: TableId) -> Option<&Unfolded> {
        self.tables.get(&table).map(Box::as_ref)
    }

    /// For a row that is read at the start. Rows must be added in their order.
    pub fn add_stored(&mut self, table: TableId, row: RowId, lines: &str) {
        self.entry(table, row).add(row, lines);
    }

    /// Returns the rows that this one repeats.
    pub fn add_written(
        &mut self,
        table: TableId,
        row: RowId,
        lines: &str,
        folded_entries: u32,
    ) -> Vec<RowId> {
        let unfolded = self.entry(table, row);
        let repeated = unfolded.add(row, lines);
        unfolded.folded_entries = Some(folded_entries);
        if repeated.is_empty() {
            unfolded.add_recent(lines);
        } else {
            unfolded.forget_recent();
        }
        repeated
    }

    fn entry(&mut self, table: TableId, row: RowId) -> &mut Unfolded {
        self.tables.entry(table).or_insert_with(|| {
            self.first_rows.push_back((row, table));
            Box::new(Unfolded {
                first_row: row,
                rows: Vec::new(),
                entries: 0,
                folded_entries: None,
                recent: String::new(),
                recent_count: 0,
            })
        })
    }

    /// Undoes the table's last `add_written`.
    pub fn take_back(&mut self, table: TableId, repeated: Vec<RowId>) {
        if let Some(unfolded) = self.tables.get_mut(&table) {
            unfolded.rows.pop();
            unfolded.rows.extend(repeated);
            unfolded.entries -= 1;
            unfolded.forget_recent();
            if unfolded.rows.is_empty() {
                self.remove(table);
            }
        }
    }

    pub fn remove(&mut self, table: TableId) {
        self.tables.remove(&table);
        while (self.first_rows.front()).is_some_and(|first| self.still_needing(first).is_none()) {
            self.first_rows.pop_front();
        }
    }

    /// The tables that have a row before `row`, oldest first, each with its first row.
    pub fn older_than(&self, row: RowId) -> impl Iterator<Item = (RowId, TableId, &Unfolded)> {
        let older = (self.first_rows.iter()).take_while(move |(first, _)| *first < row);
        older.filter_map(|first| Some((first.0, first.1, self.still_needing(first)?)))
    }

    fn still_needing(&self, (row, table): &(RowId, TableId)) -> Option<&Unfolded> {
        self.get(*table).filter(|table| table.first_row == *row)
    }
}

impl Unfolded {
    /// The number of entries in the table's rows.
    pub fn entries(&self) -> u32 {
        self.entries
    }

    /// The number of the table's entries before those.
    pub fn folded_entries(&self) -> Option<u32> {
        self.folded_entries
    }

    /// Those before the recent ones.
    pub fn rows_to_read(&self) -> &[RowId] {
        &self.rows[..self.rows.len() - self.recent_count as usize]
    }

    pub fn recent_lines(&self) -> &str {
        &self.recent
    }

    /// What the table's next row must begin with, if anything.
    pub fn lines_to_repeat(&self) -> Option<&str> {
        (self.recent_count as usize == ROWS_REPEATED).then_some(&self.recent)
    }

    /// Returns the rows that this one repeats, which is one for each line before its last.
    fn add(&mut self, row: RowId, lines: &str) -> Vec<RowId> {
        let repeats = memchr::memchr_iter(b'\n', lines.as_bytes()).count();
        let kept = self.rows.len().saturating_sub(repeats);
        let repeated = self.rows.drain(kept..).collect();
        self.rows.push(row);
        self.entries += 1;
        repeated
    }

    /// Growing the buffer with each line would leave the allocator blocks of every size.
    fn add_recent(&mut self, line: &str) {
        let (length, to_come) = (line.len() + 1, ROWS_REPEATED - self.recent_count as usize);
        if self.recent.capacity() - self.recent.len() < length {
            let likely = (length * to_come).min(LARGEST_BUFFER_KEPT);
            self.recent.reserve_exact(length.max(likely));
        }
        self.recent.extend([line, "\n"]);
        self.recent_count += 1;
    }

    fn forget_recent(&mut self) {
        self.recent.clear();
        self.recent.shrink_to(LARGEST_BUFFER_KEPT);
        self.recent_count = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_as_old_as_its_first_row_that_is_not_folded() {
        let [a, b, c] = [(); 3].map(|()| TableId::random());
        let mut index = JournalIndex::default();
        for (row, table) in (1..).zip([a, b, a, c]) {
            index.add_stored(table, row, "");
        }
        index.remove(b);
        index.take_back(c, Vec::new());
        index.add_stored(b, 5, "");
        index.add_stored(c, 6, "");
        assert_eq!(index.add_written(a, 7, "1\n3\n7", 0), [1, 3]);
        let older = index.older_than(6).map(|(row, table, _)| (row, table));
        assert!(older.eq([(1, a), (5, b)]));

        index.remove(a);
        assert_eq!(index.first_rows, [(5, b), (6, c)]);
    }
}
