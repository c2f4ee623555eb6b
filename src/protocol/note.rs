//! What a table did beside the players' own moves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::record::Author;
use super::text::Name;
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
    /// The seat timed out for the third time in a row in a slow game or a tournament, and has lost.
    Forfeited,
    /// The seat's player did not come to a tournament's game, or went away from it, and has lost.
    StayedAway,
    /// The host sent the seat's player away, who has lost.
    Banned,
    Paused,
    Unpaused,
    /// The seat took its last step back.
    Undone,
    /// The host gave the seat to a watcher.
    SeatGiven,
    /// The database lost the moves that had followed, and the game goes on from here.
    RolledBack,
}

/// The journal stores these too, so a change needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Note {
    pub note: NoteKind,
    /// Null with `rolled_back`, and if a host who has no seat paused or unpaused.
    pub seat: Option<Seat>,
    /// Who paused or unpaused, or who was given the seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// With `seat_given`: who had the seat until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former_name: Option<Name>,
    /// With `rolled_back`: by how much `seq` rises, so that no number is used twice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seqs_skipped: Option<u64>,
    /// In a first state or a replay: the number of events that come before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
}

impl Note {
    pub fn new(note: NoteKind, seat: impl Into<Option<Seat>>) -> Self {
        Self {
            note,
            seat: seat.into(),
            name: None,
            former_name: None,
            seqs_skipped: None,
            at: None,
        }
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
