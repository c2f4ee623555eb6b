use super::{Server, TIMEOUT, eventually, json};

/// Until this is dropped, the server can read its database and cannot write it.
pub struct Outage {
    _lock: rusqlite::Connection,
}

impl Server {
    pub fn sql(&self) -> rusqlite::Connection {
        let connection = rusqlite::Connection::open(self.database()).unwrap();
        connection.busy_timeout(TIMEOUT).unwrap();
        connection
    }

    /// `rows` is an SQL table, which a `WHERE` clause may follow.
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

    /// Makes the server fold its journal into the tables' rows, by restarting it with a journal
    /// entry that is a million moves ahead.
    pub fn fold_the_journal(&mut self) {
        self.kill();
        let far_ahead = "INSERT INTO journal (id, table_id, step)
                         SELECT max(id) + 1000000, 'aaaaaaaaaa', '{}' FROM journal";
        self.sql().execute(far_ahead, []).unwrap();
        self.restart();
        self.player("Zed");
        eventually("the journal is folded", || self.count("journal") == 1);
    }
}
