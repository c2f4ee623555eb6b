//! What the classic connections of one server share: which tables are classic, and who sits where.
//!
//! It is only as fresh as the last push that one of them got. So a connection watches a table
//! before it relies on this, and the push that follows updates it.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::message::Join;
use super::seat_reaper;
use crate::games::Seat;
use crate::net::session::ClassicService;
use crate::protocol::{Name, PlayerId, Status, TableId, TableInfo, Token};

/// More than one table waits only while the older ones are full.
const MAX_WAITING_TABLES: usize = 64;
/// Past this the player who has been away longest is forgotten here, and found in the store.
const MAX_ABSENCES: usize = 4_096;

pub struct ClassicTables {
    pub(super) service: ClassicService,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Oldest first.
    stages: Vec<(TableId, Stage)>,
    is_creating: bool,
    /// Also at tables that are not classic.
    clients: HashMap<TableId, Vec<SeatedClient>>,
    absences: BTreeMap<Absence, (TableId, PlayerId)>,
    next_absence: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Empty,
    Occupied,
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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Absence(u64);

pub enum Destination {
    Table(TableId),
    Create(CreatePermit),
    /// Another connection is creating the table to go to.
    Wait,
}

/// The sole right to create the next classic table, so that all who come at once share it.
pub struct CreatePermit(Arc<ClassicTables>);

/// A connection's hold on a seat. Dropping it leaves the seat for the player to come back to.
pub struct SeatClaim {
    tables: Arc<ClassicTables>,
    pub table: TableId,
    pub identity: Identity,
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

    fn waiting(&self) -> impl Iterator<Item = TableId> {
        let waiting = self
            .stages
            .iter()
            .filter(|(_, stage)| *stage != Stage::Running);
        waiting.map(|(table, _)| *table)
    }

    /// Where people are about to start, or else the newest game that a classic client is playing.
    fn active(&self) -> Option<TableId> {
        let is_played =
            |table| (self.clients(table)).any(|client| client.presence == Presence::Connected);
        let occupied = self
            .stages
            .iter()
            .find(|(_, stage)| *stage == Stage::Occupied);
        let running =
            || (self.stages.iter()).rfind(|(id, stage)| *stage == Stage::Running && is_played(*id));
        occupied.or_else(running).map(|(table, _)| *table)
    }

    fn add_client(&mut self, table: TableId, identity: &Identity) {
        self.remove_clients(table, |earlier| earlier.identity.player == identity.player);
        self.clients.entry(table).or_default().push(SeatedClient {
            identity: identity.clone(),
            seat: None,
            presence: Presence::Connected,
        });
    }

    fn remove_clients(&mut self, table: TableId, should_remove: impl Fn(&SeatedClient) -> bool) {
        let Some(clients) = self.clients.get_mut(&table) else {
            return;
        };
        for removed in clients.extract_if(.., |client| should_remove(client)) {
            if let Presence::Disconnected(absence) = removed.presence {
                self.absences.remove(&absence);
            }
        }
        if clients.is_empty() {
            self.clients.remove(&table);
        }
    }

    fn end_absence(&mut self, absence: Absence, next: Presence) -> Option<(TableId, Identity)> {
        let (table, player) = self.absences.remove(&absence)?;
        let client = self.client(table, player)?;
        client.presence = next;
        Some((table, client.identity.clone()))
    }
}

impl ClassicTables {
    pub fn new(service: ClassicService) -> Arc<Self> {
        let state = Mutex::default();
        Arc::new(Self { service, state })
    }

    /// The oldest waiting table that is not in `full_tables`.
    pub(super) fn table_to_join(self: &Arc<Self>, full_tables: &[TableId]) -> Destination {
        self.choose_destination(|state| state.waiting().find(|table| !full_tables.contains(table)))
    }

    pub(super) fn table_to_watch(self: &Arc<Self>) -> Destination {
        self.choose_destination(|state| state.active().or_else(|| state.waiting().next()))
    }

