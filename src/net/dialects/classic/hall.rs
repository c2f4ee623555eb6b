//! What the classic connections of one server share: which tables are classic, and who sits where.
//!
//! It is only as fresh as the last push that one of them saw. So a connection looks at a table
//! before it relies on what the hall says of it, and that look brings the hall up to date.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::caretaker;
use super::message::Join;
use crate::games::Seat;
use crate::net::Services;
use crate::protocol::{Name, PlayerId, Status, TableId, TableInfo, Token};

/// More than one table waits only while the older ones are full.
const MAX_WAITING_TABLES: usize = 64;
/// Past this the player who has been away longest is left to the store.
const MAX_ABSENCES: usize = 4_096;

pub struct Hall {
    pub services: Arc<Services>,
    books: Mutex<Books>,
}

#[derive(Default)]
struct Books {
    /// Oldest first.
    tables: Vec<(TableId, Stage)>,
    is_founding: bool,
    /// Also at tables that are not classic.
    sitters: HashMap<TableId, Vec<Sitter>>,
    absences: BTreeMap<Absence, (TableId, PlayerId)>,
    absences_so_far: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Empty,
    Gathering,
    Running,
}

/// Who a connection is to the rest of the server. Classic clients never see the token.
#[derive(Clone)]
pub struct Identity {
    pub player: PlayerId,
    pub token: Token,
    pub name: Name,
    pub address: IpAddr,
}

struct Sitter {
    who: Identity,
    /// Unknown until the table has answered.
    seat: Option<Seat>,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Here,
    Away(Absence),
    /// The seat is being given up on the player's behalf.
    Leaving,
}

/// One spell of being disconnected. Later ones are greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Absence(u64);

pub enum Direction {
    To(TableId),
    Found(Founding),
    /// Another connection is founding the table to go to.
    Wait,
}

/// The sole right to found the next classic table, so that all who come at once share it.
pub struct Founding(Arc<Hall>);

/// A connection's hold on a seat. Dropping it leaves the seat for the player to come back to.
pub struct Place {
    hall: Arc<Hall>,
    pub table: TableId,
    pub who: Identity,
}

impl Books {
    fn sitters(&self, table: TableId) -> impl Iterator<Item = &Sitter> {
        self.sitters.get(&table).into_iter().flatten()
    }

    fn sitter(&mut self, table: TableId, player: PlayerId) -> Option<&mut Sitter> {
        let sitters = self.sitters.get_mut(&table)?;
        sitters
            .iter_mut()
            .find(|sitter| sitter.who.player == player)
    }

    fn waiting(&self) -> impl Iterator<Item = TableId> {
        let waiting = self.tables.iter().filter(|(_, at)| *at != Stage::Running);
        waiting.map(|(table, _)| *table)
    }

    /// Where people are about to start, or else the newest game that a classic client is playing.
    fn lively(&self) -> Option<TableId> {
        let is_played = |table| (self.sitters(table)).any(|one| one.presence == Presence::Here);
        let gathering = self.tables.iter().find(|(_, at)| *at == Stage::Gathering);
        let running =
            || (self.tables.iter()).rfind(|(id, at)| *at == Stage::Running && is_played(*id));
        gathering.or_else(running).map(|(table, _)| *table)
    }

    fn enter(&mut self, table: TableId, who: &Identity) {
        self.remove_sitters(table, |earlier| earlier.who.player == who.player);
        self.sitters.entry(table).or_default().push(Sitter {
            who: who.clone(),
            seat: None,
            presence: Presence::Here,
        });
    }

    fn remove_sitters(&mut self, table: TableId, goes: impl Fn(&Sitter) -> bool) {
        let Some(sitters) = self.sitters.get_mut(&table) else {
            return;
        };
        for gone in sitters.extract_if(.., |sitter| goes(sitter)) {
            if let Presence::Away(absence) = gone.presence {
                self.absences.remove(&absence);
            }
        }
        if sitters.is_empty() {
            self.sitters.remove(&table);
        }
    }

    fn end_absence(&mut self, absence: Absence, now: Presence) -> Option<(TableId, Identity)> {
        let (table, player) = self.absences.remove(&absence)?;
        let sitter = self.sitter(table, player)?;
        sitter.presence = now;
        Some((table, sitter.who.clone()))
    }
}

impl Hall {
    pub fn new(services: Arc<Services>) -> Arc<Self> {
        let books = Mutex::default();
        Arc::new(Self { services, books })
    }

    /// The oldest waiting table but those that were found full.
    pub(super) fn table_to_join(self: &Arc<Self>, passed: &[TableId]) -> Direction {
        self.direct(|books| books.waiting().find(|table| !passed.contains(table)))
    }

    pub(super) fn table_to_watch(self: &Arc<Self>) -> Direction {
        self.direct(|books| books.lively().or_else(|| books.waiting().next()))
    }

    fn direct(self: &Arc<Self>, choose: impl FnOnce(&Books) -> Option<TableId>) -> Direction {
        let mut books = self.books.lock();
        match choose(&books) {
            Some(table) => Direction::To(table),
            None if std::mem::replace(&mut books.is_founding, true) => Direction::Wait,
            None => Direction::Found(Founding(self.clone())),
        }
    }

    pub(super) fn lively_table(&self) -> Option<TableId> {
        self.books.lock().lively()
    }

