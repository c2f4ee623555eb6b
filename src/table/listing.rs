//! What a table tells the lobby.

use std::sync::Arc;

use actix::Message;

use crate::protocol::{TableId, TableInfo};

#[derive(Message)]
#[rtype(result = "()")]
pub enum Listing {
    Changed(Arc<TableInfo>),
    /// The table has left memory, or cannot be played.
    Gone(TableId),
}
