//! The schema check of the test client, on which every other test relies.

use std::io::Write;
use std::net::TcpListener;

use crate::support::*;

/// Why a client rejects `message` when it comes from a socket, if it does.
fn rejection(schemas: Schemas, message: &Value) -> Option<String> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let connection = Connection::tcp(listener.local_addr().unwrap().port());
    let mut client = Client::new(connection, schemas);
    let mut sender = listener.accept().unwrap().0;
    sender.write_all(format!("{message}\n").as_bytes()).unwrap();
    panic_message(|| assert_eq!(client.receive(), *message))
}

fn replaced(value: &Value, pointer: &str, part: &Value) -> Value {
    let mut value = value.clone();
    *value.pointer_mut(pointer).unwrap() = part.clone();
    value
}

#[test]
fn a_client_rejects_a_message_that_does_not_fit_its_type_or_its_game() {
    let server = Server::start();
    let [(table, state), (other_table, other_state)] = [catan(2), santorini()].map(|settings| {
        let mut ada = server.solo_game(settings);
        (ada.push("table"), ada.turn())
    });
    let list = server
        .player("Bo")
        .request("list", json!({"game": "catan"}));
    let other_options = &other_table["options"];
    for (message, pointer, part) in [
        (&state, "/seq", &json!("0")),
        (&state, "/view", &other_state["view"]),
        (&state, "/setup", &other_state["setup"]),
        (&state, "/legal/0", &other_state["legal"][0]),
        (&table, "/status", &json!("asleep")),
        (&table, "/options", other_options),
        (&list, "/tables/0/options", other_options),
        // This is a valid request, but not a valid push.
        (&table, "/type", &json!("chat")),
        (&table, "/type", &json!("watch")),
    ] {
        for schemas in [Schemas::CurrentAndRelease1, Schemas::CurrentOnly] {
            assert_eq!(rejection(schemas, message), None);
            let rejection = rejection(schemas, &replaced(message, pointer, part));
            assert!(
                rejection.is_some_and(|text| text.contains("schema")),
                "{pointer}"
            );
        }
    }
}

#[test]
fn a_client_rejects_an_error_whose_reason_or_params_are_missing_or_unknown() {
    let server = Server::start();
    let mut ada = server.solo_game(santorini());
    let too_long = ada.request("chat", json!({"text": "x".repeat(501)}));
    let refusal = ada.request("act", json!({"action": {"do": "skip"}}));
    let without = |field| {
        let mut error = too_long.clone();
        error.as_object_mut().unwrap().remove(field);
        error
    };
    for valid in [&too_long, &refusal] {
        assert_eq!(rejection(Schemas::default(), valid), None);
    }
    for broken in [
        without("reason"),
        without("params"),
        replaced(&too_long, "/reason", &json!("too_wordy")),
        replaced(&too_long, "/params", &json!({})),
        replaced(&too_long, "/params/limit", &json!("500")),
        replaced(&refusal, "/params/step", &json!("dance")),
        replaced(&refusal, "/code", &json!("bad_request")),
    ] {
        let rejection = rejection(Schemas::default(), &broken);
        assert!(
            rejection.is_some_and(|text| text.contains("schema")),
            "{broken}"
        );
    }
}

#[test]
fn an_http_body_that_does_not_fit_its_route_or_its_game_is_rejected() {
    let server = Server::start();
    let record = format!("/api/games/{}", server.play_a_game());
    let replay = format!("{record}/replay?from=0");
    let catan_state = server.solo_game(catan(2)).turn();
    for (path, pointer, part) in [
        ("/api/tables", "/tables/0/seats", &json!(2)),
        (&record, "/steps/0/actions/0", &catan_state["legal"][0]),
        (&replay, "/positions/0/view", &catan_state["view"]),
    ] {
        let broken = replaced(&server.get_json(path), pointer, part);
        let rejection = panic_message(|| server.schemas.check_body(path, &broken));
        assert!(
            rejection.is_some_and(|text| text.contains("schema")),
            "{path}"
        );
    }
}
