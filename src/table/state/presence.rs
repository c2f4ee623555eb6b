//! Who is at a table right now, who is away, and which seats bots play. None of it is stored.

use std::collections::BTreeMap;
use std::time::Instant;

use super::outbox::{Outbox, Recipient};
use super::timers::track_since;
use crate::client::{Client, ClientId};
use crate::games::{MAX_SEATS, Seat, SeatSet};
use crate::protocol::record::Author;
use crate::protocol::{Push, TableId};
use crate::store::Occupants;

#[derive(Default)]
pub struct Presence {
    /// Only as many as have been used.
    seats: Vec<SeatState>,
    /// Oldest connection first.
    spectators: BTreeMap<ClientId, Client>,
}

#[derive(Default)]
struct SeatState {
    /// The connection through which the seat's person plays.
    person: Option<Client>,
    /// `None` unless the game is running and counts on the seat's person.
    absence: Option<Absence>,
    /// Whether a bot plays the seat just now: its own, or a stand-in.
    has_bot: bool,
}

/// The signs that a person may have stopped playing.
#[derive(Clone, Copy, Default)]
pub struct Absence {
    /// Since when the game has gone on without their connection.
    pub away_since: Option<Instant>,
    /// Since when the game has waited for their next action.
    pub awaited_since: Option<Instant>,
    /// When the clock last moved for them, unless they have acted since.
    pub timed_out_at: Option<Instant>,
}

/// What `Presence::update` needs to know of the game.
pub struct Progress {
    /// Bots play, and absences count, only while it is.
    pub running: bool,
    pub stand_ins: SeatSet,
    pub due: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Seated,
    Spectator,
}

pub enum PresenceChange {
    Watch(Client),
    /// The client plays these seats. Any other connection in them is replaced, and watches.
    Sit(Client, SeatSet),
    /// The client is told that another connection has taken these seats.
    Replaced(Client, SeatSet),
    /// The client is told that the store has lost changes, among them its right to these seats.
    RolledBack(Client, SeatSet),
    /// The seats were given up. Whoever was in them watches.
    StandUp(SeatSet),
    /// The host freed the seat. Whoever was in it is told, and watches.
    Removed(Seat),
    /// The client is told that it is banned, and is no longer at the table.
    Banned(Client),
    /// The client is no longer at the table. Its player keeps any seats.
    Leave(Client),
}

impl Presence {
    /// The seats for which `recipient` may act.
    pub fn seats_of(&self, recipient: &Recipient) -> SeatSet {
        match recipient {
            Recipient::Person(client) => self.seats_connected_by(client),
            Recipient::Bot(seat) => self.bot_seats().intersection(SeatSet::only(*seat)),
        }
    }

    pub fn seats_connected_by(&self, client: &Client) -> SeatSet {
        self.seats_where(|seat| seat.person.as_ref() == Some(client))
    }

    pub fn connected_seats(&self) -> SeatSet {
        self.seats_where(|seat| seat.person.is_some())
    }

    pub fn bot_seats(&self) -> SeatSet {
        self.seats_where(|seat| seat.has_bot)
    }

    pub fn absence(&self, seat: Seat) -> Option<Absence> {
        self.seats.get(seat.index())?.absence
    }

    /// People and bots in seats. A seat with a stand-in can have both.
    pub fn seated(&self) -> impl Iterator<Item = Recipient> {
        let people = self.seated_people().cloned().map(Recipient::Person);
        people.chain(self.bot_seats().iter().map(Recipient::Bot))
    }

    pub fn seated_people(&self) -> impl Iterator<Item = &Client> {
        self.seats.iter().filter_map(|seat| seat.person.as_ref())
    }

    pub fn spectators(&self) -> impl ExactSizeIterator<Item = &Client> + DoubleEndedIterator {
        self.spectators.values()
    }

    /// The seated ones first.
    pub fn people(&self) -> impl Iterator<Item = &Client> {
        self.seated_people().chain(self.spectators())
    }

    pub fn role_of(&self, client: &Client) -> Option<Role> {
        if self.seated_people().any(|person| person == client) {
            Some(Role::Seated)
        } else {
            self.spectators
                .contains_key(&client.id())
                .then_some(Role::Spectator)
        }
    }

    pub fn includes(&self, client: &Client) -> bool {
        self.role_of(client).is_some()
    }

