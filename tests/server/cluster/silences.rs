//! Services and nodes that stop answering, and report no error.

use std::time::{Duration, Instant};

use super::proxy::Proxy;
use super::{Cluster, retry_while_unavailable};
use crate::game_night::first_state;
use crate::outages::assert_a_freeze_costs_no_time;
use crate::support::*;

const SHORT_GRACE: [&str; 2] = ["--grace", "1s"];

#[track_caller]
fn wait_for_health(node: &Server, fault: Option<&str>) {
    eventually(&format!("/healthz shows {fault:?}"), || {
        let (status, body) = node.http("GET", "/healthz", &[]);
        fault.map_or(status == 200, |fault| status == 503 && body.contains(fault))
    });
}

#[track_caller]
fn wait_for_metric(node: &Server, name: &str, value: f64) {
    eventually(&format!("{name} is {value}"), || node.metric(name) == value);
}

/// A game at node 0 with a second for each turn, whose other player is on node 1. It is paused
/// until `cut_off` has been called. Returns its host, that player, and the `seq`.
fn cut_off_from_a_quick_game(cluster: &Cluster, cut_off: impl FnOnce()) -> (Client, Client, Value) {
    let settings = with(catan(2), json!({"clock": {"turn_s": 1}}));
    let (mut ada, bo) = cluster.two_player_game(settings, [0, 1]);
    ada.ok("pause", json!({}));
    cut_off();
    ada.ok("ping", json!({}));
    ada.pushes.clear();
    ada.ok("unpause", json!({}));
    let seq = first_state(&mut ada)["seq"].take();
    (ada, bo, seq)
}

#[track_caller]
fn assert_nobody_was_played_for(client: &mut Client) {
    client.ok("ping", json!({}));
    let is_step_or_note = |push: &&Value| push["type"] == "state" || push["type"] == "note";
    assert_eq!(client.pushes.iter().find(is_step_or_note), None);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn while_nats_is_frozen_no_clock_runs_out_and_a_refused_move_stays_unplayed() {
    let cluster = Cluster::of(2, &SHORT_GRACE);
    let waiting = with(santorini(), json!({"absent": "wait"}));
    let (mut mover, _other) = cluster.two_player_game(waiting, [1, 0]);
    let act = ActionPicker::new(0).answer(&mover.turn());
    let freeze = || cluster.services.run("freeze", &["nats"]);
    let (mut ada, _bo, seq) = cut_off_from_a_quick_game(&cluster, freeze);

    mover.fails("act", act.clone(), "unavailable");
    for node in &cluster.nodes {
        wait_for_health(node, Some("nats_failing"));
        wait_for_metric(node, "nats_up", 0.0);
        assert_eq!(node.http("GET", "/healthz?ignore=nats", &[]).0, 200);
    }
    assert_nobody_was_played_for(&mut ada);

    cluster.services.run("thaw", &["nats"]);
    assert_eq!(first_state(&mut mover)["seq"], 0);
    assert_eq!(retry_while_unavailable(&mut mover, "act", act)["seq"], 1);
    ada.push_where("state", |state| state["seq"].as_u64() > seq.as_u64());
    wait_for_metric(&cluster.nodes[0], "nats_up", 1.0);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_move_that_waited_in_a_frozen_owners_socket_stays_unplayed() {
    let cluster = Cluster::of(2, &[]);
    let (mut mover, _other) = cluster.two_player_game(santorini(), [1, 0]);
    let act = ActionPicker::new(0).answer(&mover.turn());
    cluster.nodes[0].signal("STOP");
    mover.fails("act", act, "unavailable");
    cluster.nodes[0].signal("CONT");
    assert_eq!(first_state(&mut mover)["seq"], 0);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_clock_waits_for_a_player_whose_node_alone_has_lost_nats_until_that_node_dies() {
    let mut cluster = Cluster::of(1, &SHORT_GRACE);
    let proxy = Proxy::to(cluster.services.ports[1]);
    let nats = format!("nats://127.0.0.1:{}", proxy.port);
    let database = cluster.services.database();
    (cluster.nodes).push(Server::with(&["--db", &database, "--nats", &nats]));
    let (mut ada, _bo, seq) = cut_off_from_a_quick_game(&cluster, || proxy.set_silent(true));

    ada.push_where("table", |table| {
        table["seats"][1]["connected"] == false && table["seats"][1]["stand_in"] == false
    });
    wait_for_health(&cluster.nodes[1], Some("nats_failing"));
    wait_for_health(&cluster.nodes[0], None);
    wait_for_metric(&cluster.nodes[0], "silent_nodes", 1.0);
    std::thread::sleep(Duration::from_millis(1_500));
    assert_nobody_was_played_for(&mut ada);

    let killed_at = Instant::now();
    cluster.nodes[1].kill();
    let timed_out = ada.push("state");
    assert!(killed_at.elapsed() >= Duration::from_secs(1));
    assert_eq!(timed_out["seq"], seq.as_u64().unwrap() + 1);
    wait_for_metric(&cluster.nodes[0], "silent_nodes", 0.0);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn while_postgres_is_frozen_no_clock_runs_out() {
    let cluster = Cluster::of(1, &[]);
    let freeze = |is_frozen| {
        let verb = if is_frozen { "freeze" } else { "thaw" };
        cluster.services.run(verb, &["postgres"]);
    };
    assert_a_freeze_costs_no_time(&cluster.nodes[0], freeze, || {
        wait_for_health(&cluster.nodes[0], Some("database_failing"));
    });
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn an_idle_node_shows_that_postgres_is_down_or_its_subjects_are_forbidden() {
    let cluster = Cluster::of(1, &[]);
    let (node, services) = (&cluster.nodes[0], &cluster.services);
    wait_for_metric(node, "lease_held", 1.0);
    services.run("stop", &["postgres"]);
    wait_for_metric(node, "lease_held", 0.0);
    assert_eq!(node.http("GET", "/healthz?ignore=nats", &[]).0, 503);
    services.run("start", &["postgres"]);
    wait_for_health(node, None);

    services.run("stop", &["nats"]);
    let settings = r#"no_auth_user: parlor
        authorization { users: [{user: parlor, password: unused, permissions: {subscribe: "other.>"}}] }"#;
    std::fs::write(services.folder.path().join("nats.conf"), settings).unwrap();
    services.run("start", &["nats"]);
    eventually("it is connected, and refused", || {
        node.log().to_lowercase().contains("permissions violation")
    });
    wait_for_health(node, Some("nats_failing"));
    eventually("the log says so", || {
        node.log().contains("forbids the subjects")
    });
}
