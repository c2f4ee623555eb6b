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

pub struct Unfolded {
    first_row: RowId,
    /// Oldest first, without those that a later row repeats. It is never empty.
    pub rows: Vec<RowId>,
    /// The number of entries in them.
    pub entries: u32,
    /// The number of the table's entries before them. It is counted when it is first needed.
    pub folded_entries: Option<u32>,
    /// A copy of the last few rows, which have one entry each. Every entry ends in a line feed.
    pub latest: String,
    pub rows_in_latest: u32,
}

impl JournalIndex {
    pub fn get(&self, table: TableId) -> Option<&Unfolded> {
        self.tables.get(&table)
    }

    /// Rows must be added in their order. Returns the table, and the rows that this one repeats.
    pub fn add(
        &mut self,
        table: TableId,
        row: RowId,
        repeats: usize,
    ) -> (&mut Unfolded, Vec<RowId>) {
        let unfolded = self.tables.entry(table).or_insert_with(|| {
            self.first_rows.push_back((row, table));
            Unfolded {
                first_row: row,
                rows: Vec::new(),
                entries: 0,
                folded_entries: None,
                latest: String::new(),
                rows_in_latest: 0,
            }
        });
        let kept = unfolded.rows.len().saturating_sub(repeats);
        let repeated = unfolded.rows.drain(kept..).collect();
        unfolded.rows.push(row);
        unfolded.entries += 1;
        (unfolded, repeated)
    }

    /// Undoes the table's last `add`.
    pub fn take_back(&mut self, table: TableId, repeated: Vec<RowId>) {
        if let Some(unfolded) = self.tables.get_mut(&table) {
            unfolded.rows.pop();
            unfolded.rows.extend(repeated);
            unfolded.entries -= 1;
            unfolded.forget_latest();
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
    pub fn forget_latest(&mut self) {
        (self.latest, self.rows_in_latest) = (String::new(), 0);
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
            index.add(table, row, 0);
        }
        index.remove(b);
        index.take_back(c, Vec::new());
        index.add(b, 5, 0);
        index.add(c, 6, 0);
        assert_eq!(index.add(a, 7, 2).1, [1, 3]);
        let older = index.older_than(6).map(|(row, table, _)| (row, table));
        assert!(older.eq([(1, a), (5, b)]));

        index.remove(a);
        assert_eq!(index.first_rows, [(5, b), (6, c)]);
    }
}
