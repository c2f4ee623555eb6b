//! Notices a jump of the system's clock, after which every record would seem old.
//!
//! A long stop looks the same, and is treated alike.

use std::time::Duration;

use super::database::Param::Int;
use super::database::Sql;
use super::error::StoreResult;
use crate::protocol::Timestamp;

/// A clock that gains less than this between two looks is believed.
const LONGEST_STEP: Duration = Duration::from_secs(14 * 86_400);

/// Notes the time, and returns since when the clock has not jumped. Ages up to that are true.
pub fn steady_since(db: &mut dyn Sql, now: Timestamp) -> StoreResult<Timestamp> {
    // Before the first look, the newest record or visit tells what time it last was.
    let sql = "UPDATE pruning SET looked_at = $1, steady_since = CASE
                   WHEN steady_since > $1 THEN $1
                   WHEN coalesce(looked_at, (SELECT max(latest) FROM (
                       SELECT max(finished_at) AS latest FROM records
                       UNION ALL SELECT max(seen_at) FROM players) AS times)) < $2 THEN $1
                   ELSE steady_since END";
    let earliest_believed = now.0 - LONGEST_STEP.as_millis() as i64;
    db.execute(sql, &[Int(now.0), Int(earliest_believed)])?;
    let row = db.query_one("SELECT steady_since FROM pruning", &[])?;
    row.map_or(Ok(now), |row| row.int(0).map(Timestamp))
}
