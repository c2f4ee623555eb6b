//! Finding the primary among several hosts.

use std::net::TcpListener;

use super::{Services, assert_refused, url, wait_for_warning, wait_until_it_writes};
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
    assert_refused(&["--db", &url(&[standby])], "a read-only standby");
    let impatient = url(&[silent]) + "?connect_timeout=1";
    let cause = format!("port {silent}: no answer within 1s");
    assert_refused(&["--db", &impatient], &cause);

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
    services.run("promote", &["standby"]);
    services.run("freeze", &["postgres"]);
    wait_until_it_writes(&server);
    wait_for_warning(&server, "a standby of PostgreSQL was promoted");

    // The old primary takes writes again, and is the only host that answers.
    services.run("thaw", &["postgres"]);
    services.run("stop", &["standby"]);
    wait_for_warning(&server, "it was the primary before");
    services.run("start", &["standby"]);
    wait_until_it_writes(&server);
    server.kill();
    assert_eq!(players(old), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn all_connections_leave_a_server_that_turns_read_only() {
    // A copy that is not a standby, as in a move to a new version, so no timeline tells them apart.
    let [old, new] = [(); 2].map(|()| Services::start(&["postgres"]));
    let (first, second) = (old.ports[0], new.ports[0]);
    let set_read_only = |port, value| {
        let setting = format!("ALTER SYSTEM SET default_transaction_read_only = {value}");
        sql(&url(&[port]), &setting);
        sql(&url(&[port]), "SELECT pg_reload_conf()");
    };
    drop(Server::with(&["--db", &url(&[second])]));
    set_read_only(second, "on");
    let server = Server::with(&["--db", &url(&[first, second])]);
    // Its sessions stay open.
    set_read_only(first, "on");
    wait_for_warning(&server, "default_transaction_read_only");
    set_read_only(second, "off");
    wait_until_it_writes(&server);
    let token = server.player("Bo").token();
    server.returning(Transport::Tcp, &token);
    assert_eq!(players(first), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_standby_that_answers_first_after_a_restart_is_not_kept() {
    let services = Services::start(&["postgres", "standby"]);
    let server = Server::with(&["--db", &url(&[services.standby_port, services.ports[0]])]);
    services.run("stop", &["postgres"]);
    wait_for_warning(&server, "a read-only standby");
    services.run("start", &["postgres"]);
    wait_until_it_writes(&server);
}
