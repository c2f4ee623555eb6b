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
    let _first = Server::with(&["--db", &database]);
    let nats = services.nats();
    for flags in [
        &["--db", &database][..],
        &["--db", &database, "--nats", &nats],
    ] {
        assert!(failed_start(flags).contains("give every server --nats"));
    }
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

#[test]
fn a_misplaced_password_reaches_no_message_and_no_files_name() {
    let unused = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = unused.local_addr().unwrap().port();
    let keywords = format!("host=127.0.0.1 port={port} password=hunter2 connect_timeout=1");
    let url = format!("postgres://ada:hunter2@127.0.0.1:{port}/parlor");
    let mistyped = url.replace("://", ":");
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        (&["--db", &keywords][..], "no answer within 1s"),
        (&["--db", &mistyped], "a postgres:// URL"),
        (&["--db", "host=127.0.0.1", "password=hunter2"], "hidden"),
        (&[&url], "hidden"),
        (&["serve", &url], "hidden"),
        (&["backup", "--db", &keywords, "--to", "a"], "SQLite"),
        (&["backup", "--to", &keywords], "path of a file"),
        (&["restore", "--from", &url], "path of a file"),
        (&["copy-db", "--from", &url, "--to", &url], "path of a file"),
    ] {
        let ports = ["HTTP", "TCP", "CLASSIC"].map(|kind| (format!("PARLOR_{kind}_PORT"), "0"));
        let mut command = parlor();
        command.current_dir(&folder).envs(ports).args(arguments);
        let stderr = error_output(&command.output().unwrap());
        assert!(stderr.contains(cause), "{arguments:?}: {stderr}");
        assert!(!stderr.contains("hunter2"), "{arguments:?}: {stderr}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}
