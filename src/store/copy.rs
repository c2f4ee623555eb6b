//! Copies a SQLite database into PostgreSQL, whole or not at all.

use std::path::Path;

use super::database::{Cell, Database, Param, Row, Sql};
use super::error::{OpenError, StoreError, StoreResult};
use super::postgres::{self, Deployment};
use super::sqlite;
use super::upgrade::OldResult;

/// The SQL tables that both engines have, with their columns. Only the journals differ.
const COMMON_TABLES: [(&str, &str); 13] = [
    ("players", "id, name, seen_at"),
    ("tokens", "hash, player, used_at"),
    ("link_codes", "hash, player, lasting, expires_at"),
    ("tables", "id, asleep_since, sheet"),
    ("seats", "table_id, player, created_at, resigned"),
    ("origins", "table_id, player, address"),
    ("records", "id, finished_at, sheet, steps"),
    (
        "results",
        "player, finished_at, table_id, private, won, rating_change",
    ),
    (
        "ratings",
        "game, player, rating, uncertainty, games, wins, played_at",
    ),
    ("uptime", "millis"),
    (
        "slow_tables",
        "id, game, private, started, age, owner, due_at, millis_left, left_at_last_act",
    ),
    ("turns", "table_id, due, asked"),
    ("chat", "table_id, number, line"),
];

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("--from names no file")]
    NoSource,
    #[error("cannot open --from: {0}")]
    Source(OpenError),
    #[error("--to must be a postgres:// URL")]
    NotPostgres,
    #[error("cannot open --to: {0}")]
    Target(OpenError),
    #[error("--to already holds players or games: copy into a new database")]
    TargetNotEmpty,
    #[error("nothing was copied: {0}")]
    Failed(#[from] StoreError),
}

/// Brings the file to this format first. Returns how many rows of each kind were copied.
pub fn copy(
    from: &Path,
    to: &str,
    old_result: &OldResult,
) -> Result<Vec<(&'static str, u64)>, CopyError> {
    if !postgres::is_url(to) {
        return Err(CopyError::NotPostgres);
    }
    if !from.is_file() {
        return Err(CopyError::NoSource);
    }
    let (mut journal, source) = sqlite::open(from, old_result).map_err(CopyError::Source)?;
    let (_, mut target) = postgres::connect_and_migrate(to, Deployment::SingleServer, old_result)
        .map_err(CopyError::Target)?;
    if target.execute(
        "SELECT FROM players UNION SELECT FROM tables UNION SELECT FROM records",
        &[],
    )? > 0
    {
        return Err(CopyError::TargetNotEmpty);
    }
    Ok(target.transaction(|target| {
        target.execute_batch(
            "SET LOCAL idle_in_transaction_session_timeout = 0; DELETE FROM uptime",
        )?;
        let mut counts = Vec::new();
        for (name, columns) in COMMON_TABLES {
            counts.push((name, copy_rows(&source, target, name, columns)?));
        }
        counts.push(("journal", copy_journal(&mut journal, target)?));
        target.execute_batch(
            "INSERT INTO ownership (table_id) SELECT id FROM tables WHERE asleep_since IS NULL",
        )?;
        Ok(counts)
    })?)
}

fn copy_rows(
    source: &rusqlite::Connection,
    target: &mut dyn Sql,
    name: &str,
    columns: &str,
) -> StoreResult<u64> {
    let placeholders: Vec<_> = (1..=columns.split(',').count())
        .map(|number| format!("${number}"))
        .collect();
    let insert = format!(
        "INSERT INTO {name} ({columns}) VALUES ({})",
        placeholders.join(", ")
    );
    let mut copied = 0;
    sqlite::for_each_row(
        source,
        &format!("SELECT {columns} FROM {name}"),
        &[],
        |Row(cells)| {
            copied += target.execute(&insert, &cells.iter().map(param).collect::<Vec<_>>())?;
            Ok(())
        },
    )?;
    Ok(copied)
}

fn param(cell: &Cell) -> Param<'_> {
    match cell {
        Cell::Null => Param::MaybeInt(None),
        Cell::Int(value) => Param::Int(*value),
        Cell::Real(value) => Param::Real(*value),
        Cell::Text(value) => Param::Text(value),
        Cell::Blob(value) => Param::Blob(value),
    }
}

fn copy_journal(source: &mut dyn Database, target: &mut dyn Sql) -> StoreResult<u64> {
    let insert = r"INSERT INTO journal SELECT $1, seq, step
                   FROM unnest(string_to_array($2, E'\n')) WITH ORDINALITY AS steps (step, seq)";
    let mut copied = 0;
    for row in source.query("SELECT id FROM tables", &[])? {
        let steps = source.steps(row.parsed(0)?)?;
        copied += target.execute(
            insert,
            &[Param::Text(row.text(0)?), Param::Text(steps.trim_end())],
        )?;
    }
    Ok(copied)
}
