//! Quick match and lists across nodes.

use super::Cluster;
use crate::lobby::quick_endings::*;
use crate::lobby::versions;
use crate::support::*;

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn every_search_ends_in_a_game_a_cancel_or_an_error() {
    let cluster = Cluster::of(2, &[]);
    let nodes = [&cluster.nodes[0], &cluster.nodes[1]];
    check_a_replaced_connection_is_told(nodes);
    check_a_cancel_that_races_the_match(nodes);
    check_a_player_who_left_is_not_seated(nodes);

    let mut ada = nodes[0].player("Ada");
    ada.ok("quick", json!({"game": "santorini"}));
    cluster.services.run("stop", &["postgres"]);
    assert_search_fails(&mut ada, "database_unavailable");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_caps_on_tables_hold() {
    let cluster = Cluster::of(2, &ADDRESS_LIMITS);
    check_an_address_at_its_limit_holds_up_nobody([&cluster.nodes[0], &cluster.nodes[1]]);
    check_matched_tables_count_against_an_address(&cluster.nodes[0]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_clients_of_a_killed_node_are_not_seated() {
    let mut cluster = Cluster::of(2, &[]);
    let queue = json!({"game": "santorini"});
    let mut lost = cluster.nodes[0].player("Lost");
    lost.ok("quick", queue.clone());
    cluster.nodes[0].kill();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| cluster.nodes[1].player(name));
    ada.ok("quick", queue.clone());
    bo.ok("quick", queue);
    assert_eq!(ada.push("table")["table"], bo.push("table")["table"]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn lists_and_histories_have_only_what_the_readers_protocol_knows() {
    let cluster = Cluster::of(2, &[]);
    let nodes = [&cluster.nodes[0], &cluster.nodes[1]];
    versions::check_lists(nodes);
    versions::check_a_rated_game_of_six(nodes);
}
