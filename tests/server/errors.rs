//! Bad input gets its error, with a stable `reason` and `params`, and the game goes on.

use crate::support::*;

#[test]
fn each_bad_request_gets_its_error_and_the_game_goes_on() {
    for transport in Transport::BOTH {
        let server = Server::start();
        let (mut host, mut guest) = (
            server.player_on(transport, "Ada"),
            server.player_on(transport, "Bo"),
        );
        let mut spectator = server.player_on(transport, "Cy");
        let table = host.create(santorini());
        host.join(&table);
        guest.join(&table);
        spectator.watch(&table);

        guest.fails("start", json!({}), "not_host");
        host.start();
        let action = json!({"action": host.push("state")["legal"][0]});
        assert!(
            guest
                .fails("act", action.clone(), "not_your_turn")
                .ends_with("waiting for Ada")
        );
        spectator.fails("act", action.clone(), "not_seated");
        assert!(
            host.fails("dance", json!({}), "bad_request")
                .starts_with(r#"unknown type "dance""#)
        );
        host.fails("act", json!({"action": {"do": "fly"}}), "illegal_action");
        host.fails(
            "act",
            json!({"action": {"do": "build", "at": "C3"}}),
            "illegal_action",
        );
        host.connection.send(r#"{"type":"act",}"#);
        let malformed = host.push("error");
        assert_eq!(malformed["code"], "bad_request");
        assert!(
            malformed["message"].as_str().unwrap().contains("column 15"),
            "{malformed}"
        );

        assert_eq!(host.ok("act", action)["seq"], 1);
        spectator.push_where("state", |state| state["seq"] == 1);
    }
}

#[test]
fn an_invalid_field_is_named() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    for (settings, named) in [
        (json!({}), "missing field `game`"),
        (json!({"game": "chess"}), "choose catan or santorini"),
        (
            json!({"game": "catan", "seats": 7}),
            "seats in Catan must be from 2 to 6",
        ),
        (
            json!({"game": "catan", "seats": "four"}),
            "create, seats: invalid type",
        ),
        (json!({"game": "santorini", "seats": 3}), "must be 2"),
        (
            json!({"game": "catan", "options": {"points_to_win": 99}}),
            "points_to_win",
        ),
        (json!({"game": "catan", "options": {"pionts": 9}}), "pionts"),
        (
            json!({"game": "catan", "clock": {"turn_s": 0}}),
            "clock.turn_s",
        ),
        (json!({"game": "catan", "pace_ms": 1e30}), "pace_ms"),
    ] {
        let message = ada.fails("create", settings, "bad_request");
        assert!(message.contains(named), "{message}");
    }
    for table in ["nope", "aaaaaaaaaa", ""] {
        ada.fails("join", json!({"table": table}), "no_such_table");
    }
    assert_eq!(server.metric("tables"), 0.0);
}

#[test]
fn hello_comes_first_and_needs_a_good_name_or_token() {
    let server = Server::start();
    let mut client = server.connect(Transport::Tcp);
    client.connection.send(r#"{"name":"Ada"}"#);
    assert!(
        client.push("error")["message"]
            .as_str()
            .unwrap()
            .contains(r#"needs a "type""#)
    );
    assert!(
        client
            .fails("list", json!({}), "bad_request")
            .starts_with("hello comes first")
    );
    client.fails("hello", json!({}), "bad_request");
    client.fails("hello", json!({"name": "x".repeat(33)}), "too_large");
    client.fails(
        "hello",
        json!({"name": "Ada", "token": "guess"}),
        "bad_token",
    );
    client.fails(
        "hello",
        json!({"name": "Ada", "token": "a".repeat(26)}),
        "bad_token",
    );
    assert_eq!(
        client.hello(json!({"name": " Ada \u{1b}L "})).welcome["name"],
        "Ada L"
    );
}

/// Each line is a request, `=>`, and the error's code, reason and params.
#[track_caller]
fn assert_reasons(client: &mut Client, cases: &str) {
    for case in cases.trim().lines() {
        let (request, expected) = case.trim().split_once(" => ").unwrap();
        let (kind, fields) = request.split_once(' ').unwrap();
        let error = client.request(kind, serde_json::from_str(fields).unwrap());
        assert_error(&error, expected);
    }
}

/// `expected` is the code, the reason and the params, with a space between them. It leaves out
/// the param `detail`, which is a library's English.
#[track_caller]
fn assert_error(error: &Value, expected: &str) {
    let [code, reason, params] = expected.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("{expected} needs a code, a reason and params");
    };
    assert_eq!(
        [&error["code"], &error["reason"]],
        [code, reason],
        "{error}"
    );
    let mut actual = error["params"].clone();
    actual.as_object_mut().unwrap().remove("detail");
    assert_eq!(
        actual,
        serde_json::from_str::<Value>(params).unwrap(),
        "{error}"
    );
}

#[test]
fn an_unreadable_message_has_its_reason() {
    let server = Server::start();
    let deep = format!(
        r#"{{"type":"ping","id":{}{}}}"#,
        "[".repeat(200),
        "]".repeat(200)
    );
    let large = format!(r#"{{"type":"ping","id":"{}"}}"#, "x".repeat(70_000));
    for transport in Transport::BOTH {
        let mut ada = server.player_on(transport, "Ada");
        for (message, expected) in [
            (&b"{\"type\":\"\xff\"}"[..], "bad_request not_utf8 {}"),
            (b"[]", "bad_request not_an_object {}"),
            (br#"{"type":"ping",}"#, "bad_request malformed_json {}"),
            (b"{}", "bad_request missing_type {}"),
            (deep.as_bytes(), r#"bad_request too_deep {"limit":64}"#),
            (
                large.as_bytes(),
                r#"too_large message_too_large {"limit":65536}"#,
            ),
        ] {
            ada.connection.send_raw(&transport.encode(message));
            assert_error(&ada.receive(), expected);
        }
    }
}

#[test]
fn a_bad_hello_has_its_reason() {
    let server = Server::start();
    let mut client = server.connect(Transport::Tcp);
    assert_reasons(
        &mut client,
        r#"
        list {} => bad_request hello_first {}
        hello {} => bad_request name_needed {}
        hello {"name":" "} => bad_request blank_name {}
        hello {"token":"aaaaaaaaaaaaaaaaaaaaaaaaaa"} => bad_token unknown_token {}
        "#,
    );
    assert_error(
        &client.request("hello", json!({"name": "é".repeat(40)})),
        r#"too_large name_too_long {"limit":32,"length":40}"#,
    );
}

#[test]
fn a_bad_request_to_the_lobby_has_its_reason() {
    let server = Server::start();
    assert_reasons(
        &mut server.player("Ada"),
        r#"
        dance {} => bad_request unknown_type {"name":"dance"}
        list {"after":"nonsense"} => bad_request bad_cursor {}
        quick {} => bad_request game_needed {}
        join {"table":"aaaaaaaaaa"} => no_such_table unknown_table {"table":"aaaaaaaaaa"}
        watch {"table":"nope"} => no_such_table unknown_table {"table":"nope"}
        create {} => bad_request invalid_field {"request":"create","path":null}
        create {"game":"catan","seats":"four"} => bad_request invalid_field {"request":"create","path":"seats"}
        create {"game":"chess"} => bad_request unknown_game {"game":"chess","games":["catan","santorini"]}
        create {"game":"catan","seats":7} => bad_request seats_out_of_range {"title":"Catan","min":2,"max":6,"value":7}
        create {"game":"catan","options":{"open_hands":7}} => bad_request invalid_options {"path":"open_hands"}
        create {"game":"catan","clock":{"turn_s":0}} => bad_request clock_out_of_range {"min":1,"max":1209600,"value":0}
        create {"game":"catan","pace_ms":10001} => bad_request pace_out_of_range {"min":0,"max":10000,"value":10001}
        "#,
    );
}

#[test]
fn a_refusal_at_a_waiting_table_has_its_reason() {
    let server = Server::start();
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    let table = ada.create(catan(3));
    ada.join(&table);
    assert_reasons(
        &mut ada,
        r#"
        start {} => wrong_status too_few_players {"needed":2,"seated":1}
        act {"action":{"do":"roll"}} => wrong_status not_started {}
        remove {"seat":1} => bad_request seat_empty {"seat":1}
        chat {"text":" "} => bad_request blank_chat {}
        "#,
    );
    assert_error(
        &ada.request("chat", json!({"text": "x".repeat(600)})),
        r#"too_large chat_too_long {"limit":500,"length":600}"#,
    );
    bo.join(&table);
    assert_reasons(
        &mut bo,
        r#"
        start {} => not_host host_only {"request":"start"}
        add_bot {"level":"easy"} => not_host host_only {"request":"add_bot"}
        remove {"seat":0} => not_host host_only {"request":"remove"}
        abort {} => not_host host_only {"request":"abort"}
        join {"seat":2} => not_host already_seated {"seat":1}
        "#,
    );
    cy.table = table;
    assert_reasons(
        &mut cy,
        r#"
        join {"seat":0} => table_full seat_taken {"seat":0,"free":2}
        join {"seat":3} => bad_request no_such_seat {"seat":3,"seats":3}
        chat {"text":"Hello"} => not_seated not_at_table {}
        "#,
    );
    ada.add_bot("easy");
    assert_reasons(
        &mut cy,
        r#"join {} => table_full all_seats_taken {"seats":3}"#,
    );
}

#[test]
fn a_refusal_in_a_running_or_finished_game_has_its_reason() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    ada.start();
    ada.play_moves(1);
    assert_reasons(
        &mut ada,
        r#"
        start {} => wrong_status already_started {}
        abort {} => wrong_status others_seated {}
        rematch {} => wrong_status not_over {}
        act {} => bad_request action_needed {}
        act {"actions":[]} => bad_request empty_actions {}
        act {"action":{"do":"skip"},"seq":0} => stale already_acted {"seq":0,"current":1}
        act {"action":{"do":"skip"},"seq":9} => bad_request future_seq {"seq":9,"current":1}
        act {"action":{"do":"skip"},"seat":1} => not_seated not_your_seat {"own":0}
        act {"action":{"do":"fly"}} => illegal_action invalid_action {"field":"action","path":"do"}
        "#,
    );
    assert_reasons(
        &mut bo,
        r#"act {"action":{"do":"skip"}} => not_your_turn not_your_turn {"due":[0],"names":["Ada"]}"#,
    );
    let mut cy = server.player("Cy");
    cy.watch(&ada.table);
    assert_reasons(
        &mut cy,
        r#"
        join {} => table_full too_late_to_join {}
        act {"action":{"do":"skip"}} => not_seated no_seat {}
        resign {} => not_seated no_seat_to_give_up {}
        "#,
    );
    let mut bo_again = server.rejoin(Transport::Tcp, &bo);
    assert_reasons(
        &mut bo,
        r#"act {"action":{"do":"skip"}} => not_seated seat_held_elsewhere {}"#,
    );
    bo_again.ok("resign", json!({}));
    assert_reasons(
        &mut ada,
        r#"act {"action":{"do":"skip"}} => wrong_status already_over {}"#,
    );
    assert_reasons(&mut cy, "rematch {} => not_seated not_a_player {}");
}

#[test]
fn a_limit_or_an_outage_has_its_reason() {
    for (flag, expected) in [
        (
            "--max-tables=1",
            r#"unavailable server_limit {"of":"tables","limit":1}"#,
        ),
        (
            "--max-tables-per-address=1",
            r#"rate_limited address_limit {"of":"tables","limit":1}"#,
        ),
    ] {
        let server = Server::with(&[flag, "--rate-limit=1000"]);
        let mut ada = server.solo_game(santorini());
        assert_error(&ada.request("create", santorini()), expected);
    }
    let server = Server::with(&["--max-spectators=1"]);
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    bo.table = ada.create(santorini());
    assert_reasons(
        &mut bo,
        r#"watch {} => table_full spectator_limit {"limit":1}"#,
    );
    let _outage = server.begin_outage();
    assert_reasons(&mut bo, "join {} => unavailable database_unavailable {}");
}

#[test]
fn an_http_error_has_its_reason() {
    let server = Server::start();
    for (path, expected) in [
        (
            "/api/games/aaaaaaaaaa",
            r#"no_such_table unknown_record {"table":"aaaaaaaaaa"}"#,
        ),
        (
            "/api/games/aaaaaaaaaa/replay?from=x",
            "bad_request invalid_query {}",
        ),
        ("/api/tables?after=nonsense", "bad_request bad_cursor {}"),
        ("/api/admin/tables", "bad_token admin_off {}"),
        ("/ws", "bad_request not_a_handshake {}"),
    ] {
        let (_, body) = server.http("GET", path, &[]);
        assert_error(&serde_json::from_str(&body).unwrap(), expected);
    }
}

#[test]
fn a_refusal_by_the_rules_of_santorini_has_its_reason() {
    let server = Server::start();
    let mut ada = server.solo_game(santorini());
    let place = |at| json!({"do": "place", "at": at});
    ada.ok("act", json!({"actions": [place("A1"), place("B1")]}));
    assert_reasons(
        &mut ada,
        r#"
        act {"action":{"do":"place","at":"A1"}} => illegal_action occupied {"at":"A1"}
        act {"action":{"do":"skip"}} => illegal_action wrong_step {"step":"place"}
        "#,
    );
    ada.ok("act", json!({"actions": [place("D5"), place("E5")]}));
    assert_reasons(
        &mut ada,
        r#"
        act {"action":{"do":"move","from":"C3","to":"C4"}} => illegal_action no_worker {"at":"C3","own":["A1","B1"]}
        act {"action":{"do":"move","from":"A1","to":"A3"}} => illegal_action too_far {"to":"A3","near":["A1"]}
        act {"action":{"do":"walk","to":["A2","B2"]}} => illegal_action no_walk_power {}
        "#,
    );

    // Only a list of several actions says which one was refused.
    let (step, build) = (
        json!({"do": "move", "from": "A1", "to": "A2"}),
        json!({"do": "build", "at": "B1"}),
    );
    assert_error(
        &ada.request("act", json!({"actions": [step, build]})),
        r#"illegal_action occupied {"at":"B1","action_index":1}"#,
    );
    assert_error(
        &ada.request("act", json!({"actions": [build]})),
        r#"illegal_action wrong_step {"step":"move"}"#,
    );
}

#[test]
fn a_refusal_by_the_rules_of_catan_has_its_reason() {
    let server = Server::start();
    let mut ada = server.solo_game(with(catan(2), json!({"seed": 7})));
    let settle = ada.turn()["legal"][0].take();
    assert_reasons(
        &mut ada,
        r#"act {"action":{"do":"roll"}} => illegal_action wrong_phase {"phase":"setup_settlement"}"#,
    );
    assert_error(
        &ada.request("act", json!({"actions": [settle, settle]})),
        r#"illegal_action wrong_phase {"phase":"setup_road","action_index":1}"#,
    );
    ada.ok("act", json!({"action": settle}));
    let (mut picker, state) = (ActionPicker::new(1), ada.turn_from(1));
    let mut state = ada.play_one_move(&state, &mut picker);
    assert_error(
        &ada.request("act", json!({"action": settle})),
        "illegal_action node_taken {}",
    );

    while state["view"]["phase"] != "roll" {
        state = ada.play_one_move(&state, &mut picker);
    }
    assert_reasons(
        &mut ada,
        r#"act {"actions":[{"do":"roll"},{"do":"end_turn"}]} => illegal_action must_come_last {"action_index":0}"#,
    );
    while state["view"]["phase"] != "main" {
        state = ada.play_one_move(&state, &mut picker);
    }
    assert_reasons(
        &mut ada,
        r#"
        act {"action":{"do":"play_monopoly","resource":"ore"}} => illegal_action card_not_held {"card":"monopoly"}
        act {"action":{"do":"accept","offer":3}} => illegal_action no_such_offer {"offer":3}
        act {"action":{"do":"offer","give":{"ore":1},"get":{}}} => illegal_action gift {}
        act {"action":{"do":"offer","give":{"ore":1},"get":{"ore":2}}} => illegal_action same_resource {"resource":"ore"}
        "#,
    );
}
