//! What the classic connections of one server share: which tables are classic, and who sits where.
//!
//! It is only as fresh as the last push that one of them got. So a connection watches a table
//! before it relies on this, and the push that follows updates it.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::message::Join;
use super::seat_reaper;
use super::stages::{Clients, Number, Stages};
use crate::games::Seat;
use crate::net::session::ClassicService;
use crate::protocol::{Name, PlayerId, TableId, TableInfo, Token};

/// Past this the player who has been away longest is forgotten here, and found in the store. Seats
/// that are about to be freed do not count.
const MAX_ABSENCES: usize = 4_096;

pub struct ClassicTables {
    pub(super) service: ClassicService,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    stages: Stages,
    /// Also at tables that are not classic.
    clients: HashMap<TableId, Vec<SeatedClient>>,
    absences: HashMap<Absence, (TableId, PlayerId)>,
    /// The absences by what a returning client says of itself.
    by_origin: HashMap<Origin, BTreeSet<Absence>>,
    /// The absences from seats that are kept.
    lasting: BTreeSet<Absence>,
    next_absence: u64,
}

type Origin = (IpAddr, String, Seat);

/// Who a connection is to the rest of the server. Classic clients never see the token.
#[derive(Clone)]
pub struct Identity {
    pub player: PlayerId,
    pub token: Token,
    pub name: Name,
    pub address: IpAddr,
}

struct SeatedClient {
    identity: Identity,
    /// Unknown until the table has answered.
    seat: Option<Seat>,
    presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Connected,
    Disconnected(Absence),
    /// The seat is being given up on the player's behalf.
    Leaving,
}

/// Identifies one disconnection of one client. Later ones are greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Absence(u64);

pub enum Destination {
    Table(TableId),
    Create(CreatePermit),
    /// Another connection is creating the table to go to.
    Wait,
}

/// The duty to create a classic table, for which others may be waiting.
pub struct CreatePermit(Arc<ClassicTables>, Number);

/// A seat at a classic table, to which no other `join` is sent. So each visits one table, however
/// many come at once.
pub struct Promise {
    tables: Arc<ClassicTables>,
    /// `None` once it is kept.
    number: Option<Number>,
}

/// A connection's hold on a seat. Dropping it leaves the seat for the player to come back to.
pub struct SeatClaim {
    tables: Arc<ClassicTables>,
    pub table: TableId,
    pub identity: Identity,
}

impl SeatedClient {
    fn origin(&self) -> Option<Origin> {
        let Identity { address, name, .. } = &self.identity;
        Some((*address, name.to_string(), self.seat?))
    }
}

impl State {
    fn clients(&self, table: TableId) -> impl Iterator<Item = &SeatedClient> {
        self.clients.get(&table).into_iter().flatten()
    }

    fn client(&mut self, table: TableId, player: PlayerId) -> Option<&mut SeatedClient> {
        let clients = self.clients.get_mut(&table)?;
        clients
            .iter_mut()
            .find(|client| client.identity.player == player)
    }

    /// `None` if the table is no longer known.
    fn way_to(&self, number: Number) -> Option<Destination> {
        let table = self.stages.id(number)?;
        Some(table.map_or(Destination::Wait, Destination::Table))
    }

    fn add_client(&mut self, table: TableId, identity: &Identity) {
        self.remove_client(table, identity.player);
        self.clients.entry(table).or_default().push(SeatedClient {
            identity: identity.clone(),
            seat: None,
            presence: Presence::Connected,
        });
        self.count_clients(table);
    }

    fn remove_client(&mut self, table: TableId, player: PlayerId) {
        self.set_presence(table, player, Presence::Leaving);
        if let Some(clients) = self.clients.get_mut(&table) {
            clients.retain(|client| client.identity.player != player);
            if clients.is_empty() {
                self.clients.remove(&table);
            }
        }
        self.count_clients(table);
    }

    fn count_clients(&mut self, table: TableId) {
        let is_connected = |client: &&SeatedClient| client.presence == Presence::Connected;
        let clients = Clients {
            all: self.clients(table).count(),
            connected: self.clients(table).filter(is_connected).count(),
        };
        self.stages.set_clients(table, clients);
    }

