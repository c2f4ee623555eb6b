//! The transposition table: what earlier searches found out about a position.

use super::turns::Turn;

const SLOTS: usize = 1 << 17;

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub best: Option<Turn>,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The high bits of the key. The low bits pick the slot.
    check: u32,
    /// Slots of other generations count as empty.
    generation: u16,
    entry: Entry,
}

pub struct TranspositionTable {
    slots: Vec<Slot>,
    generation: u16,
}

impl Default for TranspositionTable {
    fn default() -> Self {
        Self {
            slots: vec![Slot::default(); SLOTS],
            generation: 1,
        }
    }
}

impl TranspositionTable {
    /// Empties the table, almost always without touching it.
    pub fn clear(&mut self) {
        match self.generation.checked_add(1) {
            Some(generation) => self.generation = generation,
            None => *self = Self::default(),
        }
    }

    /// Begins to load the slot of `key`, so that `get` need not wait for memory.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        super::avx2::prefetch(&self.slots[key as usize % SLOTS]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let slot = &self.slots[key as usize % SLOTS];
        (slot.check == (key >> 32) as u32 && slot.generation == self.generation)
            .then_some(slot.entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        self.slots[key as usize % SLOTS] = Slot {
            check: (key >> 32) as u32,
            generation: self.generation,
            entry,
        };
    }
}
