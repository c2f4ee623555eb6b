//! A player's connection moves to the thread of its table, and nobody notices.

use crate::support::{ActionPicker, Client, Server, Transport, Value, json, santorini};

/// Connections are dealt out to the threads in turn, so some of these start apart from their table.
const GAMES: usize = 4;

fn moves_to(server: &Server, table: &str) -> usize {
    let line = format!("moves to the thread of table {table}");
    server.log().matches(&line).count()
}

fn has_several_cores() -> bool {
    std::thread::available_parallelism().unwrap().get() > 1
}

/// Sends a move, a ping and half of another in one write, so that all of it crosses threads.
fn act_with_more_behind_it(client: &mut Client, transport: Transport, state: &Value) {
    let mut act = ActionPicker::new(1).answer(state);
    (act["type"], act["id"], act["table"]) = (json!("act"), json!("act"), json!(client.table));
    let ping = |id| json!({"type": "ping", "id": id});
    let bytes = [act, ping("whole"), ping("split")].map(|json| transport.encode(json.to_string()));
    let bytes = bytes.concat();
    let (first, rest) = bytes.split_at(bytes.len() - 5);
    let mut replies = Vec::new();
    for (part, replies_after) in [(first, 2), (rest, 3)] {
        client.connection.send_raw(part);
        while replies.len() < replies_after {
            match client.receive() {
                push if push["id"].is_null() => client.pushes.push_back(push),
                reply => replies.push(json!([reply["type"], reply["id"]])),
            }
        }
    }
    assert_eq!(
        replies,
        ["act", "whole", "split"].map(|id| json!(["ok", id]))
    );
}

#[test]
fn a_player_moves_once_and_loses_no_input() {
    for transport in Transport::BOTH {
        let server = Server::start();
        let mut players = [(); GAMES].map(|()| server.player_on(transport, "Ada"));
        (players.iter_mut()).for_each(|player| player.start_solo_game(santorini()));
        for player in &mut players {
            let state = player.turn();
            act_with_more_behind_it(player, transport, &state);
            assert!(player.play_to_the_end(1)["result"]["winners"].is_array());
        }
        let moves = players.map(|player| moves_to(&server, &player.table));
        let most = moves.into_iter().max().unwrap();
        assert_eq!(most > 0, has_several_cores());
        // On a busy machine a table changes threads too.
        assert!(most as f64 <= 1.0 + server.metric("relocated_tables_total"));
    }
}

#[test]
fn a_spectator_stays_and_so_does_a_player_at_several_tables() {
    let server = Server::start();
    let (mut ada, mut watcher) = (server.player("Ada"), server.player("Bo"));
    let first_states = [(); GAMES].map(|()| {
        ada.start_solo_game(santorini());
        ada.turn()
    });
    for state in first_states {
        let table = state["table"].as_str().unwrap();
        table.clone_into(&mut ada.table);
        watcher.watch(table);
        let seq = ada.ok("act", ActionPicker::new(1).answer(&state))["seq"].clone();
        watcher.push_where("state", |seen| seen["table"] == table && seen["seq"] == seq);
        watcher.fails("act", ActionPicker::new(1).answer(&state), "not_seated");
        assert_eq!(moves_to(&server, table), 0);
    }
}
