//! A NATS that is down, small or locked.

use std::collections::HashSet;
use std::fs;

use data_encoding::BASE64URL_NOPAD;
use nkeys::KeyPair;

use super::{SECRET, Services, assert_refused, wait_for_warning, warnings};
use crate::cluster::upgrade::sql;
use crate::cluster::{Cluster, LONG_GRACE, play_from, retry_while_unavailable};
use crate::support::*;

fn restart_nats(services: &Services, settings: Value) {
    let file = services.folder.path().join("nats.conf");
    fs::write(file, format!("{settings:#}\n")).unwrap();
    services.run("stop", &["nats"]);
    services.run("start", &["nats"]);
}

fn wait_until_healthy(node: &Server) {
    eventually("the node is healthy", || {
        node.http("GET", "/healthz", &[]).0 == 200
    });
}

fn assert_a_move_crosses_nodes(cluster: &Cluster) {
    cluster.nodes.iter().for_each(wait_until_healthy);
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [1, 0]);
    play_from(&mut ada, 0);
    bo.push_where("state", |state| state["seq"] == 1);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn nodes_start_while_nats_is_down_or_frozen_and_meet_once_it_is_back() {
    let services = Services::start(&["postgres"]);
    let flags = ["--db", &services.database(), "--nats", &services.nats()];
    let mut first = Server::with(&flags);
    assert!(first.terminate().success());
    assert_eq!(warnings(&first, "did not close in time"), 0);
    first.restart();
    assert_eq!(first.http("GET", "/healthz", &[]).0, 503);
    wait_for_warning(&first, "keep trying: 127.0.0.1 port");
    let (mut ada, _bo) = first.two_seated(santorini());
    ada.start();
    play_from(&mut ada, 0);

    services.run("start", &["nats"]);
    services.run("freeze", &["nats"]);
    let second = Server::with(&flags);
    wait_for_warning(&second, "out of reach: timed out");
    services.run("thaw", &["nats"]);
    let nodes = vec![first, second];
    assert_a_move_crosses_nodes(&Cluster { nodes, services });
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_node_that_cannot_reach_nats_leaves_a_stopped_nodes_tables_to_the_others() {
    let mut cluster = Cluster::of(1, &LONG_GRACE);
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let nowhere = format!("nats://{}", silent.local_addr().unwrap());
    let _cut_off = Server::with(&["--db", &cluster.services.database(), "--nats", &nowhere]);
    let (ada, _bo) = cluster.two_player_game(santorini(), [0, 0]);
    cluster.nodes[0].terminate();
    let (database, mut leases) = (cluster.services.database(), HashSet::new());
    eventually("the other node has had time to take the table", || {
        leases.insert(sql(&database, "SELECT lease_until FROM nodes"));
        leases.len() > 2
    });
    let owned = "SELECT count(*) FROM ownership WHERE node IS NOT NULL";
    assert_eq!(sql(&database, owned), "0");
    cluster.nodes[0].restart();
    let mut back = cluster.nodes[0].returning(Transport::Tcp, &ada.token());
    back.join(&ada.table);
    play_from(&mut back, 0);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_history_crosses_a_nats_with_a_small_max_payload_and_a_tiny_one_is_refused() {
    // The limit falls under running nodes.
    let cluster = Cluster::of(2, &LONG_GRACE);
    let services = &cluster.services;
    restart_nats(services, json!({"max_payload": 8192}));
    let mut ada = cluster.nodes[0].solo_game(catan(4));
    ada.play_moves(120);
    let mut watcher = cluster.nodes[1].player("Bo");
    retry_while_unavailable(&mut watcher, "watch", json!({"table": ada.table}));
    let state = watcher.push("state");
    assert!(state["history"].to_string().len() > 8192);

    restart_nats(services, json!({"max_payload": 8191}));
    let flags = ["--db", &services.database(), "--nats", &services.nats()];
    assert_refused(&flags, "max_payload of 8191 bytes");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn each_cause_of_a_failed_reconnection_is_logged_once_and_a_password_never() {
    let services = Services::start(&["postgres"]);
    let require = |password| json!({"authorization": {"user": "ada", "password": password}});
    restart_nats(&services, require(SECRET));
    let url = services.nats().replace("//", &format!("//ada:{SECRET}@"));
    let flags = ["--db", &services.database(), "--nats", &url];
    let node = Server::with_variables(&flags, &[("RUST_LOG", "trace")]);

    services.run("stop", &["nats"]);
    wait_for_warning(&node, "Connection refused");
    restart_nats(&services, require("changed"));
    wait_for_warning(&node, "authorization violation");
    assert_refused(&flags, "authorization violation");
    restart_nats(&services, require(SECRET));
    wait_until_healthy(&node);
    assert_eq!(warnings(&node, "Connection refused"), 1);
    assert_eq!(warnings(&node, "authorization violation"), 1);
    assert!(!node.log().contains(SECRET));
}

/// What `nsc` makes: a token in which `issuer` vouches for `subject`, with no limits.
fn jwt(kind: &str, subject: &KeyPair, issuer: &KeyPair) -> String {
    let no_limits = json!({"subs": -1, "data": -1, "payload": -1});
    let mut nats = with(no_limits.clone(), json!({"type": kind, "version": 2}));
    nats["limits"] = with(no_limits, json!({"conn": -1, "wildcards": true}));
    let header = json!({"typ": "JWT", "alg": "ed25519-nkey"});
    let claims = json!({"sub": subject.public_key(), "iss": issuer.public_key(), "nats": nats});
    let parts = [header, claims].map(|part| BASE64URL_NOPAD.encode(part.to_string().as_bytes()));
    let signed = parts.join(".");
    let signature = BASE64URL_NOPAD.encode(&issuer.sign(signed.as_bytes()).unwrap());
    format!("{signed}.{signature}")
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn nodes_sign_in_with_a_creds_file() {
    let services = Services::start(&["postgres"]);
    let (operator, account) = (KeyPair::new_operator(), KeyPair::new_account());
    let settings = json!({
        "operator": jwt("operator", &operator, &operator),
        "resolver": "MEMORY",
        "resolver_preload": {account.public_key(): jwt("account", &account, &operator)},
    });
    restart_nats(&services, settings);
    let user = KeyPair::new_user();
    let (token, seed) = (jwt("user", &user, &account), user.seed().unwrap());
    let creds = format!(
        "-----BEGIN NATS USER JWT-----\n{token}\n------END NATS USER JWT------\n\n\
         -----BEGIN USER NKEY SEED-----\n{seed}\n------END USER NKEY SEED------\n"
    );
    let file = services.folder.path().join("user.creds");
    let (database, nats) = (services.database(), services.nats());
    let flags = [
        "--db",
        &database,
        "--nats",
        &nats,
        "--nats-creds",
        file.to_str().unwrap(),
    ];
    assert_refused(&flags[..4], "authorization violation");
    assert_refused(&flags, "--nats-creds names: No such file");
    fs::write(&file, SECRET).unwrap();
    assert_refused(&flags, "cannot parse user JWT");

    let nodes = Vec::from([creds.trim().replace('\n', "\r\n"), creds].map(|text| {
        fs::write(&file, text).unwrap();
        Server::with_variables(&flags, &[("RUST_LOG", "trace")])
    }));
    let cluster = Cluster { nodes, services };
    assert_a_move_crosses_nodes(&cluster);
    assert!(!cluster.nodes[0].log().contains(&seed));
}
