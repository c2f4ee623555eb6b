//! What a table can be asked to do.

use actix::Message;
use serde::{Deserialize, Serialize};

use crate::client::{Client, Responder};
use crate::games::{Level, Seat};
use crate::protocol::request::{Act, Configure};
use crate::protocol::{AvailableBot, ChatText, Failure, Name, PlayerId, TableId};

#[derive(Message)]
#[rtype(result = "()")]
pub enum Command {
    Request(Responder, TableRequest),
    /// The client has gone, or no longer follows the table. Its player keeps any seats.
    Disconnect(Client),
    /// The server's operator calls the game off.
    Close(Responder),
    /// Ends the table if nobody is there.
    Expire,
    /// The stored deadline of a slow game has passed.
    CheckClock,
    /// Players who were cut off from the table can come back now. It loads no table.
    EndOutage,
    /// Only brings the table into memory.
    Load,
    /// More tables are in memory than the cap allows.
    UnloadIfDeserted,
    /// Takes the table out of memory, for another node to have. Its clients follow it.
    Evict,
}

/// A client's request, with its text already checked. Nodes send these to each other, so the
/// serialised names must stay.
#[derive(Serialize, Deserialize)]
pub enum TableRequest {
    /// Only comes back to the table, after it has moved or been out of reach.
    Return,
    /// The creator's first `watch` of a new table, whose reply completes `create`.
    #[serde(rename = "Attend")]
    WatchCreated,
    Watch,
    /// The reply comes with a `mine_update` that has the player's entry for this table, if any.
    Describe,
    Join {
        seat: Option<Seat>,
        name: Option<Name>,
    },
    Leave(Option<Seat>),
    Resign(Option<Seat>),
    AddBot {
        level: Level,
        seat: Option<Seat>,
    },
    /// The lobby has checked that the player is available.
    AddAvailableBot(Box<AddedBot>),
    /// Takes the player's seats, unless another connection has them.
    AcceptInvitation,
    Remove(Target),
    Ban(Target),
    GiveSeat {
        seat: Seat,
        player: PlayerId,
    },
    Configure(Box<Configure>),
    Pause,
    Unpause,
    Undo {
        seat: Option<Seat>,
        seq: Option<u64>,
    },
    Hint(Option<Seat>),
    Start,
    Act(Act),
    Chat(ChatText),
    Abort,
    Unwatch,
    StandIn(Seat),
    /// The player has a new name, for those of their seats that have none of their own.
    Rename,
    /// At a finished table: a new table whose seats are left to the clients.
    Rematch,
    /// At a finished table: a new table that keeps a seat for each of its people.
    OfferRematch,
    /// At the new table.
    AcceptRematch,
    CancelRematch,
    /// From the finished table to the new one: its host has banned this player.
    BannedBefore(PlayerId),
    /// From the new table to the finished one: it was called off before its start.
    RematchEnded {
        rematch: TableId,
        by: Option<PlayerId>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct AddedBot {
    pub bot: AvailableBot,
    pub is_program: bool,
    pub seat: Option<Seat>,
}

/// Whom the host means.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Target {
    Seat(Seat),
    Player(PlayerId),
}

impl Command {
    pub fn refuse(self, failure: impl Into<Failure>) {
        match self {
            Self::Request(responder, _) | Self::Close(responder) => responder.refuse(failure),
            Self::Disconnect(_)
            | Self::Expire
            | Self::CheckClock
            | Self::EndOutage
            | Self::Load
            | Self::UnloadIfDeserted
            | Self::Evict => {}
        }
    }
}
