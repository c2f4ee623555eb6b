//! Bad input gets its error, and the connection and the game go on.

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
            json!({"game": "catan", "seats": 5}),
            "seats in Catan must be from 2 to 4",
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
