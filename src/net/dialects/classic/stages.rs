//! The classic tables, and how far each has come. No question about them scans them all.

use std::collections::{BTreeSet, HashMap};

use crate::games::Game;
use crate::games::catan::Catan;
use crate::protocol::{Status, TableId, TableInfo};

/// Of the tables where no classic client has a seat. Nobody may be there to see such a table end.
const MAX_UNATTENDED: usize = 16;

/// A table has it from before it is created. Later ones are greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u64);

/// The classic clients who have a seat at one table, or have asked for one.
#[derive(Clone, Copy, Default)]
pub struct Clients {
    pub all: usize,
    pub connected: usize,
}

#[derive(Default)]
struct Stage {
    /// `None` while it is being created.
    id: Option<TableId>,
    is_running: bool,
    /// The seats that are open to newcomers, free or not.
    seats: usize,
    /// The seats of bots and of people who are no classic clients.
    others: usize,
    clients: Clients,
    promised: usize,
}

#[derive(Default)]
pub struct Stages {
    stages: HashMap<Number, Stage>,
    numbers: HashMap<TableId, Number>,
    last_number: Number,
    waiting: BTreeSet<Number>,
    /// Waiting, and somebody has sat down.
    occupied: BTreeSet<Number>,
    /// Waiting, with a seat that is free or soon will be, and is not promised.
    with_room: BTreeSet<Number>,
    /// Running, and a classic client is playing.
    played: BTreeSet<Number>,
    unattended: BTreeSet<Number>,
}

impl Stages {
    /// `None` if it is not known, and `Some(None)` while it is being created.
    pub fn id(&self, number: Number) -> Option<Option<TableId>> {
        self.stages.get(&number).map(|stage| stage.id)
    }

    pub fn is_waiting(&self, table: TableId) -> bool {
        (self.numbers.get(&table)).is_some_and(|number| self.waiting.contains(number))
    }

    pub fn oldest_waiting(&self) -> Option<Number> {
        self.waiting.first().copied()
    }

    pub fn oldest_with_room(&self, except: &[TableId]) -> Option<Number> {
        let is_excepted =
            |number| (self.id(number).flatten()).is_some_and(|id| except.contains(&id));
        let mut numbers = self.with_room.iter().copied();
        numbers.find(|number| !is_excepted(*number))
    }

    /// Where people are about to start, or else the newest game that a classic client is playing.
    pub fn active(&self) -> Option<Number> {
        self.occupied.first().or(self.played.last()).copied()
    }

    pub fn begin_creation(&mut self) -> Number {
        self.last_number.0 += 1;
        let number = self.last_number;
        self.stages.insert(number, Stage::default());
        self.change(number, |stage| stage.seats = Catan::DEFAULT_SEATS);
        number
    }

    pub fn complete_creation(&mut self, number: Number, table: TableId) {
        self.numbers.insert(table, number);
        self.change(number, |stage| stage.id = Some(table));
    }

    /// Forgets the table unless it was created.
    pub fn end_creation(&mut self, number: Number) {
        if self.id(number) == Some(None) {
            self.remove(number);
        }
    }

    pub fn promise(&mut self, number: Number) {
        self.change(number, |stage| stage.promised += 1);
    }

    pub fn end_promise(&mut self, number: Number) {
        self.change(number, |stage| stage.promised -= 1);
    }

    pub fn set_clients(&mut self, table: TableId, clients: Clients) {
        self.change_table(table, |stage| stage.clients = clients);
    }

    /// `others` counts the occupants who are no classic clients.
    pub fn on_table(&mut self, info: &TableInfo, others: usize) {
        self.change_table(info.table, |stage| {
            // Connections get a change at different times, so an older push must not undo a start.
            stage.is_running |= info.status != Status::Waiting;
            stage.seats = if info.locked { 0 } else { info.seats.len() };
            stage.others = others;
        });
    }

    pub fn remove_table(&mut self, table: TableId) {
        if let Some(number) = self.numbers.get(&table) {
            self.remove(*number);
        }
    }

    fn remove(&mut self, number: Number) {
        if let Some(table) = self.stages.remove(&number).and_then(|stage| stage.id) {
            self.numbers.remove(&table);
        }
        self.sort(number);
    }

    fn change_table(&mut self, table: TableId, change: impl FnOnce(&mut Stage)) {
        if let Some(number) = self.numbers.get(&table) {
            self.change(*number, change);
        }
    }

    fn change(&mut self, number: Number, change: impl FnOnce(&mut Stage)) {
        self.stages.get_mut(&number).map(change);
        self.sort(number);
        if self.unattended.len() > MAX_UNATTENDED
            && let Some(oldest) = self.unattended.first()
        {
            self.remove(*oldest);
        }
    }

    /// Puts a table in the sets that it belongs to, and takes it out of the rest.
    fn sort(&mut self, number: Number) {
        let stage = self.stages.get(&number);
        let sort_into = |set: &mut BTreeSet<Number>, belongs: fn(&Stage) -> bool| {
            match stage.is_some_and(belongs) {
                true => set.insert(number),
                false => set.remove(&number),
            };
        };
        sort_into(&mut self.waiting, |stage| !stage.is_running);
        sort_into(&mut self.occupied, |stage| {
            !stage.is_running && stage.others + stage.clients.all > 0
        });
        sort_into(&mut self.with_room, |stage| {
            !stage.is_running
                && stage.others + stage.clients.connected + stage.promised < stage.seats
        });
        sort_into(&mut self.played, |stage| {
            stage.is_running && stage.clients.connected > 0
        });
        sort_into(&mut self.unattended, |stage| {
            stage.id.is_some() && stage.clients.all + stage.promised == 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn created(stages: &mut Stages, all: usize) -> TableId {
        let (number, table) = (stages.begin_creation(), TableId::random());
        stages.complete_creation(number, table);
        stages.end_creation(number);
        stages.set_clients(
            table,
            Clients {
                all,
                connected: all,
            },
        );
        table
    }

    #[test]
    fn a_table_that_is_being_created_is_promised_to_four_and_forgotten_if_that_fails() {
        let mut stages = Stages::default();
        let number = stages.begin_creation();
        for _ in 0..4 {
            assert_eq!(stages.oldest_with_room(&[]), Some(number));
            stages.promise(number);
        }
        assert_eq!(stages.oldest_with_room(&[]), None);
        stages.end_creation(number);
        stages.end_promise(number);
        assert_eq!((stages.id(number), stages.oldest_waiting()), (None, None));
    }

    #[test]
    fn only_tables_without_classic_clients_are_forgotten() {
        let mut stages = Stages::default();
        let full: Vec<_> = (0..1_000).map(|_| created(&mut stages, 4)).collect();
        let empty: Vec<_> = (0..1_000).map(|_| created(&mut stages, 0)).collect();
        assert!(full.iter().all(|table| stages.is_waiting(*table)));
        assert_eq!(stages.stages.len(), full.len() + MAX_UNATTENDED);
        let [oldest, next, ..] = empty[empty.len() - MAX_UNATTENDED..] else {
            unreachable!()
        };
        let offered = |except| stages.id(stages.oldest_with_room(except)?)?;
        assert_eq!(offered(&[]), Some(oldest));
        assert_eq!(offered(std::slice::from_ref(&oldest)), Some(next));
    }
}
