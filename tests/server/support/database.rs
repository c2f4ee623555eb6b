use rusqlite::Connection;

use super::{PATIENCE, Server, eventually, json};

/// While it lives, the server can read its database and cannot write it.
pub struct Outage {
    _lock: Connection,
}

impl Server {
    pub fn sql(&self) -> Connection {
        let connection = Connection::open(self.database()).unwrap();
        connection.busy_timeout(PATIENCE).unwrap();
        connection
    }

    /// `rows` is a table, and perhaps a condition.
    pub fn count(&self, rows: &str) -> i64 {
        let sql = format!("SELECT count(*) FROM {rows}");
        self.sql().query_row(&sql, [], |row| row.get(0)).unwrap()
    }

    /// Returns once the server has failed to write.
    pub fn begin_outage(&self) -> Outage {
        let lock = self.sql();
        lock.execute_batch("BEGIN IMMEDIATE").unwrap();
        let mut newcomer = self.connect(super::Transport::Tcp);
        newcomer.fails("hello", json!({"name": "Zed"}), "unavailable");
        Outage { _lock: lock }
    }

    /// Restarts as if others had made a million moves, and waits until the journal is folded.
    pub fn age_the_journal(&mut self) {
        self.kill();
        let far_ahead = "INSERT INTO journal (id, table_id, step)
                         SELECT max(id) + 1000000, 'aaaaaaaaaa', '{}' FROM journal";
        self.sql().execute(far_ahead, []).unwrap();
        self.restart();
        self.player("Zed");
        eventually("the journal is folded", || self.count("journal") == 1);
    }
}
