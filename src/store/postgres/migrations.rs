//! Brings a PostgreSQL database to this format. Nodes that start together take turns at it.

use std::collections::BTreeSet;
use std::time::Duration;

use super::connection::Postgres;
use super::{leases, locks, requirements};
use crate::store::error::{OpenError, StoreResult};
use crate::store::upgrade::{self, OldResult};

/// Migration `n` takes format version `n` to `n + 1`. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("format-1.sql"), include_str!("format-2.sql")];
const FORMAT_TABLE: &str = "CREATE TABLE IF NOT EXISTS parlor_format (version bigint PRIMARY KEY)";
pub const FORMAT: i64 = MIGRATIONS.len() as i64;

enum Attempt {
    Migrated,
    Unsuitable(String),
    Newer { found: i64 },
    OlderNode { found: i64, lease_left: Duration },
}

pub fn run(db: &mut Postgres, old_result: &OldResult) -> Result<(), OpenError> {
    let mut attempt = db.transaction(migrate)?;
    // The lease of a node that was killed runs out, and that of one that runs is renewed.
    if let Attempt::OlderNode { lease_left, .. } = attempt
        && lease_left.as_secs_f64() <= leases::LONGEST_LEASE_SECONDS
    {
        log::info!("waiting for the lease of an older node to end");
        std::thread::sleep(lease_left);
        attempt = db.transaction(migrate)?;
    }
    let known = FORMAT;
    match attempt {
        Attempt::Migrated => {}
        Attempt::Unsuitable(cause) => return Err(OpenError::Unsuitable(cause)),
        Attempt::Newer { found } => return Err(OpenError::Newer { found, known }),
        Attempt::OlderNode { found, .. } => return Err(OpenError::OlderNode { found, known }),
    }
    let next_batch = |db: &mut Postgres| {
        db.execute_batch(locks::MIGRATIONS)?;
        upgrade::next_batch(db, old_result)
    };
    while db.transaction(next_batch)? {}
    Ok(())
}

fn migrate(db: &mut Postgres) -> StoreResult<Attempt> {
    db.execute_batch(locks::MIGRATIONS)?;
    let relations = relations();
    let unsuitable = requirements::wrong_encoding(db)?;
    if let Some(cause) = unsuitable.or(requirements::missing_grants(db, &relations)?) {
        return Ok(Attempt::Unsuitable(cause));
    }
    let found = format_version(db)?;
    if found > FORMAT {
        return Ok(Attempt::Newer { found });
    }
    if found < FORMAT
        && let Some(cause) = requirements::cannot_migrate(db, &relations)?
    {
        return Ok(Attempt::Unsuitable(cause));
    }
    if (1..FORMAT).contains(&found)
        && let Some(lease_left) = leases::lock_and_time_left(db)?
    {
        return Ok(Attempt::OlderNode { found, lease_left });
    }
    if found == 0 {
        db.execute_batch(FORMAT_TABLE)?;
    }
    for (version, migration) in (1_i64..).zip(MIGRATIONS) {
        if version > found {
            db.execute_batch(migration)?;
            db.execute_values("INSERT INTO parlor_format VALUES ($1)", &[&version])?;
        }
    }
    Ok(Attempt::Migrated)
}

/// The names of the tables, views and sequences of every format.
fn relations() -> Vec<&'static str> {
    let lines = MIGRATIONS.iter().flat_map(|migration| migration.lines());
    let name = |line: &'static str| match line.strip_prefix("CREATE ")?.split_once(' ')? {
        ("TABLE" | "VIEW" | "SEQUENCE", rest) => rest.split([' ', ';']).next(),
        _ => None,
    };
    let names: BTreeSet<_> = lines.filter_map(name).chain(["parlor_format"]).collect();
    names.into_iter().collect()
}

/// 0 for a new database.
fn format_version(db: &mut Postgres) -> StoreResult<i64> {
    if db.execute_values("SELECT WHERE to_regclass('parlor_format') IS NULL", &[])? > 0 {
        return Ok(0);
    }
    let sql = "SELECT version FROM parlor_format ORDER BY version DESC LIMIT 1";
    let latest = db.query_values(sql, &[])?.pop();
    latest.map_or(Ok(0), |row| row.int(0))
}
