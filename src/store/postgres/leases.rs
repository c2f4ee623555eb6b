//! A node's lease, which goes only by PostgreSQL's clock, and the tables that have lost their owner.

use std::time::Duration;

use super::NodeId;
use super::connection::Postgres;
use super::migrations::FORMAT;
use crate::protocol::TableId;
use crate::store::error::StoreResult;

/// It sets only how long a dead node's tables wait. Fencing, and not time, keeps a second writer out.
pub const LEASE_SECONDS: f64 = 4.0;
/// That of the first release.
pub const LONGEST_LEASE_SECONDS: f64 = 6.0;
/// Tells one PostgreSQL server from another, and from itself before a restart. A promoted standby
/// may have a node's lease and epochs and lack its last commits, so they count only on the server
/// that gave them.
pub const SERVER: &str = "(1000000 * extract(epoch FROM pg_postmaster_start_time()))::bigint";
/// Small, so that the surviving nodes share a dead one's tables.
const UNOWNED_TABLES_PER_QUERY: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lease {
    Renewed,
    /// The old lease has ended, so the node owns no table any more.
    Replaced,
}

pub fn register(db: &mut Postgres, node: NodeId) -> StoreResult<()> {
    end_lease(db, node)?;
    let sql = "INSERT INTO nodes VALUES ($1, clock_timestamp() + make_interval(secs => $2), $3)";
    db.execute_values(sql, &[&node.0, &LEASE_SECONDS, &FORMAT])
        .map(drop)
}

/// The time until the last lease ends, if any holds. No node gets one until the transaction ends.
pub fn lock_and_time_left(db: &mut Postgres) -> StoreResult<Option<Duration>> {
    db.execute_batch("LOCK TABLE nodes")?;
    let sql = "SELECT ceil(1000 * extract(epoch FROM
                   least(lease_until, clock_timestamp() + interval '1 day') - clock_timestamp()))::bigint
               FROM nodes WHERE lease_until > clock_timestamp() ORDER BY lease_until DESC LIMIT 1";
    let millis = db.query_values(sql, &[])?.pop().map(|row| row.int(0));
    Ok(millis
        .transpose()?
        .map(|millis| Duration::from_millis(millis.max(0) as u64)))
}

/// Returns the `SERVER`, if the lease still held.
pub fn renew(db: &mut Postgres, node: NodeId) -> StoreResult<Option<i64>> {
    let sql = format!(
        "UPDATE nodes SET lease_until = clock_timestamp() + make_interval(secs => $2)
         WHERE id = $1 AND lease_until > clock_timestamp() RETURNING {SERVER}"
    );
    let row = db.query_values(&sql, &[&node.0, &LEASE_SECONDS])?.pop();
    row.map(|row| row.int(0)).transpose()
}

/// The nodes whose lease holds.
pub fn live_nodes(db: &mut Postgres) -> StoreResult<Vec<NodeId>> {
    let sql = "SELECT id FROM nodes WHERE lease_until > clock_timestamp()";
    let rows = db.query_values(sql, &[])?;
    rows.iter().map(|row| row.int(0).map(NodeId)).collect()
}

/// Also frees all the node's tables.
pub fn end_lease(db: &mut Postgres, node: NodeId) -> StoreResult<()> {
    db.execute_values("DELETE FROM nodes WHERE id = $1", &[&node.0])
        .map(drop)
}

/// Ends the leases that have run out, and returns some tables that should be in a node's memory.
pub fn unowned_tables(db: &mut Postgres) -> StoreResult<Vec<TableId>> {
    db.execute_values(
        "DELETE FROM nodes WHERE id IN
         (SELECT id FROM nodes WHERE lease_until <= clock_timestamp() FOR UPDATE SKIP LOCKED)",
        &[],
    )?;
    db.execute_values(
        "DELETE FROM ownership WHERE table_id IN
         (SELECT table_id FROM ownership WHERE node IS NULL
          AND NOT EXISTS (SELECT FROM tables WHERE id = table_id AND asleep_since IS NULL) FOR UPDATE SKIP LOCKED)",
        &[],
    )?;
    let sql = "SELECT table_id FROM ownership WHERE node IS NULL ORDER BY random() LIMIT $1";
    db.query_values(sql, &[&UNOWNED_TABLES_PER_QUERY])?
        .iter()
        .map(|row| row.parsed(0))
        .collect()
}
