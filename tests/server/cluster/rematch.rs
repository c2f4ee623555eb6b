//! A rematch concerns two tables, which can be on other nodes than their people.

use super::Cluster;
use crate::support::*;

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_rematch_is_declined_and_then_played_across_nodes_after_the_table_has_left_memory() {
    let cluster = Cluster::of(3, &["--unload-after", "200ms", "--grace", "200ms"]);
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [1, 2]);
    // Notes take lines of the journal between the steps.
    ada.ok("unwatch", json!({}));
    bo.turn();
    ada.ok("join", json!({}));
    ada.ok("resign", json!({}));
    assert_eq!(bo.result()["forfeits"], json!([0]));
    eventually("the table leaves memory", || {
        cluster
            .nodes
            .iter()
            .all(|node| node.metric("tables") == 0.0)
    });

    let declined = ada.ok("rematch", json!({"sit": true}))["table"].take();
    bo.push_where("table", |table| table["rematch"] == declined);
    bo.ok("rematch", json!({"cancel": true}));
    ada.push_where("table", |table| table["rematch_cancelled_by"].is_string());

    let rematch = bo.ok("rematch", json!({"sit": true}))["table"].take();
    assert_eq!(ada.ok("rematch", json!({"sit": true}))["table"], rematch);
    let state = bo.push_where("state", |state| state["table"] == rematch);
    bo.ok("act", ActionPicker::new(0).answer(&state));
    ada.push_where("state", |state| {
        state["table"] == rematch && state["seq"] == 1
    });
}
