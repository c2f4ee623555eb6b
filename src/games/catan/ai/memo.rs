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
pub struct Memo<V, const SLOTS: usize>(Vec<Option<(Key, V)>>);

impl<V, const SLOTS: usize> Memo<V, SLOTS> {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| None).collect())
    }

    #[inline]
    pub fn get(&mut self, key: Key, compute: impl FnOnce() -> V) -> &V {
        let slot = &mut self.0[key.0 as usize % SLOTS];
        slot.take_if(|(stored, _)| *stored != key);
        &slot.get_or_insert_with(|| (key, compute())).1
    }
}
