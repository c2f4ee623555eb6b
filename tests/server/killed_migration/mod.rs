//! A server is killed at several points of the migration from format 1, and nothing is lost.
//! This is the part that is the same on SQLite and PostgreSQL.

mod enlarge;
mod sqlite;

use std::process::{Child, Stdio};

use enlarge::COPIES;
pub use enlarge::enlarge;

use crate::support::*;
use crate::upgrade::{assert_is_upgraded, player_at};

/// A running game of the fixture, with a day for each turn.
const SLOW_GAME: &str = "m7z33fsmpe";
const DAY_MS: i64 = 86_400_000;

pub trait OldDatabase {
    /// SQL that copies the steps of running games, and adds players, for `enlarge`.
    const ENLARGE: &str;

    /// The value of `--db`.
    fn location(&self) -> String;

    fn execute(&self, sql: &str);

    /// Each row as its cells, with `|` between them.
    fn rows(&self, sql: &str) -> Vec<String>;

    /// Starts a server, and kills it as it is about to change this row of this SQL table.
    fn kill_at_row(&self, source: &str, id: &str);

    #[track_caller]
    fn number(&self, sql: &str) -> i64 {
        self.rows(sql)[0].parse().unwrap()
    }
}

/// A server that has not finished starting. It gets SIGKILL when this is dropped.
pub struct Starting(Child);

impl Starting {
    pub fn on(database: &impl OldDatabase) -> Self {
        let mut command = parlor();
        command.args(["--http-port=0", "--tcp-port=0", "--no-classic"]);
        command.args(["--db", &database.location()]);
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        Self(process.unwrap())
    }

    #[track_caller]
    pub fn kill_once(mut self, mut has_arrived: impl FnMut() -> bool) {
        eventually("the migration is where it is to be killed", || {
            assert_eq!(self.0.try_wait().unwrap(), None);
            has_arrived()
        });
    }
}

impl Drop for Starting {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// The rows that a migration must not change. `tokens` is where this format has those.
pub fn kept_rows(database: &impl OldDatabase, tokens: &str) -> Vec<Vec<String>> {
    let queries = [
        tokens,
        "id, name, seen_at FROM players",
        "id, sheet FROM tables",
        "* FROM journal",
        // Format 1 had no row for the seat that Cy resigned.
        "table_id, player, created_at FROM seats WHERE player NOT LIKE '%fucf3m8'",
        "id, finished_at, steps FROM records",
        "player, finished_at, table_id, private, won, rating_change FROM results
         WHERE rating_change IS NOT NULL",
        "game, player, rating, uncertainty, games, wins FROM ratings",
    ];
    let rows_of = |query| {
        let mut rows = database.rows(&format!("SELECT {query}"));
        assert!(!rows.is_empty(), "{query}");
        rows.sort();
        rows
    };
    queries.map(rows_of).into()
}

pub const OLD_TOKENS: &str = "id, token_hash FROM players";

/// Goes on from a database whose migration was killed before it had changed the schema.
pub fn kill_among_the_rows_and_finish(database: &impl OldDatabase, before: &[Vec<String>]) {
    assert!(kept_rows(database, OLD_TOKENS) == before, "rows differ");
    // A batch has 500 rows, and each of these rows is in the middle of one.
    for (source, id, rows_done) in [
        ("records", "10000807fg", 0),
        ("records", "10002507fg", 500),
        ("tables", "1000200m7z", 500),
    ] {
        database.kill_at_row(source, id);
        let done = format!(
            "SELECT count(*) FROM {source}, upgrades WHERE source = '{source}' AND id <= done_through"
        );
        assert_eq!(database.number(&done), rows_done, "{source} {id}");
    }

    let mut server = Server::with(&["--db", &database.location()]);
    let after = kept_rows(database, "player, hash FROM tokens");
    assert!(after == before, "rows differ");
    assert_eq!(database.number("SELECT count(*) FROM upgrades"), 0);
    assert_is_upgraded(&server);
    assert_copies_are_upgraded_alike(database);
    assert_long_clocks_have_deadlines(database, &mut server);
}

fn assert_copies_are_upgraded_alike(database: &impl OldDatabase) {
    for rows in [
        "id FROM records WHERE sheet LIKE '%\"places\"%'",
        "id FROM records WHERE sheet LIKE '%\"rating_changes\":[158,-158]%'",
        "table_id AS id FROM results",
        "table_id AS id FROM results WHERE won = 1",
        "table_id AS id FROM seats WHERE resigned = 1",
        "id FROM slow_tables WHERE due_at IS NULL",
    ] {
        let [copies, originals] = ["<", ">"].map(|side| {
            let sql = format!("SELECT count(*) FROM (SELECT {rows}) AS found WHERE id {side} '2'");
            database.number(&sql)
        });
        assert!(originals > 0, "{rows}");
        assert_eq!(copies, COPIES * originals, "{rows}");
    }
}

fn assert_long_clocks_have_deadlines(database: &impl OldDatabase, server: &mut Server) {
    let hours_left = database.rows(
        "SELECT (due_at - (SELECT millis FROM uptime_now) + 1800000) / 3600000, count(*)
         FROM slow_tables WHERE due_at IS NOT NULL GROUP BY 1 ORDER BY 1",
    );
    // Of the copies with a second less than an hour, none is slow.
    assert_eq!(hours_left, ["1|100", "24|201"]);

    let mut ada = player_at(server, SLOW_GAME);
    let mine = ada.request("mine", json!({}))["tables"][0].take();
    assert_eq!(
        (&mine["table"], &mine["your_turn"]),
        (&json!(SLOW_GAME), &json!(true))
    );
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64;
    let left = mine["deadline"].as_i64().unwrap() - now;
    assert!(
        (DAY_MS - 600_000..=DAY_MS + 1_000).contains(&left),
        "{mine}"
    );

    // The day passes, and the game moves with nobody at the table.
    server.kill();
    database.execute(&format!(
        "UPDATE slow_tables SET due_at = 0 WHERE id = '{SLOW_GAME}'"
    ));
    server.restart();
    let due_at = format!("SELECT due_at FROM slow_tables WHERE id = '{SLOW_GAME}'");
    eventually("the deadline fires", || database.number(&due_at) > 0);
    let mut ada = player_at(server, SLOW_GAME);
    ada.join(SLOW_GAME);
    let state = ada.push("state");
    assert_eq!(state["notes"][0]["note"], "timed_out");
    ada.pushes.push_front(state);
    ada.play_to_the_end(1);
}
