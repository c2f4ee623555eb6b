//! Catan's sizes and house rules, over real sockets.

use crate::support::*;

/// For tables that release 1 did not have.
fn server() -> Server {
    let mut server = Server::with(&["--think-ms", "1"]);
    server.schemas = Schemas::CurrentOnly;
    server
}

/// Plays the first legal action, and returns the next state to answer.
fn play_first(player: &mut Client, state: &Value) -> Value {
    let act = json!({"seat": state["seat"], "action": state["legal"][0]});
    let seq = player.ok("act", act)["seq"].as_u64().unwrap();
    player.turn_from(seq)
}

/// One player in six seats, with the first roller about to end the turn. Returns the order too.
fn before_the_short_turn(server: &Server, settings: Value) -> (Client, Value) {
    let six = json!({"game": "catan", "seats": 6, "seed": 1, "options": {"no_sevens_rounds": 1}});
    let mut ada = server.solo_game(with(six, settings));
    let first = ada.push("state");
    assert_eq!(first["setup"]["paired_turns"], true);
    let order = first["setup"]["order"].clone();
    ada.pushes.push_front(first);
    let mut state = ada.turn();
    while state["view"]["phase"] != "main" {
        state = play_first(&mut ada, &state);
    }
    (ada, order)
}

fn end_turn(player: &mut Client, seat: &Value) -> Value {
    let reply = player.ok("act", json!({"seat": seat, "action": {"do": "end_turn"}}));
    player.turn_from(reply["seq"].as_u64().unwrap())
}

/// The texts are what release 1 dealt and rolled, with the first legal action at each step.
#[test]
fn a_seed_keeps_its_board_and_dice_of_release_1() {
    let server = Server::start();
    for (seed, order, tiles, harbours, dice) in [
        (
            1,
            json!([1, 2, 3, 0]),
            "ore2 ore6 grain5 wood8 grain4 grain10 ore11 wood3 brick3 wool4 wool12 desert wood8 \
             wool11 brick6 brick5 wool10 grain9 wood9",
            "grain ore wood any any any any brick wool",
            "22 24 45 21 33 62 26 42 25 44 64 56 43 63 36 62 51 24 43 54",
        ),
        (
            2,
            json!([0, 1, 2]),
            "grain8 brick10 wood6 wood9 grain4 ore12 ore4 wool3 grain5 brick5 wool11 desert grain2 \
             wool3 wool11 wood6 ore8 brick9 wood10",
            "any ore any wood any any wool brick grain",
            "54 36 26 36 45 45 54 54 55 32 64 11 54 46 56 63 54 53 52 15",
        ),
        (
            77,
            json!([0, 1]),
            "wood4 brick6 wool12 desert ore3 ore4 ore9 grain8 wood11 brick3 wool5 grain8 wool11 \
             wool10 grain6 wood9 wood2 grain10 brick5",
            "any any brick grain any wool wood ore any",
            "46 34 64 25 51 22 41 25 52 46 26 11 53 13 35 65 31 45 45 34",
        ),
    ] {
        let seats = order.as_array().unwrap().len();
        let mut ada = server.solo_game(json!({"game": "catan", "seats": seats, "seed": seed}));
        let mut state = ada.turn();
        let setup = state["setup"].take();
        let dealt = setup["tiles"].as_array().unwrap()[..19].iter().map(|tile| {
            let number = tile["number"].to_string().replace("null", "");
            format!("{}{number}", tile["terrain"].as_str().unwrap())
        });
        let goods = setup["harbours"].as_array().unwrap().iter();
        let goods = goods.map(|harbour| harbour["resource"].as_str().unwrap_or("any"));
        assert_eq!(setup["order"], order);
        assert_eq!(Vec::from_iter(dealt).join(" "), tiles);
        assert_eq!(Vec::from_iter(goods).join(" "), harbours);
        let mut rolls = Vec::new();
        while rolls.len() < 20 {
            let (view, last) = (&state["view"], &state["view"]["dice"]);
            if view["phase"] == "roll" && !last.is_null() {
                rolls.push(format!("{}{}", last[0], last[1]));
            }
            state = play_first(&mut ada, &state);
        }
        assert_eq!(rolls.join(" "), dice);
    }
}

#[test]
fn six_bots_play_to_a_winner_with_every_house_rule_and_the_game_replays() {
    let server = server();
    let mut host = server.player("Ada");
    let options = json!({"friendly_robber": true, "no_sevens_rounds": 2, "layout": "balanced"});
    let table = host.create(with(catan(6), json!({"options": options})));
    host.watch(&table);
    for level in ["easy", "medium", "hard", "easy", "medium", "easy"] {
        host.add_bot(level);
    }
    host.start();
    let result = host.result();
    assert_eq!(result["reason"], "points");

    let (mut positions, mut from) = (Vec::new(), json!(0));
    while !from.is_null() {
        let mut page = server.get_json(&format!("/api/games/{table}/replay?from={from}"));
        positions.append(page["positions"].as_array_mut().unwrap());
        from = page["next"].take();
    }
    let views = || positions.iter().map(|position| &position["view"]);
    let winner = result["winners"][0].as_u64().unwrap() as usize;
    assert!(views().next_back().unwrap()["players"][winner]["points"].as_u64() >= Some(10));
    for seat in 0..6 {
        assert!(views().any(|view| view["short_turn"] == true && view["on_turn"] == seat));
    }
}

