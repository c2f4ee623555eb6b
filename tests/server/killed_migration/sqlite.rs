//! The kills on SQLite.

use std::fs;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use tempfile::TempDir;

use super::{
    OLD_TOKENS, OldDatabase, Starting, enlarge, kept_rows, kill_among_the_rows_and_finish,
};
use crate::support::TIMEOUT;
use crate::upgrade::folder_of_format_1;

struct File(TempDir);

impl File {
    /// It leaves the write-ahead log of a killed server for the next server.
    fn connect(&self) -> Connection {
        let connection = Connection::open(self.location()).unwrap();
        connection.busy_timeout(TIMEOUT).unwrap();
        let keep_log = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        connection.set_db_config(keep_log, true).unwrap();
        connection
    }

    fn log_holds(&self, text: &str) -> bool {
        let log = fs::read(self.location() + "-wal").unwrap_or_default();
        memchr::memmem::find(&log, text.as_bytes()).is_some()
    }
}

impl OldDatabase for File {
    const ENLARGE: &str = "
        UPDATE tables SET steps = first.steps
            FROM copies JOIN tables AS first ON first.id = original WHERE tables.id = copy;
        INSERT INTO journal (table_id, step)
            SELECT copy, step FROM journal JOIN copies ON table_id = original ORDER BY id;
        INSERT INTO players SELECT 'guest' || (1000000 + n), 'Guest', randomblob(32), n FROM numbers;
        PRAGMA wal_checkpoint(TRUNCATE)";

    fn location(&self) -> String {
        self.0.path().join("parlor.db").display().to_string()
    }

    fn execute(&self, sql: &str) {
        self.connect().execute_batch(sql).unwrap();
    }

    fn rows(&self, sql: &str) -> Vec<String> {
        let connection = self.connect();
        let mut statement = connection.prepare(sql).unwrap();
        let columns = 0..statement.column_count();
        let rows = statement.query_map([], |row| {
            let cells = columns.clone().map(|at| match row.get_ref_unwrap(at) {
                ValueRef::Integer(number) => number.to_string(),
                ValueRef::Text(text) => String::from_utf8_lossy(text).into_owned(),
                other => format!("{other:?}"),
            });
            Ok(cells.collect::<Vec<_>>().join("|"))
        });
        rows.unwrap().map(Result::unwrap).collect()
    }

    /// A trigger writes more than SQLite's cache holds, so that the unfinished transaction reaches
    /// the disk, and then never ends.
    fn kill_at_row(&self, source: &str, id: &str) {
        self.execute(&format!(
            "CREATE TABLE padding (text);
             CREATE VIEW endless AS WITH RECURSIVE up (n) AS (VALUES (1) UNION ALL SELECT n FROM up) SELECT n FROM up;
             CREATE TRIGGER hold BEFORE UPDATE ON {source} WHEN old.id = '{id}' BEGIN
                 INSERT INTO padding VALUES (replace(hex(zeroblob(200000)), '0', old.id));
                 SELECT count(*) FROM endless;
             END"
        ));
        Starting::on(self).kill_once(|| self.log_holds(&id.repeat(9)));
        self.execute("DROP TRIGGER hold; DROP VIEW endless; DROP TABLE padding");
    }
}

/// Nothing can hold SQLite in the change of the schema. So this is `None` if the kill came late.
fn killed_in_the_change_of_the_schema() -> Option<(File, Vec<Vec<String>>)> {
    let file = File(folder_of_format_1());
    enlarge(&file);
    let before = kept_rows(&file, OLD_TOKENS);
    Starting::on(&file).kill_once(|| file.log_holds("guest1"));
    (file.number("PRAGMA user_version") == 1).then_some((file, before))
}

#[test]
fn a_migration_that_is_killed_four_times_loses_nothing() {
    let killed = (0..10).find_map(|_| killed_in_the_change_of_the_schema());
    let (file, before) = killed.expect("every kill came too late");
    let steps = "SELECT id, steps FROM tables WHERE id < '2' ORDER BY id";
    let steps_before = file.rows(steps);
    kill_among_the_rows_and_finish(&file, &before);
    assert!(file.rows(steps) == steps_before, "steps differ");
    assert_eq!(file.rows("PRAGMA integrity_check"), ["ok"]);
}
