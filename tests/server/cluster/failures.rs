//! Nodes and services fail, and the games go on.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::RwLock;

use super::{Cluster, LONG_GRACE, RETRY_DELAY, play_from, retry_while_unavailable};
use crate::game_night::first_state;
use crate::support::*;

/// Santorini's seat 0 places two workers, and then seat 1 does.
fn place_first_workers(ada: &mut Client, bo: &mut Client) {
    play_from(ada, 0);
    play_from(ada, 1);
    for client in [ada, bo] {
        client.push_where("state", |state| state["seq"] == 2);
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn after_sigkill_another_node_takes_over_with_bots_and_clocks() {
    let mut cluster = Cluster::of(3, &LONG_GRACE);
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [1, 2]);
    place_first_workers(&mut ada, &mut bo);
    let (mut slow_player, _other) =
        cluster.two_player_game(with(catan(2), json!({"clock": {"turn_s": 1}})), [1, 2]);
    let mut host = cluster.nodes[0].player("Cy");
    let unwatched = host.create(with(santorini(), json!({"pace_ms": 50})));
    host.add_bot("random");
    host.add_bot("random");
    host.start();
    first_state(&mut slow_player);

    cluster.nodes[0].kill();
    let killed_at = Instant::now();
    let resumed = first_state(&mut bo);
    println!("the table was taken over after {:?}", killed_at.elapsed());
    assert_eq!((&resumed["seq"], &resumed["seat"]), (&json!(2), &json!(1)));
    assert_eq!(
        retry_while_unavailable(&mut bo, "act", ActionPicker::new(0).answer(&resumed))["seq"],
        3
    );
    assert_eq!(
        ada.push_where("state", |state| state["seq"] == 3)["seat"],
        0
    );

    let stopped_at = first_state(&mut slow_player)["seq"].as_u64();
    slow_player.push_where("state", |state| state["seq"].as_u64() > stopped_at);
    eventually("the bots have finished", || {
        cluster.nodes[1]
            .http("GET", &format!("/api/games/{unwatched}"), &[])
            .0
            == 200
    });
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_node_that_was_frozen_past_its_lease_neither_writes_nor_shows_a_move() {
    let cluster = Cluster::of(2, &LONG_GRACE);
    let (mut on_frozen_node, mut bo) = cluster.two_player_game(santorini(), [0, 1]);
    let state = on_frozen_node.turn();
    let [late, timely] = [0, 1].map(|index| json!({"type": "act", "id": "move", "table": bo.table, "action": state["legal"][index]}));
    first_state(&mut bo);

    cluster.nodes[0].signal("STOP");
    first_state(&mut bo);
    on_frozen_node.connection.send(&late.to_string());
    let mut ada = cluster.nodes[1].rejoin(Transport::Tcp, &on_frozen_node);
    ada.ok("act", json!({"action": timely["action"]}));
    let stored_view = bo.push_where("state", |state| state["seq"] == 1)["view"].take();

    cluster.nodes[0].signal("CONT");
    let (mut reply, mut shown) = (None, None);
    while reply.is_none() || shown.is_none() {
        match on_frozen_node.receive() {
            message if message["id"] == "move" => reply = Some(message),
            message if message["type"] == "state" => shown = Some(message),
            _ => {}
        }
    }
    assert_eq!(reply.unwrap()["type"], "error");
    assert_eq!(
        shown.map(|state| (state["seat"].clone(), state["view"].clone())),
        Some((Value::Null, stored_view))
    );
    ada.ok("resign", json!({}));
    let record = cluster.nodes[0].get_json(&format!("/api/games/{}", ada.table));
    assert_eq!(
        record["steps"],
        json!([{"seat": 0, "actions": [timely["action"]]}])
    );
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn while_postgres_is_down_moves_are_unavailable_and_then_play_resumes() {
    let cluster = Cluster::of(2, &LONG_GRACE);
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [0, 1]);
    play_from(&mut ada, 0);
    let action = ActionPicker::new(0).answer(&ada.turn_from(1));

    cluster.services.run("stop", &["postgres"]);
    ada.fails("act", action.clone(), "unavailable");
    bo.fails("resign", json!({}), "unavailable");
    bo.fails("list", json!({}), "unavailable");
    bo.fails("quick", json!({"game": "catan"}), "unavailable");
    assert!(bo.pushes.iter().all(|push| push["seq"].as_u64() < Some(2)));

    cluster.services.run("start", &["postgres"]);
    assert_eq!(retry_while_unavailable(&mut ada, "act", action)["seq"], 2);
    play_from(&mut bo, 2);
    ada.push_where("state", |state| state["seq"] == 3);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn while_nats_is_down_only_other_nodes_are_cut_off_and_then_the_state_is_resent() {
    let cluster = Cluster::of(2, &LONG_GRACE);
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [0, 1]);
    first_state(&mut bo);

    cluster.services.run("stop", &["nats"]);
    play_from(&mut ada, 0);
    play_from(&mut ada, 1);
    bo.fails("chat", json!({"text": "Hello?"}), "unavailable");
    assert!(bo.pushes.iter().all(|push| push["type"] != "state"));

    cluster.services.run("start", &["nats"]);
    let resent = first_state(&mut bo);
    assert_eq!(
        (&resent["seq"], resent["history"].as_array().unwrap().len()),
        (&json!(2), 2)
    );
    assert_eq!(
        retry_while_unavailable(&mut bo, "act", ActionPicker::new(0).answer(&resent))["seq"],
        3
    );
    ada.push_where("state", |state| state["seq"] == 3);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_player_whom_nats_cuts_off_loses_no_turn_and_no_seat() {
    let cluster = Cluster::of(2, &["--grace", "1s"]);
    let (mut ada, _bo) =
        cluster.two_player_game(with(catan(2), json!({"clock": {"turn_s": 1}})), [0, 1]);
    let seq_and_stand_in = |ada: &mut Client| {
        ada.ok("ping", json!({}));
        ada.pushes.clear();
        ada.join(&ada.table.clone());
        let stand_in = ada.push("table")["seats"][1]["stand_in"].take();
        (first_state(ada)["seq"].take(), stand_in)
    };
    ada.push_where("table", |table| table["status"] == "playing");
    cluster.services.run("stop", &["nats"]);
    ada.push_where("table", |table| table["seats"][1]["connected"] == false);
    let (seq, _) = seq_and_stand_in(&mut ada);
    thread::sleep(Duration::from_millis(2500));
    assert_eq!(seq_and_stand_in(&mut ada), (seq.clone(), json!(false)));

    cluster.services.run("start", &["nats"]);
    ada.push_where("state", |state| state["seq"].as_u64() > seq.as_u64());
}

/// A player against a bot, who goes on to the next node whenever the connection closes.
struct ReconnectingPlayer<'a> {
    nodes: &'a [RwLock<Server>],
    first_node: usize,
    table: String,
    token: String,
    moves: &'a AtomicUsize,
    acknowledged: Vec<(u64, Value)>,
}

impl ReconnectingPlayer<'_> {
    fn play(mut self, stop: &AtomicBool) {
        let mut nodes = self.nodes.iter().cycle().skip(self.first_node);
        let mut last = nodes.find_map(|node| self.play_on(node, stop)).unwrap();
        retry_while_unavailable(&mut last, "resign", json!({}));
        let record = self.nodes[0]
            .read()
            .get_json(&format!("/api/games/{}", last.table));
        assert_eq!(record["status"], "finished");
        for (seq, action) in &self.acknowledged {
            assert_eq!(
                record["steps"][*seq as usize - 1]["actions"],
                json!([action])
            );
        }
    }

    /// Returns the connection once it has moved after `stop`, and `None` if it closed first.
    fn play_on(&mut self, node: &RwLock<Server>, stop: &AtomicBool) -> Option<Client> {
        let mut client = node.try_read()?.connect(Transport::Tcp);
        client.table.clone_from(&self.table);
        client.try_request("hello", json!({"token": self.token}))?;
        while client.try_request("join", json!({}))?["type"] != "ok" {
            thread::sleep(RETRY_DELAY);
        }
        let mut picker = ActionPicker::new(self.acknowledged.len() as u64);
        loop {
            let state = client.pushes.pop_front().or_else(|| client.try_receive())?;
            if state["type"] != "state" || state["legal"] == json!([]) {
                continue;
            }
            let (act, is_last) = (picker.answer(&state), stop.load(Relaxed));
            let reply = client.try_request("act", act.clone())?;
            if let Some(seq) = reply["seq"].as_u64() {
                self.acknowledged.push((seq, act["action"].clone()));
                self.moves.fetch_add(1, Relaxed);
                if is_last {
                    return Some(client);
                }
            } else {
                // A table that moves to another node sends a fresh state, which may repeat
                // one that has been answered.
                assert!(
                    reply["code"] == "unavailable"
                        || reply["code"] == "stale"
                        || lost_a_race(&state, &act["action"], &reply, &client.pushes),
                    "{reply}"
                );
            }
            thread::sleep(RETRY_DELAY);
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_rolling_restart_of_three_nodes_under_load_loses_no_game() {
    let Cluster {
        nodes,
        services: _services,
    } = Cluster::of(3, &LONG_GRACE);
    let nodes: Vec<_> = nodes.into_iter().map(RwLock::new).collect();
    let (moves, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    let endless = with(
        catan(2),
        json!({"options": {"points_to_win": 15, "max_turns": 5000}, "pace_ms": 20}),
    );
    thread::scope(|scope| {
        for number in 0..18 {
            let mut creator = nodes[number % 3].read().player("Ada");
            let table = creator.create(endless.clone());
            creator.join(&table);
            creator.add_bot("random");
            creator.start();
            let token = creator.token();
            let player = ReconnectingPlayer {
                nodes: &nodes,
                first_node: number / 3,
                table,
                token,
                moves: &moves,
                acknowledged: Vec::new(),
            };
            scope.spawn(|| player.play(&stop));
        }
        for node in &nodes {
            let goal = moves.load(Relaxed) + 100;
            eventually("the games go on", || moves.load(Relaxed) >= goal);
            let mut node = node.write();
            assert!(node.terminate().success());
            node.restart();
        }
        stop.store(true, Relaxed);
    });
    drop(nodes);
}
