//! Settings that stop a node from starting.

use super::Services;
use crate::support::*;

/// Returns the standard error.
pub fn failed_start(flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let ports = ["--http-port=0", "--tcp-port=0", "--classic-port=0"];
    error_output(
        &parlor()
            .current_dir(&folder)
            .args(ports)
            .args(flags)
            .output()
            .unwrap(),
    )
}

#[test]
#[ignore = "needs PostgreSQL"]
fn nodes_cannot_share_a_database_without_nats() {
    let services = Services::start(&["postgres"]);
    let database = services.database();
    let no_nats = services.nats();
    assert!(
        failed_start(&["--db", &database, "--nats", &no_nats]).contains("cannot connect to NATS")
    );
    let _first = Server::with(&["--db", &database]);
    assert!(failed_start(&["--db", &database]).contains("give every server --nats"));
}

#[test]
fn nats_needs_postgres_and_a_password_is_never_shown() {
    let unused = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = unused.local_addr().unwrap();
    assert!(
        failed_start(&["--nats", &format!("nats://{address}")])
            .contains("give --db a postgres:// URL")
    );
    for (scheme, cause) in [("postgres", "nonsense"), ("mysql", "a postgres:// URL")] {
        let url = format!("{scheme}://ada:hunter2@{address}/parlor?nonsense=1");
        let stderr = failed_start(&["--db", &url]);
        assert!(
            stderr.contains(cause) && !stderr.contains("hunter2"),
            "{stderr}"
        );
    }
}