    pub(super) fn observe(&self, info: &TableInfo) {
        let now = match info.status {
            Status::Waiting if info.occupants().next().is_none() => Stage::Empty,
            Status::Waiting => Stage::Gathering,
            Status::Playing => Stage::Running,
            Status::Finished | Status::Abandoned => return self.forget_table(info.table),
        };
        let tables = &mut self.books.lock().tables;
        // Connections hear of a change at different times, and a start is never taken back.
        let may_change = |table, stage| table == info.table && stage != Stage::Running;
        if let Some((_, stage)) = tables.iter_mut().find(|(id, at)| may_change(*id, *at)) {
            *stage = now;
        }
    }

    pub(super) fn forget_table(&self, table: TableId) {
        let mut books = self.books.lock();
        books.tables.retain(|(known, _)| *known != table);
        books.remove_sitters(table, |_| true);
    }

    pub(super) fn forget_sitter(&self, table: TableId, player: PlayerId) {
        let mut books = self.books.lock();
        books.remove_sitters(table, |sitter| sitter.who.player == player);
    }

    /// Comes before the request for the seat, in case the connection does not outlive it.
    pub(super) fn reserve(self: &Arc<Self>, table: TableId, who: Identity) -> Place {
        // Queued ahead of the seat, so it is stored by the time that the seat is.
        (self.services.store).record_origin(table, who.player, who.address.to_string());
        self.books.lock().enter(table, &who);
        let hall = self.clone();
        Place { hall, table, who }
    }

    /// A seat that the store knows of, unless a connection here has it or it is being given up.
    pub(super) fn take_back(self: &Arc<Self>, table: TableId, who: Identity) -> Option<Place> {
        let mut books = self.books.lock();
        let presence = books.sitter(table, who.player).map(|known| known.presence);
        if matches!(presence, Some(Presence::Here | Presence::Leaving)) {
            return None;
        }
        books.enter(table, &who);
        let hall = self.clone();
        Some(Place { hall, table, who })
    }

    /// The one disconnected seat with this id, name and address.
    pub(super) fn reclaim(self: &Arc<Self>, join: &Join, address: IpAddr) -> Option<Place> {
        let (seat, mut books) = (join.id?, self.books.lock());
        let fits = |absence: Absence, table: TableId| {
            join.table.is_none_or(|named| named == table)
                && books.sitters(table).any(|sitter| {
                    sitter.presence == Presence::Away(absence)
                        && (sitter.seat, sitter.who.address) == (Some(seat), address)
                        && sitter.who.name == join.name
                })
        };
        let fitting: Vec<Absence> = (books.absences.iter())
            .filter_map(|(absence, (table, _))| fits(*absence, *table).then_some(*absence))
            .collect();
        let [only] = fitting[..] else {
            return None;
        };
        let (table, who) = books.end_absence(only, Presence::Here)?;
        let hall = self.clone();
        Some(Place { hall, table, who })
    }

    /// Whether a waiting classic table has seats that will soon be free, or taken back.
    pub(super) fn expects_vacancy(&self, table: TableId) -> bool {
        let books = self.books.lock();
        books.waiting().any(|waiting| waiting == table)
            && (books.sitters(table)).any(|sitter| sitter.presence != Presence::Here)
    }

    pub(super) fn seats_only_classics_and_bots(&self, info: &TableInfo) -> bool {
        let books = self.books.lock();
        let held = info.occupants().filter(|seat| !seat.resigned);
        held.filter_map(|seat| seat.player)
            .all(|player| (books.sitters(info.table)).any(|sitter| sitter.who.player == player))
    }

    pub(super) fn lasts(&self, absence: Absence) -> bool {
        self.books.lock().absences.contains_key(&absence)
    }

    /// Bars the way back to a seat at a waiting classic table, and tells whether it did.
    pub(super) fn begin_eviction(&self, table: TableId, absence: Absence) -> bool {
        let mut books = self.books.lock();
        books.waiting().any(|waiting| waiting == table)
            && books.end_absence(absence, Presence::Leaving).is_some()
    }

    fn begin_absence(&self, table: TableId, player: PlayerId) -> Option<Absence> {
        let mut books = self.books.lock();
        let absence = Absence(books.absences_so_far);
        books.sitter(table, player)?.presence = Presence::Away(absence);
        books.absences_so_far += 1;
        books.absences.insert(absence, (table, player));
        if books.absences.len() > MAX_ABSENCES
            && let Some((_, (table, player))) = books.absences.pop_first()
        {
            books.remove_sitters(table, |sitter| sitter.who.player == player);
        }
        Some(absence)
    }
}

impl Founding {
    pub fn complete(self, table: TableId) {
        let books = &mut *self.0.books.lock();
        let crowded_out =
            (books.waiting().next()).filter(|_| books.waiting().count() >= MAX_WAITING_TABLES);
        books.tables.retain(|(known, stage)| match stage {
            Stage::Running => books.sitters.contains_key(known),
            Stage::Empty | Stage::Gathering => Some(*known) != crowded_out,
        });
        books.tables.push((table, Stage::Empty));
    }
}

impl Drop for Founding {
    fn drop(&mut self) {
        self.0.books.lock().is_founding = false;
    }
}

impl Place {
    pub fn confirm(&self, seat: Seat) {
        if let Some(sitter) = self.hall.books.lock().sitter(self.table, self.who.player) {
            sitter.seat = Some(seat);
        }
    }

    pub fn give_up(self) {
        self.hall.forget_sitter(self.table, self.who.player);
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Some(absence) = self.hall.begin_absence(self.table, self.who.player) {
            caretaker::mind_seat(self.hall.clone(), self.table, self.who.clone(), absence);
        }
    }
}
