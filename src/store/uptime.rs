//! A clock that runs only while a server does. Expiry and slow games' deadlines are times on it, so
//! downtime counts against nobody.
//!
//! The view `uptime_now` adds the time since the last advance, unless that is so long ago that the
//! server must have been down.

use std::time::Duration;

use super::database::Param::{self, Int};
use super::database::Sql;
use super::error::StoreResult;

/// A third of the longest gap that `uptime_now` counts. A crash forgives this much more than it must.
pub const LONGEST_UPTIME_INTERVAL: Duration = Duration::from_secs(5);

pub fn advance(db: &mut dyn Sql) -> StoreResult<()> {
    let sql = "UPDATE uptime SET (millis, advanced_at) = (SELECT millis, clock FROM uptime_now)";
    db.execute(sql, &[]).map(drop)
}

/// Leaves out the time since the last advance, however short.
pub fn skip_downtime(db: &mut dyn Sql) -> StoreResult<()> {
    let sql = "UPDATE uptime SET advanced_at = (SELECT clock FROM uptime_now)";
    db.execute(sql, &[]).map(drop)
}

pub fn millis(time: Duration) -> Param<'static> {
    Int(i64::try_from(time.as_millis()).unwrap_or(i64::MAX))
}

/// A time that is past gives zero.
pub fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}