    /// Returns the client, if it is known.
    fn set_presence(
        &mut self,
        table: TableId,
        player: PlayerId,
        new: Presence,
    ) -> Option<Identity> {
        let client = self.client(table, player)?;
        let (identity, origin) = (client.identity.clone(), client.origin());
        if let Presence::Disconnected(absence) = std::mem::replace(&mut client.presence, new) {
            self.absences.remove(&absence);
            self.lasting.remove(&absence);
            if let Some(Entry::Occupied(mut alike)) =
                origin.clone().map(|key| self.by_origin.entry(key))
            {
                alike.get_mut().remove(&absence);
                if alike.get().is_empty() {
                    alike.remove();
                }
            }
        }
        if let Presence::Disconnected(absence) = new {
            self.absences.insert(absence, (table, player));
            if let Some(origin) = origin {
                self.by_origin.entry(origin).or_default().insert(absence);
            }
        }
        self.count_clients(table);
        Some(identity)
    }

    fn end_absence(&mut self, absence: Absence, next: Presence) -> Option<(TableId, Identity)> {
        let (table, player) = *self.absences.get(&absence)?;
        Some((table, self.set_presence(table, player, next)?))
    }
}

impl ClassicTables {
    pub fn new(service: ClassicService) -> Arc<Self> {
        let state = Mutex::default();
        Arc::new(Self { service, state })
    }

    /// The table of `promise`. Without one that holds, the oldest waiting table with a seat that is
    /// promised to nobody, unless it is in `refused_at`.
    pub(super) fn table_to_join(
        self: &Arc<Self>,
        promise: &mut Option<Promise>,
        refused_at: &[TableId],
    ) -> Destination {
        let held = (promise.as_ref()).and_then(|held| self.state.lock().way_to(held.number?));
        if let Some(destination) = held {
            return destination;
        }
        // It takes the lock as it is dropped.
        *promise = None;
        let mut state = self.state.lock();
        let found = state.stages.oldest_with_room(refused_at);
        let (number, destination) = self.way_to_or_create(&mut state, found);
        state.stages.promise(number);
        *promise = Some(Promise {
            tables: self.clone(),
            number: Some(number),
        });
        destination
    }

    pub(super) fn table_to_watch(self: &Arc<Self>) -> Destination {
        let mut state = self.state.lock();
        let found = state.stages.active().or(state.stages.oldest_waiting());
        self.way_to_or_create(&mut state, found).1
    }

    fn way_to_or_create(
        self: &Arc<Self>,
        state: &mut State,
        found: Option<Number>,
    ) -> (Number, Destination) {
        let way = found.and_then(|number| Some((number, state.way_to(number)?)));
        way.unwrap_or_else(|| {
            let number = state.stages.begin_creation();
            (
                number,
                Destination::Create(CreatePermit(self.clone(), number)),
            )
        })
    }

    pub(super) fn active_table(&self) -> Option<TableId> {
        let stages = &self.state.lock().stages;
        stages.id(stages.active()?)?
    }

    pub(super) fn on_table(&self, info: &TableInfo) {
        if info.status.is_over() {
            return self.forget_table(info.table);
        }
        let mut state = self.state.lock();
        let is_classic = |player| {
            (state.clients(info.table)).any(|client| Some(client.identity.player) == player)
        };
        let others = info.occupants().filter(|seat| !is_classic(seat.player));
        let others = others.count();
        state.stages.on_table(info, others);
    }

    pub(super) fn forget_table(&self, table: TableId) {
        let mut state = self.state.lock();
        state.stages.remove_table(table);
        let players = state.clients(table).map(|client| client.identity.player);
        for player in Vec::from_iter(players) {
            state.remove_client(table, player);
        }
    }

    pub(super) fn forget_client(&self, table: TableId, player: PlayerId) {
        self.state.lock().remove_client(table, player);
    }

    /// Comes before the request for the seat, in case the connection does not outlive it.
    pub(super) fn reserve(
        self: &Arc<Self>,
        table: TableId,
        identity: Identity,
        mut promise: Option<Promise>,
    ) -> SeatClaim {
        self.service
            .record_address(table, identity.player, identity.address);
        let mut state = self.state.lock();
        state.add_client(table, &identity);
        // Under the same lock, or the seat would count twice and a `join` might pass the table by.
        if let Some(number) = promise.as_mut().and_then(|promise| promise.number.take()) {
            state.stages.end_promise(number);
        }
        drop(state);
        let tables = self.clone();
        SeatClaim {
            tables,
            table,
            identity,
        }
    }

