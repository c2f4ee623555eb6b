//! The messages of protocol version 1, as `protocol/README.md` describes them.

pub mod analysis;
mod any_game;
mod catalog;
mod error;
mod error_reason;
mod frame;
mod frame_parts;
mod ids;
mod info;
mod last_events;
mod link_code;
mod note;
mod parse;
mod push;
pub mod record;
mod reply;
pub mod request;
mod result;
#[cfg(test)]
mod schema;
#[cfg(test)]
pub mod specification;
mod text;
mod top_level;
pub mod tournament;
mod version;

pub use catalog::CatalogEntry;
pub use error::{Code, Failure};
pub use error_reason::{ErrorReason, HostRequest, Limited, LimitedAtTable};
pub use frame::{Frame, Pushed, StateLabel};
pub use frame_parts::FrameParts;
pub use ids::{PlayerId, TableId, Token, TournamentId};
pub use info::{
    Absent, AvailableBot, Clock, Forfeit, FormerPlayer, MyTable, Origin, PastGame, SeatInfo,
    Settings, Standing, Status, TableInfo, Timestamp, Turn, Watcher,
};
pub use last_events::{LAST_EVENTS, LastEvents};
pub use link_code::{LinkCode, LinkKind};
pub use note::{Note, NoteKind, PlayedFor};
pub use parse::{Echo, parse_request};
pub use push::{About, Chat, Push, State};
pub use reply::{Answer, Done, Page, Reply, Welcome};
pub use request::Request;
pub use result::GameResult;
pub use text::{ChatText, Name, NameLook, printable};
pub use version::Version;

pub use crate::games::Json;

/// The most bytes in one message from a client, without its line ending.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
