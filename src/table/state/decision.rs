//! What happens to a table, and what the table decides to do about it.

use super::clock::ClockEvent;
use super::outbox::Recipient;
use super::presence::PresenceChange;
use super::result::TableResult;
use super::seats::Seats;
use super::timers::TimerTask;
use crate::client::{Client, Membership};
use crate::games::Seat;
use crate::protocol::record::Author;
use crate::protocol::{Chat, Done, Note, NoteKind, Settings, TableId};
use crate::referee::{GameLog, PendingStep};
use crate::store::{Controls, Opening, TableMeta};
use crate::table::TableRequest;

pub enum Input {
    Request(Recipient, TableRequest),
    /// The client was at this table before the table moved or was out of reach.
    Readmit(Client, Membership),
    Disconnect(Client),
    /// The server's operator calls the game off.
    Close,
    Timer(TimerTask),
}

/// The changes that one input makes. Each part that is set replaces or extends the table's own.
#[derive(Default)]
pub struct Decision {
    pub(super) reply: Done,

    // These are stored first.
    pub(super) settings: Option<Box<Settings>>,
    pub(super) controls: Option<Box<Controls>>,
    pub(super) seats: Option<Seats>,
    pub(super) start: Option<Box<(GameLog, Opening)>>,
    /// They come before the step. The note `undone` takes steps back.
    pub(super) notes: Vec<Note>,
    pub(super) step: Option<PendingStep>,
    pub(super) result: Option<TableResult>,
    /// The rematch, which is stored in the same transaction.
    pub(super) new_table: Option<Box<TableMeta>>,

    // These stay in memory.
    pub(super) presence: Vec<PresenceChange>,
    pub(super) chat: Option<Box<Chat>>,
    /// Sends a `table` push although nothing above has changed.
    pub(super) announces_table: bool,
    /// For another table, once this decision is stored.
    pub(super) notification: Option<Box<(TableId, TableRequest)>>,
}

impl Decision {
    pub fn nothing() -> Self {
        Self::default()
    }

    pub(super) fn presence(change: PresenceChange) -> Self {
        Self {
            presence: vec![change],
            ..Self::default()
        }
    }

    pub(super) fn seats(seats: Seats) -> Self {
        Self {
            seats: Some(seats),
            ..Self::default()
        }
    }

    pub(super) fn result(result: TableResult) -> Self {
        Self {
            result: Some(result),
            ..Self::default()
        }
    }

    pub(super) fn with_reply(self, reply: Done) -> Self {
        Self { reply, ..self }
    }

    pub fn reply(&self) -> Done {
        self.reply.clone()
    }

    pub(super) fn changes_meta(&self) -> bool {
        self.seats.is_some()
            || self.start.is_some()
            || self.result.is_some()
            || self.settings.is_some()
            || self.controls.is_some()
    }

    /// The seat that takes its last step back.
    pub(super) fn undoing(&self) -> Option<Seat> {
        let mut notes = self.notes.iter();
        notes.find(|note| note.note == NoteKind::Undone)?.seat
    }

    pub(super) fn clock_event(&self) -> Option<ClockEvent> {
        if let Some(step) = &self.step {
            return (step.by == Author::Seat).then_some(ClockEvent::Acted(step.seat));
        }
        self.notes.iter().find_map(|note| match note.note {
            NoteKind::Undone => note.seat.map(ClockEvent::Undone),
            NoteKind::SeatGiven | NoteKind::Forfeited | NoteKind::StayedAway => {
                note.seat.map(ClockEvent::NewPlayer)
            }
            _ => None,
        })
    }

    pub fn is_move(&self) -> bool {
        self.step.is_some()
    }

    /// The client that this decision seats or lets watch.
    pub fn newcomer(&self) -> Option<&Client> {
        self.presence.iter().find_map(|change| match change {
            PresenceChange::Watch(client) | PresenceChange::Sit(client, _) => Some(client),
            _ => None,
        })
    }

    pub fn take_notification(&mut self) -> Option<(TableId, TableRequest)> {
        self.notification.take().map(|notification| *notification)
    }

    /// Adds what the store worked out as it ended a rated game.
    pub fn set_rating_changes(&mut self, changes: Vec<Option<i64>>) {
        if let Some(result) = &mut self.result {
            result.set_rating_changes(changes);
        }
    }

    pub fn new_table(&self) -> Option<&TableMeta> {
        self.new_table.as_deref()
    }
}