    /// A seat that the store knows of, unless a connection here has it or it is being given up.
    pub(super) fn claim_stored_seat(
        self: &Arc<Self>,
        table: TableId,
        identity: Identity,
    ) -> Option<SeatClaim> {
        let mut state = self.state.lock();
        let presence = state
            .client(table, identity.player)
            .map(|known| known.presence);
        if matches!(presence, Some(Presence::Connected | Presence::Leaving)) {
            return None;
        }
        state.add_client(table, &identity);
        let tables = self.clone();
        Some(SeatClaim {
            tables,
            table,
            identity,
        })
    }

    /// The one disconnected seat with this id, name and address.
    pub(super) fn claim_remembered_seat(
        self: &Arc<Self>,
        join: &Join,
        address: IpAddr,
    ) -> Option<SeatClaim> {
        let origin = (address, join.name.to_string(), join.id?);
        let mut state = self.state.lock();
        let alike = state.by_origin.get(&origin)?;
        let matches: Vec<Absence> = match join.table {
            None => alike.iter().copied().take(2).collect(),
            Some(table) => (state.clients(table))
                .filter_map(|client| match client.presence {
                    Presence::Disconnected(absence) => alike.get(&absence).copied(),
                    _ => None,
                })
                .collect(),
        };
        let [only] = matches[..] else {
            return None;
        };
        let (table, identity) = state.end_absence(only, Presence::Connected)?;
        let tables = self.clone();
        Some(SeatClaim {
            tables,
            table,
            identity,
        })
    }

    /// Whether a waiting classic table has seats that will soon be free, or taken back.
    pub(super) fn expects_vacancy(&self, table: TableId) -> bool {
        let state = self.state.lock();
        state.stages.is_waiting(table)
            && (state.clients(table)).any(|client| client.presence != Presence::Connected)
    }

    pub(super) fn seats_only_classics_and_bots(&self, info: &TableInfo) -> bool {
        let state = self.state.lock();
        let held = info.occupants().filter(|seat| !seat.resigned);
        held.filter_map(|seat| seat.player).all(|player| {
            (state.clients(info.table)).any(|client| client.identity.player == player)
        })
    }

    pub(super) fn is_absent(&self, absence: Absence) -> bool {
        self.state.lock().absences.contains_key(&absence)
    }

    /// Stops the player from reclaiming a seat at a waiting classic table. Returns whether it did.
    pub(super) fn begin_eviction(&self, table: TableId, absence: Absence) -> bool {
        let mut state = self.state.lock();
        state.stages.is_waiting(table) && state.end_absence(absence, Presence::Leaving).is_some()
    }

    /// The seat is not about to be freed, and so the absence may last for days.
    pub(super) fn keep_absence(&self, absence: Absence) {
        let mut state = self.state.lock();
        if state.absences.contains_key(&absence) {
            state.lasting.insert(absence);
        }
        if state.lasting.len() > MAX_ABSENCES
            && let Some(oldest) = state.lasting.pop_first()
            && let Some((table, player)) = state.absences.get(&oldest).copied()
        {
            state.remove_client(table, player);
        }
    }

    /// Has the seat freed, if it is at a waiting classic table and its player does not come back.
    pub(super) fn begin_absence(self: &Arc<Self>, table: TableId, player: PlayerId) {
        let mut state = self.state.lock();
        let absence = Absence(state.next_absence);
        state.next_absence += 1;
        let identity = state.set_presence(table, player, Presence::Disconnected(absence));
        drop(state);
        if let Some(identity) = identity {
            seat_reaper::watch_seat(self.clone(), table, identity, absence);
        }
    }
}

impl CreatePermit {
    pub fn complete(self, table: TableId) {
        self.0.state.lock().stages.complete_creation(self.1, table);
    }
}

impl Drop for CreatePermit {
    fn drop(&mut self) {
        self.0.state.lock().stages.end_creation(self.1);
    }
}

impl Drop for Promise {
    fn drop(&mut self) {
        if let Some(number) = self.number {
            self.tables.state.lock().stages.end_promise(number);
        }
    }
}

impl SeatClaim {
    pub fn confirm(&self, seat: Seat) {
        if let Some(client) = self
            .tables
            .state
            .lock()
            .client(self.table, self.identity.player)
        {
            client.seat = Some(seat);
        }
    }

    pub fn release(self) {
        self.tables.forget_client(self.table, self.identity.player);
    }
}

impl Drop for SeatClaim {
    fn drop(&mut self) {
        self.tables.begin_absence(self.table, self.identity.player);
    }
}
