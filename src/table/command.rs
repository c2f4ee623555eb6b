//! What a table can be asked to do.

use actix::Message;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

use crate::client::{Asker, Client};
use crate::games::{Level, Seat};
use crate::protocol::request::Act;
use crate::protocol::{Answer, ChatText, Failure, Name};

#[derive(Message)]
#[rtype(result = "()")]
pub enum Command {
    Ask(Asker, Ask),
    /// The client has gone, or has lost interest. Its seats stay its player's.
    Disconnect(Client),
    /// The server's host calls the game off.
    Close(oneshot::Sender<Answer>),
    /// Ends the table if nobody is there.
    Expire,
    /// Only brings the table into memory.
    Load,
    /// Takes the table out of memory, for another node to have. Its people follow it.
    Evict,
}

/// A client's request, with its text already checked.
#[derive(Serialize, Deserialize)]
pub enum Ask {
    /// Only comes back to the table, after it has moved or been out of reach.
    Return,
    /// The creator's first look at a new table, which completes `create`.
    Attend,
    Watch,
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
    Remove(Seat),
    Start,
    Act(Act),
    Chat(ChatText),
    Abort,
    Rematch,
}

impl Command {
    pub fn refuse(self, failure: Failure) {
        match self {
            Self::Ask(asker, _) => asker.refuse(failure),
            Self::Close(done) => drop(done.send(Err(failure))),
            Self::Disconnect(_) | Self::Expire | Self::Load | Self::Evict => {}
        }
    }
}
