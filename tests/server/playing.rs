//! Whole games, and the rules of `act`.

use std::collections::HashSet;
use std::thread;

use crate::support::*;

#[test]
fn tcp_websocket_and_a_bot_finish_catan_while_a_spectator_watches() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(catan(3));
    let mut spectator = server.player("Cy");
    spectator.watch(&ada.table);
    ada.add_bot("easy");
    ada.start();

    let (seen_by_ada, seen_by_bo, result) = thread::scope(|scope| {
        let (ada, bo) = (
            scope.spawn(|| ada.play_to_the_end(1)),
            scope.spawn(|| bo.play_to_the_end(2)),
        );
        let result = spectator.result();
        (ada.join().unwrap(), bo.join().unwrap(), result)
    });
    assert_eq!(result["reason"], "points");
    assert_eq!(
        [&seen_by_ada["result"], &seen_by_bo["result"]],
        [&result, &result]
    );

    let record = server.get_json(&format!("/api/games/{}", ada.table));
    assert_eq!(record["result"], result);
    assert_eq!(
        seen_by_ada["seq"],
        record["steps"].as_array().unwrap().len()
    );
}

#[test]
fn two_hundred_tables_of_bots_run_at_once_and_all_finish() {
    let server = Server::start();
    let mut hosts: Vec<Client> = (0..200)
        .map(|number| {
            let mut host = server.player("Host");
            let (settings, seats) = if number % 2 == 0 {
                (catan(4), 4)
            } else {
                (json!({"game": "santorini"}), 2)
            };
            host.create(with(settings, json!({"pace_ms": 0})));
            for seat in 0..seats {
                host.add_bot(if seat == 1 { "random" } else { "easy" });
            }
            host
        })
        .collect();
    assert_eq!(server.metric("tables"), 200.0);
    for host in &mut hosts {
        host.start();
        host.ok("leave", json!({}));
    }
    eventually("all have finished", || {
        server.metric("games_finished_total") == 200.0
    });
    for host in &hosts {
        let record = server.get_json(&format!("/api/games/{}", host.table));
        assert_eq!(record["result"]["winners"].as_array().unwrap().len(), 1);
    }
    eventually("no actor is left", || {
        server.metric("tables") + server.metric("bots") == 0.0
    });
    assert_eq!(server.metric("panics_total"), 0.0);
}

#[test]
fn a_reply_precedes_its_pushes_and_only_a_first_state_has_the_setup() {
    let server = Server::start();
    let (mut ada, _bo) = server.two_seated(santorini());
    ada.start();
    let first = ada.push("state");
    assert_eq!((&first["seq"], &first["history"]), (&json!(0), &json!([])));
    assert!(first["setup"].is_object());

    ada.connection.send(
        &with(
            json!({"type": "act", "id": [1, "a"]}),
            ActionPicker::new(0).answer(&first),
        )
        .to_string(),
    );
    assert_eq!(
        ada.receive(),
        json!({"type": "ok", "id": [1, "a"], "seq": 1})
    );
    let second = ada.receive();
    assert_eq!(second["seq"], 1);
    assert_eq!((second.get("setup"), second.get("id")), (None, None));

    let mut late = server.player("Cy");
    late.watch(&ada.table);
    let seen = late.push("state");
    assert_eq!((&seen["seat"], &seen["legal"]), (&Value::Null, &json!([])));
    assert_eq!(
        (&seen["history"], &seen["view"]),
        (&second["events"], &second["view"])
    );
}

#[test]
fn only_the_seats_own_action_makes_a_seq_stale() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(json!({"game": "santorini"}));
    ada.start();
    let mut picker = ActionPicker::new(0);
    let choice = picker.answer(&ada.turn());
    ada.ok("act", choice.clone());
    ada.fails("act", choice, "stale");

    let answer = picker.answer(&bo.turn());
    bo.fails(
        "act",
        with(answer.clone(), json!({"seq": 99})),
        "bad_request",
    );
    assert_eq!(bo.ok("act", with(answer, json!({"seq": 0})))["seq"], 2);
}

/// Ada plays both seats of Catan alone, up to the first state that passes `test`.
fn catan_until(server: &Server, test: impl Fn(&Value) -> bool) -> (Client, Value) {
    let mut ada = server.player("Ada");
    let table = ada.create(with(catan(2), json!({"seed": 7})));
    ada.join(&table);
    ada.ok("join", json!({"seat": 1}));
    ada.start();
    let mut picker = ActionPicker::new(0);
    loop {
        let state = ada.turn();
        if test(&state) {
            return (ada, state);
        }
        ada.ok("act", picker.answer(&state));
    }
}

#[test]
fn a_list_of_actions_is_all_or_nothing_and_a_roll_comes_last() {
    let server = Server::start();
    let roll = json!({"do": "roll"});
    let (mut ada, state) = catan_until(&server, |state| state["legal"][0] == roll);
    let message = ada.fails(
        "act",
        json!({"actions": [roll, {"do": "end_turn"}]}),
        "illegal_action",
    );
    assert!(
        message.starts_with("action 1 of 2: it must be the last"),
        "{message}"
    );
    ada.fails("act", json!({"actions": []}), "bad_request");
    assert_eq!(
        ada.ok("act", json!({"actions": [roll]}))["seq"],
        state["seq"].as_u64().unwrap() + 1
    );

    let (mut ada, state) = catan_until(&server, |_| true);
    let settle = &state["legal"][0];
    ada.fails(
        "act",
        json!({"actions": [settle, settle]}),
        "illegal_action",
    );
    assert_eq!(ada.ok("act", json!({"action": settle}))["seq"], 1);
}

#[test]
fn a_seed_repeats_a_game_and_games_without_one_differ() {
    let server = Server::start();
    let views: Vec<_> = (0..2)
        .map(|_| catan_until(&server, |state| state["seq"] == 60).1["view"].take())
        .collect();
    assert_eq!(views[0], views[1]);

    let maps = (0..3).map(|_| {
        let (mut ada, _bo) = server.two_seated(catan(2));
        ada.start();
        ada.push("state")["setup"].to_string()
    });
    assert_eq!(maps.collect::<HashSet<_>>().len(), 3);
}

#[test]
fn a_finished_game_replays_in_pages_and_a_running_one_is_not_given_out() {
    let server = Server::start();
    let (mut ada, state) = catan_until(&server, |state| state["seq"] == 130);
    let path = format!("/api/games/{}", ada.table);
    assert_eq!(server.http("GET", &path, &[]).0, 404);
    assert_eq!(server.http("GET", &format!("{path}/replay"), &[]).0, 404);

    ada.ok("resign", json!({"seat": 0}));
    let first = server.get_json(&format!("{path}/replay"));
    let last = server.get_json(&format!("{path}/replay?from={}", first["next"]));
    assert_eq!(first["length"], 131);
    assert_eq!((&first["next"], &last["next"]), (&json!(100), &Value::Null));
    let positions = [&first, &last].map(|page| page["positions"].as_array().unwrap());
    let seqs = positions.into_iter().flatten().map(|at| at["seq"].as_u64());
    assert!(seqs.eq((0..=130).map(Some)));
    assert_eq!(last["positions"][30]["view"]["turn"], state["view"]["turn"]);
    assert_ne!(last["positions"][29]["to_act"], json!([]));
    assert_eq!(last["positions"][30]["to_act"], json!([]));
    assert_eq!(
        server.get_json(&format!("{path}/replay?from={}", u64::MAX))["positions"],
        json!([])
    );
}
