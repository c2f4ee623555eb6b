//! A database that the server cannot use stops its start, and is left as it was.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use tempfile::TempDir;

use crate::support::*;

/// Starts a server that must stop at once, with `reason`, and leave the database as it was.
#[track_caller]
fn assert_refused(database: &Path, reason: &str) {
    let log = database.with_extension("db-wal");
    let contents = || (fs::read(database).unwrap(), fs::read(&log).ok());
    let before = contents();
    let mut process = parlor()
        .args([
            "--http-port",
            "0",
            "--tcp-port",
            "0",
            "--no-classic",
            "--db",
        ])
        .arg(database)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    if std::io::Read::read(process.stdout.as_mut().unwrap(), &mut [0]).unwrap() > 0 {
        process.kill().unwrap();
    }
    let output = process.wait_with_output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains(reason), "{message}");
    assert!(message.contains("parlor.db"), "{message}");
    assert!(before == contents(), "the database was changed");
}

/// A server that was killed, with a game in its database and nothing in the write-ahead log.
fn stopped_server() -> Server {
    let mut server = Server::start();
    server.solo_game(santorini()).play_moves(3);
    server.kill();
    server.sql().execute_batch("VACUUM").unwrap();
    server
}

#[test]
fn a_corrupt_database_stops_the_start_and_is_left_untouched() {
    let server = stopped_server();
    let whole = fs::read(server.database()).unwrap();
    let overwritten = |range: std::ops::Range<usize>| {
        let mut bytes = whole.clone();
        bytes[range].fill(0xa5);
        bytes
    };
    for damaged in [
        overwritten(0..16),
        overwritten(100..4096),
        overwritten(4096..8192),
        overwritten(whole.len() - 4096..whole.len()),
        whole[..whole.len() / 2].to_vec(),
        whole[..50].to_vec(),
        b"\n".to_vec(),
        b"Shopping list: wool, ore\n".repeat(400),
    ] {
        fs::write(server.database(), damaged).unwrap();
        assert_refused(&server.database(), "it is corrupt");
    }
}

#[test]
fn a_database_from_a_newer_version_is_left_untouched_with_its_log() {
    let mut server = Server::start();
    server.play_a_game();
    let upgrade = "PRAGMA user_version = 999";
    server.sql().execute_batch(upgrade).unwrap();
    server.kill();
    assert!(server.folder.path().join("parlor.db-wal").exists());
    assert_refused(
        &server.database(),
        "format version 999, from a newer Parlor",
    );
}

#[test]
fn another_programs_database_is_left_untouched() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("parlor.db");
    let recipes = rusqlite::Connection::open(&database).unwrap();
    recipes.execute("CREATE TABLE recipes (name)", []).unwrap();
    assert_refused(&database, "not a Parlor database");
}

#[test]
fn a_database_that_another_server_has_open_is_refused() {
    let server = Server::start();
    // It would otherwise write its uptime while the file is compared.
    server.signal("STOP");
    assert_refused(&server.database(), "another Parlor server has it open");
    server.signal("CONT");
    server.play_a_game();
}
