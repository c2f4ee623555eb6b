//! What a table did beside the players' own moves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::record::Author;
use crate::games::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    /// The seat's time ran out, and the clock moves for it.
    TimedOut,
    /// A bot plays the seat from here on.
    StandIn,
    /// The player took the seat back from a stand-in.
    Returned,
    Resigned,
}

/// The journal stores these too, so a change needs a migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Note {
    pub note: NoteKind,
    pub seat: Seat,
    /// In a first state or a replay: the number of events that come before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
}

impl Note {
    pub fn new(note: NoteKind, seat: Seat) -> Self {
        let at = None;
        Self { note, seat, at }
    }
}

/// The events from `from` up to but not including `to` were made for a seat, not by its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PlayedFor {
    pub seat: Seat,
    pub by: Author,
    pub from: usize,
    pub to: usize,
}
