//! Undo, the host's tools, `mine` and slow games, across nodes and their loss.

use super::{Cluster, LONG_GRACE};
use crate::game_night::{Evening, first_state};
use crate::mine::{follow_a_game, update_where};
use crate::slow_games::{
    HOUR_MS, MINUTE_MS, advance_uptime, deserted_game, hours_left, wait_until_unloaded,
};
use crate::support::*;

/// It comes back to NATS last, and so misses what node 0 sends `meanwhile`.
fn cut_off_node_1(cluster: &Cluster, meanwhile: impl FnOnce()) {
    cluster.nodes[1].signal("STOP");
    cluster.services.run("stop", &["nats"]);
    cluster.services.run("start", &["nats"]);
    meanwhile();
    eventually("node 0 is back", || {
        cluster.nodes[0].log().matches("connected to NATS").count() > 1
    });
    cluster.nodes[1].signal("CONT");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn an_evening_goes_on_at_another_node() {
    let mut cluster = Cluster::of(2, &LONG_GRACE);
    let evening = Evening::begin(&cluster.nodes[0], &cluster.nodes[1]);
    cluster.nodes[0].kill();
    eventually("the table is taken over", || {
        cluster.nodes[1].metric("tables") == 1.0
    });
    evening.go_on(&cluster.nodes[1]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_subscriber_follows_a_table_on_another_node_also_after_an_outage() {
    let cluster = Cluster::of(2, &LONG_GRACE);
    follow_a_game(&cluster.nodes[0], &cluster.nodes[1]);

    let mut ada = cluster.nodes[0].solo_game(santorini());
    let mut phone = cluster.nodes[1].returning(Transport::Tcp, &ada.token());
    phone.request("mine", json!({"subscribe": true}));
    cut_off_node_1(&cluster, || drop(ada.ok("abort", json!({}))));
    phone.push_where("mine_update", |update| update["gone"] == json!([ada.table]));
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_slow_game_times_out_on_schedule_after_the_loss_of_its_node() {
    let mut cluster = Cluster::of(2, &[]);
    let (unloaded_ada, unloaded_bo) = deserted_game(&cluster.nodes[0]);
    wait_until_unloaded(&cluster.nodes[0]);
    let (mut loaded_ada, loaded_bo) = deserted_game(&cluster.nodes[0]);
    loaded_ada.join(&loaded_ada.table.clone());
    cluster.sql(&advance_uptime(23 * HOUR_MS));
    cluster.nodes[0].kill();

    let survivor = &cluster.nodes[1];
    assert_eq!(
        survivor.get_json("/api/tables")["tables"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    eventually("the table is taken over", || {
        survivor.metric("tables") == 1.0
    });
    wait_until_unloaded(survivor);
    assert_eq!(
        [&unloaded_ada, &loaded_ada].map(|ada| hours_left(survivor, ada)),
        [1, 1]
    );
    let phones = [&unloaded_bo, &loaded_bo].map(|bo| {
        let mut phone = survivor.returning(Transport::Tcp, &bo.token());
        assert_eq!(
            phone.request("mine", json!({"subscribe": true}))["tables"][0]["your_turn"],
            false
        );
        phone
    });
    cluster.sql(&advance_uptime(HOUR_MS + MINUTE_MS));
    for mut phone in phones {
        let entry = update_where(&mut phone, |entry| entry["your_turn"] == true);
        phone.join(entry["table"].as_str().unwrap());
        assert_eq!(first_state(&mut phone)["notes"][0]["note"], "timed_out");
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn signing_out_closes_connections_at_other_nodes_also_after_an_outage() {
    let cluster = Cluster::of(2, &LONG_GRACE);
    crate::signed_out::closes_other_devices(&cluster.nodes[0], &cluster.nodes[1]);

    let mut laptop = cluster.nodes[0].player("Cy");
    let code = laptop.ok("link", json!({}))["link_code"].take();
    let mut phone = cluster.nodes[1]
        .connect(Transport::Tcp)
        .hello(json!({"link_code": code}));
    cut_off_node_1(&cluster, || drop(laptop.ok("sign_out_others", json!({}))));
    phone.push("signed_out");
}
