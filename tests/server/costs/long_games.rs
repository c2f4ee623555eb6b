use super::{assert_limit, restart_with};
use crate::support::*;

/// More than the server encodes at once.
const LONG: usize = 3_000;

#[test]
fn a_long_history_arrives_whole_with_no_secret_and_before_later_pushes() {
    let server = Server::start();
    let mut game = LongGame::start(&server);
    let (table, mut early) = (game.table(), server.player("Bo"));
    early.schemas = Schemas::Unchecked;
    early.watch(&table);
    let mut public_events = early.push("state")["history"].as_array().unwrap().clone();
    while game.events.len() < LONG {
        game.play_a_move();
        public_events.extend_from_slice(early.push("state")["events"].as_array().unwrap());
    }

    let late = Transport::BOTH.map(|transport| {
        let mut late = server.player_on(transport, "Cy");
        late.schemas = Schemas::Unchecked;
        late.watch(&table);
        late
    });
    let seq = game.play_a_move();
    for mut late in late {
        assert_eq!(late.push("state")["history"], json!(public_events));
        assert_eq!(late.push("state")["seq"], seq);
    }
    let mut returned = server.returning(Transport::WebSocket, &game.player.token());
    returned.schemas = Schemas::Unchecked;
    returned.join(&table);
    assert_eq!(returned.push("state")["history"], json!(game.events));
}

#[test]
fn a_bot_plays_on_from_a_long_history() {
    let server = Server::with(&["--grace", "50ms"]);
    let mut game = LongGame::with_events(&server, LONG);
    let (seat, ada) = (game.seat_on_turn(), &mut game.player);
    eventually("she has been silent for long enough", || {
        ada.request("stand_in", json!({"seat": seat}))["type"] == "ok"
    });
    ada.push_where("state", |state| state["played_for"][0]["by"] == "stand_in");
    assert!(!server.log().contains("cannot read"));
}

#[test]
fn a_long_record_is_whole_and_a_page_of_its_replay_is_the_same_however_it_is_reached() {
    let mut server = Server::start();
    let mut game = LongGame::with_events(&server, LONG);
    let steps = game.play_a_move();
    game.resign();
    server.schemas = Schemas::Unchecked;
    let path = format!("/api/games/{}", game.table());
    let record = server.get_json(&path);
    assert_eq!(record["steps"].as_array().unwrap().len() as u64, steps);

    let page = |from: u64| server.get_json(&format!("{path}/replay?from={from}"));
    let out_of_order = page(200);
    let in_order: Vec<_> = (0..=steps).step_by(100).map(page).collect();
    assert_eq!(in_order[2], out_of_order);
    let positions = (in_order.iter()).flat_map(|page| page["positions"].as_array().unwrap());
    let seqs = positions.map(|position| position["seq"].as_u64().unwrap());
    assert!(seqs.eq(0..=steps));
}

#[test]
fn watchers_of_a_long_game_are_refused_at_last_and_its_player_is_not() {
    let mut server = Server::start();
    let mut game = LongGame::with_events(&server, LONG);
    game.resign();
    let (mut running, pest) = (LongGame::with_events(&server, LONG), server.player("Pest"));
    running.play_a_move();
    restart_with(&mut server, &["--rate-limit", "2"]);
    server.schemas = Schemas::Unchecked;

    let mut pest = server.returning(Transport::Tcp, &pest.token());
    let record = format!("/api/games/{}", game.table());
    let mut refusal = Value::Null;
    eventually("a watcher is refused", || {
        server.http("GET", &record, &[]);
        refusal = pest.request("watch", json!({"table": "aaaaaaaaaa"}));
        refusal["code"] == "rate_limited"
    });
    assert_limit(&refusal, "address_rate", "game_mebibytes");

    let mut returned = server.rejoin(Transport::Tcp, &running.player);
    assert_eq!(returned.push("state")["history"], json!(running.events));
}

#[test]
fn a_long_game_that_is_over_stays_in_memory_between_requests_for_it() {
    let mut server = Server::start();
    let mut game = LongGame::with_events(&server, LONG);
    game.resign();
    server.restart();
    let mut pest = server.player("Pest");
    eventually("it is there after a request", || {
        pest.request("leave", json!({"table": game.table()}));
        std::thread::sleep(std::time::Duration::from_millis(200));
        server.metric("tables") == 1.0
    });
}
