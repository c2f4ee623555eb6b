//! Helpers for the tests of proxies, pruning and a database's files.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Connection, Server, Value};

impl Connection {
    /// Asks for a WebSocket over plain TCP, and returns the status. Each of `headers` is a whole line.
    pub fn handshake(&mut self, path: &str, headers: &[&str]) -> String {
        let headers: String = headers.iter().flat_map(|line| [*line, "\r\n"]).collect();
        let request = format!(
            "GET {path} HTTP/1.1\r\nhost: localhost\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
             sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{headers}\r\n"
        );
        self.send_raw(request.as_bytes());
        self.receive().unwrap().split(' ').nth(1).unwrap().into()
    }
}

impl Server {
    /// The server needs `--admin-token=secret`.
    pub fn prune(&self, older_than: &str) -> Value {
        let path = format!("/api/admin/prune?older_than={older_than}");
        let (status, body) = self.http("POST", &path, &["authorization: Bearer secret"]);
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

/// The content of each entry, by its name. A folder has none.
pub fn files_in(folder: impl AsRef<Path>) -> BTreeMap<String, Option<Vec<u8>>> {
    let entries = folder.as_ref().read_dir().unwrap().map(Result::unwrap);
    entries
        .map(|entry| {
            (
                entry.file_name().into_string().unwrap(),
                std::fs::read(entry.path()).ok(),
            )
        })
        .collect()
}
