//! Statements that take advisory locks, which are per database. The first key spells "PRLR".

/// Each node of a cluster holds it for as long as it runs.
pub const TRY_SHARED: &str = "SELECT pg_try_advisory_lock_shared(1347570770, 1)";
/// The same lock, for a server that must be the only one.
pub const TRY_EXCLUSIVE: &str = "SELECT pg_try_advisory_lock(1347570770, 1)";
/// Held until the end of the transaction.
pub const MIGRATIONS: &str = "SELECT pg_advisory_xact_lock(1347570770, 2)";
/// Held until the end of the transaction.
pub const TICKETS: &str = "SELECT pg_advisory_xact_lock(1347570770, 3)";
/// Held until the end of the transaction.
pub const RATINGS: &str = "SELECT pg_advisory_xact_lock(1347570770, 10)";