    fn choose_destination(
        self: &Arc<Self>,
        choose: impl FnOnce(&State) -> Option<TableId>,
    ) -> Destination {
        let mut state = self.state.lock();
        match choose(&state) {
            Some(table) => Destination::Table(table),
            None if std::mem::replace(&mut state.is_creating, true) => Destination::Wait,
            None => Destination::Create(CreatePermit(self.clone())),
        }
    }

    pub(super) fn active_table(&self) -> Option<TableId> {
        self.state.lock().active()
    }

    pub(super) fn on_table(&self, info: &TableInfo) {
        let next = match info.status {
            Status::Waiting if info.occupants().next().is_none() => Stage::Empty,
            Status::Waiting => Stage::Occupied,
            Status::Playing => Stage::Running,
            Status::Finished | Status::Abandoned => return self.forget_table(info.table),
        };
        let stages = &mut self.state.lock().stages;
        // Connections get a change at different times, so an older push must not undo a start.
        let may_change = |table, stage| table == info.table && stage != Stage::Running;
        if let Some((_, stage)) = stages
            .iter_mut()
            .find(|(id, stage)| may_change(*id, *stage))
        {
            *stage = next;
        }
    }

    pub(super) fn forget_table(&self, table: TableId) {
        let mut state = self.state.lock();
        state.stages.retain(|(known, _)| *known != table);
        state.remove_clients(table, |_| true);
    }

    pub(super) fn forget_client(&self, table: TableId, player: PlayerId) {
        let mut state = self.state.lock();
        state.remove_clients(table, |client| client.identity.player == player);
    }

    /// Comes before the request for the seat, in case the connection does not outlive it.
    pub(super) fn reserve(self: &Arc<Self>, table: TableId, identity: Identity) -> SeatClaim {
        self.service
            .record_address(table, identity.player, identity.address);
        self.state.lock().add_client(table, &identity);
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
        let (seat, mut state) = (join.id?, self.state.lock());
        let is_match = |absence: Absence, table: TableId| {
            join.table.is_none_or(|named| named == table)
                && state.clients(table).any(|client| {
                    client.presence == Presence::Disconnected(absence)
                        && (client.seat, client.identity.address) == (Some(seat), address)
                        && client.identity.name == join.name
                })
        };
        let matches: Vec<Absence> = (state.absences.iter())
            .filter_map(|(absence, (table, _))| is_match(*absence, *table).then_some(*absence))
            .collect();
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
        state.waiting().any(|waiting| waiting == table)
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
        state.waiting().any(|waiting| waiting == table)
            && state.end_absence(absence, Presence::Leaving).is_some()
    }

    fn begin_absence(&self, table: TableId, player: PlayerId) -> Option<Absence> {
        let mut state = self.state.lock();
        let absence = Absence(state.next_absence);
        state.client(table, player)?.presence = Presence::Disconnected(absence);
        state.next_absence += 1;
        state.absences.insert(absence, (table, player));
        if state.absences.len() > MAX_ABSENCES
            && let Some((_, (table, player))) = state.absences.pop_first()
        {
            state.remove_clients(table, |client| client.identity.player == player);
        }
        Some(absence)
    }
}

impl CreatePermit {
    pub fn complete(self, table: TableId) {
        let state = &mut *self.0.state.lock();
        let dropped =
            (state.waiting().next()).filter(|_| state.waiting().count() >= MAX_WAITING_TABLES);
        state.stages.retain(|(known, stage)| match stage {
            Stage::Running => state.clients.contains_key(known),
            Stage::Empty | Stage::Occupied => Some(*known) != dropped,
        });
        state.stages.push((table, Stage::Empty));
    }
}

impl Drop for CreatePermit {
    fn drop(&mut self) {
        self.0.state.lock().is_creating = false;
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
        if let Some(absence) = self.tables.begin_absence(self.table, self.identity.player) {
            seat_reaper::watch_seat(
                self.tables.clone(),
                self.table,
                self.identity.clone(),
                absence,
            );
        }
    }
}
