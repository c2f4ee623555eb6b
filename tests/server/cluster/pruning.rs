//! Pruning on PostgreSQL.

use super::Cluster;
use crate::support::*;

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_player_who_is_connected_to_another_node_is_not_pruned() {
    let flags = [
        "--admin-token=secret",
        "--heartbeat=10ms",
        "--keep-records=90d",
    ];
    let cluster = Cluster::of(2, &flags);
    let ada = cluster.nodes[1].player("Ada");
    cluster.sql("UPDATE players SET seen_at = 0; INSERT INTO players VALUES ('gone', 'Bo', 0)");
    let holds = |condition: &str| {
        let mut psql = super::copying::psql(&cluster.services.database());
        let output = psql.args(["-Atc", &format!("SELECT {condition}")]).output();
        output.unwrap().stdout == b"t\n"
    };
    eventually("her node has marked her", || {
        holds("max(seen_at) > 0 FROM players")
    });
    cluster.nodes[0].prune("30d");
    assert!(holds("count(*) = 1 FROM players"));
    assert!(holds("looked_at > 0 AND steady_since = 0 FROM pruning"));
    cluster.nodes[0].returning(Transport::Tcp, &ada.token());
}
