//! A server without NATS never runs beside another.

use super::{Services, assert_refused, wait_until_it_writes};
use crate::cluster::{LONG_GRACE, play_from, retry_while_unavailable};
use crate::support::*;

#[track_caller]
fn assert_stops_when_thawed(mut server: Server) {
    server.signal("CONT");
    eventually("it says why it stops", || {
        server.log().contains("another Parlor server took")
    });
    assert_eq!(server.wait().code(), Some(1));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn after_postgres_restarts_only_one_of_two_servers_runs() {
    let services = Services::start(&["postgres"]);
    let flags = ["--db", &services.database()];
    let restart = || ["stop", "start"].map(|verb| services.run(verb, &["postgres"]));
    let first = Server::with(&flags);
    restart();
    wait_until_it_writes(&first);
    assert_refused(&flags, "another Parlor server is using it");

    // This time the second is there before the first has connected again.
    first.signal("STOP");
    restart();
    let second = Server::with(&flags);
    assert_stops_when_thawed(first);
    wait_until_it_writes(&second);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_frozen_servers_successor_takes_its_games() {
    let services = Services::start(&["postgres"]);
    let database = services.database();
    let flags = [&["--db", &database], &LONG_GRACE[..]].concat();
    let first = Server::with(&flags);
    let (mut ada, _bo) = first.two_seated(santorini());
    ada.start();
    play_from(&mut ada, 0);
    first.signal("STOP");

    let second = Server::with(&flags);
    assert_stops_when_thawed(first);
    let mut back = second.returning(Transport::Tcp, &ada.token());
    let reply = retry_while_unavailable(&mut back, "join", json!({"table": ada.table}));
    assert_eq!(reply["type"], "ok", "{reply}");
    assert_eq!(back.push("state")["seq"], 1);
}