#[test]
fn a_table_of_six_seats_is_large_and_pairs_turns_only_if_five_start() {
    let server = server();
    let mut ada = server.player("Ada");
    let standard = json!({"game": "catan", "seats": 5, "options": {"island": "standard"}});
    let message = ada.fails("create", standard, "bad_request");
    assert!(message.contains("5 need the large island"), "{message}");
    for (players, is_paired) in [(4, Value::Null), (5, json!(true))] {
        let mut ada = server.player("Ada");
        ada.create(catan(6));
        for seat in 6 - players..6 {
            ada.ok("join", json!({"seat": seat}));
        }
        assert_eq!(ada.push("table")["options"]["island"], "large");
        ada.start();
        let setup = ada.push("state")["setup"].take();
        assert_eq!(setup["tiles"].as_array().unwrap().len(), 52);
        assert_eq!(setup["paired_turns"], is_paired);
    }
}

#[test]
fn a_short_turn_has_its_own_clock_and_ends_when_that_runs_out() {
    let server = server();
    let (mut ada, order) = before_the_short_turn(&server, json!({"clock": {"turn_s": 2}}));
    let timed_out = |ada: &mut Client| {
        let state = ada.push_where("state", |state| state["notes"][0]["note"] == "timed_out");
        let seq = state["seq"].as_u64().unwrap();
        ada.pushes.push_front(state.clone());
        (state["notes"][0]["seat"].clone(), ada.turn_from(seq))
    };
    // The roller uses up all their time, and the short turn still gets the whole of its own.
    let (seat, short) = timed_out(&mut ada);
    assert_eq!((&seat, &short["seat"]), (&order[0], &order[3]));
    assert_eq!(short["view"]["short_turn"], true);
    assert!(short["clock_ms"].as_u64() > Some(1000), "{short}");
    ada.push_where("state", |state| {
        state["seq"].as_u64() > short["seq"].as_u64()
    });
    let (_, state) = server.watch_briefly(&server.player("Cy"), &ada.table);
    let (notes, played) = (&state["notes"], &state["played_for"]);
    assert_eq!(
        (&notes[1]["note"], &notes[1]["seat"]),
        (&json!("timed_out"), &order[3])
    );
    let from = played[1]["from"].as_u64().unwrap() as usize;
    let next = json!({"event": "turn_started", "seat": order[1], "turn": 2});
    assert_eq!(
        (&played[1]["by"], &state["history"][from]),
        (&json!("clock"), &next)
    );
}

#[test]
fn a_short_turn_is_undone_at_both_ends_and_survives_a_restart() {
    let mut server = server();
    let (mut ada, order) = before_the_short_turn(&server, json!({"undo": true}));
    let undo = |ada: &mut Client, seat: &Value| {
        let reply = ada.ok("undo", json!({"seat": seat}));
        ada.turn_from(reply["seq"].as_u64().unwrap())
    };
    let short = end_turn(&mut ada, &order[0]);
    let started = json!({"event": "turn_started", "seat": order[3], "turn": 1, "short": true});
    assert_eq!(
        (&short["seat"], &short["events"]),
        (&order[3], &json!([started]))
    );
    let back = undo(&mut ada, &order[0]);
    assert_eq!(
        (&back["seat"], &back["view"]["short_turn"]),
        (&order[0], &Value::Null)
    );
    end_turn(&mut ada, &order[0]);
    assert_eq!(end_turn(&mut ada, &order[3])["seat"], order[1]);
    assert_eq!(undo(&mut ada, &order[3])["view"], short["view"]);

    server.restart();
    let mut back = server.returning(Transport::Tcp, &ada.token());
    back.table = ada.table.clone();
    for seat in [&order[3], &order[1]] {
        back.ok("join", json!({"seat": seat}));
    }
    let reloaded = back.turn();
    assert_eq!(
        (&reloaded["view"], &reloaded["legal"]),
        (&short["view"], &short["legal"])
    );
    let offer = json!({"do": "offer", "give": {"wood": 1}, "get": {"ore": 1}});
    let refusal = back.request("act", json!({"seat": order[3], "action": offer}));
    assert_eq!(refusal["reason"], "short_turn_trade");
    let next = end_turn(&mut back, &order[3]);
    assert_eq!(
        (&next["seat"], &next["view"]["phase"]),
        (&order[1], &json!("roll"))
    );
}

/// Every message here is also checked against release 1's schema.
#[test]
fn a_reason_for_declining_reaches_everyone_at_a_default_table() {
    let server = Server::start();
    let mut ada = server.solo_game(json!({"game": "catan", "seats": 3, "seed": 2}));
    let mut state = ada.turn();
    while state["view"]["phase"] != "main" {
        state = play_first(&mut ada, &state);
    }
    let hand = state["view"]["players"][0]["hand"].as_object().unwrap();
    let find = |held: bool| {
        hand.iter()
            .find(|(_, count)| (**count != 0) == held)
            .unwrap()
            .0
    };
    let offer = json!({"do": "offer", "give": {find(true): 1}, "get": {find(false): 1}});
    ada.ok("act", json!({"seat": 0, "action": offer}));
    let decline = json!({"do": "decline", "offer": 1, "reason": "not_enough"});
    ada.ok("act", json!({"seat": 2, "action": decline}));

    let (_, seen) = server.watch_briefly(&server.player("Cy"), &ada.table);
    let event = json!({"event": "declined", "seat": 2, "offer": 1, "reason": "not_enough"});
    assert_eq!(seen["history"].as_array().unwrap().last(), Some(&event));
    assert_eq!(
        seen["view"]["offers"][0]["reasons"],
        json!([{"seat": 2, "reason": "not_enough"}])
    );
}
