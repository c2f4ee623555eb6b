//! The store on an embedded SQLite file.

mod earlier_backup;
pub mod files;
mod journal;
mod journal_index;
mod missing_log;
mod open;
mod orphaned_log;
mod snapshot;
mod tuning;

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ToSql, params_from_iter};

pub use earlier_backup::EarlierBackup;
pub use open::open;
pub use snapshot::{Contents, Snapshot, SnapshotError};

use super::database::{Cell, Param, Row, Sql};
use super::error::{StoreError, StoreResult};

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{ConstraintViolation, TooBig, TypeMismatch};
        match error.sqlite_error_code() {
            Some(ConstraintViolation | TooBig | TypeMismatch) => Self::Rejected(error.to_string()),
            _ => Self::Database(error.to_string()),
        }
    }
}

impl ToSql for Param<'_> {
    fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
        let value = match *self {
            Self::Int(value) | Self::MaybeInt(Some(value)) => ValueRef::Integer(value),
            Self::MaybeInt(None) => ValueRef::Null,
            Self::Real(value) => ValueRef::Real(value),
            Self::Text(value) => ValueRef::Text(value.as_bytes()),
            Self::Blob(value) => ValueRef::Blob(value),
        };
        value.to_sql(parameter)
    }
}

fn cell(value: ValueRef) -> Cell {
    match value {
        ValueRef::Null => Cell::Null,
        ValueRef::Integer(value) => Cell::Int(value),
        ValueRef::Real(value) => Cell::Real(value),
        ValueRef::Text(value) => Cell::Text(String::from_utf8_lossy(value).into_owned()),
        ValueRef::Blob(value) => Cell::Blob(value.to_vec()),
    }
}

/// SQLite would read `$1` as a named parameter, and number it by its first use.
fn with_sqlite_placeholders(sql: &str) -> String {
    sql.replace('$', "?")
}

impl Sql for Connection {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        Ok(self
            .prepare_cached(&with_sqlite_placeholders(sql))?
            .execute(params_from_iter(params))? as u64)
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        let mut rows = Vec::new();
        for_each_row(self, sql, params, |row| {
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }
}

pub fn for_each_row(
    db: &Connection,
    sql: &str,
    params: &[Param],
    mut take: impl FnMut(Row) -> StoreResult<()>,
) -> StoreResult<()> {
    let mut statement = db.prepare_cached(&with_sqlite_placeholders(sql))?;
    let columns = 0..statement.column_count();
    let mut rows = statement.query(params_from_iter(params))?;
    while let Some(row) = rows.next()? {
        let cells = columns.clone().map(|column| row.get_ref(column).map(cell));
        take(Row(cells.collect::<Result<_, _>>()?))?;
    }
    Ok(())
}
