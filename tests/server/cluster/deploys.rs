//! What the clients of one node see when another gets SIGTERM, or their tables move.

use std::time::Duration;

use super::{Cluster, LONG_GRACE};
use crate::game_night::first_state;
use crate::support::*;

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_client_at_many_tables_gets_its_first_states_as_it_reads() {
    const TABLES: usize = 150;
    let mut cluster = Cluster::of(2, &LONG_GRACE);
    let (mut host, mut farm) = (
        cluster.nodes[0].player("Ada"),
        cluster.nodes[1].player("Bo"),
    );
    (host.schemas, farm.schemas) = (Schemas::Unchecked, Schemas::Unchecked);
    for _ in 0..TABLES {
        let table = host.create(with(catan(2), json!({"anyone_starts": true})));
        host.join(&table);
        farm.join(&table);
        farm.start();
    }
    farm.ok("ping", json!({}));
    farm.pushes.clear();

    assert!(cluster.nodes[0].terminate().success());
    eventually("the tables have moved", || {
        cluster.nodes[1].metric("tables") == TABLES as f64
    });
    // Time in which to send it too much.
    std::thread::sleep(Duration::from_secs(1));
    let mut tables = std::collections::HashSet::new();
    while tables.len() < TABLES {
        tables.insert(first_state(&mut farm)["table"].to_string());
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_seat_stays_with_the_connection_that_played_it() {
    let mut cluster = Cluster::of(2, &LONG_GRACE);
    let mut host = cluster.nodes[0].player("Ada");
    let mut pairs = Vec::new();
    for gives_it_up in [true, false].repeat(5) {
        let table = host.create(santorini());
        let mut watching = cluster.nodes[1].player("Bo");
        host.join(&table);
        watching.join(&table);
        if gives_it_up {
            watching.ok("leave", json!({"seat": 1}));
        }
        let mut playing = cluster.nodes[1].rejoin(Transport::Tcp, &watching);
        host.start();
        let seats = [&mut watching, &mut playing].map(|client| first_state(client)["seat"].take());
        pairs.push(([watching, playing], seats));
    }
    assert!(cluster.nodes[0].terminate().success());
    for (mut clients, seats) in pairs {
        assert_eq!(seats, [Value::Null, json!(1)]);
        let after = clients
            .each_mut()
            .map(|client| first_state(client)["seat"].take());
        assert_eq!(after, seats);
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_node_that_once_refused_a_connection_does_not_give_it_the_seat_that_it_had_then() {
    const MOVE_TABLE: &str =
        "UPDATE ownership SET node = (SELECT id FROM nodes WHERE id <> ownership.node)";
    let cluster = Cluster::of(2, &LONG_GRACE);
    let (mut watching, _bo) = cluster.two_player_game(santorini(), [0, 0]);
    let act = ActionPicker::new(0).answer(&watching.turn());

    // The other node owns the table, and cannot load it.
    cluster.sql(MOVE_TABLE);
    cluster.sql(
        "DO $$ BEGIN EXECUTE format('ALTER TABLE ownership ADD CONSTRAINT refuse
         CHECK (node <> %s) NOT VALID', (SELECT node FROM ownership)); END $$",
    );
    watching.fails("act", act.clone(), "unavailable");
    eventually("that node has refused", || {
        watching.request("act", act.clone())["reason"] == "database_unavailable"
    });
    cluster.sql("UPDATE ownership SET node = NULL");
    assert_eq!(first_state(&mut watching)["seat"], 0);
    let mut playing = cluster.nodes[0].rejoin(Transport::Tcp, &watching);
    watching.push("replaced");
    for client in [&mut watching, &mut playing] {
        first_state(client);
    }

    cluster.sql("ALTER TABLE ownership DROP CONSTRAINT refuse");
    cluster.sql(MOVE_TABLE);
    playing.fails("act", act, "unavailable");
    assert_eq!(first_state(&mut playing)["seat"], 0);
    let next = loop {
        match watching.receive() {
            push if push["type"] == "table" => {}
            push => break push,
        }
    };
    assert!(next["type"] == "state" && next["seat"].is_null(), "{next}");
}
