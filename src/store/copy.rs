//! Copies a SQLite database into PostgreSQL, whole or not at all.

use std::path::{Path, PathBuf};

use super::backup::with_flag;
use super::database::{Cell, Database, Param, Row, Sql};
use super::error::{OpenError, StoreError, StoreResult};
use super::postgres::{self, Deployment};
use super::sqlite::{self, Contents, Snapshot, SnapshotError};
use super::upgrade::OldResult;

/// The SQL tables that outlast a server, with their columns. The journals differ between engines.
const COMMON_TABLES: [(&str, &str); 18] = [
    ("players", "id, name, seen_at"),
    ("tokens", "hash, player, used_at"),
    ("link_codes", "hash, player, lasting, expires_at"),
    ("tables", "id, asleep_since, sheet"),
    ("seats", "table_id, player, created_at, resigned"),
    ("origins", "table_id, player, address"),
    ("records", "id, finished_at, sheet, steps"),
    (
        "results",
        "player, finished_at, table_id, private, won, rating_change, protocol",
    ),
    (
        "ratings",
        "game, player, rating, uncertainty, games, wins, played_at",
    ),
    ("uptime", "millis"),
    ("pruning", "looked_at, steady_since"),
    (
        "slow_tables",
        "id, game, private, started, age, owner, due_at, millis_left, left_at_last_act, protocol",
    ),
    ("turns", "table_id, due, asked"),
    ("chat", "table_id, number, line"),
    ("analyses", "table_id, summary, positions"),
    ("programs", "player"),
    (
        "tournaments",
        "id, organiser, private, status, round, changed_at, revision, sheet, schedule",
    ),
    (
        "tournament_games",
        "tournament, round, number, table_id, entrants, ending",
    ),
];

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("cannot use --from {}: {}", .0.display(), with_flag(.1, "--from"))]
    Source(PathBuf, SnapshotError),
    #[error("{0}. Name another folder with TMPDIR")]
    NoTemporaryCopy(SnapshotError),
    #[error("--from {} holds no players or games, so there is nothing to copy", .0.display())]
    NothingToCopy(PathBuf),
    #[error("--to must be a postgres:// URL")]
    NotPostgres,
    #[error("cannot open --to: {}", with_flag(.0, "--to"))]
    Target(OpenError),
    #[error("cannot open --to: a Parlor server is using it. Stop that one first")]
    TargetInUse,
    #[error("--to already holds players or games: copy into a new database")]
    TargetNotEmpty,
    #[error("nothing was copied: {0}")]
    Failed(#[from] StoreError),
    #[error(
        "the commit was not confirmed, so the copy is either whole or absent: {0}. Run this again \
         later. If --to then already holds players or games, the copy is whole"
    )]
    OutcomeUnknown(StoreError),
}

pub enum Progress {
    Checking,
    /// `done` and `total` count rows, or for the journal its tables.
    Copying {
        kind: &'static str,
        done: i64,
        total: i64,
    },
    Committing,
}

/// Works on a temporary copy of the file, which it brings to this format. Returns how many rows
/// of each kind were copied.
pub fn copy(
    from: &Path,
    to: &str,
    may_lack_log: bool,
    old_result: &OldResult,
    report: &mut dyn FnMut(Progress),
) -> Result<Vec<(&'static str, u64)>, CopyError> {
    if !postgres::is_connection_string(to) {
        return Err(CopyError::NotPostgres);
    }
    report(Progress::Checking);
    let shown = std::path::absolute(from).unwrap_or_default();
    let unusable = |error| match error {
        SnapshotError::NotWritten { .. } => CopyError::NoTemporaryCopy(error),
        _ => CopyError::Source(shown.clone(), error),
    };
    let snapshot =
        Snapshot::of_stopped(from, &std::env::temp_dir(), may_lack_log).map_err(unusable)?;
    if snapshot.contents == Contents::default() {
        return Err(CopyError::NothingToCopy(shown));
    }
    let (mut journal, source) =
        sqlite::open(&snapshot.path, old_result).map_err(|error| unusable(error.into()))?;
    let (_, mut target) = postgres::connect_and_migrate(to, Deployment::SingleServer, old_result)
        .map_err(|error| match error {
        OpenError::InUseWithoutNats => CopyError::TargetInUse,
        other => CopyError::Target(other),
    })?;
    let any_row = "SELECT WHERE EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM tables)
                   OR EXISTS (SELECT FROM records)";
    if target.execute(any_row, &[])? > 0 {
        return Err(CopyError::TargetNotEmpty);
    }

    // After an error the connection closes, which undoes the transaction.
    target.begin()?;
    target.execute_batch(
        "SET LOCAL idle_in_transaction_session_timeout = 0; DELETE FROM uptime;
         DELETE FROM pruning",
    )?;
    let mut counts = Vec::new();
    for (name, columns) in COMMON_TABLES {
        counts.push((
            name,
            copy_rows(&source, &mut target, name, columns, report)?,
        ));
    }
    counts.push(("journal", copy_journal(&mut journal, &mut target, report)?));
    target.execute_batch(
        "INSERT INTO ownership (table_id) SELECT id FROM tables WHERE asleep_since IS NULL",
    )?;
    report(Progress::Committing);
    match target.commit() {
        Ok(()) => Ok(counts),
        Err(error @ StoreError::Unreachable(_)) => Err(CopyError::OutcomeUnknown(error)),
        Err(refusal) => Err(refusal.into()),
    }
}

fn copy_rows(
    source: &rusqlite::Connection,
    target: &mut dyn Sql,
    kind: &'static str,
    columns: &str,
    report: &mut dyn FnMut(Progress),
) -> StoreResult<u64> {
    let placeholders: Vec<_> = (1..=columns.split(',').count())
        .map(|number| format!("${number}"))
        .collect();
    let insert = format!(
        "INSERT INTO {kind} ({columns}) VALUES ({})",
        placeholders.join(", ")
    );
    let count = format!("SELECT count(*) FROM {kind}");
    let total = source.query_row(&count, [], |row| row.get(0))?;
    let mut copied = 0;
    sqlite::for_each_row(
        source,
        &format!("SELECT {columns} FROM {kind}"),
        &[],
        |Row(cells)| {
            let done = copied as i64;
            report(Progress::Copying { kind, done, total });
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

fn copy_journal(
    source: &mut dyn Database,
    target: &mut dyn Sql,
    report: &mut dyn FnMut(Progress),
) -> StoreResult<u64> {
    let insert = r"INSERT INTO journal SELECT $1, seq, step
                   FROM unnest(string_to_array($2, E'\n')) WITH ORDINALITY AS steps (step, seq)";
    let mut copied = 0;
    let tables = source.query("SELECT id FROM tables", &[])?;
    let (kind, total) = ("journal", tables.len() as i64);
    for (done, row) in (0..).zip(tables) {
        report(Progress::Copying { kind, done, total });
        let steps = source.steps(row.parsed(0)?)?;
        copied += target.execute(
            insert,
            &[Param::Text(row.text(0)?), Param::Text(steps.trim_end())],
        )?;
    }
    Ok(copied)
}
