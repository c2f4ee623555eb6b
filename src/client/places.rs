//! The tables at which a client is. Most have one, for which a hash map would be far larger.

use super::Seen;
use crate::protocol::TableId;

/// Sorted by table.
#[derive(Default)]
pub struct Places(Vec<(TableId, Place)>);

#[derive(Default)]
pub struct Place {
    /// Whether this connection holds a seat there.
    pub seated: bool,
    /// Only in a cluster.
    pub seen: Option<Box<Seen>>,
}

impl Places {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, table: TableId) -> Option<&Place> {
        Some(&self.0[self.find(table).ok()?].1)
    }

    pub fn get_mut(&mut self, table: TableId) -> Option<&mut Place> {
        let index = self.find(table).ok()?;
        Some(&mut self.0[index].1)
    }

    pub fn add(&mut self, table: TableId) {
        if let Err(index) = self.find(table) {
            self.0.reserve_exact(1);
            self.0.insert(index, (table, Place::default()));
        }
    }

    pub fn remove(&mut self, table: TableId) {
        if let Ok(index) = self.find(table) {
            self.0.remove(index);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(TableId, Place)> {
        self.0.iter()
    }

    pub fn into_tables(self) -> impl Iterator<Item = TableId> {
        self.0.into_iter().map(|(table, _)| table)
    }

    fn find(&self, table: TableId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&table, |(other, _)| *other)
    }
}
