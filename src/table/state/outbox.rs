//! Who must be told what after one input. `messages.rs` turns it into pushes.

use super::TableState;
use crate::client::Client;
use crate::games::Seat;
use crate::protocol::{Chat, Note, Push};
use crate::referee::StateKind;

#[derive(Clone, PartialEq)]
pub enum Recipient {
    Person(Client),
    /// The built-in bot that plays this seat.
    Bot(Seat),
}

impl Recipient {
    pub fn person(&self) -> Option<&Client> {
        match self {
            Self::Person(client) => Some(client),
            Self::Bot(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Outbox {
    pub(super) table_changed: bool,
    /// Announced after a delay, so that a crowd's comings and goings are merged.
    pub(super) spectators_changed: bool,
    pub(super) state: Option<StateKind>,
    /// They go in the state if there is one, and else in pushes of their own.
    pub(super) notes: Vec<Note>,
    pub(super) chat: Option<Chat>,
    /// They get the table and a first state.
    pub(super) needs_everything: Vec<Recipient>,
    /// One who was not at the table before, and so gets its recent chat.
    pub(super) needs_chat: Option<Client>,
    pub(super) personal: Vec<(Client, Push)>,
    /// Those who may have come, gone, sat down or stood up.
    pub roles_changed: Vec<Client>,
    /// What the bots were thinking about has been taken back.
    pub restarts_bots: bool,
}

impl Outbox {
    /// For a table that was just loaded or rebuilt.
    pub fn everything(table: &TableState) -> Self {
        Self {
            table_changed: !table.is_broken(),
            state: Some(StateKind::First),
            ..Self::only_roles(table)
        }
    }

    pub fn only_roles(table: &TableState) -> Self {
        Self {
            roles_changed: table.people().cloned().collect(),
            ..Self::default()
        }
    }

    pub fn has_table_push(&self) -> bool {
        self.table_changed || !self.needs_everything.is_empty()
    }

    pub fn shows_a_change(&self) -> bool {
        self.table_changed || self.state.is_some()
    }

    pub(super) fn concerns_everyone(&self) -> bool {
        self.shows_a_change() || self.chat.is_some()
    }
}
