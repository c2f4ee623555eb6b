//! A client may connect to any node for any table.

use std::thread;

use super::Cluster;
use crate::support::*;

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_game_is_listed_played_and_watched_across_nodes_and_reaches_no_other() {
    let cluster = Cluster::of(4, &[]);
    let [owner, second, third, uninvolved] = &cluster.nodes[..] else {
        panic!()
    };
    let mut browsing = uninvolved.player("Di");
    browsing.ok("lobby", json!({"subscribe": true}));

    let (mut ada, mut bo, mut cy) = (owner.player("Ada"), second.player("Bo"), third.player("Cy"));
    ada.create(with(santorini(), json!({"private": true})));
    let table = ada.create(catan(3));
    let listed = bo.request("list", json!({}));
    assert_eq!(
        (&listed["tables"][0]["table"], &listed["tables"][1]),
        (&json!(table), &Value::Null)
    );
    assert_eq!(
        bo.request("list", json!({"game": "santorini"}))["tables"],
        json!([])
    );
    ada.join(&table);
    bo.join(&table);
    cy.watch(&table);
    browsing.push_where("lobby", |page| {
        page["tables"][0]["spectators"] == 1 && page["tables"][0]["seats"][1]["connected"] == true
    });

    bo.ok("chat", json!({"text": "Hello"}));
    assert_eq!(
        [
            ada.push("chat")["from"].take(),
            cy.push("chat")["text"].take()
        ],
        ["Bo", "Hello"]
    );
    bo.fails("start", json!({}), "not_host");
    bo.fails("join", json!({"table": "aaaaaaaaaa"}), "no_such_table");
    ada.add_bot("easy");
    ada.start();
    let (last, seen) = thread::scope(|scope| {
        scope.spawn(|| ada.play_to_the_end(1));
        let seen = scope.spawn(|| {
            let states = std::iter::repeat_with(|| cy.push("state"));
            states
                .take_while(|state| state["result"].is_null())
                .map(|state| state["seq"].clone())
                .collect::<Vec<_>>()
        });
        (bo.play_to_the_end(2), seen.join().unwrap())
    });
    assert_eq!(seen, (0..last["seq"].as_u64().unwrap()).collect::<Vec<_>>());
    assert_eq!(
        uninvolved.get_json(&format!("/api/games/{table}"))["result"],
        last["result"]
    );

    let rematch = bo.ok("rematch", json!({}))["table"].take();
    assert_eq!(ada.ok("rematch", json!({}))["table"], rematch);
    assert_eq!(cy.join(rematch.as_str().unwrap()), 0);
    assert!(cluster.messages_from_and_to(2)[1] > seen.len() as u64);
    // It gets only its own probes, one of which may be on its way.
    let [sent, received] = cluster.messages_from_and_to(3);
    assert!(sent.abs_diff(received) <= 1, "{sent}, {received}");
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_token_works_on_every_node_and_the_newest_connection_wins() {
    let cluster = Cluster::of(3, &["--admin-token", "secret"]);
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [1, 0]);
    let mut again = cluster.nodes[2].returning(Transport::WebSocket, &ada.token());
    assert_eq!(again.welcome["tables"][0]["table"], ada.table);
    assert_eq!(again.join(&ada.table), 0);
    assert_eq!(ada.push("replaced")["seat"], 0);
    let action = ActionPicker::new(0).answer(&again.turn());
    ada.fails("act", action.clone(), "not_seated");
    again.ok("act", action);

    drop(again);
    bo.push_where("table", |table| {
        table["seats"][0]["connected"] == false && table["status"] == "playing"
    });
    let close = format!("/api/admin/tables/{}/close", ada.table);
    assert_eq!(
        cluster.nodes[2]
            .http("POST", &close, &["authorization: Bearer secret"])
            .0,
        200
    );
    assert_eq!(ada.result()["reason"], "aborted");
    drop((ada, bo));
    eventually("no table is in memory", || {
        cluster
            .nodes
            .iter()
            .all(|node| node.metric("tables") == 0.0)
    });
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn quick_match_pairs_distinct_players_of_different_nodes() {
    let cluster = Cluster::of(2, &[]);
    let [first, second] = &cluster.nodes[..] else {
        panic!()
    };
    let queue = json!({"game": "santorini"});
    let mut cancels = first.player("Cy");
    cancels.ok("quick", queue.clone());
    cancels.ok("quick", json!({"cancel": true}));
    let mut earlier = second.player("Ada");
    earlier.ok("quick", queue.clone());
    let mut ada = first.returning(Transport::Tcp, &earlier.token());
    ada.ok("quick", queue.clone());
    let mut bo = second.player("Bo");
    bo.ok("quick", queue);

    let (table, seat) = (ada.push("table"), ada.push("state")["seat"].take());
    assert_eq!(
        (&table["rated"], &bo.push("table")["table"]),
        (&json!(true), &table["table"])
    );
    bo.ok("resign", json!({"table": table["table"]}));
    assert_eq!(ada.result()["winners"], json!([seat]));
    let standings = cancels.request("leaderboard", json!({"game": "santorini"}));
    assert_eq!(
        [
            &standings["players"][0]["name"],
            &standings["players"][1]["name"]
        ],
        ["Ada", "Bo"]
    );
    assert_eq!(earlier.push("error")["reason"], "queued_elsewhere");
    earlier.ok("ping", json!({}));
    assert!(cancels.pushes.is_empty() && earlier.pushes.is_empty());
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn the_list_of_all_nodes_is_paged() {
    let cluster = Cluster::of(2, &[]);
    let mut hosts: Vec<_> = cluster
        .nodes
        .iter()
        .map(|node| node.player("Ada"))
        .collect();
    let mut created: Vec<_> = (0..60)
        .map(|number| hosts[number % 2].create(santorini()))
        .collect();
    let first = hosts[0].request("list", json!({}));
    let second = hosts[1].request("list", json!({"after": first["next"]}));
    assert_eq!(second["next"], Value::Null);
    let listed = [&first, &second]
        .into_iter()
        .flat_map(|page| page["tables"].as_array().unwrap());
    let mut listed: Vec<_> = listed
        .map(|table| table["table"].as_str().unwrap())
        .collect();
    listed.sort_unstable();
    created.sort_unstable();
    assert_eq!(listed, created);
}
