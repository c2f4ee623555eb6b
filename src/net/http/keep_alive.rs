//! How long a plain HTTP connection lasts.

use std::sync::Arc;
use std::time::Duration;

use crate::config::Limits;
use crate::limits::Quota;
use crate::protocol::Limited;

/// Longer than the 60 seconds for which balancers keep an idle connection. The side that sends
/// requests must close first, or one of them may meet a closing connection.
pub const IDLE_TIME: Duration = Duration::from_secs(75);
/// After this time a response ends the connection, so that `MAX_CONNECTION_TIME` never cuts off a
/// client that reuses it.
pub const REUSE_TIME: Duration = Duration::from_secs(30);
const TIME_FOR_THE_LAST_RESPONSE: Duration = Duration::from_secs(90);
/// A connection is closed after this time, however slowly its client sends or reads.
pub const MAX_CONNECTION_TIME: Duration = REUSE_TIME
    .saturating_add(IDLE_TIME)
    .saturating_add(TIME_FOR_THE_LAST_RESPONSE);

/// The connections that may stay open after a response. They get a quarter of each cap, so that
/// the idle connections of many browsers leave room for their WebSockets.
pub fn quota(limits: &Limits) -> Arc<Quota> {
    let per_address = limits
        .limit_addresses()
        .then_some(limits.max_connections_per_address.div_ceil(4));
    let total = limits.max_connections.div_ceil(4);
    Quota::new(Limited::Connections, total, per_address)
}
