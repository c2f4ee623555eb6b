//! Advisory locks, which are per database. The first key spells "PRLR", or follows it.

/// The first key of the lock that each session of a single server holds. The second is the server's.
pub const SINGLE_SERVERS: i32 = 1347570771;
/// The same for the nodes of a cluster.
pub const NODES: i32 = 1347570772;

// These statements take a lock until the end of the transaction.
pub const MIGRATIONS: &str = "SELECT pg_advisory_xact_lock(1347570770, 2)";
pub const TICKETS: &str = "SELECT pg_advisory_xact_lock(1347570770, 3)";
pub const ADMISSION: &str = "SELECT pg_advisory_xact_lock(1347570770, 4)";
pub const RATINGS: &str = "SELECT pg_advisory_xact_lock(1347570770, 10)";