    pub fn apply(&mut self, change: PresenceChange, table: TableId, outbox: &mut Outbox) {
        match change {
            PresenceChange::Watch(client) => {
                self.greet(&client, outbox);
                self.add_spectator(client);
                outbox.spectators_changed = true;
            }
            PresenceChange::Sit(client, seats) => {
                self.greet(&client, outbox);
                for seat in seats.iter() {
                    if let Some(earlier) = self
                        .stand_up(seat, outbox)
                        .filter(|earlier| *earlier != client)
                    {
                        outbox
                            .personal
                            .push((earlier.clone(), Push::Replaced { table, seat }));
                        outbox.needs_everything.push(Recipient::Person(earlier));
                    }
                    self.seat_mut(seat).person = Some(client.clone());
                    self.spectators.remove(&client.id());
                }
                outbox.table_changed = true;
            }
            PresenceChange::Replaced(client, seats) => {
                let pushes = seats
                    .iter()
                    .map(|seat| (client.clone(), Push::Replaced { table, seat }));
                outbox.personal.extend(pushes);
            }
            PresenceChange::RolledBack(client, seats) => {
                let removals = seats.iter().map(|seat| Push::Removed { table, seat });
                let pushes = removals.chain([Push::RolledBack { table }]);
                (outbox.personal).extend(pushes.map(|push| (client.clone(), push)));
            }
            PresenceChange::StandUp(seats) => {
                for seat in seats.iter() {
                    let person = self.stand_up(seat, outbox);
                    outbox
                        .needs_everything
                        .extend(person.map(Recipient::Person));
                }
            }
            PresenceChange::Removed(seat) => {
                if let Some(person) = self.stand_up(seat, outbox) {
                    outbox
                        .personal
                        .push((person.clone(), Push::Removed { table, seat }));
                    outbox.needs_everything.push(Recipient::Person(person));
                }
            }
            PresenceChange::Banned(client) => {
                (outbox.personal).push((client.clone(), Push::Banned { table }));
                self.remove(client, outbox);
            }
            PresenceChange::Leave(client) => self.remove(client, outbox),
        }
    }

    pub fn on_step(&mut self, seat: Seat, by: Author, now: Instant) {
        if let Some(absence) = &mut self.seat_mut(seat).absence {
            absence.awaited_since = None;
            absence.timed_out_at = (by == Author::Clock).then_some(now);
        }
    }

    pub fn update(
        &mut self,
        occupants: &Occupants,
        game: Progress,
        now: Instant,
        outbox: &mut Outbox,
    ) {
        // An emptied map keeps a node, and every table's creator watches before sitting down.
        if self.spectators.is_empty() {
            self.spectators.clear();
        }
        for (seat, occupant) in occupants.iter() {
            let state = self.seat_mut(seat);
            let needs_bot = occupant.holder().is_none() || game.stand_ins.contains(seat);
            state.absence = (game.running && !needs_bot).then(|| {
                let mut absence = state.absence.unwrap_or_default();
                track_since(&mut absence.away_since, state.person.is_none(), now);
                track_since(&mut absence.awaited_since, game.due.contains(seat), now);
                absence
            });
            let had_bot = std::mem::replace(&mut state.has_bot, game.running && needs_bot);
            if state.has_bot && !had_bot {
                outbox.needs_everything.push(Recipient::Bot(seat));
            }
        }
    }

    pub fn forgive_absences_until(&mut self, until: Instant) {
        for absence in self
            .seats
            .iter_mut()
            .filter_map(|seat| seat.absence.as_mut())
        {
            absence.away_since = absence.away_since.map(|since| since.max(until));
            absence.awaited_since = absence.awaited_since.map(|since| since.max(until));
        }
    }

    fn seat_mut(&mut self, seat: Seat) -> &mut SeatState {
        if let Some(missing) = (seat.index() + 1).checked_sub(self.seats.len()) {
            self.seats.reserve_exact(missing);
            self.seats.resize_with(seat.index() + 1, SeatState::default);
        }
        &mut self.seats[seat.index()]
    }

    fn numbered(&self) -> impl Iterator<Item = (Seat, &SeatState)> {
        SeatSet::first_n(MAX_SEATS).iter().zip(&self.seats)
    }

    fn seats_where(&self, test: impl Fn(&SeatState) -> bool) -> SeatSet {
        let matching = self.numbered().filter(|(_, state)| test(state));
        matching.map(|(seat, _)| seat).collect()
    }

    fn greet(&self, client: &Client, outbox: &mut Outbox) {
        if !self.includes(client) {
            outbox.needs_chat = Some(client.clone());
        }
        outbox
            .needs_everything
            .push(Recipient::Person(client.clone()));
        outbox.roles_changed.push(client.clone());
    }

    fn add_spectator(&mut self, client: Client) {
        if self.seats_connected_by(&client).is_empty() {
            self.spectators.insert(client.id(), client);
        }
    }

    /// Resets a seat, and returns the connection that was in it, which stays to watch.
    fn stand_up(&mut self, seat: Seat, outbox: &mut Outbox) -> Option<Client> {
        let person = std::mem::take(self.seat_mut(seat)).person?;
        self.add_spectator(person.clone());
        outbox.roles_changed.push(person.clone());
        Some(person)
    }

    fn remove(&mut self, client: Client, outbox: &mut Outbox) {
        for seat in &mut self.seats {
            outbox.table_changed |= seat.person.take_if(|person| *person == client).is_some();
        }
        outbox.spectators_changed |= self.spectators.remove(&client.id()).is_some();
        outbox.roles_changed.push(client);
    }
}
