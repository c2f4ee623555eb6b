//! The threads on which tables run, and how many tables each has.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use actix::ArbiterHandle;

use crate::store;

thread_local! {
    static CURRENT: Cell<Option<ArbiterId>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ArbiterId(usize);

pub struct Arbiters(Vec<Arc<Arbiter>>);

struct Arbiter {
    id: ArbiterId,
    handle: ArbiterHandle,
    tables: AtomicUsize,
}

/// Counts a table on its arbiter, until it is dropped.
pub struct Placement(Arc<Arbiter>);

impl Arbiters {
    pub fn new(handles: Vec<ArbiterHandle>) -> Self {
        let start = |(index, handle): (usize, ArbiterHandle)| {
            let (id, tables) = (ArbiterId(index), AtomicUsize::new(0));
            handle.spawn_fn(move || {
                CURRENT.set(Some(id));
                store::finish_writes_on_this_thread();
            });
            Arc::new(Arbiter { id, handle, tables })
        };
        Self(handles.into_iter().enumerate().map(start).collect())
    }

    pub fn least_busy(&self) -> &ArbiterHandle {
        &self.with_fewest_tables().handle
    }

    /// Run the table on the arbiter that this returns.
    pub fn place_a_table(&self) -> (&ArbiterHandle, Placement) {
        let arbiter = self.with_fewest_tables();
        arbiter.tables.fetch_add(1, Ordering::Relaxed);
        (&arbiter.handle, Placement(arbiter.clone()))
    }

    /// `None` on that arbiter itself.
    pub fn unless_current(&self, id: ArbiterId) -> Option<ArbiterHandle> {
        (CURRENT.get() != Some(id)).then(|| self.0[id.0].handle.clone())
    }

    fn with_fewest_tables(&self) -> &Arc<Arbiter> {
        let tables = |arbiter: &&Arc<Arbiter>| arbiter.tables.load(Ordering::Relaxed);
        (self.0.iter().min_by_key(tables)).expect("a server has an arbiter")
    }
}

impl Placement {
    pub fn arbiter(&self) -> ArbiterId {
        self.0.id
    }
}

impl Drop for Placement {
    fn drop(&mut self) {
        self.0.tables.fetch_sub(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_table_goes_where_the_fewest_are_left() {
        let _system = actix::System::new();
        let arbiters = Arbiters::new((0..3).map(|_| actix::Arbiter::new().handle()).collect());
        let place = || arbiters.place_a_table().1;
        let mut placed = Vec::from_iter(std::iter::repeat_with(place).take(6));
        assert!(
            placed
                .iter()
                .map(|each| each.arbiter().0)
                .eq([0, 1, 2, 0, 1, 2])
        );
        placed.retain(|each| each.arbiter().0 != 1);
        assert_eq!(
            [place(), place(), place()].map(|each| each.arbiter().0),
            [1, 1, 0]
        );
    }
}
