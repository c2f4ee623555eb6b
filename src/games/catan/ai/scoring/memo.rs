//! A table of recent results. A search meets the same boards and hands again and again.

use std::hash::{BuildHasher, Hash};

/// Stands for a value. That two values share one is too rare to matter to a bot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    #[inline]
    pub fn of(value: &impl Hash) -> Self {
        Self(foldhash::fast::FixedState::default().hash_one(value))
    }
}

/// A new result replaces the one that had its slot.
pub struct Memo<V, const SLOTS: usize> {
    /// Where each slot's entry is. Most searches are short, and so never touch much memory.
    slots: Vec<u16>,
    entries: Vec<(Key, V)>,
}

impl<V, const SLOTS: usize> Memo<V, SLOTS> {
    const UNUSED: u16 = u16::MAX;

    pub fn new() -> Self {
        const { assert!(SLOTS < Self::UNUSED as usize) };
        Self {
            slots: vec![Self::UNUSED; SLOTS],
            entries: Vec::new(),
        }
    }

    #[inline]
    pub fn get(&mut self, key: Key, compute: impl FnOnce() -> V) -> &V {
        let slot = &mut self.slots[key.0 as usize % SLOTS];
        let stored = self.entries.get(usize::from(*slot));
        if stored.is_none_or(|(stored, _)| *stored != key) {
            let entry = (key, compute());
            if *slot == Self::UNUSED {
                *slot = self.entries.len() as u16;
                self.entries.push(entry);
            } else {
                self.entries[usize::from(*slot)] = entry;
            }
        }
        &self.entries[usize::from(*slot)].1
    }
}
