//! Kills during the migration from format 1, on PostgreSQL.

use std::io::Write;
use std::process::Stdio;

use super::Services;
use super::copying::{psql, restore_fixture};
use super::upgrade::sql;
use crate::killed_migration::{
    OLD_TOKENS, OldDatabase, Starting, enlarge, kept_rows, kill_among_the_rows_and_finish,
};
use crate::support::eventually;
use crate::upgrade::FORMAT_1_CASES;

struct Postgres(Services);

impl Postgres {
    fn other_sessions(&self, condition: &str) -> i64 {
        self.number(&format!(
            "SELECT count(*) FROM pg_stat_activity
             WHERE backend_type = 'client backend' AND pid <> pg_backend_pid() AND {condition}"
        ))
    }

    /// Starts a server, and kills it once it waits for the lock that this statement takes.
    fn kill_at_lock(&self, statement: &str) {
        let mut holder = psql(&self.location());
        let holder = holder.stdin(Stdio::piped()).stdout(Stdio::null());
        let mut holder = holder.spawn().unwrap();
        let input = holder.stdin.as_mut().unwrap();
        writeln!(input, "BEGIN; {statement}; SELECT 'held';").unwrap();
        eventually("the lock is held", || {
            self.other_sessions("query LIKE 'SELECT ''held''%'") == 1
        });
        Starting::on(self).kill_once(|| self.other_sessions("wait_event_type = 'Lock'") == 1);
        // This closes its input, which ends its transaction.
        holder.wait().unwrap();
        eventually("the sessions have ended", || {
            self.other_sessions("true") == 0
        });
    }
}

impl OldDatabase for Postgres {
    const ENLARGE: &str = "
        INSERT INTO journal SELECT copy, seq, step FROM journal JOIN copies ON table_id = original;
        INSERT INTO players SELECT 'guest' || (1000000 + n), 'Guest', sha256(n::text::bytea), n FROM numbers";

    fn location(&self) -> String {
        self.0.database()
    }

    fn execute(&self, statements: &str) {
        sql(&self.location(), statements);
    }

    fn rows(&self, query: &str) -> Vec<String> {
        let rows = sql(&self.location(), query);
        rows.lines().map(str::to_owned).collect()
    }

    fn kill_at_row(&self, source: &str, id: &str) {
        self.kill_at_lock(&format!(
            "SELECT FROM {source} WHERE id = '{id}' FOR UPDATE"
        ));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_migration_that_is_killed_four_times_loses_nothing() {
    let database = Postgres(Services::start(&["postgres"]));
    restore_fixture(&database.location(), 1);
    database.execute(FORMAT_1_CASES);
    enlarge(&database);
    let before = kept_rows(&database, OLD_TOKENS);
    // `players` is changed late, after the tokens have been copied out of it.
    database.kill_at_lock("LOCK TABLE players IN ACCESS SHARE MODE");
    assert_eq!(database.number("SELECT max(version) FROM parlor_format"), 1);
    kill_among_the_rows_and_finish(&database, &before);
}
