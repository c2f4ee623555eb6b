//! The transposition table: what earlier searches found out about a position.

use super::turns::Turn;

const ENTRIES: usize = 1 << 17;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Finding {
    pub best: Option<Turn>,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The bits of the key that the slot does not already tell.
    check: u32,
    /// Entries of other eras count as empty.
    era: u16,
    finding: Finding,
}

pub struct Table {
    entries: Vec<Entry>,
    era: u16,
}

impl Default for Table {
    fn default() -> Self {
        Self {
            entries: vec![Entry::default(); ENTRIES],
            era: 1,
        }
    }
}

impl Table {
    /// Empties the table, almost always without touching it.
    pub fn forget(&mut self) {
        match self.era.checked_add(1) {
            Some(era) => self.era = era,
            None => *self = Self::default(),
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Finding> {
        let entry = &self.entries[key as usize % ENTRIES];
        (entry.check == (key >> 32) as u32 && entry.era == self.era).then_some(entry.finding)
    }

    #[inline]
    pub fn put(&mut self, key: u64, finding: Finding) {
        self.entries[key as usize % ENTRIES] = Entry {
            check: (key >> 32) as u32,
            era: self.era,
            finding,
        };
    }
}
