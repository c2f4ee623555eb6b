//! How far a table had come when a client was last told of it. After a failover of the database,
//! this shows what is missing, even if the table's node has died too.

use serde::{Deserialize, Serialize};

use crate::games::SeatSet;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Seen {
    /// Drawn each time that the table is loaded.
    pub load: u32,
    /// Rises with everything that is stored about the table, apart from chat.
    pub changes: u64,
    pub seq: u64,
    /// Those that the connection played.
    pub seats: SeatSet,
    pub is_over: bool,
}
