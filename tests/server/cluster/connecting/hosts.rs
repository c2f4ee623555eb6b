//! Finding the primary among several hosts.

use std::net::TcpListener;

use super::{Services, url, wait_until_it_writes};
use crate::cluster::startup::failed_start;
use crate::cluster::upgrade::sql;
use crate::support::*;

fn players(port: u16) -> u32 {
    let count = sql(&url(&[port]), "SELECT count(*) FROM players");
    count.parse().unwrap()
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_primary_is_found_past_a_silent_host_and_a_standby_also_after_a_restart() {
    let services = Services::start(&["postgres", "standby"]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let silent = listener.local_addr().unwrap().port();
    let (primary, standby) = (services.ports[0], services.standby_port);
    let refusal = failed_start(&["--db", &url(&[standby])]);
    assert!(refusal.contains("a read-only standby"), "{refusal}");
    let refusal = failed_start(&["--db", &(url(&[silent]) + "?connect_timeout=1")]);
    let cause = format!("port {silent}: no answer within 1s");
    assert!(refusal.contains(&cause), "{refusal}");

    let hosts = url(&[silent, standby, primary]) + "?target_session_attrs=primary";
    let server = Server::with(&["--db", &hosts]);
    server.player("Ada");
    services.run("stop", &["postgres"]);
    services.run("start", &["postgres"]);
    wait_until_it_writes(&server);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_frozen_primary_is_left_for_its_promoted_standby_and_never_used_again() {
    let services = Services::start(&["postgres", "standby"]);
    let (old, new) = (services.ports[0], services.standby_port);
    let flags = ["--db", &url(&[old, new])];
    let mut server = Server::with(&flags);
    server.player("Ada");
    eventually("the standby has the player", || {
        sql(&url(&[new]), "SELECT to_regclass('upgrades')") == "upgrades" && players(new) == 1
    });
    // In this order the standby is ready as soon as a call begins to wait.
    services.run("promote", &["standby"]);
    services.run("freeze", &["postgres"]);
    wait_until_it_writes(&server);
    let log = server.log();
    assert!(log.contains("its standby was promoted"), "{log}");

    // The old primary takes writes again, and is the only host that answers.
    services.run("thaw", &["postgres"]);
    services.run("stop", &["standby"]);
    eventually("the old primary is refused", || {
        server.log().contains("it was the primary before")
    });
    services.run("start", &["standby"]);
    wait_until_it_writes(&server);
    server.kill();
    assert_eq!(players(old), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_server_that_turns_read_only_is_left() {
    let services = Services::start(&["postgres", "standby"]);
    let (first, second) = (services.ports[0], services.standby_port);
    let server = Server::with(&["--db", &url(&[first, second])]);
    eventually("the standby has the tables", || {
        sql(&url(&[second]), "SELECT to_regclass('upgrades')") == "upgrades"
    });
    // Its sessions stay open.
    let read_only = "ALTER SYSTEM SET default_transaction_read_only = on";
    sql(&url(&[first]), read_only);
    sql(&url(&[first]), "SELECT pg_reload_conf()");
    eventually("the cause is logged", || {
        server.log().contains("default_transaction_read_only")
    });
    services.run("promote", &["standby"]);
    wait_until_it_writes(&server);
    assert_eq!(players(first), 0);
}
