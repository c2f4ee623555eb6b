//! PostgreSQL dies or freezes, and its standby takes over.

use super::standby::{Replicated, assert_replays};
use super::{play_from, retry_while_unavailable};
use crate::game_night::first_state;
use crate::support::*;
use crate::telnet::Terminal;

/// Santorini's seats take turns at two steps each.
fn play_steps(players: [&mut Client; 2], seqs: std::ops::Range<u64>) {
    for seq in seqs {
        play_from(players[seq as usize / 2 % 2], seq);
    }
}

fn state_after_rollback(client: &mut Client) -> Value {
    client.push("rolled_back");
    first_state(client)
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn with_a_lagging_standby_tables_go_back_say_so_and_stay_playable() {
    let mut replicated = Replicated::start();
    let (cluster, nodes) = (&replicated.cluster, &replicated.cluster.nodes);
    let (mut ada, mut bo) = cluster.two_player_game(santorini(), [0, 1]);
    play_steps([&mut ada, &mut bo], 0..2);
    let stored = bo.turn_from(2);
    bo.pushes.push_front(stored.clone());
    let mut terminal = Terminal::named(&nodes[1], "Di");
    terminal.ask(&format!("watch {}", ada.table));
    let [mut untouched, mut resigner] = [(); 2].map(|()| nodes[0].solo_game(santorini()));
    let (mut host, mut guest) = (nodes[0].player("Eve"), nodes[1].player("Flo"));
    let waiting = host.create(santorini());
    host.join(&waiting);
    let code = host.ok("link", json!({}))["link_code"].take();

    replicated.begin_lag();
    play_steps([&mut ada, &mut bo], 2..5);
    let unsent = ActionPicker::new(0).answer(&ada.turn_from(5));
    resigner.ok("resign", json!({}));
    guest.join(&waiting);
    host.start();
    play_from(&mut host, 0);
    let mut newcomer = nodes[1].solo_game(santorini());
    let mut phone = (nodes[1].connect(Transport::Tcp)).hello(json!({"link_code": code}));
    replicated.promote(true);
    replicated.keep_leases();
    replicated.send_nodes_to_the_primary();

    // Moves are lost. No `seq` that was seen comes again, and each is stale.
    assert_eq!(
        retry_while_unavailable(&mut ada, "act", unsent)["code"],
        "stale"
    );
    let resumed = state_after_rollback(&mut bo);
    let seq = resumed["seq"].as_u64().unwrap();
    assert!(seq > 5 && resumed["view"] == stored["view"], "{resumed}");
    assert_eq!(resumed["notes"][0]["note"], "rolled_back");
    let act = ActionPicker::new(0).answer(&resumed);
    let resent = with(act.clone(), json!({"seq": 2}));
    assert_eq!(
        retry_while_unavailable(&mut bo, "act", resent)["code"],
        "stale"
    );
    assert_eq!(retry_while_unavailable(&mut bo, "act", act)["seq"], seq + 1);
    assert_eq!(
        state_after_rollback(&mut ada)["view"]["to_move"],
        stored["view"]["to_move"]
    );
    terminal.read_until("The server has lost the last changes");
    terminal.read_until("  The server lost some moves");

    // An ending is lost.
    assert_eq!(state_after_rollback(&mut resigner)["result"], Value::Null);
    // A seat and a start are lost.
    assert_eq!(guest.push("removed")["seat"], 1);
    guest.push("rolled_back");
    assert_eq!(guest.push("table")["status"], "waiting");
    host.push("rolled_back");
    retry_while_unavailable(&mut guest, "join", json!({}));
    retry_while_unavailable(&mut host, "start", json!({}));
    assert!(first_state(&mut guest)["seq"].as_u64() > Some(1));
    // A whole table is lost, with its player, and so is another's token.
    newcomer.push("removed");
    assert_eq!(newcomer.push("table_gone")["table"], newcomer.table);
    eventually("its player is stored again", || {
        nodes[0].knows(&newcomer.token())
    });
    phone.push("signed_out");
    // Nothing is lost.
    let act = ActionPicker::new(0).answer(&untouched.turn());
    assert_eq!(
        retry_while_unavailable(&mut untouched, "act", act)["seq"],
        1
    );
    assert!(
        untouched
            .pushes
            .iter()
            .all(|push| push["type"] != "rolled_back")
    );
    for node in nodes {
        eventually("it is healthy", || {
            node.http("GET", "/healthz", &[]).0 == 200
        });
        assert!(node.metric("leases_lost_total") >= 1.0);
    }

    let nodes = &mut replicated.cluster.nodes;
    nodes
        .iter_mut()
        .for_each(|node| assert!(node.terminate().success()));
    nodes[0].restart();
    let mut bo = nodes[0].rejoin(Transport::Tcp, &bo);
    assert_eq!(first_state(&mut bo)["seq"], seq + 1);
    bo.ok("resign", json!({}));
    assert_eq!(assert_replays(&nodes[0], &bo.table), 3);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn lost_moves_are_noticed_also_if_their_node_dies_and_an_undo_can_follow() {
    let mut replicated = Replicated::start();
    let settings = with(santorini(), json!({"undo": true}));
    let (mut ada, mut bo) = replicated.cluster.two_player_game(settings, [1, 1]);
    play_from(&mut ada, 0);
    replicated.begin_lag();
    play_steps([&mut ada, &mut bo], 1..3);
    replicated.cluster.nodes[0].kill();
    replicated.promote(true);
    replicated.send_nodes_to_the_primary();

    let resumed = state_after_rollback(&mut ada);
    let seq = resumed["seq"].as_u64().unwrap();
    assert!(seq > 3 && resumed["history"].as_array().unwrap().len() == 1);
    let undone = retry_while_unavailable(&mut ada, "undo", json!({"seq": seq}));
    assert_eq!(undone["seq"], seq + 1);
    play_from(&mut ada, seq + 1);
    let node = &mut replicated.cluster.nodes[1];
    assert_eq!(node.metric("rolled_back_games_total"), 1.0);

    assert!(node.terminate().success());
    node.restart();
    let mut ada = node.rejoin(Transport::Tcp, &ada);
    assert_eq!(first_state(&mut ada)["seq"], seq + 2);
    ada.ok("resign", json!({}));
    assert_eq!(assert_replays(node, &ada.table), 1);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn nodes_leave_a_frozen_primary_and_write_nothing_there_when_it_wakes() {
    let replicated = Replicated::start();
    let (mut ada, mut bo) = replicated.cluster.two_player_game(santorini(), [0, 1]);
    play_steps([&mut ada, &mut bo], 0..2);
    let act = ActionPicker::new(0).answer(&bo.turn_from(2));
    replicated.wait_for_the_standby();
    replicated.run_on_primary("freeze");
    replicated.swap_roles();
    replicated.send_nodes_to_the_primary();

    assert_eq!(retry_while_unavailable(&mut bo, "act", act)["seq"], 3);
    replicated.run_on_standby("thaw");
    play_from(&mut bo, 3);
    play_from(&mut ada, 4);
    let moves = "SELECT count(*) FROM journal";
    assert_eq!(replicated.query(moves), ["5"]);
    assert_eq!(replicated.query_standby(moves), ["2"]);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_move_that_a_synchronous_standby_lacks_is_neither_acknowledged_nor_shown() {
    let replicated = Replicated::start();
    replicated.make_synchronous();
    let mut ada = replicated.cluster.nodes[0].solo_game(santorini());
    let act = ActionPicker::new(0).answer(&ada.turn());
    replicated.run_on_standby("freeze");
    ada.fails("act", act.clone(), "unavailable");
    assert!(ada.pushes.iter().all(|push| push["seq"] != 1));

    replicated.run_on_standby("thaw");
    retry_while_unavailable(&mut ada, "act", act);
    ada.turn_from(1);
    assert_eq!(replicated.query("SELECT count(*) FROM journal"), ["1"]);
}
