//! Which rows of the journal belong to which table. No step takes longer for more tables.

use std::collections::{HashMap, VecDeque};

use foldhash::fast::RandomState;

use crate::protocol::TableId;

pub type RowId = i64;

/// It has the rows that are not yet folded into their table.
#[derive(Default)]
pub struct JournalIndex {
    tables: HashMap<TableId, Unfolded, RandomState>,
    /// Each table with its first row, oldest first. An entry stays after its table has lost the row.
    first_rows: VecDeque<(RowId, TableId)>,
}

#[derive(Default)]
struct Unfolded {
    /// Oldest first, and never empty.
    rows: Vec<RowId>,
    /// The table's entries, folded or not. It is unknown until the first append after a start.
    length: Option<u64>,
}

impl JournalIndex {
    /// Rows must be added in their order. `length` counts this one.
    pub fn add(&mut self, table: TableId, row: RowId, length: Option<u64>) {
        let unfolded = self.tables.entry(table).or_default();
        if unfolded.rows.is_empty() {
            self.first_rows.push_back((row, table));
        }
        unfolded.rows.push(row);
        unfolded.length = length;
    }

    /// Undoes the table's last `add`.
    pub fn take_back(&mut self, table: TableId) {
        if let Some(unfolded) = self.tables.get_mut(&table) {
            unfolded.rows.pop();
            unfolded.length = unfolded.length.map(|length| length - 1);
            if unfolded.rows.is_empty() {
                self.remove(table);
            }
        }
    }

    pub fn remove(&mut self, table: TableId) {
        self.tables.remove(&table);
        while (self.first_rows.front()).is_some_and(|first| !self.is_current(first)) {
            self.first_rows.pop_front();
        }
    }

    pub fn rows(&self, table: TableId) -> &[RowId] {
        self.tables.get(&table).map_or(&[], |table| &table.rows)
    }

    pub fn length(&self, table: TableId) -> Option<u64> {
        self.tables.get(&table)?.length
    }

    /// The tables that have a row before `row`, each with its first, oldest first.
    pub fn older_than(&self, row: RowId) -> impl Iterator<Item = (RowId, TableId)> {
        let older = (self.first_rows.iter()).take_while(move |(first, _)| *first < row);
        older.filter(|first| self.is_current(first)).copied()
    }

    fn is_current(&self, (row, table): &(RowId, TableId)) -> bool {
        self.rows(*table).first() == Some(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_as_old_as_its_first_row_that_is_still_needed() {
        let [a, b, c] = [(); 3].map(|()| TableId::random());
        let mut index = JournalIndex::default();
        for (row, table, length) in [(1, a, 1), (2, b, 1), (3, a, 2), (4, c, 1)] {
            index.add(table, row, Some(length));
        }
        index.remove(b);
        index.take_back(c);
        index.add(b, 5, Some(2));
        index.add(c, 6, Some(1));
        assert!(index.older_than(6).eq([(1, a), (5, b)]));

        index.take_back(a);
        assert_eq!((index.rows(a), index.length(a)), (&[1][..], Some(1)));
        index.remove(a);
        assert_eq!(index.first_rows, [(5, b), (6, c)]);
    }
}
